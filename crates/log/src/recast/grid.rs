//! A small table, read whole.

use ladderlab_table::{Source, SourceBuilder};

use crate::{heading::Heading, is_total};

/// The most teams, and the most rows: each may have a second for its points.
pub(super) const MAX_TEAMS: usize = 200;
pub(super) const MAX_ROWS: usize = 2 * MAX_TEAMS;

pub(super) struct Line {
    pub(super) number: usize,
    /// As many as the header has.
    pub(super) cells: Vec<String>,
}

/// The header, and the rows other than totals, unless they are too many.
pub(super) fn read(source: &Source) -> Option<(Line, Vec<Line>)> {
    let table = source.table_by_shape(|key| Heading::read(key).is_known()).ok()?;
    let cells: Vec<_> =
        table.headings().take(SourceBuilder::MAX_COLUMNS).map(str::to_owned).collect();
    let (header, mut table, mut rows) =
        (Line { number: table.first_line(), cells }, table, Vec::new());
    while let Some(row) = table.next_row().ok()? {
        let cells: Vec<_> = (0..header.cells.len()).map(|at| row.text(at).to_owned()).collect();
        if !cells.iter().take(2).any(|cell| is_total(cell)) {
            rows.push(Line { number: row.line(), cells });
        }
        if rows.len() > MAX_ROWS {
            return None;
        }
    }
    Some((header, rows))
}
