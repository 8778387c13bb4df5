//! A table copied from a page, cut into its header and an entry for each team.
//!
//! A browser puts tabs between cells, but line breaks wherever a cell holds a block. So an entry may
//! take one line, several, or a line for each cell.

use ladderlab_table::any_number;

use super::cells::{are_ranks, figure, is_decoration, rating, split_rank};

/// More cells than any page holds.
const MAX_CELLS: usize = 1_000_000;

pub(super) struct Entry<'a> {
    pub(super) line: usize,
    pub(super) cells: Vec<&'a str>,
}

pub(super) struct Entries<'a> {
    pub(super) header: Vec<&'a str>,
    pub(super) all: Vec<Entry<'a>>,
}

/// The number in a cell that holds nothing else but a movement. `007` is a name.
pub(super) fn number(cell: &str) -> Option<f64> {
    let is_padded = cell.starts_with('0') && cell.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    any_number(rating(cell)).filter(|_| !is_decoration(cell) && !is_padded)
}

/// Whether a cell is words, and no figure such as `3-1` or `58%`.
pub(super) fn is_words(cell: &str) -> bool {
    !is_decoration(cell)
        && number(cell).is_none()
        && (figure(rating(cell)).is_none() || cell.starts_with('0'))
}

impl<'a> Entries<'a> {
    /// Nothing if each line is simply a name and a rating.
    pub(super) fn cut(lines: &[(usize, &'a str)]) -> Option<Self> {
        let is_ruler = |line: &str| line.len() > 2 && line.chars().all(|c| "-=+|: ─".contains(c));
        let lines = lines.iter().filter(|(_, line)| !is_ruler(line) && !line.starts_with("```"));
        let mut budget = MAX_CELLS;
        let rows = lines.map(|&(line, text)| {
            let cells = split(text, budget);
            budget = budget.checked_sub(cells.len())?;
            Some(Entry { line, cells })
        });
        let rows: Vec<_> = rows.collect::<Option<_>>()?;
        let is_whole = |row: &Entry| {
            row.cells.iter().any(|it| is_words(it))
                && row.cells.iter().skip(1).any(|it| number(it).is_some())
        };
        let is_lone = |cell: &&str| number(cell).is_some() || is_decoration(cell);
        let lone_figures = rows.iter().filter(|row| row.cells.iter().all(is_lone)).count();
        let wide = rows.iter().filter(|row| is_whole(row) && row.cells.len() > 2).count();
        if 2 * wide >= rows.len() && wide > lone_figures && Self::starts_alike(&rows, is_whole) {
            let first = rows.iter().position(is_whole)?;
            let last = rows.iter().rposition(|row| row.cells.len() > 1)?;
            let header =
                first.checked_sub(1).map(|above| rows[above].cells.clone()).unwrap_or_default();
            return Some(Self {
                header,
                all: rows.into_iter().take(last + 1).skip(first).collect(),
            });
        }
        let has_cells = lone_figures > 0 || rows.iter().any(|row| row.cells.len() > 2);
        let cells: Vec<_> =
            rows.iter().flat_map(|row| row.cells.iter().map(|&cell| (row.line, cell))).collect();
        has_cells.then(|| Self::by_rank(&cells).or_else(|| Self::by_name(&cells)))?
    }

    /// Whether every line between the first entry and the last is as wide as an entry.
    fn starts_alike(rows: &[Entry], is_whole: impl Fn(&Entry) -> bool) -> bool {
        let (first, last) = (rows.iter().position(&is_whole), rows.iter().rposition(&is_whole));
        let within = first.zip(last).map_or(&[][..], |(first, last)| &rows[first..=last]);
        within.iter().all(|row| row.cells.iter().skip(1).any(|it| number(it).is_some()))
    }

    /// Entries that each start with a rank, on a new line and before a name.
    fn by_rank(cells: &[(usize, &'a str)]) -> Option<Self> {
        let (mut starts, mut ranks) = (Vec::<usize>::new(), Vec::<usize>::new());
        for (at, &(line, cell)) in cells.iter().enumerate() {
            let Some((rank, "")) = split_rank(cell, |_| false) else { continue };
            let follows = ranks
                .first()
                .zip(ranks.last())
                .is_none_or(|(&first, &last)| (last..=first + ranks.len()).contains(&rank));
            let next = cells[at + 1..].iter().take(8).find(|next| !is_decoration(next.1));
            if follows
                && (at == 0 || cells[at - 1].0 < line)
                && next.is_some_and(|next| is_words(next.1))
            {
                starts.push(at);
                ranks.push(rank);
            }
        }
        // Medals that were pictures leave the first entries without a rank.
        let is_complete = cells[..*starts.first()?].iter().all(|cell| number(cell.1).is_none());
        (is_complete && are_ranks(&ranks) && (ranks.len() > 1 || cells.len() < 12))
            .then(|| Self::at(cells, &starts))
    }

    /// Entries that each have some words and then some numbers.
    fn by_name(cells: &[(usize, &'a str)]) -> Option<Self> {
        let cells: Vec<_> = cells.iter().copied().filter(|cell| !is_decoration(cell.1)).collect();
        let mut starts: Vec<_> = (0..cells.len())
            .filter(|&at| is_words(cells[at].1) && (at == 0 || !is_words(cells[at - 1].1)))
            .collect();
        let words =
            |start: usize| cells[start..].iter().take_while(|cell| is_words(cell.1)).count();
        starts.pop_if(|start| *start + words(*start) == cells.len());
        // The header runs into the first entry, which has as many words as the second.
        let usual = starts.get(1).map_or(1, |&second| words(second));
        let first = starts.first_mut()?;
        *first += words(*first).saturating_sub(usual);
        Some(Self::at(&cells, &starts))
    }

    fn at(cells: &[(usize, &'a str)], starts: &[usize]) -> Self {
        let texts = |from: usize, to: usize| cells[from..to].iter().map(|cell| cell.1).collect();
        let ends = starts.iter().skip(1).copied().chain([cells.len()]);
        let all = starts
            .iter()
            .zip(ends)
            .map(|(&from, to)| Entry { line: cells[from].0, cells: texts(from, to) });
        Self { header: texts(0, starts[0]), all: all.collect() }
    }

    /// An entry for each line, whose cells are the figures that end every line and all before them.
    pub(super) fn by_figures(lines: &[(usize, &'a str)]) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace();
        let figures = |line: &str| {
            line.rsplit(is_gap)
                .filter(|it| !it.is_empty())
                .take(20)
                .take_while(|it| !is_words(it))
                .count()
        };
        let count = lines
            .iter()
            .map(|line| figures(line.1))
            .min()
            .filter(|&count| count > 1 && lines.len() > 1)?;
        let entry = |&(line, mut rest): &(usize, &'a str)| {
            let mut cells = Vec::new();
            for _ in 0..count {
                let (before, cell) = rest.rsplit_once(is_gap)?;
                cells.insert(0, cell);
                rest = before.trim_end();
            }
            cells.insert(0, rest);
            Some(Entry { line, cells })
        };
        Some(Self { header: Vec::new(), all: lines.iter().map(entry).collect::<Option<_>>()? })
    }
}

/// At most one more than `most` cells, split at the most telling mark that the line has.
fn split(line: &str, most: usize) -> Vec<&str> {
    // The comma of `Red,1,520` may lie within a number.
    let is_grouped = line.split(',').zip(line.split(',').skip(1)).any(|(before, after)| {
        before.len() <= 3
            && after.len() == 3
            && [before, after].iter().all(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
    });
    let is_telling = |mark: &&str| match *mark {
        "\t" | "|" | "｜" | "│" | " • " | " · " => line.contains(mark),
        "," => line.matches(',').count() > 1 && !is_grouped && !line.contains(", "),
        _ => line.split(mark).filter(|cell| !cell.trim().is_empty()).count() > 2,
    };
    let Some(mark) =
        ["\t", "|", "｜", "│", " • ", " · ", ";", "  ", ","].into_iter().find(is_telling)
    else {
        return vec![line.trim()];
    };
    let cells = line.trim().trim_matches(['|', '│']).split(mark).map(str::trim);
    cells.filter(|cell| mark != "  " || !cell.is_empty()).take(most + 1).collect()
}
