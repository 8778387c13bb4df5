//! A small table, read whole.

use ladderlab_table::{Source, SourceBuilder};

use crate::log::{heading::Heading, is_total};

pub(super) struct Line {
    pub(super) number: usize,
    /// As many as the header has.
    pub(super) cells: Vec<String>,
}

/// The header, and the rows other than totals, unless there are over `most`.
pub(super) fn read(source: &Source, most: usize) -> Option<(Line, Vec<Line>)> {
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
        if rows.len() > most {
            return None;
        }
    }
    Some((header, rows))
}
