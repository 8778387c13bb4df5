//! One game: the ratings going in and the scores coming out.

use ladderlab_text::{Result, number};
use serde::{Deserialize, Serialize};

/// A game between two or more teams. Where sides matter, "I" am the first and "they" the second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Game {
    /// Each team's rating before the game.
    pub ratings: Vec<f64>,
    /// Each team's score in the game.
    pub scores: Vec<f64>,
}

impl Game {
    /// A game with these ratings and scores, in the same order of teams.
    pub fn new(ratings: impl Into<Vec<f64>>, scores: impl Into<Vec<f64>>) -> Self {
        Self { ratings: ratings.into(), scores: scores.into() }
    }

    /// This game with the first two scores moved together, so that the lower is `score`.
    ///
    /// # Errors
    /// If that takes a score out of range.
    pub fn with_loser_score(&self, score: f64) -> Result<Self> {
        let mut game = self.clone();
        if let [mine, theirs, ..] = game.scores.as_mut_slice() {
            let lower = mine.min(*theirs);
            *mine = number::check(score + (*mine - lower))?;
            *theirs = number::check(score + (*theirs - lower))?;
        }
        Ok(game)
    }
}
