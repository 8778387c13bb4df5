//! A line of a program's output, clause by clause: `Game 3: Owls vs Kite | Winner: Owls`.

use crate::{
    calendar,
    heading::Heading,
    labels, phrase, scores,
    words::{Kind, Mark},
};

/// What parts one clause from the next.
const BREAKS: [&str; 14] =
    ["|", ";", "；", ", ", "，", "\t", "->", "=>", "→", "...", "] ", " - ", " — ", "。"];

/// One thing that a line says.
#[derive(Debug, PartialEq)]
pub(super) enum Clause<'a> {
    /// The two teams, each with what stands beside its name, and any result that joins them.
    Meeting([&'a str; 2], &'static str),
    /// A value under a label.
    Labelled(&'a str, &'a str),
    Date(&'a str),
    Scores(&'a str),
    /// Anything else, which may say who won.
    Words(&'a str),
}

pub(super) fn of(line: &str) -> Vec<Clause<'_>> {
    let mut clauses = Vec::new();
    for part in parts(line) {
        let (mut label, mut rest) = ("", part);
        while let Some((before, mark, after)) = split_at_label(rest) {
            let (value, next) = without_label(before, label.is_empty(), mark == '=');
            push(&mut clauses, label, value);
            (label, rest) = (next, after);
        }
        push(&mut clauses, label, rest);
    }
    clauses
}

/// The stretches between [`BREAKS`]. The dash of `3 - 1` is none.
fn parts(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_in_score = |at: usize, mark: &str| {
            mark == " - "
                && line[..at].ends_with(|c: char| c.is_ascii_digit())
                && line[at + mark.len()..].starts_with(|c: char| c.is_ascii_digit())
        };
        let starts_at = |(at, _)| {
            let mark = BREAKS.into_iter().find(|mark| line[at..].starts_with(mark))?;
            let is_in_clause = is_in_score(at, mark) || (mark == "] " && !line.starts_with('['));
            (!is_in_clause).then_some((at, at + mark.len()))
        };
        let (end, next) =
            line.char_indices().find_map(starts_at).unwrap_or((line.len(), line.len()));
        let part = (!line.is_empty()).then(|| &line[..end]);
        line = &line[next..];
        part
    })
}

/// What stands before and after the first `: ` or `=`, and which of them it is.
fn split_at_label(text: &str) -> Option<(&str, char, &str)> {
    let (at, mark) = text.char_indices().find(|&(at, mark)| match mark {
        '：' | ':' => {
            let next = text[at + mark.len_utf8()..].chars().next();
            !text[..at].ends_with(char::is_numeric) || !next.is_some_and(char::is_numeric)
        }
        '=' => !text[at + 1..].starts_with('=') && !text[..at].ends_with('='),
        _ => false,
    })?;
    Some((&text[..at], mark, &text[at + mark.len_utf8()..]))
}

/// The end of one value and the label of the next, as in `Kite Winner`. A clause `may_start` with
/// a label of any words, and one word before `=` is always a label.
fn without_label(text: &str, may_start: bool, is_assigned: bool) -> (&str, &str) {
    let text = bare(text);
    if may_start && meeting(text).is_none() {
        return ("", text);
    }
    let is_label = |&at: &usize| {
        let words = Heading::read(&text[at..]);
        words.is_known() && words.is_any(&[Kind::Team, Kind::Score, Kind::Result, Kind::Winner])
            || (words.is_known() && !may_start && !words.sides.is_empty())
    };
    let mut gaps = text.rmatch_indices(' ').map(|gap| gap.0);
    let start = if is_assigned { gaps.next() } else { gaps.take(2).find(is_label) };
    start.map_or((text, ""), |at| (text[..at].trim_end(), &text[at + 1..]))
}

fn push<'a>(clauses: &mut Vec<Clause<'a>>, label: &'a str, value: &'a str) {
    let value = bare(value);
    if let [scores] = &phrase::pairs(value)[..]
        && scores.end == value.len()
        && let Some((teams, "")) = meeting(&value[..scores.start])
    {
        clauses.extend([Clause::Meeting(teams, ""), Clause::Scores(&value[scores.start..])]);
        return;
    }
    clauses.push(match meeting(value) {
        _ if value.is_empty() => return,
        Some((teams, result)) => Clause::Meeting(teams, result),
        None if !label.is_empty() && !labels::is_numbered(label) => Clause::Labelled(label, value),
        None if calendar::is_written_date(value) => Clause::Date(value),
        None if scores::pair(value).is_some() => Clause::Scores(value),
        None => Clause::Words(value),
    });
}

fn meeting(text: &str) -> Option<([&str; 2], &'static str)> {
    let by_sign = || {
        let (first, second) = [" @ ", "对"].into_iter().find_map(|sign| text.split_once(sign))?;
        Some((vec![first.trim(), second.trim()], ""))
    };
    let (teams, result) = phrase::joined(text).or_else(by_sign)?;
    let are_names =
        teams.iter().all(|team| team.contains(|c: char| c.is_alphabetic() || !c.is_ascii()))
            && phrase::pairs(text).is_empty();
    Some((teams.try_into().ok().filter(|_| are_names)?, result))
}

/// Without the rules, bullets and quotation marks round it.
fn bare(text: &str) -> &str {
    let is_frame = |c: char| c.is_whitespace() || "=*#>•'\"{}!".contains(c);
    let text = text.trim_matches(is_frame).trim_start_matches("- ").trim_end_matches(" -");
    let text = text.trim_start_matches("--").trim_end_matches("--").trim_matches(is_frame);
    if text.contains(']') { text } else { text.trim_start_matches('[') }
}

/// Whether some words say that a game was won or drawn, and not only that it was played.
pub(super) fn is_verdict(words: &str) -> bool {
    let is_won =
        |word: &str| word.len() > 1 && ["wins", "won", "win"].contains(&&*word.to_lowercase());
    words.split([' ', '(']).any(is_won)
        || words.ends_with(['胜', '赢'])
        || (words.len() > 1 && Mark::leading(words) == Some(Mark::Drawn))
}

/// A team's name, and what stands beside it in brackets or, if that `may_be_bare`, as a number.
pub(super) fn name_and_aside(team: &str, may_be_bare: bool) -> (&str, &str) {
    let swapped = |(aside, name)| (name, aside);
    let is_number = |parts: &(&str, &str)| may_be_bare && parts.1.parse::<u32>().is_ok();
    let splits = [
        team.strip_suffix([')', ']', '）']).and_then(|it| it.rsplit_once(['(', '[', '（'])),
        team.strip_prefix(['(', '[']).and_then(|it| it.split_once([')', ']'])).map(swapped),
        team.rsplit_once(' ').filter(is_number),
        team.split_once(' ').map(swapped).filter(is_number),
    ];
    let mut splits = splits.into_iter().flatten().map(|(name, aside)| (name.trim(), aside.trim()));
    splits.find(|split| !split.0.is_empty()).unwrap_or((team, ""))
}
