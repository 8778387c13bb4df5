//! Looking back over a replay. Ratings along the way are summed again rather than stored.

use serde::Serialize;

use super::Replay;
use crate::Log;

/// One game as it was rated.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Played {
    /// Its place in the replay, from 1.
    pub number: usize,
    /// Its line in the file.
    pub line: usize,
    /// Its date as written.
    pub date: Option<String>,
    /// The teams.
    pub teams: Vec<String>,
    /// Their ratings before it.
    pub ratings: Vec<f64>,
    /// Their scores.
    pub scores: Vec<f64>,
    /// Their signed changes.
    pub change: Vec<f64>,
}

/// A stretch of a list of games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GamePage {
    /// The length of the whole list.
    pub total: usize,
    /// The games asked for.
    pub games: Vec<Played>,
}

/// Some teams' ratings over time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct History {
    /// How many of the log's games had been played at each point.
    pub games: Vec<f64>,
    /// For each team, its rating at each point. A team that is not in the log has none.
    pub ratings: Vec<Vec<f64>>,
}

impl Replay {
    /// `count` games from `offset` on, among all games or among those of one team.
    pub fn games(&self, log: &Log, team: Option<&str>, offset: usize, count: usize) -> GamePage {
        let wanted = team.map(|team| index_of(log, team));
        let mut page = GamePage { total: 0, games: Vec::new() };
        let mut ratings = self.starts.clone();
        for (game, (teams, scores)) in log.games().enumerate() {
            if wanted.is_none_or(|wanted| teams.iter().any(|&team| Some(team as usize) == wanted)) {
                if page.total >= offset && page.games.len() < count {
                    page.games.push(Played {
                        number: game + 1,
                        line: log.line(game),
                        date: log.date(game).map(str::to_owned),
                        teams: teams
                            .iter()
                            .map(|&team| log.teams()[team as usize].clone())
                            .collect(),
                        ratings: teams.iter().map(|&team| ratings[team as usize]).collect(),
                        scores: scores.to_vec(),
                        change: self.changes[log.span(game)].to_vec(),
                    });
                }
                page.total += 1;
            }
            self.advance(log, game, teams, &mut ratings);
        }
        page
    }

    /// The ratings of `teams` at up to `points` even steps, always with the start and the end.
    pub fn history(&self, log: &Log, teams: &[String], points: usize) -> History {
        let count = log.games().len();
        let steps = points.saturating_sub(1).clamp(1, count);
        let indices: Vec<_> = teams.iter().map(|team| index_of(log, team)).collect();
        let mut history = History { games: Vec::new(), ratings: vec![Vec::new(); teams.len()] };
        let (mut ratings, mut games, mut played) =
            (self.starts.clone(), log.games().enumerate(), 0);
        for step in 0..=steps {
            let until = (step as u64 * count as u64 / steps as u64) as usize;
            for (game, (teams, _)) in games.by_ref().take(until - played) {
                self.advance(log, game, teams, &mut ratings);
            }
            played = until;
            history.games.push(played as f64);
            for (series, index) in history.ratings.iter_mut().zip(&indices) {
                series.extend(index.map(|team| ratings[team]));
            }
        }
        history
    }

    /// Applies one game, whose teams these are, to every team's `ratings`.
    pub(super) fn advance(&self, log: &Log, game: usize, teams: &[u32], ratings: &mut [f64]) {
        for (&team, change) in teams.iter().zip(&self.changes[log.span(game)]) {
            ratings[team as usize] += change;
        }
    }
}

fn index_of(log: &Log, team: &str) -> Option<usize> {
    log.teams().iter().position(|name| name == team)
}
