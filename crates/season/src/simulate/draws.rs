//! How many simulated games are drawn, because a rule's scores are too coarse to tell teams apart.

use ladderlab_rating::Rule;
use ladderlab_text::{Text, number::show, text};

use super::{Setup, dice::Dice, ladder::Scale};

/// Games enough to know the share to about a percentage point.
const SAMPLE: usize = 10_000;
/// The least share worth a note.
const NOTABLE: f64 = 0.25;

/// A note if many games between teams paired at random are draws under `rule`.
pub(super) fn note(rule: &Rule, name: &Text, setup: &Setup) -> Option<Text> {
    let mut leads = vec![0.0; 2 * SAMPLE];
    Dice::new(setup.seed, 0).fill_normal(libm::hypot(setup.strength, setup.luck), &mut leads);
    let scale = Scale::of(rule);
    let score = |lead: f64| scale.score(setup.typical + lead);
    let draws = leads.as_chunks().0.iter().filter(|[a, b]| score(*a) == score(*b)).count();
    let share = draws as f64 / SAMPLE as f64;

    let (domain, Text { en, zh }) = (rule.domain(), name);
    let [percent, lowest, highest, step] =
        [(20.0 * share).round() * 5.0, domain.scores.0, domain.scores.1, domain.score_step()]
            .map(show);
    (share >= NOTABLE).then(|| text!(
        "About {percent}% of the games under {en} are draws, because its scores run from {lowest} to {highest} in steps of {step}. Draws say little about strength: widen its `domain.scores`, or change the typical score.",
        "“{zh}”下约 {percent}% 的比赛是平局，因为它的得分只能在 {lowest} 到 {highest} 之间按步长 {step} 取值。平局难以反映实力：请放宽它的 `domain.scores`，或调整典型得分。"
    ))
}
