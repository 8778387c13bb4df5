//! Places on a chart.

use serde::Serialize;

/// A position in CSS pixels from the top left corner.
pub(crate) type Point = (f64, f64);

/// A rectangle in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rect {
    /// From the chart's left edge.
    pub left: f64,
    /// From the chart's top edge.
    pub top: f64,
    /// The width.
    pub width: f64,
    /// The height.
    pub height: f64,
}

impl Rect {
    /// Where a point lies, in fractions of this rectangle from its lower left corner.
    pub fn fraction(self, (x, y): (f64, f64)) -> (f64, f64) {
        ((x - self.left) / self.width, (self.bottom() - y) / self.height)
    }

    pub(crate) fn right(self) -> f64 {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub(crate) fn centre(self) -> Point {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub(crate) fn contains(self, (x, y): Point) -> bool {
        (self.left..=self.right()).contains(&x) && (self.top..=self.bottom()).contains(&y)
    }

    pub(crate) fn around((x, y): Point, width: f64, height: f64) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, width, height }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        Self::around(self.centre(), self.width + other.width, self.height + other.height)
            .contains(other.centre())
    }
}
