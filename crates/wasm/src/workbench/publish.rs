//! A rule as a document.

use ladderlab_publish::Options;
use ladderlab_rating::Rule;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Result, from_js};

/// One HTML file about the rule in `source`. `template` holds the site's style and script elements.
#[wasm_bindgen]
pub fn publish(source: &str, options: Ts<Options>, template: &str) -> Result<String> {
    Ok(ladderlab_publish::publish(&Rule::parse(source)?, &from_js(&options)?, template)?)
}
