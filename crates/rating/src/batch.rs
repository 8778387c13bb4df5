//! Many unrelated games at once.

use ladderlab_expr::Rows;

use crate::Rule;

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
    rule: &'a Rule,
    /// A column for each game in hand.
    rows: Rows,
}

impl<'a> Batch<'a> {
    /// How many games are rated together.
    const WIDTH: usize = 64;

    /// Prepares to rate games under `rule`.
    pub fn new(rule: &'a Rule) -> Self {
        let graph = rule.model.for_any_scores(rule.teams());
        Self { rule, rows: Rows::new(&graph, Self::WIDTH, &|_| true) }
    }

    /// Roughly how long a game takes under `rule`, where two teams under a built-in rule take 1.
    pub fn cost(rule: &Rule) -> usize {
        const ORDINARY_NODES: usize = 64;
        rule.model.operations().div_ceil(ORDINARY_NODES) * rule.pairs()
    }

    /// Writes each team's change. All three slices hold one game after another, [`Rule::teams`]
    /// numbers to a game. Where the rule is undefined, a change is not finite.
    ///
    /// # Panics
    /// If the slices differ in length.
    pub fn rate(&mut self, ratings: &[f64], scores: &[f64], changes: &mut [f64]) {
        assert!(ratings.len() == scores.len() && scores.len() == changes.len());
        let teams = self.rule.teams();
        let size = teams * Self::WIDTH;
        for (start, changes) in (0..).step_by(size).zip(changes.chunks_mut(size)) {
            self.rows.load_columns(&mut |input, column| {
                let given = &[ratings, scores][input / teams][start..][..changes.len()];
                for (value, game) in column.iter_mut().zip(given.chunks_exact(teams)) {
                    *value = game[input % teams] + 0.0;
                }
            });
            self.rows.compute(&[]);
            for team in 0..teams {
                for (game, value) in changes.chunks_exact_mut(teams).zip(self.rows.output(team)) {
                    game[team] = value + 0.0;
                }
            }
        }
    }
}
