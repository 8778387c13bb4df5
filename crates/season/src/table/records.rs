//! CSV records with the line numbers that an editor shows.

use csv::{Reader, ReaderBuilder, StringRecord};
use ladderlab_rating::{Error, Result, text};

use super::Unit;

pub(super) struct Records<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// Where the last record started. The csv crate's own count leaves out blank lines and lone CRs.
    start: usize,
    line: usize,
}

impl<'a> Records<'a> {
    /// The records of `text`, which starts on `line` of its file.
    pub(super) fn new(text: &'a str, separator: u8, line: usize) -> Self {
        Self { text, reader: reader(text, separator), start: 0, line }
    }

    /// Fills `record` and gives its line, or nothing at the end.
    pub(super) fn read(&mut self, record: &mut StringRecord) -> Result<Option<usize>> {
        let from = self.offset();
        let more = self.reader.read_record(record);
        if !more.map_err(|error| Error::new(error.to_string().as_str().into()))? {
            return Ok(None);
        }
        let written = self.text[from..self.offset()].trim_start_matches(['\r', '\n']);
        let start = self.offset() - written.len();
        self.line += line_breaks(&self.text[self.start..start]);
        self.start = start;

        if written.contains('"') && has_stray_quote(record, written) {
            let error = Error::new(text!(
                "A quotation mark opens a cell and is not closed.",
                "有一格以引号开头，但引号没有闭合。"
            ));
            return Err(Unit::Line.blame(self.line, error));
        }
        Ok(Some(self.line))
    }

    /// The share of the text that has been read.
    pub(super) fn progress(&self) -> f64 {
        self.offset() as f64 / self.text.len().max(1) as f64
    }

    fn offset(&self) -> usize {
        self.reader.position().byte() as usize
    }
}

/// Whether a cell runs over several lines without being properly quoted. The csv crate accepts
/// that, and the rows that the cell swallowed would vanish.
fn has_stray_quote(record: &StringRecord, mut written: &str) -> bool {
    record.iter().filter(|cell| cell.contains(['\r', '\n'])).any(|cell| {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        written.split_once(&quoted).map(|(_, rest)| written = rest).is_none()
    })
}

/// The first record of `text`.
pub(super) fn first(text: &str, separator: u8) -> StringRecord {
    reader(text, separator).into_records().next().and_then(Result::ok).unwrap_or_default()
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// The number of line breaks in `text`, each an LF, a CRLF or a lone CR.
pub(super) fn line_breaks(text: &str) -> usize {
    let (mut breaks, mut previous) = (0, 0);
    for byte in text.bytes() {
        breaks += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
        previous = byte;
    }
    breaks
}
