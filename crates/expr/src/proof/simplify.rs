//! A graph with the same results within one region, but for the signs of zeros, that shows more.
//!
//! Choices that are settled there are taken. Sums and multiples of whole inputs are exact, so they
//! are written in one form, in which `(a + b) - a` is `b`. Minus signs are moved outwards, so that
//! mirrored terms become the same term.

use super::{Region, comparison::chosen};
use crate::{Binding, Builder, Graph, Instruction, Interval, Op, Term};

/// Multiples of a sixteenth below this size are added, and multiplied by their like, exactly.
const EXACT: f64 = (1_u64 << 44) as f64;

/// A factor for each input and then a constant.
type Linear = Vec<f64>;

#[derive(Clone)]
struct Signed {
    term: Term,
    is_negated: bool,
    linear: Option<Linear>,
}

struct Simplifier<'a> {
    region: &'a Region,
    builder: Builder,
}

/// `values` bound each node within `region`. Nothing, if a result hangs on the sign of a constant zero.
pub(super) fn simplified(graph: &Graph, region: &Region, values: &[Interval]) -> Option<Graph> {
    let mut own = Simplifier { region, builder: Builder::new(graph.inputs) };
    let settled =
        |id: usize| values[id].ends().filter(|(low, high)| low == high).map(|ends| ends.0);
    let mut nodes = Vec::new();
    for input in 0..graph.inputs {
        nodes
            .push(Some(settled(input).map_or_else(|| own.input(input), |it| constant(it, region))));
    }
    nodes.extend(graph.constants.iter().map(|&value| Some(constant(value, region))));
    for &Instruction { op, operands, result } in &graph.code {
        nodes.push(match (settled(result), chosen(op, operands.map(|id| values[id]))) {
            (Some(value), _) => Some(constant(value, region)),
            (None, Some(operand)) => nodes[operands[operand]].clone(),
            (None, None) => match operands.map(|id| nodes[id].as_ref()) {
                [Some(a), Some(b), Some(c)] => own.apply(op, [a, b, c]),
                _ => None,
            },
        });
    }
    let outputs = graph.outputs.iter().map(|&id| Some(own.plain(nodes[id].as_ref()?)));
    let outputs: Vec<_> = outputs.collect::<Option<_>>()?;
    Some(own.builder.finish(&outputs))
}

fn constant(value: f64, region: &Region) -> Signed {
    let mut linear = vec![0.0; region.inputs()];
    linear.push(value);
    let linear = Some(linear).filter(|linear| is_exact(linear, region));
    Signed { term: Term::Constant(value.abs()), is_negated: value < 0.0, linear }
}

fn is_exact(linear: &[f64], region: &Region) -> bool {
    let sizes = region.intervals().map(Interval::most).chain([1.0]);
    linear.iter().all(|factor| (factor * 16.0).fract() == 0.0)
        && linear.iter().zip(sizes).map(|(factor, size)| factor.abs() * size.max(1.0)).sum::<f64>()
            < EXACT
}

impl Signed {
    fn opaque(term: Term, is_negated: bool) -> Self {
        Self { term, is_negated, linear: None }
    }

    /// The number that it is, if it is one.
    fn number(&self) -> Option<f64> {
        let Term::Constant(size) = self.term else { return None };
        Some(if self.is_negated { -size } else { size })
    }
}

impl Simplifier<'_> {
    /// A sum is spelt as its two parts, so that each term has one form.
    fn input(&mut self, input: usize) -> Signed {
        let mut linear = vec![0.0; self.region.inputs() + 1];
        let parts = self
            .region
            .sums()
            .iter()
            .find(|sum| sum[2] == input)
            .map_or([input; 2], |sum| [sum[0], sum[1]]);
        for part in parts {
            linear[part] = 1.0;
        }
        let exact = self.region.is_whole(input).then(|| self.linear(linear)).flatten();
        exact.unwrap_or(Signed::opaque(Term::Input(input), false))
    }

    /// The one form of a sum of multiples, if it is exact.
    fn linear(&mut self, linear: Linear) -> Option<Signed> {
        let (&offset, factors) = linear.split_last().filter(|_| is_exact(&linear, self.region))?;
        let mut factors = factors.to_vec();
        for &[x, y, sum] in self.region.sums() {
            if factors[x] == factors[y] {
                [factors[sum], factors[x], factors[y]] = [factors[x], 0.0, 0.0];
            }
        }
        let Some(sign) = factors.iter().find(|&&factor| factor != 0.0).map(|it| it.signum()) else {
            return Some(constant(offset, self.region));
        };
        let mut total = None;
        for (input, factor) in factors.into_iter().enumerate().filter(|it| it.1 != 0.0) {
            let (input, factor) = (Term::Input(input), Term::Constant(factor * sign));
            let term = if factor == Term::Constant(1.0) {
                input
            } else {
                self.builder.apply(Op::Mul, &[input, factor])
            };
            total = Some(total.map_or(term, |total| self.builder.apply(Op::Add, &[total, term])));
        }
        // Even a zero is added, so that `x` and `x + 1` are built alike.
        let term = self.builder.apply(Op::Add, &[total?, Term::Constant(offset * sign + 0.0)]);
        Some(Signed { term, is_negated: sign < 0.0, linear: Some(linear) })
    }

    /// `a` plus a multiple of `b`, if that is exact.
    fn combine(&mut self, a: Option<&Signed>, factor: f64, b: &Signed) -> Option<Signed> {
        let mut linear: Linear = b.linear.as_ref()?.iter().map(|own| factor * own + 0.0).collect();
        if let Some(a) = a {
            linear.iter_mut().zip(a.linear.as_ref()?).for_each(|(own, other)| *own += other);
        }
        self.linear(linear)
    }

    fn exactly(&mut self, op: Op, a: &Signed, b: &Signed) -> Option<Signed> {
        let factor = |it: &Signed| it.number().filter(|_| it.linear.is_some());
        match (op, factor(a), factor(b)) {
            (Op::Add, ..) => self.combine(Some(a), 1.0, b),
            (Op::Sub, ..) => self.combine(Some(a), -1.0, b),
            (Op::Neg, ..) => self.combine(None, -1.0, a),
            (Op::Mul, Some(factor), _) => self.combine(None, factor, b),
            (Op::Mul, _, Some(factor)) => self.combine(None, factor, a),
            _ if op.binding() == Binding::Comparison => {
                let lead = self.combine(Some(a), -1.0, b)?;
                let sides = if lead.is_negated {
                    [Term::Constant(0.0), lead.term]
                } else {
                    [lead.term, Term::Constant(0.0)]
                };
                Some(self.signed(op, &sides, false))
            }
            _ => None,
        }
    }

    fn apply(&mut self, op: Op, [a, b, c]: [&Signed; 3]) -> Option<Signed> {
        let is_zero = |it: &Signed| it.number() == Some(0.0);
        if (op == Op::Div && is_zero(b)) || (op == Op::Pow && is_zero(a)) {
            return None;
        }
        if let Some(exact) = self.exactly(op, a, b) {
            return Some(exact);
        }
        let (terms, differ) = ([a.term, b.term], a.is_negated != b.is_negated);
        Some(if op == Op::Neg {
            Signed::opaque(a.term, !a.is_negated)
        } else if matches!(op, Op::Mul | Op::Div) {
            self.signed(op, &terms, differ)
        } else if matches!(op, Op::Add | Op::Sub) {
            self.signed(
                if differ == (op == Op::Add) { Op::Sub } else { Op::Add },
                &terms,
                a.is_negated,
            )
        } else if matches!(op, Op::Round | Op::RoundEven | Op::Tanh | Op::Erf | Op::Abs) {
            self.signed(op, &terms[..1], a.is_negated && op != Op::Abs)
        } else if op == Op::Clamp {
            let raised = self.apply(Op::Max, [a, b, b])?;
            self.apply(Op::Min, [&raised, c, c])?
        } else {
            let operands = [a, b, c].map(|operand| self.plain(operand));
            self.signed(op, &operands, false)
        })
    }

    fn signed(&mut self, op: Op, operands: &[Term], is_negated: bool) -> Signed {
        match self.builder.apply(op, operands) {
            Term::Constant(value) => constant(if is_negated { -value } else { value }, self.region),
            term @ (Term::Input(_) | Term::Result(_)) => Signed::opaque(term, is_negated),
        }
    }

    fn plain(&mut self, signed: &Signed) -> Term {
        if signed.is_negated { self.builder.apply(Op::Neg, &[signed.term]) } else { signed.term }
    }
}
