//! A Swiss tournament's table: a row for each player, and for each round its opponent's number and
//! its result, as in `W39`, `12b½` or `4+/w`.

use foldhash::{HashMap, HashSet};
use ladderlab_table::{Source, SourceBuilder};
use ladderlab_text::{
    Error, ErrorKind, Result,
    number::ascending,
    text,
    typed::{excerpt, half_width},
};

use crate::{
    top::{Column, Top},
    words::Kind,
};

const MAX_PLAYERS: usize = 20_000;
const MAX_ROUNDS: usize = 64;
/// How many columns may say who a player is.
const MAX_LABELS: usize = 12;
/// In fewer rounds, cells may agree by chance.
const TELLING_ROUNDS: usize = 2;

/// What a cell says of a game that was played.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    opponent: u32,
    /// In halves of a point.
    earned: u8,
    has_white: bool,
}

impl Entry {
    fn read(cell: &str) -> Option<Self> {
        const LONGEST: usize = 24;
        if cell.len() > LONGEST || !cell.contains(char::is_numeric) {
            return None;
        }
        let cell: String = cell.chars().map(half_width).filter(|c| !c.is_whitespace()).collect();
        let start = cell.find(|c: char| c.is_ascii_digit())?;
        let (before, rest) = cell.split_at(start);
        let (number, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let (result, colour) = match (before, after.as_bytes()) {
            // Swiss-Manager writes `12w1`. A sign in place of that 1 is for a forfeit.
            ("", [b'w' | b'b' | b's', b'+' | b'-']) => return None,
            ("", [b'w' | b'b' | b's', ..]) => (&after[1..], &after[..1]),
            // Go has `4+/w`, perhaps with a handicap, and a `!` if the game was not played.
            ("", [b'+' | b'-' | b'=', ..]) if !after.contains('!') => {
                (&after[..1], after[1..].trim_matches(|c: char| c == '/' || c.is_ascii_digit()))
            }
            (_, []) if before.starts_with(['+', '-', '=']) => before.split_at(1),
            _ => (before, after.trim_matches(['(', ')'])),
        };
        let colour = colour.to_ascii_lowercase();
        let earned = match result {
            "1" | "+" | "W" | "胜" => 2,
            "½" | "0.5" | "1/2" | "=" | "D" | "和" | "平" => 1,
            "0" | "-" | "L" | "负" => 0,
            _ => return None,
        };
        let opponent = number.parse().ok().filter(|&number| number > 0)?;
        let entry = Self { opponent, earned, has_white: colour == "w" };
        ["", "w", "b", "s"].contains(&&*colour).then_some(entry)
    }
}

struct Player {
    line: usize,
    /// The cells beside the rounds, among which are its number and its name.
    labels: Vec<String>,
    entries: Vec<Option<Entry>>,
    /// How many of its rounds hold something else, such as a bye.
    others: usize,
}

/// A game as one of its players has it.
#[derive(Clone, Copy)]
struct Claim {
    player: usize,
    round: usize,
    entry: Entry,
}

/// The players, and the place among them of each number by which they go.
struct Tournament<'a> {
    players: &'a [Player],
    places: HashMap<u32, usize>,
}

impl<'a> Tournament<'a> {
    /// With the numbers in this `column` of the labels, or else counted from the top.
    fn numbered(players: &'a [Player], column: Option<usize>) -> Self {
        let number = |place: usize| match column {
            Some(at) => {
                players[place].labels[at].trim_end_matches(".0").trim_end_matches('.').parse().ok()
            }
            None => Some(place as u32 + 1),
        };
        let places = (0..players.len()).filter_map(|place| Some((number(place)?, place))).collect();
        Self { players, places }
    }

    /// Round by round.
    fn claims(&self) -> impl Iterator<Item = Claim> {
        let seats = |round| (0..self.players.len()).map(move |player| (player, round));
        (0..self.players[0].entries.len()).flat_map(seats).filter_map(|(player, round)| {
            Some(Claim { player, round, entry: self.players[player].entries[round]? })
        })
    }

    /// The same game in the opponent's row, if that agrees.
    fn counterpart(&self, Claim { player, round, entry }: Claim) -> Option<Claim> {
        let opponent = *self.places.get(&entry.opponent).filter(|&&it| it != player)?;
        let theirs = self.players[opponent].entries[round]?;
        (self.places.get(&theirs.opponent) == Some(&player) && theirs.earned + entry.earned == 2)
            .then_some(Claim { player: opponent, round, entry: theirs })
    }

    fn confirmed(&self) -> usize {
        self.claims().filter_map(|claim| self.counterpart(claim)).count()
    }

    /// Each game once, with White first.
    fn list(&self, names: usize, source: &Source) -> Result<Source<'static>> {
        let mut builder = SourceBuilder::default();
        for own in self.claims() {
            let line = self.players[own.player].line;
            let other =
                self.counterpart(own).ok_or_else(|| source.unit.blame(line, unconfirmed(own)))?;
            if (!own.entry.has_white, own.player) < (!other.entry.has_white, other.player) {
                let [first, second] =
                    [own, other].map(|it| &*self.players[it.player].labels[names]);
                let result = ["0-1", "½-½", "1-0"][usize::from(own.entry.earned)];
                builder.push(line, [&*(own.round + 1).to_string(), first, second, result])?;
            }
        }
        let others: usize = self.players.iter().map(|player| player.others).sum();
        let note = text!(
            "What is no game in the rounds, such as a bye or a forfeit, was left out: {others} in all.",
            "各轮中有 {others} 格不是对局（如轮空、弃权），未被计入。"
        );
        let (notes, headings) =
            (Vec::from_iter((others > 0).then_some(note)), ["round", "team 1", "team 2", "result"]);
        Ok(Source { notes, ..builder.finish(&headings, source.decimal)? })
    }
}

/// The columns that look like those of rounds, in their order, if there are several.
pub(crate) fn rounds(top: &Top) -> Option<Vec<usize>> {
    let is_round = |it: &Column| 4 * it.values().filter_map(Entry::read).count() > it.filled();
    let all = top.find(is_round);
    let number =
        |&at: &usize| top.headings[at].trim_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    let numbers: Option<Vec<f64>> = all.iter().map(number).collect();
    Some(numbers.map_or(all.clone(), |it| ascending(&it).into_iter().map(|at| all[at]).collect()))
        .filter(|all| (TELLING_ROUNDS..=MAX_ROUNDS).contains(&all.len()))
}

/// A row for each game, if the rows of `top` are players and most games are in the rows of both.
pub(super) fn find(top: &Top, source: &Source) -> Result<Option<Source<'static>>> {
    let Some(rounds) = rounds(top) else { return Ok(None) };
    let labels: Vec<_> =
        (0..top.columns.len()).filter(|at| !rounds.contains(at)).take(MAX_LABELS).collect();
    let column = |label: usize| &top.columns[labels[label]];
    let merit =
        |&label: &usize| (column(label).distinct().len(), column(label).heading.is(Kind::Team));
    let names = (0..labels.len()).rev().filter(|&it| column(it).holds_names()).max_by_key(merit);
    let players = read_players(top, &labels, &rounds)?;
    let Some(names) = names.filter(|_| !players.is_empty()) else { return Ok(None) };

    // Opponents go by their rank or by their starting number.
    let all =
        (0..labels.len()).map(Some).chain([None]).map(|it| Tournament::numbered(&players, it));
    let best = all.rev().max_by_key(Tournament::confirmed);
    let Some(best) =
        best.filter(|it| it.confirmed() > 2 && 4 * it.confirmed() > it.claims().count())
    else {
        return Ok(None);
    };
    if players.len() > MAX_PLAYERS {
        return Err(ErrorKind::Limit.error(text!(
            "A Swiss table may have at most {MAX_PLAYERS} players.",
            "瑞士制成绩表最多 {MAX_PLAYERS} 名选手。"
        )));
    }
    let mut seen = HashSet::default();
    match players.iter().find(|player| !seen.insert(&player.labels[names])) {
        Some(player) => Err(source.unit.blame(player.line, namesake(&player.labels[names]))),
        None => best.list(names, source).map(Some),
    }
}

/// The rows that have a game, up to one more than there may be.
fn read_players(top: &Top, labels: &[usize], rounds: &[usize]) -> Result<Vec<Player>> {
    // Swiss-Manager's `-1` is a point for a bye. Beside `+4` it is a loss to number 1.
    let has_signs =
        rounds.iter().flat_map(|&at| top.columns[at].values()).any(|cell| cell.starts_with('+'));
    let (mut table, mut players) = (top.table.reopened(&[])?, Vec::new());
    while let Some(row) = table.next_of_any_width()?.filter(|_| players.len() <= MAX_PLAYERS) {
        let entry =
            |&at: &usize| Entry::read(row.text(at)).filter(|_| has_signs || row.text(at) != "-1");
        let entries: Vec<_> = rounds.iter().map(entry).collect();
        let games = entries.iter().flatten().count();
        let others = rounds.iter().filter(|&&at| !row.text(at).is_empty()).count() - games;
        let labels = labels.iter().map(|&at| row.text(at).to_owned()).collect();
        players.extend((games > 0).then_some(Player { line: row.line(), labels, entries, others }));
    }
    Ok(players)
}

fn namesake(name: &str) -> Error {
    let name = excerpt(name);
    Error::new(text!("Two players are called “{name}”.", "有两名选手都叫“{name}”。"))
        .help(text!("Add something to one of the names.", "请给其中一个名字加上区分。"))
}

fn unconfirmed(claim: Claim) -> Error {
    let (round, opponent) = (claim.round + 1, claim.entry.opponent);
    Error::new(text!(
        "The game of round {round} is against number {opponent}, who is not listed or has another opponent or result for it.",
        "第 {round} 轮的对手是 {opponent} 号，但表中没有该选手，或该选手这一轮记的对手或结果与此不符。"
    ))
    .help(text!("Copy the whole table, and mend either cell.", "请复制完整的表格，并修正其中一格。"))
}
