//! Checks a rule against the organisers' principles.
//!
//! A [`space`] holds the games, [`count`] judges them a row at a time by each [`principle`],
//! and the most telling breach becomes the [`examples`]. The heatmap's [`shading`] judges by the
//! same principles, and needs none of the prose.

mod count;
mod examples;
mod growth;
mod payouts;
mod principle;
mod report;
mod samples;
mod scenarios;
mod seating;
mod shading;
mod space;
mod wording;

use count::Breaches;
use examples::ExampleWriter;
pub use principle::Principle;
pub use report::{Audit, Check, Example, Finding, Verdict};
use scenarios::Scenarios;
use space::SearchSpace;

use crate::Rule;

impl Rule {
    /// Searches the domain for games that break the principles of this rule's [`kind`](Self::kind).
    /// `progress` hears now and then what part of the work is done, ending with 1.
    ///
    /// ```
    /// # use ladderlab_rating::{Rule, Verdict};
    /// assert!(Rule::builtin("points")?.audit(|_| {}).passed());
    ///
    /// let audit = Rule::builtin("points")?.with_param("draw", 3.0)?.audit(|_| {});
    /// let failed = audit.all().find(|check| check.verdict == Verdict::Fails);
    /// assert_eq!(failed.map(|check| check.id), Some("win-beats-draw"));
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    pub fn audit(&self, mut progress: impl FnMut(f64)) -> Audit {
        let scenarios = Scenarios::of(self);
        // The usual scenario gets a whole search, and the others share as much again, twice over.
        let others = (scenarios.all.len() - 1) as f64;
        let (mut spaces, mut findings) = (Vec::new(), Vec::<(Breaches, usize)>::new());
        for (index, scenario) in scenarios.all.iter().enumerate() {
            let thrift = if index == 0 { 1.0 } else { (others / 2.0).max(1.0) };
            spaces.push(SearchSpace::of(&scenario.rule, scenario.seating.clone(), thrift));
            let done = |part: f64| (index as f64 + part) / (others + 1.0);
            let found =
                count::run(&scenario.rule, &spaces[index], &mut |part| progress(done(part)));
            if index == 0 {
                findings.extend(found.into_iter().zip(std::iter::repeat(0)));
                continue;
            }
            for ((all, shown), found) in findings.iter_mut().zip(found) {
                *shown = if all.example.is_none() { index } else { *shown };
                all.absorb(&found);
            }
        }
        let check = |(found, shown): &(Breaches, usize)| {
            let shown = if found.example.is_some() { *shown } else { 0 };
            check(&scenarios.all[shown].rule, &spaces[shown], found, &scenarios)
        };
        let mut checks: Vec<_> = findings.iter().map(check).collect();
        let undefined = checks.remove(checks.len() - 1);
        progress(1.0);
        Audit { checks, undefined, varied: scenarios.varied }
    }
}

fn check(rule: &Rule, space: &SearchSpace, found: &Breaches, scenarios: &Scenarios) -> Check {
    let Breaches { principle, tried, example, .. } = *found;
    let [title, statement] = wording::describe(principle);
    let exhaustive = space.is_complete()
        && scenarios.words.is_empty()
        && tried > 0
        && found.open == 0
        && principle != Principle::Bounded;
    let examples = |case| ExampleWriter::new(rule, space).examples(principle, case);
    Check {
        id: principle.id(),
        title,
        statement,
        verdict: if example.is_some() { Verdict::Fails } else { Verdict::NotRefuted },
        finding: match (example, tried) {
            (Some(_), _) => Finding::Fails,
            (None, 0) => Finding::Untried,
            (None, _) => Finding::NoFailure,
        },
        tried,
        exhaustive,
        share: example.map(|_| (found.failed_weight / found.domain_weight).min(1.0)),
        summary: wording::summary(found, space, exhaustive, &scenarios.words),
        examples: example.map(examples).unwrap_or_default(),
    }
}
