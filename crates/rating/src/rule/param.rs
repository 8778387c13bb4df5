//! A rule's parameters.

use std::ops::Range;

use ladderlab_text::{Result, Text, number};
use serde::Serialize;

use super::fields::Field;

/// A number that tunes a rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Param {
    /// Its name in formulas.
    pub name: String,
    /// Its value.
    pub value: f64,
    /// The author's explanation.
    pub about: Option<Text>,
    /// The low end of its slider. This is no limit on the value.
    pub min: f64,
    /// The high end of its slider.
    pub max: f64,
    /// A round step for its slider.
    pub step: f64,
    /// Whether the file gives either end of its slider.
    pub has_range: bool,
    #[serde(skip)]
    pub(super) span: Range<usize>,
}

impl Param {
    pub(super) fn read(field: &Field) -> Result<Self> {
        let (mut value_field, mut about, mut ends) = (field.clone(), None, [None; 2]);
        if field.is_table() {
            let record = field.record(&["value", "about", "min", "max"])?;
            value_field = record.required("value")?.clone();
            about = record.optional("about", Field::text)?;
            ends = record.ends()?;
        }
        let value = value_field.number()?;
        let [min, max, step] = slider(value, ends);
        Ok(Self {
            name: field.key.to_owned(),
            value,
            about,
            min,
            max,
            step,
            has_range: ends != [None; 2],
            span: value_field.span(),
        })
    }
}

/// The two ends and the step of a slider for `value`, given the ends that the file has.
pub(super) fn slider(value: f64, [min, max]: [Option<f64>; 2]) -> [f64; 3] {
    let reach = if value == 0.0 { 1.0 } else { number::round_to(3.0 * value.abs(), 2) };
    let min = min.unwrap_or(if value > 0.0 { 0.0 } else { -reach }).min(value);
    let max = max.unwrap_or(if value < 0.0 { 0.0 } else { reach }).max(value);
    [min, max, number::round_step(((max - min) / 400.0).max(1e-300))]
}
