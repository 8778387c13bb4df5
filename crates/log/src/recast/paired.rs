//! Two rows for each game, with nothing but their order to say that they belong together.

use ladderlab_table::Source;
use ladderlab_text::{Error, Result, text};

use super::extend::{extended, headings_and};
use crate::{
    is_total, labels,
    top::{Column, Top},
    words::Mark,
};

/// Fewer games than this can alternate by chance.
const TELLING_GAMES: usize = 4;

/// The table with a column added that numbers the pairs of rows.
pub(super) fn convert(top: &Top, source: &Source, rows: usize) -> Result<Source<'static>> {
    // Gaps part the games if there is one after many rows, though not after all.
    let gaps = top.lines.array_windows().filter(|[first, next]| *next > first + 1).count();
    let has_gaps = 4 * gaps >= top.lines.len() && gaps + 1 < top.lines.len();
    let (mut count, mut game, mut open) = (0, 0, None);
    let table = extended(top, source, rows, &headings_and(top, &["game"]), |row, cells| {
        count += 1;
        // A bye has no second row, and nor has one above a gap or a title.
        let is_second = open.take().is_some_and(|first| !has_gaps || row.line() == first + 1);
        if !labels::is_title(row) && !is_total(row.text(0)) {
            let is_bye = cells.iter().skip(1).any(|cell| Mark::of(cell) == Some(Mark::Bye));
            open = (!is_second && !is_bye).then_some(row.line());
            game += usize::from(!is_second);
            cells.push(game.to_string());
        }
    })?;
    if count < rows && open.is_some() {
        let error = text!(
            "The {count} rows do not pair up, so teams could get the wrong opponents.",
            "共有 {count} 行，无法两两配对，队伍可能会对上错误的对手。"
        );
        return Err(Error::new(error).help(text!(
            "Remove any row without a partner, or say whether the table has a header.",
            "请删去落单的行，或说明表格是否有表头。"
        )));
    }
    Ok(table)
}

/// The same if some column tells the two rows of every pair apart, as `V` and `H` or `W` and `L` do.
/// It is checked to the end, since one missing row would give every later team the wrong opponent.
pub(super) fn find(top: &Top, source: &Source, rows: usize) -> Result<Option<Source<'static>>> {
    let has_sides = |column: &Column| {
        let are_results = column.values().all(|cell| Mark::of(cell).is_some());
        let pairs = column.cells.as_chunks().0;
        (column.holds_venues() || are_results)
            && pairs.iter().filter(|[first, second]| first != second).count() >= TELLING_GAMES
            && pairs.iter().all(|[first, second]| are_opposite(first, second))
    };
    let Some(side) = top.columns.iter().position(has_sides) else { return Ok(None) };
    let mut table = top.table.reopened(&[])?;
    for _ in 0..rows / 2 {
        let Some(first) = table.next_row()?.map(|row| row.text(side).to_owned()) else { break };
        if table.next_row()?.is_some_and(|second| !are_opposite(&first, second.text(side))) {
            return Ok(None);
        }
    }
    Ok(convert(top, source, rows).ok())
}

/// Both rows may say the same of a draw, or of neutral ground.
fn are_opposite(first: &str, second: &str) -> bool {
    let is_shared = |cell: &str| {
        Mark::of(cell) == Some(Mark::Drawn)
            || ["n", "neutral"].iter().any(|word| cell.eq_ignore_ascii_case(word))
    };
    if first == second { is_shared(first) } else { !is_shared(first) && !is_shared(second) }
}
