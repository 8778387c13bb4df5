//! `ranks`: a promotion window, solved exactly and simulated.

mod report;

use ladderlab_ranks::{Player, Policy, Preset, Window};
use ladderlab_text::{ErrorKind, Lang, number, text};

use crate::{
    args::{COMMAS, parse_number},
    failure::Result,
    output::{self, tell},
};
use report::Report;

/// The most changes listed.
const MAX_LISTED: usize = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The server to start from: tom, tygem or fox [default: tom, unless --window is given]
    #[arg(long, value_name = "SERVER")]
    preset: Option<String>,
    /// The rank whose band to use, such as 3k or 5d [default: 1d]
    #[arg(long, requires = "preset")]
    rank: Option<String>,
    /// How many recent games are judged
    #[arg(long, value_name = "GAMES")]
    window: Option<u32>,
    /// The wins that promote by one rank and by two; either may be left empty
    #[arg(long, value_name = "ONE,TWO")]
    up: Option<String>,
    /// The losses that demote by one rank and by two
    #[arg(long, value_name = "ONE,TWO")]
    down: Option<String>,
    /// Whether a threshold counts before the window is full
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    early: Option<bool>,
    /// Whether a one-rank change waits while two ranks are still in reach, as on Fox
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    hold: Option<bool>,
    /// How much a rank matters: the weaker side's chance halves every 1/SLOPE ranks
    #[arg(long, default_value = "0.7", allow_hyphen_values = true)]
    slope: String,
    /// The true strength, in ranks above the starting one
    #[arg(long, default_value = "0", allow_hyphen_values = true)]
    strength: String,
    /// How many games to simulate
    #[arg(long, default_value = "10000")]
    games: String,
    /// The simulation's seed
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// List the simulated changes of rank, up to a million
    #[arg(long)]
    changes: bool,
    /// Where am I now? Your results at this rank, oldest first, such as WWLW or 胜负
    #[arg(long)]
    record: Option<String>,
    /// Your chance of winning a game, from 0 to 1
    #[arg(long, default_value = "0.5", requires = "record", allow_hyphen_values = true)]
    chance: String,
    /// A second rule to compare with, as SERVER or SERVER:RANK
    #[arg(long, value_name = "PRESET")]
    compare: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(&self, lang: Lang) -> Result {
        let preset = self.preset()?;
        tell(preset.iter().map(|preset| &preset.source), lang);
        let policy = self.policy(preset.as_ref())?;
        let slope = parse_number("--slope", &self.slope)?;
        let player = Player { slope, strength: parse_number("--strength", &self.strength)? };
        let chance = parse_number("--chance", &self.chance)?;
        let outlook =
            self.record.as_ref().map(|record| policy.outlook(record, chance)).transpose()?;
        let other = self.compare.as_deref().map(|name| match name.split_once(':') {
            Some((server, rank)) => Preset::find(server, Some(rank)),
            None => Preset::find(name, None),
        });
        let other = other.transpose()?;

        let (games, listed) =
            (count("--games", &self.games)?, MAX_LISTED * usize::from(self.changes));
        let run = policy.simulate(player, games, self.seed, listed, |_| ())?;
        // The simulation has accepted the input, so an error now only says why there is no answer.
        let exact = |policy: Policy| policy.solve(player, |_| ()).map_err(|error| error.message);
        let report = Report {
            policy,
            player,
            exact: exact(policy),
            compared: other.as_ref().map(|other| (other.policy(), exact(other.policy()))),
            scopes: [preset, other]
                .into_iter()
                .flatten()
                .filter_map(|preset| preset.scope)
                .collect(),
            run,
            outlook,
        };
        tell(report.notes(), lang);
        if self.json {
            output::print_json(&report.json(lang))
        } else {
            output::print(|out| report.write(out, lang))
        }
    }

    /// The preset to start from, unless the window is all the user's own.
    fn preset(&self) -> Result<Option<Preset>> {
        let server = self.preset.as_deref().or(self.window.is_none().then_some("tom"));
        Ok(server.map(|server| Preset::find(server, self.rank.as_deref())).transpose()?)
    }

    fn policy(&self, preset: Option<&Preset>) -> Result<Policy> {
        let blank = Window { games: 0, up: (None, None), down: (None, None), early: false };
        let mut policy = preset.map_or(blank.into(), Preset::policy);
        policy.holds = self.hold.unwrap_or(policy.holds);
        let window = &mut policy.window;
        window.games = self.window.unwrap_or(window.games);
        window.up = self.up.as_deref().map_or(Ok(window.up), |typed| thresholds("--up", typed))?;
        window.down =
            self.down.as_deref().map_or(Ok(window.down), |typed| thresholds("--down", typed))?;
        window.early = self.early.unwrap_or(window.early);
        Ok(policy)
    }
}

fn thresholds(option: &str, typed: &str) -> Result<(Option<u32>, Option<u32>)> {
    let (one, two) = typed.split_once(COMMAS).unwrap_or((typed, ""));
    let read = |typed: &str| (!["", "none"].contains(&typed.trim())).then(|| count(option, typed));
    Ok((read(one).transpose()?, read(two).transpose()?))
}

fn count(option: &str, typed: &str) -> Result<u32> {
    let value = parse_number(option, typed)?;
    if f64::from(value as u32) == value {
        return Ok(value as u32);
    }
    let (value, most) = (number::show(value), u32::MAX);
    Err(ErrorKind::Limit
        .error(text!(
            "{option} takes whole numbers from 0 to {most}, not {value}.",
            "{option} 须为 0 到 {most} 的整数，而不是 {value}。"
        ))
        .into())
}
