//! Many unrelated games at once.

use std::marker::PhantomData;

use ladderlab_expr::{Graph, Rows};

use crate::{Rule, rule::pairs};

/// Rates many unrelated games together, several times as fast as one by one.
///
/// ```
/// # use ladderlab_rating::{Batch, Rule};
/// let rule = Rule::builtin("elo")?;
/// let mut changes = [0.0; 4];
/// Batch::new(&rule).rate(&[1500.0, 1500.0, 1500.0, 1900.0], &[1.0, 0.0, 1.0, 0.0], &mut changes);
/// assert_eq!(changes, [16.0, -16.0, 29.0, -29.0]);
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
pub struct Batch<'a> {
    rule: PhantomData<&'a Rule>,
    teams: usize,
    /// How many results a game has.
    pub(crate) results: usize,
    /// A column for each game in hand.
    rows: Rows,
}

impl<'a> Batch<'a> {
    /// How many games are rated together.
    const WIDTH: usize = 64;

    /// Prepares to rate games under `rule`.
    pub fn new(rule: &'a Rule) -> Self {
        Self::of_changes(rule, rule.teams())
    }

    pub(crate) fn of_changes(rule: &'a Rule, teams: usize) -> Self {
        if rule.given.is_empty() {
            return Self::of(&rule.model.for_any_scores(teams), teams);
        }
        let mut expansion = rule.model.expand(teams, None);
        expansion.hold_variables(&rule.given);
        let changes = expansion.for_each_team(rule.model.outputs.change);
        Self::of(&expansion.builder.finish(&changes), teams)
    }

    /// One whose results are what each team in turn is ranked by after the game.
    pub(crate) fn of_ranks(rule: &'a Rule, teams: usize) -> Self {
        let mut expansion = rule.model.expand(teams, None);
        expansion.hold_variables(&rule.given);
        let ranks = expansion.ranks_after();
        Self::of(&expansion.builder.finish(&ranks), teams)
    }

    fn of(graph: &Graph, teams: usize) -> Self {
        Self {
            rule: PhantomData,
            teams,
            results: graph.outputs().len(),
            rows: Rows::new(graph, Self::WIDTH, &|_| true),
        }
    }

    /// Roughly how long a game takes under `rule`, where two teams under a built-in rule take 1.
    pub fn cost(rule: &Rule) -> usize {
        const ORDINARY_NODES: usize = 64;
        rule.model.operations().div_ceil(ORDINARY_NODES) * pairs(rule.teams())
    }

    /// Writes each team's change. All three slices hold one game after another, [`Rule::teams`]
    /// numbers to a game. Where the rule is undefined, a change is not finite.
    ///
    /// # Panics
    /// If the slices differ in length.
    pub fn rate(&mut self, ratings: &[f64], scores: &[f64], changes: &mut [f64]) {
        let (teams, results) = (self.teams, self.results);
        assert!(ratings.len() == scores.len() && scores.len() * results == changes.len() * teams);
        for (start, changes) in
            (0..).step_by(teams * Self::WIDTH).zip(changes.chunks_mut(results * Self::WIDTH))
        {
            self.rows.load_columns(&mut |input, column| {
                let given = &[ratings, scores][input / teams][start..];
                for (value, game) in column.iter_mut().zip(given.chunks_exact(teams)) {
                    *value = game[input % teams] + 0.0;
                }
            });
            self.rows.compute(&[]);
            for result in 0..results {
                for (game, value) in changes.chunks_exact_mut(results).zip(self.rows.output(result))
                {
                    game[result] = value + 0.0;
                }
            }
        }
    }
}
