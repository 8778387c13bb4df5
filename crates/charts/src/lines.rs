//! Line charts.

use plotters::style::Color;
use serde::{Deserialize, Serialize};

use crate::{
    Figure, Rect, Style,
    figure::{Align, fit, text_width},
    frame::{self, Frame, Side},
    rect::Point,
};

/// The content of a line chart. Its texts are already in the reader's language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Lines {
    /// What runs across.
    pub x_title: String,
    /// What runs up.
    pub y_title: String,
    /// The positions across, in rising order, shared by every series.
    pub xs: Vec<f64>,
    /// The lines.
    pub series: Vec<Series>,
    /// Whether the values are changes, so that labels carry a sign and zero is in view.
    pub signed: bool,
    /// Whether to draw bars side by side, for positions that are whole numbers.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub bars: bool,
    /// A position to point out.
    pub marker: Option<f64>,
}

/// One line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// Its value at each position. A NaN breaks the line.
    pub ys: Vec<f64>,
    /// The lower and the upper edge of its uncertainty at each position.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub band: Option<(Vec<f64>, Vec<f64>)>,
}

/// The values of a line chart at one position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reading {
    /// Which of the chart's positions this is.
    pub index: usize,
    /// The position.
    pub x: f64,
    /// Each series' name and value.
    pub values: Vec<(String, f64)>,
    /// A thin line up the plot at the position.
    pub line: Rect,
}

/// A line chart, laid out and ready to draw.
pub struct LineChart {
    lines: Lines,
    frame: Frame,
    figure: Figure,
}

impl LineChart {
    /// Lays out `lines`.
    pub fn new(lines: Lines, style: Style) -> Self {
        let mut figure = Figure::new(style.tamed());
        let palette = figure.palette();
        let mut room = frame::room(&figure);
        room.height -= legend(&mut figure, room, &lines.series);

        let values = lines.series.iter().flat_map(|series| {
            let edges = series.band.iter().flat_map(|(low, high)| low.iter().chain(high));
            series.ys.iter().chain(edges)
        });
        let y =
            side(values.chain((lines.signed || lines.bars).then_some(&0.0)), 0.06, lines.signed);
        let both_ways = lines.xs.first().is_some_and(|&x| x < 0.0);
        let mut x = side(lines.xs.iter(), 0.0, both_ways);
        if lines.bars {
            x.range = (x.range.0 - 0.5, x.range.1 + 0.5);
        }
        let frame = Frame::new(room, x, y);
        frame.draw_grid(&mut figure);
        let zero = frame.horizontal(0.0).filter(|_| lines.signed);
        for line in zero.into_iter().chain(lines.marker.and_then(|x| frame.vertical(x))) {
            figure.block(line, palette.muted.mix(0.7));
        }

        if lines.bars {
            draw_bars(&mut figure, frame, &lines);
        } else {
            draw_lines(&mut figure, frame, &lines);
        }
        frame.draw_axes(&mut figure, &lines.x_title, &lines.y_title);
        Self { lines, frame, figure }
    }

    /// The chart's marks.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// The chart as an SVG document.
    pub fn svg(&self) -> String {
        self.figure.svg("")
    }

    /// The reading at the position nearest to `left`, in CSS pixels from the chart's left edge.
    pub fn read_at(&self, left: f64) -> Option<Reading> {
        let x = self.frame.to_data((left, 0.0)).0;
        let distance = |index: &usize| (self.lines.xs[*index] - x).abs();
        self.read((0..self.lines.xs.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?)
    }

    /// The reading at one of the chart's positions.
    pub fn read(&self, index: usize) -> Option<Reading> {
        let x = *self.lines.xs.get(index)?;
        let value = |series: &Series| Some((series.name.clone(), *series.ys.get(index)?));
        let values = self.lines.series.iter().filter_map(value).collect();
        Some(Reading { index, x, values, line: self.frame.vertical(x)? })
    }
}

fn draw_lines(figure: &mut Figure, frame: Frame, lines: &Lines) {
    let palette = figure.palette();
    for (series, colour) in lines.series.iter().zip(palette.series.iter().cycle()) {
        let Some((low, high)) = &series.band else { continue };
        let outline = lines.xs.iter().zip(low).chain(lines.xs.iter().zip(high).rev());
        let outline = outline.map(|(&x, &y)| frame.to_pixel((x, y)));
        figure.area(outline.filter(|point| point.1.is_finite()).collect(), colour.mix(0.16));
    }

    let marked = lines.xs.iter().position(|&x| Some(x) == lines.marker);
    // Where lines coincide, the first is the one that shows.
    for (i, series) in lines.series.iter().enumerate().rev() {
        let colour = palette.series[i % palette.series.len()];
        let points = lines.xs.iter().zip(&series.ys).map(|(&x, &y)| frame.to_pixel((x, y)));
        let points: Vec<Point> = points.collect();
        for piece in points.split(|point| !point.1.is_finite()) {
            match piece {
                [] => {}
                [alone] => figure.dot(*alone, 2.0, colour),
                _ => figure.line(piece, 2.0, colour),
            }
        }
        if let Some(&point) = marked.and_then(|i| points.get(i)).filter(|p| p.1.is_finite()) {
            figure.dot(point, 6.0, palette.paper);
            figure.dot(point, 4.0, colour);
        }
    }
}

fn draw_bars(figure: &mut Figure, frame: Frame, lines: &Lines) {
    let width = 0.8 / lines.series.len() as f64;
    for (i, (series, &colour)) in
        lines.series.iter().zip(figure.palette().series.iter().cycle()).enumerate()
    {
        for (&x, &y) in lines.xs.iter().zip(&series.ys).filter(|bar| bar.1.is_finite()) {
            let start = x - 0.4 + i as f64 * width;
            let (left, top) = frame.to_pixel((start, y.max(0.0)));
            let (right, bottom) = frame.to_pixel((start + width, y.min(0.0)));
            figure.block(Rect { left, top, width: right - left, height: bottom - top }, colour);
        }
    }
}

/// A side that holds the finite `values`, with a share of their range to spare at each end.
fn side<'a>(values: impl Iterator<Item = &'a f64>, spare: f64, signed: bool) -> Side {
    let (mut low, mut high, mut whole) = (f64::INFINITY, f64::NEG_INFINITY, true);
    for value in values.filter(|value| value.is_finite()).map(|value| value.clamp(-1e300, 1e300)) {
        (low, high, whole) = (low.min(value), high.max(value), whole && value.fract() == 0.0);
    }
    if low > high {
        (low, high) = (0.0, 0.0);
    }
    let distinct = high - low > (high.abs() * 1e-9).max(1e-290);
    let spare = if distinct { (high - low) * spare } else { (high.abs() * 0.1).max(1.0) };
    Side { range: (low - spare, high + spare), finest: f64::from(u8::from(whole)), signed }
}

/// Draws the legend along the bottom of `room`, and returns the height that it takes.
fn legend(figure: &mut Figure, room: Rect, series: &[Series]) -> f64 {
    const LINE_HEIGHT: f64 = 18.0;
    const KEY_WIDTH: f64 = 20.0;
    let (mut x, mut row) = (0.0, 0.0);
    let mut entries = Vec::new();
    for series in series {
        let name = fit(&series.name, (room.width - KEY_WIDTH).min(240.0));
        let width = KEY_WIDTH + text_width(&name);
        if x > 0.0 && x + width > room.width {
            (x, row) = (0.0, row + 1.0);
        }
        entries.push((name, room.left + x, row));
        x += width + 14.0;
    }
    let palette = figure.palette();
    for ((name, x, line), &colour) in entries.into_iter().zip(palette.series.iter().cycle()) {
        let y = room.bottom() - (row - line + 0.5) * LINE_HEIGHT;
        figure.block(Rect { left: x, top: y - 1.5, width: 14.0, height: 3.0 }, colour);
        figure.text(&name, (x + KEY_WIDTH, y), Align::Start, palette.ink);
    }
    (row + 1.0) * LINE_HEIGHT
}
