//! Words that number a game or head a round: `Game 3`, `第二轮`, `Sunday, March 2`.

use ladderlab_table::Row;

use crate::{
    calendar,
    heading::Heading,
    words::{Kind, Scheme},
};

fn is_numeral(c: char) -> bool {
    c.is_numeric() || "一二三四五六七八九十".contains(c)
}

/// Whether it is a word for a game or a round, with or without a number.
pub(super) fn is_label(text: &str) -> bool {
    let kinds = [Kind::Game, Kind::Round];
    let words = Heading::read(&text.replace(is_numeral, ""));
    words.is_any(&kinds) && words.is_only(&kinds) && words.side(Scheme::Opponent).is_none()
}

pub(super) fn is_numbered(text: &str) -> bool {
    text.contains(is_numeral) && is_label(text)
}

/// Whether a row has nothing but a round or a date, for the games below it.
pub(super) fn is_title(row: Row) -> bool {
    let mut filled = (0..row.width()).map(|at| row.text(at)).filter(|cell| !cell.is_empty());
    let (Some(text), None) = (filled.next(), filled.next()) else { return false };
    let words = text.split_whitespace().next().unwrap_or_default();
    [text, words].into_iter().any(|it| is_numbered(it) || calendar::is_written_date(it))
        || calendar::is_day_and_month(text)
}
