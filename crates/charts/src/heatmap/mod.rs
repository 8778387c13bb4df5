//! The heatmap of a [`Plane`]: a bitmap of cells under a figure of axes, contours and legend.

mod contour;
mod export;
mod hatch;
mod overlay;
mod scale;
mod summary;

use ladderlab_rating::{Axis, Game, Grid, Plane, Window};
use ladderlab_text::Lang;
use serde::Serialize;

use crate::{
    Figure, Rect, Style,
    figure::Align,
    frame::{self, Frame, Side},
};
use scale::Scale;

pub(crate) use overlay::quantity;
pub use summary::Summary;

pub(crate) fn rating_gap_title(lang: Lang) -> &'static str {
    lang.pick("My rating − theirs", "我的天梯分 − 对手的")
}

pub(crate) fn score_gap_title(lang: Lang) -> &'static str {
    lang.pick("My score − theirs", "我的得分 − 对手的")
}

/// A heatmap, laid out and ready to draw.
///
/// To draw one, [`clear`](Figure::clear) its figure, put its [`pixels`](Self::pixels) on its
/// [`plot`](Self::plot), and [`draw`](Figure::draw) the figure on top.
pub struct Heatmap {
    grid: Grid,
    summary: Summary,
    notes: Vec<String>,
    scale: Scale,
    frame: Frame,
    figure: Figure,
}

/// One cell of a heatmap.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cell {
    /// My rating minus the opponent's.
    pub x: f64,
    /// My score minus theirs.
    pub y: f64,
    /// The value shown, if the rule is defined here.
    pub value: Option<f64>,
    /// The game that the cell stands for.
    pub game: Game,
    /// The cell's centre on the chart, in CSS pixels.
    pub centre: (f64, f64),
}

impl Heatmap {
    /// The heatmap of `window`, with cells as fine as the style's pixels can show.
    pub fn new(plane: &Plane, window: Window, style: Style) -> Self {
        let style = style.tamed();
        let room = frame::room(&Figure::new(style));
        let cells = |length: f64| (length * style.ratio.min(2.0)) as usize;
        let height = room.height - Frame::ABOVE - Frame::BELOW - overlay::LEGEND_HEIGHT;
        Self::of_grid(plane, plane.grid(window, cells(room.width - 40.0), cells(height)), style)
    }

    /// The heatmap of a grid of `plane`.
    pub fn of_grid(plane: &Plane, grid: Grid, style: Style) -> Self {
        let mut figure = Figure::new(style.tamed());
        let summary = Summary::of(&grid);
        let scale = Scale::new(summary, figure.palette());
        let notes = summary.notes(plane.baseline().is_some(), style.lang);

        let room = frame::room(&figure);
        let side =
            |axis: Axis| Side { range: axis.edges(), finest: axis.step().min(1.0), signed: true };
        let above_legend = Rect { height: room.height - overlay::LEGEND_HEIGHT, ..room };
        let frame = Frame::new(above_legend, side(grid.x()), side(grid.y()));

        // Contour labels must dodge the landmarks, which in turn must be drawn over the contours.
        let taken = overlay::landmarks(&mut Figure::new(figure.style()), frame, plane);
        overlay::contours(&mut figure, frame, &grid, scale, taken);
        overlay::landmarks(&mut figure, frame, plane);
        for (line, note) in notes.iter().enumerate() {
            let at = (frame.plot.left + 4.0, frame.plot.top + 14.0 + 22.0 * line as f64);
            figure.tag(note, at, Align::Start);
        }
        frame.draw_axes(&mut figure, rating_gap_title(style.lang), score_gap_title(style.lang));
        overlay::legend(&mut figure, frame, plane, scale);
        overlay::heading(&mut figure, plane);
        Self { grid, summary, notes, scale, frame, figure }
    }

    /// The values shown.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Their extent.
    pub fn summary(&self) -> Summary {
        self.summary
    }

    /// What the chart says of itself if it is constant, or undefined in whole or part.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Everything but the cells.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// Where the cells go.
    pub fn plot(&self) -> Rect {
        self.frame.plot
    }

    /// The cells stretched to `width` by `height` RGBA pixels, from the top row down.
    pub fn pixels(&self, width: usize, height: usize) -> Vec<[u8; 4]> {
        self.scale.paint(&self.grid, width, height)
    }

    /// The cell at a point of the chart, in CSS pixels. `plane` is the one it was made from.
    pub fn cell_at(&self, plane: &Plane, point: (f64, f64)) -> Option<Cell> {
        self.plot()
            .contains(point)
            .then(|| self.cell_near(plane, self.frame.to_data(point), (0, 0)))
    }

    /// The cell `steps` to the right of and above the one nearest to a rating gap and score gap.
    pub fn cell_near(&self, plane: &Plane, (x, y): (f64, f64), steps: (isize, isize)) -> Cell {
        let index = |axis: Axis, value: f64, steps: isize| {
            axis.nearest(value).saturating_add_signed(steps).min(axis.count() - 1)
        };
        let (column, row) = (index(self.grid.x(), x, steps.0), index(self.grid.y(), y, steps.1));
        let (x, y) = (self.grid.x().at(column), self.grid.y().at(row));
        let (value, centre) = (self.grid.value(column, row), self.frame.to_pixel((x, y)));
        Cell { x, y, value, game: plane.game_at(x, y), centre }
    }
}
