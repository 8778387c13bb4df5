//! Hatching over the cells of a heatmap that fail one of the audit's checks.

use std::ops::Range;

use ladderlab_rating::{Grid, Plane, Principle};
use ladderlab_text::text;
use plotters::style::Color;

use super::Heatmap;
use crate::{
    Rect,
    figure::{Align, Figure},
    rect::Point,
};

/// The side of a tile in CSS pixels. A region thinner than this is drawn this thick, to be seen.
const TILE: f64 = 4.0;
/// How many tiles apart the hatching's lines are.
const SPACING: usize = 3;

impl Heatmap {
    /// This heatmap with the cells that break `principle` hatched, and a note that says so. `plane`
    /// is the one that it was made from.
    #[must_use]
    pub fn shaded(mut self, plane: &Plane, principle: Principle) -> Self {
        let (failures, plot, id) =
            (plane.failures(principle, &self.grid), self.plot(), principle.id());
        let (style, palette) = (self.figure.style(), self.figure.palette());
        let strokes = Tiles::covering(&failures, &self.grid, plot).strokes();
        // Ink on a halo of paper shows on the palest cell and on the deepest.
        let mut hatching = Figure::new(style);
        for (width, colour) in [(3.0, palette.paper.mix(0.45)), (1.0, palette.ink.mix(0.85))] {
            for stroke in &strokes {
                hatching.line(stroke, width, colour);
            }
        }
        self.figure.underlay(hatching);

        let note = if strokes.is_empty() {
            text!("Nothing in view fails {id}", "视野内没有不满足 {id} 的对局")
        } else {
            text!("Hatched: fails {id}", "斜线区域：不满足 {id}")
        };
        // On a phone the first line has no room beside the name of the upper half.
        let line = self.notes.len().max(usize::from(plot.width < 400.0));
        let at = (plot.left + 4.0, plot.top + 14.0 + 22.0 * line as f64);
        self.figure.tag(note.get(style.lang), at, Align::Start);
        self.notes.push(note.get(style.lang).to_owned());
        self
    }
}

/// The plot in small squares, counted from its lower left corner.
struct Tiles {
    plot: Rect,
    columns: usize,
    rows: usize,
    marked: Vec<bool>,
}

impl Tiles {
    /// Marks each tile that a failing cell touches.
    fn covering(failures: &[bool], grid: &Grid, plot: Rect) -> Self {
        let [columns, rows] = [plot.width, plot.height].map(|side| (side / TILE).ceil() as usize);
        let (across, up) = (grid.x().count(), grid.y().count());
        let touched = |cell: usize, cells: usize, tiles: usize| {
            cell * tiles / cells..((cell + 1) * tiles).div_ceil(cells)
        };
        let mut marked = vec![false; columns * rows];
        for cell in (0..failures.len()).filter(|&cell| failures[cell]) {
            for row in touched(cell / across, up, rows) {
                marked[row * columns..][touched(cell % across, across, columns)].fill(true);
            }
        }
        Self { plot, columns, rows, marked }
    }

    fn is_marked(&self, column: usize, row: usize) -> bool {
        column < self.columns && row < self.rows && self.marked[row * self.columns + column]
    }

    /// The lower left corner of a tile.
    fn corner(&self, column: usize, row: usize) -> Point {
        (
            self.plot.left + self.plot.width * column as f64 / self.columns as f64,
            self.plot.bottom() - self.plot.height * row as f64 / self.rows as f64,
        )
    }

    /// The diagonals across the marked region, and its outline.
    fn strokes(&self) -> Vec<[Point; 2]> {
        let mut strokes = Vec::new();
        for diagonal in (0..self.columns + self.rows).step_by(SPACING) {
            let (x, y) = (diagonal.saturating_sub(self.rows), self.rows.saturating_sub(diagonal));
            for run in runs(self.rows, |i| self.is_marked(x + i, y + i)) {
                strokes.push([run.start, run.end].map(|i| self.corner(x + i, y + i)));
            }
        }
        for y in 0..=self.rows {
            let is_edge = |x| self.is_marked(x, y) != (y > 0 && self.is_marked(x, y - 1));
            for run in runs(self.columns, is_edge) {
                strokes.push([run.start, run.end].map(|x| self.corner(x, y)));
            }
        }
        for x in 0..=self.columns {
            let is_edge = |y| self.is_marked(x, y) != (x > 0 && self.is_marked(x - 1, y));
            for run in runs(self.rows, is_edge) {
                strokes.push([run.start, run.end].map(|y| self.corner(x, y)));
            }
        }
        strokes
    }
}

/// The unbroken stretches of `0..length` over which `holds` does.
fn runs(length: usize, holds: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..length).find(|&i| holds(i))?;
        end = (start..length).find(|&i| !holds(i)).unwrap_or(length);
        Some(start..end)
    })
}
