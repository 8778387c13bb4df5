//! `plan`: what a game against each opponent stands to win or cost.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use ladderlab_rating::BreakEven;
use ladderlab_season::{Challenge, Chances, Contestant, Plan, Replay};
use ladderlab_text::{
    Lang,
    number::{show, signed},
};

use crate::{
    args::{RuleArgs, parse_number},
    cells::{or_dash, percent, signed_tenths},
    columns::{self, Align},
    failure::Result,
    log_args::LogArgs,
    output::{self, tell},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A match log, which gives the standings and each win chance
    #[arg(value_name = "LOG", required_unless_present = "standings")]
    path: Option<PathBuf>,
    /// The standings, in place of a log: a team and its rating on each line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["path", "starts", "resume"])]
    standings: Option<PathBuf>,
    #[command(flatten)]
    rule: RuleArgs,
    /// Your team
    #[arg(long, value_name = "NAME")]
    team: String,
    /// The winner's score in a typical game [default: that of the rule's example]
    #[arg(long, value_name = "SCORE", allow_hyphen_values = true)]
    winning: Option<String>,
    /// The loser's score [default: that of the rule's example]
    #[arg(long, value_name = "SCORE", allow_hyphen_values = true)]
    losing: Option<String>,
    #[command(flatten)]
    log: LogArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(&self, lang: Lang) -> Result {
        let rule = self.rule.load()?;
        let example = &rule.example().scores;
        let score = |option, typed: &Option<String>, default| {
            typed.as_deref().map_or(Ok(default), |typed| parse_number(option, typed))
        };
        let me = Contestant {
            team: self.team.clone(),
            winning: score("--winning", &self.winning, example[0].max(example[1]))?,
            losing: score("--losing", &self.losing, example[0].min(example[1]))?,
        };

        let blame = |error| self.rule.blame(&rule, error);
        let (standings, chances) = match (&self.path, &self.standings) {
            (Some(path), _) => {
                let starts = self.log.starts(&[&rule], lang)?;
                let log = self.log.read(path, &[&rule], lang)?;
                let replay = Replay::run_from(&log, &rule, &starts, |_| ()).map_err(blame)?;
                tell(replay.notes(), lang);
                (replay.leaderboard(), Some(Chances::from_log(&log)))
            }
            (None, Some(path)) => (self.log.board(path, &[&rule], lang)?, None),
            (None, None) => unreachable!("clap requires one of the two"),
        };
        let plan = Plan::from_board(&rule, &standings, &me, chances.as_ref()).map_err(blame)?;
        tell(&plan.notes, lang);
        if self.json {
            output::print_json(&plan)
        } else {
            output::print(|out| write(out, &plan, lang))
        }
    }
}

fn write(out: &mut dyn Write, plan: &Plan, lang: Lang) -> io::Result<()> {
    let (rank, rating) = (plan.rank, show(plan.rating));
    write!(out, "{} {rank} ({rating})", lang.pick("Rank", "名次"))?;
    if let Some(next) = &plan.next {
        write!(
            out,
            "{} {} ({})",
            lang.pick("; next is", "；下一个要反超的是"),
            next.team,
            show(next.rating)
        )?;
    }
    writeln!(out, "\n")?;

    let headings = lang.pick(
        [
            "opponent",
            "rating",
            "win",
            "rank",
            "loss",
            "rank",
            "break-even",
            "score to pass",
            "chance",
            "expected",
        ],
        [
            "对手",
            "天梯分",
            "获胜",
            "名次",
            "失利",
            "名次",
            "保本胜率",
            "反超需得分",
            "估计胜率",
            "期望变化",
        ],
    );
    let mut rows = vec![headings.map(str::to_owned)];
    rows.extend(plan.challenges.iter().map(|challenge| row(challenge, lang)));
    let mut aligns = [Align::Right; 10];
    aligns[0] = Align::Left;
    columns::write(out, aligns, &rows)
}

fn row(challenge: &Challenge, lang: Lang) -> [String; 10] {
    let break_even = match challenge.stakes.break_even {
        BreakEven::AtLeast(chance) => format!(">= {}", percent(chance)),
        BreakEven::AtMost(chance) => format!("<= {}", percent(chance)),
        BreakEven::Always => lang.pick("any", "任意").to_owned(),
        BreakEven::Never => lang.pick("none", "不存在").to_owned(),
    };
    [
        challenge.opponent.clone(),
        show(challenge.game.ratings[1]),
        signed(challenge.stakes.win),
        challenge.rank_if_won.to_string(),
        signed(challenge.stakes.loss),
        challenge.rank_if_lost.to_string(),
        break_even,
        or_dash(challenge.to_pass.and_then(|search| search.score).map(show)),
        or_dash(challenge.chance.map(percent)),
        or_dash(challenge.expected.map(signed_tenths)),
    ]
}
