//! A quicker way to the same cells, for a change that is rounded.
//!
//! Most of a heatmap's time goes on `tanh(a - b)`, where `a` belongs to the row and `b` to the
//! column. That is `(A - B) / (A + B)` with `A = exp(2a)` and `B = exp(2b)`, which leaves one division
//! for each cell. The last few bits differ, and rounding wipes that out unless a value lies next to a
//! rounding edge. The estimate measures how near it came, so that such a row can be done exactly.

use super::{
    Program,
    program::{Id, Node},
};
use crate::formula::Op;

/// How far the two forms of `tanh` can be apart, with a hundredfold margin. Each later operation is
/// allowed as much again for its own rounding.
const DRIFT: f64 = 2e-13;
/// `exp(2x)` has its full precision, and two can be added, while `|x|` is below this.
const REACH: f64 = 350.0;

pub(super) struct Estimate {
    /// Its first result is the change. Its second is ±0.5 on a rounding edge, and nearer 0 elsewhere.
    pub(super) program: Program,
    /// The exact program's nodes that are estimated and then rounded, each with its drift.
    rounded: Vec<(Id, f64)>,
}

impl Estimate {
    /// An estimate of the node `change`, unless that would save nothing or could differ.
    pub(super) fn of(exact: &Program, change: Id, is_cell: impl Fn(Id) -> bool) -> Option<Self> {
        let mut estimate = Self { program: Program::default(), rounded: Vec::new() };
        let mut nearness = None;
        // For each exact node, its counterpart, and how far that may drift as a share of its size.
        let (mut ids, mut drifts) = (vec![0; exact.len()], vec![0.0; exact.len()]);
        let is_used = exact.used_by(change);
        for (id, &node) in exact.nodes.iter().enumerate().filter(|&(id, _)| is_used[id]) {
            let Node::Apply(op, operands) = node else {
                ids[id] = estimate.program.add(node);
                continue;
            };
            if let (Op::Tanh, Node::Apply(sum @ (Op::Add | Op::Sub), [a, b, _])) =
                (op, exact.nodes[operands[0]])
                && is_cell(id)
                && !(is_cell(a) || is_cell(b))
            {
                (ids[id], drifts[id]) = (estimate.split_tanh(ids[a], sum, ids[b]), DRIFT);
                continue;
            }
            ids[id] = estimate.program.add(Node::Apply(op, operands.map(|operand| ids[operand])));
            let [a, b, c] = operands.map(|operand| drifts[operand]);
            let drift: f64 = a + f64::max(b, c);
            match op {
                _ if drift == 0.0 => {}
                Op::Add | Op::Sub | Op::Neg | Op::Abs | Op::Min | Op::Max | Op::Clamp | Op::Mul => {
                    drifts[id] = drift + DRIFT;
                }
                Op::Div if b == 0.0 => drifts[id] = drift + DRIFT,
                Op::Round | Op::RoundEven => {
                    estimate.rounded.push((operands[0], drift));
                    nearness = Some(estimate.nearness(ids[operands[0]], ids[id], nearness));
                }
                _ => return None,
            }
        }
        estimate.program.changes = [ids[change], nearness?];
        (drifts[change] == 0.0).then_some(estimate)
    }

    /// How near to ±0.5 the second result may come, given a bound on the `size` of each exact node.
    pub(super) fn limit(&self, size: impl Fn(Id) -> f64) -> f64 {
        self.rounded.iter().fold(0.5 - DRIFT, |limit, &(id, drift)| limit - drift * size(id))
    }

    /// `tanh(a + b)` or `tanh(a - b)`. It is NaN if either is out of reach.
    fn split_tanh(&mut self, a: Id, sum: Op, b: Id) -> Id {
        let [a, b] = [(a, 2.0), (b, if sum == Op::Sub { 2.0 } else { -2.0 })].map(|(x, factor)| {
            let [factor, reach, nan] = [factor, REACH, f64::NAN].map(|value| self.constant(value));
            let (size, doubled) = (self.apply(Op::Abs, &[x]), self.apply(Op::Mul, &[x, factor]));
            let (is_near, grown) =
                (self.apply(Op::Less, &[size, reach]), self.apply(Op::Exp, &[doubled]));
            self.apply(Op::If, &[is_near, grown, nan])
        });
        let fraction = [self.apply(Op::Sub, &[a, b]), self.apply(Op::Add, &[a, b])];
        self.apply(Op::Div, &fraction)
    }

    /// How near `value` came to being rounded another way, or the `earlier` nearness if that is more.
    fn nearness(&mut self, value: Id, rounded: Id, earlier: Option<Id>) -> Id {
        let nearness = self.apply(Op::Sub, &[value, rounded]);
        let Some(earlier) = earlier else { return nearness };
        let both = [nearness, earlier].map(|id| self.apply(Op::Abs, &[id]));
        self.apply(Op::Max, &both)
    }

    fn constant(&mut self, value: f64) -> Id {
        self.program.add(Node::Constant(value))
    }

    fn apply(&mut self, op: Op, operands: &[Id]) -> Id {
        self.program.add(Node::apply(op, operands))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{eval::Facts, formula::Input};

    #[test]
    fn the_two_forms_of_tanh_are_well_within_the_drift() {
        let mut estimate = Estimate { program: Program::default(), rounded: Vec::new() };
        let [a, b] = [Input::WinnerScore, Input::WinnerRating]
            .map(|input| estimate.program.add(Node::Input(input)));
        estimate.program.changes = [Op::Sub, Op::Add].map(|op| estimate.split_tanh(a, op, b));
        for a in (-999..1000).map(|i| f64::from(i) * 0.33) {
            for b in (-60..60).flat_map(|i| [a, -a].map(|near| near + f64::from(i) * 0.31)) {
                let facts = Facts { ratings: [b, 0.0], scores: [a, 0.0], spread: 0.0 };
                let estimates = estimate.program.run(&facts, &mut Vec::new());
                for (estimated, exact) in estimates.into_iter().zip([a - b, a + b].map(libm::tanh))
                {
                    assert!((estimated - exact).abs() < DRIFT / 100.0, "at {a}, {b}");
                }
            }
        }
    }
}
