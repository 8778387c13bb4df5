//! Which teams get a rank.

use ladderlab_log::DAY;
use ladderlab_text::{Error, ErrorKind, Result, Text, text, typed::excerpt};
use serde::{Deserialize, Serialize};

use super::{Apart, Standing};
use crate::ratings::Record;

/// What a team must have done to be ranked. Its games count for everyone either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct Eligibility {
    /// A team with fewer games than this is new.
    pub min_games: usize,
    /// A team is idle if its last game was more days than this before the season's latest.
    pub inactive_days: Option<u32>,
}

impl Eligibility {
    /// Who is listed as `apart`, in words.
    pub fn explain(self, apart: Apart) -> Text {
        let (games, days) = (self.min_games, self.inactive_days.unwrap_or_default());
        match apart {
            Apart::New => {
                text!("Teams are ranked from {games} games on.", "满 {games} 场后参与排名。")
            }
            Apart::Idle => text!(
                "These have not played for over {days} days, counted back from the latest game.",
                "从最近一场比赛算起，这些队伍已超过 {days} 天没有比赛。"
            ),
        }
    }

    /// `records` are those of the same teams. One that is both new and idle is idle.
    pub(super) fn set_apart(self, standings: &mut [Standing], records: &[Record]) -> Result<()> {
        let latest = records.iter().filter_map(|record| record.last_played).reduce(f64::max);
        for (line, record) in standings.iter_mut().zip(records) {
            let is_idle = match (self.inactive_days, latest, record.last_played) {
                (Some(days), Some(latest), Some(last)) => latest - last > f64::from(days) * DAY,
                (Some(_), None, _) => return Err(undated()),
                (Some(_), _, None) if line.games > 0 => return Err(forgotten(&line.team)),
                _ => false,
            };
            let is_new = line.games + line.earlier_games < self.min_games;
            line.apart = is_idle.then_some(Apart::Idle).or(is_new.then_some(Apart::New));
        }
        Ok(())
    }
}

fn undated() -> Error {
    ErrorKind::Missing
        .error(text!(
            "The log has no dates, so it cannot show which teams are idle.",
            "对局记录没有日期，无法判断哪些队伍久未参赛。"
        ))
        .help(text!(
            "Add a date column, or leave out the limit on idle days.",
            "请加上日期列，或不限制未参赛的天数。"
        ))
}

fn forgotten(team: &str) -> Error {
    let team = excerpt(team);
    ErrorKind::Missing
        .error(text!(
            "The saved standings have no `last_played` for “{team}”, so it may or may not be idle.",
            "保存的排名中没有“{team}”的 `last_played`，无法判断它是否久未参赛。"
        ))
        .help(text!(
            "Standings have that column if they are saved with a limit on idle days.",
            "保存排名时若限制了未参赛的天数，就会带有这一列。"
        ))
}
