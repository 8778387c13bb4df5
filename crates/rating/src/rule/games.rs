//! Fitting a game to a rule.

use ladderlab_text::{Error, Result, number, text};

use super::Rule;
use crate::Game;

impl Game {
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
