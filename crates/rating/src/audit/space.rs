//! Which games an audit tries: all of them if it can afford to.

use ladderlab_text::number;

use super::{
    samples::{Sample, Samples, sorted},
    seating::Seating,
};
use crate::{Kind, Rule, rule::pairs};

/// For a rule of ordinary cost, the most games to try one by one, and the most rating gaps.
const EVERY_GAME: f64 = 21e6;
const EVERY_GAP: f64 = 4e5;
/// Beyond that, the most games in a sample, pairs of scores and rating gaps.
const SAMPLE: f64 = 6e6;
const SAMPLE_ROWS: f64 = 4e5;
const SAMPLE_GAPS: f64 = 101.0;
/// The cost of the dearest ordinary rule, and of a function that has no SIMD form, in operations.
const ORDINARY_COST: usize = 96;
const SLOW_COST: usize = 10;

pub(super) struct SearchSpace {
    pub(super) scores: Samples,
    pub(super) gaps: Samples,
    /// The loser's ratings. There are several if the rule reads ratings and not just their gap.
    pub(super) levels: Vec<f64>,
    pub(super) reads_levels: bool,
    /// Whether ratings can matter only by deciding who is the underdog in a draw.
    pub(super) blind: bool,
    pub(super) seating: Seating,
    /// The ratings that both teams stay within.
    ratings: (f64, f64),
}

impl SearchSpace {
    /// With more `thrift` than 1, it holds as many times fewer games.
    pub(super) fn of(rule: &Rule, seating: Seating, thrift: f64) -> Self {
        let (domain, reading) = (rule.domain(), rule.model.reading());
        let point = if domain.gap.fract() == 0.0 { 1.0 } else { domain.rating_step() };
        let mut gaps = Samples::new((-domain.gap, domain.gap), point);
        let mut scores = Samples::new(domain.scores, domain.score_step());
        let levels = levels(rule, reading.levels);
        // On a ladder the gap always matters, for whether an upset brings the ratings closer.
        let blind = rule.kind() == Kind::Competition && !reading.levels && !reading.gap;

        let cost = rule.model.operations() + SLOW_COST * reading.slow_operations;
        let copies = if rule.model.outputs.share.is_some() { 1 } else { pairs(seating.teams()) };
        let dearness = (cost * copies).div_ceil(ORDINARY_COST) as f64 * thrift;
        let columns = |gaps: Samples| {
            levels.len() as f64 * if blind { 1.0 } else { gaps.count() / gaps.stride() }
        };
        let rows = scores.count() * (scores.count() + 1.0) / 2.0;
        if rows * columns(gaps) > EVERY_GAME / dearness || columns(gaps) > EVERY_GAP / dearness {
            let (games, most_rows) = (SAMPLE / dearness, SAMPLE_ROWS / dearness);
            gaps = gaps.thinned((games / rows / 4.0).clamp(SAMPLE_GAPS, 1e4));
            let rows = (games / columns(gaps)).min(most_rows / levels.len() as f64);
            scores = scores.thinned((2.0 * rows).sqrt());
        }
        let ratings = domain.ratings.filter(|_| reading.levels).unwrap_or((f64::MIN, f64::MAX));
        Self { scores, gaps, levels, reads_levels: reading.levels, blind, seating, ratings }
    }

    /// The gaps to try against a loser with this rating.
    pub(super) fn columns_at(&self, level: f64) -> Vec<Sample> {
        let mut columns = self.columns();
        columns.retain(|gap| {
            gap.at == 0.0 || (self.ratings.0..=self.ratings.1).contains(&(level + gap.at))
        });
        columns
    }

    /// The rating gaps to try.
    pub(super) fn columns(&self) -> Vec<Sample> {
        if !self.blind {
            return self.gaps.all();
        }
        let side = (self.gaps.count() - 1.0) / 2.0;
        let sides = [(self.gaps.low(), side), (0.0, 1.0), (self.gaps.high(), side)];
        sides.map(|(at, weight)| Sample { at, weight }).into()
    }

    /// The winning scores to try between a losing score and the `next` sample. The second stands for
    /// the wins that are too narrow for any sample to stand for.
    pub(super) fn narrow_wins(&self, loser: f64, next: f64) -> impl Iterator<Item = Sample> {
        let stride = self.scores.stride();
        let wins = [(1.0, 1.0), ((stride / 4.0).round().max(2.0), (stride - 3.0) / 2.0)];
        wins.map(|(margin, weight)| Sample { at: self.scores.plus(loser, margin), weight })
            .into_iter()
            .filter(move |win| loser < win.at && win.at < next && win.weight > 0.0)
    }

    /// Every winning score to try against a losing score, in rising order.
    pub(super) fn wins(&self, loser: f64) -> Vec<f64> {
        let samples = self.scores.all().into_iter().map(|sample| sample.at);
        let above: Vec<_> = samples.filter(|&at| at > loser).collect();
        let next = above.first().copied().unwrap_or(loser);
        self.narrow_wins(loser, next).map(|win| win.at).chain(above).collect()
    }

    /// Whether every score and every gap is tried, and nothing else can matter.
    pub(super) fn is_complete(&self) -> bool {
        self.scores.stride() == 1.0
            && (self.blind || self.gaps.stride() == 1.0)
            && !self.reads_levels
            && self.seating.teams() == 2
    }
}

/// A few of the domain's ratings or, if it says nothing of those, a few that a season could reach.
pub(super) fn levels(rule: &Rule, several: bool) -> Vec<f64> {
    let gap = rule.domain().gap;
    let room = number::MAX - gap;
    let start = rule.start().clamp(-room, room);
    if let Some((low, high)) = rule.domain().ratings.filter(|_| several) {
        let between =
            (1..4).map(|part| number::round_to(low + (high - low) * f64::from(part) / 4.0, 2));
        let start = start.clamp(low, high);
        let others = sorted(
            between
                .chain([low, high])
                .filter(|&level| level != start && (low..=high).contains(&level)),
        );
        return [vec![start], others].concat();
    }
    let mut levels = vec![start];
    if several {
        // A rule whose ratings start well above zero need not be meant for negative ones.
        let lower = (start <= 0.0 || start > 2.0 * gap).then_some(start - gap);
        let more = [start + gap, start + 4.0 * gap].into_iter().chain(lower);
        levels.extend(more.filter(|level| level.abs() <= room));
    }
    levels
}
