//! Finding the header, and with it the separator, under whatever stands above it.

use std::cmp::Reverse;

use csv::StringRecord;
use ladderlab_text::{Result, typed::half_width};

use crate::{
    SourceBuilder,
    records::{self, Record, Records},
    tiers,
};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The header is among this many lines from the top, not counting empty ones.
const SEARCHED_LINES: usize = 50;
/// How much of a line is read to judge whether it is the header.
const SEARCHED_BYTES: usize = 64 * 1024;

/// A heading without its case, spacing and punctuation.
///
/// ```
/// # use ladderlab_table::key;
/// assert_eq!([key(" Score_A"), key("score-a"), key("Ｓcore (A)")], ["scorea"; 3]);
/// ```
pub fn key(heading: &str) -> String {
    let letters = heading.chars().map(half_width).filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

#[derive(Clone)]
pub(crate) struct Header<'a> {
    pub(crate) cells: StringRecord,
    /// Whether `cells` are only the columns' numbers, so that the table starts with a row.
    pub(crate) is_absent: bool,
    /// Whether some of them are, since the rows have more cells.
    pub(crate) is_widened: bool,
    /// How many records it takes: two where merged cells stand above others.
    depth: usize,
    /// The columns whose headings the caller knows.
    pub(crate) known: Vec<usize>,
    pub(crate) separator: u8,
    pub(crate) line: usize,
    /// A line above it that is as full, and has figures or is one of several, and so may be a row.
    pub(crate) passed_over: Option<usize>,
    /// The text from the header on.
    text: &'a str,
}

impl<'a> Header<'a> {
    /// Searches `whole`, which starts on `line` of its file, for the line that is most like a header.
    pub(crate) fn find(
        whole: &'a str,
        line: usize,
        is_known: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let mut lines = Self::candidates(whole, line, is_known);
        let best = Self::best(&lines)?;
        let filled = lines[best].filled();
        let full: Vec<_> = lines[..best].iter().filter(|above| above.filled() >= filled).collect();
        let is_row = |above: &&&Self| above.figures() > 0 || (full.len() > 2 && filled > 2);
        lines[best].passed_over = full.iter().find(is_row).map(|row| row.line);
        Some(lines.swap_remove(best))
    }

    /// The same where headings prove little, since `Red,Blue,2:0` is a game: the table starts at the
    /// first full line with figures, and only a line above that can be its header. Without one, this
    /// is that first row.
    pub(crate) fn find_above_figures(
        whole: &'a str,
        line: usize,
        is_known: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let mut lines = Self::candidates(whole, line, is_known);
        let width = lines.iter().map(Self::filled).max()?;
        lines.retain(|line| {
            2 * line.filled() > width || (line.known.len() > 1 && line.figures() == 0)
        });
        let first_row = lines.iter().position(|line| line.figures() > 0).unwrap_or(lines.len());
        let chosen = (0..first_row)
            .find(|&line| lines[line].filled() + 1 >= lines[first_row - 1].filled())
            .unwrap_or(0);
        lines.into_iter().nth(chosen)
    }

    /// The first of the likeliest among `lines`.
    fn best(lines: &[Self]) -> Option<usize> {
        (0..lines.len()).min_by_key(|&i| Reverse(lines[i].merit()))
    }

    /// The lines at the top, split at the separator that makes the likeliest header of any.
    fn candidates(whole: &'a str, mut line: usize, is_known: impl Fn(&str) -> bool) -> Vec<Self> {
        // Under a header that was put there, a comma is within a cell.
        let is_built = line == 0 && !whole.starts_with('\n');
        let mut separators = if is_built { vec![b'\t'] } else { SEPARATORS.to_vec() };
        let mut candidates = Vec::new();
        let (mut rest, mut counted) = (whole, 0);
        for _ in 0..SEARCHED_LINES {
            let text = rest.trim_start_matches(['\r', '\n']);
            let (first_line, after) = text.split_once(['\r', '\n']).unwrap_or((text, ""));
            rest = after;
            if first_line.trim().is_empty() {
                continue;
            }
            if let (true, Some(declared)) = (candidates.is_empty(), declared_separator(first_line))
            {
                separators = vec![declared];
                continue;
            }
            let start = whole.len() - text.len();
            line += records::line_breaks(&whole[counted..start]);
            counted = start;
            // Under most separators the line is the same one cell, and judging it is slow.
            let mut unsplit = None;
            for &separator in &separators {
                let cells =
                    records::first(&text[..text.floor_char_boundary(SEARCHED_BYTES)], separator);
                let judge = || known_among(&cells, &is_known);
                let known = if cells.len() == 1 {
                    unsplit.get_or_insert_with(judge).clone()
                } else {
                    judge()
                };
                candidates.push(Self {
                    cells,
                    is_absent: false,
                    is_widened: false,
                    depth: 1,
                    known,
                    separator,
                    line,
                    passed_over: None,
                    text,
                });
            }
        }
        // A title is one cell under any separator, and so says nothing of it.
        let best = candidates.iter().min_by_key(|it| (it.filled() < 2, Reverse(it.merit())));
        let separator = best.map(|best| best.separator);
        candidates.retain(|header| Some(header.separator) == separator);
        let above_figures = candidates.iter().take_while(|line| line.figures() == 0).count();
        if let Some(upper) = above_figures.checked_sub(2)
            && let Some(cells) = tiers::join(&candidates[upper].cells, &candidates[upper + 1].cells)
        {
            candidates.remove(upper + 1);
            let known = known_among(&cells, &is_known);
            candidates[upper] = Self { cells, known, depth: 2, ..candidates[upper] };
        }
        candidates
    }

    /// The known headings less the figures, since `Team A,Team B,3,1` is a game; then the width.
    fn merit(&self) -> (usize, usize) {
        (self.known.len().saturating_sub(self.figures()), self.filled())
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !is_blank(cell)).count()
    }

    pub(crate) fn figures(&self) -> usize {
        self.cells.iter().filter(|cell| is_figure(cell)).count()
    }

    /// The same line as the first row of a table whose columns have numbers for headings.
    pub(crate) fn absent(&self) -> Self {
        let columns = 0..self.cells.len();
        let cells = columns.clone().map(|column| format!("#{}", column + 1)).collect();
        Self { cells, is_absent: true, known: columns.collect(), ..*self }
    }

    /// The same with numbers for the headings that it lacks: the first, or else the last.
    pub(crate) fn widened(&self, width: usize, lacks_first: bool) -> Self {
        let own = |column: usize| self.cells.get(column.checked_sub(lacks_first.into())?);
        let heading =
            |column| own(column).map_or_else(|| format!("#{}", column + 1), str::to_owned);
        Self {
            cells: (0..width).map(heading).collect(),
            is_widened: true,
            known: Vec::new(),
            ..*self
        }
    }

    /// The records under the header.
    pub(crate) fn records(&self) -> Result<Records<'a>> {
        let mut records = Records::new(self.text, self.separator, self.line);
        for _ in 0..if self.is_absent { 0 } else { self.depth } {
            records.read(&mut Record::new())?;
        }
        Ok(records)
    }

    /// Enough of them to show the table's width, up to any that is malformed.
    pub(crate) fn first_records(&self) -> Vec<Record<'a>> {
        let (Ok(mut records), mut record) = (self.records(), Record::new()) else {
            return Vec::new();
        };
        let next = || records.read(&mut record).ok()?.map(|_| record.clone());
        std::iter::from_fn(next).take(SEARCHED_LINES).collect()
    }

    /// The same with an empty heading for each next column that has figures in most rows. In a sheet, a
    /// heading that is merged over the last columns has no cells but its first.
    pub(crate) fn over_all_columns(mut self) -> Self {
        let rows = self.first_records();
        let is_filled = |column: usize| {
            2 * rows.iter().filter(|row| row.get(column).is_some_and(|it| is_figure(it))).count()
                > rows.len()
        };
        while is_filled(self.cells.len()) {
            self.cells.push_field("");
        }
        self
    }

    /// Whether `record` is the header again, as where two files were joined.
    #[inline]
    pub(crate) fn is_repeated_by(&self, record: &Record) -> bool {
        let end = |cell: Option<&str>| cell?.as_bytes().last().copied();
        if end(record.first().map(|cell| &**cell))
            .is_some_and(|it| Some(it) != end(self.cells.get(0)))
        {
            return false;
        }
        let mut cells = record.iter().map(|cell| cell.trim_start_matches('\u{feff}'));
        self.cells.iter().all(|heading| cells.next().unwrap_or_default() == heading)
            && cells.all(str::is_empty)
    }
}

fn known_among(cells: &StringRecord, is_known: impl Fn(&str) -> bool) -> Vec<usize> {
    let judged = 0..cells.len().min(SourceBuilder::MAX_COLUMNS);
    judged.filter(|&column| is_known(&key(&cells[column]))).collect()
}

fn is_figure(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

pub(crate) fn is_blank(cell: &str) -> bool {
    cell.trim_start().is_empty()
}

/// The separator named by a line such as `sep=;`, which Excel reads and some exporters write.
pub fn declared_separator(line: &str) -> Option<u8> {
    let (word, rest) = line.trim_start_matches('"').split_at_checked(4)?;
    let separator = rest.bytes().next().filter(u8::is_ascii)?;
    word.eq_ignore_ascii_case("sep=").then_some(separator)
}
