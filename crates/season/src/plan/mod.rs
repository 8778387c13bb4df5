//! Whom to challenge: what a game against each opponent stands to win or cost.

mod chances;
mod planner;
mod prospects;

pub use chances::Chances;
use ladderlab_log::names;
use ladderlab_rating::{Game, Given, LeastScore, Rule, Stakes};
use ladderlab_text::{Error, ErrorKind, Result, Text, text};
use serde::{Deserialize, Serialize};

use self::planner::Planner;
pub(crate) use self::planner::assumed;
pub use self::prospects::{Prospect, Prospects};
use crate::{Leaderboard, Rated, order::sorted_by};

/// The most teams in a plan.
const MAX_TEAMS: usize = 100_000;

/// A contestant's team and how their games usually end.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Contestant {
    /// The team's name in the standings.
    pub team: String,
    /// The winner's score in a typical game, whoever wins.
    pub winning: f64,
    /// The loser's score.
    pub losing: f64,
}

/// A contestant's options.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Plan {
    /// The team's rank now. Teams that are level share one.
    pub rank: usize,
    /// Its rating now.
    pub rating: f64,
    /// The nearest team above it, unless it leads.
    pub next: Option<Rated>,
    /// Every opponent, best first: by expected change if chances are known, else by gain.
    pub challenges: Vec<Challenge>,
    /// What the figures assume.
    pub notes: Vec<Text>,
}

/// A game against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Challenge {
    /// The opponent.
    pub opponent: String,
    /// The game as the contestant would win it, with the contestant first and the opponent second.
    pub game: Game,
    /// The state that its teams bring to it, where that is not a new team's.
    pub with: Vec<Given>,
    /// What a win earns and a loss costs.
    pub stakes: Stakes,
    /// The contestant's rank after a win.
    pub rank_if_won: usize,
    /// The contestant's rank after a loss.
    pub rank_if_lost: usize,
    /// The least score that passes [`Plan::next`] when the opponent makes the losing score.
    pub to_pass: Option<LeastScore>,
    /// The estimated chance of a win.
    pub chance: Option<f64>,
    /// The change to expect at that chance.
    pub expected: Option<f64>,
}

impl Plan {
    /// Weighs every opponent in `standings`, which may be in any order.
    ///
    /// # Errors
    /// If the team is not in the standings, the winning score is not the higher, or the rule is
    /// undefined for one of the games.
    pub fn new(
        rule: &Rule,
        standings: &[Rated],
        me: &Contestant,
        chances: Option<&Chances>,
    ) -> Result<Self> {
        Self::from_board(rule, &standings.into(), me, chances)
    }

    /// The same for a leaderboard, whose teams may have state.
    ///
    /// # Errors
    /// As for [`Plan::new`].
    pub fn from_board(
        rule: &Rule,
        board: &Leaderboard,
        me: &Contestant,
        chances: Option<&Chances>,
    ) -> Result<Self> {
        let own = find(&board.ratings, me)?;
        let planner = Planner::new(rule, board, own, me, chances)?;
        let opponents = (0..board.ratings.len()).filter(|&team| team != own);
        let challenges = opponents.map(|team| planner.weigh(team)).collect::<Result<_>>()?;
        let worth = |challenge: &Challenge| challenge.expected.unwrap_or(challenge.stakes.win);
        let challenges = sorted_by(challenges, |challenge| -worth(challenge));
        Ok(Self {
            rank: planner.rank(),
            rating: board.ratings[own].rating,
            next: planner.next.map(|next| board.ratings[next].clone()),
            notes: planner.notes(&challenges),
            challenges,
        })
    }
}

fn find(standings: &[Rated], me: &Contestant) -> Result<usize> {
    if !(2..=MAX_TEAMS).contains(&standings.len()) {
        return Err(ErrorKind::Limit.error(text!(
            "A plan needs 2 to {MAX_TEAMS} teams in the standings.",
            "排行榜中须有 2 到 {MAX_TEAMS} 支队伍。"
        )));
    }
    if me.winning <= me.losing {
        return Err(Error::new(text!(
            "The winning score must be above the losing score.",
            "胜方得分必须高于负方得分。"
        )));
    }
    names::find(&me.team, standings.iter().map(|team| team.team.as_str()))
}
