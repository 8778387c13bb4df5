//! `ladderlab_charts`.
//!
//! Frozen at 5feddb0; never edit, add new files instead.

use std::fmt::Debug;

use ladderlab_charts::{
    Cell, Direction, Figure, Heatmap, LineChart, Lines, Reading, Rect, Series, Style, Summary,
    Theme, slice,
};
use ladderlab_rating::{Game, Grid, Lang, Plane, Principle, Result, Window};
use plotters::{
    coord::Shift,
    drawing::{DrawingArea, DrawingAreaErrorKind},
    prelude::DrawingBackend,
};
use serde::{Serialize, de::DeserializeOwned};

implements!(Figure: Clone + Debug + Send + Sync);
fn figure_items() {
    let _: fn(&Figure) -> (u32, u32) = Figure::size;
    let _: fn(&Figure, Rect) -> [(i32, i32); 2] = Figure::corners;
}
fn figure_clear<B: DrawingBackend>(
    this: &Figure,
    area: &DrawingArea<B, Shift>,
) -> Result<(), DrawingAreaErrorKind<B::ErrorType>> {
    this.clear(area)
}
fn figure_draw<B: DrawingBackend>(
    this: &Figure,
    area: &DrawingArea<B, Shift>,
) -> Result<(), DrawingAreaErrorKind<B::ErrorType>> {
    this.draw(area)
}

implements!(Rect: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn rect_items(it: Rect) {
    let _: f64 = it.left;
    let _: f64 = it.top;
    let _: f64 = it.width;
    let _: f64 = it.height;
    let _ = Rect { left: it.left, top: it.top, width: it.width, height: it.height };
    let _: fn(Rect, (f64, f64)) -> (f64, f64) = Rect::fraction;
}

implements!(Cell: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn cell_items(it: Cell) {
    let _: f64 = it.x;
    let _: f64 = it.y;
    let _: Option<f64> = it.value;
    let _: Game = it.game;
    let _: (f64, f64) = it.centre;
}

implements!(Heatmap: Send + Sync);
fn heatmap_items() {
    let _: fn(&Heatmap) -> String = Heatmap::svg;
    let _: fn(&Heatmap, &Plane<'_>) -> String = Heatmap::csv;
    let _: fn(Heatmap, &Plane<'_>, Principle) -> Heatmap = Heatmap::shaded;
    let _: fn(&Plane<'_>, Window, Style) -> Heatmap = Heatmap::new;
    let _: fn(&Plane<'_>, Grid, Style) -> Heatmap = Heatmap::of_grid;
    let _: fn(&Heatmap) -> &Grid = Heatmap::grid;
    let _: fn(&Heatmap) -> Summary = Heatmap::summary;
    let _: fn(&Heatmap) -> &[String] = Heatmap::notes;
    let _: fn(&Heatmap) -> &Figure = Heatmap::figure;
    let _: fn(&Heatmap) -> Rect = Heatmap::plot;
    let _: fn(&Heatmap, usize, usize) -> Vec<[u8; 4]> = Heatmap::pixels;
    let _: fn(&Heatmap, &Plane<'_>, (f64, f64)) -> Option<Cell> = Heatmap::cell_at;
    let _: fn(&Heatmap, &Plane<'_>, (f64, f64), (isize, isize)) -> Cell = Heatmap::cell_near;
}

implements!(Summary: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn summary_items(it: Summary) {
    let _: Option<(f64, f64)> = it.range;
    let _: f64 = it.undefined;
}

implements!(LineChart: Send + Sync);
fn line_chart_items() {
    let _: fn(Lines, Style) -> LineChart = LineChart::new;
    let _: fn(&LineChart) -> &Figure = LineChart::figure;
    let _: fn(&LineChart, f64) -> Option<Reading> = LineChart::read_at;
    let _: fn(&LineChart, usize) -> Option<Reading> = LineChart::read;
}

implements!(Lines: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send);
implements!(Lines: Sync);
fn lines_items(it: Lines) {
    let _: String = it.x_title;
    let _: String = it.y_title;
    let _: Vec<f64> = it.xs;
    let _: Vec<Series> = it.series;
    let _: bool = it.signed;
    let _: bool = it.bars;
    let _: Option<f64> = it.marker;
    let _ = Lines {
        x_title: it.x_title,
        y_title: it.y_title,
        xs: it.xs,
        series: it.series,
        signed: it.signed,
        bars: it.bars,
        marker: it.marker,
    };
}

implements!(Reading: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn reading_items(it: Reading) {
    let _: usize = it.index;
    let _: f64 = it.x;
    let _: Vec<(String, f64)> = it.values;
    let _: Rect = it.line;
}

implements!(Series: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send);
implements!(Series: Sync);
fn series_items(it: Series) {
    let _: String = it.name;
    let _: Vec<f64> = it.ys;
    let _: Option<(Vec<f64>, Vec<f64>)> = it.band;
    let _ = Series { name: it.name, ys: it.ys, band: it.band };
}

implements!(Direction: Clone + Copy + Debug + PartialEq + Eq + DeserializeOwned + Send + Sync);
fn direction_items(it: Direction) {
    let (Direction::Score | Direction::Rating) = it;
}

const _: fn(&Plane<'_>, Window, Direction, Lang) -> Result<Lines> = slice;

implements!(Style: Clone + Copy + Debug + PartialEq + DeserializeOwned + Default + Send + Sync);
fn style_items(it: Style) {
    let _: f64 = it.width;
    let _: f64 = it.height;
    let _: f64 = it.ratio;
    let _: Lang = it.lang;
    let _: Theme = it.theme;
    let _: bool = it.titled;
    let _ = Style {
        width: it.width,
        height: it.height,
        ratio: it.ratio,
        lang: it.lang,
        theme: it.theme,
        titled: it.titled,
    };
}

implements!(Theme: Clone + Copy + Debug + Default + PartialEq + Eq + DeserializeOwned + Send);
implements!(Theme: Sync);
fn theme_items(it: Theme) {
    let (Theme::Light | Theme::Dark) = it;
}
