//! The audit, and the search for parameters that do better.

use ladderlab_rating::{Audit, Rule};
use ladderlab_season::{Goals, Tuning, simulate::Setup};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Result, from_js, progress::Progress, to_js};

/// Checks a rule file against its principles.
#[wasm_bindgen]
pub fn audit(source: &str, progress: &Progress) -> Result<Ts<Audit>> {
    to_js(&Rule::parse(source)?.audit(|share| progress.report(share)))
}

/// Searches a rule file's parameters, for the default seasons too if `in_seasons`.
#[wasm_bindgen]
pub fn tune(
    source: &str,
    goals: Ts<Goals>,
    in_seasons: bool,
    progress: &Progress,
) -> Result<Ts<Tuning>> {
    let mut goals = from_js(&goals)?;
    (goals.seed, goals.seasons) = (1, in_seasons.then(Setup::default));
    to_js(&goals.tune(&Rule::parse(source)?, |share| progress.report(share))?)
}
