//! Many unrelated games at once.

use super::{Facts, Sheet, flat};
use crate::{Rule, game};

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
    wins: Sheet<'a>,
    /// The pairs waiting for a sheet: as they stand in their game, and winner first.
    pairs: Vec<(Facts, [usize; 2])>,
    ordered: Vec<Facts>,
    scratch: Vec<f64>,
}

impl<'a> Batch<'a> {
    /// How many pairs go through the sheet together.
    const WIDTH: usize = 64;

    /// Prepares to rate games under `rule`.
    pub fn new(rule: &'a Rule) -> Self {
        let wins = Sheet::new(&rule.win.program, Self::WIDTH, |_| true);
        Self { rule, wins, pairs: Vec::new(), ordered: Vec::new(), scratch: Vec::new() }
    }

    /// Roughly how long a game takes under `rule`, where a duel under a built-in rule takes 1.
    pub fn cost(rule: &Rule) -> usize {
        const ORDINARY_NODES: usize = 64;
        let nodes = rule.draw.iter().fold(rule.win.program.len(), |n, d| n.max(d.program.len()));
        nodes.div_ceil(ORDINARY_NODES).max(1) * game::pairs(rule.teams()).count()
    }

    /// Writes each team's change. All three slices hold one game after another, [`Rule::teams`]
    /// numbers to a game. Where the rule is undefined, a change is not finite.
    ///
    /// # Panics
    /// If the slices differ in length.
    pub fn rate(&mut self, ratings: &[f64], scores: &[f64], changes: &mut [f64]) {
        assert!(ratings.len() == scores.len() && scores.len() == changes.len());
        changes.fill(0.0);
        let teams = self.rule.teams();
        for (game, game_scores) in scores.chunks_exact(teams).enumerate() {
            let spread = game::spread(game_scores);
            for [a, b] in game::pairs(teams) {
                let seats = [game * teams + a, game * teams + b];
                let facts = Facts::of(ratings, scores, seats, spread);
                self.pairs.push((facts, seats));
                self.ordered.push(facts.ordered());
                if self.pairs.len() == Self::WIDTH {
                    self.settle(changes);
                }
            }
        }
        self.settle(changes);
    }

    fn settle(&mut self, changes: &mut [f64]) {
        if self.pairs.is_empty() {
            return;
        }
        self.wins.load_columns(&self.ordered);
        let [winner, loser] = self.wins.row(&Facts::default()).map(flat);
        for (i, (facts, [a, b])) in self.pairs.iter().enumerate() {
            let by_role = match &self.rule.draw {
                Some(draw) if facts.is_draw() => {
                    draw.program.run(&self.ordered[i], &mut self.scratch)
                }
                _ => [winner[i], loser[i]],
            };
            let [to_a, to_b] = facts.award(self.rule, by_role);
            changes[*a] += to_a;
            changes[*b] += to_b;
        }
        self.pairs.clear();
        self.ordered.clear();
    }
}
