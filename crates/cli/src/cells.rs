//! Figures as a table shows them.

use ladderlab_text::number;

pub(crate) fn percent(share: f64) -> String {
    number::percent(share, 1)
}

pub(crate) fn signed_tenths(change: f64) -> String {
    format!("{}{}", if change >= 0.0 { "+" } else { "" }, number::fixed(change, 1))
}

pub(crate) fn or_dash(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| "-".to_owned())
}
