//! Whom to challenge: what a game against each opponent stands to win or cost.

mod chances;

pub use chances::Chances;
use ladderlab_rating::{Game, LeastScore, Rule, Stakes};
use ladderlab_text::{Error, ErrorKind, Result, Text, number, text, typed};
use serde::{Deserialize, Serialize};

use crate::{Rated, names, order::sorted_by};

/// The scores tried over all opponents, which keeps a plan to a fraction of a second.
const TRIES: usize = 10_000_000;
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
    /// The team's rank now. Teams of equal rating share one.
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
        let own = find(standings, me)?;
        let ratings = sorted_by(standings.iter().map(|team| team.rating).collect(), |&it| it);
        let above = standings.iter().filter(|team| team.rating > own.rating);
        let next = above.min_by(|a, b| a.rating.total_cmp(&b.rating));
        let planner = Planner { rule, me, own, next, ratings, chances };

        let opponents = standings.iter().filter(|team| team.team != own.team);
        let challenges = opponents.map(|team| planner.weigh(team)).collect::<Result<_>>()?;
        let worth = |challenge: &Challenge| challenge.expected.unwrap_or(challenge.stakes.win);
        let challenges = sorted_by(challenges, |challenge| -worth(challenge));
        Ok(Self {
            rank: 1 + planner.rated_above(own.rating),
            rating: own.rating,
            next: next.cloned(),
            notes: planner.notes(&challenges),
            challenges,
        })
    }
}

fn find<'a>(standings: &'a [Rated], me: &Contestant) -> Result<&'a Rated> {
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
    let spellings = [me.team.trim().to_owned(), names::tidy(&me.team).unwrap_or_default()];
    spellings.iter().find_map(|name| standings.iter().find(|team| team.team == *name)).ok_or_else(
        || {
            let name = typed::excerpt(&me.team);
            ErrorKind::Unknown
                .error(text!("“{name}” is not in the standings.", "排行榜中没有“{name}”。"))
                .suggest(&name, standings.iter().map(|team| team.team.as_str()))
        },
    )
}

struct Planner<'a> {
    rule: &'a Rule,
    me: &'a Contestant,
    own: &'a Rated,
    next: Option<&'a Rated>,
    /// Everyone's, in rising order.
    ratings: Vec<f64>,
    chances: Option<&'a Chances>,
}

impl Planner<'_> {
    fn rated_above(&self, rating: f64) -> usize {
        self.ratings.len() - self.ratings.partition_point(|&other| other <= rating)
    }

    /// The rating and the score of whoever fills the other seats of a larger game.
    fn bystander(&self) -> (f64, f64) {
        (self.ratings[self.ratings.len() / 2], self.me.losing)
    }

    fn game(&self, opponent: &Rated, scores: [f64; 2]) -> Game {
        let mut game = Game::new([self.own.rating, opponent.rating], scores);
        let (rating, score) = self.bystander();
        game.ratings.resize(self.rule.teams(), rating);
        game.scores.resize(self.rule.teams(), score);
        game
    }

    /// My change in `game`, and my rank once both our ratings have moved.
    fn play(&self, game: &Game) -> Result<(f64, usize)> {
        let outcome = self.rule.calculate(game)?;
        let mine = outcome.new[0];
        let stale = game.ratings[..2].iter().filter(|&&old| old > mine).count();
        Ok((
            outcome.change[0],
            1 + self.rated_above(mine) - stale + usize::from(outcome.new[1] > mine),
        ))
    }

    fn weigh(&self, opponent: &Rated) -> Result<Challenge> {
        let Contestant { winning, losing, .. } = *self.me;
        let game = self.game(opponent, [winning, losing]);
        let (win, rank_if_won) = self.play(&game)?;
        let (loss, rank_if_lost) = self.play(&self.game(opponent, [losing, winning]))?;
        let to_pass = self.next.map(|next| {
            let pulled_down = f64::from(next.team == opponent.team);
            let passes = |change: &[f64]| {
                self.own.rating + change[0] > next.rating + pulled_down * change[1]
            };
            self.rule.least_score(&game, TRIES / self.ratings.len(), passes)
        });
        let chance = self.chances.map(|chances| chances.of(&self.own.team, &opponent.team));
        Ok(Challenge {
            opponent: opponent.team.clone(),
            stakes: Stakes::new(win, loss),
            rank_if_won,
            rank_if_lost,
            to_pass: to_pass.transpose()?,
            chance,
            expected: chance.map(|chance| chance * win + (1.0 - chance) * loss),
            game,
        })
    }

    fn notes(&self, challenges: &[Challenge]) -> Vec<Text> {
        let mut notes = Vec::new();
        notes.extend(self.chances.map(|_| Chances::method()));
        if self.rule.teams() > 2 {
            let (rating, score) = self.bystander();
            let (rating, score) = (number::show(rating), number::show(score));
            notes.push(text!(
                "The game's other teams are taken to have the median rating, {rating}, and to score {score}.",
                "假定同场的其他队伍天梯分为中位数 {rating}，得分为 {score}。"
            ));
        }
        if let Some(search) = challenges.first().and_then(|challenge| challenge.to_pass) {
            let [low, high, step] = [search.tried.0, search.tried.1, search.step].map(number::show);
            notes.push(text!(
                "The score to pass was sought from {low} to {high}, in steps of {step}.",
                "反超所需得分在 {low} 到 {high} 之间查找，步长为 {step}。"
            ));
        }
        notes
    }
}
