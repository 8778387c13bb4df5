//! One game's result, with the working or without.

use serde::Serialize;

use crate::{
    Error, Game, Result, Rule, Text,
    eval::Facts,
    formula::{self, Input},
    game,
    rule::Step,
    text,
};

/// What a game does to the ratings, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Outcome {
    /// Each team's rating after the game.
    pub new: Vec<f64>,
    /// Each team's signed change.
    pub change: Vec<f64>,
    /// The working for each pair of teams.
    pub pairings: Vec<Pairing>,
}

/// The working for two of a game's teams.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Pairing {
    /// The team in the winner's role: the higher scorer, or in a draw the lower rated.
    pub winner: usize,
    /// The other team.
    pub loser: usize,
    /// Whether the scores were equal.
    pub draw: bool,
    /// Whether the ratings were equal as well.
    pub level: bool,
    /// The winner's score minus the loser's.
    pub margin: f64,
    /// The winner's rating minus the loser's.
    pub gap: f64,
    /// The steps used, in order, ending with the changes. Empty if no formula applies.
    pub steps: Vec<StepValue>,
}

/// One line of the working.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StepValue {
    /// The step's name, or for a change its key, such as `win.loser`.
    pub name: String,
    /// The formula as written.
    pub formula: String,
    /// The same with this game's numbers, rounded for reading, in place of its names.
    pub substituted: String,
    /// The author's explanation.
    pub about: Option<Text>,
    /// The value. It may be non-finite if the result does not depend on it.
    pub value: f64,
    /// For a change, the team that gets it. In a level draw the other team gets the same.
    pub team: Option<usize>,
}

impl StepValue {
    /// `known` has the value of every name that the step may use.
    fn new(step: &Step, value: f64, team: Option<usize>, known: &[(&str, f64)]) -> Self {
        let Step { name, formula, about, .. } = step.clone();
        let value_of = |name: &str| known.iter().find(|known| known.0 == name).map(|known| known.1);
        let substituted = formula::substitute(&formula, value_of);
        Self { name, formula, substituted, about, value: value + 0.0, team }
    }
}

impl Rule {
    /// Rates one game and shows the working.
    ///
    /// # Errors
    /// If the game has the wrong number of teams or a number out of range, or if the rule gives no
    /// finite result for it. The message then names the step.
    pub fn calculate(&self, game: &Game) -> Result<Outcome> {
        game.check(self)?;
        let change = Rater::new(self).rate(&game.ratings, &game.scores)?.to_vec();
        let new = game.ratings.iter().zip(&change).map(|(old, change)| old + change).collect();
        let pairings = game::pairs(self.teams()).map(|pair| self.explain(game, pair)).collect();
        Ok(Outcome { new, change, pairings })
    }

    fn explain(&self, game: &Game, [a, b]: [usize; 2]) -> Pairing {
        let seated = Facts::of(&game.ratings, &game.scores, [a, b], game::spread(&game.scores));
        let (winner, loser) = if seated.second_wins() { (b, a) } else { (a, b) };
        let facts = seated.ordered();
        let branch = self.branch(&facts);

        let mut steps = Vec::new();
        if !facts.is_level() || self.draw.is_some() {
            let mut values = Vec::new();
            let changes = branch.program.run(&facts, &mut values);
            let inputs = Input::ALL.map(|(name, input)| (name, facts.get(input)));
            let params = self.params().iter().map(|param| (param.name.as_str(), param.value));
            let mut known: Vec<_> = params.chain(inputs).collect();
            for (step, value) in branch.program.steps(&values) {
                steps.push(StepValue::new(&self.steps[step], value, None, &known));
                known.push((&self.steps[step].name, value));
            }
            for (side, team) in [winner, loser].into_iter().enumerate() {
                if side == 0 || !facts.is_level() {
                    steps.push(StepValue::new(
                        &branch.changes[side],
                        changes[side],
                        Some(team),
                        &known,
                    ));
                }
            }
        }
        Pairing {
            winner,
            loser,
            draw: facts.is_draw(),
            level: facts.is_level(),
            margin: facts.scores[0] - facts.scores[1],
            gap: facts.ratings[0] - facts.ratings[1],
            steps,
        }
    }
}

/// Rates games one after another, without the working and without allocating.
pub struct Rater<'a> {
    rule: &'a Rule,
    values: Vec<f64>,
    changes: Vec<f64>,
}

impl<'a> Rater<'a> {
    /// Prepares to rate games under `rule`.
    pub fn new(rule: &'a Rule) -> Self {
        Self { rule, values: Vec::new(), changes: Vec::new() }
    }

    /// Each team's change. Any number of teams is scored pair by pair.
    ///
    /// # Errors
    /// If the rule gives no finite result. The message names the step.
    ///
    /// # Panics
    /// If there are no scores, or fewer ratings than scores.
    pub fn rate(&mut self, ratings: &[f64], scores: &[f64]) -> Result<&[f64]> {
        self.changes.clear();
        self.changes.resize(scores.len(), 0.0);
        let spread = game::spread(scores);
        for [a, b] in game::pairs(scores.len()) {
            let facts = Facts::of(ratings, scores, [a, b], spread);
            let [to_a, to_b] = self.pair(&facts);
            self.changes[a] += to_a;
            self.changes[b] += to_b;
            if !(self.changes[a].is_finite() && self.changes[b].is_finite()) {
                return Err(self.undefined(&facts));
            }
        }
        Ok(&self.changes)
    }

    /// The changes of two teams, finite or not.
    pub(crate) fn pair(&mut self, facts: &Facts) -> [f64; 2] {
        let by_role = self.rule.branch(facts).program.run(&facts.ordered(), &mut self.values);
        facts.award(self.rule, by_role)
    }

    #[cold]
    fn undefined(&mut self, facts: &Facts) -> Error {
        let branch = self.rule.branch(facts);
        let [winner, _] = branch.program.run(&facts.ordered(), &mut self.values);
        let side = usize::from(winner.is_finite());
        let culprit = branch.program.culprit(&self.values, side);
        let step = culprit.map_or(&branch.changes[side], |step| &self.rule.steps[step]);
        let name = &step.name;
        Error::new(text!(
            "Step `{name}` has no finite value for this game.",
            "对这场比赛，步骤 `{name}` 算不出有限的值。"
        ))
        .help(text!(
            "Look for a division by zero, an overflow, or a root or logarithm out of range.",
            "请检查是否有除以零、溢出，或开方、取对数超出定义域。"
        ))
        .at(self.rule.source(), step.span.clone())
    }
}
