//! A measure of how badly a rule breaks the principles, quick enough to steer a search by.

use super::{
    claims::Witness,
    count,
    examples::ExampleWriter,
    inquiry::{Effort, Inquiry},
    principle::{Principle, excess, stomp_allowance},
    seating::Seating,
    space::SearchSpace,
};
use crate::Rule;

/// How many times fewer games than an audit's every rule is tried on.
const THRIFT: f64 = 400.0;
const BRIEF: Effort = Effort { thrift: 60.0, budget: 1_500_000 };
/// The most games that are remembered. The oldest go first.
const MOST_KEPT: usize = 48;

/// Judges versions of one rule that differ in their parameters. It tries a few thousand games, and
/// any that an earlier version turned out to fail on.
pub struct Screening {
    excused: Vec<Principle>,
    kept: Vec<(Principle, Witness)>,
}

impl Screening {
    /// One that lets the `excused` principles fail.
    pub fn new(excused: &[Principle]) -> Self {
        Self { excused: excused.to_vec(), kept: Vec::new() }
    }

    /// Zero if no breach is found, and otherwise more for worse and more common ones.
    pub fn breach(&self, rule: &Rule) -> f64 {
        let space = SearchSpace::of(rule, Seating::usual(rule, rule.teams(), 0), THRIFT);
        let sampled = count::run(rule, &space, &mut |_| ()).into_iter();
        let failed =
            sampled.filter(|it| it.example.is_some() && !self.excused.contains(&it.principle));
        let size = |breach: f64| libm::log1p(breach.min(1e12));
        let sampled =
            failed.map(|it| 1.0 + size(it.worst) + it.failed_weight / it.relevant_weight.max(1.0));
        let again =
            self.kept.iter().map(|(principle, witness)| breach_at(rule, *principle, witness));
        let again = again.filter(|&breach| breach > 0.0).map(|breach| 0.1 + 0.1 * size(breach));
        sampled.chain(again).sum::<f64>() + 0.0
    }

    /// The principles that a closer look finds broken. If it is `thorough`, that is a whole audit.
    pub fn examine(&mut self, rule: &Rule, thorough: bool) -> Vec<Principle> {
        let effort = if thorough { Effort::FULL } else { BRIEF };
        let mut broken = Vec::new();
        for verified in Inquiry::run(rule, effort, &self.excused, &mut |_| ()).all {
            let principle = verified.found.principle;
            if !self.excused.contains(&principle)
                && (verified.witness.is_some() || (thorough && verified.found.tried == 0))
            {
                broken.push(principle);
                self.kept.extend(verified.witness.map(|witness| (principle, witness)));
            }
        }
        self.kept.drain(..self.kept.len().saturating_sub(MOST_KEPT));
        broken
    }
}

/// How far `rule` breaks a principle in the games that showed another version to.
fn breach_at(rule: &Rule, principle: Principle, witness: &Witness) -> f64 {
    let mut rule = rule.clone();
    rule.given.clone_from(&witness.rule.given);
    let Witness { case, rival, seating, .. } = witness;
    let space = SearchSpace::of(&rule, seating.clone(), THRIFT);
    let writer = ExampleWriter::new(&rule, &space);
    let ([gain, loss], [rival_gain, rival_loss]) =
        (writer.result(*case), writer.result(rival.unwrap_or(*case)));
    let is_stomp = case.gap == space.gaps.high() && rival.is_some_and(|rival| rival.gap == 0.0);
    let apart = |a: f64, b: f64| excess(a, b).max(excess(b, a));
    match principle {
        Principle::WinnerOutgains => excess(loss, gain),
        Principle::StompPaysLittle if is_stomp => {
            excess(gain, rival_gain.min(stomp_allowance(rival_gain)))
        }
        Principle::StompPaysLittle | Principle::NarrowWinPaysLess => excess(gain, rival_gain),
        Principle::UpsetCostsMore => excess(loss, rival_loss),
        Principle::NarrowUpsetConverges => excess((case.gap + gain + loss).abs(), -case.gap),
        Principle::WinnerNeverDrops => excess(0.0, gain.min(loss)),
        Principle::MoreScorePaysMore | Principle::MarginPaysMore | Principle::WinBeatsDraw => {
            excess(rival_gain, gain)
        }
        Principle::HistoryFree => apart(gain, rival_gain).max(apart(loss, rival_loss)),
        Principle::BaseReward => f64::from(gain + loss <= 0.0) * (1.0 - gain - loss),
        Principle::Defined => f64::from(gain.is_nan()),
        Principle::Bounded => 0.0,
    }
}
