//! A quicker way to the same cells, for an output that is rounded.
//!
//! Most of a heatmap's time goes on `tanh(a - b)`, where `a` belongs to the row and `b` to the
//! column. That is `(A - B) / (A + B)` with `A = exp(2a)` and `B = exp(2b)`, which leaves one division
//! for each cell. The last few bits differ, and rounding wipes that out unless a value lies next to a
//! rounding edge. The estimate measures how near it came, so that such a row can be done exactly.

use crate::{Builder, Graph, Id, Instruction, Interval, Node, Op, Term};

/// How far the two forms of `tanh` can be apart, with a hundredfold margin. Each later operation is
/// allowed as large a share of its result for its own rounding.
const DRIFT: f64 = 2e-13;
/// `exp(2x)` has its full precision, and two can be added, while `|x|` is below this.
const REACH: f64 = 350.0;

/// How an instruction passes on the errors in its operands.
#[derive(Clone, Copy)]
enum Drift {
    /// It is estimated, from operands that have none.
    Starts,
    /// It has no more than they have together.
    Adds,
    Multiplies,
    /// The divisor has none.
    Divides,
    /// It rounds them away, unless it is next to an edge.
    Ends,
}

/// What is needed to tell whether an estimated row is right.
pub(crate) struct Estimate {
    drifting: Vec<(Instruction, Drift)>,
    /// For each exact node, how far its counterpart may be from it.
    errors: Vec<f64>,
}

impl Estimate {
    /// An estimate of the first output, unless that would save nothing or could differ. The graph
    /// returned has a second output, which is ±0.5 on a rounding edge and nearer 0 elsewhere.
    pub(crate) fn of(
        exact: &Graph,
        is_needed: &[bool],
        is_cell: &dyn Fn(Id) -> bool,
    ) -> Option<(Self, Graph)> {
        let mut builder = Builder::new(exact.inputs);
        let mut terms: Vec<_> = (0..exact.inputs).map(Term::Input).collect();
        terms.extend(exact.constants.iter().copied().map(Term::Constant));
        terms.resize(exact.nodes(), Term::Constant(0.0));
        let (mut drifting, mut drifts, mut nearness) = (Vec::new(), vec![false; terms.len()], None);

        for &instruction in exact.code.iter().filter(|it| is_needed[it.result]) {
            let Instruction { op, operands, result } = instruction;
            let drift = if let (Op::Tanh, Node::Result(sum)) = (op, exact.node(operands[0]))
                && let (Op::Add | Op::Sub, [a, b, _]) = (sum.op, sum.operands)
                && is_cell(result)
                && !(is_cell(a) || is_cell(b))
            {
                terms[result] = split_tanh(&mut builder, terms[a], sum.op, terms[b]);
                Drift::Starts
            } else {
                terms[result] = builder.apply(op, &operands.map(|id| terms[id]));
                match operands.map(|id| drifts[id]) {
                    [false, false, false] => continue,
                    which => drift_through(op, which)?,
                }
            };
            if let Drift::Ends = drift {
                let mut near = builder.apply(Op::Sub, &[terms[operands[0]], terms[result]]);
                if let Some(earlier) = nearness {
                    let both = [near, earlier].map(|term| builder.apply(Op::Abs, &[term]));
                    near = builder.apply(Op::Max, &both);
                }
                nearness = Some(near);
            } else {
                drifts[result] = true;
            }
            drifting.push((instruction, drift));
        }
        let output = Some(exact.outputs[0]).filter(|&id| !drifts[id])?;
        let graph = builder.finish(&[terms[output], nearness?]);
        Some((Self { drifting, errors: vec![0.0; exact.nodes()] }, graph))
    }

    /// How near to ±0.5 the second output may come, given `bounds` on each exact node.
    pub(crate) fn limit(&mut self, bounds: &[Interval]) -> f64 {
        let mut limit = 0.5 - DRIFT;
        for &(Instruction { operands: [a, b, c], result, .. }, drift) in &self.drifting {
            let errors = &mut self.errors;
            let inherited = match drift {
                Drift::Starts => DRIFT,
                Drift::Adds => errors[a] + errors[b] + errors[c],
                Drift::Multiplies => {
                    errors[a] * (bounds[b].most() + errors[b]) + errors[b] * bounds[a].most()
                }
                Drift::Divides => errors[a] / bounds[b].least(),
                Drift::Ends => {
                    limit -= errors[a];
                    continue;
                }
            };
            errors[result] = inherited + DRIFT * bounds[result].most();
        }
        limit
    }
}

/// How `op` passes on errors, given which operands have one. Nothing if they cannot be bounded.
#[expect(clippy::match_same_arms, reason = "one arm would take a line for each operation")]
fn drift_through(op: Op, [in_first, in_second, _]: [bool; 3]) -> Option<Drift> {
    match op {
        Op::Add | Op::Sub | Op::Neg | Op::Abs | Op::Min | Op::Max | Op::Clamp => Some(Drift::Adds),
        Op::If => (!in_first).then_some(Drift::Adds),
        Op::Mul => Some(Drift::Multiplies),
        Op::Div => (!in_second).then_some(Drift::Divides),
        Op::Round | Op::RoundEven => Some(Drift::Ends),
        Op::Or | Op::And | Op::Not | Op::Equal | Op::NotEqual => None,
        Op::Less | Op::LessOrEqual | Op::Greater | Op::GreaterOrEqual => None,
        Op::Pow | Op::Sqrt | Op::Exp | Op::Ln | Op::Log10 | Op::Floor | Op::Ceil => None,
        Op::Tanh | Op::Erf | Op::Erfc | Op::Sigmoid => None,
    }
}

/// `tanh(a + b)` or `tanh(a - b)`. It is NaN if either is out of reach.
fn split_tanh(builder: &mut Builder, a: Term, sum: Op, b: Term) -> Term {
    let [a, b] = [(a, 2.0), (b, if sum == Op::Sub { 2.0 } else { -2.0 })].map(|(x, factor)| {
        let size = builder.apply(Op::Abs, &[x]);
        let is_near = builder.apply(Op::Less, &[size, Term::Constant(REACH)]);
        let doubled = builder.apply(Op::Mul, &[x, Term::Constant(factor)]);
        let grown = builder.apply(Op::Exp, &[doubled]);
        builder.apply(Op::If, &[is_near, grown, Term::Constant(f64::NAN)])
    });
    let fraction = [Op::Sub, Op::Add].map(|op| builder.apply(op, &[a, b]));
    builder.apply(Op::Div, &fraction)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_forms_of_tanh_are_well_within_the_drift() {
        let mut builder = Builder::new(2);
        let outputs = [Op::Sub, Op::Add]
            .map(|op| split_tanh(&mut builder, Term::Input(0), op, Term::Input(1)));
        let (graph, mut scratch) = (builder.finish(&outputs), Vec::new());
        for a in (-999..1000).map(|i| f64::from(i) * 0.33) {
            for b in (-60..60).flat_map(|i| [a, -a].map(|near| near + f64::from(i) * 0.31)) {
                let exact = [a - b, a + b].map(libm::tanh);
                for (estimated, exact) in graph.evaluate([a, b], &mut scratch).zip(exact) {
                    assert!((estimated - exact).abs() < DRIFT / 100.0, "at {a}, {b}");
                }
            }
        }
    }
}
