//! How a message names a row.

use ladderlab_text::{Error, Text, text};

/// What a row's number counts.
#[derive(Clone, Copy, Debug)]
pub enum Unit {
    /// The lines of a text, or the rows of a sheet.
    Line,
    /// The records of JSON that has several to a line.
    Record,
}

impl Unit {
    /// What a row is called.
    pub fn name(self, number: usize) -> Text {
        match self {
            Self::Line => text!("Line {number}", "第 {number} 行"),
            Self::Record => text!("Record {number}", "第 {number} 条记录"),
        }
    }

    /// Names a row in `error`.
    pub fn blame(self, number: usize, error: Error) -> Error {
        error.within(&self.name(number))
    }
}
