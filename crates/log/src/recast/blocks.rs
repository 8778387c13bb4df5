//! Several games to a row, as where a sheet has its groups or its rounds side by side.

use std::{cell::LazyCell, ops::Range};

use ladderlab_table::{Source, SourceBuilder};
use ladderlab_text::{Error, ErrorKind, Result, text};

use crate::{
    roles::list,
    top::{Column, Content, Top},
    words::Kind,
};

/// The most columns from the start of one block to that of the next.
const MAX_PERIOD: usize = 32;

/// The columns of each block: two teams and more, under headings that mean what the first's do.
fn find(top: &Top) -> Option<Vec<Range<usize>>> {
    let columns = &top.columns;
    let is_spacer = |column: &Column| column.filled() == 0 && !column.heading.is_known();
    let end = columns.iter().rposition(|column| !is_spacer(column))? + 1;
    let may_be_team =
        LazyCell::new(|| columns.iter().map(Column::may_name_teams).collect::<Vec<_>>());
    let is_alike = |(a, b): (&Column, &Column)| {
        (a.heading.has_known_words_of(&b.heading)
            || (a.heading.is_only_unknown() && b.heading.is_only_unknown()))
            && (b.filled() == 0 || a.holds(Content::Text) == b.holds(Content::Text))
    };
    let blocks = |(start, period): (usize, usize)| {
        let first = &columns[start..start + period];
        let width = first.iter().rposition(|column| !is_spacer(column))? + 1;
        let repeats = |&from: &usize| {
            columns
                .get(from..from + width)
                .is_some_and(|block| first.iter().zip(block).all(is_alike))
        };
        let starts = (start..end).step_by(period).take_while(repeats);
        let blocks: Vec<_> = starts.map(|from| from..from + width).collect();
        // Under unknown headings, only a gap shows where a block ends.
        let is_team = |&at: &usize| {
            may_be_team[at] && (width < period || !columns[at].heading.is_only_unknown())
        };
        // What follows a row's own two teams is about them.
        let is_side = |&at: &usize| may_be_team[at] && !columns[at].heading.sides.is_empty();
        let has_game = || {
            width > 2
                && (start..start + width).filter(is_team).count() > 1
                && (0..start).filter(is_side).count() < 2
        };
        (blocks.len() > 1 && has_game()).then_some(blocks)
    };
    let spans = (3..end.min(MAX_PERIOD + 1))
        .flat_map(|period| (0..=end - period).map(move |start| (start, period)));
    spans.filter_map(blocks).rev().max_by_key(|blocks| blocks.iter().map(Range::len).sum::<usize>())
}

/// The question that such a table raises, if `top` is of one.
pub(super) fn doubt(top: &Top) -> Option<Error> {
    // Two blocks of `team, score, team, score` are as likely four seats.
    let has_sides = |blocks: &Vec<Range<usize>>| {
        let first = &top.columns[blocks[0].clone()];
        first.iter().any(|column| column.holds(Content::Scores) || !column.heading.sides.is_empty())
    };
    let count = find(top).filter(has_sides)?.len();
    let error = text!(
        "Each row seems to hold {count} games, side by side.",
        "每一行似乎并排记着 {count} 场比赛。"
    );
    Some(ErrorKind::Layout.error(error).help(text!(
        "Choose the layout `side-by-side` to rate them all.",
        "若要全部计入，请选择布局“并排多场”（`side-by-side`）。"
    )))
}

/// A row for each game in the first `rows`, with the cells that stand before the blocks. Where those
/// give a row's date or round, its games stay together. Otherwise one block follows another.
pub(super) fn convert(top: &Top, source: &Source, rows: usize) -> Result<Source<'static>> {
    let blocks = find(top).ok_or_else(|| {
        ErrorKind::Layout.error(text!(
            "The header has no block of columns that repeats, with two teams in each.",
            "表头中没有重复出现、且各含两支队伍的一组列。"
        ))
    })?;
    let shared = 0..blocks[0].start;
    let is_by_row = top.columns[shared.clone()].iter().any(|column| {
        column.holds(Content::Date) || column.heading.is_any(&[Kind::Date, Kind::Round])
    });
    let mut builder = SourceBuilder::default();
    for pass in blocks.chunks(if is_by_row { blocks.len() } else { 1 }) {
        let mut table = top.table.reopened(&[])?;
        for _ in 0..rows {
            let Some(row) = table.next_row()? else { break };
            let is_used =
                |block: &&Range<usize>| (*block).clone().any(|at| !row.text(at).is_empty());
            for block in pass.iter().filter(is_used) {
                builder
                    .push(row.line(), shared.clone().chain(block.clone()).map(|at| row.text(at)))?;
            }
        }
    }
    let note = if is_by_row {
        text!(
            "The games are rated row by row, from left to right.",
            "各场比赛按行计算，每行从左到右。"
        )
    } else {
        text!(
            "The games are rated block by block, from left to right.",
            "各场比赛按栏计算，从左到右逐栏进行。"
        )
    };
    let end = blocks[blocks.len() - 1].end;
    let is_unread = |at: usize| top.columns.get(at).is_none_or(|column| column.filled() > 0);
    let unread: Vec<_> = (end..top.headings.len()).filter(|&at| is_unread(at)).collect();
    let named = list(&top.headings, &unread);
    let rest = text!(
        "What stands after the last block was not read: {named}.",
        "最后一栏之后的列未被读取：{named}。"
    );
    let notes = std::iter::once(note).chain((!unread.is_empty()).then_some(rest)).collect();
    let headings: Vec<_> = top.headings[..blocks[0].end].iter().map(String::as_str).collect();
    Ok(Source { notes, ..builder.finish(&headings, source.decimal)? })
}
