//! A header of two rows, in which merged cells stand above their parts.

use csv::StringRecord;

/// The headings that two rows make, if they fit together as merged cells do: the lower is empty
/// under each heading of one column, and names every column under each wider one. The first is of
/// one column, or else it would be a title with a remark beside it.
///
/// ```text
/// Round | Home         | Away
///       | Name | Goals | Name | Goals
/// ```
pub(crate) fn join(upper: &StringRecord, lower: &StringRecord) -> Option<StringRecord> {
    let cell = |row: &StringRecord, at| row.get(at).unwrap_or_default().trim().to_owned();
    let columns: Vec<_> =
        (0..upper.len().max(lower.len())).map(|at| [cell(upper, at), cell(lower, at)]).collect();
    let (mut headings, mut has_single, mut has_merged) = (StringRecord::new(), false, false);
    for span in columns.chunk_by(|_, [above, below]| above.is_empty() && !below.is_empty()) {
        let [above, first] = &span[0];
        match span.len() {
            1 if first.is_empty() => has_single |= !above.is_empty(),
            2.. if has_single && !first.is_empty() && !above.is_empty() => has_merged = true,
            _ => return None,
        }
        for [_, below] in span {
            headings.push_field(format!("{above} {below}").trim_end());
        }
    }
    has_merged.then_some(headings)
}
