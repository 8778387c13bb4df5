//! A rule as source code.

use ladderlab_rating::{Language, Rule};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, from_js, to_js};

/// Source code and the name to save it under.
#[derive(Serialize, Tsify)]
pub struct SourceFile {
    name: String,
    code: String,
}

/// A rule file as source code.
#[wasm_bindgen(js_name = exportCode)]
pub fn export_code(source: &str, language: Ts<Language>) -> Result<Ts<SourceFile>> {
    let language = from_js(&language)?;
    let code = Rule::parse(source)?.export(language);
    to_js(&SourceFile { name: language.file_name().to_owned(), code })
}

/// A rule file in format 2.
#[wasm_bindgen]
pub fn convert(source: &str) -> Result<String> {
    Ok(Rule::parse(source)?.in_format_2()?.source().to_owned())
}

/// Games and their results under a rule file, as CSV.
#[wasm_bindgen(js_name = testVectors)]
pub fn test_vectors(source: &str) -> Result<String> {
    Ok(Rule::parse(source)?.test_vectors())
}
