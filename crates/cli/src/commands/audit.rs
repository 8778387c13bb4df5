//! `ladderlab audit`: a rule against the organisers' principles.

use std::io::{self, Write};

use indicatif::ProgressBar;
use ladderlab_rating::{
    Audit, Check, Error, Example, Lang, Principle, Rule, Verdict, number, text,
};
use serde_json::{Value, json};

use crate::{args::RuleArgs, failure::Result, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// Exit with an error if a check fails or a game has no finite result
    #[arg(long)]
    strict: bool,
    /// A check whose failure --strict accepts; may be repeated
    #[arg(long, value_name = "ID", requires = "strict")]
    allow: Vec<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self, lang: Lang) -> Result {
        let rule = self.rule.load()?;
        let allowed = self.allow.iter().map(|id| id.parse().map(Principle::id));
        let allowed = allowed.collect::<Result<Vec<_>, Error>>()?;
        let bar = ProgressBar::new(100);
        let audit = rule.audit(|done| bar.set_position((100.0 * done) as u64));
        bar.finish_and_clear();
        let printed = if self.json {
            output::print_json(&json!({
                "rule": rule.name().get(lang),
                "passed": audit.passed(),
                "checks": audit.checks.iter().map(|c| describe(c, lang)).collect::<Vec<_>>(),
                "undefined": describe(&audit.undefined, lang),
            }))
        } else {
            output::print(|out| report(out, &rule, &audit, lang))
        };
        let failed: Vec<_> =
            failures(&audit).map(|check| check.id).filter(|id| !allowed.contains(id)).collect();
        // A reader that left early must not turn a failed audit into a success.
        if self.strict && !failed.is_empty() {
            let message = text!("The rule fails: {}.", "规则未通过：{}。", failed.join(", "));
            return Err(Error::new(message).into());
        }
        printed
    }
}

fn failures(audit: &Audit) -> impl Iterator<Item = &Check> {
    audit.all().filter(|check| check.verdict == Verdict::Fails)
}

fn report(out: &mut dyn Write, rule: &Rule, audit: &Audit, lang: Lang) -> io::Result<()> {
    let (failed, all) = (failures(audit).count(), audit.all().count());
    let score = text!("failed {failed} of {all} checks", "{all} 项检查中有 {failed} 项未通过");
    writeln!(out, "{}{}{}", rule.name().get(lang), lang.pick(": ", "："), score.get(lang))?;
    for check in audit.all() {
        let verdict = match check.verdict {
            Verdict::Fails => lang.pick("FAILS", "未通过"),
            Verdict::NotRefuted if check.tried == 0 => lang.pick("not tried", "未检查"),
            Verdict::NotRefuted => lang.pick("not refuted", "未发现反例"),
        };
        writeln!(out, "\n[{verdict}] {}", check.id)?;
        writeln!(out, "  {}\n  {}", check.statement.get(lang), check.summary.get(lang))?;
        for Example { ratings, scores, words, .. } in &check.examples {
            let [ratings, scores] = [ratings, scores]
                .map(|list| list.iter().map(|&n| number::exact(n)).collect::<Vec<_>>().join(","));
            writeln!(out, "  - {}\n    --ratings {ratings} --scores {scores}", words.get(lang))?;
        }
    }
    Ok(())
}

fn describe(check: &Check, lang: Lang) -> Value {
    let example = |example: &Example| {
        json!({
            "ratings": example.ratings,
            "scores": example.scores,
            "words": example.words.get(lang),
        })
    };
    json!({
        "id": check.id,
        "title": check.title.get(lang),
        "statement": check.statement.get(lang),
        "verdict": check.verdict,
        "tried": check.tried,
        "exhaustive": check.exhaustive,
        "share": check.share,
        "summary": check.summary.get(lang),
        "examples": check.examples.iter().map(example).collect::<Vec<_>>(),
    })
}
