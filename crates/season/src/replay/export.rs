//! A replay as CSV or JSON. Both have the same columns, and both can be read again.

use std::io::{self, Write};

use ladderlab_text::{
    csv::{self, Cell},
    number,
};
use serde::{Deserialize, Serialize};

use super::Replay;
use crate::Log;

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

    /// Writes one team's games, as [`Replay::export`] writes all.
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
        let plays =
            |teams: &[u32]| teams.iter().any(|&seated| log.teams()[seated as usize] == team);
        self.write_games(log, other, plays, format, out)
    }

    fn write_standings(
        &self,
        other: Option<&Self>,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut headings = vec!["rank", "team", "rating", "games", "wins", "draws", "losses"];
        headings.extend(other.iter().flat_map(|_| ["other_rank", "other_rating", "moved"]));
        let beside = other.map(|other| self.beside(other)).unwrap_or_default();
        let mut rows = Rows::start(headings.into_iter().map(str::to_owned).collect(), format, out)?;
        for (place, own) in self.standings.iter().enumerate() {
            let first = [count(own.rank), Cell::Text(&own.team), Cell::Number(own.rating)];
            let record = [own.games, own.wins, own.draws, own.losses].map(count);
            let there = beside
                .get(place)
                .map(|there| [there.rank as f64, there.rating, there.moved.into()]);
            rows.write(
                first
                    .into_iter()
                    .chain(record)
                    .chain(there.into_iter().flatten().map(Cell::Number)),
            )?;
        }
        rows.finish()
    }

    fn write_games(
        &self,
        log: &Log,
        other: Option<&Self>,
        is_wanted: impl Fn(&[u32]) -> bool,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut stems = vec!["team", "score", "rating", "change"];
        stems.extend(other.iter().flat_map(|_| ["other_rating", "other_change"]));
        let mut headings = ["number", "line", "date"].map(str::to_owned).to_vec();
        headings.extend(csv::seat_headings(&stems, log.seats()));
        let mut rows = Rows::start(headings, format, out)?;
        let mut replays: Vec<_> =
            [self].into_iter().chain(other).map(|replay| (replay, replay.starts.clone())).collect();
        let mut numbers = Vec::new();
        for (game, (teams, scores)) in log.games().enumerate() {
            numbers.clear();
            numbers.extend(scores);
            for (replay, ratings) in &mut replays {
                numbers.extend(teams.iter().map(|&team| ratings[team as usize]));
                numbers.extend(&replay.changes[log.span(game)]);
                replay.advance(log, game, teams, ratings);
            }
            if !is_wanted(teams) {
                continue;
            }
            let first = [
                count(game + 1),
                count(log.line(game)),
                Cell::Text(log.date(game).unwrap_or_default()),
            ];
            let teams = teams.iter().map(|&team| Cell::Text(&log.teams()[team as usize]));
            rows.write(first.into_iter().chain(teams).chain(numbers.drain(..).map(Cell::Number)))?;
        }
        rows.finish()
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
