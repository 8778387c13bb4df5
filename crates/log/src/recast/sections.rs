//! A Markdown document, whose games may stand in several tables among prose and other tables.

use std::ops::Range;

use ladderlab_table::{Source, copies, note_copies};
use ladderlab_text::text;

/// How far into a file its first table is looked for, in bytes.
const SEARCHED: usize = 1 << 16;
/// How many different headers are tried, and on how many lines.
const MAX_HEADERS: usize = 20;
const SAMPLED_LINES: usize = 100;

/// A table, by its lines.
#[derive(Clone)]
struct Section {
    header: usize,
    body: Range<usize>,
}

/// The document with nothing left but the tables that share the header of the most games.
pub(crate) fn extract(
    source: &Source,
    holds_games: impl Fn(Source) -> bool,
) -> Option<Source<'static>> {
    let start = &source.text[..source.text.floor_char_boundary(SEARCHED)];
    if source.first_line != 1 || !start.lines().any(is_ruler) {
        return None;
    }
    let lines: Vec<_> = source.text.lines().collect();
    let tables = tables(&lines);
    let mut kinds: Vec<Vec<Section>> = Vec::new();
    for table in tables.iter().cloned() {
        let header = |table: &Section| lines[table.header].split('|').map(str::trim);
        match kinds.iter().position(|kind| header(&kind[0]).eq(header(&table))) {
            Some(kind) => kinds[kind].push(table),
            None if kinds.len() < MAX_HEADERS => kinds.push(vec![table]),
            None => {}
        }
    }
    kinds.retain(|kind| {
        let sample: Vec<_> = rows(kind).take(SAMPLED_LINES).map(|at| lines[at]).collect();
        holds_games(Source::plain(sample.join("\n").into(), source.decimal))
    });
    let chosen = kinds.iter().rev().max_by_key(|kind| rows(kind).count())?;

    let trimmed: Vec<_> = lines.iter().map(|line| line.trim()).collect();
    let bodies: Vec<_> = chosen.iter().map(|table| &trimmed[table.body.clone()]).collect();
    let copies = copies(&bodies);
    let mut kept = vec![""; lines.len()];
    for (at, _) in rows(chosen).zip([&false].into_iter().chain(&copies)).filter(|it| !it.1) {
        kept[at] = lines[at];
    }
    let line = chosen[0].header + 1;
    let note = (tables.len() > chosen.len()).then(|| {
        text!(
            "The games are from the tables that are headed as on line {line}. No other table was read.",
            "对局取自表头与第 {line} 行相同的表格。其他表格未被读取。"
        )
    });
    let notes = note.into_iter().chain(note_copies(&copies)).collect();
    // Beside a lone table there is little but a title, and a line that has slipped out of it is odd.
    (tables.len() > 1 || line > 10)
        .then(|| Source { notes, ..Source::plain(kept.join("\n").into(), source.decimal) })
}

/// Whether it has several tables, whose titles may say whose games each holds.
pub(crate) fn are_several(source: &Source) -> bool {
    let start = &source.text[..source.text.floor_char_boundary(SEARCHED)];
    start.lines().filter(|line| is_ruler(line)).count() > 1
}

/// The lines of tables that share a header, which is among them once.
fn rows(tables: &[Section]) -> impl Iterator<Item = usize> {
    std::iter::once(tables[0].header).chain(tables.iter().flat_map(|table| table.body.clone()))
}

/// Each table runs from the line above a ruler to a line without a bar. Its ruler may be
/// forgotten under a header that came before, and rows with neither go on with the table above.
fn tables(lines: &[&str]) -> Vec<Section> {
    let (mut all, mut start) = (Vec::new(), 0);
    for run in lines.chunk_by(|a, b| a.contains('|') == b.contains('|')) {
        let has_ruler = run.get(1).is_some_and(|line| is_ruler(line));
        let repeats = |earlier: &Section| lines[earlier.header].trim() == run[0].trim();
        if has_ruler || all.iter().take(MAX_HEADERS).any(repeats) {
            let body = start + 1 + usize::from(has_ruler)..start + run.len();
            all.push(Section { header: start, body });
        } else if let Some(above) = all.last().filter(|_| run[0].trim_start().starts_with('|')) {
            all.push(Section { header: above.header, body: start..start + run.len() });
        }
        start += run.len();
    }
    all
}

fn is_ruler(line: &str) -> bool {
    line.chars().all(|c| "|-: ".contains(c)) && line.contains('|') && line.contains('-')
}
