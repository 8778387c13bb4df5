//! How the table stood a little while ago.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use ladderlab_log::{DAY, spell};

use crate::{Log, Replay};

/// The games of so many days are recent, or else one game in so many.
const DAYS: f64 = 7.0;
const SHARE: usize = 10;

/// The standings before the last week's games or, where that says nothing, before the last tenth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Recent {
    /// How many games have been played since.
    pub games: usize,
    /// The first day of that week, if they are a week's.
    pub since: Option<String>,
    /// How each team stood.
    pub teams: Vec<Earlier>,
}

/// A team's line in earlier standings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Earlier {
    /// Its rank, or 0 if it had none.
    pub rank: usize,
    /// Its rating.
    pub rating: f64,
}

impl Recent {
    /// `times` are the games', if those are known.
    pub(super) fn new(
        log: &Log,
        replay: &Replay,
        times: &[f64],
        places: &HashMap<&str, usize>,
    ) -> Option<Self> {
        let games = log.games().len();
        let week = last_week(times);
        let before = week.map_or(games - games.div_ceil(SHARE), |week| week.0);
        // `rank_by` may have no value for a team that is yet to play.
        let mut lines = replay.standings_after(log, before).ok()?;
        let mut teams = vec![Earlier::default(); places.len()];
        for line in &lines {
            teams[places[&*line.team]].rating = line.rating;
        }
        lines.retain(|line| line.games > 0 && line.apart.is_none());
        let mut rank = 1;
        for level in lines.chunk_by(|a, b| a.rank == b.rank) {
            for line in level {
                teams[places[&*line.team]].rank = rank;
            }
            rank += level.len();
        }
        let since = week.map(|week| day(week.1));
        (rank > 1).then_some(Self { games: games - before, since, teams })
    }
}

/// How many games come before the last seven days, and when those begin. Nothing, unless the log has
/// earlier games, and has them all first.
fn last_week(times: &[f64]) -> Option<(usize, f64)> {
    let latest = times.iter().copied().reduce(f64::max)?;
    let start = ((latest / DAY).floor() + 1.0 - DAYS) * DAY;
    let before = times.iter().position(|&time| time >= start)?;
    (before > 0 && times[before..].iter().all(|&time| time >= start)).then_some((before, start))
}

/// The date on which a time falls.
pub(super) fn day(time: f64) -> String {
    spell((time / DAY).floor() * DAY)
}
