//! `replay`: a match log's standings, or its games, under a rule.

use std::path::PathBuf;

use ladderlab_season::{Format, Sheet};
use ladderlab_text::Lang;

use crate::{
    args::{Bom, RuleArgs, load_rule, rule_file},
    destination::Destination,
    failure::Result,
    log_args::{LogArgs, RankingArgs},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The match log: CSV, TSV, xlsx, JSON, JSON Lines, PGN or typed lines; - for standard input
    #[arg(value_name = "LOG")]
    path: PathBuf,
    #[command(flatten)]
    rule: RuleArgs,
    #[command(flatten)]
    log: LogArgs,
    #[command(flatten)]
    ranking: RankingArgs,
    /// Add the results under a second rule, and the rank moves
    #[arg(long, value_name = "ID|FILE", conflicts_with = "resume")]
    compare: Option<String>,
    /// List each game's ratings and changes instead of the standings
    #[arg(long)]
    games: bool,
    /// List one team's games instead of the standings
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    team: Option<String>,
    /// Print only the log's fingerprint, as a season page shows it
    #[arg(long, conflicts_with_all = ["games", "team", "json"])]
    fingerprint: bool,
    /// Print JSON instead of CSV
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    bom: Bom,
    /// Where to write; - is standard output, and a name ending in .json implies --json
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

impl Args {
    pub(crate) fn run(&self, lang: Lang) -> Result {
        let compared = self.compare.as_deref().and_then(rule_file);
        let inputs = [Some(&*self.path), self.rule.file(), compared, self.log.starts_file()];
        let destination = Destination::new(&self.output, inputs.into_iter().flatten())?;
        let rule = self.rule.load()?;
        let second = self.compare.as_deref().map(load_rule).transpose()?;
        let second = self.compare.as_deref().zip(second.as_ref());
        let (log, replay, other) =
            self.log.replay(&self.path, (&self.rule, &rule), second, &self.ranking, lang)?;
        if self.fingerprint {
            return destination.save(&(replay.fingerprint(&log) + "\n"));
        }
        let team = self.team.as_deref().map(|team| replay.find(team)).transpose()?;

        let extension = self.output.extension();
        let is_json = self.json || extension.is_some_and(|end| end.eq_ignore_ascii_case("json"));
        let format = if is_json { Format::Json } else { Format::Csv };
        let sheet = if self.games { Sheet::Games } else { Sheet::Standings };
        destination.save_with(|out| {
            if !is_json {
                self.bom.write(out)?;
            }
            match team {
                Some(line) => replay.export_games_of(&log, other.as_ref(), &line.team, format, out),
                None => replay.export(&log, other.as_ref(), sheet, format, out),
            }
        })
    }
}
