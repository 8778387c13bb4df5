//! A rule or a season as a document.

use ladderlab_publish::{Extras, Options, publish_with};
use ladderlab_rating::Rule;
use ladderlab_season::SeasonReport;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Result, from_js};

/// One HTML file about the rule in `source`. `template` holds the site's style and script elements.
/// It may also show what changes from a `previous` rule file, and a `season`.
#[wasm_bindgen]
pub fn publish(
    source: &str,
    options: Ts<Options>,
    template: &str,
    previous: Option<String>,
    season: Option<Ts<SeasonReport>>,
) -> Result<String> {
    let previous = previous.as_deref().map(Rule::parse).transpose()?;
    let (season, mut extras) = (season.as_ref().map(from_js).transpose()?, Extras::default());
    (extras.previous, extras.season) = (previous.as_ref(), season.as_ref());
    Ok(publish_with(&Rule::parse(source)?, &from_js(&options)?, extras, Some(template))?)
}
