//! The audit.

use ladderlab_rating::{Audit, Rule};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Result, progress::Progress, to_js};

/// Checks a rule file against its principles.
#[wasm_bindgen]
pub fn audit(source: &str, progress: &Progress) -> Result<Ts<Audit>> {
    to_js(&Rule::parse(source)?.audit(|share| progress.report(share)))
}
