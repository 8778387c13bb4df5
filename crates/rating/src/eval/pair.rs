//! Two teams of a game: who takes the winner's role, and which formulas apply.

use super::{Lanes, Program, Sheet, flat, flat_mut, row, side::OneSide};
use crate::{Rule, formula::Input};

/// What a formula may know about two teams. Once [`Facts::ordered`], the winner comes first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Facts {
    pub(crate) ratings: [f64; 2],
    pub(crate) scores: [f64; 2],
    pub(crate) spread: f64,
}

impl Facts {
    /// The facts about teams `a` and `b` of a game whose scores have this spread.
    #[inline]
    pub(crate) fn of(ratings: &[f64], scores: &[f64], [a, b]: [usize; 2], spread: f64) -> Self {
        Self { ratings: [ratings[a], ratings[b]], scores: [scores[a], scores[b]], spread }
    }

    #[inline]
    pub(crate) fn get(&self, input: Input) -> f64 {
        match input {
            Input::WinnerScore => self.scores[0],
            Input::LoserScore => self.scores[1],
            Input::WinnerRating => self.ratings[0],
            Input::LoserRating => self.ratings[1],
            Input::Margin => self.scores[0] - self.scores[1],
            Input::Gap => self.ratings[0] - self.ratings[1],
            Input::Spread => self.spread,
        }
    }

    #[inline]
    pub(crate) fn is_draw(&self) -> bool {
        self.scores[0] == self.scores[1]
    }

    /// Whether nothing tells the two teams apart.
    pub(crate) fn is_level(&self) -> bool {
        self.is_draw() && self.ratings[0] == self.ratings[1]
    }

    /// Whether the second team takes the winner's role: it scored more, or drew as the underdog.
    #[inline]
    pub(crate) fn second_wins(&self) -> bool {
        self.scores[1] > self.scores[0] || (self.is_draw() && self.ratings[1] < self.ratings[0])
    }

    #[inline]
    pub(crate) fn ordered(self) -> Self {
        if self.second_wins() { self.swapped() } else { self }
    }

    #[inline]
    fn swapped(self) -> Self {
        let ([r0, r1], [s0, s1]) = (self.ratings, self.scores);
        Self { ratings: [r1, r0], scores: [s1, s0], ..self }
    }

    /// Hands the winner's and the loser's changes to the first team and the second.
    #[inline]
    pub(crate) fn award(&self, rule: &Rule, [winner, loser]: [f64; 2]) -> [f64; 2] {
        if self.is_level() {
            [if rule.draw.is_some() { winner } else { 0.0 }; 2]
        } else if self.second_wins() {
            [loser, winner]
        } else {
            [winner, loser]
        }
    }
}

/// The changes of two teams over a table whose columns fix their ratings and rows their scores.
pub(crate) struct PairRows<'a> {
    rule: &'a Rule,
    columns: Vec<Facts>,
    /// By `[is a draw][the second team wins]`, each made when a row first needs it.
    sheets: [[Option<Sheet>; 2]; 2],
    /// The same by `[the team shown][the second team wins]`.
    sides: [[Option<OneSide>; 2]; 2],
    drawn: [Vec<Lanes>; 2],
}

impl<'a> PairRows<'a> {
    pub(crate) fn new(rule: &'a Rule, ratings: impl Iterator<Item = [f64; 2]>) -> Self {
        let columns: Vec<_> =
            ratings.map(|ratings| Facts { ratings, ..Facts::default() }).collect();
        let drawn = [row(columns.len()), row(columns.len())];
        Self { rule, columns, sheets: Default::default(), sides: Default::default(), drawn }
    }

    /// One team's changes along a row, if that can be had for less than both teams'. Both are then
    /// sure to be finite.
    pub(crate) fn sure_row(
        &mut self,
        scores: [f64; 2],
        spread: f64,
        team: usize,
    ) -> Option<&[Lanes]> {
        let facts =
            Some(Facts { scores, spread, ..Facts::default() }).filter(|facts| !facts.is_draw())?;
        let winner = usize::from(facts.second_wins());
        let order = if winner == 1 { Facts::swapped } else { |facts| facts };
        let (side, sheet) =
            (usize::from(team != winner), |program: &_| sheet(program, &self.columns, order));
        self.sides[team][winner]
            .get_or_insert_with(|| OneSide::new(&self.rule.win.program, side, sheet))
            .row(&order(facts))
    }

    /// The first team's changes and the second's along one row.
    pub(crate) fn row(&mut self, scores: [f64; 2], spread: f64) -> [&[Lanes]; 2] {
        let facts = Facts { scores, spread, ..Facts::default() };
        let program = &self.rule.branch(&facts).program;
        let columns = &self.columns;
        let [first_wins, second_wins] = &mut self.sheets[usize::from(facts.is_draw())];
        let as_first = || sheet(program, columns, |facts| facts);
        let as_second = || sheet(program, columns, Facts::swapped);

        if facts.second_wins() {
            let [winner, loser] = second_wins.get_or_insert_with(as_second).row(&facts.swapped());
            return [loser, winner];
        }
        let first = first_wins.get_or_insert_with(as_first).row(&facts);
        if !facts.is_draw() {
            return first;
        }
        // In a draw the roles change along the row, where the ratings cross.
        let second = second_wins.get_or_insert_with(as_second).row(&facts);
        for (i, column) in columns.iter().enumerate() {
            let cell = Facts { ratings: column.ratings, ..facts };
            let changes = if cell.second_wins() { second } else { first }.map(|row| flat(row)[i]);
            for (row, change) in self.drawn.iter_mut().zip(cell.award(self.rule, changes)) {
                flat_mut(row)[i] = change;
            }
        }
        [&self.drawn[0], &self.drawn[1]]
    }
}

fn sheet(program: &Program, columns: &[Facts], order: fn(Facts) -> Facts) -> Sheet {
    let mut sheet = Sheet::new(program, columns.len(), Input::is_about_ratings);
    sheet.load_columns(&columns.iter().copied().map(order).collect::<Vec<_>>());
    sheet
}
