//! Charts as JavaScript objects, and their way onto a canvas.

use std::rc::Rc;

use ladderlab_charts::{
    self as charts, Cell, Direction, Figure, Lines, Reading, Rect, Style, Summary,
};
use ladderlab_rating::{self as rating, Game, Grid, Layer, Window};
use ladderlab_text::Lang;
use plotters::{coord::Shift, prelude::*};
use plotters_canvas::CanvasBackend;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::rule::Rule;
use crate::{Result, bug, from_js, to_js};

/// Which plane to show, and how much of it.
#[derive(Clone, Deserialize, Tsify)]
pub struct PlaneSpec {
    game: Game,
    layer: Layer,
    #[tsify(optional, type = "PlaneWindow")]
    window: Option<Window>,
    /// Exactly this many columns and rows, in place of as many as the chart's size suggests.
    #[tsify(optional)]
    cells: Option<(usize, usize)>,
    /// The id of an audit check, whose failing cells are hatched.
    #[tsify(optional)]
    shade: Option<String>,
}

/// A plane that owns its rules.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Plane {
    rule: Rc<rating::Rule>,
    baseline: Option<Rc<rating::Rule>>,
    spec: PlaneSpec,
}

#[wasm_bindgen]
impl Plane {
    /// A plane of `rule`.
    #[wasm_bindgen(constructor)]
    pub fn new(rule: &Rule, spec: Ts<PlaneSpec>) -> Result<Self> {
        Ok(Self { rule: Rc::clone(&rule.0), baseline: None, spec: from_js(&spec)? })
    }

    /// Makes this a map of the difference from `baseline`.
    pub fn subtract(&mut self, baseline: &Rule) {
        self.baseline = Some(rating::Rule::clone(&baseline.0).given_like(&self.rule).into());
    }

    /// Computes the cells alone, and returns how many there are. The benchmark times this.
    pub fn sweep(&self, columns: usize, rows: usize) -> Result<usize> {
        Ok(self.exact_grid((columns, rows))?.values().len())
    }

    /// The slice through the game.
    pub fn slice(&self, along: Ts<Direction>, lang: Ts<Lang>) -> Result<Ts<Lines>> {
        let plane = self.borrowed()?;
        to_js(&charts::slice(&plane, self.window(&plane), from_js(&along)?, from_js(&lang)?)?)
    }

    /// Computes and lays out the heatmap.
    pub fn heatmap(&self, style: Ts<Style>) -> Result<Heatmap> {
        let (plane, style) = (self.borrowed()?, from_js(&style)?);
        let chart = match self.spec.cells {
            Some(cells) => charts::Heatmap::of_grid(&plane, self.exact_grid(cells)?, style),
            None => charts::Heatmap::new(&plane, self.window(&plane), style),
        };
        let chart = match &self.spec.shade {
            Some(id) => chart.shaded(&plane, id.parse()?),
            None => chart,
        };
        Ok(Heatmap { plane: self.clone(), chart })
    }
}

impl Plane {
    fn borrowed(&self) -> Result<rating::Plane<'_>> {
        let plane = rating::Plane::new(&self.rule, &self.spec.game, self.spec.layer)?;
        Ok(self.baseline.iter().fold(plane, |plane, baseline| plane.minus(baseline)))
    }

    fn window(&self, plane: &rating::Plane) -> Window {
        plane.tame(self.spec.window.unwrap_or_else(|| plane.home()))
    }

    fn exact_grid(&self, (columns, rows): (usize, usize)) -> Result<Grid> {
        let plane = self.borrowed()?;
        Ok(plane.exact_grid(self.window(&plane), columns, rows)?)
    }
}

/// What the page needs to know about a heatmap.
#[derive(Serialize, Tsify)]
pub struct HeatmapInfo {
    plot: Rect,
    summary: Summary,
    notes: Vec<String>,
}

/// A computed heatmap.
#[wasm_bindgen]
pub struct Heatmap {
    plane: Plane,
    chart: charts::Heatmap,
}

#[wasm_bindgen]
impl Heatmap {
    /// Where its cells are and what they hold.
    pub fn info(&self) -> Result<Ts<HeatmapInfo>> {
        to_js(&HeatmapInfo {
            plot: self.chart.plot(),
            summary: self.chart.summary(),
            notes: self.chart.notes().to_vec(),
        })
    }

    /// Sizes `canvas` and draws on it. The cells go as one bitmap.
    pub fn draw(&self, canvas: HtmlCanvasElement) -> Result<()> {
        let figure = self.chart.figure();
        let area = cleared(&canvas, figure)?;
        let [(left, top), (right, bottom)] = figure.corners(self.chart.plot());
        let pixels = self.chart.pixels((right - left) as usize, (bottom - top) as usize);
        let cells = ImageData::new_with_u8_clamped_array(
            Clamped(pixels.as_flattened()),
            (right - left) as u32,
        )?;
        context(&canvas)?.put_image_data(&cells, left.into(), top.into())?;
        figure.draw(&area).map_err(bug)
    }

    /// The cell at a point of the chart, in CSS pixels.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, left: f64, top: f64) -> Result<Option<Ts<Cell>>> {
        self.chart.cell_at(&self.plane.borrowed()?, (left, top)).as_ref().map(to_js).transpose()
    }

    /// The cell some steps from the one at a rating gap and score gap, by default the game's.
    #[wasm_bindgen(js_name = cellNear)]
    pub fn cell_near(
        &self,
        right: isize,
        up: isize,
        x: Option<f64>,
        y: Option<f64>,
    ) -> Result<Ts<Cell>> {
        let plane = self.plane.borrowed()?;
        to_js(&self.chart.cell_near(&plane, x.zip(y).unwrap_or(plane.position()), (right, up)))
    }

    /// The window after the point `x0, y0` is dragged to `x1, y1` and magnified by `factor`.
    pub fn moved(&self, factor: f64, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<Ts<Window>> {
        let (plane, plot) = (self.plane.borrowed()?, self.chart.plot());
        let window = self.plane.window(&plane);
        to_js(&plane.tame(window.moved(factor, plot.fraction((x0, y0)), plot.fraction((x1, y1)))))
    }

    /// The chart as SVG.
    pub fn svg(&self) -> String {
        self.chart.svg()
    }

    /// The cells as CSV.
    pub fn csv(&self) -> Result<String> {
        Ok(self.chart.csv(&self.plane.borrowed()?))
    }
}

/// A laid-out line chart.
#[wasm_bindgen]
pub struct LineChart(charts::LineChart);

#[wasm_bindgen]
impl LineChart {
    /// Lays out `lines`.
    #[wasm_bindgen(constructor)]
    pub fn new(lines: Ts<Lines>, style: Ts<Style>) -> Result<Self> {
        Ok(Self(charts::LineChart::new(from_js(&lines)?, from_js(&style)?)))
    }

    /// Sizes `canvas` and draws on it.
    pub fn draw(&self, canvas: HtmlCanvasElement) -> Result<()> {
        self.0.figure().draw(&cleared(&canvas, self.0.figure())?).map_err(bug)
    }

    /// The values nearest to a distance from the chart's left edge, in CSS pixels.
    #[wasm_bindgen(js_name = readAt)]
    pub fn read_at(&self, left: f64) -> Result<Option<Ts<Reading>>> {
        self.0.read_at(left).as_ref().map(to_js).transpose()
    }

    /// The values at one of the chart's positions.
    pub fn read(&self, index: usize) -> Result<Option<Ts<Reading>>> {
        self.0.read(index).as_ref().map(to_js).transpose()
    }
}

fn context(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d> {
    Ok(canvas.get_context("2d")?.ok_or_else(|| bug("no 2D context"))?.unchecked_into())
}

/// Setting a canvas's size reallocates it, even to the size that it has.
fn resize(canvas: &HtmlCanvasElement, (width, height): (u32, u32)) {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

fn cleared(
    canvas: &HtmlCanvasElement,
    figure: &Figure,
) -> Result<DrawingArea<CanvasBackend, Shift>> {
    resize(canvas, figure.size());
    context(canvas)?.set_line_join("round");
    let backend = CanvasBackend::with_canvas_object(canvas.clone());
    let area = backend.ok_or_else(|| bug("no 2D context"))?.into_drawing_area();
    figure.clear(&area).map_err(bug)?;
    Ok(area)
}
