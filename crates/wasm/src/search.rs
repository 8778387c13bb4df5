//! The module for the five-in-a-row lab, which runs in Workers.

use ladderlab_search::{
    self as search, Analysis, Cell, Config, CullGrid, Experiment, Fixture, Metrics, Played,
    Position, Score, Tournament,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Result, from_js, progress::Progress, to_js};

#[wasm_bindgen]
extern "C" {
    /// A function that takes the metrics so far.
    #[wasm_bindgen(typescript_type = "(metrics: Metrics) => void")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn call(this: &Watcher, receiver: &JsValue, metrics: JsValue);
}

/// The buckets for culls, unless the reader changes them.
#[wasm_bindgen(js_name = defaultGrid)]
pub fn default_grid() -> Result<Ts<CullGrid>> {
    to_js(&CullGrid::default())
}

/// A configuration in its standard spelling.
#[wasm_bindgen(js_name = spellConfig)]
pub fn spell_config(config: &str) -> Result<String> {
    Ok(config.parse::<Config>()?.to_string())
}

/// Grows one tree.
#[wasm_bindgen(js_name = runExperiment)]
pub fn run_experiment(
    experiment: Ts<Experiment>,
    config: &str,
    watcher: &Watcher,
) -> Result<Ts<Metrics>> {
    to_js(&from_js(&experiment)?.run(config.parse()?, |metrics| {
        if let Ok(metrics) = to_js(metrics) {
            watcher.call(&JsValue::UNDEFINED, metrics.js_value());
        }
    })?)
}

/// Some runs as CSV.
#[wasm_bindgen(js_name = metricsCsv)]
pub fn metrics_csv(experiment: Ts<Experiment>, runs: Vec<Ts<Metrics>>) -> Result<String> {
    Ok(from_js(&experiment)?.csv(&runs.iter().map(from_js).collect::<Result<Vec<_>>>()?))
}

/// A tournament's games.
#[wasm_bindgen]
pub fn fixtures(tournament: Ts<Tournament>) -> Result<Vec<Ts<Fixture>>> {
    from_js(&tournament)?.fixtures()?.iter().map(to_js).collect()
}

/// Plays one of them.
#[wasm_bindgen(js_name = playFixture)]
pub fn play_fixture(tournament: Ts<Tournament>, fixture: Ts<Fixture>) -> Result<Ts<Played>> {
    to_js(&from_js(&tournament)?.play(from_js(&fixture)?, |_| Ok(None))?)
}

/// What some of a tournament's games come to.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct MatchResult {
    games: usize,
    scores: Vec<Score>,
    log: String,
}

/// The win rates and the match log.
#[wasm_bindgen(js_name = matchResult)]
pub fn match_result(tournament: Ts<Tournament>, games: Vec<Ts<Played>>) -> Result<Ts<MatchResult>> {
    let (tournament, games) =
        (from_js(&tournament)?, games.iter().map(from_js).collect::<Result<Vec<_>>>()?);
    to_js(&MatchResult {
        games: games.len(),
        scores: tournament.scores(&games),
        log: tournament.log(&games),
    })
}

/// One game's engine.
#[wasm_bindgen]
pub struct Engine(search::Engine);

#[wasm_bindgen]
impl Engine {
    /// An engine at the empty board.
    #[wasm_bindgen(constructor)]
    pub fn new(config: &str) -> Result<Self> {
        Ok(Self(search::Engine::new(config.parse()?, Position::default())))
    }

    /// Makes a move, and keeps the tree under it.
    pub fn play(&mut self, cell: &str) -> Result<()> {
        Ok(self.0.play(cell.parse::<Cell>()?)?)
    }

    /// The size of the tree.
    pub fn nodes(&self) -> usize {
        self.0.nodes()
    }

    /// Adds to the tree, and says what it holds.
    pub fn think(&mut self, nodes: usize, progress: &Progress) -> Result<Ts<Analysis>> {
        self.0.think_while(nodes, |share| {
            progress.report(share);
            true
        })?;
        to_js(&self.0.analysis())
    }
}
