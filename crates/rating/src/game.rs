//! One game: the ratings going in and the scores coming out.

use serde::{Deserialize, Serialize};

use crate::{Error, Result, Rule, number, text};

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

    /// Checks that this is a game that `rule` can be asked about.
    pub(crate) fn check(&self, rule: &Rule) -> Result<()> {
        let (teams, ratings, scores) = (rule.teams(), self.ratings.len(), self.scores.len());
        if ratings != teams || scores != teams {
            return Err(Error::new(text!(
                "This rule needs {teams} ratings and {teams} scores, not {ratings} and {scores}.",
                "这条规则需要 {teams} 个天梯分和 {teams} 个得分，实际给了 {ratings} 个和 {scores} 个。"
            )));
        }
        self.ratings
            .iter()
            .chain(&self.scores)
            .try_for_each(|&value| number::check(value).map(drop))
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

    /// This game cut to the rule's number of teams, or filled up from the rule's example.
    #[must_use]
    pub fn seated_for(&self, rule: &Rule) -> Self {
        let seat = |ours: &[f64], example: &[f64]| -> Vec<f64> {
            example
                .iter()
                .enumerate()
                .map(|(team, filler)| *ours.get(team).unwrap_or(filler))
                .collect()
        };
        let example = rule.example();
        Self::new(seat(&self.ratings, &example.ratings), seat(&self.scores, &example.scores))
    }
}

/// The highest score minus the lowest.
#[inline]
pub(crate) fn spread(scores: &[f64]) -> f64 {
    let (mut lowest, mut highest) = (scores[0], scores[0]);
    for &score in &scores[1..] {
        lowest = if score < lowest { score } else { lowest };
        highest = if score > highest { score } else { highest };
    }
    highest - lowest
}

/// Every pair of teams, in the order in which their changes are summed.
#[inline]
pub(crate) fn pairs(teams: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..teams).flat_map(move |a| (a + 1..teams).map(move |b| [a, b]))
}
