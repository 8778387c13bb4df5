//! `ladderlab simulate`: how well rules rank teams of known strength.

use std::{
    array,
    io::{self, Write},
    path::PathBuf,
};

use indicatif::ProgressBar;
use ladderlab_season::simulate::{Curve, Entrant, Pairing, Report, Setup, Simulation};
use ladderlab_text::{Error, ErrorKind, Lang, number, text};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde_json::{Value, json};

use crate::{
    args,
    columns::{
        self,
        Align::{Left, Right},
    },
    destination::Destination,
    failure::Result,
    output,
};

pub(crate) const PAIRINGS: &[(&str, Pairing)] = &[
    ("random", Pairing::Random),
    ("round-robin", Pairing::RoundRobin),
    ("nearest", Pairing::Nearest),
    ("best-payer", Pairing::BestPayer),
];

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// A built-in rule's id, or the path of a rule file; may be repeated
    #[arg(short, long, value_name = "ID|FILE", default_values = ["thuai4", "thuai5", "thuai6"])]
    rule: Vec<String>,
    /// Override a parameter in every rule; may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// The number of teams
    #[arg(long, value_name = "N", default_value_t = Setup::default().teams)]
    teams: usize,
    /// The mean number of games per team in a season
    #[arg(long, value_name = "N", default_value_t = Setup::default().games)]
    games: usize,
    /// The number of seasons
    #[arg(long, value_name = "N", default_value_t = Setup::default().seasons)]
    seasons: usize,
    /// Decides all that is random
    #[arg(long, value_name = "N", default_value_t = Setup::default().seed)]
    seed: u32,
    /// How opponents are found
    #[arg(long, value_name = "WAY", default_value = "random", value_parser = args::one_of(PAIRINGS))]
    pairing: Pairing,
    /// An average team's score, as a share of the rule's score range
    #[arg(long, value_name = "SHARE", default_value_t = Setup::default().typical)]
    typical: f64,
    /// The standard deviation of the teams' strengths, in the same unit
    #[arg(long, value_name = "SHARE", default_value_t = Setup::default().strength)]
    strength: f64,
    /// The standard deviation of a team's score from game to game, in the same unit
    #[arg(long, value_name = "SHARE", default_value_t = Setup::default().luck)]
    luck: f64,
    /// The share of teams that play more than the others
    #[arg(long, value_name = "SHARE", default_value_t = Setup::default().busy_share)]
    busy_share: f64,
    /// How many times as many games those teams start
    #[arg(long, value_name = "TIMES", default_value_t = Setup::default().busy_factor)]
    busy_factor: f64,
    /// Leave out Elo and Glicko-2
    #[arg(long)]
    no_baselines: bool,
    /// The number of threads, which never changes the result [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
    /// Also write the first rule's first season as a match log; with -, print only that
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print JSON, with every figure at every checkpoint
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self, lang: Lang) -> Result {
        let files = self.rule.iter().filter_map(|name| args::rule_file(name));
        let log = self.log.as_deref().map(|path| Destination::new(path, files)).transpose()?;
        let setup = self.setup();
        let rules =
            self.rule.iter().map(|name| args::override_all(&args::load_rule(name)?, &self.set));
        let simulation = Simulation::new(rules.collect::<Result<_>>()?, setup)?;
        if let Some(log) = log {
            log.save(&simulation.log()?)?;
            if log.is_stdout() {
                return Ok(());
            }
        }
        let report = simulation.report(&self.play(&simulation)?)?;
        output::tell(&report.notes, lang);
        if self.json {
            return output::print_json(&describe(&report, &setup, lang));
        }
        output::print(|out| write(out, &report, &setup, lang))
    }

    fn setup(&self) -> Setup {
        Setup {
            teams: self.teams,
            games: self.games,
            seasons: self.seasons,
            seed: self.seed,
            pairing: self.pairing,
            typical: self.typical,
            strength: self.strength,
            luck: self.luck,
            busy_share: self.busy_share,
            busy_factor: self.busy_factor,
            baselines: !self.no_baselines,
        }
    }

    fn play(&self, simulation: &Simulation) -> Result<Vec<Vec<f64>>, Error> {
        let parts = simulation.parts();
        let threads = self.threads.map_or(0, usize::from).min(parts);
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(|error| {
            ErrorKind::Io.error(text!("Cannot start threads: {error}.", "无法启动线程：{error}。"))
        })?;
        // It draws on stderr, and only if that is a terminal.
        let progress = ProgressBar::new(parts as u64);
        progress.tick();
        let run = |part| simulation.run(part).inspect(|_| progress.inc(1));
        let results: Vec<_> = pool.install(|| (0..parts).into_par_iter().map(run).collect());
        progress.finish_and_clear();
        // Of several errors, the first part's is shown, whichever thread met its own first.
        results.into_iter().collect()
    }
}

fn write(out: &mut dyn Write, report: &Report, setup: &Setup, lang: Lang) -> io::Result<()> {
    let Setup { teams, games, seasons, seed, .. } = setup;
    let title = text!(
        "{seasons} seasons of {teams} teams, after {games} games per team (seed {seed}). \
         ± gives the 95% interval of the mean.",
        "{teams} 支队伍，每队 {games} 场，共 {seasons} 个赛季（种子 {seed}）。± 为均值的 95% 置信区间。"
    );
    writeln!(out, "{}\n{}\n", title.get(lang), report.model.get(lang))?;

    let header = lang.pick(
        ["rule", "correlation", "best first", "mean rating", "near gap", "far gap", "5× games"],
        ["规则", "秩相关", "最强队夺冠", "平均分变化", "相近队分差", "悬殊队分差", "5 倍场次"],
    );
    let rows = report.entrants.iter().map(|entrant| {
        let figures = curves(entrant);
        array::from_fn(|column| match column {
            0 => entrant.name.get(lang).to_owned(),
            _ => at_end(figures[column - 1].1),
        })
    });
    let rows: Vec<_> = [header.map(String::from)].into_iter().chain(rows).collect();
    columns::write(out, [Left, Right, Right, Right, Right, Right, Right], &rows)?;

    for entrant in &report.entrants {
        writeln!(out, "\n{}", entrant.name.get(lang))?;
        for aim in &entrant.aims {
            let verdict = if aim.holds {
                lang.pick("holds", "达成")
            } else {
                lang.pick("fails", "未达成")
            };
            writeln!(out, "  [{verdict}] {}", aim.words.get(lang))?;
        }
    }
    Ok(())
}

fn curves(entrant: &Entrant) -> [(&'static str, &Curve); 6] {
    [
        ("correlation", &entrant.correlation),
        ("best_first", &entrant.best_first),
        ("mean_rating", &entrant.mean_rating),
        ("near_gap", &entrant.near_gap),
        ("far_gap", &entrant.far_gap),
        ("busy_gain", &entrant.busy_gain),
    ]
}

/// The last value, to as many decimals as its uncertainty deserves.
fn at_end(curve: &Curve) -> String {
    let [mean, low, high] = [&curve.mean, &curve.low, &curve.high].map(|all| all[all.len() - 1]);
    let margin = (high - mean).max(mean - low);
    if margin <= 1e-9 * mean.abs() {
        return number::show(mean);
    }
    let decimals = (-margin.log10()).ceil().max(0.0) as usize;
    format!("{} ±{}", number::fixed(mean, decimals), number::fixed(margin, decimals))
}

fn describe(report: &Report, setup: &Setup, lang: Lang) -> Value {
    let entrants = report.entrants.iter().map(|entrant| {
        let aims = entrant.aims.iter();
        let aims = aims.map(|aim| json!({ "holds": aim.holds, "words": aim.words.get(lang) }));
        let mut value = json!({ "name": entrant.name.get(lang), "aims": aims.collect::<Value>() });
        for (key, curve) in curves(entrant) {
            value[key] = json!(curve);
        }
        value
    });
    json!({
        "setup": setup,
        "seasons": report.seasons,
        "games": report.games,
        "model": report.model.get(lang),
        "entrants": entrants.collect::<Value>(),
        "notes": report.notes.iter().map(|note| note.get(lang)).collect::<Value>(),
    })
}
