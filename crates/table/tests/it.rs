//! Tables as people save them.
#![cfg(test)]

use ladderlab_table::{Decimal, Table, decode};
use ladderlab_text::Result;
use proptest::{prelude::*, test_runner::RngSeed};

fn read_as(text: &str, decimal: Option<Decimal>) -> Result<Vec<(usize, f64, f64)>> {
    let mut table = Table::open(text, |key| ["a", "b"].contains(&key))?.with_decimal(decimal);
    let (a, b) = (table.column("a")?, table.column("b")?);
    let mut rows = Vec::new();
    while let Some(row) = table.next_row()? {
        rows.push((row.line(), row.number(a)?, row.number(b)?));
    }
    Ok(rows)
}

fn read(text: &str) -> Vec<(usize, f64, f64)> {
    read_as(text, None).unwrap()
}

fn refusal(text: &str) -> String {
    read_as(text, None).unwrap_err().to_string()
}

#[test]
fn finds_the_header_and_counts_lines_as_an_editor_does() {
    for separator in [",", ";", "\t", "|"] {
        for newline in ["\n", "\r\n", "\r"] {
            let text = "\"Week 3\n\n B ,note,A\n2,\"two\nlines\",1\n\n,,\n B ,note,A\n4,,3,\n";
            let text = text.replace(',', separator).replace('\n', newline);
            assert_eq!(read(&text), [(4, 1.0, 2.0), (9, 3.0, 4.0)], "{text:?}");
        }
    }
    assert_eq!(read("```\n| a | b |\n|---|---:|\n| 1 | 2 |\n```"), [(4, 1.0, 2.0)]);
    assert_eq!(read("sep=:\na:b\n1:2"), [(3, 1.0, 2.0)]);
}

#[test]
fn reads_numbers_as_spreadsheets_write_them() {
    for (cell, value) in [
        ("1,5", 1.5),
        ("0,125", 0.125),
        ("1.250,5", 1250.5),
        ("1,250.5", 1250.5),
        ("1.250.000", 1_250_000.0),
        ("1\u{a0}250", 1250.0),
        ("1,250E+03", 1250.0),
        ("(12)", -12.0),
        ("12-", -12.0),
        ("'007", 7.0),
        ("=\"12\"", 12.0),
        ("－１２", -12.0),
    ] {
        assert_eq!(read(&format!("a;b\n{cell};0")), [(2, value, 0.0)], "{cell}");
    }
    for cell in ["3 1", "NaN", "inf", "1e16", "1,2,3", "5%", ""] {
        assert!(refusal(&format!("a;b\n{cell};0")).starts_with("Line 2, column `a`: "), "{cell}");
    }
}

#[test]
fn an_open_number_follows_the_rest_of_the_table() {
    assert_eq!(read("a;b\n1,250;1.250\n0;0,5")[0], (2, 1.25, 1250.0));
    assert_eq!(read("a;b\n1,250;1.250\n0;0.5")[0], (2, 1250.0, 1.25));
    assert_eq!(read("a,b\n\"1,250\",1.250"), [(2, 1250.0, 1.25)]);
    assert_eq!(read_as("a;b\n1,250;1.250", Some(Decimal::Comma)).unwrap(), [(2, 1.25, 1250.0)]);
    for text in ["a;b\n1,250;0", "a;b\n1.250;0", "a\tb\n1,250\t0", "a;b\n1,250;0\n0,5;0.5"] {
        assert!(refusal(text).ends_with("could be 1.25 or 1250."), "{text:?}");
    }
}

#[test]
fn refuses_what_would_be_misread() {
    for (text, message) in [
        (" \n\n", "The table is empty."),
        ("a,c\n1,2", "Line 1: The header has no column `b`."),
        ("a,b,A\n1,2,3", "Line 1: Columns 1 and 3 are both called `a`."),
        ("a,b\n1,000,2", "Line 2: The row has 3 cells, but the header has 2."),
        ("a,b,c\n1,2,\"x\n3,4,y", "Line 2: A quotation mark opens a cell and is not closed."),
        ("a,b,c\n1,2,\"x\n3,4,\"y", "Line 2: A quotation mark opens a cell and is not closed."),
    ] {
        assert_eq!(refusal(text), message);
    }
}

#[test]
fn decodes_by_mark_or_by_name_and_never_guesses() {
    assert_eq!(decode(b"\xef\xbb\xbfa", None).unwrap(), "a");
    assert_eq!(decode(b"\xff\xfea\0", None).unwrap(), "a");
    assert_eq!(decode(b"\xb6\xd3\xce\xe9", Some("GBK")).unwrap(), "队伍");
    assert!(decode(b"\xb6\xd3\xce\xe9", None).unwrap_err().help.unwrap().en.contains("gbk"));
    assert!(decode(b"a\0b\0", None).is_err());
    assert!(decode(b"a", Some("klingon")).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_rows_in_order_or_a_message(body in "[0-9,;.\"\r\n e(队\u{feff}-]{0,40}") {
        match read_as(&format!("a,b\n{body}"), None) {
            Ok(rows) => prop_assert!(rows.is_sorted_by(|a, b| a.0 < b.0)),
            Err(error) => prop_assert!(error.to_string().starts_with("Line ")),
        }
    }
}
