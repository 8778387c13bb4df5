//! Finding the header, and with it the separator, under whatever stands above it.

use std::cmp::Reverse;

use csv::StringRecord;
use ladderlab_rating::typed::half_width;

use super::records::{self, Records};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The header is among this many lines from the top, not counting empty ones.
const SEARCHED_LINES: usize = 50;
/// How much of a line is read to judge whether it is the header.
const SEARCHED_BYTES: usize = 64 * 1024;

/// A heading without its case, spacing and punctuation.
///
/// ```
/// # use ladderlab_season::table::key;
/// assert_eq!([key(" Score_A"), key("score-a"), key("Ｓcore (A)")], ["scorea"; 3]);
/// ```
pub fn key(heading: &str) -> String {
    let letters = heading.chars().map(half_width).filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

pub(super) struct Header<'a> {
    pub(super) cells: StringRecord,
    /// The columns whose headings the caller knows.
    pub(super) known: Vec<usize>,
    pub(super) separator: u8,
    pub(super) line: usize,
    /// The text from the header on.
    text: &'a str,
}

impl<'a> Header<'a> {
    /// Searches `whole`, which starts on `line` of its file.
    pub(super) fn find(
        whole: &'a str,
        mut line: usize,
        is_known: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let mut separators = SEPARATORS.to_vec();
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
            for &separator in &separators {
                let cells =
                    records::first(&text[..text.floor_char_boundary(SEARCHED_BYTES)], separator);
                let known = (0..cells.len()).filter(|&i| is_known(&key(&cells[i]))).collect();
                candidates.push(Self { cells, known, separator, line, text });
            }
        }
        let best = candidates.iter().min_by_key(|header| Reverse(header.merit()))?;
        let (merit, separator) = (best.merit(), best.separator);
        // Where no heading is known, the fullest line only shows how wide the table is.
        let is_data = best.is_data();
        candidates.into_iter().filter(|header| header.separator == separator).find(|header| {
            if is_data { header.merit().1 * 2 > merit.1 } else { header.merit() == merit }
        })
    }

    /// The known headings less the figures, since `Team A,Team B,3,1` is a game; then the width.
    fn merit(&self) -> (usize, usize) {
        let filled = self.cells.iter().filter(|cell| !super::is_blank(cell)).count();
        (self.known.len().saturating_sub(self.figures()), filled)
    }

    fn figures(&self) -> usize {
        let is_figure =
            |cell: &&str| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
        self.cells.iter().filter(is_figure).count()
    }

    /// Whether this is the first row of a table that has no header.
    pub(super) fn is_data(&self) -> bool {
        self.figures() >= self.known.len().max(1)
    }

    /// The header's own record and all after it.
    pub(super) fn records(&self) -> Records<'a> {
        Records::new(self.text, self.separator, self.line)
    }

    /// Whether `record` is the header again, as where two files were joined.
    pub(super) fn is_repeated_by(&self, record: &StringRecord) -> bool {
        record.as_slice().trim_start_matches('\u{feff}') == self.cells.as_slice()
    }
}

/// The separator named by a line such as `sep=;`, which Excel reads and some exporters write.
pub(crate) fn declared_separator(line: &str) -> Option<u8> {
    let (word, rest) = line.trim_start_matches('"').split_at_checked(4)?;
    let separator = rest.bytes().next().filter(u8::is_ascii)?;
    word.eq_ignore_ascii_case("sep=").then_some(separator)
}
