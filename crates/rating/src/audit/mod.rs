//! Checks a rule against the organisers' principles.
//!
//! A [`space`] holds the games, [`count`] judges them a row at a time by each [`principle`],
//! and the most telling breach becomes the [`examples`]. What no sample breaks is put as [`claims`]
//! for a [`proof`]. The heatmap's [`shading`] judges by the same principles, and needs none of the
//! prose. A search for better parameters uses the quicker [`screening`].

mod claims;
mod count;
mod examples;
mod growth;
mod inquiry;
mod payouts;
mod principle;
mod proof;
mod report;
mod samples;
mod scenarios;
mod screening;
mod seating;
mod shading;
mod space;
mod wording;

use examples::ExampleWriter;
use inquiry::{Effort, Inquiry, Verified};
pub use principle::Principle;
use proof::Attempt;
pub use report::{Audit, Check, Example, Finding, Status, Verdict};
pub use screening::Screening;
use space::SearchSpace;

use crate::Rule;

impl Rule {
    /// Proves or refutes the principles of this rule's [`kind`](Self::kind) over its domain, as far
    /// as a few seconds allow. `progress` hears now and then what part of the work is done, ending
    /// with 1.
    ///
    /// ```
    /// # use ladderlab_rating::{Rule, Verdict};
    /// assert!(Rule::builtin("points")?.audit(|_| {}).all().all(|check| check.proved));
    ///
    /// let audit = Rule::builtin("points")?.with_param("draw", 3.0)?.audit(|_| {});
    /// let failed = audit.all().find(|check| check.verdict == Verdict::Fails);
    /// assert_eq!(failed.map(|check| check.id), Some("win-beats-draw"));
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    pub fn audit(&self, mut progress: impl FnMut(f64)) -> Audit {
        let inquiry = Inquiry::run(self, Effort::FULL, &[], &mut progress);
        let mut checks: Vec<_> = inquiry.all.iter().map(|it| check(self, &inquiry, it)).collect();
        let undefined = checks.remove(checks.len() - 1);
        progress(1.0);
        Audit { checks, undefined, varied: inquiry.scenarios.varied }
    }
}

fn check(rule: &Rule, inquiry: &Inquiry, verified: &Verified) -> Check {
    let Verified { found, exhaustive, attempt, witness, .. } = verified;
    let (principle, space) = (found.principle, &inquiry.spaces[verified.scenario]);
    let [title, statement] = wording::describe(principle);
    let examples = witness.as_ref().map(|witness| {
        let space = SearchSpace::of(&witness.rule, witness.seating.clone(), 1.0);
        ExampleWriter::new(&witness.rule, &space).examples(principle, witness.case, witness.rival)
    });
    let sampled = wording::summary(found, space, *exhaustive, &inquiry.scenarios.words);
    Check {
        id: principle.id(),
        title,
        statement,
        verdict: if witness.is_some() { Verdict::Fails } else { Verdict::NotRefuted },
        finding: match (witness, found.tried) {
            (Some(_), _) => Finding::Fails,
            (None, 0) => Finding::Untried,
            (None, _) => Finding::NoFailure,
        },
        proved: witness.is_none()
            && (*exhaustive || matches!(attempt, Attempt::Proved | Attempt::Capped(_))),
        unproved: if let Attempt::Open(share) = *attempt { Some(share) } else { None },
        tried: found.tried,
        exhaustive: *exhaustive,
        share: witness
            .as_ref()
            .map(|_| (found.failed_weight.max(1.0) / found.domain_weight).min(1.0)),
        summary: wording::with_proof(sampled, attempt, rule, space),
        examples: examples.unwrap_or_default(),
    }
}
