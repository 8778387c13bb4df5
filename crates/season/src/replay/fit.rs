//! Whether a log's scores are on the scale that a rule was made for.

use ladderlab_expr::Interval;
use ladderlab_rating::Rule;
use ladderlab_text::{Text, number::show, text};

use crate::Log;

/// Scores under this share of the largest that a rule expects are next to nothing to it.
const TINY: f64 = 0.05;

/// A longer log is judged by about so many of its games, evenly spaced.
const SAMPLE: usize = 50_000;

/// A note if the rule reads scores and the log has none, or a tenth of its games have one outside
/// the rule's domain, or nearly all have tiny ones.
pub(super) fn note(log: &Log, rule: &Rule) -> Option<Text> {
    if !rule.reads_scores() {
        return None;
    }
    let Text { en, zh } = rule.name();
    if !log.has_margins() {
        return Some(text!(
            "The log says only who won, so the margins are unknown, and {en} reads them. Each team's score was taken as the number of teams that it beat. The ratings may mean little; `elo` needs no margins.",
            "这份记录只有胜负，分差未知，而“{zh}”要用到分差。这里把每队的得分当作它战胜的队伍数，算出的天梯分可能没有意义；`elo` 不需要分差。"
        ));
    }
    let (lowest, highest) = rule.domain().scores;
    let tiny = TINY * lowest.abs().max(highest.abs());
    let all = log.games().len();
    let sample = (0..all).step_by(all.div_ceil(SAMPLE).max(1)).map(|game| log.game(game).1);
    let (games, mut outside, mut small) = (sample.len(), 0, 0);
    for scores in sample {
        outside += usize::from(scores.iter().any(|score| !(lowest..=highest).contains(score)));
        small += usize::from(scores.iter().all(|score| score.abs() < tiny));
    }
    if 10 * outside < games && 10 * small < 9 * games {
        return None;
    }
    let (low, high) = Interval::spanning(log.scores()).ends()?;
    let [lowest, highest, low, high] = [lowest, highest, low, high].map(show);
    Some(text!(
        "The scores do not fit {en}: it is made for scores from {lowest} to {highest}, and this log's run from {low} to {high}. The ratings may mean little; `elo` suits any scale.",
        "得分与“{zh}”不匹配：它是为 {lowest} 到 {highest} 的得分设计的，而这份记录的得分在 {low} 到 {high} 之间。算出的天梯分可能没有意义；`elo` 适用于任何量级。"
    ))
}
