//! Rule files as people save, type and tune them.

use crate::support::{HEAD, WIN, builtin, change, parsed, paying, refused};

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let clean = builtin("thuai4");
    let crlf = clean.source().replace('\n', "\r\n");
    for source in [format!("\u{FEFF}{crlf}"), crlf, clean.source().trim_end().to_owned()] {
        let rule = parsed(&source);
        assert_eq!(rule.calculate(rule.example()), clean.calculate(clean.example()));
        let tuned = rule.with_param("gap_scale", 90.0).unwrap();
        assert_eq!(tuned.source(), source.replacen("value = 80", "value = 90", 1));
    }
}

#[test]
fn a_formula_typed_with_a_chinese_input_method_reads_the_same() {
    let rule =
        parsed(&paying("ｍａｘ（１，\u{3000}margin × ２。５）\u{A0}− 6 ÷ 2 ＋ （gap ＞＝ 0）"));
    assert_eq!(change(&rule, [0.0, 0.0], [7.0, 3.0]), [8.0, 0.0]);
}

#[test]
fn toml_numbers_are_read_in_every_spelling() {
    for spelling in ["1_000", "+1000", "1e3", "1_000.0", "0x3E8"] {
        let rule = parsed(&format!("{HEAD}params.k = {spelling}\n{WIN}"));
        assert_eq!(rule.params()[0].value, 1000.0, "{spelling}");
    }
}

#[test]
fn one_language_stands_in_for_the_other() {
    let rule = parsed(&paying("1").replace("\"Test\"", "{ zh = '测试' }"));
    assert_eq!((&*rule.name().en, &*rule.name().zh), ("测试", "测试"));
}

#[test]
fn changing_a_parameter_keeps_comments_and_layout() {
    let file = |k: &str, c: &str| {
        let params =
            format!("[params]\n# 注释 7\nk   = {k} # was 7\nc = {{ value = {c}, max = 9 }}");
        paying("k * margin + c") + &params
    };
    let rule = parsed(&file("7", "1")).with_param("k", -0.25).unwrap();
    let rule = rule.with_param("c", 8e-5).unwrap();
    assert_eq!(rule.source(), file("-0.25", "8e-5"));
    assert_eq!(change(&rule, [0.0, 0.0], [4.0, 0.0]), [-1.0 + 8e-5, 0.0]);
}

#[test]
fn any_value_in_range_survives_the_trip_through_the_file() {
    let rule = builtin("points");
    for value in [0.0, 0.1 + 0.2, 1e15, -1e15, 5e-324, 1.0 / 3e9] {
        let param = rule.with_param("win", value).unwrap().params()[0].clone();
        assert_eq!(param.value, value);
        assert!(param.min <= value && value <= param.max && param.step > 0.0, "{param:?}");
    }
    assert!(rule.with_param("win", f64::NAN).is_err());
    assert_eq!(rule.with_param("wins", 3.0).unwrap_err().help.unwrap().en, "Did you mean `win`?");
}

#[test]
fn a_file_mangled_by_copying_is_refused_with_the_cause() {
    let clean = paying("1");
    for (source, cause) in [
        (format!("```toml\n{clean}```\n"), "Remove the ```"),
        (clean.replace('\n', "\r"), "line ends"),
        (clean.replace("start ", "start\u{A0}"), "no-break"),
        (clean.replace("start = ", "start =\u{3000}"), "full-width space"),
        (clean.replace("start =", "start ＝"), "plain characters"),
    ] {
        let help = refused(&source).help.unwrap();
        assert!(help.en.contains(cause), "{help:?} for {source:?}");
    }
}
