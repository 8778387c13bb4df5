//! Which games an audit tries: all of them if it can afford to.

use super::ruler::{Mark, Ruler};
use crate::{
    Kind, Rule,
    formula::{Expr, Input, Name, Op},
    number,
};

/// For a rule of ordinary cost, the most games to try one by one, and the most rating gaps.
const EVERY_GAME: f64 = 21e6;
const EVERY_GAP: f64 = 4e5;
/// Beyond that, the most games in a sample, pairs of scores and rating gaps.
const SAMPLE: f64 = 6e6;
const SAMPLE_ROWS: f64 = 4e5;
const SAMPLE_GAPS: f64 = 101.0;
/// The cost of the dearest ordinary rule, in operations.
const ORDINARY_COST: usize = 96;

pub(super) struct Plan {
    pub(super) scores: Ruler,
    pub(super) gaps: Ruler,
    /// The loser's ratings. There are several if the rule reads ratings and not just their gap.
    pub(super) levels: Vec<f64>,
    pub(super) reads_levels: bool,
    /// Whether ratings can matter only by deciding who is the underdog in a draw.
    pub(super) blind: bool,
    /// The scores of the teams after the first two.
    pub(super) others: Vec<f64>,
}

impl Plan {
    pub(super) fn of(rule: &Rule) -> Self {
        let (domain, usage) = (rule.domain(), Usage::of(rule));
        let point = if domain.gap.fract() == 0.0 { 1.0 } else { domain.rating_step() };
        let mut gaps = Ruler::new((-domain.gap, domain.gap), point);
        let mut scores = Ruler::new(domain.scores, domain.score_step());
        let levels = levels(rule, usage.reads_levels);
        // On a ladder the gap always matters, for whether an upset brings the ratings closer.
        let blind = rule.kind() == Kind::Competition && !usage.reads_levels && !usage.reads_gap;

        let dearness = usage.cost.div_ceil(ORDINARY_COST) as f64;
        let columns = |gaps: Ruler| {
            levels.len() as f64 * if blind { 1.0 } else { gaps.count() / gaps.stride() }
        };
        let rows = scores.count() * (scores.count() + 1.0) / 2.0;
        if rows * columns(gaps) > EVERY_GAME / dearness || columns(gaps) > EVERY_GAP / dearness {
            let (games, most_rows) = (SAMPLE / dearness, SAMPLE_ROWS / dearness);
            gaps = gaps.thinned((games / rows / 4.0).clamp(SAMPLE_GAPS, 1e4));
            let rows = (games / columns(gaps)).min(most_rows / levels.len() as f64);
            scores = scores.thinned((2.0 * rows).sqrt());
        }
        let inside = |score: &f64| score.clamp(domain.scores.0, domain.scores.1);
        let others = rule.example().scores[2..].iter().map(inside).collect();
        Self { scores, gaps, levels, reads_levels: usage.reads_levels, blind, others }
    }

    /// The rating gaps to try.
    pub(super) fn columns(&self) -> Vec<Mark> {
        if !self.blind {
            return self.gaps.marks();
        }
        let side = (self.gaps.count() - 1.0) / 2.0;
        let sides = [(self.gaps.low(), side), (0.0, 1.0), (self.gaps.high(), side)];
        sides.map(|(at, weight)| Mark { at, weight }).into()
    }

    /// The winning scores to try between a losing score and the `next` mark. The second stands for
    /// the wins that are too narrow for any mark to stand for.
    pub(super) fn narrow_wins(&self, loser: f64, next: f64) -> impl Iterator<Item = Mark> {
        let stride = self.scores.stride();
        let wins = [(1.0, 1.0), ((stride / 4.0).round().max(2.0), (stride - 3.0) / 2.0)];
        wins.map(|(margin, weight)| Mark { at: self.scores.plus(loser, margin), weight })
            .into_iter()
            .filter(move |win| loser < win.at && win.at < next && win.weight > 0.0)
    }

    /// Every winning score to try against a losing score, in rising order.
    pub(super) fn wins(&self, loser: f64) -> Vec<f64> {
        let marks = self.scores.marks().into_iter().map(|mark| mark.at);
        let above: Vec<_> = marks.filter(|&at| at > loser).collect();
        let next = above.first().copied().unwrap_or(loser);
        self.narrow_wins(loser, next).map(|win| win.at).chain(above).collect()
    }

    /// Whether every score and every gap is tried, and nothing else can matter.
    pub(super) fn is_complete(&self) -> bool {
        self.scores.stride() == 1.0
            && (self.blind || self.gaps.stride() == 1.0)
            && !self.reads_levels
            && self.others.is_empty()
    }
}

/// A domain says nothing of ratings themselves, so these are a few that a season could reach.
fn levels(rule: &Rule, several: bool) -> Vec<f64> {
    let gap = rule.domain().gap;
    let room = number::MAX - gap;
    let start = rule.start().clamp(-room, room);
    let mut levels = vec![start];
    if several {
        // A rule whose ratings start well above zero need not be meant for negative ones.
        let lower = (start <= 0.0 || start > 2.0 * gap).then_some(start - gap);
        let more = [start + gap, start + 4.0 * gap].into_iter().chain(lower);
        levels.extend(more.filter(|level| level.abs() <= room));
    }
    levels
}

/// What a rule's formulas read, and roughly how many operations a game takes.
struct Usage {
    reads_gap: bool,
    reads_levels: bool,
    cost: usize,
}

impl Usage {
    fn of(rule: &Rule) -> Self {
        /// The cost of a function that has no SIMD form.
        const SLOW: usize = 10;
        let mut usage = Self { reads_gap: false, reads_levels: false, cost: rule.operations() };
        let mut unread: Vec<_> = rule.branches().flat_map(|branch| &branch.changes).collect();
        let mut seen = vec![false; rule.steps.len()];
        while let Some(step) = unread.pop() {
            step.expr.walk(&mut |term| match term {
                Expr::Name(Name::Step(step)) if !seen[*step] => {
                    seen[*step] = true;
                    unread.push(&rule.steps[*step]);
                }
                Expr::Name(Name::Input(Input::Gap)) => usage.reads_gap = true,
                Expr::Name(Name::Input(input)) => usage.reads_levels |= input.is_about_ratings(),
                Expr::Apply(Op::Pow, operands) if operands[1] == Expr::Number(2.0) => {}
                Expr::Apply(Op::Pow | Op::Ln | Op::Log10, _) => usage.cost += SLOW,
                _ => {}
            });
        }
        usage
    }
}
