//! A winner's gain and a loser's loss over every rating gap, one pair of scores at a time.

use std::mem::take;

use ladderlab_expr::Rows;

use super::seating::Seating;
use crate::{Domain, Rule, model::ByPlacing};

pub(super) struct Payouts<'a> {
    pub(super) domain: Domain,
    /// The winner's rating minus the loser's in each column. They rise, and include zero.
    pub(super) gaps: &'a [f64],
    /// Whether the last is the domain's widest.
    pub(super) reaches_widest: bool,
    rule: &'a Rule,
    seating: &'a Seating,
    /// The two ratings in each column, and in one more those of two new teams.
    ratings: Vec<[f64; 2]>,
    /// Every team's rating, then every team's score.
    inputs: Vec<f64>,
    tables: ByPlacing<Rows>,
    margin: f64,
    gains: Vec<f64>,
    losses: Vec<f64>,
}

impl<'a> Payouts<'a> {
    /// `ratings` gives the winner's and the loser's at a gap.
    pub(super) fn new(
        rule: &'a Rule,
        seating: &'a Seating,
        gaps: &'a [f64],
        ratings: impl Fn(f64) -> [f64; 2],
    ) -> Self {
        Self {
            domain: rule.domain(),
            gaps,
            reaches_widest: true,
            rule,
            seating,
            ratings: gaps.iter().copied().map(ratings).chain([[rule.start(); 2]]).collect(),
            inputs: vec![0.0; 2 * seating.teams()],
            tables: ByPlacing::new(),
            margin: 0.0,
            gains: vec![0.0; gaps.len() + 1],
            losses: vec![0.0; gaps.len() + 1],
        }
    }

    /// What the winner and the loser get from each other in each column.
    fn compute(&mut self, scores: [f64; 2]) -> [&[f64]; 2] {
        let teams = self.seating.teams();
        self.seating.seat_scores(&mut self.inputs[teams..], scores);
        let rows = self.tables.get(&self.inputs[teams..], |placing| {
            let graph = self.seating.graph(self.rule, Some(placing));
            let mut rows = Rows::new(&graph, self.ratings.len(), &|input| input < 2);
            rows.load_columns(&mut |team, column| {
                for (rating, both) in column.iter_mut().zip(&self.ratings) {
                    *rating = both[team ^ self.seating.winner];
                }
            });
            rows
        });
        rows.compute(&self.inputs);
        [rows.output(0), rows.output(1)]
    }

    /// Moves to the row with these scores, the winner's first.
    pub(super) fn load(&mut self, scores: [f64; 2]) {
        let (mut gains, mut losses) = (take(&mut self.gains), take(&mut self.losses));
        let [winner, loser] = self.compute(scores);
        let results = gains.iter_mut().zip(&mut losses);
        for ((gain, loss), (&winner, &loser)) in results.zip(winner.iter().zip(loser)) {
            // NaN unless both are finite: like the calculator, a row has no half answers.
            let doubt = winner * 0.0 + loser * 0.0;
            (*gain, *loss) = (winner + doubt, doubt - loser);
        }
        (self.margin, self.gains, self.losses) = (scores[0] - scores[1], gains, losses);
    }

    pub(super) fn margin(&self) -> f64 {
        self.margin
    }

    /// The winner's change in each column, or NaN where the rule is undefined.
    pub(super) fn gains(&self) -> &[f64] {
        &self.gains[..self.gaps.len()]
    }

    /// Minus the loser's change in each column, or NaN where the rule is undefined.
    pub(super) fn losses(&self) -> &[f64] {
        &self.losses[..self.gaps.len()]
    }

    /// The gain and the loss if both teams have the starting rating.
    pub(super) fn between_new_teams(&self) -> [f64; 2] {
        [self.gains[self.gaps.len()], self.losses[self.gaps.len()]]
    }

    /// The winner's change in each column of another row, where an overflow stays infinite.
    pub(super) fn raw_gains(&mut self, scores: [f64; 2]) -> Vec<f64> {
        let columns = self.gaps.len();
        self.compute(scores)[0][..columns].to_vec()
    }
}
