//! A table that has each game's teams in one cell, as in `Owls vs Kite` or `Owls 3:1 Kite`.

use ladderlab_table::Source;
use ladderlab_text::Result;

use super::extend::extended;
use crate::{
    top::{Column, Top},
    typed::{self, Game},
    words::Kind,
};

const OUTCOMES: [Kind; 5] = [Kind::Score, Kind::Points, Kind::Final, Kind::Result, Kind::Winner];

/// The same table with a column for each seat, if one of its columns holds games. The first team
/// takes that column's place.
pub(super) fn split(top: &Top, source: &Source, rows: usize) -> Result<Option<Source<'static>>> {
    let width = top.headings.len();
    let is_headed =
        top.table.has_header() && top.columns.iter().any(|column| column.heading.is_known());
    // Typed lines under a title that has a comma fill only one.
    let filled = top.find(|column| 2 * column.filled() > top.lines.len()).len();
    if !is_headed || filled < 2 || width > top.columns.len() {
        return Ok(None);
    }
    let found = top.columns.iter().enumerate().find_map(|(at, column)| {
        let games: Vec<Game> = column.values().filter_map(typed::game_in).collect();
        // An event may be named after its main bout.
        let is_event = column.heading.is(Kind::Round) && column.heading.is(Kind::Team);
        (2 * games.len() > column.filled() && !is_event).then_some((at, games))
    });
    let Some((column, games)) = found else { return Ok(None) };
    // What looks like a header may be the first of some typed lines, as in `Game 1, Owls 3-1 Kite`.
    if typed::game_in(&top.headings[column]).is_some_and(|game| !game.result.is_empty()) {
        return Ok(None);
    }
    let seats = games.iter().map(|game| game.teams.len()).max().unwrap_or_default();
    let is_outcome = |column: &Column| column.heading.is_any(&OUTCOMES);
    let results = games.iter().filter(|game| !game.result.is_empty()).count();
    let has_results =
        2 * results > games.len() || (results > 0 && !top.columns.iter().any(is_outcome));
    let read = if has_results { typed::game_in } else { typed::pairing_in };

    let mut headings = top.headings.clone();
    headings[column] = "team 1".into();
    headings.extend((2..=seats).map(|seat| format!("team {seat}")));
    headings.extend(has_results.then(|| "result".into()));
    let table = extended(top, source, rows, &headings, |row, cells| {
        let game = read(row.text(column)).filter(|game| game.teams.len() <= seats);
        // Any other cell leaves a team without an opponent, which makes its row odd.
        let Game { mut teams, result, .. } = game
            .unwrap_or_else(|| Game { teams: vec![row.text(column).into()], ..Game::default() });
        teams.resize(seats, String::new());

        cells[column] = teams.remove(0);
        cells.extend(teams.into_iter().chain(has_results.then_some(result)));
    });
    table.map(Some)
}
