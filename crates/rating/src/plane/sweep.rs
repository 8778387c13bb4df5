//! Fills a plane with values, a row at a time.

use ladderlab_expr::{CheckedRows, Interval, Op};

use super::{Layer, Plane};
use crate::model::{ByPlacing, Placing};

impl Plane<'_> {
    /// The plane's own rule at every pair of `xs` and `ys`. `on_row` sees each row with its span.
    pub(super) fn sweep(
        &self,
        xs: &[f64],
        ys: &[f64],
        on_row: &mut dyn FnMut(&mut [f64], Interval),
    ) -> Vec<f64> {
        let teams = self.game.ratings.len();
        let given = self.game.ratings.iter().chain(&self.game.scores);
        let mut inputs: Vec<_> = given.map(|value| value + 0.0).collect();
        let mut expected: Vec<_> = inputs.iter().copied().map(Interval::from).collect();
        let furthest = ys.iter().fold(0.0, |most, y| y.abs().max(most));
        expected[teams..][..2].fill(Interval::spanning(&self.scores_at(furthest)));
        let mut tables = ByPlacing::new();
        let mut values = Vec::with_capacity(xs.len() * ys.len() + CheckedRows::OVERHANG);
        for &y in ys {
            let [mine, theirs] = self.scores_at(y);
            (inputs[teams], inputs[teams + 1]) = (mine + 0.0, theirs + 0.0);
            let start = values.len();
            let rows = tables.get(&inputs[teams..], |placing| self.table(xs, placing, &expected));
            let span = rows.append(&inputs, &mut values);
            on_row(&mut values[start..], span);
        }
        values
    }

    /// The layer, with my rating across. Like the calculator, it has no answer unless all of every
    /// team's results are finite.
    fn table(&self, xs: &[f64], placing: &Placing, expected: &[Interval]) -> CheckedRows {
        let mut expansion = self.rule.model.expand(self.game.ratings.len(), Some(placing));
        // As inputs of the rows, these would make even the rating gap a term for each cell.
        for (team, &rating) in self.game.ratings.iter().enumerate().skip(1) {
            expansion.hold(team, rating);
        }
        expansion.hold_variables(&self.rule.given);
        let mut outputs = expansion.results();
        let shown = match self.layer {
            Layer::Mine => outputs[0],
            Layer::Theirs => outputs[1],
            Layer::Sum => expansion.builder.apply(Op::Add, &outputs[..2]),
        };
        outputs.insert(0, shown);
        let graph = expansion.builder.finish(&outputs);
        let mut fill = |_, ratings: &mut [f64]| {
            for (rating, &x) in ratings.iter_mut().zip(xs) {
                *rating = self.rating_at(x) + 0.0;
            }
        };
        CheckedRows::new(&graph, xs.len(), &|input| input == 0, &mut fill, expected)
    }
}
