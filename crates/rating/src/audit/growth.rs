//! Whether the winner's gain levels off as scores run far past the domain.

use ladderlab_text::number;

use super::{
    payouts::Payouts,
    principle::{EXEMPT, excess},
};

/// The furthest that scores are pushed, as a power of ten.
pub(super) const FURTHEST: i32 = 14;

/// A way for scores to run away.
#[derive(Clone, Copy)]
pub(super) enum Ray {
    WinnerAlone,
    BothInProportion,
    BothOnePointApart,
}

impl Ray {
    pub(super) const ALL: [Self; 3] =
        [Self::WinnerAlone, Self::BothInProportion, Self::BothOnePointApart];

    /// The scores once they have run a `distance` from the loser's.
    pub(super) fn scores(self, loser: f64, distance: f64) -> [f64; 2] {
        let far = loser.round() + distance;
        match self {
            Self::WinnerAlone => [far, loser],
            Self::BothInProportion => [far + distance, far],
            Self::BothOnePointApart => [far + 1.0, far],
        }
    }

    /// For each column, above zero if the gain is still growing at the end of this ray.
    ///
    /// The gain is read at three distances in equal ratio. A logarithm rises as much over the
    /// second stretch as over the first, and anything with a limit much less.
    pub(super) fn breaches(self, payouts: &mut Payouts, loser: f64) -> Vec<f64> {
        let stretch = ((FURTHEST - nearest(payouts.domain.scores)) / 2).min(4);
        if stretch < 1 || self.scores(loser, decade(FURTHEST))[0] > number::MAX {
            return vec![EXEMPT; payouts.gaps.len()];
        }
        let [near, middle, far] = [2, 1, 0]
            .map(|back| payouts.raw_gains(self.scores(loser, decade(FURTHEST - back * stretch))));
        let breach = |((near, middle), far): ((f64, f64), f64)| {
            if [near, middle, far].contains(&f64::INFINITY) {
                1.0
            } else if (near + middle + far).is_finite() {
                f64::from(excess(far, middle) > 0.0 && far - middle >= (middle - near) / 2.0)
            } else {
                f64::NAN
            }
        };
        near.into_iter().zip(middle).zip(far).map(breach).collect()
    }
}

/// For each column, the breach along whichever ray has one.
pub(super) fn breaches(payouts: &mut Payouts, loser: f64) -> Vec<f64> {
    let [mut worst, rest @ ..] = Ray::ALL.map(|ray| ray.breaches(payouts, loser));
    for other in rest {
        for (worst, other) in worst.iter_mut().zip(other) {
            if other > 0.0 || (other.is_nan() && *worst <= 0.0) {
                *worst = other;
            }
        }
    }
    worst
}

/// The first power of ten that is well past a range of scores.
pub(super) fn nearest((low, high): (f64, f64)) -> i32 {
    libm::log10(5.0 * (high - low)).ceil().max(1.0) as i32
}

pub(super) fn decade(power: i32) -> f64 {
    libm::pow(10.0, f64::from(power))
}
