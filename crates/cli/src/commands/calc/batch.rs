//! `calc --batch`: a table of unrelated games.
//!
//! The table is rated twice, once to check it and once to print it. So a bad row prints nothing, and
//! no result is held in memory.

use std::{
    io::{self, Write},
    path::Path,
};

use ladderlab_rating::{Given, Rater, Rule};
use ladderlab_table::{self as table, Table};
use ladderlab_text::{
    Result,
    csv::{self, Cell, seat_headings},
};
use serde::Serialize;

use super::{Args, seats::Seats};
use crate::{
    failure, input, json,
    output::{self, Out},
};

pub(super) fn run(args: &Args, rule: &Rule, path: &Path) -> failure::Result {
    let bytes = input::read(path, table::MAX_BYTES)?;
    let text = table::decode(&bytes, args.table.encoding.as_deref())?;
    let blame = |error| args.rule.blame(rule, error);
    let mut checked = Games::open(args, rule, &text).map_err(blame)?;
    while checked.advance().map_err(blame)? {}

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
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<serde_json::Value>,
}

struct Games<'a> {
    rule: &'a Rule,
    table: Table<'a>,
    seats: Seats<'a>,
    rater: Rater<'a>,
    /// The present row's results.
    change: Vec<f64>,
    new: Vec<f64>,
}

impl<'a> Games<'a> {
    fn open(args: &Args, rule: &'a Rule, text: &'a str) -> Result<Self> {
        let (seats, table) = Seats::open(rule, text)?;
        let (table, rater) = (table.with_decimal(args.table.decimal), Rater::new(rule));
        Ok(Self { rule, table, seats, rater, change: Vec::new(), new: Vec::new() })
    }

    /// Rates the next row, if there is one.
    fn advance(&mut self) -> Result<bool> {
        let Some(row) = self.table.next_row()? else { return Ok(false) };
        self.seats.read(row, &mut self.rater)?;
        let Seats { ratings, scores, .. } = &self.seats;
        let change = self.rater.rate(ratings, scores).map_err(|error| row.blame(error))?;
        change.clone_into(&mut self.change);
        self.new.clear();
        self.new.extend(
            ratings.iter().enumerate().map(|(team, &old)| self.rater.new_rating(team, old)),
        );
        Ok(true)
    }

    fn write_csv(mut self, out: &mut Out) -> io::Result<()> {
        let states: Vec<_> =
            self.rule.states().iter().map(|it| format!("new_{}", it.name)).collect();
        let stems: Vec<_> = ["new"].into_iter().chain(states.iter().map(String::as_str)).collect();
        let read = self.seats.columns.iter().map(|column| column.heading.clone());
        let mut rows = csv::Writer::new(out, read.chain(seat_headings(&stems, self.seats.count)))?;
        while self.advance().map_err(io::Error::other)? {
            let Seats { cells, taken, count, .. } = &self.seats;
            let results =
                [&self.new[..]].into_iter().chain(self.rater.new_states()).flat_map(|values| {
                    (0..*count).map(|seat| Some(values[taken.iter().position(|&it| it == seat)?]))
                });
            rows.write(
                cells.iter().copied().chain(results).map(|it| it.map_or(Cell::Empty, Cell::Number)),
            )?;
        }
        rows.finish()
    }

    fn rated(&self) -> RatedGame<'_> {
        let states = self.rule.states().iter().zip(self.rater.new_states());
        let states: Vec<_> =
            states.map(|(state, values)| Given::new(&*state.name, values)).collect();
        let Seats { ratings, scores, .. } = &self.seats;
        let state = (self.rule.format() > 1).then(|| super::by_name(&states));
        RatedGame { ratings, scores, new: &self.new, change: &self.change, state }
    }

    /// An array with a game to a line.
    fn write_json(mut self, out: &mut Out) -> io::Result<()> {
        out.write_all(b"[")?;
        let mut lead = "\n  ";
        while self.advance().map_err(io::Error::other)? {
            out.write_all(lead.as_bytes())?;
            json::write_compact(&mut *out, &self.rated())?;
            lead = ",\n  ";
        }
        out.write_all(b"\n]\n")
    }
}
