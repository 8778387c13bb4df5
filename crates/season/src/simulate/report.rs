//! Means over many seasons, with their uncertainty.

use ladderlab_rating::Text;
use serde::Serialize;

use super::{Aim, Setup, aims, measure::Figures};

/// What a simulation found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Report {
    /// The number of seasons behind it.
    pub seasons: usize,
    /// The checkpoints, in games per team from 0. Every curve has a value for each.
    pub games: Vec<f64>,
    /// The score model in words.
    pub model: Text,
    /// The rules in the order given, then Elo and Glicko-2.
    pub entrants: Vec<Entrant>,
    /// What the reader should know before trusting the figures.
    pub notes: Vec<Text>,
}

/// How one rule or baseline did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Entrant {
    /// Its name, which no other entrant has.
    pub name: Text,
    /// Spearman's rank correlation between rating and true strength.
    pub correlation: Curve,
    /// The share of seasons in which the strongest team leads.
    pub best_first: Curve,
    /// How far the mean rating has moved from the start.
    pub mean_rating: Curve,
    /// The rating distance between neighbours in true strength.
    pub near_gap: Curve,
    /// A team's rating lead over the one half the field below it in true strength.
    pub far_gap: Curve,
    /// The places that an average team gains by playing five times as often.
    pub busy_gain: Curve,
    /// Whether the mean rating rises, and whether the ranking sorts itself out.
    pub aims: Vec<Aim>,
}

impl Entrant {
    pub(super) fn new(name: Text, tallies: &[Tally], setup: &Setup) -> Self {
        let figures: Vec<Figures<Tally>> = tallies.as_chunks().0.iter().map(Into::into).collect();
        let within = |least: f64, most: f64, pick: fn(&Figures<Tally>) -> Tally| {
            let tallies = || figures.iter().map(pick);
            Curve {
                mean: tallies().map(|tally| tally.mean).collect(),
                low: tallies().map(|tally| tally.low().max(least)).collect(),
                high: tallies().map(|tally| tally.high().min(most)).collect(),
            }
        };
        Self {
            name,
            correlation: within(-1.0, 1.0, |at| at.correlation),
            best_first: within(0.0, 1.0, |at| at.best_first),
            mean_rating: within(f64::MIN, f64::MAX, |at| at.mean_rating),
            near_gap: within(0.0, f64::MAX, |at| at.near_gap),
            far_gap: within(f64::MIN, f64::MAX, |at| at.far_gap),
            busy_gain: within(f64::MIN, f64::MAX, |at| at.busy_gain),
            aims: figures.last().map_or_else(Vec::new, |end| aims::judge(end, setup)),
        }
    }
}

/// A figure at each checkpoint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Curve {
    /// Its mean over the seasons.
    pub mean: Vec<f64>,
    /// The low end of that mean's 95% confidence interval.
    pub low: Vec<f64>,
    /// The high end.
    pub high: Vec<f64>,
}

/// The mean and scatter of some numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    count: f64,
    pub(super) mean: f64,
    /// The sum of squared distances from the mean.
    squares: f64,
}

impl Tally {
    pub(super) const PACKED: usize = 3;

    pub(super) fn of(value: f64) -> Self {
        Self { count: 1.0, mean: value, squares: 0.0 }
    }

    /// Chan's update, which keeps its precision when the mean is far from zero.
    pub(super) fn merge(&mut self, other: Self) {
        let (shift, share) = (other.mean - self.mean, other.count / (self.count + other.count));
        self.squares += other.squares + shift * shift * self.count * share;
        self.mean += shift * share;
        self.count += other.count;
    }

    pub(super) fn pack(&self) -> [f64; Self::PACKED] {
        [self.count, self.mean, self.squares]
    }

    pub(super) fn unpack([count, mean, squares]: [f64; Self::PACKED]) -> Self {
        Self { count, mean, squares }
    }

    pub(super) fn low(self) -> f64 {
        self.mean - self.margin()
    }

    fn high(self) -> f64 {
        self.mean + self.margin()
    }

    /// Half the 95% interval. The series for Student's t is good to 0.1% from ten values on.
    fn margin(self) -> f64 {
        let freedom = self.count - 1.0;
        let t = 1.96 + (2.372 + 3.1 / freedom) / freedom;
        t * (self.squares / freedom / self.count).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students() {
        // 1 to 10: the standard error is 0.957427, and tables give t = 2.262.
        let mut halves = [Tally::default(); 2];
        (1..=10).for_each(|n| halves[usize::from(n > 3)].merge(Tally::of(f64::from(n))));
        let [mut all, rest] = halves;
        all.merge(rest);
        assert!((all.mean - 5.5).abs() < 1e-12);
        assert!((all.high() - 5.5 - 2.262 * 0.957_427).abs() < 1e-3);
    }
}
