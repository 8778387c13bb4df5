//! `ladderlab audit`: a rule against the organisers' principles.

use std::io::{self, Write};

use indicatif::ProgressBar;
use ladderlab_rating::{Audit, Check, Example, Finding, Principle, Rule};
use ladderlab_text::{Error, Lang, Text, text};
use serde_json::{Value, json};

use super::calc;
use crate::{
    args::{self, RuleArgs},
    failure::Result,
    output,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// Exit with an error if a check fails or could try no game, or a game has no finite result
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
                "varied": audit.varied,
                "checks": audit.checks.iter().map(|c| describe(c, lang)).collect::<Vec<_>>(),
                "undefined": describe(&audit.undefined, lang),
            }))
        } else {
            output::print(|out| report(out, &rule, &audit, lang))
        };
        // A reader that left early must not turn a failed audit into a success.
        if self.strict {
            refuse_any(&audit, &allowed)?;
        }
        printed
    }
}

fn with_finding(audit: &Audit, finding: Finding) -> impl Iterator<Item = &'static str> {
    audit.all().filter(move |check| check.finding == finding).map(|check| check.id)
}

fn refuse_any(audit: &Audit, allowed: &[&str]) -> Result {
    let [failed, untried] = [Finding::Fails, Finding::Untried].map(|finding| {
        with_finding(audit, finding)
            .filter(|id| !allowed.contains(id))
            .collect::<Vec<_>>()
            .join(", ")
    });
    let message = match (failed.is_empty(), untried.is_empty()) {
        (true, true) => return Ok(()),
        (false, true) => text!("The rule fails: {failed}.", "规则未通过：{failed}。"),
        (true, false) => {
            text!("No game could be tried for: {untried}.", "以下检查没有可试的比赛：{untried}。")
        }
        (false, false) => text!(
            "The rule fails: {failed}. No game could be tried for: {untried}.",
            "规则未通过：{failed}。以下检查没有可试的比赛：{untried}。"
        ),
    };
    Err(Error::new(message).into())
}

fn report(out: &mut dyn Write, rule: &Rule, audit: &Audit, lang: Lang) -> io::Result<()> {
    let [failed, untried] =
        [Finding::Fails, Finding::Untried].map(|finding| with_finding(audit, finding).count());
    let all = audit.all().count();
    let score = text!("failed {failed} of {all} checks", "{all} 项检查中有 {failed} 项未通过");
    let rest = if untried == 0 {
        Text::default()
    } else {
        text!(", and {untried} tried no game", "，{untried} 项未能检查")
    };
    writeln!(
        out,
        "{}{}{}{}",
        rule.name().get(lang),
        lang.pick(": ", "："),
        score.get(lang),
        rest.get(lang)
    )?;
    for check in audit.all() {
        let verdict = match check.finding {
            Finding::Fails => lang.pick("FAILS", "未通过"),
            Finding::Untried => lang.pick("NOT TRIED", "未检查"),
            _ if check.proved => lang.pick("proved", "已证明"),
            _ => lang.pick("not refuted", "未发现反例"),
        };
        writeln!(out, "\n[{verdict}] {}", check.id)?;
        writeln!(out, "  {}\n  {}", check.statement.get(lang), check.summary.get(lang))?;
        for example in &check.examples {
            let arguments = args::spell_game(&example.game(), &example.with);
            writeln!(out, "  - {}\n    {arguments}", example.words.get(lang))?;
        }
    }
    Ok(())
}

fn describe(check: &Check, lang: Lang) -> Value {
    let example = |example: &Example| {
        json!({
            "ratings": example.ratings,
            "scores": example.scores,
            "with": calc::by_name(&example.with),
            "words": example.words.get(lang),
        })
    };
    json!({
        "id": check.id,
        "title": check.title.get(lang),
        "statement": check.statement.get(lang),
        "verdict": check.verdict,
        "finding": check.finding,
        "proved": check.proved,
        "unproved": check.unproved,
        "tried": check.tried,
        "exhaustive": check.exhaustive,
        "share": check.share,
        "summary": check.summary.get(lang),
        "examples": check.examples.iter().map(example).collect::<Vec<_>>(),
    })
}
