//! A program's output, where a game is a few [clauses](crate::clauses) on one line or on several.

use foldhash::HashSet;
use ladderlab_table::{Source, SourceBuilder, any_number, key};
use ladderlab_text::{Result, Text, text};

use super::unread::Unread;
use crate::{
    clauses::{self, Clause},
    heading::Heading,
    phrase,
    probe::{count_games, top_of},
    top::{Column, ROWS},
    typed::{self, LONGEST, lines},
    words::{Kind, Scheme},
};

const MOST_COLUMNS: usize = 32;
/// Any prose may have fewer by chance.
const TELLING_GAMES: usize = 4;
/// How many lines show what leads up to the first team's name.
const SAMPLED_LINES: usize = 400;

/// A table that is filled a cell at a time. A row ends where a cell would be filled twice.
#[derive(Default)]
struct Filler {
    builder: SourceBuilder,
    headings: Vec<String>,
    /// The row in hand, and the line on which it starts.
    cells: Vec<String>,
    start: usize,
    /// The last cell that was filled, and its line.
    last: (usize, usize),
    rows: usize,
    teams: [String; 2],
    /// The last date that stood on its own, for the games from there on.
    day: String,
    /// Whether a number beside a name is no part of it, as in `Owls 3 vs Kite 1`.
    has_bare_scores: bool,
}

impl Filler {
    fn put(&mut self, line: usize, heading: &str, cell: &str) -> Result<()> {
        let known = self.headings.iter().position(|it| it == heading);
        let column = known.unwrap_or(self.headings.len());
        if column == MOST_COLUMNS {
            return Ok(());
        }
        self.headings.extend(known.is_none().then(|| heading.to_owned()));
        // A game that lacks its first line must not be taken for the end of the one above.
        let is_back = line > self.last.1 && column < self.last.0;
        if is_back || self.cells.get(column).is_some_and(|cell| !cell.is_empty()) {
            self.end_row()?;
        }
        if self.cells.is_empty() {
            self.start = line;
        }
        self.cells.resize(self.headings.len(), String::new());
        cell.clone_into(&mut self.cells[column]);
        self.last = (column, line);
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        if !self.cells.is_empty() {
            self.rows += 1;
            self.builder.push(self.start, self.cells.iter().map(String::as_str))?;
        }
        self.cells.clear();
        Ok(())
    }

    /// Takes what a clause says of a game, and tells whether it says anything.
    fn take(&mut self, line: usize, clause: &Clause, lead: &str) -> Result<bool> {
        let seat_of = |name: &str| self.teams.iter().position(|team| team == name);
        match *clause {
            Clause::Meeting([first, second], result) => {
                self.seat(line, [first.strip_prefix(lead).unwrap_or(first), second])?;
                if !result.is_empty() {
                    self.put(line, "outcome", result)?;
                }
            }
            Clause::Labelled(label, value) => match seat_of(label) {
                Some(seat) => self.put(line, ["score 1", "score 2"][seat], value)?,
                None if is_about_games(label) => self.put(line, &label.to_lowercase(), value)?,
                None => return Ok(false),
            },
            Clause::Date(date) => date.clone_into(&mut self.day),
            Clause::Scores(scores) if line == self.last.1 => self.put(line, "result", scores)?,
            Clause::Words(words) if seat_of(words).is_some() || clauses::is_verdict(words) => {
                self.put(line, "winner", words)?;
            }
            Clause::Scores(_) | Clause::Words(_) => return Ok(false),
        }
        Ok(true)
    }

    fn seat(&mut self, line: usize, [first, second]: [&str; 2]) -> Result<()> {
        // In `Owls vs Kite 星火胜` and `Owls vs Kite (Owls won)` the verdict has no break before it.
        let (second, verdict) = split_verdict(first, second);
        let mut seats =
            [first, second].map(|team| clauses::name_and_aside(team, self.has_bare_scores));
        let colour = |aside: &str| {
            let words = Heading::read(aside);
            words.side(Scheme::Colour).filter(|_| words.is_only(&[]))
        };
        let colours = colour(seats[0].1).zip(colour(seats[1].1)).filter(|(a, b)| a != b);
        if colours.is_some_and(|(first, second)| first > second) {
            seats.reverse();
        }
        let are_numbered = seats.iter().all(|seat| any_number(seat.1).is_some());
        for (seat, (name, aside)) in (1..).zip(seats) {
            let whole = if seat == 1 { first } else { second };
            let (heading, name) = match colours {
                Some(_) => (key(aside), name),
                None => (format!("team {seat}"), if are_numbered { name } else { whole }),
            };
            self.put(line, &heading, name)?;
            name.clone_into(&mut self.teams[seat - 1]);
            if are_numbered {
                self.put(line, &format!("figure {seat}"), aside)?;
            }
        }
        if !self.day.is_empty() {
            self.put(line, "date", &self.day.clone())?;
        }
        verdict.map_or(Ok(()), |verdict| self.put(line, "winner", verdict))
    }
}

fn is_about_games(label: &str) -> bool {
    use Kind::{Date, Final, Id, Points, Result, Score, Team, Winner};
    let words = Heading::read(label);
    words.is_known() && words.is_only(&[Team, Id, Score, Points, Final, Result, Winner, Date])
}

/// The second team, and any words after it that say that it or the `first` won.
fn split_verdict<'a>(first: &str, rest: &'a str) -> (&'a str, Option<&'a str>) {
    let split = |(at, gap): (usize, &str)| {
        let (second, words) = (rest[..at].trim_end(), rest[at + gap.len()..].trim_end_matches(')'));
        let is_named = words.starts_with(first) || words.starts_with(second);
        (is_named && clauses::is_verdict(words)).then_some((second, Some(words)))
    };
    rest.match_indices([' ', '(']).find_map(split).unwrap_or((rest, None))
}

/// The clauses at the top of a text.
fn first_clauses(text: &str) -> impl Iterator<Item = Clause<'_>> {
    let first = lines(text).take(SAMPLED_LINES).filter(|line| line.1.len() <= LONGEST);
    first.flat_map(|line| clauses::of(line.1))
}

/// The words before every first team and no second one, such as `Playing `.
fn lead(text: &str) -> &str {
    let teams = |it| if let Clause::Meeting(teams, _) = it { Some(teams) } else { None };
    let meetings: Vec<_> = first_clauses(text).filter_map(teams).collect();
    let seconds: HashSet<_> = meetings.iter().map(|teams| teams[1]).collect();
    let first = meetings.first().map_or("", |teams| teams[0]);
    let is_lead = |lead: &&str| {
        let rests: Option<Vec<_>> = meetings.iter().map(|it| it[0].strip_prefix(lead)).collect();
        rests.is_some_and(|rests| rests.iter().any(|rest| seconds.contains(rest)))
    };
    first.match_indices(' ').map(|gap| &first[..=gap.0]).find(is_lead).unwrap_or("")
}

/// A row for each of the first `rows` games, if that leaves no doubt and loses no other games.
pub(super) fn find(source: &Source, rows: usize) -> Result<Option<Source<'static>>> {
    const SAMPLED_BYTES: usize = 1 << 15;
    let top = &source.text[..source.text.floor_char_boundary(SAMPLED_BYTES)];
    let top = Source::plain(top.into(), source.decimal);
    let is_game = |it: &Clause| matches!(it, Clause::Words(words) if !clauses::is_verdict(words) && typed::game_in(words).is_some_and(|it| it.teams.len() == 2 && !phrase::pairs(words).is_empty()));
    let serves = |&is_bare: &bool| {
        convert(&top, ROWS, is_bare)
            .is_ok_and(|it| count_games(&it) >= TELLING_GAMES && has_regulars(&it))
    };
    let found = [false, true].into_iter().find(serves);
    let found = found.filter(|_| first_clauses(&top.text).filter(is_game).nth(2).is_none());
    found.map(|has_bare_scores| convert(source, rows, has_bare_scores)).transpose()
}

/// Whether teams play again, as the subjects of sentences and the entries of a ranking do not.
fn has_regulars(table: &Source) -> bool {
    let recurs = |it: &Column| it.may_name_teams() && it.distinct().len() < it.filled();
    top_of(table, Some(true)).is_ok_and(|top| top.columns.iter().any(recurs))
}

/// A column for each thing that is said of the games.
fn convert(source: &Source, rows: usize, has_bare_scores: bool) -> Result<Source<'static>> {
    let mut filler = Filler { has_bare_scores, ..Filler::default() };
    let (mut unread, lead) = (Unread::default(), lead(&source.text));
    for (number, line) in lines(&source.text) {
        let (number, mut is_read) = (number + source.first_line - 1, false);
        for clause in clauses::of(if line.len() > LONGEST { "" } else { line }) {
            is_read |= filler.take(number, &clause, lead)?;
        }
        unread.extend((!is_read && line.contains(char::is_alphanumeric)).then_some((number, line)));
        if filler.rows >= rows {
            break;
        }
    }
    filler.end_row()?;
    let note = |Text { en, zh }| {
        text!(
            "What names no team and no result was not read: {0} in all ({en}).",
            "有 {0} 行既无队伍也无结果，未被读取（{zh}）。",
            unread.count
        )
    };
    let notes = Vec::from_iter(unread.list(source.unit).map(note));
    let headings: Vec<_> = filler.headings.iter().map(String::as_str).collect();
    Ok(Source { notes, ..filler.builder.finish(&headings, source.decimal)? })
}
