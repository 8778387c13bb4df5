//! Bounds on real numbers, rounded outwards. Unlike an [`Interval`], one may be open at an end.
//!
//! Rounding outwards never takes an end across zero, so a sign that is known stays known.

use std::ops::{Add, Mul, Neg, Sub};

use crate::Interval;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Span {
    pub(super) const ZERO: Self = Self { low: 0.0, high: 0.0 };
    pub(super) const ANY: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY };

    /// The numbers within `reach` of zero.
    pub(super) fn around_zero(reach: f64) -> Self {
        Self { low: -reach, high: reach }
    }

    /// The same with each end moved out by this share of itself.
    pub(super) fn widened(self, share: f64) -> Self {
        let (low, high) = (self.low.min(f64::MAX), self.high.max(f64::MIN));
        Self { low: low - low.abs() * share, high: high + high.abs() * share }
    }

    fn outwards(low: f64, high: f64) -> Self {
        Self { low, high }.widened(2.0 * f64::EPSILON)
    }

    pub(super) fn most(self) -> f64 {
        self.high.max(-self.low)
    }

    pub(super) fn least(self) -> f64 {
        self.low.max(-self.high).max(0.0)
    }

    pub(super) fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(super) fn meet(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// Zero, and all the numbers that have a sign which some of these have.
    pub(super) fn signs(self) -> Self {
        let (low, high) = (self.low < 0.0, self.high > 0.0);
        Self {
            low: if low { Self::ANY.low } else { 0.0 },
            high: if high { Self::ANY.high } else { 0.0 },
        }
    }

    pub(super) fn reciprocal(self) -> Self {
        match (self.low, self.high) {
            (0.0, high) if high > 0.0 => Self::outwards(1.0 / high, f64::INFINITY),
            (low, high) if low > 0.0 || high < 0.0 => {
                Self::outwards(1.0 / high, 1.0 / low).widened(1e-14)
            }
            _ => Self::ANY,
        }
    }
}

impl From<Interval> for Span {
    fn from(interval: Interval) -> Self {
        interval.ends().map_or(Self::ANY, |(low, high)| Self { low, high })
    }
}

impl From<f64> for Span {
    fn from(value: f64) -> Self {
        Self { low: value, high: value }
    }
}

impl Neg for Span {
    type Output = Self;

    fn neg(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }
}

impl Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::outwards(self.low + other.low, self.high + other.high)
    }
}

impl Sub for Span {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Span {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let corner = |a: f64, b: f64| match a * b {
            _ if a == 0.0 || b == 0.0 => Self::ZERO,
            tiny if tiny.abs() < f64::MIN_POSITIVE => {
                Self::ZERO.hull(f64::MIN_POSITIVE.copysign(tiny).into())
            }
            product => product.into(),
        };
        let side = |a| corner(a, other.low).hull(corner(a, other.high));
        let all = side(self.low).hull(side(self.high));
        Self::outwards(all.low, all.high)
    }
}
