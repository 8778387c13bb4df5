//! A table that is filled a cell at a time. A row ends where a cell would be filled twice.

use ladderlab_table::{Decimal, Source, SourceBuilder};
use ladderlab_text::Result;

use crate::{heading::Heading, words::Kind};

const MOST_COLUMNS: usize = 32;

#[derive(Default)]
pub(super) struct Filler {
    builder: SourceBuilder,
    headings: Vec<String>,
    /// The columns that say how a game ended.
    outcomes: Vec<usize>,
    /// The row in hand, and the line on which it starts.
    cells: Vec<String>,
    start: usize,
    /// The last cell that was filled, and its line.
    last: (usize, usize),
    pub(super) rows: usize,
}

impl Filler {
    pub(super) fn put(&mut self, line: usize, heading: &str, cell: &str) -> Result<()> {
        let Some(column) = self.column(heading) else { return Ok(()) };
        // A game that lacks its first line must not be taken for the end of the one above.
        if (line > self.last.1 && column < self.last.0) || self.is_filled(column) {
            self.end_row()?;
        }
        if self.cells.is_empty() {
            self.start = line;
        }
        self.set(column, cell);
        self.last = (column, line);
        Ok(())
    }

    /// Whether the row in hand has a cell under `heading`.
    pub(super) fn has(&self, heading: &str) -> bool {
        self.headings.iter().position(|it| it == heading).is_some_and(|at| self.is_filled(at))
    }

    pub(super) fn last_line(&self) -> usize {
        self.last.1
    }

    pub(super) fn end_row(&mut self) -> Result<()> {
        if self.cells.is_empty() {
            return Ok(());
        }
        // A game whose outcome was not understood is odd, and not unplayed.
        if !self.outcomes.iter().any(|&column| self.is_filled(column)) {
            if self.outcomes.is_empty() {
                self.column("winner");
            }
            for column in self.outcomes.clone() {
                self.set(column, &format!("missing {}", self.headings[column]));
            }
        }
        self.rows += 1;
        self.builder.push(self.start, self.cells.iter().map(String::as_str))?;
        self.cells.clear();
        Ok(())
    }

    pub(super) fn finish(mut self, decimal: Option<Decimal>) -> Result<Source<'static>> {
        self.end_row()?;

        self.builder.finish(&self.headings.iter().map(String::as_str).collect::<Vec<_>>(), decimal)
    }

    /// The column under `heading`, which is added if there is room.
    fn column(&mut self, heading: &str) -> Option<usize> {
        let count = self.headings.len();
        let column = self.headings.iter().position(|it| it == heading).unwrap_or(count);
        if column == count && count < MOST_COLUMNS {
            let words = Heading::read(heading);
            let is_outcome = words.is_any(&[Kind::Score, Kind::Points, Kind::Result, Kind::Winner]);
            self.outcomes.extend((is_outcome || !words.is_known()).then_some(column));
            self.headings.push(heading.to_owned());
        }
        (column < MOST_COLUMNS).then_some(column)
    }

    fn is_filled(&self, column: usize) -> bool {
        self.cells.get(column).is_some_and(|cell| !cell.is_empty())
    }

    fn set(&mut self, column: usize, cell: &str) {
        self.cells.resize(self.headings.len(), String::new());
        cell.clone_into(&mut self.cells[column]);
    }
}
