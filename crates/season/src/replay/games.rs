//! Looking back over a replay, by going through it again.

use ladderlab_rating::Given;
use serde::Serialize;

use super::{
    Replay,
    course::{Turn, Watcher},
};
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
    /// The state and game inputs that it had, where those matter and are not the defaults.
    pub with: Vec<Given>,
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
        self.revisit(log, &mut |turn| {
            if wanted.is_none_or(|wanted| wanted.is_some_and(|team| turn.teams.contains(&team))) {
                if page.total >= offset && page.games.len() < count {
                    page.games.push(self.played(log, turn));
                }
                page.total += 1;
            }
        });
        page
    }

    fn played(&self, log: &Log, turn: &Turn) -> Played {
        Played {
            number: turn.game + 1,
            line: log.line(turn.game),
            date: log.date(turn.game).map(str::to_owned),
            teams: turn.teams.iter().map(|&team| log.teams()[team].clone()).collect(),
            ratings: turn.before.to_vec(),
            scores: turn.scores.to_vec(),
            change: turn.change.to_vec(),
            with: self.given(log, turn),
        }
    }

    fn given(&self, log: &Log, turn: &Turn) -> Vec<Given> {
        let (variables, facts) = (self.rule().variables(), &self.course.facts);
        let width = turn.carried.len() / turn.teams.len();
        let inputs = facts.inputs.len() / log.games().len();
        let values = |index: usize| match index.checked_sub(width) {
            None => turn.carried.iter().skip(index).step_by(width).copied().collect(),
            Some(0) => facts.idle_days.get(log.span(turn.game)).unwrap_or_default().to_vec(),
            Some(after) => vec![facts.inputs[turn.game * inputs + after - 1]],
        };
        let read = variables.iter().enumerate().filter(|(_, variable)| variable.is_read);
        read.map(|(index, variable)| (variable, values(index)))
            .filter(|(variable, values)| values.iter().any(|&value| value != variable.default))
            .map(|(variable, values)| Given::new(&*variable.name, values))
            .collect()
    }

    /// The ratings of `teams` at up to `points` even steps, always with the start and the end.
    pub fn history(&self, log: &Log, teams: &[String], points: usize) -> History {
        let count = log.games().len();
        let steps = points.saturating_sub(1).clamp(1, count);
        let indices: Vec<_> = teams.iter().map(|team| index_of(log, team)).collect();
        let mut history = History { games: Vec::new(), ratings: vec![Vec::new(); teams.len()] };
        let start = &self.course.start.ratings;
        let mut now: Vec<_> = indices.iter().map(|team| Some(start[(*team)?])).collect();
        let mut record = |played: usize, now: &[Option<f64>]| {
            if played as u64 == history.games.len() as u64 * count as u64 / steps as u64 {
                history.games.push(played as f64);
                history.ratings.iter_mut().zip(now).for_each(|(series, now)| series.extend(now));
            }
        };
        record(0, &now);
        self.revisit(log, &mut |turn| {
            for (now, team) in now.iter_mut().zip(&indices) {
                *now =
                    team.filter(|it| turn.teams.contains(it)).map(|it| turn.ratings[it]).or(*now);
            }
            record(turn.game + 1, &now);
        });
        history
    }

    /// Goes through the games again.
    pub(crate) fn revisit(&self, log: &Log, visit: &mut dyn FnMut(&Turn)) {
        self.course
            .walk(log, log.games().len(), Watcher::EachGame(visit))
            .expect("the same log was rated before");
    }
}

fn index_of(log: &Log, team: &str) -> Option<usize> {
    log.teams().iter().position(|name| name == team)
}
