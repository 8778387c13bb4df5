//! A file of any format as delimited text, so that one reader serves them all.

use std::borrow::Cow;

use ladderlab_text::{Result, Text};

use crate::{Decimal, Table, Unit, header::Header};

/// What is wanted of a file, and what the user has said about it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The encoding of text without a byte-order mark, if not UTF-8.
    pub encoding: Option<&'a str>,
    /// The decimal mark, if the numbers do not show it.
    pub decimal: Option<Decimal>,
    /// A workbook's sheet by name or number, if not the first that `fits`.
    pub sheet: Option<&'a str>,
    /// Whether the top of a sheet, or of a list within JSON, holds the table that is sought.
    pub fits: &'a dyn Fn(&Source) -> bool,
    /// The most rows to convert from a workbook or from JSON.
    pub rows: usize,
    /// The JSON keys of lists that are part of one record, and never the list of records.
    pub inner_lists: &'a [&'a str],
    /// The headings for a JSON object of nothing but numbers: its keys' and its values'.
    pub pair_headings: [&'a str; 2],
}

/// A table's text, each row on the line that it has in the user's file.
pub struct Source<'a> {
    /// The delimited text.
    pub text: Cow<'a, str>,
    /// The sheets of a workbook.
    pub sheets: Vec<String>,
    /// The one among them that was read.
    pub sheet: Option<String>,
    /// What the rows' numbers count.
    pub unit: Unit,
    /// 0 where a header was put above the file's first line.
    pub first_line: usize,
    /// Each row's line in the file, where that is not its line in the text.
    pub origins: Vec<u32>,
    /// The decimal mark, if it is known.
    pub decimal: Option<Decimal>,
    /// Whether the columns are JSON keys in alphabetical order, which a program may have imposed.
    pub is_alphabetised: bool,
    /// What was left out of the file to make this table.
    pub notes: Vec<Text>,
}

impl<'a> Source<'a> {
    /// Text that is delimited already.
    pub fn plain(text: Cow<'a, str>, decimal: Option<Decimal>) -> Self {
        Self {
            text,
            sheets: Vec::new(),
            sheet: None,
            unit: Unit::Line,
            first_line: 1,
            origins: Vec::new(),
            decimal,
            is_alphabetised: false,
            notes: Vec::new(),
        }
    }

    /// The table under the line with the most headings whose [`key`](crate::key) is `known`.
    pub fn table(&self, known: impl Fn(&str) -> bool) -> Result<Table<'_>> {
        self.table_under(Header::find(&self.text, self.first_line, known))
    }

    /// The table under the first full line, where its headings are too little known to find it by.
    /// That line may well be a row: see [`Table::without_header`].
    pub fn table_by_shape(&self, known: impl Fn(&str) -> bool) -> Result<Table<'_>> {
        self.table_under(Header::find_above_figures(&self.text, self.first_line, known))
    }

    fn table_under<'s>(&'s self, header: Option<Header<'s>>) -> Result<Table<'s>> {
        let is_grid = self.sheet.is_some();
        let header = header.map(|header| if is_grid { header.over_all_columns() } else { header });
        Ok(Table::under(header, self.unit, is_grid, &self.origins)?.with_decimal(self.decimal))
    }
}
