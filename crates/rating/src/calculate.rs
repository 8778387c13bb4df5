//! One game's result.

use std::{borrow::Cow, cmp::Ordering};

use ladderlab_expr::Graph;
use ladderlab_text::{Error, ErrorKind, Result, text};
use serde::Serialize;

use crate::{Game, Pairing, Rule, model::Model};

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
        Ok(Outcome { new, change, pairings: self.pairings(game) })
    }
}

/// Rates games one after another, without the working and without allocating.
pub struct Rater<'a> {
    rule: &'a Rule,
    /// The graph for the last game of other than two teams.
    graph: Option<Cow<'a, Graph>>,
    scratch: Vec<f64>,
    changes: Vec<f64>,
}

impl<'a> Rater<'a> {
    /// Prepares to rate games under `rule`.
    pub fn new(rule: &'a Rule) -> Self {
        Self { rule, graph: None, scratch: Vec::new(), changes: Vec::new() }
    }

    /// Each team's change. Any number of teams is scored pair by pair.
    ///
    /// # Errors
    /// If the rule gives no finite result. The message names the step.
    ///
    /// # Panics
    /// If there are fewer ratings than scores.
    pub fn rate(&mut self, ratings: &[f64], scores: &[f64]) -> Result<&[f64]> {
        let (model, teams) = (&self.rule.model, scores.len());
        let graph = if let [first, second] = scores {
            model.for_two(first.partial_cmp(second).unwrap_or(Ordering::Greater))
        } else {
            self.graph.take_if(|graph| graph.outputs().len() != teams);
            self.graph.get_or_insert_with(|| model.for_any_scores(teams))
        };
        // Adding zero turns -0 into 0.
        let inputs = ratings[..teams].iter().chain(scores).map(|value| value + 0.0);
        self.changes.clear();
        self.changes.extend(graph.evaluate(inputs, &mut self.scratch).map(|change| change + 0.0));
        if self.changes.iter().all(|change| change.is_finite()) {
            return Ok(&self.changes);
        }
        Err(undefined(model, ratings, scores, self.rule.source()))
    }
}

/// Names the step at fault, for the best team that has no finite change.
#[cold]
fn undefined(model: &Model, ratings: &[f64], scores: &[f64], source: &str) -> Error {
    let mut game = model.work_out(ratings, scores);
    let views: Vec<_> = (0..scores.len()).map(|team| game.viewpoint(team)).collect();
    let failing = views.into_iter().filter(|&view| !game.value(model.change, view).is_finite());
    let best = failing.min_by(|a, b| scores[b.me].total_cmp(&scores[a.me]));
    let culprit = best.and_then(|view| game.culprit(model.change, view));
    let step = &model.steps[culprit.unwrap_or(model.change)];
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
        Some(written) => error.at(source, written.span.clone()),
        None => error,
    }
}
