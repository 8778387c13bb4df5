//! A file of any format as delimited text, so that one reader serves them all.

use std::borrow::Cow;

use ladderlab_rating::Result;

use super::{Decimal, Header, Table, Unit, decode, encoding::check_size, json, xlsx};
use crate::ReadOptions;

/// A table's text, each row on the line that it has in the user's file.
pub(crate) struct Source<'a> {
    pub(crate) text: Cow<'a, str>,
    /// The sheets of a workbook.
    pub(crate) sheets: Vec<String>,
    /// The one among them that was read.
    pub(crate) sheet: Option<String>,
    pub(crate) unit: Unit,
    /// 0 where a header was put above the file's first line.
    pub(crate) first_line: usize,
    pub(crate) decimal: Option<Decimal>,
    /// Whether the columns are JSON keys in alphabetical order, which a program may have imposed.
    pub(crate) is_alphabetised: bool,
}

impl<'a> Source<'a> {
    /// Tells the format from the content, and converts at most `rows` rows. Of several sheets, the
    /// first with a table that `fits` is taken.
    pub(crate) fn open(
        bytes: &'a [u8],
        options: &ReadOptions,
        rows: usize,
        fits: impl Fn(&Source) -> bool,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self> {
        check_size(bytes.len())?;
        if xlsx::is_workbook(bytes) {
            return xlsx::convert(bytes, options, rows, &fits, progress);
        }
        let text = decode(bytes, options.encoding.as_deref())?;
        if json::is_json(&text) {
            return json::convert(&text, options.decimal, rows, progress);
        }
        Ok(Self::plain(text, options.decimal))
    }

    pub(crate) fn plain(text: Cow<'a, str>, decimal: Option<Decimal>) -> Self {
        Self {
            text,
            sheets: Vec::new(),
            sheet: None,
            unit: Unit::Line,
            first_line: 1,
            decimal,
            is_alphabetised: false,
        }
    }

    pub(crate) fn table(&self, known: impl Fn(&str) -> bool) -> Result<Table<'_>> {
        self.table_under(Header::find(&self.text, self.first_line, known))
    }

    /// The table, where its headings are too little known to find it by. It may have none.
    pub(crate) fn table_by_shape(&self, known: impl Fn(&str) -> bool) -> Result<Table<'_>> {
        let header = Header::find_above_figures(&self.text, self.first_line, known);
        Ok(self.table_under(header)?.allow_headless())
    }

    fn table_under<'s>(&'s self, header: Option<Header<'s>>) -> Result<Table<'s>> {
        let (decimal, unit, is_grid) = (self.decimal, self.unit, self.sheet.is_some());
        Ok(Table { decimal, unit, is_grid, ..Table::under(header)? })
    }
}

/// Tab-separated text being written, with empty lines to keep each row on its own line number.
#[derive(Default)]
pub(crate) struct Draft {
    text: String,
    line: usize,
    column: usize,
}

impl Draft {
    /// The most columns of a converted table.
    pub(super) const MAX_COLUMNS: usize = 1024;

    /// Writes a cell, which must lie beyond the last one written.
    pub(crate) fn put(&mut self, line: usize, column: usize, cell: &str) -> Result<()> {
        let breaks = line.saturating_sub(self.line);
        check_size((self.text.len() + cell.len() + column).saturating_add(breaks))?;
        if breaks > 0 {
            self.text.extend(std::iter::repeat_n('\n', breaks));
            (self.line, self.column) = (line, 0);
        }
        self.text.extend(std::iter::repeat_n('\t', column.saturating_sub(self.column)));
        self.column = column;
        if cell.contains(['"', '\t', '\r', '\n']) {
            let escaped = cell.replace('"', "\"\"").replace(['\t', '\r', '\n'], " ");
            self.text.extend(["\"", &escaped, "\""]);
        } else {
            self.text.push_str(cell);
        }
        Ok(())
    }

    /// The table, with `headings` on line 0.
    pub(crate) fn finish(
        mut self,
        headings: &[&str],
        decimal: Option<Decimal>,
    ) -> Result<Source<'static>> {
        let mut header = Self::default();
        for (column, heading) in headings.iter().enumerate() {
            header.put(0, column, heading)?;
        }
        self.text.insert_str(0, &header.text);
        Ok(Source { first_line: 0, ..Source::plain(self.text.into(), decimal) })
    }
}

/// A stored number as text that reads back exactly under `decimal`.
pub(super) fn spell(value: f64, decimal: Decimal) -> String {
    match decimal {
        Decimal::Point => value.to_string(),
        Decimal::Comma => value.to_string().replace('.', ","),
    }
}
