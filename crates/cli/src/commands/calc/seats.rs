//! Which columns of a table hold a game, and one row of them as numbers.

use ladderlab_rating::{Rater, Rule, Variable};
use ladderlab_table::{Row, Table, key};
use ladderlab_text::{Error, ErrorKind, Result, Text, csv::seat_headings, text, typed::excerpt};

/// A column, and what it holds.
pub(super) struct Column {
    pub(super) heading: String,
    index: usize,
    /// The rating's is 0, the score's 1, and the rule's variables' follow.
    field: usize,
    /// Nothing for a game input.
    seat: Option<usize>,
}

pub(super) struct Seats<'a> {
    rule: &'a Rule,
    pub(super) columns: Vec<Column>,
    /// How many seats the table has.
    pub(super) count: usize,
    /// The present row: each column's number, and the seats that hold a team.
    pub(super) cells: Vec<Option<f64>>,
    pub(super) taken: Vec<usize>,
    pub(super) ratings: Vec<f64>,
    pub(super) scores: Vec<f64>,
}

/// Every column that `rule` could read.
fn possible(rule: &Rule) -> Vec<Column> {
    let variables = rule.variables().iter().map(|it| (it.name.as_str(), it.is_per_team()));
    let mut all = Vec::new();
    for (field, (stem, is_per_team)) in
        [("rating", true), ("score", true)].into_iter().chain(variables).enumerate()
    {
        let seated =
            seat_headings(&[stem], *rule.team_range().end()).into_iter().zip((0..).map(Some));
        let own = if is_per_team { seated.collect() } else { vec![(stem.to_owned(), None)] };
        all.extend(own.into_iter().map(|(heading, seat)| Column {
            heading,
            index: 0,
            field,
            seat,
        }));
    }
    // A game input may also stand under the heading that it has in a log.
    for (field, input) in
        (2..).zip(rule.variables()).filter(|it| key(&it.1.column) != key(&it.1.name))
    {
        all.push(Column { heading: input.column.clone(), index: 0, field, seat: None });
    }
    all
}

impl<'a> Seats<'a> {
    pub(super) fn open<'t>(rule: &'a Rule, text: &'t str) -> Result<(Self, Table<'t>)> {
        let mut columns = possible(rule);
        let keys: Vec<_> = columns.iter().map(|column| key(&column.heading)).collect();
        let table = Table::open(text, |key| keys.iter().any(|known| known == key))?;
        let has = |column: &Column| table.headings().any(|it| key(it) == key(&column.heading));
        let last = columns.iter().filter(|it| has(it)).filter_map(|it| it.seat).max();
        let count = last.map_or(0, |seat| seat + 1).max(*rule.team_range().start());
        // Under format 2, only the scores have no default.
        let is_needed = |column: &Column| column.field == 1 || rule.format() == 1;
        columns.retain(|it| it.seat.is_none_or(|seat| seat < count) && (is_needed(it) || has(it)));
        let by_name: Vec<_> = columns.iter().map(|it| (it.field, it.heading.clone())).collect();
        let is_first = |own: &Column| {
            by_name.iter().find(|it| it.0 == own.field).is_some_and(|it| it.1 == own.heading)
        };
        columns.retain(|it| it.seat.is_some() || is_first(it));
        for column in &mut columns {
            let exact = || table.headings().position(|heading| heading == column.heading);
            let is_shared = keys.iter().filter(|it| **it == key(&column.heading)).count() > 1;
            column.index =
                exact().filter(|_| is_shared).map_or_else(|| table.column(&column.heading), Ok)?;
        }
        let (cells, taken, ratings, scores) = Default::default();
        Ok((Self { rule, columns, count, cells, taken, ratings, scores }, table))
    }

    /// Reads a row, and gives `rater` its state and game inputs.
    pub(super) fn read(&mut self, row: Row, rater: &mut Rater) -> Result<()> {
        let (rule, columns) = (self.rule, &self.columns);
        let is_taken = |&seat: &usize| {
            rule.format() == 1
                || columns.iter().any(|it| it.seat == Some(seat) && !row.text(it.index).is_empty())
        };
        self.taken.clear();
        self.taken.extend((0..self.count).filter(is_taken));
        let teams = self.taken.len();
        if !rule.team_range().contains(&teams) {
            let Text { en, zh } = rule.teams_in_words();
            return Err(row.blame(Error::new(text!(
                "This rule is for {en} teams, but the row has {teams}.",
                "这条规则适用于 {zh} 支队伍，而这一行有 {teams} 支。"
            ))));
        }
        self.ratings.clear();
        self.ratings.resize(teams, rule.start());
        self.scores.resize(teams, 0.0);
        for (index, variable) in rule.variables().iter().enumerate() {
            (0..teams).for_each(|team| rater.give(index, team, variable.default));
        }
        self.cells.clear();
        for column in columns {
            let team =
                column.seat.map_or(Some(0), |seat| self.taken.iter().position(|&it| it == seat));
            let may_be_empty = column.field != 1 && rule.format() == 2;
            let Some(team) = team.filter(|_| !(may_be_empty && row.text(column.index).is_empty()))
            else {
                self.cells.push(None);
                continue;
            };
            let value = match column.seat {
                Some(_) => row.number(column.index)?,
                None => game_input(&rule.variables()[column.field - 2], row, column.index)?,
            };
            match column.field {
                0 => self.ratings[team] = value,
                1 => self.scores[team] = value,
                field => rater.give(field - 2, team, value),
            }
            self.cells.push(Some(value));
        }
        Ok(())
    }
}

/// A number is itself. A word is read as it is in a log.
fn game_input(input: &Variable, row: Row, column: usize) -> Result<f64> {
    row.number(column).or_else(|error| {
        let cell = row.text(column);
        if error.kind != ErrorKind::Syntax {
            return Err(error);
        }
        input.in_cell(cell, None).ok_or_else(|| {
            let error =
                text!("“{}” is not a number, yes or no.", "“{}”不是数字、是或否。", excerpt(cell));
            row.blame_cell(column, ErrorKind::Syntax.error(error))
        })
    })
}
