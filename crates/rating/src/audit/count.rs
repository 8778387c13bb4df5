//! One pass over the games of the search space, counting the breaches of every principle at once.

use super::{
    growth,
    payouts::Payouts,
    principle::{EXEMPT, Principle, Rivals, keep_least, keep_most},
    samples::Sample,
    space::SearchSpace,
};
use crate::Rule;

/// A game between two teams.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Case {
    /// The winner's score and the loser's.
    pub(super) scores: [f64; 2],
    /// The loser's rating.
    pub(super) level: f64,
    pub(super) gap: f64,
}

/// What was found for one principle. Weights count the games that the cases stand for.
pub(super) struct Breaches {
    pub(super) principle: Principle,
    pub(super) tried: u32,
    /// The cases that an undefined result left open.
    pub(super) open: u32,
    pub(super) failed_weight: f64,
    /// The weight of the cases that the principle speaks of, and of the whole domain.
    pub(super) relevant_weight: f64,
    pub(super) domain_weight: f64,
    /// The breach that makes the best example, by its size and its round numbers.
    pub(super) example: Option<Case>,
    merit: f64,
    /// The largest breach.
    pub(super) worst: f64,
}

impl Breaches {
    fn new(principle: Principle) -> Self {
        Self {
            principle,
            tried: 0,
            open: 0,
            failed_weight: 0.0,
            relevant_weight: 0.0,
            domain_weight: 0.0,
            example: None,
            merit: -1.0,
            worst: 0.0,
        }
    }

    /// Adds what was found in another scenario. An earlier example stays.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.tried = self.tried.saturating_add(other.tried);
        self.open = self.open.saturating_add(other.open);
        self.failed_weight += other.failed_weight;
        self.relevant_weight += other.relevant_weight;
        self.domain_weight += other.domain_weight;
        self.example = self.example.or(other.example);
    }

    /// Counts a row of games. `row` says where it is, and `weight` how many rows it stands for.
    fn count(&mut self, columns: &GapColumns, row: Case, weight: f64, breaches: &[f64]) {
        let (mut tried, mut open, mut relevant, mut failed) = (0, 0, 0.0, 0.0);
        for (&breach, column) in breaches.iter().zip(&columns.samples) {
            tried += u32::from(breach > EXEMPT);
            open += u32::from(breach.is_nan());
            relevant += if breach == EXEMPT { 0.0 } else { column.weight };
            failed += if breach > 0.0 { column.weight } else { 0.0 };
        }
        let most = if columns.space.blind { 1 } else { u32::MAX };
        self.tried += tried.min(most);
        self.open += open.min(most);
        self.relevant_weight += relevant * weight;
        self.failed_weight += failed * weight;
        if failed == 0.0 {
            return;
        }
        // Even a case without weight is one failing game.
        self.failed_weight = self.failed_weight.max(1.0);
        let (scores, [winner, loser]) = (columns.space.scores, row.scores);
        // One point over a round score is the roundest way to show a one-point win.
        let one_point = if winner == scores.plus(loser, 1.0) { 0.1 } else { 0.0 };
        let appeal = scores.appeal(winner).max(one_point) * scores.appeal(loser);
        for ((&breach, column), gap_appeal) in
            breaches.iter().zip(&columns.samples).zip(&columns.appeals)
        {
            let merit = breach * appeal * gap_appeal;
            self.worst = self.worst.max(breach);
            if breach > 0.0 && merit > self.merit {
                (self.merit, self.example) = (merit, Some(Case { gap: column.at, ..row }));
            }
        }
    }
}

struct GapColumns<'a> {
    space: &'a SearchSpace,
    samples: Vec<Sample>,
    appeals: Vec<f64>,
    /// How many gaps they stand for.
    weight: f64,
}

struct BreachCounter<'a> {
    columns: GapColumns<'a>,
    findings: &'a mut [Breaches],
    breaches: Vec<f64>,
    /// The loser's rating in the rows being swept.
    level: f64,
}

/// A tally for each of the rule's principles, and last for [`Principle::Defined`].
pub(super) fn run(
    rule: &Rule,
    space: &SearchSpace,
    progress: &mut dyn FnMut(f64),
) -> Vec<Breaches> {
    let principles = Principle::of(rule.kind()).iter().copied().chain([Principle::Defined]);
    let mut findings: Vec<_> = principles.map(Breaches::new).collect();
    for (done, &level) in space.levels.iter().enumerate() {
        let samples = space.columns_at(level);
        let gaps: Vec<_> = samples.iter().map(|sample| sample.at).collect();
        // A game between equals is the easiest to follow.
        let appeals = gaps.iter().map(|&gap| if gap == 0.0 { 2.0 } else { space.gaps.appeal(gap) });
        let weight = samples.iter().map(|sample| sample.weight).sum::<f64>().round();
        let columns = GapColumns { space, samples, appeals: appeals.collect(), weight };
        let mut counter = BreachCounter {
            columns,
            findings: &mut findings,
            breaches: vec![0.0; gaps.len()],
            level,
        };
        let mut payouts = Payouts::new(rule, &space.seating, &gaps, |gap| [level + gap, level]);
        payouts.reaches_widest = gaps.last() == Some(&space.gaps.high());
        counter.sweep(&mut payouts, &mut |part| {
            progress((done as f64 + part) / space.levels.len() as f64);
        });
        counter.run_away(&mut payouts);
    }
    findings
}

impl BreachCounter<'_> {
    /// Takes losing scores in rising order and winning scores likewise, so that the games which a
    /// game is compared with have all come before it.
    fn sweep(&mut self, payouts: &mut Payouts, progress: &mut dyn FnMut(f64)) {
        let (space, width) = (self.columns.space, self.breaches.len());
        let samples = space.scores.all();
        let (no_most, no_least) = (vec![f64::NEG_INFINITY; width], vec![f64::INFINITY; width]);
        let alone = Rivals { scoring_less: &no_most, conceding_less: &no_least, drawing: None };
        let mut least_by_winner = vec![no_least.clone(); samples.len()];

        for (i, loser) in samples.iter().enumerate() {
            // The one-point win at this score ends the run of wins against lower scores. It has no
            // weight, because the one-point wins below stand for it.
            let under = space.scores.plus(loser.at, -1.0);
            if i > 0 && samples[i - 1].at < under {
                let rivals = Rivals { conceding_less: &least_by_winner[i], ..alone };
                self.visit(payouts, [loser.at, under], 0.0, rivals);
            }
            self.visit(payouts, [loser.at; 2], loser.weight, alone);
            let (drawn, mut most) = (payouts.gains().to_vec(), no_most.clone());

            let next = samples.get(i + 1).map_or(loser.at, |sample| sample.at);
            let narrow = space.narrow_wins(loser.at, next).map(|winner| (winner, None));
            let sample_wins = samples.iter().copied().zip(least_by_winner.iter_mut().map(Some));
            let just_over = space.scores.plus(loser.at, 1.0);
            for (winner, least) in narrow.chain(sample_wins.skip(i + 1)) {
                let rivals = Rivals {
                    scoring_less: &most,
                    conceding_less: least.as_deref().unwrap_or(&no_least),
                    drawing: (winner.at == just_over).then_some(&drawn),
                };
                self.visit(payouts, [winner.at, loser.at], winner.weight * loser.weight, rivals);
                keep_most(&mut most, payouts.gains());
                if let Some(least) = least {
                    keep_least(least, payouts.gains());
                }
            }
            if i % samples.len().div_ceil(100) == 0 {
                progress(1.0 - (1.0 - i as f64 / samples.len() as f64).powi(2));
            }
        }
    }

    fn visit(&mut self, payouts: &mut Payouts, scores: [f64; 2], weight: f64, rivals: Rivals) {
        payouts.load(scores);
        let row = Case { scores, level: self.level, gap: 0.0 };
        for found in self.findings.iter_mut().filter(|found| found.principle != Principle::Bounded)
        {
            if scores[0] > scores[1] || found.principle == Principle::Defined {
                found.domain_weight += weight * self.columns.weight;
            }
            if found.principle.judge(payouts, rivals, &mut self.breaches) {
                found.count(&self.columns, row, weight, &self.breaches);
            }
        }
    }

    /// Judges [`Principle::Bounded`], starting from a few losing scores.
    fn run_away(&mut self, payouts: &mut Payouts) {
        let space = self.columns.space;
        for found in self.findings.iter_mut().filter(|found| found.principle == Principle::Bounded)
        {
            for loser in space.scores.thinned(25.0).all() {
                let row = Case { scores: [loser.at; 2], level: self.level, gap: 0.0 };
                found.domain_weight += loser.weight * self.columns.weight;
                found.count(&self.columns, row, loser.weight, &growth::breaches(payouts, loser.at));
            }
        }
    }
}
