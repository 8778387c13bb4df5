//! `ladderlab calc`: what a game does to the ratings.

mod answers;
mod batch;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::ArgGroup;
use ladderlab_rating::{Game, Outcome, Pairing};
use ladderlab_text::{
    Lang, Text,
    number::{show, signed},
    text,
};
use serde_json::{Value, json};

use crate::{
    args::{self, Bom, GameArgs, RuleArgs, TableArgs},
    columns::{
        self,
        Align::{Left, Right},
    },
    failure::Result,
    output,
};

#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("games").required(true).args(["ratings", "batch"]),
    mut_arg("ratings", |arg| arg.requires("scores").conflicts_with_all(["encoding", "decimal"])),
)]
pub(crate) struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    #[command(flatten)]
    game: GameArgs,
    /// Also find the least score that gains this much, the least that overtakes, and the break-even
    /// win chance
    #[arg(long, value_name = "POINTS", allow_hyphen_values = true)]
    gain: Option<String>,
    /// Rate each row of a table, or of standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scores", "gain"])]
    batch: Option<PathBuf>,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    bom: Bom,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self, lang: Lang) -> Result {
        let rule = self.rule.load()?;
        if let Some(path) = &self.batch {
            return batch::run(&self, &rule, path);
        }
        let blame = |error| self.rule.blame(&rule, error);
        let game = self.game.game(&rule)?;
        let outcome = rule.calculate(&game).map_err(blame)?;
        let mut asked = None;
        if let Some(points) = &self.gain {
            let points = args::parse_number("--gain", points)?;
            asked = Some((points, rule.ask(&game, points).map_err(blame)?));
        }

        if self.json {
            let mut result = to_json(&game, &outcome);
            if let Some((_, answers)) = &asked {
                result["answers"] = json!(answers);
            }
            return output::print_json(&result);
        }
        output::print(|out| {
            writeln!(out, "{}\n", rule.name().get(lang))?;
            write_teams(out, &game, &outcome, lang)?;
            outcome.pairings.iter().try_for_each(|pairing| write_steps(out, pairing, lang))?;
            asked.map_or(Ok(()), |(points, answers)| answers::write(out, points, &answers, lang))
        })
    }
}

fn to_json(game: &Game, outcome: &Outcome) -> Value {
    let steps = outcome.pairings.iter().flat_map(|pairing| {
        let pair = [pairing.winner, pairing.loser];
        let steps = pairing.steps.iter();
        steps.map(move |step| json!({ "name": step.name, "value": step.value, "pair": pair }))
    });
    json!({
        "ratings": game.ratings,
        "scores": game.scores,
        "new": outcome.new,
        "change": outcome.change,
        "steps": steps.collect::<Vec<_>>(),
    })
}

fn write_teams(out: &mut dyn Write, game: &Game, outcome: &Outcome, lang: Lang) -> io::Result<()> {
    let header = lang.pick(
        ["team", "score", "old", "change", "new"],
        ["队伍", "得分", "原天梯分", "变化", "新天梯分"],
    );
    let mut rows = vec![header.map(String::from)];
    rows.extend((0..outcome.new.len()).map(|team| {
        [
            letter(team).into(),
            show(game.scores[team]),
            show(game.ratings[team]),
            signed(outcome.change[team]),
            show(outcome.new[team]),
        ]
    }));
    columns::write(out, [Left, Right, Right, Right, Right], &rows)
}

fn write_steps(out: &mut dyn Write, pairing: &Pairing, lang: Lang) -> io::Result<()> {
    writeln!(out, "\n{}", headline(pairing).get(lang))?;
    let rows = pairing.steps.iter().flat_map(|step| {
        let [formula, numbers] = [&step.formula, &step.substituted]
            .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
        let says_more = numbers != formula && numbers != show(step.value);
        let second = says_more.then(|| [String::new(), String::new(), format!("= {numbers}")]);
        [[format!("  {}", step.name), show(step.value), formula]].into_iter().chain(second)
    });
    columns::write(out, [Left, Right, Left], &rows.collect::<Vec<_>>())
}

fn headline(pairing: &Pairing) -> Text {
    let [winner, loser] = [pairing.winner, pairing.loser].map(letter);
    let [margin, gap] = [pairing.margin, pairing.gap].map(show);
    if pairing.level {
        text!(
            "{winner} and {loser} draw at equal ratings.",
            "{winner} 与 {loser} 战平，且天梯分相同。"
        )
    } else if pairing.draw {
        text!(
            "{winner}, rated lower, draws with {loser} (gap {gap}).",
            "天梯分较低的 {winner} 与 {loser} 战平（gap {gap}）。"
        )
    } else {
        text!(
            "{winner} beats {loser} (margin {margin}, gap {gap}).",
            "{winner} 胜 {loser}（margin {margin}，gap {gap}）。"
        )
    }
}

/// A for the first team, B for the second, and so on.
fn letter(team: usize) -> char {
    char::from(b'A' + team as u8)
}
