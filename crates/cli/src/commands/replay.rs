//! `replay`: a match log's standings, or its games, under a rule.

use std::path::PathBuf;

use ladderlab_season::{Format, Replay, Sheet};
use ladderlab_text::Lang;

use crate::{
    args::{Bom, RuleArgs, load_rule, rule_file},
    destination::Destination,
    failure::{Failure, Result},
    log_args::LogArgs,
    output::tell,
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
    /// Add the results under a second rule, and the rank moves
    #[arg(long, value_name = "ID|FILE", conflicts_with = "resume")]
    compare: Option<String>,
    /// List each game's ratings and changes instead of the standings
    #[arg(long)]
    games: bool,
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
        let second = self
            .compare
            .as_deref()
            .map(|name| load_rule(name).map(|rule| (name, rule)))
            .transpose()?;
        let rules: Vec<_> = [&rule].into_iter().chain(second.as_ref().map(|it| &it.1)).collect();
        let starts = self.log.starts(&rules, lang)?;
        let log = self.log.read(&self.path, &rules, lang)?;
        let replay = Replay::run_from(&log, &rule, &starts, |_| ())
            .map_err(|error| self.rule.blame(&rule, error))?;
        let other = second.map(|(name, rule)| {
            Replay::run_from(&log, &rule, &starts, |_| ())
                .map_err(|error| Failure::in_rule(error, name, rule.source()))
        });
        let other = other.transpose()?;
        tell(replay.notes_with(other.as_ref()), lang);

        let extension = self.output.extension();
        let is_json = self.json || extension.is_some_and(|end| end.eq_ignore_ascii_case("json"));
        let format = if is_json { Format::Json } else { Format::Csv };
        let sheet = if self.games { Sheet::Games } else { Sheet::Standings };
        destination.save_with(|out| {
            if !is_json {
                self.bom.write(out)?;
            }
            replay.export(&log, other.as_ref(), sheet, format, out)
        })
    }
}
