//! The cells of a leaderboard, without what a page or a chat has put round them.

use std::borrow::Cow;

use ladderlab_table::key;
use ladderlab_text::typed::half_width;

use super::headings::{Rank, as_rating};

const MEDALS: [[&str; 2]; 3] =
    [["🥇", ":first_place_medal:"], ["🥈", ":second_place_medal:"], ["🥉", ":third_place_medal:"]];
const ARROWS: [char; 14] = ['▲', '▼', '△', '▽', '↑', '↓', '⬆', '⬇', '↗', '↘', '🔺', '🔻', '→', '±'];
/// What makes an emoji of the character before it, as in 4️⃣.
const EMOJI_MARKS: [char; 2] = ['\u{fe0f}', '\u{20e3}'];

/// A cell without its unit, if it is a figure.
pub(super) fn figure(cell: &str) -> Option<&str> {
    let cell = without_unit(
        cell.trim().trim_matches(['*', '`']).trim_end_matches('?').trim_start_matches(['~', '≈']),
    );
    let is_figure =
        cell.contains(char::is_numeric) && !cell.contains(|c: char| c.is_alphabetic() || c == '"');
    is_figure.then_some(cell)
}

pub(super) fn without_unit(text: &str) -> &str {
    const UNITS: [&str; 8] = ["分", "LP", "pts", "Pts", "points", "Elo", "ELO", "elo"];
    let bare = UNITS.iter().find_map(|unit| text.strip_suffix(unit)).map(str::trim_end);
    bare.filter(|bare| bare.ends_with(char::is_numeric)).unwrap_or(text)
}

/// The rating in `1,520 (+12)`, `**1520** ▲3`, `1520 ±35`, `1508 → 1520` or `Elo: 1520`.
pub(super) fn rating(cell: &str) -> &str {
    let bare = without_trend(cell, true);
    let bare = bare.rsplit_once('→').map_or(bare, |parts| parts.1);
    figure(without_label(bare, as_rating)).unwrap_or(cell)
}

/// A cell without the `Rating:` or the like in front, if that is a heading of this `kind`.
pub(super) fn without_label(cell: &str, kind: fn(&str) -> Option<Rank>) -> &str {
    let labelled = cell.split_once([':', '：']).filter(|parts| kind(&key(parts.0)).is_some());
    labelled.map_or(cell, |parts| parts.1.trim_start())
}

/// `text` without a movement after the figure that would then end it. A bare `-12` is one only if
/// it `may_fall`, since a rating can be negative.
pub(super) fn without_trend(text: &str, may_fall: bool) -> &str {
    let bracketed = text
        .strip_suffix([')', '）'])
        .and_then(|text| text.rsplit_once(['(', '（']))
        .map(|parts| parts.0);
    let signed = || {
        let is_sign =
            |c| ARROWS.contains(&c) || half_width(c) == '+' || (may_fall && half_width(c) == '-');
        let (rest, size) = text.rsplit_once(is_sign)?;
        let is_size =
            size.chars().all(|c| c.is_numeric() || " .,".contains(c) || EMOJI_MARKS.contains(&c));
        // 1e+3 and 3-1 are no movements, and 1520 +12/-9 is one.
        let is_apart = rest.ends_with([' ', '/']) || text[rest.len()..].starts_with(ARROWS);
        let rest = rest
            .strip_suffix('/')
            .map_or(rest, |rest| rest.rsplit_once('+').map_or(rest, |parts| parts.0));
        let is_new_rating = text
            .rsplit_once('→')
            .is_some_and(|parts| !matches!(parts.1.trim(), "" | "0") && parts.1 == size);
        (is_size && is_apart && !is_new_rating).then_some(rest)
    };
    let ends_in_figure =
        |rest: &&str| without_unit(rest.trim_end_matches(['*', '?'])).ends_with(char::is_numeric);
    bracketed.or_else(signed).map(str::trim_end).filter(ends_in_figure).unwrap_or(text)
}

/// Whether a cell is a picture, a movement or a rule, and so neither a name nor a rating.
pub(super) fn is_decoration(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let is_picture = ["avatar", "头像", "logo", "flag", "image", "picture"].iter().any(|word| {
        lower.strip_suffix(word).is_some_and(|rest| rest.is_empty() || rest.ends_with([' ', '的']))
    });
    let is_movement = cell
        .trim_start_matches(['(', '（'])
        .starts_with(|c| ARROWS.contains(&c) || half_width(c) == '+');
    is_picture
        || is_movement
        || lower.starts_with("http")
        || lower.starts_with("![")
        || !cell.contains(char::is_alphanumeric)
}

/// The rank that starts `text`, as in `3.`, `#3`, `3rd`, `第3名` or `🥉`, and the rest. `is_gap` is
/// what may stand after it.
pub(super) fn split_rank(text: &str, is_gap: impl Fn(char) -> bool) -> Option<(usize, &str)> {
    let is_gap = |c: char| {
        is_gap(c)
            || c.is_whitespace()
            || EMOJI_MARKS.contains(&c)
            || matches!(half_width(c), '.' | ')' | ':' | '、')
    };
    let medal = (1..)
        .zip(MEDALS)
        .find_map(|(rank, medal)| Some((rank, medal.iter().find_map(|it| text.strip_prefix(it))?)));
    if let Some((rank, rest)) = medal {
        return Some((rank, rest.trim_start()));
    }
    let mut ordinals = (1..).zip("一二三四五六七八九十".chars());
    let ordinal = |(rank, numeral)| {
        Some((rank, text.strip_prefix('第')?.strip_prefix(numeral)?.strip_prefix('名')?))
    };
    let is_apart = |(_, rest): &(usize, &str)| rest.is_empty() || rest.starts_with(is_gap);
    if let Some((rank, rest)) = ordinals.find_map(ordinal).filter(is_apart) {
        return Some((rank, rest.trim_start_matches(is_gap)));
    }
    let from_rank = text.trim_start_matches(['#', '第', '=']);
    let (rank, rest) = from_rank
        .split_at(from_rank.find(|c: char| !c.is_ascii_digit()).unwrap_or(from_rank.len()));
    let after = ["名", "st", "nd", "rd", "th", "="].iter().find_map(|end| rest.strip_prefix(end));
    let name = after.unwrap_or(rest).trim_start_matches(is_gap);
    let is_apart =
        name.is_empty() || rest.starts_with('名') || name.len() < after.unwrap_or(rest).len();
    // A gauntlet's own engine has rank 0, but `007` is a name.
    (is_apart && (rank == "0" || !rank.starts_with('0')))
        .then_some((rank.parse::<u32>().ok()? as usize, name))
}

/// Whether each rank is the next one or shares an earlier. An extract may start at any, but one line
/// alone shows no sequence.
pub(super) fn are_ranks(ranks: &[usize]) -> bool {
    let first = if ranks.len() > 1 { ranks[0] } else { 1 };
    ranks.is_sorted()
        && ranks.iter().enumerate().all(|(index, &rank)| rank <= first + index)
        && (ranks.len() < 3 || ranks[0] < ranks[ranks.len() - 1] || ranks[0] == 1)
}

/// A name without medals round it and, if it `is_markdown`, without pictures, links and emphasis.
pub(super) fn name(cell: &str, is_markdown: bool) -> Cow<'_, str> {
    let is_badge = |c: char| "🥇🥈🥉🏆👑🏅".contains(c) || c.is_whitespace();
    let bare = Some(cell.trim_matches(is_badge)).filter(|bare| !bare.is_empty()).unwrap_or(cell);
    if !is_markdown {
        return bare.into();
    }
    let (mut plain, mut rest) = (String::new(), bare);
    while let Some((before, link)) = rest.split_once('[')
        && let Some((label, target)) = link.split_once("](")
        && let Some((_, after)) = target.split_once(')')
    {
        plain.extend(before.strip_suffix('!').map_or([before, label], |before| [before, ""]));
        rest = after;
    }
    plain += rest;
    let mut name = plain.trim_matches(is_badge);
    for mark in ["**", "*", "`"] {
        name = name.strip_prefix(mark).and_then(|name| name.strip_suffix(mark)).unwrap_or(name);
    }
    name.trim_matches(is_badge).replace("\\_", "_").replace("\\*", "*").into()
}
