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
mod shading;
mod space;
mod wording;

use count::Breaches;
use examples::ExampleWriter;
pub use principle::Principle;
pub use report::{Audit, Check, Example, Finding, Verdict};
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
        let space = SearchSpace::of(self);
        let findings = count::run(self, &space, &mut progress);
        let mut checks: Vec<_> = findings.iter().map(|found| check(self, &space, found)).collect();
        let undefined = checks.remove(checks.len() - 1);
        progress(1.0);
        Audit { checks, undefined }
    }
}

fn check(rule: &Rule, space: &SearchSpace, found: &Breaches) -> Check {
    let Breaches { principle, tried, example, .. } = *found;
    let [title, statement] = wording::describe(principle);
    let exhaustive =
        space.is_complete() && tried > 0 && found.open == 0 && principle != Principle::Bounded;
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
        summary: wording::summary(found, space, exhaustive),
        examples: example.map(examples).unwrap_or_default(),
    }
}
