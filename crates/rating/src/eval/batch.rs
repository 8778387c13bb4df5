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
    wins: Sheet,
    /// The pairs waiting for the sheet, winner first: their facts, and their seats.
    pairs: Vec<Facts>,
    seats: Vec<[usize; 2]>,
    scratch: Vec<f64>,
}

impl<'a> Batch<'a> {
    /// How many pairs go through the sheet together.
    const WIDTH: usize = 64;

    /// Prepares to rate games under `rule`.
    pub fn new(rule: &'a Rule) -> Self {
        let wins = Sheet::new(&rule.win.program, Self::WIDTH, |_| true);
        Self { rule, wins, pairs: Vec::new(), seats: Vec::new(), scratch: Vec::new() }
    }

    /// Roughly how long a game takes under `rule`, where a duel under a built-in rule takes 1.
    pub fn cost(rule: &Rule) -> usize {
        const ORDINARY_NODES: usize = 64;
        rule.operations().div_ceil(ORDINARY_NODES) * game::pairs(rule.teams()).count()
    }

    /// Writes each team's change. All three slices hold one game after another, [`Rule::teams`]
    /// numbers to a game. Where the rule is undefined, a change is not finite.
    ///
    /// # Panics
    /// If the slices differ in length.
    pub fn rate(&mut self, ratings: &[f64], scores: &[f64], changes: &mut [f64]) {
        assert!(ratings.len() == scores.len() && scores.len() == changes.len());
        changes.fill(0.0);
        match self.rule.teams() {
            // A constant lets the compiler drop the loops over a game's seats.
            2 => self.queue(2, ratings, scores, changes),
            teams => self.queue(teams, ratings, scores, changes),
        }
        self.settle(changes);
    }

    #[expect(clippy::inline_always, reason = "each caller needs its own copy")]
    #[inline(always)]
    fn queue(&mut self, teams: usize, ratings: &[f64], scores: &[f64], changes: &mut [f64]) {
        for (game, game_scores) in scores.chunks_exact(teams).enumerate() {
            let spread = game::spread(game_scores);
            for [a, b] in game::pairs(teams) {
                let seats = [game * teams + a, game * teams + b];
                // An index, since a branch on who won would be mispredicted half the time.
                let winner = usize::from(Facts::of(ratings, scores, seats, spread).second_wins());
                let seats = [seats[winner], seats[1 - winner]];
                self.pairs.push(Facts::of(ratings, scores, seats, spread));
                self.seats.push(seats);
                if self.pairs.len() == Self::WIDTH {
                    self.settle(changes);
                }
            }
        }
    }

    fn settle(&mut self, changes: &mut [f64]) {
        if self.pairs.is_empty() {
            return;
        }
        self.wins.load_columns(&self.pairs);
        let [winner, loser] = self.wins.row(&Facts::default()).map(flat);
        for (i, (facts, &[a, b])) in self.pairs.iter().zip(&self.seats).enumerate() {
            let by_role = match &self.rule.draw {
                Some(draw) if facts.is_draw() => draw.program.run(facts, &mut self.scratch),
                _ => [winner[i], loser[i]],
            };
            let [to_a, to_b] = facts.award(self.rule, by_role);
            changes[a] += to_a;
            changes[b] += to_b;
        }
        self.pairs.clear();
        self.seats.clear();
    }
}
