//! The module for rank windows, which runs in a Worker.

use ladderlab_ranks::{Outlook, Player, Policy, Preset, Run, SteadyState};
use tsify::Ts;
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
    policy: Ts<Policy>,
    player: Ts<Player>,
    progress: &Progress,
) -> Result<Ts<SteadyState>> {
    to_js(&from_js(&policy)?.solve(from_js(&player)?, |share| progress.report(share))?)
}

/// Plays some games, and lists the first changes of rank.
#[wasm_bindgen]
pub fn simulate(
    policy: Ts<Policy>,
    player: Ts<Player>,
    games: u32,
    seed: u32,
    listed: usize,
    progress: &Progress,
) -> Result<Ts<Run>> {
    let (policy, player) = (from_js(&policy)?, from_js(&player)?);
    to_js(&policy.simulate(player, games, seed, listed, |share| progress.report(share))?)
}

/// What follows from a record.
#[wasm_bindgen]
pub fn outlook(policy: Ts<Policy>, record: &str, chance: f64) -> Result<Ts<Outlook>> {
    to_js(&from_js(&policy)?.outlook(record, chance)?)
}
