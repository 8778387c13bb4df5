//! The range of games that a rule is meant for.

use ladderlab_text::number;
use serde::Serialize;

/// What charts and audits cover. It never limits input.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Domain {
    /// The lowest and the highest score.
    pub scores: (f64, f64),
    /// The widest rating gap, either way.
    pub gap: f64,
    /// The lowest and the highest rating, if the rule says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ratings: Option<(f64, f64)>,
}

impl Domain {
    /// The highest score minus the lowest.
    pub fn score_span(&self) -> f64 {
        self.scores.1 - self.scores.0
    }

    /// The smallest difference in score worth showing: 1, unless scores are evidently fractions.
    pub fn score_step(&self) -> f64 {
        let whole = self.scores.0.fract() == 0.0 && self.scores.1.fract() == 0.0;
        if whole { 1.0 } else { number::round_step(self.score_span() / 100.0).min(1.0) }
    }

    /// The smallest difference in rating worth showing.
    pub(crate) fn rating_step(&self) -> f64 {
        if self.gap >= 20.0 { 1.0 } else { number::round_step(self.gap / 100.0) }
    }
}
