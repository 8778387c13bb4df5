//! Match logs: who played whom, and the scores.

mod clocks;
mod columns;
mod dates;
mod headings;
mod reader;
mod scores;
mod sense;
mod twins;

use std::ops::Range;

use ladderlab_table::{Request, Source, Table, Unit};
use ladderlab_text::{Error, Result, Text};
use serde::Serialize;

use crate::{Columns, ReadOptions};
use dates::Dates;

/// How many rows of a workbook or of JSON a survey looks at.
const SURVEYED_ROWS: usize = 1000;

/// The top of a log: enough to choose its sheet and columns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Survey {
    /// The headings as written, or `#1`, `#2` and so on if there are none.
    pub headings: Vec<String>,
    /// A cell for each heading.
    pub first_row: Vec<String>,
    /// A workbook's sheets. Other formats have none.
    pub sheets: Vec<String>,
    /// The sheet that the headings are from.
    pub sheet: Option<String>,
    /// The columns that would be read, or nothing if the user has to choose.
    pub columns: Option<Columns>,
}

/// Looks at the top of a log without reading its games.
///
/// # Errors
/// If the file is no table at all, or is over a limit.
pub fn survey(bytes: &[u8], options: &ReadOptions) -> Result<Survey> {
    let request = Request { rows: SURVEYED_ROWS, ..options.request(holds_games) };
    let source = Source::open(bytes, &request, &mut |_| ())?;
    let (mut table, headings) = open(&source)?;
    let row = table.next_row().ok().flatten();
    let cell = |column| row.map(|row| row.text(column).to_owned()).unwrap_or_default();
    Ok(Survey {
        first_row: (0..headings.len()).map(cell).collect(),
        columns: Columns::choose(&headings, &source, options).ok(),
        headings,
        sheets: source.sheets.clone(),
        sheet: source.sheet.clone(),
    })
}

fn open<'a>(source: &'a Source) -> Result<(Table<'a>, Vec<String>)> {
    let with_headings = |table: Table<'a>| {
        let headings: Vec<_> = table.headings().map(str::to_owned).collect();
        (table, headings)
    };
    // Known words make a header only if they name teams and scores: teams are called `Red` too.
    let (table, headings) = with_headings(source.table(headings::is_known)?);
    if columns::candidates(&headings).is_empty() {
        return source.table_by_shape(headings::is_known).map(with_headings);
    }
    Ok((table, headings))
}

fn holds_games(source: &Source) -> bool {
    open(source).is_ok_and(|(_, headings)| !columns::candidates(&headings).is_empty())
}

/// What was found in a log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LogSummary {
    /// The number of games played.
    pub games: usize,
    /// The number of teams that played.
    pub teams: usize,
    /// The number of teams in each game.
    pub seats: usize,
    /// The number of unplayed games.
    pub skipped: usize,
    /// Whether the file's dates run backwards somewhere, so that date order is worth offering.
    pub backwards: bool,
    /// A sentence that names the columns used.
    pub columns: Text,
    /// What the user should know.
    pub notes: Vec<Text>,
}

/// The played games of a match log, in the order in which they are rated.
///
/// ```
/// use ladderlab_season::{Log, ReadOptions};
///
/// let file = "Home,Result,Away\n007,3:1,Red\nRed,NA,007";
/// let log = Log::read(file.as_bytes(), &ReadOptions::default(), |_| ())?;
/// assert_eq!(log.teams(), ["007", "Red"]);
/// assert_eq!(log.games().next(), Some((&[0, 1][..], &[3.0, 1.0][..])));
/// assert_eq!(log.summary().skipped, 1);
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Log {
    teams: Vec<String>,
    seats: usize,
    /// Each game's teams, end to end.
    seated: Vec<u32>,
    /// Their scores.
    scores: Vec<f64>,
    /// Each game's line in the file.
    lines: Vec<u32>,
    unit: Unit,
    dates: Dates,
    /// Each game's time of day in seconds, or NaN, if the times have a column of their own.
    clocks: Vec<f64>,
    skipped: usize,
    backwards: bool,
    notes: Vec<Text>,
    columns: Text,
}

impl Log {
    /// The size of the largest file, in bytes.
    pub const MAX_BYTES: usize = ladderlab_table::MAX_BYTES;

    /// Lets a caller refuse a file by its size, before loading it.
    ///
    /// # Errors
    /// If it is over [`Log::MAX_BYTES`].
    pub fn check_size(bytes: usize) -> Result<()> {
        ladderlab_table::check_size(bytes)
    }

    /// Reads CSV, TSV, xlsx, JSON or JSON Lines. `progress` hears the share done, from 0 to 1.
    ///
    /// # Errors
    /// If the columns are unclear, a row is malformed, no game was played, or a limit is passed.
    pub fn read(
        bytes: &[u8],
        options: &ReadOptions,
        mut progress: impl FnMut(f64),
    ) -> Result<Self> {
        // Converting a workbook or JSON is most of the work, and plain text needs none.
        let mut converted = 0.0;
        let source = Source::open(bytes, &options.request(holds_games), &mut |share| {
            converted = 0.8 * share;
            progress(converted);
        })?;
        let log = reader::read(&source, options, &mut |share| {
            progress(converted + (1.0 - converted) * share);
        })?;
        progress(1.0);
        Ok(log)
    }

    /// The counts, and the notes to show.
    pub fn summary(&self) -> LogSummary {
        LogSummary {
            games: self.lines.len(),
            teams: self.teams.len(),
            seats: self.seats,
            skipped: self.skipped,
            backwards: self.backwards,
            columns: self.columns.clone(),
            notes: self.notes.clone(),
        }
    }

    /// The teams' names, in the order in which the file first gives them.
    pub fn teams(&self) -> &[String] {
        &self.teams
    }

    /// The number of teams in each game.
    pub(crate) fn seats(&self) -> usize {
        self.seats
    }

    /// Each game's teams, as indices into [`teams`](Self::teams), and their scores.
    pub fn games(&self) -> impl ExactSizeIterator<Item = (&[u32], &[f64])> {
        self.seated.chunks_exact(self.seats).zip(self.scores.chunks_exact(self.seats))
    }

    /// Where a game's seats lie among all seats.
    pub(crate) fn span(&self, game: usize) -> Range<usize> {
        game * self.seats..(game + 1) * self.seats
    }

    pub(crate) fn line(&self, game: usize) -> usize {
        self.lines[game] as usize
    }

    pub(crate) fn date(&self, game: usize) -> Option<&str> {
        self.dates.of(game)
    }

    /// A note on one game, which names its line.
    fn remark(&mut self, game: usize, note: Text) {
        self.notes.push(self.blame(game, Error::new(note)).message);
    }

    /// Names a game's line in `error`.
    pub(crate) fn blame(&self, game: usize, error: Error) -> Error {
        self.unit.blame(self.line(game), error)
    }

    /// Keeps these games, in this order.
    fn reorder(&mut self, order: &[usize]) {
        self.seated =
            order.iter().flat_map(|&game| &self.seated[self.span(game)]).copied().collect();
        self.scores =
            order.iter().flat_map(|&game| &self.scores[self.span(game)]).copied().collect();
        self.lines = order.iter().map(|&game| self.lines[game]).collect();
        self.clocks = order.iter().filter_map(|&game| self.clocks.get(game)).copied().collect();
        self.dates.reorder(order);
    }
}
