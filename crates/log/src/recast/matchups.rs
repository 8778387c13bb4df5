//! A table that has each game's teams in one cell, as in `Owls vs Kite` or `Owls 3:1 Kite`.

use foldhash::HashSet;
use ladderlab_table::Source;
use ladderlab_text::Result;

use super::extend::extended;
use crate::{
    heading::Heading,
    phrase,
    top::{Column, Top},
    typed::{self, Game},
    words::Kind,
};

const OUTCOMES: [Kind; 5] = [Kind::Score, Kind::Points, Kind::Final, Kind::Result, Kind::Winner];
/// What may join two teams, but stands within names and remarks as well.
const WEAK_JOINERS: [&str; 8] = [" @ ", "@", " at ", " x ", "×", "-", "–", "/"];
/// How many cells show what a column holds.
const SAMPLED_CELLS: usize = 100;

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
    let found = top.columns.iter().enumerate().find_map(|(at, it)| Some((at, Matchups::of(it)?)));
    let Some((column, Matchups { games, joiner })) = found else { return Ok(None) };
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
    let mut added: Vec<_> = (1..=seats).map(|seat| format!("team {seat}")).collect();
    if let Some(sides) = joiner.and_then(|it| sides(&headings[column], &top.columns[column], it)) {
        added.splice(..2, sides.map(str::to_owned));
    }
    headings[column] = added.remove(0);
    headings.extend(added);
    headings.extend(has_results.then(|| "result".into()));
    let table = extended(top, source, rows, &headings, |row, cells| {
        let cell = row.text(column);
        let game = read(cell).or_else(|| parted(cell, joiner?));
        // Any other cell leaves a team without an opponent, which makes its row odd.
        let Game { mut teams, result, .. } = (game.filter(|game| game.teams.len() <= seats))
            .unwrap_or_else(|| Game { teams: vec![cell.into()], ..Game::default() });
        teams.resize(seats, String::new());

        cells[column] = teams.remove(0);
        cells.extend(teams.into_iter().chain(has_results.then_some(result)));
    });
    table.map(Some)
}

/// What the two teams are, if the `joiner` shows it, or a `heading` such as `Away/Home` does.
fn sides<'a>(heading: &'a str, column: &Column, joiner: &str) -> Option<[&'a str; 2]> {
    let is_visit = ["@", "at"].contains(&joiner.trim())
        && !column.values().any(|cell| typed::pairing_in(cell).is_some());
    let are_sides = |parts: &[&str; 2]| parts.iter().all(|it| Heading::read(it).sides.len() == 1);
    let named = phrase::parted(heading, joiner).filter(are_sides);
    named.or(is_visit.then_some(["away team", "home team"]))
}

/// The first games of a column that holds them.
struct Matchups {
    games: Vec<Game>,
    /// One of the [`WEAK_JOINERS`], if the column needs it.
    joiner: Option<&'static str>,
}

impl Matchups {
    fn of(column: &Column) -> Option<Self> {
        let heading = &column.heading;
        // An event may be named after its main bout, and a bout may end in `Decision - Split`.
        let is_event = heading.is(Kind::Round) && heading.is(Kind::Team);
        if !column.holds_names() || is_event || heading.is(Kind::Reason) {
            return None;
        }
        let cells: Vec<_> = column.values().take(SAMPLED_CELLS).collect();
        let is_headed = heading.is_only(&[Kind::Team, Kind::Game])
            && heading.is_known()
            && heading.sides.is_empty();
        let under = |joiner: Option<&'static str>| {
            let read = |cell: &&str| typed::game_in(cell).or_else(|| parted(cell, joiner?));
            let games: Vec<_> = cells.iter().filter_map(read).collect();
            let needed = if joiner.is_some() { 9 } else { 5 };
            (10 * games.len() > needed * cells.len()).then_some(Self { games, joiner })
        };
        let is_sure = |found: &Self| {
            found.joiner.is_some_and(|it| is_headed && it.starts_with(' ')) || found.have_met()
        };
        let has_joiner = |joiner: &&str| cells.iter().any(|cell| cell.contains(joiner));
        let mut weak = WEAK_JOINERS.into_iter().filter(has_joiner).filter_map(|it| under(Some(it)));
        weak.find(is_sure).or_else(|| under(None))
    }

    /// Whether several teams stand now first and now second, as the parts of names do not.
    fn have_met(&self) -> bool {
        let [firsts, seconds]: [HashSet<_>; 2] =
            [0, 1].map(|seat| self.games.iter().map(|game| &game.teams[seat]).collect());
        let both = firsts.intersection(&seconds).count();
        both > 1 && 4 * both > firsts.len().min(seconds.len())
    }
}

fn parted(cell: &str, joiner: &str) -> Option<Game> {
    Some(Game { teams: phrase::parted(cell, joiner)?.map(str::to_owned).into(), ..Game::default() })
}
