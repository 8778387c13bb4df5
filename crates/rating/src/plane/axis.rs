//! Evenly spaced positions along one side of a plane.

use ladderlab_text::number;

/// Evenly spaced positions, all multiples of the step, so that zero is one of them when in range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// The first position, counted in steps from zero.
    first: f64,
    step: f64,
    count: usize,
}

impl Axis {
    /// About `most` positions or fewer over `range`, a round step apart and no nearer than `finest`.
    pub(super) fn round((low, high): (f64, f64), most: usize, finest: f64) -> Self {
        let step = number::round_step((high - low) / most.max(2) as f64).max(finest);
        let first = (low / step).round();
        Self { first, step, count: ((high / step).round() - first) as usize + 1 }
    }

    /// Exactly `count` positions over `range`.
    pub(super) fn exact((low, high): (f64, f64), count: usize) -> Self {
        let step = (high - low) / count as f64;
        Self { first: (low / step).round(), step, count }
    }

    /// The number of positions.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The distance between positions.
    pub fn step(&self) -> f64 {
        self.step
    }

    /// The position at `index`.
    pub fn at(&self, index: usize) -> f64 {
        let steps = self.first + index as f64;
        // Three tenths is 3 / 10 to the last bit; 3 * 0.1 is not.
        if self.step < 1.0 { steps / self.step.recip() + 0.0 } else { steps * self.step + 0.0 }
    }

    /// Every position in order.
    pub fn positions(self) -> impl Iterator<Item = f64> {
        (0..self.count).map(move |index| self.at(index))
    }

    /// The index of the position nearest to `value`.
    pub fn nearest(&self, value: f64) -> usize {
        (((value / self.step).round() - self.first) as usize).min(self.count - 1)
    }

    /// The outer edges of the first cell and the last.
    pub fn edges(&self) -> (f64, f64) {
        (self.at(0) - self.step / 2.0, self.at(self.count - 1) + self.step / 2.0)
    }
}
