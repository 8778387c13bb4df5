//! Results as JSON.

use ladderlab_rating::number::MAX;
use serde_json::Value;

/// Makes whole numbers print as `303` rather than `303.0`.
pub(crate) fn drop_points(value: &mut Value) {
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
