//! `ladderlab calc`: what a game does to the ratings.

mod answers;
mod batch;
mod seats;
mod working;

use std::{io::Write, path::PathBuf};

use clap::ArgGroup;
use ladderlab_rating::{Game, Given, Outcome};
use ladderlab_text::Lang;
use serde_json::{Value, json};

use crate::{
    args::{self, Bom, GameArgs, RuleArgs, TableArgs},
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scores", "gain", "with"])]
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
        let (game, rule) = self.game.game(rule)?;
        let blame = |error| self.rule.blame(&rule, error);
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
            working::write(out, &game, &outcome, lang)?;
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
    let own_steps = outcome.working.iter().enumerate().flat_map(|(team, working)| {
        working.steps.iter().chain(&working.next).map(move |step| {
            json!({ "name": step.name, "value": step.value, "team": team, "other": step.other })
        })
    });
    json!({
        "ratings": game.ratings,
        "scores": game.scores,
        "new": outcome.new,
        "change": outcome.change,
        "state": by_name(&outcome.state),
        "steps": steps.chain(own_steps).collect::<Vec<_>>(),
    })
}

/// An object with each variable's values under its name.
pub(crate) fn by_name(all: &[Given]) -> Value {
    Value::Object(all.iter().map(|given| (given.name.clone(), json!(given.values))).collect())
}
