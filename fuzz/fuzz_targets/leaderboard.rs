#![no_main]

use std::sync::LazyLock;

use ladderlab_rating::Rule;
use ladderlab_season::{Leaderboard, ReadOptions};

static GLICKO: LazyLock<Rule> = LazyLock::new(|| Rule::builtin("glicko2").expect("it is built in"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ReadOptions::default();
    let _ = Leaderboard::read_for(bytes, &options, &[&GLICKO]);
    let _ = Leaderboard::read_saved(bytes, &options, &GLICKO);
});
