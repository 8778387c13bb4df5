//! Cells that hold a number.

/// A cell without its unit, if it is a figure.
pub(super) fn figure(cell: &str) -> Option<&str> {
    let cell = cell.trim().trim_end_matches('分');
    let is_figure =
        cell.contains(char::is_numeric) && !cell.contains(|c: char| c.is_alphabetic() || c == '"');
    is_figure.then_some(cell)
}
