//! Numbers as people type them.

use ladderlab_rating::number;

use crate::support::assert_bilingual;

#[test]
fn common_spellings_are_read() {
    for typed in [
        "1250",
        " 1250\n",
        "+1250",
        "1250.",
        "1.25e3",
        "1,250",
        "1 250",
        "1\u{202F}250",
        "1'250",
        "1_250",
        "１２５０",
        "１，２５０。０",
        "\u{3000}1250",
    ] {
        assert_eq!(number::parse(typed), Ok(1250.0), "{typed}");
    }
    assert_eq!(number::parse("−1,234,567.5"), Ok(-1_234_567.5));
    assert_eq!(number::parse(".5"), Ok(0.5));
    assert_eq!(number::parse("1e15"), Ok(1e15));
    assert!(number::parse("-0").unwrap().is_sign_positive());
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    for (cause, spellings) in [
        ("Enter a number", &["", " \u{3000}"][..]),
        ("not a number", &["abc", "-", "NaN", "inf", "12分", "1.2.3", "--1", "0x10"]),
        ("thousands", &["1,5", "0,500", "1,2345", "1.250,5", ",100", "100,"]),
        (
            "more than one",
            &["1400 600", "300 200", "3 1", "1 2 3", "12.5 100", "1400\u{3000}600", "1e 3"],
        ),
        ("within", &["1000000000000001", "-1e16", "1e999"]),
    ] {
        for typed in spellings {
            let error = number::parse(typed).unwrap_err();
            assert!(error.message.en.contains(cause), "{typed}: {error}");
            assert_bilingual(&error);
        }
    }
}

#[test]
fn spaces_may_group_thousands() {
    let read = ["12 500", "500 000", "300\u{202F}200", "1 234 567.5", "- 5"].map(number::parse);
    assert_eq!(read, [12_500.0, 500_000.0, 300_200.0, 1_234_567.5, -5.0].map(Ok));
}

#[test]
fn a_number_is_never_shown_with_other_whole_digits() {
    let shown = [1_234_567.5, -99_999_999.25, 123_456.789, 1_516.123_456, 1e15].map(number::show);
    assert_eq!(shown, ["1234567.5", "-99999999.25", "123456.79", "1516.12", "1000000000000000"]);
}

#[test]
fn steps_are_round() {
    assert_eq!([0.1, 0.11, 3.0, 5.0, 501.0].map(number::round_step), [0.1, 0.2, 5.0, 5.0, 1000.0]);
}

#[test]
fn rounding_never_overflows() {
    assert_eq!([number::round_to(1.26, 2), number::round_to(f64::MAX, 2)], [1.3, f64::MAX]);
}
