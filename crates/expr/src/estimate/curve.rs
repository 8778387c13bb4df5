//! Quick forms of the S-curves, for an argument that is a row's term plus a column's.

use std::{array, f64::consts, sync::LazyLock};

use wide::f64x2;

use crate::{Op, special::Lanes};

/// The furthest that a row's term is from zero. Past `REACH + FLAT`, a column's term therefore
/// leaves every curve flat, and can be held there. The product of two exponentials is then finite.
pub(super) const REACH: f64 = 100.0;
pub(super) const FLAT: f64 = 50.0;

/// A function that can be estimated.
#[derive(Clone, Copy)]
pub(super) enum Curve {
    /// `low + (1 - low) / (1 + exp(-slope * x))`. That is one division, once `exp` is taken of each
    /// term apart.
    Logistic {
        low: f64,
        slope: f64,
    },
    Erf,
}

impl Curve {
    pub(super) fn of(op: Op) -> Option<Self> {
        let curves = [
            (Op::Tanh, Self::Logistic { low: -1.0, slope: 2.0 }),
            (Op::Sigmoid, Self::Logistic { low: 0.0, slope: 1.0 }),
            (Op::Erf, Self::Erf),
        ];
        curves.into_iter().find_map(|(known, curve)| (known == op).then_some(curve))
    }

    /// How far an estimate can be from the exact function, on terms that were rounded as they were
    /// scaled. This also covers the rounding of the dozen operations that may follow.
    pub(super) fn drift(self) -> f64 {
        match self {
            Self::Logistic { .. } => 1e-12,
            Self::Erf => 1e-9,
        }
    }
}

/// Cubics that follow `erf` around each sixty-fourth from -8 to 8.
pub(super) struct Cubics {
    pieces: [[f64x2; 2]; Cubics::PIECES],
    /// Beyond these it is flat. Read from memory, as [`Constants`](crate::special::Constants) are.
    ends: [f64; 2],
    /// Adding this rounds to the centre of a piece, and leaves its number in the low bits.
    shift: f64,
}

pub(super) static CUBICS: LazyLock<Cubics> = LazyLock::new(|| Cubics {
    pieces: array::from_fn(|piece| {
        let x = piece as f64 / Cubics::PER_UNIT - 8.0;
        let slope = consts::FRAC_2_SQRT_PI * libm::exp(-x * x);
        [[libm::erf(x), -x * slope], [slope, (2.0 * x * x - 1.0) * slope / 3.0]].map(f64x2::from)
    }),
    ends: [-4.5, 4.5],
    shift: (1_u64 << 52) as f64 / Cubics::PER_UNIT + 8.0,
});

impl Cubics {
    const PER_UNIT: f64 = 64.0;
    const PIECES: usize = 1024;

    #[expect(clippy::inline_always, reason = "a call passes its lanes through memory")]
    #[inline(always)]
    pub(super) fn erf(&self, x: Lanes) -> Lanes {
        let [low, high] = self.ends.map(Lanes::splat);
        if x.abs().simd_ge(high).all() {
            return Lanes::ONE.copysign(x);
        }
        let x = x.fast_max(low).fast_min(high);
        let shifted = x + self.shift;
        let h = x - (shifted - self.shift);
        let numbers = shifted.to_bits().to_array();
        let offsets = h.to_array();
        // Each piece gives a line for its lower two powers, and one for its upper two.
        let lines: [_; 4] = array::from_fn(|lane| {
            let [even, odd] = self.pieces[numbers[lane] as usize % Self::PIECES];
            (even + odd * offsets[lane]).to_array()
        });
        let [lower, upper] = [0, 1].map(|half| Lanes::from_array(lines.map(|line| line[half])));
        lower + upper * (h * h)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cubics_are_within_the_drift() {
        for x in (-400_000..400_000).map(|i| f64::from(i) / 40_960.0) {
            let estimated = CUBICS.erf(Lanes::splat(x)).to_array()[0];
            assert!((estimated - libm::erf(x)).abs() < 0.7 * Curve::Erf.drift(), "at {x}");
        }
    }
}
