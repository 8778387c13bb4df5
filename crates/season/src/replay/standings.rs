//! The table at the end of a log.

use ladderlab_rating::{Roster, Rule};
use ladderlab_text::{Result, text, typed::excerpt};
use serde::Serialize;

use super::start::Start;
use crate::{Log, order, ratings::Record};

/// A team's line in the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Standing {
    /// One more than the number of teams ranked higher, or 0 for a team that stands `apart`.
    pub rank: usize,
    /// The team's name.
    pub team: String,
    /// Its rating after the last game.
    pub rating: f64,
    /// The games that it played.
    pub games: usize,
    /// Those in which it alone scored highest.
    pub wins: usize,
    /// Those in which it shared the highest score.
    pub draws: usize,
    /// The rest.
    pub losses: usize,
    /// Its value of each of the rule's states.
    pub state: Vec<f64>,
    /// The games that its starting rating came with, if the rule counts games.
    pub earlier_games: usize,
    /// The date of its last game, if the rule or the table's conditions need it.
    pub last_played: Option<String>,
    /// Why it has no rank.
    pub apart: Option<Apart>,
}

/// Why a team is listed apart from the ranked ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Apart {
    /// It has played too few games.
    New,
    /// It has not played for too long.
    Idle,
}

/// Each team's record with the games of `log` added, and their `times` if those are given.
pub(super) fn records(log: &Log, start: &Start, times: Option<&[f64]>) -> Vec<Record> {
    let mut records = start.records.clone();
    for (game, (teams, scores)) in log.games().enumerate() {
        for (&team, &score) in teams.iter().zip(scores) {
            // Counting, where a branch would be a guess at every result.
            let above = scores.iter().filter(|&&other| other > score).count();
            let level = scores.iter().filter(|&&other| other == score).count();
            let record = &mut records[team as usize];
            record.wins += usize::from(above + level == 1);
            record.draws += usize::from((above == 0) && (level > 1));
            record.losses += usize::from(above > 0);
            record.last_played = times.map(|times| times[game]);
        }
    }
    records
}

/// Every team's line, from first to last. Teams that are level share a rank and go by name.
pub(super) fn table(
    rule: &Rule,
    teams: &[String],
    (ratings, roster): &(Vec<f64>, Roster),
    records: &[Record],
) -> Result<Vec<Standing>> {
    let keys = roster.ranks(ratings).map_err(|(team, error)| {
        let team = excerpt(&teams[team]);
        error.within(&text!("Team “{team}”", "队伍“{team}”"))
    })?;
    let (ranks, states) = (order::ranks(&keys, teams.len()), rule.states().len());
    let counts_games = rule.variables().get(states).is_some_and(|games| games.is_read);
    let line = |(team, record): (usize, &Record)| {
        let (state, counted) = roster.carried(team).split_at(states);
        let counted = counted.first().filter(|_| counts_games).map_or(0, |&games| games as usize);
        Standing {
            rank: ranks[team],
            team: teams[team].clone(),
            rating: ratings[team],
            games: record.games(),
            wins: record.wins,
            draws: record.draws,
            losses: record.losses,
            state: state.to_vec(),
            earlier_games: counted.saturating_sub(record.games()),
            last_played: record.last_played.map(crate::log::spell),
            apart: None,
        }
    };
    let mut standings: Vec<_> = records.iter().enumerate().map(line).collect();
    standings.sort_unstable_by(|a, b| (a.rank, &a.team).cmp(&(b.rank, &b.team)));
    Ok(standings)
}
