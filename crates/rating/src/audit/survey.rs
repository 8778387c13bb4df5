//! One pass over the planned games, counting the breaches of every principle at once.

use super::{
    growth,
    plan::Plan,
    principle::{EXEMPT, Principle, Rivals, keep_least, keep_most},
    ruler::Mark,
    table::Table,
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
pub(super) struct Tally {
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
}

impl Tally {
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
        }
    }

    /// Counts a row of games. `row` says where it is, and `weight` how many rows it stands for.
    fn count(&mut self, columns: &Columns, row: Case, weight: f64, breaches: &[f64]) {
        let (mut tried, mut open, mut relevant, mut failed) = (0, 0, 0.0, 0.0);
        for (&breach, column) in breaches.iter().zip(&columns.marks) {
            tried += u32::from(breach > EXEMPT);
            open += u32::from(breach.is_nan());
            relevant += if breach == EXEMPT { 0.0 } else { column.weight };
            failed += if breach > 0.0 { column.weight } else { 0.0 };
        }
        let most = if columns.plan.blind { 1 } else { u32::MAX };
        self.tried += tried.min(most);
        self.open += open.min(most);
        self.relevant_weight += relevant * weight;
        self.failed_weight += failed * weight;
        if failed == 0.0 {
            return;
        }
        // Even a case without weight is one failing game.
        self.failed_weight = self.failed_weight.max(1.0);
        let (scores, [winner, loser]) = (columns.plan.scores, row.scores);
        // One point over a round score is the roundest way to show a one-point win.
        let one_point = if winner == scores.plus(loser, 1.0) { 0.1 } else { 0.0 };
        let appeal = scores.appeal(winner).max(one_point) * scores.appeal(loser);
        for ((&breach, column), gap_appeal) in
            breaches.iter().zip(&columns.marks).zip(&columns.appeals)
        {
            let merit = breach * appeal * gap_appeal;
            if breach > 0.0 && merit > self.merit {
                (self.merit, self.example) = (merit, Some(Case { gap: column.at, ..row }));
            }
        }
    }
}

struct Columns<'a> {
    plan: &'a Plan,
    marks: Vec<Mark>,
    appeals: Vec<f64>,
}

struct Survey<'a> {
    columns: Columns<'a>,
    tallies: Vec<Tally>,
    breaches: Vec<f64>,
    /// The loser's rating in the table being swept.
    level: f64,
}

/// A tally for each of the rule's principles, and last for [`Principle::Defined`].
pub(super) fn run(rule: &Rule, plan: &Plan, progress: &mut dyn FnMut(f64)) -> Vec<Tally> {
    let marks = plan.columns();
    let gaps: Vec<_> = marks.iter().map(|mark| mark.at).collect();
    // A game between equals is the easiest to follow.
    let appeals = gaps.iter().map(|&gap| if gap == 0.0 { 2.0 } else { plan.gaps.appeal(gap) });
    let principles = Principle::of(rule.kind()).iter().copied().chain([Principle::Defined]);
    let mut survey = Survey {
        columns: Columns { plan, marks, appeals: appeals.collect() },
        tallies: principles.map(Tally::new).collect(),
        breaches: vec![0.0; gaps.len()],
        level: 0.0,
    };
    for (done, &level) in plan.levels.iter().enumerate() {
        let mut table = Table::new(rule, &gaps, |gap| [level + gap, level], &plan.others);
        survey.level = level;
        survey.sweep(&mut table, &mut |part| {
            progress((done as f64 + part) / plan.levels.len() as f64);
        });
        survey.run_away(&mut table);
    }
    survey.tallies
}

impl Survey<'_> {
    /// Takes losing scores in rising order and winning scores likewise, so that the games which a
    /// game is compared with have all come before it.
    fn sweep(&mut self, table: &mut Table, progress: &mut dyn FnMut(f64)) {
        let (plan, width) = (self.columns.plan, self.breaches.len());
        let marks = plan.scores.marks();
        let (no_most, no_least) = (vec![f64::NEG_INFINITY; width], vec![f64::INFINITY; width]);
        let alone = Rivals { scoring_less: &no_most, conceding_less: &no_least, drawing: None };
        let mut least_by_winner = vec![no_least.clone(); marks.len()];

        for (i, loser) in marks.iter().enumerate() {
            // The one-point win at this score ends the run of wins against lower scores. It has no
            // weight, because the one-point wins below stand for it.
            let under = plan.scores.plus(loser.at, -1.0);
            if i > 0 && marks[i - 1].at < under {
                let rivals = Rivals { conceding_less: &least_by_winner[i], ..alone };
                self.visit(table, [loser.at, under], 0.0, rivals);
            }
            self.visit(table, [loser.at; 2], loser.weight, alone);
            let (drawn, mut most) = (table.gains().to_vec(), no_most.clone());

            let next = marks.get(i + 1).map_or(loser.at, |mark| mark.at);
            let narrow = plan.narrow_wins(loser.at, next).map(|winner| (winner, None));
            let marked = marks.iter().copied().zip(least_by_winner.iter_mut().map(Some));
            let just_over = plan.scores.plus(loser.at, 1.0);
            for (winner, least) in narrow.chain(marked.skip(i + 1)) {
                let rivals = Rivals {
                    scoring_less: &most,
                    conceding_less: least.as_deref().unwrap_or(&no_least),
                    drawing: (winner.at == just_over).then_some(&drawn),
                };
                self.visit(table, [winner.at, loser.at], winner.weight * loser.weight, rivals);
                keep_most(&mut most, table.gains());
                if let Some(least) = least {
                    keep_least(least, table.gains());
                }
            }
            if i % marks.len().div_ceil(100) == 0 {
                progress(1.0 - (1.0 - i as f64 / marks.len() as f64).powi(2));
            }
        }
    }

    fn visit(&mut self, table: &mut Table, scores: [f64; 2], weight: f64, rivals: Rivals) {
        table.load(scores);
        let row = Case { scores, level: self.level, gap: 0.0 };
        for tally in self.tallies.iter_mut().filter(|tally| tally.principle != Principle::Bounded) {
            if scores[0] > scores[1] || tally.principle == Principle::Defined {
                tally.domain_weight += weight * self.columns.plan.gaps.count();
            }
            if tally.principle.judge(table, rivals, &mut self.breaches) {
                tally.count(&self.columns, row, weight, &self.breaches);
            }
        }
    }

    /// Judges [`Principle::Bounded`], starting from a few losing scores.
    fn run_away(&mut self, table: &mut Table) {
        let plan = self.columns.plan;
        for tally in self.tallies.iter_mut().filter(|tally| tally.principle == Principle::Bounded) {
            for loser in plan.scores.thinned(25.0).marks() {
                let row = Case { scores: [loser.at; 2], level: self.level, gap: 0.0 };
                tally.domain_weight += loser.weight * plan.gaps.count();
                tally.count(&self.columns, row, loser.weight, &growth::breaches(table, loser.at));
            }
        }
    }
}
