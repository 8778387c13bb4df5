//! The plotting area: the mapping between data and pixels, and the axes around it.
//!
//! plotters' own mesh measures each label through the DOM, which forces a page layout per label.

use ladderlab_text::number;

use crate::{
    Rect,
    figure::{Align, Figure, text_width},
    rect::Point,
};

/// The least space right of a plot.
const RIGHT_MARGIN: f64 = 6.0;

/// One side of a frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side {
    pub(crate) range: (f64, f64),
    /// The least distance between ticks.
    pub(crate) finest: f64,
    /// Whether positive labels carry a plus sign.
    pub(crate) signed: bool,
}

impl Side {
    fn fraction(self, value: f64) -> f64 {
        (value - self.range.0) / (self.range.1 - self.range.0)
    }

    fn value(self, fraction: f64) -> f64 {
        self.range.0 + fraction * (self.range.1 - self.range.0)
    }

    /// At most `most` gaps' worth of round values, with their labels.
    fn ticks(self, most: f64) -> Vec<(f64, String)> {
        let (low, high) = self.range;
        let count = |step: f64| (high / step).floor() - (low / step).ceil() + 1.0;
        let least = (high - low) / most.max(2.0);
        let mut step = number::round_step(least).max(self.finest);
        // A lone tick shows no scale. Then a less round step does better, such as 300 within ±400.
        let unit = number::round_step(step / 10.0).max(self.finest);
        while count(step) < 2.0 && step > 1.5 * unit {
            step -= unit;
        }
        let first = (low / step).ceil();
        (0..=most as usize + 2)
            .map(|i| (first + i as f64) * step)
            .take_while(|&value| value <= high)
            .map(|value| (value, label(value, self.signed)))
            .collect()
    }
}

/// A short label for a round number, with a true minus sign.
pub(crate) fn label(value: f64, signed: bool) -> String {
    let size = number::round_to(value.abs(), 12);
    let digits = match size {
        1e12.. => format!("{size:e}"),
        1e6.. if size % 1e4 == 0.0 => format!("{}M", size / 1e6),
        1e4.. if size % 1e3 == 0.0 => format!("{}k", size / 1e3),
        _ => number::exact(size),
    };
    let plus = if signed && value > 0.0 { "+" } else { "" };
    format!("{}{digits}", if value < 0.0 { "−" } else { plus })
}

/// A plotting area and the data that it covers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) plot: Rect,
    x: Side,
    y: Side,
}

impl Frame {
    /// The room that a frame's labels take above its plot, and below.
    pub(crate) const ABOVE: f64 = 24.0;
    pub(crate) const BELOW: f64 = 40.0;

    /// The largest frame that fits in `room` with its labels.
    pub(crate) fn new(room: Rect, x: Side, y: Side) -> Self {
        let height = (room.height - Self::ABOVE - Self::BELOW).max(20.0);
        let plot = Rect { top: room.top + Self::ABOVE, height, ..room };
        let mut frame = Self { plot, x, y };
        let widest = frame.y_ticks().iter().fold(32.0, |w, (_, label)| text_width(label).max(w));
        let gutter = (widest + 8.0).round().min(room.width / 2.0);
        frame.plot = Rect { left: room.left + gutter, width: room.width - gutter, ..plot };
        frame
    }

    pub(crate) fn to_pixel(self, (x, y): (f64, f64)) -> Point {
        let plot = self.plot;
        (
            plot.left + self.x.fraction(x) * plot.width,
            plot.bottom() - self.y.fraction(y) * plot.height,
        )
    }

    pub(crate) fn to_data(self, point: Point) -> (f64, f64) {
        let (x, y) = self.plot.fraction(point);
        (self.x.value(x), self.y.value(y))
    }

    fn y_ticks(self) -> Vec<(f64, String)> {
        self.y.ticks(self.plot.height / 28.0)
    }

    fn x_ticks(self) -> Vec<(f64, String)> {
        const MOST_GAPS: u8 = 12;
        const SPACING: f64 = 12.0;
        let fit = |ticks: &Vec<(f64, String)>| {
            let extents = ticks
                .iter()
                .map(|(x, label)| (self.label_centre(*x, label), text_width(label) / 2.0));
            extents.is_sorted_by(|left, right| left.0 + left.1 + SPACING <= right.0 - right.1)
        };
        let mut finest_first = (2..=MOST_GAPS).rev().map(|gaps| self.x.ticks(gaps.into()));
        finest_first.find(fit).unwrap_or_else(|| self.x.ticks(2.0))
    }

    /// Under its tick, but pushed inward at the right edge.
    fn label_centre(self, x: f64, label: &str) -> f64 {
        self.to_pixel((x, 0.0)).0.min(self.plot.right() + RIGHT_MARGIN - text_width(label) / 2.0)
    }

    /// A thin line across the plot at this `y`, if it is in view.
    pub(crate) fn horizontal(self, y: f64) -> Option<Rect> {
        let top = self.to_pixel((0.0, y)).1 - 0.5;
        (0.0..=1.0).contains(&self.y.fraction(y)).then_some(Rect { top, height: 1.0, ..self.plot })
    }

    /// A thin line up the plot at this `x`, if it is in view.
    pub(crate) fn vertical(self, x: f64) -> Option<Rect> {
        let left = self.to_pixel((x, 0.0)).0 - 0.5;
        (0.0..=1.0).contains(&self.x.fraction(x)).then_some(Rect { left, width: 1.0, ..self.plot })
    }

    pub(crate) fn draw_grid(self, figure: &mut Figure) {
        for line in self.y_ticks().into_iter().filter_map(|(y, _)| self.horizontal(y)) {
            figure.block(line, figure.palette().rule);
        }
    }

    /// Both titles are set level, because Chinese does not read well on its side.
    pub(crate) fn draw_axes(self, figure: &mut Figure, x_title: &str, y_title: &str) {
        let (plot, palette) = (self.plot, figure.palette());
        for (x, label) in self.x_ticks() {
            let (tick, centre) = (self.to_pixel((x, 0.0)).0, self.label_centre(x, &label));
            figure.block(Rect::around((tick, plot.bottom() + 2.0), 1.0, 4.0), palette.muted);
            figure.text(&label, (centre, plot.bottom() + 14.0), Align::Middle, palette.muted);
        }
        for (y, label) in self.y_ticks() {
            let y = self.to_pixel((0.0, y)).1;
            figure.block(Rect::around((plot.left - 2.0, y), 4.0, 1.0), palette.muted);
            figure.text(&label, (plot.left - 7.0, y), Align::End, palette.muted);
        }
        let under = (plot.right(), plot.bottom() + 31.0);
        figure.text(&format!("{x_title} →"), under, Align::End, palette.ink);
        let over = (margin(figure), plot.top - 14.0);
        figure.text(&format!("↑ {y_title}"), over, Align::Start, palette.ink);
    }
}

/// The space left of everything. On a page, the card around the chart provides it.
pub(crate) fn margin(figure: &Figure) -> f64 {
    if figure.style().titled { 16.0 } else { 1.0 }
}

/// The part of a figure under its heading and inside its margins.
pub(crate) fn room(figure: &Figure) -> Rect {
    let (style, margin) = (figure.style(), margin(figure));
    let top = if style.titled { 60.0 } else { 0.0 };
    let (width, height) =
        (style.width - margin - margin.max(RIGHT_MARGIN), style.height - top - margin);
    Rect { left: margin, top, width, height }
}

/// Adds the heading, if the style has one.
pub(crate) fn draw_heading(figure: &mut Figure, title: &str, subtitle: &str) {
    if figure.style().titled {
        let (left, palette) = (margin(figure), figure.palette());
        figure.sized_text(title, (left, 22.0), Align::Start, 17.0, palette.ink);
        figure.text(subtitle, (left, 44.0), Align::Start, palette.muted);
    }
}
