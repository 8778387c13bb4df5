//! `ladderlab rules`: the built-in rules.

use std::io::{self, IsTerminal, Write};

use ladderlab_rating::{Kind, Rule};
use ladderlab_text::{Lang, typed::printable};
use serde_json::{Value, json};

use crate::{
    args,
    columns::{self, Align::Left},
    failure::Result,
    output,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print this rule's file, after checking it
    #[arg(value_name = "ID|FILE")]
    rule: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self, lang: Lang) -> Result {
        match &self.rule {
            Some(id) => self.show(id, lang),
            None => self.list(lang),
        }
    }

    fn show(&self, id: &str, lang: Lang) -> Result {
        let rule = args::load_rule(id)?;
        if self.json {
            let mut description = describe(id, &rule, lang);
            description["source"] = rule.source().into();
            return output::print_json(&description);
        }
        // Saved to a file, it must stay the same rule file.
        let source = if io::stdout().is_terminal() {
            printable(rule.source())
        } else {
            rule.source().into()
        };
        output::print(|out| out.write_all(source.as_bytes()))
    }

    fn list(&self, lang: Lang) -> Result {
        let rules = Rule::builtins();
        if self.json {
            let all: Vec<_> = rules.iter().map(|(id, rule)| describe(id, rule, lang)).collect();
            return output::print_json(&all);
        }
        let header = lang.pick(["id", "name", "kind", "origin"], ["id", "名称", "类型", "来源"]);
        let rows = rules
            .iter()
            .map(|(id, rule)| [id, rule.name().get(lang), kind(rule, lang), origin(rule, lang)]);
        let rows: Vec<_> = [header].into_iter().chain(rows).map(|r| r.map(String::from)).collect();
        output::print(|out| columns::write(out, [Left; 4], &rows))
    }
}

fn kind(rule: &Rule, lang: Lang) -> &'static str {
    match rule.kind() {
        Kind::Ladder => lang.pick("ladder", "天梯"),
        Kind::Competition => lang.pick("competition", "比赛"),
    }
}

fn origin(rule: &Rule, lang: Lang) -> &'static str {
    match rule.origin().map(|origin| (origin.published, origin.deployed)) {
        Some((true, true)) => lang.pick("published, deployed", "已公布、已部署"),
        Some((true, false)) => lang.pick("published", "已公布"),
        Some((false, true)) => lang.pick("deployed", "已部署"),
        Some((false, false)) | None => "",
    }
}

fn describe(id: &str, rule: &Rule, lang: Lang) -> Value {
    let params = rule.params().iter().map(|param| {
        let about = param.about.as_ref().map(|about| about.get(lang));
        json!({ "name": param.name, "value": param.value, "about": about })
    });
    json!({
        "id": id,
        "name": rule.name().get(lang),
        "about": rule.about().map(|about| about.get(lang)),
        "kind": rule.kind(),
        "published": rule.origin().is_some_and(|origin| origin.published),
        "deployed": rule.origin().is_some_and(|origin| origin.deployed),
        "start": rule.start(),
        "format": rule.format(),
        "teams": rule.teams(),
        "team_range": rule.team_range().into_inner(),
        "state": rule.states().iter().map(|state| &state.name).collect::<Vec<_>>(),
        "game": rule.variables().iter().filter(|it| !it.is_per_team()).map(|it| &it.name).collect::<Vec<_>>(),
        "domain": rule.domain(),
        "params": params.collect::<Vec<_>>(),
    })
}
