//! What stands beside a name in some games and not in others: a rating, a seed, a trophy, a stage.

use foldhash::HashMap;
use ladderlab_text::{Text, text, typed::excerpt};

use super::{games::Games, scores::is_overtime};

const BADGES: &str = "🏆🥇🥈🥉🏅👑⭐✅❌🎉\u{fe0f}";
const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('（', '）'), ('【', '】')];

/// `name` without any of them.
pub(super) fn undecorated(mut name: &str) -> &str {
    while let Some(inner) = peeled(name).map(str::trim).filter(|inner| !inner.is_empty()) {
        name = inner;
    }
    name
}

/// `name` without its outermost decoration, if it has one.
fn peeled(name: &str) -> Option<&str> {
    let is_badge = |c| BADGES.contains(c);
    let is_figure = |text: &str| {
        text.contains(char::is_numeric)
            && text.chars().all(|c| c.is_numeric() || " .,+-#?".contains(c))
    };
    let is_stage = |word: &str| {
        word == "FT"
            || is_overtime(word)
            || (word.ends_with(['赛', '组']) && word.chars().count() <= 5)
    };
    let in_brackets = |&(open, close): &(char, char)| {
        let after = name.strip_suffix(close).and_then(|name| name.rsplit_once(open));
        let before = name.strip_prefix(open).and_then(|name| name.split_once(close));
        let mut both = after.into_iter().chain(before.map(|(figure, rest)| (rest, figure)));
        both.find(|parts| is_figure(parts.1)).map(|parts| parts.0)
    };
    let is_prefix = |word: &str| is_stage(word) || ["@", "vs", "vs."].contains(&word);
    (name.strip_prefix("**").or_else(|| name.strip_suffix("**")))
        .or_else(|| name.strip_prefix(is_badge).or_else(|| name.strip_suffix(is_badge)))
        .or_else(|| BRACKETS.iter().find_map(in_brackets))
        .or_else(|| name.split_once(' ').filter(|parts| is_prefix(parts.0)).map(|parts| parts.1))
        .or_else(|| name.rsplit_once(' ').filter(|parts| is_stage(parts.1)).map(|parts| parts.0))
}

/// Makes one team of the names that differ only so, and says that it did. It takes two teams with
/// several spellings to show a habit, and `bot (1)` against `bot (2)` shows that there is none.
pub(super) fn merge(teams: &mut Vec<String>, games: &mut Games) -> Option<Text> {
    let (mut indices, mut names, mut spellings) = (HashMap::default(), Vec::new(), Vec::new());
    let mut merged = Vec::with_capacity(teams.len());
    for name in teams.iter().map(|team| undecorated(team)) {
        let index = *indices.entry(name).or_insert(names.len());
        if index == names.len() {
            names.push(name);
            spellings.push(0);
        }
        spellings[index] += 1;
        merged.push(index as u32);
    }
    let meets_itself = |(seated, _): (&[u32], _)| {
        let team = |seat: usize| merged[seated[seat] as usize];
        (1..seated.len()).any(|seat| (0..seat).any(|other| team(other) == team(seat)))
    };
    if spellings.iter().filter(|&&count| count > 1).count() < 2 || games.iter().any(meets_itself) {
        return None;
    }
    let example = teams.iter().find(|team| undecorated(team) != *team)?;
    let (written, read) = (excerpt(example), excerpt(undecorated(example)));
    *teams = names.into_iter().map(str::to_owned).collect();
    for team in &mut games.seated {
        *team = merged[*team as usize];
    }
    Some(text!(
        "Ratings, seeds and marks beside names were dropped: “{written}” is “{read}”. Choose the columns yourself to keep them.",
        "已去掉队名旁的等级分、种子号和标记：“{written}”读作“{read}”。如需保留，请自行指定各列。"
    ))
}
