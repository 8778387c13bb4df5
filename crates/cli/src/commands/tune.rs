//! `ladderlab tune`: the same rule file with better numbers.

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    thread,
};

use clap::ArgGroup;
use indicatif::ProgressBar;
use ladderlab_rating::Rule;
use ladderlab_season::{
    Change, Figure, Goals, Replay, Tuning,
    simulate::{Pairing, Setup},
};
use ladderlab_text::{Error, Lang, number, text};
use serde_json::{Value, json};

use super::simulate::PAIRINGS;
use crate::{
    args::{self, COMMAS, RuleArgs},
    columns::{
        self,
        Align::{Left, Right},
    },
    destination::Destination,
    failure::Result,
    log_args::LogArgs,
    output,
};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("goals").required(true).multiple(true).args(["principles", "path", "seasons"]))]
pub(crate) struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// The parameters to vary [default: all]
    #[arg(long, value_name = "NAME,NAME")]
    vary: Vec<String>,
    /// Make the audit pass; alone, with the least change
    #[arg(long)]
    principles: bool,
    /// A check that may fail all the same; may be repeated
    #[arg(long, value_name = "ID", requires = "principles")]
    allow: Vec<String>,
    /// Foretell this match log's games best
    #[arg(long = "log", value_name = "LOG")]
    path: Option<PathBuf>,
    /// Tune on the games before this date, and report on the rest [default: half and half]
    #[arg(long, value_name = "DATE", requires = "path")]
    from: Option<String>,
    /// Meet both aims in simulated seasons, and rank their teams best
    #[arg(long)]
    seasons: bool,
    /// How opponents are found in those seasons
    #[arg(long, value_name = "WAY", default_value = "random", value_parser = args::one_of(PAIRINGS))]
    pairing: Pairing,
    /// Decides all that is random
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// The number of threads, which never changes the result [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
    /// Where to write the tuned rule; with -, only that is printed
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    log: LogArgs,
}

impl Args {
    pub(crate) fn run(&self, lang: Lang) -> Result {
        let inputs =
            [self.rule.file(), self.path.as_deref(), self.log.starts_file()].into_iter().flatten();
        let destination =
            self.output.as_deref().map(|path| Destination::new(path, inputs)).transpose()?;
        let (original, rule) = self.rule.load_unmarked()?;
        let goals = self.goals(&rule, lang)?;
        let bar = ProgressBar::new(100);
        let tuning = goals.tune(&rule, |done| bar.set_position((100.0 * done) as u64));
        bar.finish_and_clear();
        let tuning = tuning?;
        output::tell(&tuning.notes, lang);
        if let Some(destination) = &destination {
            // With other numbers, a built-in rule is no longer the one that bears its name.
            let tuned = Rule::parse(&tuning.source)?;
            let tuned =
                if self.rule.file().is_none() { tuned.marked_against(&original)? } else { tuned };
            destination.save(tuned.source())?;
        }
        let printed = match (destination.is_some_and(|it| it.is_stdout()), self.json) {
            (true, _) => Ok(()),
            (false, true) => output::print_json(&describe(&tuning, lang)),
            (false, false) => output::print(|out| write(out, &tuning, lang)),
        };
        if tuning.resisting.is_empty() {
            return printed;
        }
        let list = tuning.resisting.join(", ");
        Err(Error::new(text!("No numbers were found that meet: {list}.", "没有找到能满足以下各项的参数：{list}。"))
            .help(text!(
                "Those given are the best that were found. Widen a range, vary more, or change a formula.",
                "给出的是找到的最好结果。可以放宽范围、多调整几个参数，或修改公式。"
            ))
            .into())
    }

    fn goals(&self, rule: &Rule, lang: Lang) -> Result<Goals> {
        let mut goals = Goals::default();
        goals.vary =
            self.vary.iter().flat_map(|names| names.split(COMMAS)).map(String::from).collect();
        (goals.principles, goals.allow, goals.seed) =
            (self.principles, self.allow.clone(), self.seed);
        goals.seasons = self.seasons.then(|| Setup {
            seed: self.seed,
            pairing: self.pairing,
            ..Setup::default()
        });
        goals.threads = self
            .threads
            .map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
        if let Some(path) = &self.path {
            let (starts, log) =
                (self.log.starts(&[rule], lang)?, self.log.read(path, &[rule], lang)?);
            let replay = Replay::run_from(&log, rule, &starts, |_| ())
                .map_err(|error| self.rule.blame(rule, error))?;
            output::tell(replay.notes(), lang);
            goals.games = Some(replay.fixtures(&log, self.from.as_deref())?);
        }
        Ok(goals)
    }
}

fn describe(tuning: &Tuning, lang: Lang) -> Value {
    let side = |pick: fn(&Figure) -> f64| {
        Value::Object(tuning.figures.iter().map(|it| (it.id.to_owned(), json!(pick(it)))).collect())
    };
    json!({
        "changes": tuning.changes,
        "before": side(|figure| figure.before),
        "after": side(|figure| figure.after),
        "resisting": tuning.resisting,
        "candidates": tuning.candidates,
        "notes": tuning.notes.iter().map(|note| note.get(lang)).collect::<Value>(),
    })
}

fn write(out: &mut dyn Write, tuning: &Tuning, lang: Lang) -> io::Result<()> {
    let shown = |value: f64| {
        if value.is_finite() { number::exact(number::round_to(value, 5)) } else { "-".to_owned() }
    };
    let changes = tuning.changes.iter().map(|Change { name, before, after, .. }| {
        [name.clone(), number::exact(*before), number::exact(*after)]
    });
    let figures = tuning
        .figures
        .iter()
        .map(|it| [it.label.get(lang).to_owned(), shown(it.before), shown(it.after)]);
    let header = lang.pick(["", "before", "after"], ["", "调整前", "调整后"]).map(String::from);
    columns::write(
        out,
        [Left, Right, Right],
        &[header].into_iter().chain(changes).chain(figures).collect::<Vec<_>>(),
    )?;
    if tuning.changes.is_empty() {
        writeln!(out, "\n{}", lang.pick("No parameter was changed.", "没有改动任何参数。"))?;
    }
    Ok(())
}
