//! How far apart two results of one operation are, given how far apart their operands are.
//!
//! Subtracting two intervals forgets that both come from nearly the same inputs. These bounds do not,
//! and they keep a sign through every rounding, since correct rounding never reverses an order.

use std::f64::consts::{FRAC_2_SQRT_PI, LOG10_E};

use super::span::Span;
use crate::{Interval, Op, Value, interval::STRAY};

/// Our `exp`, `tanh` and `erf` keep the order of two numbers that are this far apart, even where they
/// have all but levelled off. Each works out its distance from its limit first, to far better than
/// this, and then rounds once.
const KEEPS_ORDER: f64 = 1e-9;

/// A finite value in each of two evaluations.
#[derive(Clone, Copy)]
pub(super) struct Both {
    pub(super) first: Interval,
    pub(super) second: Interval,
    /// The first minus the second.
    pub(super) lead: Span,
}

impl Both {
    /// Two values that have nothing to do with each other.
    pub(super) fn unrelated(first: Interval, second: Interval) -> Self {
        Self { first, second, lead: Span::from(first) - second.into() }
    }

    /// All that either is, and all between.
    fn all(self) -> Interval {
        self.first.hull(self.second)
    }

    fn is_above(self, other: Self) -> bool {
        let is_above = |a: Interval, b: Interval| Span::from(a).low >= Span::from(b).high;
        is_above(self.first, other.first) && is_above(self.second, other.second)
    }
}

/// A closer bound on the lead of `results`, which come from `op` on these operands.
pub(super) fn lead(op: Op, [x, y, z]: [Both; 3], results: Both) -> Span {
    if [x, y, z].iter().all(|operand| operand.lead == Span::ZERO) {
        return Span::ZERO;
    }
    let error =
        |share: f64| Span::around_zero(2.0 * share * results.all().most() + f64::MIN_POSITIVE);
    let rounded = |exact: Span| (exact + error(f64::EPSILON)).meet(exact.signs());
    let strayed = |exact: Span| exact + error(STRAY);
    let [x1, x0, y1, y0] = [x.first, x.second, y.first, y.second].map(Span::from);
    let lead = match op {
        Op::Neg => -x.lead,
        Op::Add => rounded(x.lead + y.lead),
        Op::Sub => rounded(x.lead - y.lead),
        Op::Mul => rounded((x.lead * y1 + x0 * y.lead).meet(x.lead * y0 + x1 * y.lead)),
        Op::Div => rounded((x.lead - x0 * y0.reciprocal() * y.lead) * y1.reciprocal()),
        Op::Sqrt => {
            let roots = Span::from(results.first) + results.second.into();
            rounded(x.lead * roots.widened(4.0 * f64::EPSILON).reciprocal())
        }
        Op::Pow => power(x, y, results).map_or(Span::ANY, strayed),
        Op::Exp | Op::Tanh | Op::Erf | Op::Sigmoid if x.lead.least() >= KEEPS_ORDER => {
            strayed(slope(op, x.all()) * x.lead).meet(x.lead.signs())
        }
        Op::Exp | Op::Tanh | Op::Erf | Op::Sigmoid | Op::Erfc | Op::Ln | Op::Log10 => {
            strayed(slope(op, x.all()) * x.lead)
        }
        Op::Floor | Op::Ceil => Span { low: x.lead.low.floor(), high: x.lead.high.ceil() },
        Op::Round | Op::RoundEven => {
            Span { low: x.lead.low.ceil() - 1.0, high: x.lead.high.floor() + 1.0 }
                .meet(x.lead.signs())
        }
        Op::Abs if x1.hull(x0).low >= 0.0 => x.lead,
        Op::Abs if x1.hull(x0).high <= 0.0 => -x.lead,
        Op::Abs => Span::around_zero(x.lead.most()),
        Op::Min | Op::Max if x.is_above(y) => {
            if op == Op::Max {
                x.lead
            } else {
                y.lead
            }
        }
        Op::Min | Op::Max if y.is_above(x) => {
            if op == Op::Max {
                y.lead
            } else {
                x.lead
            }
        }
        Op::Min | Op::Max | Op::Clamp => x.lead.hull(y.lead).hull(z.lead),
        Op::If => choice(x, y, z),
        Op::Greater | Op::GreaterOrEqual => (x.lead - y.lead).signs(),
        Op::Less | Op::LessOrEqual => (y.lead - x.lead).signs(),
        Op::Equal | Op::NotEqual | Op::And | Op::Or | Op::Not => Span::ANY,
    };
    lead.meet(results.lead)
}

/// The leads of every way that the two evaluations can choose.
fn choice(condition: Both, then: Both, otherwise: Both) -> Span {
    let can = |value: Interval| [value.most() > 0.0, value.contains(0.0)];
    let ([first_true, first_false], [second_true, second_false]) =
        (can(condition.first), can(condition.second));
    // To go from zero to something else, a condition must move that way.
    let can_move = |to: Interval, lead: Span| {
        (Span::from(to).high > 0.0 && lead.high > 0.0)
            || (Span::from(to).low < 0.0 && lead.low < 0.0)
    };
    let ways = [
        (first_true && second_true, then.lead),
        (first_false && second_false, otherwise.lead),
        (
            second_false && can_move(condition.first, condition.lead),
            Both::unrelated(then.first, otherwise.second).lead,
        ),
        (
            first_false && can_move(condition.second, -condition.lead),
            Both::unrelated(otherwise.first, then.second).lead,
        ),
    ];
    ways.into_iter().filter(|way| way.0).map(|way| way.1).reduce(Span::hull).unwrap_or(Span::ANY)
}

/// The slopes of a smooth function over `x`.
fn slope(op: Op, x: Interval) -> Span {
    let falling =
        |f: fn(f64) -> f64| Span { low: f(x.most()), high: f(x.least()).max(f64::MIN_POSITIVE) };
    let logistic = |x: f64| libm::exp(-x) / (1.0 + libm::exp(-x)).powi(2);
    let bell = || falling(|x| FRAC_2_SQRT_PI * libm::exp(-x * x));
    let slopes = match op {
        Op::Exp => Span::from(Interval::apply(Op::Exp, [x; 3]))
            .hull(Span::from(libm::exp(Span::from(x).high).max(f64::MIN_POSITIVE))),
        Op::Sigmoid => {
            Span { low: logistic(x.most()), high: logistic(x.least()).max(f64::MIN_POSITIVE) }
        }
        Op::Tanh => {
            Span::from(4.0)
                * Span {
                    low: logistic(2.0 * x.most()),
                    high: logistic(2.0 * x.least()).max(f64::MIN_POSITIVE),
                }
        }
        Op::Erf => bell(),
        Op::Erfc => -bell(),
        Op::Ln => Span::from(x).reciprocal(),
        Op::Log10 => Span::from(x).reciprocal() * LOG10_E.into(),
        Op::Or
        | Op::And
        | Op::Not
        | Op::Equal
        | Op::NotEqual
        | Op::If
        | Op::Less
        | Op::LessOrEqual
        | Op::Greater
        | Op::GreaterOrEqual
        | Op::Add
        | Op::Sub
        | Op::Mul
        | Op::Div
        | Op::Neg
        | Op::Pow
        | Op::Sqrt
        | Op::Abs
        | Op::Min
        | Op::Max
        | Op::Clamp
        | Op::Floor
        | Op::Ceil
        | Op::Round
        | Op::RoundEven => Span::ANY,
    };
    slopes.widened(1e-9)
}

/// The exact lead of a power, by its slope along each operand, if it has slopes there.
fn power(base: Both, exponent: Both, results: Both) -> Option<Span> {
    let (x, p) = (base.all(), exponent.all());
    let of = |op, a, b| Some(Interval::apply(op, [a, b, b])).filter(|it| it.ends().is_some());
    let along_base =
        || Some(Span::from(p) * of(Op::Pow, x, of(Op::Sub, p, 1.0.into())?)?.into() * base.lead);
    let along_exponent = || {
        Some(
            Span::from(of(Op::Ln, x, x)?)
                * of(Op::Pow, x, p)?.hull(results.all()).into()
                * exponent.lead,
        )
    };
    let part = |lead: Span, along: &dyn Fn() -> Option<Span>| {
        if lead == Span::ZERO { Some(lead) } else { along().map(|it| it.widened(1e-9)) }
    };
    Some(part(base.lead, &along_base)? + part(exponent.lead, &along_exponent)?)
}
