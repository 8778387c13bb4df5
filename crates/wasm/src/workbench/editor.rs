//! What the editor needs at once, on the page's own thread.

use ladderlab_rating::{Highlight, Rule, Word};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Result, to_js};

/// The pieces of a rule file, to colour.
#[wasm_bindgen]
pub fn highlight(source: &str) -> Result<Vec<Ts<Highlight>>> {
    ladderlab_rating::highlight(source).iter().map(to_js).collect()
}

/// The inputs and functions of a rule's format.
#[wasm_bindgen]
pub fn words(source: &str) -> Result<Vec<Ts<Word>>> {
    Rule::parse(source)?.words().iter().map(to_js).collect()
}

/// The whole rule as one word for a link.
#[wasm_bindgen]
pub fn token(source: &str) -> Result<String> {
    Ok(Rule::parse(source)?.token())
}

/// The starting point for someone's own version of a rule.
#[wasm_bindgen]
pub fn fork(source: &str) -> Result<String> {
    Ok(Rule::parse(source)?.fork()?.source().to_owned())
}
