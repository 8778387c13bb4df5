//! Checks a rule against the organisers' principles.
//!
//! A [`plan`] chooses the games, a [`survey`] judges them a row at a time by each [`principle`],
//! and the most telling breach becomes the [`examples`]. The heatmap's [`shading`] judges by the
//! same principles, and needs none of the prose.

mod examples;
mod growth;
mod plan;
mod principle;
mod report;
mod ruler;
mod shading;
mod survey;
mod table;
mod wording;

use examples::Teller;
use plan::Plan;
pub use principle::Principle;
pub use report::{Audit, Check, Example, Finding, Verdict};
use survey::Tally;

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
        let plan = Plan::of(self);
        let tallies = survey::run(self, &plan, &mut progress);
        let mut checks: Vec<_> = tallies.iter().map(|tally| check(self, &plan, tally)).collect();
        let undefined = checks.remove(checks.len() - 1);
        progress(1.0);
        Audit { checks, undefined }
    }
}

fn check(rule: &Rule, plan: &Plan, tally: &Tally) -> Check {
    let Tally { principle, tried, example, .. } = *tally;
    let [title, statement] = wording::describe(principle);
    let exhaustive =
        plan.is_complete() && tried > 0 && tally.open == 0 && principle != Principle::Bounded;
    let teller = Teller { rule, plan };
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
        share: example.map(|_| (tally.failed_weight / tally.domain_weight).min(1.0)),
        summary: wording::summary(tally, plan, exhaustive),
        examples: example.map(|case| teller.examples(principle, case)).unwrap_or_default(),
    }
}
