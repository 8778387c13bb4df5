//! CSV records with the line numbers that an editor shows.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};
use csv_core::ReadFieldResult;
use ladderlab_text::{Error, ErrorKind, Result, text, typed::excerpt};
use wide::u8x16;

use crate::Unit;

/// The size of the largest cell and of the largest row, in MiB.
const MAX_CELL: usize = 1;
const MAX_ROW: usize = 4;
const MAX_CELLS: usize = 1 << 20;
const BREAKS: [char; 2] = ['\r', '\n'];

/// A row's cells. Unless one is quoted, they are pieces of the text itself.
pub(crate) type Record<'a> = Vec<Cow<'a, str>>;

pub(crate) struct Records<'a> {
    text: &'a str,
    separator: u8,
    /// The reader for rows with quotation marks, made when one is met.
    quoted: Option<Box<csv_core::Reader>>,
    /// Where the next record is sought, and the line there.
    offset: usize,
    line: usize,
}

impl<'a> Records<'a> {
    /// The records of `text`, which starts on `line` of its file.
    pub(crate) fn new(text: &'a str, separator: u8, line: usize) -> Self {
        Self { text, separator, quoted: None, offset: 0, line }
    }

    /// Fills `record` and gives its line, or nothing at the end.
    #[inline]
    pub(crate) fn read(&mut self, record: &mut Record<'a>) -> Result<Option<usize>> {
        let rest = &self.text[self.offset..];
        let blank = rest.bytes().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        self.line += line_breaks(&rest[..blank]);
        let (line, rest) = (self.line, &rest[blank..]);
        record.clear();
        if rest.is_empty() {
            return Ok(None);
        }
        let length = match self.split_plain(rest, record) {
            Some(length) => length,
            None => self.split_any(rest, record).map_err(|error| Unit::Line.blame(line, error))?,
        };
        self.offset += blank + length;
        Ok(Some(line))
    }

    /// Splits the first line of `text` and gives its length, unless it has a quotation mark or is
    /// long enough to pass a limit.
    #[inline]
    fn split_plain(&self, text: &'a str, record: &mut Record<'a>) -> Option<usize> {
        let (mut start, bytes) = (0, text.as_bytes());
        for block in (0..MAX_CELL << 20).step_by(BLOCK) {
            if block >= bytes.len() {
                record.push(text[start..].into());
                return Some(text.len());
            }
            let mut marks = marks(&bytes[block..], self.separator);
            while marks != 0 {
                let at = block + marks.trailing_zeros() as usize;
                marks &= marks - 1;
                record.push(text[start..at].into());
                match bytes[at] {
                    b'"' => return None,
                    b'\r' | b'\n' => return Some(at),
                    _ => start = at + 1,
                }
            }
        }
        None
    }

    /// Splits the first record of `text` and gives its length.
    #[inline(never)]
    fn split_any(&mut self, text: &'a str, record: &mut Record<'a>) -> Result<usize> {
        // No more than one largest row is looked at, which bounds the memory.
        let text = &text[..text.ceil_char_boundary(text.len().min((MAX_ROW << 20) + 1))];
        let make = || csv_core::ReaderBuilder::new().delimiter(self.separator).build().into();
        let reader = self.quoted.get_or_insert_with(make);
        let (mut length, mut cell, mut piece) = (0, Vec::new(), [0; 256]);
        record.clear();
        loop {
            let (result, read, written) = reader.read_field(&text.as_bytes()[length..], &mut piece);
            length += read;
            cell.extend_from_slice(&piece[..written]);
            if let ReadFieldResult::Field { .. } = result {
                record.push(String::from_utf8_lossy(&cell).into_owned().into());
                cell.clear();
            }
            if record.len() > MAX_CELLS {
                return Err(too_long());
            }
            if let ReadFieldResult::Field { record_end: true } | ReadFieldResult::End = result {
                break;
            }
        }
        let written = text[..length].trim_end_matches(BREAKS);
        self.check(record, written)?;
        self.line += line_breaks(written);
        Ok(written.len())
    }

    /// Refuses a record that is too large, or that a stray quote has made out of several rows.
    fn check(&self, record: &Record, written: &str) -> Result<()> {
        let is_too_long = written.len() > MAX_ROW << 20;
        if let Some(cell) = record.iter().find(|cell| cell.contains(BREAKS)) {
            if is_too_long || has_stray_quote(record, written) {
                return Err(open_quote(cell, None));
            }
            if self.swallows_rows(record, written) {
                return Err(open_quote(cell, Some(self.line + line_breaks(cell))));
            }
        }
        if is_too_long {
            return Err(too_long());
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
    fn swallows_rows(&self, record: &Record, written: &str) -> bool {
        let is_row = |line: &&str| line.split(char::from(self.separator)).count() >= record.len();
        let lines = || written.split(BREAKS).filter(|line| !line.trim().is_empty());
        2 * lines().filter(is_row).count() > lines().count()
    }

    /// The share of the text that has been read.
    pub(crate) fn progress(&self) -> f64 {
        self.offset as f64 / self.text.len().max(1) as f64
    }
}

/// How many bytes are searched at once. Most rows fit, so the processor can foresee each one's end.
const BLOCK: usize = 64;

/// A bit for each of the first block of `bytes` that is the separator, a line break or a quotation mark.
#[inline]
fn marks(bytes: &[u8], separator: u8) -> u64 {
    let padded = || std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(u8::MAX));
    let block: [u8; BLOCK] = bytes.first_chunk().copied().unwrap_or_else(padded);
    block.as_chunks().0.iter().rev().fold(0, |later, &lanes| {
        let is = |mark| u8x16::from_array(lanes).simd_eq(u8x16::splat(mark));
        later << 16 | u64::from((is(separator) | is(b'\r') | is(b'\n') | is(b'"')).to_bitmask())
    })
}

fn too_long() -> Error {
    ErrorKind::Limit.error(text!(
        "A row may be at most {MAX_ROW} MiB, in up to {MAX_CELLS} cells.",
        "一行不能超过 {MAX_ROW} MiB，也不能超过 {MAX_CELLS} 格。"
    ))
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
fn has_stray_quote(record: &Record, mut written: &str) -> bool {
    record.iter().filter(|cell| cell.contains(BREAKS)).any(|cell| {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        written.split_once(&quoted).map(|(_, rest)| written = rest).is_none()
    })
}

/// The first record of `text`.
pub(crate) fn first(text: &str, separator: u8) -> StringRecord {
    // Making a reader takes longer than all else in the search for a header.
    let line = text.split(BREAKS).next().unwrap_or_default();
    if !line.is_empty() && !line.contains(['"', '\u{feff}']) {
        return line.split(char::from(separator)).collect();
    }
    let mut options = ReaderBuilder::new();
    let reader = options.delimiter(separator).has_headers(false).from_reader(text.as_bytes());
    reader.into_records().next().and_then(Result::ok).unwrap_or_default()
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
