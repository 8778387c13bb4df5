//! A table with columns added.

use ladderlab_table::{Row, Source, SourceBuilder};
use ladderlab_text::Result;

use crate::top::Top;

/// The first `rows` of a table with more columns, whose cells `add` puts after a row's own. Those
/// keep their numbers, by which the user may choose them.
pub(super) fn extended(
    top: &Top,
    source: &Source,
    rows: usize,
    headings: &[String],
    mut add: impl FnMut(Row, &mut Vec<String>),
) -> Result<Source<'static>> {
    let (mut builder, mut table) = (SourceBuilder::default(), top.table.reopened(&[])?);
    for _ in 0..rows {
        let Some(row) = table.next_row()? else { break };
        let mut cells = (0..top.headings.len()).map(|at| row.text(at).to_owned()).collect();
        add(row, &mut cells);
        for (at, cell) in cells.iter().enumerate() {
            builder.put(row.line(), at, cell)?;
        }
    }
    let headings: Vec<_> = headings.iter().map(String::as_str).collect();
    builder.finish(&headings, source.decimal)
}

/// The headings of `top`, and then these.
pub(super) fn headings_and(top: &Top, added: &[&str]) -> Vec<String> {
    top.headings.iter().cloned().chain(added.iter().map(|&it| it.to_owned())).collect()
}
