//! The crate as its users see it.
#![cfg(test)]

mod exact;
mod holding;
mod input;
mod simulated;

use ladderlab_ranks::{Player, Preset, SteadyState, Window, solve};

/// Wins for +1 and +2, then losses for -1 and -2. A zero is no threshold.
fn window(games: u32, thresholds: [u32; 4], early: bool) -> Window {
    let [up, up_two, down, down_two] = thresholds.map(|n| (n > 0).then_some(n));
    Window { games, up: (up, up_two), down: (down, down_two), early }
}

fn tom() -> Window {
    Preset::find("tom", None).unwrap().window
}

fn steady(window: Window, player: Player) -> SteadyState {
    solve(window, player, |_| ()).unwrap()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected}");
}
