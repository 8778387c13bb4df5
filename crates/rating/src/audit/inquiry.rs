//! The work of an audit: samples in every scenario, and then proofs of what they leave standing.

use super::{
    claims::Witness,
    count::{self, Breaches},
    examples::ExampleWriter,
    principle::Principle,
    proof::{self, Attempt},
    scenarios::Scenarios,
    space::SearchSpace,
};
use crate::Rule;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How many times fewer games are sampled than can be.
    pub(super) thrift: f64,
    /// The operations on intervals that all the proofs share.
    pub(super) budget: usize,
}

impl Effort {
    pub(super) const FULL: Self = Self { thrift: 1.0, budget: 60_000_000 };
}

pub(super) struct Inquiry {
    pub(super) scenarios: Scenarios,
    /// The games of each.
    pub(super) spaces: Vec<SearchSpace>,
    /// One for each principle, ending with [`Principle::Defined`].
    pub(super) all: Vec<Verified>,
}

/// What was learnt of one principle.
pub(super) struct Verified {
    pub(super) found: Breaches,
    /// The first scenario in which a sample broke it, or else the usual one.
    pub(super) scenario: usize,
    pub(super) exhaustive: bool,
    pub(super) attempt: Attempt,
    pub(super) witness: Option<Witness>,
}

impl Inquiry {
    /// No proof is tried of the principles that are `excused`.
    pub(super) fn run(
        rule: &Rule,
        effort: Effort,
        excused: &[Principle],
        progress: &mut dyn FnMut(f64),
    ) -> Self {
        let mut inquiry = Self::sample(rule, effort.thrift, &mut |part| progress(part / 2.0));
        let is_open = |it: &&mut Verified| {
            it.witness.is_none()
                && it.found.tried > 0
                && !it.exhaustive
                && !excused.contains(&it.found.principle)
        };
        let mut open: Vec<_> = inquiry.all.iter_mut().filter(is_open).collect();
        let (mut budget, count) = (effort.budget, open.len());
        for (done, verified) in open.iter_mut().enumerate() {
            verified.attempt = proof::with_share(&mut budget, count - done, |share| {
                proof::attempt(rule, &inquiry.spaces[0], verified.found.principle, share)
            });
            if let Attempt::Refuted(witness) = &verified.attempt {
                verified.witness = Some((**witness).clone());
            }
            progress(0.5 + 0.5 * (done + 1) as f64 / count as f64);
        }
        inquiry
    }

    fn sample(rule: &Rule, thrift: f64, progress: &mut dyn FnMut(f64)) -> Self {
        let scenarios = Scenarios::of(rule);
        // The usual scenario gets a whole search, and the others share as much again, twice over.
        let others = (scenarios.all.len() - 1) as f64;
        let (mut spaces, mut findings) = (Vec::new(), Vec::<(Breaches, usize)>::new());
        for (index, scenario) in scenarios.all.iter().enumerate() {
            let thrift = thrift * if index == 0 { 1.0 } else { (others / 2.0).max(1.0) };
            spaces.push(SearchSpace::of(&scenario.rule, scenario.seating.clone(), thrift));
            let done = |part: f64| (index as f64 + part) / (others + 1.0);
            let found =
                count::run(&scenario.rule, &spaces[index], &mut |part| progress(done(part)));
            if index == 0 {
                findings.extend(found.into_iter().zip(std::iter::repeat(0)));
                continue;
            }
            for ((all, shown), found) in findings.iter_mut().zip(found) {
                *shown =
                    if all.example.is_none() && found.example.is_some() { index } else { *shown };
                all.absorb(&found);
            }
        }
        let verified = |(found, scenario): (Breaches, usize)| {
            let (rule, space) = (&scenarios.all[scenario].rule, &spaces[scenario]);
            let witness = found.example.map(|case| {
                let (case, rival) = ExampleWriter::new(rule, space).compared(found.principle, case);
                Witness { rule: rule.clone(), seating: space.seating.clone(), case, rival }
            });
            let exhaustive = space.is_complete()
                && scenarios.words.is_empty()
                && found.tried > 0
                && found.open == 0
                && found.principle != Principle::Bounded;
            Verified { found, scenario, exhaustive, attempt: Attempt::OutOfReach, witness }
        };
        let all = findings.into_iter().map(verified).collect();
        Self { scenarios, spaces, all }
    }
}
