//! Figures as a table shows them.

use ladderlab_rating::number::show;

pub(crate) fn signed(change: f64) -> String {
    format!("{}{}", if change > 0.0 { "+" } else { "" }, show(change))
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub(crate) fn or_dash(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| "-".to_owned())
}
