//! One game's result.

use std::{borrow::Cow, cmp::Ordering};

use ladderlab_expr::Graph;
use ladderlab_text::{Error, ErrorKind, Result, text};
use serde::Serialize;

use crate::{
    Game, Given, Pairing, Rule, TeamWorking,
    model::{self, Seated},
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
    /// Each state's values after the game.
    pub state: Vec<Given>,
    /// For a rule of format 1, the working for each pair of teams.
    pub pairings: Vec<Pairing>,
    /// For one of format 2, the working for each team.
    pub working: Vec<TeamWorking>,
}

impl Rule {
    /// Rates one game and shows the working. Any state and game inputs are as [`given`](Self::given).
    ///
    /// # Errors
    /// If the game has the wrong number of teams or a number out of range, or if the rule gives no
    /// finite result for it. The message then names the step.
    pub fn calculate(&self, game: &Game) -> Result<Outcome> {
        game.check(self)?;
        let mut rater = Rater::new(self);
        let change = rater.rate(&game.ratings, &game.scores)?.to_vec();
        let new = game
            .ratings
            .iter()
            .enumerate()
            .map(|(team, &old)| rater.new_rating(team, old))
            .collect();
        let state = self
            .states()
            .iter()
            .zip(rater.new_states())
            .map(|(state, values)| Given::new(&*state.name, values));
        Ok(Outcome {
            new,
            change,
            state: state.collect(),
            pairings: self.pairings(game),
            working: self.working(game),
        })
    }
}

/// Rates games one after another, without the working and without allocating.
pub struct Rater<'a> {
    rule: &'a Rule,
    given: Vec<Seated>,
    /// The number of teams in the last game, and the graph for it unless that was two.
    teams: usize,
    graph: Option<Cow<'a, Graph>>,
    scratch: Vec<f64>,
    /// Each of the model's results for each team of the last game.
    pub(crate) results: Vec<f64>,
}

impl<'a> Rater<'a> {
    /// Prepares to rate games under `rule`.
    pub fn new(rule: &'a Rule) -> Self {
        Self {
            rule,
            given: rule.given.clone(),
            teams: 0,
            graph: None,
            scratch: Vec::new(),
            results: Vec::new(),
        }
    }

    /// Sets one of the rule's [variables](Rule::variables) for one seat, or a game input for seat 0.
    ///
    /// # Panics
    /// If there is no such variable or seat.
    #[inline]
    pub fn give(&mut self, variable: usize, seat: usize, value: f64) {
        self.given[variable][seat] = value;
    }

    /// Each team's change. Under format 1, any number of teams is scored pair by pair.
    ///
    /// # Errors
    /// If the rule gives no finite result. The message names the step.
    ///
    /// # Panics
    /// If there are fewer ratings than scores.
    pub fn rate(&mut self, ratings: &[f64], scores: &[f64]) -> Result<&[f64]> {
        self.evaluate(ratings, scores);
        if self.results.iter().all(|result| result.is_finite()) {
            return Ok(&self.results[..scores.len()]);
        }
        Err(self.undefined(ratings, scores))
    }

    /// Fills `results`, whether or not they are finite.
    pub(crate) fn evaluate(&mut self, ratings: &[f64], scores: &[f64]) {
        let (model, teams) = (&self.rule.model, scores.len());
        if std::mem::replace(&mut self.teams, teams) != teams {
            self.graph = None;
        }
        let graph = match scores {
            [first, second] => {
                model.for_two(first.partial_cmp(second).unwrap_or(Ordering::Greater))
            }
            _ => self.graph.get_or_insert_with(|| model.for_any_scores(teams)),
        };
        self.results.clear();
        let results =
            graph.evaluate(model::inputs(ratings, scores, &self.given), &mut self.scratch);
        self.results.extend(results.map(|result| result + 0.0));
    }

    /// The rating after the last game of the team that went into it with this `old` one.
    ///
    /// # Panics
    /// If that game had no such team.
    pub fn new_rating(&self, team: usize, old: f64) -> f64 {
        if self.rule.model.outputs.new.is_some() {
            self.results[self.teams + team]
        } else {
            old + self.results[team]
        }
    }

    /// For each of the rule's states, its values after the last game.
    pub fn new_states(&self) -> impl Iterator<Item = &[f64]> {
        self.results
            .chunks(self.teams.max(1))
            .skip(1 + usize::from(self.rule.model.outputs.new.is_some()))
    }

    /// Names the step at fault, for the best team that lacks a finite result.
    #[cold]
    fn undefined(&self, ratings: &[f64], scores: &[f64]) -> Error {
        let model = &self.rule.model;
        let mut game = model.work_out(ratings, scores, &self.given);
        let results = model.results().zip(self.results.chunks(self.teams));
        let (result, values) = results
            .into_iter()
            .find(|it| !it.1.iter().all(|value| value.is_finite()))
            .unwrap_or((model.outputs.change, &[]));
        let failing = (0..values.len()).filter(|&team| !values[team].is_finite());
        let best = failing.min_by(|&a, &b| scores[b].total_cmp(&scores[a])).unwrap_or(0);
        let culprit = game.culprit(result, game.viewpoint(best));
        self.rule.no_value(culprit.unwrap_or(result))
    }
}

impl Rule {
    /// The error for a step that has no finite value.
    pub(crate) fn no_value(&self, step: usize) -> Error {
        let step = &self.model.steps[step];
        let name = &step.name;
        let error = ErrorKind::Undefined
            .error(text!(
                "Step `{name}` has no finite value for this game.",
                "对这场比赛，步骤 `{name}` 算不出有限的值。"
            ))
            .help(text!(
                "Look for a division by zero, an overflow, or a root or logarithm out of range.",
                "请检查是否有除以零、溢出，或开方、取对数超出定义域。"
            ));
        match &step.written {
            Some(written) => error.at(self.source(), written.span.clone()),
            None => error,
        }
    }
}
