//! The module for rank windows, which runs in a Worker.

use ladderlab_ranks::{self as ranks, Change, Outlook, Player, Preset, Run, SteadyState, Window};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, from_js, progress::Progress, to_js};

/// Every band of every server.
#[wasm_bindgen]
pub fn presets() -> Result<Vec<Ts<Preset>>> {
    Preset::all().iter().map(to_js).collect()
}

/// The band of a server that holds a rank.
#[wasm_bindgen(js_name = findPreset)]
pub fn find_preset(server: &str, rank: Option<String>) -> Result<Ts<Preset>> {
    to_js(&Preset::find(server, rank.as_deref())?)
}

/// The long run, exactly.
#[wasm_bindgen]
pub fn solve(
    window: Ts<Window>,
    player: Ts<Player>,
    progress: &Progress,
) -> Result<Ts<SteadyState>> {
    to_js(&ranks::solve(from_js(&window)?, from_js(&player)?, |share| progress.report(share))?)
}

/// A simulation, and the start of its history.
#[derive(Serialize, Tsify)]
pub struct Simulated {
    run: Run,
    first_changes: Vec<Change>,
}

/// Plays some games, and keeps up to `kept` of the changes of rank.
#[wasm_bindgen]
pub fn simulate(
    window: Ts<Window>,
    player: Ts<Player>,
    games: u32,
    seed: u32,
    kept: usize,
    progress: &Progress,
) -> Result<Ts<Simulated>> {
    const GAMES_PER_REPORT: u32 = 1 << 24;
    let (mut first_changes, mut reported) = (Vec::new(), 0);
    let run = ranks::simulate(from_js(&window)?, from_js(&player)?, games, seed, |change| {
        if first_changes.len() < kept {
            first_changes.push(change);
        }
        if change.game - reported > GAMES_PER_REPORT {
            reported = change.game;
            progress.report(f64::from(reported) / f64::from(games));
        }
    })?;
    to_js(&Simulated { run, first_changes })
}

/// What follows from a record.
#[wasm_bindgen]
pub fn outlook(window: Ts<Window>, record: &str, chance: f64) -> Result<Ts<Outlook>> {
    to_js(&ranks::outlook(from_js(&window)?, record, chance)?)
}
