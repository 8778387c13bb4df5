//! A replay as CSV or JSON. Both have the same columns, and both can be read again.

use std::io::{self, Write};

use ladderlab_text::{
    csv::{self, Cell},
    number,
};
use serde::{Deserialize, Serialize};

use super::{Apart, Replay, Standing};
use crate::{Log, ratings::state_heading};

/// What to export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Sheet {
    /// A row for each team.
    Standings,
    /// A row for each game.
    Games,
}

/// How to write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// UTF-8 with a header. Text that a spreadsheet would run gets an apostrophe in front.
    Csv,
    /// An array with an object for each row.
    Json,
}

impl Replay {
    /// Writes the standings or the games, with those of `other` beside them.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn export(
        &self,
        log: &Log,
        other: Option<&Self>,
        sheet: Sheet,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match sheet {
            Sheet::Standings => self.write_standings(other, format, out),
            Sheet::Games => self.write_games(log, other, |_| true, format, out),
        }
    }

    /// Writes one team's games, as [`Replay::export`] writes all. [`Replay::find`] gives its name.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn export_games_of(
        &self,
        log: &Log,
        other: Option<&Self>,
        team: &str,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let plays = |teams: &[usize]| teams.iter().any(|&seated| log.teams()[seated] == team);
        self.write_games(log, other, plays, format, out)
    }

    fn write_standings(
        &self,
        other: Option<&Self>,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let any = |has: fn(&Standing) -> bool| self.standings.iter().any(has);
        let optional = [
            ("earlier_games", any(|line| line.earlier_games > 0)),
            ("last_played", any(|line| line.last_played.is_some())),
            ("status", any(|line| line.apart.is_some())),
        ];
        let mut headings = ["rank", "team", "rating", "games", "wins", "draws", "losses"]
            .map(String::from)
            .to_vec();
        headings.extend(self.rule().states().iter().map(|state| state_heading(&state.name)));
        headings.extend(optional.iter().filter(|it| it.1).map(|it| it.0.to_owned()));
        headings.extend(
            other.iter().flat_map(|_| ["other_rank", "other_rating", "moved"].map(String::from)),
        );
        let beside = other.map(|other| self.beside(other)).unwrap_or_default();
        let mut rows = Rows::start(headings, format, out)?;
        for (place, own) in self.standings.iter().enumerate() {
            let rank = |rank: usize| if rank > 0 { count(rank) } else { Cell::Empty };
            let mut cells = vec![rank(own.rank), Cell::Text(&own.team), Cell::Number(own.rating)];
            cells.extend([own.games, own.wins, own.draws, own.losses].map(count));
            cells.extend(own.state.iter().copied().map(Cell::Number));
            let status = own.apart.map(|apart| if apart == Apart::New { "new" } else { "idle" });
            let [last, status] =
                [own.last_played.as_deref(), status].map(|it| it.map_or(Cell::Empty, Cell::Text));
            let more = [count(own.earlier_games), last, status].into_iter().zip(optional);
            cells.extend(more.filter(|(_, column)| column.1).map(|it| it.0));
            if let Some(there) = beside.get(place) {
                cells.extend([
                    rank(there.rank),
                    Cell::Number(there.rating),
                    Cell::Number(there.moved.into()),
                ]);
            }
            rows.write(cells.into_iter())?;
        }
        rows.finish()
    }

    fn write_games(
        &self,
        log: &Log,
        other: Option<&Self>,
        is_wanted: impl Fn(&[usize]) -> bool,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut stems = vec!["team", "score", "rating", "change"];
        stems.extend(other.iter().flat_map(|_| ["other_rating", "other_change"]));
        let mut headings = ["number", "line", "date"].map(str::to_owned).to_vec();
        headings.extend(csv::seat_headings(&stems, log.seats()));
        let mut rows = Rows::start(headings, format, out)?;
        // The second rule's ratings and changes, for the games that are written.
        let mut second: Vec<f64> = Vec::new();
        if let Some(other) = other {
            other.revisit(log, &mut |turn| {
                second.extend(
                    turn.before.iter().chain(turn.change).filter(|_| is_wanted(turn.teams)),
                );
            });
        }
        let (mut second, mut written) = (second.as_slice(), Ok(()));
        self.revisit(log, &mut |turn| {
            if written.is_err() || !is_wanted(turn.teams) {
                return;
            }
            let (game, seats) = (turn.game, turn.teams.len());
            let vacant = || std::iter::repeat_n(Cell::Empty, log.seats() - seats);
            let first = [
                count(game + 1),
                count(log.line(game)),
                Cell::Text(log.date(game).unwrap_or_default()),
            ];
            let teams =
                turn.teams.iter().map(|&team| Cell::Text(&log.teams()[team])).chain(vacant());
            let others = second.split_off(..2 * seats).unwrap_or_default().chunks(seats);
            let numbers = [turn.scores, turn.before, turn.change].into_iter().chain(others);
            let numbers =
                numbers.flat_map(|list| list.iter().copied().map(Cell::Number).chain(vacant()));
            written = rows.write(first.into_iter().chain(teams).chain(numbers));
        });
        written.and_then(|()| rows.finish())
    }
}

fn count(value: usize) -> Cell<'static> {
    Cell::Number(value as f64)
}

enum Rows<'a> {
    Csv(Box<csv::Writer<'a>>),
    Json { out: &'a mut dyn Write, headings: Vec<String>, is_first: bool },
}

impl<'a> Rows<'a> {
    fn start(headings: Vec<String>, format: Format, out: &'a mut dyn Write) -> io::Result<Self> {
        if format == Format::Json {
            out.write_all(b"[")?;
            return Ok(Self::Json { out, headings, is_first: true });
        }
        Ok(Self::Csv(Box::new(csv::Writer::new(out, headings)?)))
    }

    fn write<'c>(&mut self, cells: impl Iterator<Item = Cell<'c>>) -> io::Result<()> {
        match self {
            Self::Csv(writer) => writer.write(cells),
            Self::Json { out, headings, is_first } => {
                let mut lead = if std::mem::take(is_first) { "\n  {" } else { ",\n  {" };
                for (heading, cell) in headings.iter().zip(cells) {
                    write!(out, "{lead}\"{heading}\":")?;
                    match cell {
                        Cell::Empty => out.write_all(b"null")?,
                        Cell::Text(text) => serde_json::to_writer(&mut **out, text)?,
                        Cell::Number(value) => out.write_all(number::exact(value).as_bytes())?,
                    }
                    lead = ",";
                }
                out.write_all(b"}")
            }
        }
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Self::Csv(writer) => writer.finish(),
            Self::Json { out, .. } => out.write_all(b"\n]\n"),
        }
    }
}
