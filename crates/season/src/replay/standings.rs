//! The table at the end of a log.

use ladderlab_rating::{Roster, Rule};
use ladderlab_text::{Result, text, typed::excerpt};
use serde::{Deserialize, Serialize};

use super::{Course, Eligibility, course::Watcher, facts::reads_idle_days, start::Start};
use crate::{Log, order, ratings::Record};

/// A team's line in the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Apart {
    /// It has played too few games.
    New,
    /// It has not played for too long.
    Idle,
}

/// How a game ended for one of its teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It alone scored highest.
    Win,
    /// It shared the highest score.
    Draw,
    /// Another scored more.
    Loss,
}

impl Ending {
    /// For the team that made `score`, which is one of `scores`.
    #[inline]
    pub(crate) fn of(score: f64, scores: &[f64]) -> Self {
        // No branch, which would be a guess at every result.
        let (mut is_beaten, mut as_high) = (false, 0);
        for &other in scores {
            is_beaten |= other > score;
            as_high += usize::from(other >= score);
        }
        [Self::Win, Self::Draw, Self::Loss][usize::from(as_high > 1) + usize::from(is_beaten)]
    }
}

/// Every team's line after the first `games` of a log, from first to last. Teams that are level share a
/// rank and go by name, and those that are not eligible come last.
pub(super) fn after(
    course: &Course,
    log: &Log,
    games: usize,
    eligibility: Eligibility,
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<Standing>> {
    let Course { rule, start, .. } = course;
    let end = course.walk(log, games, Watcher::Progress(progress))?;
    let needs_times = reads_idle_days(rule) || eligibility.inactive_days.is_some();
    let times = if needs_times { log.times()? } else { None };
    let records = records(log, games, start, times.as_deref());
    let mut standings = lines(rule, &start.teams, &end, &records)?;
    eligibility.set_apart(&mut standings, &records)?;
    standings.sort_unstable_by(|a, b| (a.apart, a.rank, &a.team).cmp(&(b.apart, b.rank, &b.team)));
    rerank(&mut standings);
    Ok(standings)
}

/// Closes the gaps that the teams apart leave.
fn rerank(standings: &mut [Standing]) {
    let mut rank = 1;
    for level in standings.chunk_by_mut(|a, b| (a.apart, a.rank) == (b.apart, b.rank)) {
        for line in &mut *level {
            line.rank = if line.apart.is_some() { 0 } else { rank };
        }
        rank += level.len();
    }
}

/// Each team's record with the first `games` of `log` added, and their `times` if those are given.
fn records(log: &Log, games: usize, start: &Start, times: Option<&[f64]>) -> Vec<Record> {
    let mut endings = vec![[0_u32; 3]; start.records.len()];
    for (teams, scores) in log.games().take(games) {
        let mut count = |scores: &[f64]| {
            for (&team, &score) in teams.iter().zip(scores) {
                endings[team as usize][Ending::of(score, scores) as usize] += 1;
            }
        };
        // The same, compiled apart for two teams, where the loops cost more than the work.
        if let &[first, second] = scores { count(&[first, second]) } else { count(scores) }
    }
    let mut records = start.records.clone();
    for (record, [wins, draws, losses]) in records.iter_mut().zip(endings) {
        record.wins += wins as usize;
        record.draws += draws as usize;
        record.losses += losses as usize;
        record.last_played = record.last_played.filter(|_| times.is_some());
    }
    for ((teams, _), &time) in log.games().take(games).zip(times.unwrap_or_default()) {
        for &team in teams {
            records[team as usize].last_played = Some(time);
        }
    }
    records
}

/// Each team's line, ranked among all.
fn lines(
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
            last_played: record.last_played.map(ladderlab_log::spell),
            apart: None,
        }
    };
    Ok(records.iter().enumerate().map(line).collect())
}
