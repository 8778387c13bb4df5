//! A rule's parameters.

use std::ops::Range;

use ladderlab_text::{Result, Text, number, text};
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
    #[serde(skip)]
    pub(super) span: Range<usize>,
}

impl Param {
    pub(super) fn read(field: &Field) -> Result<Self> {
        let (mut value_field, mut about, mut min, mut max) = (field.clone(), None, None, None);
        if field.is_table() {
            let record = field.record(&["value", "about", "min", "max"])?;
            value_field = record.required("value")?.clone();
            about = record.optional("about", Field::text)?;
            (min, max) =
                (record.optional("min", Field::number)?, record.optional("max", Field::number)?);
            if let (Some(low), Some(high)) = (min, max)
                && low > high
            {
                return Err(record
                    .required("max")?
                    .must_be(&text!("at least `min`", "不小于 `min` 的数")));
            }
        }
        let value = value_field.number()?;
        let reach = if value == 0.0 { 1.0 } else { number::round_to(3.0 * value.abs(), 2) };
        let min = min.unwrap_or(if value > 0.0 { 0.0 } else { -reach }).min(value);
        let max = max.unwrap_or(if value < 0.0 { 0.0 } else { reach }).max(value);
        let step = number::round_step(((max - min) / 400.0).max(1e-300));
        Ok(Self {
            name: field.key.to_owned(),
            value,
            about,
            min,
            max,
            step,
            span: value_field.span(),
        })
    }
}
