//! CSV records with the line numbers that an editor shows.

use std::io::{Read, Take};

use csv::{Reader, ReaderBuilder, StringRecord};
use ladderlab_text::{Error, ErrorKind, Result, text, typed::excerpt};

use crate::Unit;

/// The size of the largest cell and of the largest row, in MiB.
const MAX_CELL: usize = 1;
const MAX_ROW: usize = 4;
const BREAKS: [char; 2] = ['\r', '\n'];

pub(crate) struct Records<'a> {
    text: &'a str,
    separator: u8,
    /// It is let into the text one largest row at a time, which bounds its memory.
    reader: Reader<Take<&'a [u8]>>,
    /// Where the last record started. The csv crate's own count leaves out blank lines and lone CRs.
    start: usize,
    line: usize,
}

impl<'a> Records<'a> {
    /// The records of `text`, which starts on `line` of its file.
    pub(crate) fn new(text: &'a str, separator: u8, line: usize) -> Self {
        Self { text, separator, reader: reader(text, separator), start: 0, line }
    }

    /// Fills `record` and gives its line, or nothing at the end.
    pub(crate) fn read(&mut self, record: &mut StringRecord) -> Result<Option<usize>> {
        let from = self.offset();
        let start = self.text.len() - self.text[from..].trim_start_matches(BREAKS).len();
        self.reader.get_mut().set_limit((start - from + (MAX_ROW << 20) + 1) as u64);
        let more = self.reader.read_record(record);
        self.line += line_breaks(&self.text[self.start..start]);
        self.start = start;

        let written = &self.text[start..self.text.floor_char_boundary(self.offset().max(start))];
        if written.len() > MAX_CELL << 20 || written.contains('"') {
            self.check(record, written).map_err(|error| Unit::Line.blame(self.line, error))?;
        }
        let more = more.map_err(|error| Error::new(error.to_string().as_str().into()))?;
        Ok(more.then_some(self.line))
    }

    /// Refuses a record that is too large, or that a stray quote has made out of several rows.
    fn check(&self, record: &StringRecord, written: &str) -> Result<()> {
        let is_too_long = self.offset() - self.start > MAX_ROW << 20;
        if let Some(cell) = record.iter().find(|cell| cell.contains(BREAKS)) {
            if is_too_long || has_stray_quote(record, written) {
                return Err(open_quote(cell, None));
            }
            if self.swallows_rows(record, written) {
                return Err(open_quote(cell, Some(self.line + line_breaks(cell))));
            }
        }
        if is_too_long {
            return Err(ErrorKind::Limit.error(text!(
                "A row may be at most {MAX_ROW} MiB.",
                "一行不能超过 {MAX_ROW} MiB。"
            )));
        }
        match record.iter().position(|cell| cell.len() > MAX_CELL << 20) {
            None => Ok(()),
            Some(column) => Err(ErrorKind::Limit.error(text!(
                "Cell {} is over the limit of {MAX_CELL} MiB for a cell.",
                "第 {} 格超过了单元格 {MAX_CELL} MiB 的上限。",
                column + 1
            ))),
        }
    }

    /// Whether most lines of a record that has several could each be a row of the same table.
    fn swallows_rows(&self, record: &StringRecord, written: &str) -> bool {
        let is_row = |line: &&str| line.split(char::from(self.separator)).count() >= record.len();
        let lines = || written.split(BREAKS).filter(|line| !line.trim().is_empty());
        2 * lines().filter(is_row).count() > lines().count()
    }

    /// The share of the text that has been read.
    pub(crate) fn progress(&self) -> f64 {
        self.offset() as f64 / self.text.len().max(1) as f64
    }

    fn offset(&self) -> usize {
        self.reader.position().byte() as usize
    }
}

/// `cell` starts at a quotation mark that the next one, if any, closes on line `closed`.
fn open_quote(cell: &str, closed: Option<usize>) -> Error {
    let start = excerpt(cell.split(BREAKS).next().unwrap_or_default());
    ErrorKind::Syntax.error(match closed {
        Some(line) => text!(
            "A quotation mark opens a cell and is not closed until line {line}, so the rows between would be one cell.",
            "有一格以引号开头，直到第 {line} 行才闭合，中间各行会被并成一格。"
        ),
        None => text!("A quotation mark opens a cell and is not closed.", "有一格以引号开头，但引号没有闭合。"),
    })
    .help(text!(
        "Remove the quotation mark before “{start}”, or close it in the same cell.",
        "请删掉“{start}”前面的引号，或在同一格内闭合它。"
    ))
}

/// Whether a cell runs over several lines without being properly quoted. The csv crate accepts
/// that, and the rows that the cell swallowed would vanish.
fn has_stray_quote(record: &StringRecord, mut written: &str) -> bool {
    record.iter().filter(|cell| cell.contains(BREAKS)).any(|cell| {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        written.split_once(&quoted).map(|(_, rest)| written = rest).is_none()
    })
}

/// The first record of `text`.
pub(crate) fn first(text: &str, separator: u8) -> StringRecord {
    reader(text, separator).into_records().next().and_then(Result::ok).unwrap_or_default()
}

fn reader(text: &str, separator: u8) -> Reader<Take<&[u8]>> {
    ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes().take(u64::MAX))
}

/// The number of line breaks in `text`, each an LF, a CRLF or a lone CR.
pub(crate) fn line_breaks(text: &str) -> usize {
    let (mut breaks, mut previous) = (0, 0);
    for byte in text.bytes() {
        breaks += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
        previous = byte;
    }
    breaks
}
