//! A way of rating games, and a rule file as one.

use ladderlab_rating::{Roster, Round, Rule};
use ladderlab_text::{Error, ErrorKind, Result, Text, number, text};

use super::field::Prospect;
use crate::order;

/// A rule or a baseline. A performance is a score as a share of the score range.
pub(super) trait Ladder {
    fn name(&self) -> Text;

    /// The number of teams in a game.
    fn seats(&self) -> usize;

    /// A new team's rating.
    fn start(&self) -> f64;

    /// Makes this many new teams.
    fn enrol(&mut self, _teams: usize) {}

    /// A number for each team that is higher the higher it ranks, unless its rating is that.
    fn merits(&self, _ratings: &[f64]) -> Option<Vec<f64>> {
        None
    }

    /// Plays games that share no team. `seats` holds indices into `ratings`, game after game.
    fn play(&mut self, ratings: &mut [f64], seats: &[usize], performances: &[f64]) -> Result<()>;

    /// Writes what team `me` can expect to gain from each team from `first` on, in any unit.
    fn appraise(
        &mut self,
        ratings: &[f64],
        me: usize,
        first: usize,
        prospects: &[Prospect],
        worth: &mut [f64],
    );
}

/// Turns performances into the scores of one rule.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    lowest: f64,
    highest: f64,
    steps_per_point: f64,
}

impl Scale {
    pub(super) fn of(rule: &Rule) -> Self {
        let (lowest, highest) = rule.domain().scores;
        Self { lowest, highest, steps_per_point: (1.0 / rule.domain().score_step()).round() }
    }

    #[inline]
    pub(super) fn score(self, performance: f64) -> f64 {
        let exact = self.lowest + (self.highest - self.lowest) * performance;
        let score = (exact * self.steps_per_point).round_ties_even() / self.steps_per_point;
        let score = if score > self.lowest { score } else { self.lowest };
        if score < self.highest { score } else { self.highest }
    }
}

pub(super) struct RuleLadder<'a> {
    rule: &'a Rule,
    scale: Scale,
    roster: Roster<'a>,
    /// The games in hand, as a [`Round`] has them.
    teams: Vec<usize>,
    scores: Vec<f64>,
    changes: Vec<f64>,
}

impl<'a> RuleLadder<'a> {
    pub(super) fn new(rule: &'a Rule) -> Self {
        let (teams, scores, changes) = Default::default();
        Self { rule, scale: Scale::of(rule), roster: Roster::new(rule, 0), teams, scores, changes }
    }

    /// The error for a game that cannot count, given the rating that each seat went in with.
    #[cold]
    fn fault(&self, game: usize, before: impl Fn(usize) -> f64, cause: Text) -> Error {
        let list = |value: &dyn Fn(usize) -> f64| {
            let seats = game * self.seats()..(game + 1) * self.seats();
            seats.map(|seat| number::show(value(seat))).collect::<Vec<_>>().join(", ")
        };
        let (Text { en, zh }, ratings, scores) =
            (self.name(), list(&before), list(&|seat| self.scores[seat]));
        ErrorKind::Undefined
            .error(text!(
                "{en} cannot rate a simulated game with ratings {ratings} and scores {scores}.",
                "{zh}无法结算模拟中的一场比赛：天梯分 {ratings}，得分 {scores}。"
            ))
            .help(cause)
    }
}

impl Ladder for RuleLadder<'_> {
    fn name(&self) -> Text {
        self.rule.name().clone()
    }

    fn seats(&self) -> usize {
        self.rule.teams()
    }

    fn start(&self) -> f64 {
        self.rule.start()
    }

    fn enrol(&mut self, teams: usize) {
        self.roster = Roster::new(self.rule, teams);
    }

    /// A team that has no rank, as it has no average before its first game, comes last.
    fn merits(&self, ratings: &[f64]) -> Option<Vec<f64>> {
        let mut keys = (!self.rule.ranks_by_rating()).then(|| self.roster.keys(ratings))?;
        keys.iter_mut().filter(|key| !key.is_finite()).for_each(|key| *key = f64::MIN);
        Some(order::ranks(&keys, ratings.len()).into_iter().map(|rank| -(rank as f64)).collect())
    }

    fn play(&mut self, ratings: &mut [f64], seats: &[usize], performances: &[f64]) -> Result<()> {
        let scale = self.scale;
        self.scores.clear();
        self.scores.extend(performances.iter().map(|&performance| scale.score(performance)));
        self.changes.resize(seats.len(), 0.0);
        let round = Round::new(self.rule.teams(), seats, &self.scores);
        if let Err((game, error)) = self.roster.play(ratings, &round, &mut self.changes) {
            return Err(self.fault(game, |seat| ratings[seats[seat]], error.message));
        }
        let Some(seat) = seats.iter().position(|&team| ratings[team].abs() > number::MAX) else {
            return Ok(());
        };
        let cause = text!("A rating goes beyond ±1e15.", "天梯分超出了 ±1e15。");
        Err(self.fault(
            seat / self.seats(),
            |seat| ratings[seats[seat]] - self.changes[seat],
            cause,
        ))
    }

    /// Weighs a mean win against a mean loss, with the opponent in all the other seats.
    fn appraise(
        &mut self,
        ratings: &[f64],
        me: usize,
        first: usize,
        prospects: &[Prospect],
        worth: &mut [f64],
    ) {
        let seats = self.seats();
        self.teams.clear();
        self.scores.clear();
        for (opponent, prospect) in (first..).zip(prospects) {
            for [mine, theirs] in prospect.games().map(|both| both.map(|it| self.scale.score(it))) {
                self.teams.extend((0..seats).map(|seat| if seat == 0 { me } else { opponent }));
                self.scores.extend((0..seats).map(|seat| if seat == 0 { mine } else { theirs }));
            }
        }
        self.changes.resize(self.teams.len(), 0.0);
        self.roster.weigh(
            ratings,
            &Round::new(seats, &self.teams, &self.scores),
            &mut self.changes,
        );
        let outcomes = self.changes.chunks_exact(2 * seats).zip(prospects);
        for (worth, (changes, prospect)) in worth.iter_mut().zip(outcomes) {
            *worth = changes[seats] + prospect.chance * (changes[0] - changes[seats]);
        }
    }
}
