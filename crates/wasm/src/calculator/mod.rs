//! The module of the first load: rules, the calculator and the charts.

mod charts;
mod rule;

use ladderlab_rating::{Game, Principle};
use ladderlab_text::{Error, Text, number};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Result, from_js, to_js};

/// Reads a number as people type it.
#[wasm_bindgen(js_name = parseNumber)]
pub fn parse_number(typed: &str) -> Result<f64> {
    Ok(number::parse(typed)?)
}

/// Writes a number for reading.
#[wasm_bindgen(js_name = showNumber)]
pub fn show_number(value: f64) -> String {
    number::show(value)
}

/// The game with this loser's score and the same score gap.
#[wasm_bindgen(js_name = withLoserScore)]
pub fn with_loser_score(game: Ts<Game>, score: f64) -> Result<Ts<Game>> {
    to_js(&from_js(&game)?.with_loser_score(score)?)
}

/// Writes a number so that it reads back the same.
#[wasm_bindgen(js_name = exactNumber)]
pub fn exact_number(value: f64) -> String {
    number::exact(value)
}

/// Refuses an id that is not one of the audit's checks.
#[wasm_bindgen(js_name = checkPrinciple)]
pub fn check_principle(id: &str) -> Result<()> {
    Ok(id.parse::<Principle>().map(drop)?)
}

/// Which of the `known` words someone may have meant by `word`.
#[wasm_bindgen]
pub fn suggestion(word: &str, known: Vec<String>) -> Result<Ts<Text>> {
    let error = Error::new(Text::default()).suggest(word, known.iter().map(String::as_str));
    to_js(&*error.help.unwrap_or_default())
}
