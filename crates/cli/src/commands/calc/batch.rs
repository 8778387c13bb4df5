//! `calc --batch`: a table of unrelated games.
//!
//! The table is rated twice, once to check it and once to print it. So a bad row prints nothing, and
//! no result is held in memory.

use std::{
    io::{self, Write},
    path::Path,
};

use ladderlab_rating::{Rater, Rule};
use ladderlab_table::{self as table, Table};
use ladderlab_text::{
    Result,
    csv::{self, Cell, seat_headings},
};
use serde::Serialize;

use super::Args;
use crate::{
    failure, input, json,
    output::{self, Out},
};

pub(super) fn run(args: &Args, rule: &Rule, path: &Path) -> failure::Result {
    let bytes = input::read(path, table::MAX_BYTES)?;
    let text = table::decode(&bytes, args.table.encoding.as_deref())?;
    let blame = |error| args.rule.blame(rule, error);
    let mut checked = Games::open(args, rule, &text).map_err(blame)?;
    while checked.next().map_err(blame)?.is_some() {}

    let games = Games::open(args, rule, &text).map_err(blame)?;
    output::print(|out| {
        if args.json {
            games.write_json(out)
        } else {
            args.bom.write(out).and_then(|()| games.write_csv(out))
        }
    })
}

#[derive(Serialize)]
struct RatedGame<'a> {
    ratings: &'a [f64],
    scores: &'a [f64],
    new: &'a [f64],
    change: &'a [f64],
}

struct Games<'a> {
    table: Table<'a>,
    /// The columns of the ratings, then of the scores.
    columns: Vec<usize>,
    rater: Rater<'a>,
    /// The present row's numbers in those columns, and its new ratings.
    given: Vec<f64>,
    new: Vec<f64>,
}

impl<'a> Games<'a> {
    fn open(args: &Args, rule: &'a Rule, text: &'a str) -> Result<Self> {
        let wanted = seat_headings(&["rating", "score"], rule.teams());
        let keys: Vec<_> = wanted.iter().map(|heading| table::key(heading)).collect();
        let table = Table::open(text, |key| keys.iter().any(|known| known == key))?
            .with_decimal(args.table.decimal);
        let columns = wanted.iter().map(|name| table.column(name)).collect::<Result<_>>()?;
        let (given, new) = (vec![0.0; wanted.len()], vec![0.0; rule.teams()]);
        Ok(Self { table, columns, rater: Rater::new(rule), given, new })
    }

    fn next(&mut self) -> Result<Option<RatedGame<'_>>> {
        let Some(row) = self.table.next_row()? else { return Ok(None) };
        for (value, &column) in self.given.iter_mut().zip(&self.columns) {
            *value = row.number(column)?;
        }
        let (ratings, scores) = self.given.split_at(self.new.len());
        let change = self.rater.rate(ratings, scores).map_err(|error| row.blame(error))?;
        for ((new, old), change) in self.new.iter_mut().zip(ratings).zip(change) {
            *new = old + change;
        }
        Ok(Some(RatedGame { ratings, scores, new: &self.new, change }))
    }

    fn write_csv(mut self, out: &mut Out) -> io::Result<()> {
        let headings = seat_headings(&["rating", "score", "new"], self.new.len());
        let mut rows = csv::Writer::new(out, headings)?;
        while let Some(game) = self.next().map_err(io::Error::other)? {
            let numbers = game.ratings.iter().chain(game.scores).chain(game.new);
            rows.write(numbers.copied().map(Cell::Number))?;
        }
        rows.finish()
    }

    /// An array with a game to a line.
    fn write_json(mut self, out: &mut Out) -> io::Result<()> {
        out.write_all(b"[")?;
        let mut lead = "\n  ";
        while let Some(game) = self.next().map_err(io::Error::other)? {
            out.write_all(lead.as_bytes())?;
            json::write_compact(&mut *out, &game)?;
            lead = ",\n  ";
        }
        out.write_all(b"\n]\n")
    }
}
