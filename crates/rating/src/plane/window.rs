//! The part of a plane in view.

use ladderlab_text::number;
use serde::{Deserialize, Serialize};

/// A rectangle of rating gaps and score gaps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PlaneWindow"))]
pub struct Window {
    /// My rating minus the opponent's, from left to right.
    pub x: (f64, f64),
    /// My score minus theirs, from bottom to top.
    pub y: (f64, f64),
}

impl Window {
    /// This window with sides in order, in range, and at least `least` wide and high.
    pub(super) fn tamed(self, least: (f64, f64)) -> Self {
        let tame = |(a, b): (f64, f64), least: f64| {
            let [a, b] =
                [a, b].map(|v| if v.is_nan() { 0.0 } else { v.clamp(-number::MAX, number::MAX) });
            let (low, high) = (a.min(b), a.max(b));
            // Far from zero, neighbouring cells must still be different numbers.
            let least = least.max(low.abs().max(high.abs()) * 1e-9);
            let shortfall = (least - (high - low)).max(0.0) / 2.0;
            (low - shortfall, high + shortfall)
        };
        Self { x: tame(self.x, least.0), y: tame(self.y, least.1) }
    }

    /// This window magnified by `factor`, with what was at `from` now at `to`. Both are fractions
    /// of the window, from its lower left corner.
    #[must_use]
    pub fn moved(self, factor: f64, from: (f64, f64), to: (f64, f64)) -> Self {
        let along = |(low, high): (f64, f64), from: f64, to: f64| {
            let span = (high - low) / factor;
            let low = low + (high - low) * from - span * to;
            // A ten-thousandth of the span is under a pixel, and keeps links short.
            let unit = number::round_step(span / 1e4);
            let tidy = |edge: f64| number::round_to((edge / unit).round() * unit, 15);
            (tidy(low), tidy(low + span))
        };
        Self { x: along(self.x, from.0, to.0), y: along(self.y, from.1, to.1) }
    }
}
