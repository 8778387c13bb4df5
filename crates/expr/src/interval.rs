//! Bounds on what a graph computes, rounding errors included.
//!
//! An interval holds the `f64` results themselves, not the real numbers that they approximate.
//! Correct rounding keeps order, so most operations need only their values at the ends.

use crate::{Op, Value, special::Lanes};

/// Finite numbers between two ends, or else [`Interval::UNKNOWN`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    low: f64,
    high: f64,
}

/// How far a function that is not correctly rounded can stray from its order, as a share of its
/// value. Each is within 4 units in the last place, and this is 16.
pub(crate) const STRAY: f64 = 16.0 * f64::EPSILON;

impl Interval {
    /// Any value at all, perhaps infinite or NaN.
    pub const UNKNOWN: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY };

    /// The numbers between `a` and `b`, in either order.
    pub fn new(a: f64, b: f64) -> Self {
        let (low, high) = if a < b { (a, b) } else { (b, a) };
        if low.is_finite() && high.is_finite() { Self { low, high } } else { Self::UNKNOWN }
    }

    /// The least interval that holds all of `values`.
    pub fn spanning(values: &[f64]) -> Self {
        let Some(&first) = values.first() else { return Self::UNKNOWN };
        let (chunks, rest) = values.as_chunks();
        let (mut low, mut high) = (Lanes::splat(first), Lanes::splat(first));
        let mut undefined = Lanes::ZERO;
        for &chunk in chunks {
            let lanes = Lanes::from_array(chunk);
            (low, high) = (low.fast_min(lanes), high.fast_max(lanes));
            undefined |= lanes.is_nan();
        }
        if undefined.any() {
            return Self::UNKNOWN;
        }
        let ends = [low.to_array(), high.to_array()];
        ends.as_flattened().iter().chain(rest).fold(first.into(), |all, &one| all.hull(one.into()))
    }

    /// The lowest and the highest value, if all are finite.
    pub fn ends(self) -> Option<(f64, f64)> {
        self.low.is_finite().then_some((self.low, self.high))
    }

    /// Whether `value` may be among its values.
    pub fn contains(self, value: f64) -> bool {
        self.ends().is_none_or(|(low, high)| low <= value && value <= high)
    }

    /// The greatest absolute value.
    pub(crate) fn most(self) -> f64 {
        self.high.max(-self.low)
    }

    /// The least absolute value.
    pub(crate) fn least(self) -> f64 {
        self.low.max(-self.high).max(0.0)
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The values of a function that keeps or reverses order.
    fn through(self, f: impl Fn(f64) -> f64) -> Self {
        self.ends().map_or(Self::UNKNOWN, |(low, high)| Self::new(f(low), f(high)))
    }

    /// The values of a function that does so in each argument.
    fn corners(self, other: Self, f: impl Fn(f64, f64) -> f64) -> Self {
        let Some((low, high)) = other.ends() else { return Self::UNKNOWN };
        self.through(|a| f(a, low)).hull(self.through(|a| f(a, high)))
    }

    fn widened(self) -> Self {
        let slack = |end: f64| end.abs() * STRAY + f64::MIN_POSITIVE;
        Self::new(self.low - slack(self.low), self.high + slack(self.high))
    }

    /// The values of a function that is not correctly rounded, and never leaves `low..=high`.
    fn roughly_through(self, op: Op, low: f64, high: f64) -> Self {
        let ends = self.through(|x| op.of([x; 3]));
        let wide = if self.low == self.high { ends } else { ends.widened() };
        wide.ends().map_or(wide, |_| Self::new(wide.low.max(low), wide.high.min(high)))
    }

    fn min(self, other: Self) -> Self {
        self.corners(other, f64::min)
    }

    fn max(self, other: Self) -> Self {
        self.corners(other, f64::max)
    }

    fn pow(self, exponent: Self) -> Self {
        let is_whole = exponent.low == exponent.high && exponent.low.fract() == 0.0;
        let corners = self.corners(exponent, libm::pow);
        if self.low < 0.0 && !is_whole {
            Self::UNKNOWN
        } else {
            let at_zero = self.contains(0.0).then(|| Self::from(0.0).corners(exponent, libm::pow));
            let all = corners.hull(at_zero.unwrap_or(corners));
            // Widening does not make a negative number of a power that is none.
            if all.low >= 0.0 { all.widened().max(0.0.into()) } else { all.widened() }
        }
    }

    /// The values of a test, which is sure to hold, or sure not to, or neither.
    fn test(is_sure: bool, is_ruled_out: bool) -> Self {
        Self { low: f64::from(is_sure), high: f64::from(!is_ruled_out) }
    }

    fn less(self, other: Self) -> Self {
        Self::test(self.high < other.low, self.low >= other.high)
    }

    fn at_most(self, other: Self) -> Self {
        Self::test(self.high <= other.low, self.low > other.high)
    }

    fn equal(self, other: Self) -> Self {
        self.at_most(other).min(other.at_most(self))
    }

    fn not(self) -> Self {
        self.equal(0.0.into())
    }
}

impl From<f64> for Interval {
    fn from(value: f64) -> Self {
        Self::new(value, value)
    }
}

impl Value for Interval {
    fn apply(op: Op, [a, b, c]: [Self; 3]) -> Self {
        match op {
            Op::Or => a.not().min(b.not()).not(),
            Op::And => a.not().max(b.not()).not(),
            Op::Not => a.not(),
            Op::Less => a.less(b),
            Op::LessOrEqual => a.at_most(b),
            Op::Greater => b.less(a),
            Op::GreaterOrEqual => b.at_most(a),
            Op::Equal => a.equal(b),
            Op::NotEqual => a.equal(b).not(),
            Op::Add => Self::new(a.low + b.low, a.high + b.high),
            Op::Sub => Self::new(a.low - b.high, a.high - b.low),
            Op::Mul => a.corners(b, |a, b| a * b),
            Op::Div if b.contains(0.0) => Self::UNKNOWN,
            Op::Div => a.corners(b, |a, b| a / b),
            Op::Pow => a.pow(b),
            Op::If if !a.contains(0.0) => b,
            Op::If if a.most() == 0.0 => c,
            Op::If => b.hull(c),
            Op::Abs => Self::new(a.least(), a.most()),
            Op::Min => a.min(b),
            Op::Max => a.max(b),
            Op::Clamp => a.max(b).min(c),
            Op::Neg | Op::Sqrt | Op::Floor | Op::Ceil | Op::Round | Op::RoundEven => {
                a.through(|x| op.of([x; 3]))
            }
            Op::Ln | Op::Log10 => a.roughly_through(op, f64::MIN, f64::MAX),
            Op::Exp | Op::Erfc => a.roughly_through(op, 0.0, f64::MAX),
            Op::Sigmoid => a.roughly_through(op, 0.0, 1.0),
            Op::Tanh | Op::Erf => {
                a.roughly_through(op, -f64::from(a.low < 0.0), f64::from(a.high > 0.0))
            }
        }
    }
}
