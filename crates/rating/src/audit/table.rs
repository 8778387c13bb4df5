//! A winner's gain and a loser's loss over every rating gap, one pair of scores at a time.

use crate::{
    Domain, Rule,
    eval::{self, PairRows},
};

pub(super) struct Table<'a> {
    pub(super) domain: Domain,
    /// The winner's rating minus the loser's in each column. They rise, and include zero.
    pub(super) gaps: &'a [f64],
    /// Has one more column than there are gaps, for a game between two new teams.
    rows: PairRows<'a>,
    others: &'a [f64],
    margin: f64,
    gains: Vec<f64>,
    losses: Vec<f64>,
}

impl<'a> Table<'a> {
    /// `ratings` gives the winner's and the loser's at a gap, and `others` any other teams' scores.
    pub(super) fn new(
        rule: &'a Rule,
        gaps: &'a [f64],
        ratings: impl Fn(f64) -> [f64; 2],
        others: &'a [f64],
    ) -> Self {
        let columns = gaps.iter().copied().map(ratings).chain([[rule.start(); 2]]);
        let (rows, blank) = (PairRows::new(rule, columns), vec![0.0; gaps.len() + 1]);
        let domain = rule.domain();
        Self { domain, gaps, rows, others, margin: 0.0, gains: blank.clone(), losses: blank }
    }

    /// Moves to the row with these scores, the winner's first.
    pub(super) fn load(&mut self, scores: [f64; 2]) {
        self.margin = scores[0] - scores[1];
        let [winner, loser] = self.rows.row(scores, spread(scores, self.others)).map(eval::flat);
        let results = self.gains.iter_mut().zip(&mut self.losses);
        for ((gain, loss), (&winner, &loser)) in results.zip(winner.iter().zip(loser)) {
            // NaN unless both are finite: like the calculator, a row has no half answers.
            let doubt = winner * 0.0 + loser * 0.0;
            (*gain, *loss) = (winner + doubt, doubt - loser);
        }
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
        let [winner, _] = self.rows.row(scores, spread(scores, self.others));
        eval::flat(winner)[..self.gaps.len()].to_vec()
    }
}

/// The highest score of a game minus the lowest.
pub(super) fn spread([winner, loser]: [f64; 2], others: &[f64]) -> f64 {
    others.iter().copied().fold(winner, f64::max) - others.iter().copied().fold(loser, f64::min)
}
