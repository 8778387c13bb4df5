//! `ladderlab_search`.
//!
//! Frozen at 5feddb0; never edit, add new files instead.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use ladderlab_rating::{Error, Result};
use ladderlab_search::{
    Analysis, Candidate, Cell, Config, Contender, CullGrid, Ending, Engine, Experiment, Finish,
    Fixture, Metrics, Played, Position, Score, Side, Tournament, Transpositions, self_play,
};
use serde::{Serialize, de::DeserializeOwned};

implements!(Cell: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Serialize);
implements!(Cell: DeserializeOwned + Display + FromStr<Err = Error>);
implements!(Cell: TryFrom<String, Error = Error> + Send + Sync);
fn cell_items() {
    let _: fn(usize, usize) -> Option<Cell> = Cell::new;
    let _: fn(&str) -> Result<Vec<Cell>> = Cell::list;
    let _: fn(Cell) -> usize = Cell::x;
    let _: fn(Cell) -> usize = Cell::y;
}
implements!(String: From<Cell>);

implements!(Config: Clone + Copy + Debug + PartialEq + Eq + Default + FromStr<Err = Error>);
implements!(Config: Display + Send + Sync);

implements!(Analysis: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn analysis_items(it: Analysis) {
    let _: Option<Ending> = it.ending;
    let _: u32 = it.nodes;
    let _: Vec<Candidate> = it.candidates;
    let _: Vec<Cell> = it.line;
}

implements!(Candidate: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn candidate_items(it: Candidate) {
    let _: Cell = it.cell;
    let _: i16 = it.rating;
    let _: bool = it.decided;
    let _: u32 = it.nodes;
}

implements!(Engine: Send + Sync);
fn engine_items() {
    let _: [u8; Engine::BYTES_PER_NODE];
    let _: fn(Config, Position) -> Engine = Engine::new;
    let _: fn(&Engine) -> usize = Engine::nodes;
    let _: fn(&mut Engine, usize) -> Result<()> = Engine::think;
    let _: fn(&mut Engine, Cell) -> Result<()> = Engine::play;
    let _: fn(&Engine) -> Option<Cell> = Engine::best_move;
    let _: fn(&Engine) -> Analysis = Engine::analysis;
}
fn engine_think_while(
    this: &mut Engine,
    nodes: usize,
    go_on: impl FnMut(f64) -> bool,
) -> Result<()> {
    this.think_while(nodes, go_on)
}

implements!(Experiment: Clone + Debug + PartialEq + DeserializeOwned + Send + Sync);
fn experiment_items(it: Experiment) {
    let _: f64 = it.nodes;
    let _: f64 = it.memory_mb;
    let _: CullGrid = it.grid;
    let _: bool = it.transpositions;
    let _ = Experiment {
        nodes: it.nodes,
        memory_mb: it.memory_mb,
        grid: it.grid,
        transpositions: it.transpositions,
    };
    let _: fn(&Experiment, &[Metrics]) -> String = Experiment::csv;
}
fn experiment_run(
    this: &Experiment,
    config: Config,
    progress: impl FnMut(&Metrics),
) -> Result<Metrics> {
    this.run(config, progress)
}

implements!(CullGrid: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Default + Send);
implements!(CullGrid: Sync);
fn cull_grid_items(it: CullGrid) {
    let _: Vec<f64> = it.sizes;
    let _: Vec<f64> = it.ratings;
    let _: bool = it.absolute;
    let _ = CullGrid { sizes: it.sizes, ratings: it.ratings, absolute: it.absolute };
}

implements!(Metrics: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync);
fn metrics_items(it: Metrics) {
    let _: String = it.config;
    let _: u32 = it.nodes;
    let _: i16 = it.rating;
    let _: u32 = it.max_path_length;
    let _: Vec<Vec<u32>> = it.culls;
    let _: u32 = it.total_culls;
    let _: u32 = it.updates;
    let _: u32 = it.skips;
    let _: f64 = it.update_frequency;
    let _: u32 = it.max_childs_updated;
    let _: f64 = it.mean_change;
    let _: f64 = it.mean_absolute_change;
    let _: bool = it.exhausted;
    let _: Vec<i16> = it.history;
    let _: Option<Transpositions> = it.transpositions;
}

implements!(Transpositions: Clone + Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send);
implements!(Transpositions: Sync);
fn transpositions_items(it: Transpositions) {
    let _: f64 = it.nodes;
    let _: f64 = it.expanded;
}

implements!(Ending: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned);
implements!(Ending: From<Side> + Send + Sync);
fn ending_items(it: Ending) {
    let (Ending::Black | Ending::White | Ending::Draw) = it;
}

implements!(Position: Clone + Copy + Default + Send + Sync);
fn position_items() {
    let _: fn(&[Cell]) -> Result<Position> = Position::after;
    let _: fn(&[Cell], &[Cell], Side) -> Result<Position> = Position::set_up;
    let _: fn(&Position) -> Side = Position::to_move;
}

implements!(Side: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
fn side_items(it: Side) {
    let (Side::Black | Side::White) = it;
}

struct Passer;

impl Contender for Passer {
    fn hear(&mut self, _: Cell) {}

    fn choose(&mut self) -> Option<Cell> {
        None
    }
}

const _: fn() -> Box<dyn Contender> = || Box::new(Passer);

implements!(Finish: Clone + Debug + PartialEq + Eq + Send + Sync);
fn finish_items(it: Finish) {
    let _: Ending = it.ending;
    let _: Vec<Cell> = it.moves;
    let _: bool = it.forfeit;
}

const _: fn(&Position, Config, usize) -> Finish = self_play;

implements!(Fixture: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned + Send);
implements!(Fixture: Sync);
fn fixture_items(it: Fixture) {
    let _: u32 = it.opening;
    let _: (usize, usize) = it.players;
}

implements!(Played: Clone + Debug + PartialEq + Eq + Serialize + DeserializeOwned + Send + Sync);
fn played_items(it: Played) {
    let _: Fixture = it.fixture;
    let _: Ending = it.ending;
    let _: bool = it.forfeit;
    let _: Vec<Cell> = it.moves;
}

implements!(Score: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn score_items(it: Score) {
    let _: String = it.player;
    let _: Option<String> = it.opponent;
    let _: u32 = it.wins;
    let _: u32 = it.draws;
    let _: u32 = it.losses;
    let _: f64 = it.rate;
    let _: (f64, f64) = it.interval;
}

implements!(Tournament: Clone + Debug + PartialEq + DeserializeOwned + Send + Sync);
fn tournament_items(it: Tournament) {
    let _: Vec<String> = it.players;
    let _: u32 = it.openings;
    let _: u32 = it.nodes;
    let _: u32 = it.seed;
    let _ =
        Tournament { players: it.players, openings: it.openings, nodes: it.nodes, seed: it.seed };
    let _: fn(&Tournament) -> Result<Vec<Fixture>> = Tournament::fixtures;
    let _: fn(&Tournament, &[Played]) -> Vec<Score> = Tournament::scores;
    let _: fn(&Tournament, &[Played]) -> String = Tournament::log;
}
fn tournament_play(
    this: &Tournament,
    fixture: Fixture,
    outsider: impl Fn(usize) -> Result<Option<Box<dyn Contender>>>,
) -> Result<Played> {
    this.play(fixture, outsider)
}
