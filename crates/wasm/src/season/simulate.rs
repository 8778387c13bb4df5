//! Simulated seasons. Nothing is kept between calls, so any Worker can run any part.

use js_sys::Float64Array;
use ladderlab_rating::Rule;
use ladderlab_season::simulate::{self, Report, Setup, Simulation};
use ladderlab_text::Error;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Result, from_js, to_js};

fn simulation(sources: &[String], setup: &Ts<Setup>) -> Result<Simulation> {
    let rules: std::result::Result<_, Error> = sources.iter().map(|s| Rule::parse(s)).collect();
    Ok(Simulation::new(rules?, from_js(setup)?)?)
}

/// The setup to start from.
#[wasm_bindgen(js_name = defaultSetup)]
pub fn default_setup() -> Result<Ts<Setup>> {
    to_js(&Setup::default())
}

/// Checks a simulation of these rule files, and counts its parts.
#[wasm_bindgen(js_name = simulationParts)]
pub fn simulation_parts(sources: Vec<String>, setup: Ts<Setup>) -> Result<usize> {
    Ok(simulation(&sources, &setup)?.parts())
}

/// Plays the seasons of one part.
#[wasm_bindgen(js_name = simulatePart)]
pub fn simulate_part(sources: Vec<String>, setup: Ts<Setup>, part: usize) -> Result<Vec<f64>> {
    Ok(simulation(&sources, &setup)?.run(part)?)
}

/// Sums up the first parts, given in order.
#[wasm_bindgen(js_name = simulationReport)]
pub fn simulation_report(
    sources: Vec<String>,
    setup: Ts<Setup>,
    parts: Vec<Float64Array>,
) -> Result<Ts<Report>> {
    let parts: Vec<_> = parts.iter().map(Float64Array::to_vec).collect();
    to_js(&simulation(&sources, &setup)?.report(&parts)?)
}

/// A short simulated season on the scale of this rule file, as CSV.
#[wasm_bindgen(js_name = sampleLog)]
pub fn sample_log(source: &str) -> Result<String> {
    Ok(simulate::sample_log(&Rule::parse(source)?)?)
}
