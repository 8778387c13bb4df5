//! A score sheet with a row for each team and a column for each game.

use ladderlab_table::{Source, SourceBuilder};
use ladderlab_text::{Error, ErrorKind, Result, text};

use super::grid::{self, Line, MAX_TEAMS};
use crate::{calendar, heading::Heading, is_total, labels, marks, scores, words::Kind};

struct ScoreSheet {
    header: Line,
    rows: Vec<Line>,
    /// The columns of the names and of the games.
    names: usize,
    games: Vec<usize>,
}

impl ScoreSheet {
    fn find(source: &Source) -> Option<Self> {
        let (header, rows) = grid::read(source)?;
        let column = |at: usize| rows.iter().map(move |row| &*row.cells[at]);
        // A slip in one cell makes its game odd, and does not hide it.
        let holds_numbers = |&at: &usize| {
            let filled = || column(at).filter(|cell| !marks::is_unplayed(cell));
            2 * filled().filter_map(scores::any).count() >= filled().count()
        };
        let names = (0..header.cells.len()).find(|at| !holds_numbers(at))?;
        let is_game = |&at: &usize| {
            let heading = &header.cells[at];
            let is_sum = is_total(heading)
                || Heading::read(heading).is_any(&[
                    Kind::Score,
                    Kind::Points,
                    Kind::Place,
                    Kind::Aside,
                ]);
            !is_sum && (holds_numbers(&at) || labels::is_numbered(heading))
        };
        let games: Vec<_> = (names + 1..header.cells.len()).filter(is_game).collect();
        let all: foldhash::HashSet<_> = column(names).collect();
        let is_sheet =
            !games.is_empty() && all.len() == rows.len() && (2..=MAX_TEAMS).contains(&rows.len());
        is_sheet.then_some(Self { header, rows, names, games })
    }
}

/// The question that such a sheet raises, if its headings are games or dates. They may yet be the
/// sets of one match, or rounds in which the teams did not all meet.
pub(super) fn doubt(source: &Source) -> Option<Error> {
    let ScoreSheet { header, games, names, .. } = ScoreSheet::find(source)?;
    let is_game = |&at: &usize| {
        labels::is_numbered(&header.cells[at]) || calendar::is_written_date(&header.cells[at])
    };
    (games.len() > 2 && games[0] == names + 1 && games.iter().all(is_game)).then(|| {
        let error = text!("Each column seems to be a game, and each row a team.", "似乎每一列是一场比赛，每一行是一支队伍。");
        ErrorKind::Layout.error(error).help(text!(
            "Choose the layout `column-per-game` if the teams with a score in a column played each other.",
            "若同一列中有得分的队伍是同场较量的，请选择布局“每场一列”（`column-per-game`）。"
        ))
    })
}

/// The sheet turned over, so that it has a column for each team.
pub(super) fn convert(source: &Source) -> Result<Source<'static>> {
    let ScoreSheet { header, rows, names, games } = ScoreSheet::find(source).ok_or_else(|| {
        ErrorKind::Layout.error(text!(
            "This is not one row for each of 2 to {MAX_TEAMS} teams, with its name and then its scores.",
            "这张表不是每队一行（2 至 {MAX_TEAMS} 支，先队名、后各场得分）。"
        ))
    })?;
    let column = |at: usize| rows.iter().map(move |row| &*row.cells[at]);
    let mut builder = SourceBuilder::default();
    for at in games {
        builder.push(header.number, std::iter::once(&*header.cells[at]).chain(column(at)))?;
    }
    builder
        .finish(&std::iter::once("game").chain(column(names)).collect::<Vec<_>>(), source.decimal)
}
