use ladderlab_season::{Log, ReadOptions, read_ratings, survey};
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook};

use crate::log::{games, read};

/// A cover sheet, ratings, and then two games under a title.
fn workbook() -> Workbook {
    let mut book = Workbook::new();
    book.add_worksheet().set_name("About").unwrap().write(0, 0, "Spring ladder").unwrap();
    let starts = book.add_worksheet().set_name("Starts").unwrap();
    starts
        .write_row(0, 0, ["队伍", "天梯分"])
        .unwrap()
        .write(1, 0, "007")
        .unwrap()
        .write(1, 1, 925)
        .unwrap();
    let sheet = book.add_worksheet().set_name("对局").unwrap();
    sheet.write(0, 1, "Two\nlines").unwrap();
    sheet.write_row(2, 1, ["日期", "队伍1", "队伍2", "得分1", "得分2"]).unwrap();
    for (row, day, scores) in [(3, 13, [1.125, 1800.0]), (5, 2, [0.0, -4.0])] {
        let date = ExcelDateTime::from_ymd(2024, 5, day).unwrap();
        sheet.write_with_format(row, 1, &date, &Format::new().set_num_format("d/m/yy")).unwrap();
        sheet
            .write_row(row, 2, ["007", "\"Café\", Inc"])
            .unwrap()
            .write_row(row, 4, scores)
            .unwrap();
    }
    book
}

/// The workbook, with its archive stating this unpacked size for the sheet of games.
fn stating(size: u32) -> Vec<u8> {
    let mut bytes = workbook().save_to_buffer().unwrap();
    let name = b"xl/worksheets/sheet3.xml";
    // In the central directory a size stands 22 bytes before its name, and in a local header 8.
    let places: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(name)).collect();
    for at in [places[0] - 8, places[1] - 22] {
        bytes[at..at + 4].copy_from_slice(&size.to_le_bytes());
    }
    bytes
}

#[test]
fn finds_the_sheet_and_keeps_its_row_numbers() {
    let bytes = workbook().save_to_buffer().unwrap();
    let log = read(&bytes).unwrap();
    assert_eq!(games(&log), ["007 1.125, \"Café\", Inc 1800", "007 0, \"Café\", Inc -4"]);
    assert!(log.summary().notes[1].en.starts_with("Line 6: The dates run backwards"));
    assert_eq!(
        survey(&bytes, &ReadOptions::default()).unwrap().sheets,
        ["About", "Starts", "对局"]
    );
    assert_eq!(read_ratings(&bytes, &ReadOptions::default()).unwrap()[0].rating, 925.0);

    let from = |sheet: &str| {
        Log::read(
            &bytes,
            &ReadOptions { sheet: Some(sheet.into()), ..ReadOptions::default() },
            |_| (),
        )
    };
    assert!(from("3").is_ok() && from("about").is_err());
    assert!(from("Games").unwrap_err().help.unwrap().en.contains("对局"));
}

#[test]
fn refuses_what_would_unpack_too_far() {
    assert!(read(stating(1 << 30)).unwrap_err().to_string().contains("at most 768 MiB"));
    let options = ReadOptions { sheet: Some("对局".into()), ..ReadOptions::default() };
    let error = Log::read(&stating(100), &options, |_| ()).unwrap_err();
    assert!(error.to_string().contains("larger than its declared"), "{error}");
    assert!(read(stating(100)).unwrap_err().to_string().contains("larger than its declared"));

    let mut sparse = workbook();
    sparse.worksheet_from_index(2).unwrap().write(1_048_575, 16_383, "x").unwrap();
    let message = read(sparse.save_to_buffer().unwrap()).unwrap_err().to_string();
    assert!(message.starts_with("Line 1048576: A sheet may have at most"), "{message}");
}

#[test]
fn a_cut_off_workbook_gets_a_message() {
    let bytes = workbook().save_to_buffer().unwrap();
    assert!(read(&bytes[..bytes.len() / 2]).unwrap_err().to_string().contains("xlsx"));
}

#[test]
fn remarks_beside_the_table_are_no_part_of_it() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["team_a", "team_b", "score_a", "score_b"]).unwrap();
    sheet.write_row(1, 0, ["P", "Q", "3", "1", "", "replayed"]).unwrap();
    sheet.write(3, 5, "checked on Monday").unwrap();
    let log = read(book.save_to_buffer().unwrap()).unwrap();
    assert_eq!((games(&log), log.summary().skipped), (vec!["P 3, Q 1".to_owned()], 0));
}

#[test]
fn merged_titles_and_formulas_are_read_as_they_are_shown() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.merge_range(0, 0, 0, 3, "2025 spring: results, week 3", &Format::new()).unwrap();
    sheet.write_row(1, 0, ["Game", "Team", "Score", "", "Bonus points count double"]).unwrap();
    sheet.merge_range(2, 0, 3, 0, "G1", &Format::new()).unwrap();
    sheet.write_column(2, 1, ["P", "Q"]).unwrap();
    sheet.write(2, 2, Formula::new("=1+2").set_result("3")).unwrap().write(3, 2, 1).unwrap();
    assert_eq!(games(&read(book.save_to_buffer().unwrap()).unwrap()), ["P 3, Q 1"]);
}

#[test]
fn a_score_that_became_a_date_is_refused_by_that_cause() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["Home", "Away", "Result"]).unwrap().write_row(1, 0, ["P", "Q"]).unwrap();
    let date = ExcelDateTime::from_ymd(2025, 3, 1).unwrap();
    sheet.write_with_format(1, 2, &date, &Format::new().set_num_format("d-mmm")).unwrap();
    assert!(read(book.save_to_buffer().unwrap()).unwrap_err().to_string().contains("spreadsheet"));
}
