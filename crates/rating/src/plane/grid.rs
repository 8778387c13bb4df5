//! A plane's values at evenly spaced points.

use ladderlab_expr::Interval;

use super::Axis;

/// The extremes of a grid, gathered from each row while it is still in the cache.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    lowest: f64,
    highest: f64,
    undefined: usize,
}

impl Extent {
    pub(super) const EMPTY: Self =
        Self { lowest: f64::INFINITY, highest: f64::NEG_INFINITY, undefined: 0 };

    pub(super) fn include(&mut self, row: &[f64], span: Interval) {
        let ends = span.ends().map(<[f64; 2]>::from);
        for &value in ends.as_ref().map_or(row, |ends| ends) {
            (self.lowest, self.highest) = (self.lowest.min(value), self.highest.max(value));
            self.undefined += usize::from(value.is_nan());
        }
    }
}

/// A plane's values at evenly spaced points.
#[derive(Clone, Debug)]
pub struct Grid {
    pub(super) x: Axis,
    pub(super) y: Axis,
    pub(super) values: Vec<f64>,
    pub(super) extent: Extent,
}

impl Grid {
    /// The rating gap of each column.
    pub fn x(&self) -> Axis {
        self.x
    }

    /// The score gap of each row.
    pub fn y(&self) -> Axis {
        self.y
    }

    /// Every cell, from the bottom row up. Each is finite, or NaN where the rule is undefined.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// The lowest and the highest value, unless no cell has one.
    pub fn range(&self) -> Option<(f64, f64)> {
        let Extent { lowest, highest, .. } = self.extent;
        (lowest <= highest).then_some((lowest + 0.0, highest + 0.0))
    }

    /// How many cells have no value.
    pub fn undefined(&self) -> usize {
        self.extent.undefined
    }

    /// One cell, if the rule is defined there.
    pub fn value(&self, column: usize, row: usize) -> Option<f64> {
        // Adding zero turns -0 into 0, as in the calculator.
        Some(self.values[row * self.x.count() + column] + 0.0).filter(|value| !value.is_nan())
    }
}
