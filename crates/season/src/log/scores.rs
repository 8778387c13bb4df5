//! A row's scores, from a cell each or from one such as `3:1`.

use ladderlab_table::Row;
use ladderlab_text::{
    ErrorKind, Result, text,
    typed::{excerpt, half_width},
};

const UNPLAYED: [&str; 17] = [
    "na",
    "n/a",
    "#n/a",
    "n.a.",
    "nan",
    "null",
    "none",
    "\\n",
    "tbd",
    "vs",
    "v",
    "postponed",
    "cancelled",
    "未赛",
    "待定",
    "延期",
    "无",
];

/// Whether a score cell says that there was no game.
pub(super) fn is_unplayed(cell: &str) -> bool {
    let is_mark =
        |c: char| c.is_whitespace() || matches!(half_width(c), '-' | ':' | '—' | '?' | '/');
    !cell.starts_with(|c: char| c.is_ascii_digit())
        && (UNPLAYED.iter().any(|word| cell.eq_ignore_ascii_case(word))
            || cell.split(is_mark).all(|part| part.is_empty() || part == "NA"))
}

/// Appends the scores of `seats` teams.
pub(super) fn read(row: Row, columns: &[usize], seats: usize, scores: &mut Vec<f64>) -> Result<()> {
    let &[column] = columns else {
        return columns
            .iter()
            .try_for_each(|&column| row.number(column).map(|score| scores.push(score)));
    };
    let cell = row.text(column);
    let plain: String = cell.chars().map(half_width).collect();
    let parts = split(plain.trim_start_matches(['\'', '=']).trim_matches(['"', '[', ']']));
    if parts.len() != seats {
        let cell = excerpt(cell);
        let error = ErrorKind::Syntax.error(text!("“{cell}” is not {seats} scores.", "“{cell}”不是 {seats} 个得分。"))
            .help(text!(
                "Write scores as in 3:1 or 3-1, in a column of text: a spreadsheet may turn them into dates.",
                "比分请写成 3:1 或 3-1，并将该列设为文本，以免被表格软件转成日期。"
            ));
        return Err(row.blame_cell(column, error));
    }
    for part in parts {
        scores.push(row.figure(part.trim()).map_err(|error| row.blame_cell(column, error))?);
    }
    Ok(())
}

fn split(cell: &str) -> Vec<&str> {
    let marks = [":", "∶", "比", "—", "/", "vs", "VS", ";", "|", ", "];
    if let Some(mark) = marks.into_iter().find(|mark| cell.contains(mark)) {
        return cell.split(mark).collect();
    }
    // A dash after a digit separates; any other is a minus sign.
    let (mut parts, mut start) = (Vec::new(), 0);
    for (dash, _) in cell.match_indices('-') {
        if cell[start..dash].trim_end().ends_with(|c: char| c.is_ascii_digit()) {
            parts.push(&cell[start..dash]);
            start = dash + 1;
        }
    }
    parts.push(&cell[start..]);
    parts
}
