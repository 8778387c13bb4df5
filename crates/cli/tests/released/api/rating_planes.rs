//! `ladderlab_rating`'s planes and audits.
//!
//! Frozen at 5feddb0; never edit, add new files instead.

use std::{fmt::Debug, str::FromStr};

use ladderlab_rating::{
    Audit, Axis, Check, Error, Example, Game, Grid, Layer, Plane, Principle, Result, Rule, Text,
    Verdict, Window,
};
use serde::{Serialize, de::DeserializeOwned};

implements!(Audit: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn audit_items(it: Audit) {
    let _: Vec<Check> = it.checks;
    let _: Check = it.undefined;
    let _: fn(&Audit) -> bool = Audit::passed;
}
fn audit_all(this: &Audit) -> impl Iterator<Item = &Check> + Send + Sync {
    this.all()
}

implements!(Check: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn check_items(it: Check) {
    let _: &'static str = it.id;
    let _: Text = it.title;
    let _: Text = it.statement;
    let _: Verdict = it.verdict;
    let _: u32 = it.tried;
    let _: bool = it.exhaustive;
    let _: Option<f64> = it.share;
    let _: Text = it.summary;
    let _: Vec<Example> = it.examples;
}

implements!(Example: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn example_items(it: Example) {
    let _: Vec<f64> = it.ratings;
    let _: Vec<f64> = it.scores;
    let _: Text = it.words;
    let _: fn(&Example) -> Game = Example::game;
}

implements!(Principle: Clone + Copy + Debug + PartialEq + Eq + FromStr<Err = Error> + Send + Sync);
fn principle_items() {
    let _ = [
        Principle::WinnerOutgains,
        Principle::StompPaysLittle,
        Principle::NarrowWinPaysLess,
        Principle::UpsetCostsMore,
        Principle::NarrowUpsetConverges,
        Principle::WinnerNeverDrops,
        Principle::MoreScorePaysMore,
        Principle::HistoryFree,
        Principle::BaseReward,
        Principle::MarginPaysMore,
        Principle::Bounded,
        Principle::WinBeatsDraw,
        Principle::Defined,
    ];
    let _: fn(Principle) -> &'static str = Principle::id;
}

implements!(Verdict: Clone + Copy + Debug + PartialEq + Eq + Serialize + Send + Sync);
fn verdict_items(it: Verdict) {
    let (Verdict::Fails | Verdict::NotRefuted) = it;
}

implements!(Axis: Clone + Copy + Debug + PartialEq + Send + Sync);
fn axis_items() {
    let _: fn(&Axis) -> usize = Axis::count;
    let _: fn(&Axis) -> f64 = Axis::step;
    let _: fn(&Axis, usize) -> f64 = Axis::at;
    let _: fn(&Axis, f64) -> usize = Axis::nearest;
    let _: fn(&Axis) -> (f64, f64) = Axis::edges;
}
fn axis_positions(this: Axis) -> impl Iterator<Item = f64> + Send + Sync {
    this.positions()
}

implements!(Grid: Clone + Debug + Send + Sync);
fn grid_items() {
    let _: fn(&Grid) -> Axis = Grid::x;
    let _: fn(&Grid) -> Axis = Grid::y;
    let _: fn(&Grid) -> &[f64] = Grid::values;
    let _: fn(&Grid) -> Option<(f64, f64)> = Grid::range;
    let _: fn(&Grid) -> usize = Grid::undefined;
    let _: fn(&Grid, usize, usize) -> Option<f64> = Grid::value;
}

implements!(Layer: Clone + Copy + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
implements!(Layer: Send + Sync);
fn layer_items(it: Layer) {
    let (Layer::Mine | Layer::Theirs | Layer::Sum) = it;
}

implements!(Plane<'static>: Clone + Debug + Send + Sync);
fn plane_items<'a>() {
    let _: fn(&Plane<'a>, Principle, &Grid) -> Vec<bool> = Plane::failures;
    let _: fn(&'a Rule, &Game, Layer) -> Result<Plane<'a>> = Plane::new;
    let _: fn(Plane<'a>, &'a Rule) -> Plane<'a> = Plane::minus;
    let _: fn(&Plane<'a>) -> &'a Rule = Plane::rule;
    let _: fn(&Plane<'a>) -> Option<&'a Rule> = Plane::baseline;
    let _: fn(&Plane<'a>) -> Layer = Plane::layer;
    let _: for<'s> fn(&'s Plane<'a>) -> &'s Game = Plane::game;
    let _: fn(&Plane<'a>) -> (f64, f64) = Plane::position;
    let _: fn(&Plane<'a>) -> f64 = Plane::loser_score;
    let _: fn(&Plane<'a>, f64, f64) -> Game = Plane::game_at;
    let _: fn(&Plane<'a>) -> Window = Plane::home;
    let _: fn(&Plane<'a>, Window) -> Window = Plane::tame;
    let _: fn(&Plane<'a>, Window, usize, usize) -> Grid = Plane::grid;
    let _: fn(&Plane<'a>, Window, usize, usize) -> (Axis, Axis) = Plane::axes;
    let _: fn(&Plane<'a>, Window, usize, usize) -> Result<Grid> = Plane::exact_grid;
    let _: fn(&Plane<'a>, &[f64], &[f64]) -> Vec<f64> = Plane::values;
}

implements!(Window: Clone + Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync);
fn window_items(it: Window) {
    let _: (f64, f64) = it.x;
    let _: (f64, f64) = it.y;
    let _ = Window { x: it.x, y: it.y };
    let _: fn(Window, f64, (f64, f64), (f64, f64)) -> Window = Window::moved;
}
