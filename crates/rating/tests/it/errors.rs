//! A fault is named, placed and given a fix, in both languages.

use ladderlab_rating::{Error, Game};

use crate::support::{HEAD, WIN, assert_bilingual, builtin, parsed, paying, refused};

fn place(error: &Error) -> (usize, usize) {
    let place = error.place.as_ref().expect("a place");
    (place.line, place.column)
}

#[track_caller]
pub(crate) fn assert_refused(source: &str, at: (usize, usize), message: &str, help: &str) {
    let error = refused(source);
    assert_eq!(place(&error), at, "{error:?} in\n{source}");
    assert!(error.message.en.contains(message), "{error:?}");
    assert!(error.help.as_ref().map_or("", |help| &help.en).contains(help), "{error:?}");
}

#[test]
fn faults_in_a_formula() {
    for (formula, offset, message, help) in [
        ("2 * margn", 4, "Unknown name `margn`", "Did you mean `margin`?"),
        ("Gap", 0, "Unknown name", "`gap`"),
        ("bananas", 0, "Unknown name", "Choose from: winner_score"),
        ("1 + tahn(gap)", 4, "Unknown function `tahn`", "`tanh`"),
        ("pow(2, 3)", 0, "Unknown function", "`a ^ b`"),
        ("gap(2)", 0, "Unknown function", "`gap * (…)`"),
        ("tanh", 0, "is a function", "`tanh(x)`"),
        ("1 + clamp(1, 2)", 4, "takes 3", "`clamp(x, lo, hi)`"),
        ("2 * (1 + 2", 4, "never closed", "`)`"),
        ("1 + 2)", 5, "Unexpected `)`", "Remove it"),
        ("2 gap", 2, "Unexpected `gap`", "`*`"),
        ("2,500", 1, "Unexpected `,`", "2500"),
        ("1 +", 3, "value is missing", "Add a number"),
        ("", 0, "value is missing", "Add a number"),
        ("gap ** 2", 4, "`**`", "`^`"),
        ("1 < 2 < 3", 6, "chained", "and"),
        ("1e999", 0, "not a finite number", ""),
        ("1.2.3", 0, "not a finite number", ""),
        ("（1＋2）＊ oops", 7, "Unknown name", ""),
    ] {
        assert_refused(&paying(formula), (7, 11 + offset), message, help);
    }
}

#[test]
fn faults_in_the_file() {
    let good = paying("1");
    for (from, to, at, message, help) in [
        ("start", "strat", (4, 1), "Unknown key `strat`", "`start`"),
        ("gap", "gaps", (5, 31), "Unknown key `domain.gaps`", "`gap`"),
        ("loser", "looser", (8, 1), "Unknown key `win.looser`", "`loser`"),
        ("loser = \"0\"", "", (6, 2), "`loser` is missing", "to `win`"),
        ("start = 0", "", (1, 1), "`start` is missing", "above the first table"),
        ("ladder", "lader", (3, 8), "`kind` must be", "`ladder`"),
        ("format = 1", "format = 3\nnew = 1", (1, 10), "must be 1 or 2", "later"),
        ("start = 0", "start = '0'", (4, 9), "must be a number", "without quotes"),
        ("start = 0", "start = nan", (4, 9), "within", ""),
        ("start = 0", "start = 0\nstart = 1", (5, 1), "twice", "Remove"),
        ("[0, 100]", "[100, 0]", (5, 21), "lowest, highest", ""),
        ("50", "0", (5, 37), "at least", ""),
        ("\"Test\"", "“Test”", (2, 8), "not valid TOML", "plain characters"),
        ("\"1\"", "margin", (7, 10), "not valid TOML", "quotes"),
        ("[win]", "params.gap = 1\n[win]", (6, 8), "is taken", "`my_gap`"),
        ("[win]", "steps.a-b = '1'\n[win]", (6, 7), "cannot be a name", "letters"),
        ("[win]", "example.ratings = [1]\n[win]", (6, 19), "list of 2", ""),
    ] {
        assert_refused(&good.replacen(from, to, 1), at, message, help);
    }
}

#[test]
fn the_place_is_exact_however_the_string_is_spelt() {
    for spelling in [
        "'1 + oops'",
        "'''oops'''",
        "\"\"\"\n1 +\n  2 * oops\n\"\"\"",
        "\"\"\"\r\n1 +\r\n  2 * oops\r\n\"\"\"",
        "'''\n\n1 +\n  oops'''",
        "\"\"\"1 + \\\n     2 + \\\n  oops\"\"\"",
        "\"1 +\\n\\t2 + oops\"",
        "\"1 +\\r\\n2 + oops\"",
        "\"\\u0031 + 0 + oops\"",
        "\"1 \\u002B 2 + oops\"",
        "\"\\U00000031 \\x2B oops + 1\"",
        "\"分差 * 2 + oops\"",
    ] {
        let source =
            format!("{HEAD}# 😀 注释\nparams.'分差' = 1\n[win]\nloser = 0\nwinner = {spelling}");
        let start = source.find("oops").unwrap();
        let before = &source[..start];
        let error = refused(&source);
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        assert_eq!(place(&error), (before.matches('\n').count() + 1, column), "{spelling}");
        let (place, units) = (error.place.unwrap(), before.encode_utf16().count());
        assert_eq!((place.span, place.utf16), (start..start + 4, (units, units + 4)), "{spelling}");
    }
}

#[test]
fn a_stray_quote_is_pointed_at() {
    assert_refused(&paying("'gap'"), (7, 11), "`'` has no meaning", "operators");
}

#[test]
fn a_byte_order_mark_is_not_a_column() {
    assert_refused(&format!("\u{FEFF}{}", paying("1").replacen('1', "3", 1)), (1, 10), "1", "");
}

#[test]
fn a_chinese_name_gets_a_suggestion_only_if_it_is_near() {
    let file = |name: &str| format!("{}[params]\n'胜者系数' = 1\nk = 2", paying(name));
    assert_refused(&file("胜者系树"), (7, 11), "Unknown name", "Did you mean `胜者系数`?");
    assert_refused(&file("天梯分"), (7, 11), "Unknown name", "Choose from");
}

#[test]
fn a_cycle_is_spelt_out_even_if_unused() {
    let steps = "[steps]\nlead = 'a'\na = 'b + 1'\nb = 'c'\nc = 'a'\n";
    assert_refused(&format!("{HEAD}{steps}{WIN}"), (8, 5), ": a → b → c → a.", "Rewrite");
    assert_refused(&format!("{HEAD}steps.a = 'a'\n{WIN}"), (6, 11), "a → a", "");
}

#[test]
fn an_undefined_result_names_the_step_where_it_began() {
    let rule = parsed(&format!(
        "{HEAD}[steps]\nharmless = 'min(1 / gap, 1)'\nratio = 'margin / gap'\ntwice = '2 * ratio'\n\
         [win]\nwinner = 'harmless + twice'\nloser = 'ln(loser_score)'"
    ));
    for (ratings, name, at) in
        [([5.0, 5.0], "`ratio`", (8, 9)), ([6.0, 5.0], "`win.loser`", (12, 9))]
    {
        let error = rule.calculate(&Game::new(ratings, [1.0, 0.0])).unwrap_err();
        assert_bilingual(&error);
        assert!(error.message.en.contains(name) && error.message.zh.contains(name), "{error:?}");
        assert_eq!(place(&error), at);
    }
}

#[test]
fn a_game_must_fit_the_rule() {
    let rule = builtin("elo");
    for game in [
        Game::new([], []),
        Game::new([1.0, 2.0], [1.0, 2.0, 3.0]),
        Game::new([f64::NAN, 0.0], [1.0, 0.0]),
        Game::new([0.0, 0.0], [2e15, 0.0]),
    ] {
        assert_bilingual(&rule.calculate(&game).unwrap_err());
    }
}

#[test]
fn help_gives_what_to_write() {
    let file = format!("{HEAD}{WIN}");
    assert_refused(
        &file.replace("format = 1", "format = \"1\""),
        (1, 10),
        "a number",
        "`format = 1`",
    );
    assert_refused(&file.replace("format = 1\n", ""), (1, 1), "is missing", "`format = 1`");
    assert_refused(
        &file.replace("start = 0", "start = \"1,500\""),
        (4, 9),
        "a number",
        "Write 1500,",
    );
    for (unquoted, quoted) in [
        ("[params.系数]\nvalue = 2", "[params.\"系数\"]\nvalue = 2"),
        ("[params]\n系数 = 2", "[params]\n\"系数\" = 2"),
    ] {
        let rule = |params| format!("{}{params}", paying("系数"));
        assert!(refused(&rule(unquoted)).help.unwrap().en.contains("`\"系数\"`"), "{unquoted}");
        assert_eq!(parsed(&rule(quoted)).params()[0].name, "系数");
    }
}
