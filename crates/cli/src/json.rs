//! Results as JSON.

use ladderlab_rating::number::MAX;
use serde::Serialize;
use serde_json::{Value, json};

/// `result` with whole numbers written as `303` rather than `303.0`. What is not finite is `null`.
pub(crate) fn of(result: &impl Serialize) -> Value {
    let mut value = json!(result);
    drop_points(&mut value);
    value
}

fn drop_points(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_points),
        Value::Object(members) => members.values_mut().for_each(drop_points),
        _ => {
            if let Some(whole) = value.as_f64().filter(|n| n.fract() == 0.0 && n.abs() <= MAX) {
                *value = (whole as i64).into();
            }
        }
    }
}
