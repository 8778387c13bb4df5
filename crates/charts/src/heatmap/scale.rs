//! The diverging colour scale.

use ladderlab_rating::Grid;
use ladderlab_text::number;
use plotters::style::RGBColor;

use super::Summary;
use crate::style::Palette;

/// Linear near zero and logarithmic further out, so that a loss of 10 shows beside a gain of 1,000.
/// Equal gains and losses are equally strong.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The lowest and the highest value, stretched to include zero.
    pub(super) range: (f64, f64),
    /// The size at which the scale turns logarithmic.
    knee: f64,
    /// The largest size, stretched.
    whole: f64,
    palette: &'static Palette,
}

impl Scale {
    /// The strength of the faintest colour, which keeps the sign of any change visible.
    const FLOOR: f64 = 0.07;

    pub(super) fn new(summary: Summary, palette: &'static Palette) -> Self {
        let (low, high) = summary.range.unwrap_or_default();
        let range = (low.min(0.0), high.max(0.0));
        let (weaker, stronger) = ((-range.0).min(range.1), (-range.0).max(range.1));
        let knee =
            if weaker > 0.0 { (weaker / 12.0).max(stronger / 1000.0) } else { stronger / 12.0 };
        let knee = knee.max(1e-300);
        Self { range, knee, whole: stretch(stronger, knee).max(1e-9), palette }
    }

    /// Where `value` lies from -1 to 1.
    pub(super) fn position(self, value: f64) -> f64 {
        (stretch(value.abs(), self.knee) / self.whole).min(1.0).copysign(value)
    }

    pub(super) fn colour_at(self, position: f64) -> RGBColor {
        let stops = if position < 0.0 { &self.palette.losses } else { &self.palette.gains };
        let floor = if position == 0.0 { 0.0 } else { Self::FLOOR };
        let along = (floor + (1.0 - floor) * position.abs()) * 4.0;
        let stop = (along as usize).min(3);
        let (from, to) = (stops[stop], stops[stop + 1]);
        let mix = |a: u8, b: u8| {
            (f64::from(a) + (f64::from(b) - f64::from(a)) * (along - stop as f64)).round() as u8
        };
        RGBColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
    }

    /// The colour of lines and text drawn over `value`.
    pub(super) fn ink_on(self, value: f64) -> RGBColor {
        if self.position(value).abs() > 0.58 { self.palette.paper } else { self.palette.ink }
    }

    /// Round values, well apart on the scale, for the contours and the legend. Zero is not one.
    pub(super) fn levels(self, least_apart: f64) -> Vec<f64> {
        let mut levels = Vec::new();
        for end in [self.range.0, self.range.1] {
            let mut last = 0.0;
            let mut size = number::round_step(self.knee / 2.0);
            while size <= end.abs() {
                if self.position(size) - last >= least_apart {
                    last = self.position(size);
                    levels.push(size.copysign(end));
                }
                size = number::round_step(size * 1.5);
            }
        }
        levels
    }

    /// The grid stretched to `width` by `height` RGBA pixels, from the top row down.
    pub(super) fn paint(self, grid: &Grid, width: usize, height: usize) -> Vec<[u8; 4]> {
        let colours = self.colours_by_top_bits();
        // With its length known, no cell's index is checked.
        let colours = &colours[..=top_bits(f64::from_bits(u64::MAX))];
        let (columns, rows) = (grid.x().count(), grid.y().count());
        let cell = |pixel: usize, pixels: usize, cells: usize| {
            ((pixel as f64 + 0.5) / pixels as f64 * cells as f64) as usize
        };
        let column_of: Vec<_> = (0..width).map(|x| cell(x, width, columns)).collect();
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let row = cell(y, height, rows);
            if y > 0 && row == cell(y - 1, height, rows) {
                pixels.extend_from_within((y - 1) * width..);
                continue;
            }
            let values = &grid.values()[(rows - 1 - row) * columns..][..columns];
            pixels.extend(column_of.iter().map(|&column| colours[top_bits(values[column])]));
        }
        pixels
    }

    /// The exponent and leading bits of a float are close to its logarithm, so they index a table
    /// of colours directly, with no logarithm per cell.
    fn colours_by_top_bits(self) -> Vec<[u8; 4]> {
        /// How many shades are told from zero, counting down from the largest value's.
        const SHADES: usize = 1024;
        let rgba = |RGBColor(red, green, blue)| [red, green, blue, 255];
        let largest = top_bits(self.range.0.abs().max(self.range.1));
        let smallest = largest.saturating_sub(SHADES) + 1;
        // Only a NaN is above the largest value.
        let mut colours = [rgba(self.palette.undefined)].repeat(2 * top_bits(-0.0));
        let (gains, losses) = colours.split_at_mut(top_bits(-0.0));
        for half in [&mut *gains, &mut *losses] {
            half[..smallest].fill(rgba(self.colour_at(0.0)));
        }
        for bits in smallest..=largest {
            let position = self.position(f64::from_bits((bits as u64) << DROPPED_BITS));
            gains[bits] = rgba(self.colour_at(position));
            losses[bits] = rgba(self.colour_at(-position));
        }
        colours
    }
}

fn stretch(size: f64, knee: f64) -> f64 {
    libm::log(1.0 + size / knee)
}

/// This leaves the sign, the exponent and 5 bits of the fraction: 32 shades each time a size doubles.
const DROPPED_BITS: u32 = 47;

fn top_bits(value: f64) -> usize {
    (value.to_bits() >> DROPPED_BITS) as usize
}
