//! A way of rating games, and a rule file as one.

use ladderlab_rating::{Batch, Game, Rule};
use ladderlab_text::{Error, ErrorKind, Result, Text, number, text};

use super::field::Prospect;

/// A rule or a baseline. A performance is a score as a share of the score range.
pub(super) trait Ladder {
    fn name(&self) -> Text;

    /// The number of teams in a game.
    fn seats(&self) -> usize;

    /// A new team's rating.
    fn start(&self) -> f64;

    /// Plays games that share no team. `seats` holds indices into `ratings`, game after game.
    fn play(&mut self, ratings: &mut [f64], seats: &[usize], performances: &[f64]) -> Result<()>;

    /// Writes what a team rated `mine` can expect to gain from each opponent, in any unit.
    fn appraise(&mut self, mine: f64, theirs: &[f64], prospects: &[Prospect], worth: &mut [f64]);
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
    batch: Batch<'a>,
    /// The games in hand, as [`Batch::rate`] takes them.
    ratings: Vec<f64>,
    scores: Vec<f64>,
    changes: Vec<f64>,
}

impl<'a> RuleLadder<'a> {
    pub(super) fn new(rule: &'a Rule) -> Self {
        let (scale, batch) = (Scale::of(rule), Batch::new(rule));
        Self { rule, scale, batch, ratings: Vec::new(), scores: Vec::new(), changes: Vec::new() }
    }

    fn make_room(&mut self, seats: usize) {
        for column in [&mut self.ratings, &mut self.scores, &mut self.changes] {
            column.resize(seats, 0.0);
        }
    }

    /// Why the game with this seat cannot count.
    #[cold]
    fn fault(&self, seat: usize) -> Error {
        let first = seat - seat % self.seats();
        let [ratings, scores] = [&self.ratings, &self.scores].map(|v| &v[first..][..self.seats()]);
        let cause = match self.rule.calculate(&Game::new(ratings, scores)) {
            Err(error) => error.message,
            Ok(_) => text!("A rating goes beyond ±1e15.", "天梯分超出了 ±1e15。"),
        };
        let list =
            |all: &[f64]| all.iter().map(|&n| number::show(n)).collect::<Vec<_>>().join(", ");
        let (Text { en, zh }, ratings, scores) = (self.name(), list(ratings), list(scores));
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

    fn play(&mut self, ratings: &mut [f64], seats: &[usize], performances: &[f64]) -> Result<()> {
        self.make_room(seats.len());
        for (rating, &team) in self.ratings.iter_mut().zip(seats) {
            *rating = ratings[team];
        }
        let scale = self.scale;
        for (score, &performance) in self.scores.iter_mut().zip(performances) {
            *score = scale.score(performance);
        }
        self.batch.rate(&self.ratings, &self.scores, &mut self.changes);
        for (seat, (&team, change)) in seats.iter().zip(&self.changes).enumerate() {
            let rating = ratings[team] + change;
            if rating.abs() <= number::MAX {
                ratings[team] = rating;
            } else {
                return Err(self.fault(seat));
            }
        }
        Ok(())
    }

    /// Weighs a mean win against a mean loss, with the opponent in all the other seats.
    fn appraise(&mut self, mine: f64, theirs: &[f64], prospects: &[Prospect], worth: &mut [f64]) {
        let seats = self.seats();
        self.make_room(2 * seats * theirs.len());
        let mut seat = 0;
        for (&rating, prospect) in theirs.iter().zip(prospects) {
            for [my_performance, their_performance] in prospect.games() {
                (self.ratings[seat], self.scores[seat]) = (mine, self.scale.score(my_performance));
                self.ratings[seat + 1..seat + seats].fill(rating);
                self.scores[seat + 1..seat + seats].fill(self.scale.score(their_performance));
                seat += seats;
            }
        }
        self.batch.rate(&self.ratings, &self.scores, &mut self.changes);
        let outcomes = self.changes.chunks_exact(2 * seats).zip(prospects);
        for (worth, (changes, prospect)) in worth.iter_mut().zip(outcomes) {
            *worth = changes[seats] + prospect.chance * (changes[0] - changes[seats]);
        }
    }
}
