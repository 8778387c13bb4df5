//! `ladderlab_ranks`.
//!
//! Frozen at 5feddb0; never edit, add new files instead.

use std::fmt::Debug;

use ladderlab_ranks::{
    Change, Outlook, Player, Preset, Rank, Run, Stay, SteadyState, Tally, Window, outlook,
    simulate, solve,
};
use ladderlab_rating::{Result, Text};
use serde::{Serialize, de::DeserializeOwned};

implements!(Outlook: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn outlook_items(it: Outlook) {
    let _: u32 = it.wins;
    let _: u32 = it.losses;
    let _: Option<Stay> = it.next;
    let _: Option<u32> = it.straight_wins;
    let _: Vec<Text> = it.notes;
}

const _: fn(Window, &str, f64) -> Result<Outlook> = outlook;

implements!(Player: Clone + Copy + Debug + PartialEq + Serialize + DeserializeOwned + Default);
implements!(Player: Send + Sync);
fn player_items(it: Player) {
    let _: f64 = it.slope;
    let _: f64 = it.strength;
    let _ = Player { slope: it.slope, strength: it.strength };
    let _: fn(Player, i32) -> f64 = Player::win_chance;
}

implements!(Preset: Clone + Debug + PartialEq + Eq + Serialize + Send + Sync);
fn preset_items(it: Preset) {
    let _: &'static str = it.server;
    let _: Text = it.name;
    let _: (&'static str, &'static str) = it.band;
    let _: Window = it.window;
    let _: Text = it.source;
    let _: fn() -> Vec<Preset> = Preset::all;
    let _: fn(&str, Option<&str>) -> Result<Preset> = Preset::find;
}

implements!(Change: Clone + Copy + Debug + PartialEq + Eq + Serialize + Send + Sync);
fn change_items(it: Change) {
    let _: u32 = it.game;
    let _: i32 = it.from;
    let _: i32 = it.to;
}

implements!(Run: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn run_items(it: Run) {
    let _: u32 = it.games;
    let _: u32 = it.wins;
    let _: u32 = it.losses;
    let _: u32 = it.changes;
    let _: Vec<Change> = it.first_changes;
    let _: Option<f64> = it.games_per_change;
    let _: i32 = it.lowest;
    let _: i32 = it.highest;
    let _: Vec<Tally> = it.ranks;
    let _: Option<Text> = it.stopped;
}

implements!(Tally: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn tally_items(it: Tally) {
    let _: i32 = it.offset;
    let _: f64 = it.win_chance;
    let _: u32 = it.games;
    let _: f64 = it.share;
}

fn call_simulate(
    window: Window,
    player: Player,
    games: u32,
    seed: u32,
    listed: usize,
    progress: impl FnMut(f64),
) -> Result<Run> {
    simulate(window, player, games, seed, listed, progress)
}

implements!(Stay: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn stay_items(it: Stay) {
    let _: f64 = it.games;
    let _: (f64, f64) = it.up;
    let _: (f64, f64) = it.down;
}

implements!(Rank: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn rank_items(it: Rank) {
    let _: i32 = it.offset;
    let _: f64 = it.win_chance;
    let _: f64 = it.share;
    let _: Stay = it.stay;
}

implements!(SteadyState: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn steady_state_items(it: SteadyState) {
    let _: f64 = it.games_per_change;
    let _: f64 = it.win_share;
    let _: f64 = it.wrong_share;
    let _: f64 = it.catch_up;
    let _: Vec<Rank> = it.ranks;
}

fn call_solve(window: Window, player: Player, progress: impl FnMut(f64)) -> Result<SteadyState> {
    solve(window, player, progress)
}

implements!(Window: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned + Send);
implements!(Window: Sync);
fn window_items(it: Window) {
    let _: u32 = it.games;
    let _: (Option<u32>, Option<u32>) = it.up;
    let _: (Option<u32>, Option<u32>) = it.down;
    let _: bool = it.early;
    let _ = Window { games: it.games, up: it.up, down: it.down, early: it.early };
}
