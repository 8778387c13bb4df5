//! Rewrites a graph by the laws of real numbers, for searches that can spare the last digits.
//!
//! Minus signs are moved outwards, so that the mirrored terms of a game's two teams become one term.

use crate::{Builder, Graph, Instruction, Op, Term};

/// A term, and whether it is negated. A constant never is.
type Signed = (Term, bool);

const ONE: Term = Term::Constant(1.0);

impl Graph {
    /// A graph that is quicker on rows. For finite inputs, only rounding and the signs of zeros differ.
    #[must_use]
    pub fn hastened(&self) -> Self {
        let mut haste = Haste(Builder::new(self.inputs));
        let inputs = (0..self.inputs).map(Term::Input);
        let constants = self.constants.iter().copied().map(Term::Constant);
        let mut nodes: Vec<Signed> = inputs.chain(constants).map(|term| (term, false)).collect();
        for &Instruction { op, operands, .. } in &self.code {
            nodes.push(haste.apply(op, operands.map(|id| nodes[id])));
        }
        let outputs: Vec<_> = self.outputs.iter().map(|&id| haste.plain(nodes[id])).collect();
        haste.0.finish(&outputs)
    }
}

fn signed(term: Term, is_negated: bool) -> Signed {
    match term {
        Term::Constant(value) if is_negated => (Term::Constant(-value), false),
        Term::Constant(_) | Term::Input(_) | Term::Result(_) => (term, is_negated),
    }
}

fn negated((term, is_negated): Signed) -> Signed {
    signed(term, !is_negated)
}

/// Any one order of terms will do to give a sum or product one spelling. Constants come last.
fn rank(term: Term) -> (u8, usize) {
    match term {
        Term::Input(index) => (0, index),
        Term::Result(index) => (1, index),
        Term::Constant(_) => (2, 0),
    }
}

fn ordered(a: Signed, b: Signed) -> [Signed; 2] {
    if rank(a.0) <= rank(b.0) { [a, b] } else { [b, a] }
}

struct Haste(Builder);

impl Haste {
    fn apply(&mut self, op: Op, [a, b, c]: [Signed; 3]) -> Signed {
        match (op, a.0, b.0) {
            (Op::Neg, ..) => negated(a),
            (Op::Add, ..) => self.add(a, b),
            (Op::Sub, ..) => self.add(a, negated(b)),
            (Op::Mul, ..) => self.multiply(a, b),
            (Op::Div, _, Term::Constant(divisor)) if (1.0 / divisor).is_normal() => {
                self.multiply(a, (Term::Constant(1.0 / divisor), false))
            }
            (Op::Div, ..) => self.divide(a, b),
            // A power has no SIMD form.
            (Op::Pow, Term::Constant(base), _) if base > 0.0 && base != 1.0 => {
                let scaled = self.multiply(b, (Term::Constant(libm::log(base)), false));
                self.apply(Op::Exp, [scaled; 3])
            }
            (Op::Tanh | Op::Erf, ..) => signed(self.0.apply(op, &[a.0]), a.1),
            (Op::Abs, ..) => (self.0.apply(op, &[a.0]), false),
            (Op::Sigmoid, ..) => self.sigmoid(a),
            _ => {
                let operands = [a, b, c].map(|operand| self.plain(operand));
                (self.0.apply(op, &operands), false)
            }
        }
    }

    fn add(&mut self, a: Signed, b: Signed) -> Signed {
        let [a, b] = ordered(a, b);
        if matches!(b.0, Term::Constant(0.0)) {
            return a;
        }
        signed(self.0.apply(if a.1 == b.1 { Op::Add } else { Op::Sub }, &[a.0, b.0]), a.1)
    }

    fn multiply(&mut self, a: Signed, b: Signed) -> Signed {
        let [(a, is_negated), b] = ordered(a, b);
        let Term::Constant(factor) = b.0 else {
            return signed(self.0.apply(Op::Mul, &[a, b.0]), is_negated != b.1);
        };
        let product = match (a, factor.abs()) {
            (_, 1.0) => a,
            (Term::Input(_), 0.0) => Term::Constant(0.0),
            (_, size) => self.0.apply(Op::Mul, &[a, Term::Constant(size)]),
        };
        signed(product, is_negated != factor.is_sign_negative())
    }

    /// Knows `1 + exp(x)` as the divisor of Elo's expectation.
    fn divide(&mut self, a: Signed, b: Signed) -> Signed {
        if let Some((Op::Add, [power, one, _])) = self.0.definition(b.0)
            && let Some((Op::Exp, [exponent, ..])) = self.0.definition(power)
            && one == ONE
        {
            let argument = match self.0.definition(exponent) {
                Some((Op::Neg, [inner, ..])) => (inner, false),
                _ => (exponent, true),
            };
            let (curve, is_negated) = self.sigmoid(argument);
            return self.multiply(a, (curve, is_negated != b.1));
        }
        signed(self.0.apply(Op::Div, &[a.0, b.0]), a.1 != b.1)
    }

    fn sigmoid(&mut self, (term, is_negated): Signed) -> Signed {
        let curve = self.0.apply(Op::Sigmoid, &[term]);
        (if is_negated { self.0.apply(Op::Sub, &[ONE, curve]) } else { curve }, false)
    }

    fn plain(&mut self, (term, is_negated): Signed) -> Term {
        if is_negated { self.0.apply(Op::Neg, &[term]) } else { term }
    }
}
