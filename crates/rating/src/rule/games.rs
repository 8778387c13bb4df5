//! Fitting a game to a rule.

use ladderlab_text::{Error, Result, Text, number, text};

use super::Rule;
use crate::Game;

impl Game {
    /// Checks that this is a game that `rule` can be asked about.
    pub(crate) fn check(&self, rule: &Rule) -> Result<()> {
        let (ratings, scores) = (self.ratings.len(), self.scores.len());
        if ratings != scores || !rule.teams.contains(&scores) {
            let Text { en, zh } = rule.teams_in_words();
            return Err(Error::new(text!(
                "This rule needs {en} ratings and {en} scores, not {ratings} and {scores}.",
                "这条规则需要 {zh} 个天梯分和 {zh} 个得分，实际给了 {ratings} 个和 {scores} 个。"
            )));
        }
        self.ratings
            .iter()
            .chain(&self.scores)
            .try_for_each(|&value| number::check(value).map(drop))
    }

    /// This game cut to the most teams that the rule allows, or filled up to the fewest.
    #[must_use]
    pub fn seated_for(&self, rule: &Rule) -> Self {
        self.with_teams(self.scores.len(), rule)
    }

    /// This game with as near to this many teams as the rule allows. Those that join are from its
    /// example, and then new ones with the domain's lowest score.
    #[must_use]
    pub fn with_teams(&self, teams: usize, rule: &Rule) -> Self {
        let teams = teams.clamp(*rule.teams.start(), *rule.teams.end());
        let seat = |ours: &[f64], example: &[f64], filler: f64| -> Vec<f64> {
            (0..teams)
                .map(|team| *ours.get(team).or(example.get(team)).unwrap_or(&filler))
                .collect()
        };
        let example = rule.example();
        Self::new(
            seat(&self.ratings, &example.ratings, rule.start),
            seat(&self.scores, &example.scores, rule.domain.scores.0),
        )
    }
}
