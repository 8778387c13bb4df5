//! The extremes of a grid, gathered from each row while it is still in the cache.

use crate::eval::Lanes;

#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    lowest: f64,
    highest: f64,
    pub(super) undefined: usize,
}

impl Extent {
    pub(super) const EMPTY: Self =
        Self { lowest: f64::INFINITY, highest: f64::NEG_INFINITY, undefined: 0 };

    pub(super) fn range(self) -> Option<(f64, f64)> {
        (self.lowest <= self.highest).then_some((self.lowest + 0.0, self.highest + 0.0))
    }

    pub(super) fn include(&mut self, row: &[f64]) {
        let (mut lowest, mut highest) = (Lanes::splat(self.lowest), Lanes::splat(self.highest));
        let mut undefined = Lanes::ZERO;
        let (chunks, rest) = row.as_chunks();
        for &chunk in chunks {
            let lanes = Lanes::from_array(chunk);
            (lowest, highest) = (lowest.fast_min(lanes), highest.fast_max(lanes));
            undefined |= lanes.is_nan();
        }
        // The quick minimum and maximum are unsure of NaN, so a row with one goes the slow way.
        if undefined.any() {
            self.include_one_by_one(row);
        } else {
            self.lowest = lowest.to_array().into_iter().fold(self.lowest, f64::min);
            self.highest = highest.to_array().into_iter().fold(self.highest, f64::max);
            self.include_one_by_one(rest);
        }
    }

    fn include_one_by_one(&mut self, values: &[f64]) {
        for &value in values {
            (self.lowest, self.highest) = (self.lowest.min(value), self.highest.max(value));
            self.undefined += usize::from(value.is_nan());
        }
    }
}
