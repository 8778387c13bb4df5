//! Builds a table from cells that were not delimited text.

use ladderlab_text::Result;

use crate::{Decimal, Source, check_size};

/// Tab-separated text being written, with empty lines to keep each row on its own line number.
#[derive(Default)]
pub struct SourceBuilder {
    text: String,
    line: usize,
    column: usize,
    origins: Vec<u32>,
}

impl SourceBuilder {
    /// The most columns of a converted table.
    pub const MAX_COLUMNS: usize = 1024;

    /// Writes a cell, which must lie beyond the last one written.
    pub fn put(&mut self, line: usize, column: usize, cell: &str) -> Result<()> {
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

    /// Writes a row that comes from this `line`, as others may, and in any order. A table is written
    /// either so or by [`put`](Self::put).
    pub fn push<'a>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = &'a str>,
    ) -> Result<()> {
        self.origins.push(line as u32);
        let row = self.origins.len();
        cells.into_iter().enumerate().try_for_each(|(column, cell)| self.put(row, column, cell))
    }

    /// The table, with `headings` on line 0.
    pub fn finish(
        mut self,
        headings: &[&str],
        decimal: Option<Decimal>,
    ) -> Result<Source<'static>> {
        let mut header = Self::default();
        for (column, heading) in headings.iter().enumerate() {
            header.put(0, column, heading)?;
        }
        self.text.insert_str(0, &header.text);
        Ok(Source {
            first_line: 0,
            origins: self.origins,
            ..Source::plain(self.text.into(), decimal)
        })
    }
}

/// A stored number as text that reads back exactly under `decimal`.
pub(crate) fn spell(value: f64, decimal: Decimal) -> String {
    match decimal {
        Decimal::Point => value.to_string(),
        Decimal::Comma => value.to_string().replace('.', ","),
    }
}
