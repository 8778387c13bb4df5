//! Who sits where in the games that an audit tries.

use ladderlab_expr::{Graph, Op, Term};

use crate::{
    Game, Rule,
    model::{Placing, Viewpoint},
};

/// The winner and the loser have the first two seats.
#[derive(Clone, Debug)]
pub(super) struct Seating {
    /// The winner's seat.
    pub(super) winner: usize,
    /// The teams after those two.
    pub(super) others: Game,
    /// Whether those are instead rated as the loser is, and score halfway between the two. That
    /// serves where a change is no sum over pairs, so that only the first and the last can be judged.
    pub(super) are_between: bool,
}

impl Seating {
    /// The other teams are those of the rule's example, with scores in its domain.
    pub(super) fn usual(rule: &Rule, teams: usize, winner: usize) -> Self {
        let (mut game, (low, high)) =
            (rule.example().with_teams(teams, rule), rule.domain().scores);
        game.scores.iter_mut().for_each(|score| *score = score.clamp(low, high));
        Self { are_between: rule.model.outputs.share.is_none(), ..Self::of(&game, winner) }
    }

    /// The other teams are those of `game`.
    pub(super) fn of(game: &Game, winner: usize) -> Self {
        Self {
            winner,
            others: Game::new(&game.ratings[2..], &game.scores[2..]),
            are_between: false,
        }
    }

    pub(super) fn teams(&self) -> usize {
        2 + self.others.scores.len()
    }

    /// The game in which the winner and the loser have these ratings and scores.
    pub(super) fn game(&self, ratings: [f64; 2], scores: [f64; 2]) -> Game {
        let mut game = Game::new(vec![0.0; self.teams()], vec![0.0; self.teams()]);
        self.seat(&mut game.ratings, ratings, ratings[1], &self.others.ratings);
        self.seat_scores(&mut game.scores, scores);
        game
    }

    pub(super) fn seat_scores(&self, all: &mut [f64], scores: [f64; 2]) {
        self.seat(all, scores, scores[0].midpoint(scores[1]), &self.others.scores);
    }

    fn seat(&self, all: &mut [f64], pair: [f64; 2], between: f64, others: &[f64]) {
        [all[self.winner], all[1 - self.winner]] = pair;
        for (seat, &other) in all[2..].iter_mut().zip(others) {
            *seat = if self.are_between { between } else { other };
        }
    }

    /// What the winner and the loser get from each other. The first is NaN unless their new states
    /// are finite. Of the inputs, only their two ratings and the scores are read.
    pub(super) fn graph(&self, rule: &Rule, placing: Option<&Placing>) -> Graph {
        let (model, teams) = (&rule.model, self.teams());
        let mut expansion = model.expand(teams, placing);
        expansion.hold_variables(&rule.given);
        for (team, &rating) in (2..).zip(&self.others.ratings) {
            if self.are_between {
                expansion.tie(team, 1 - self.winner);
            } else {
                expansion.hold(team, rating);
            }
        }
        let step = model.outputs.share.filter(|_| teams > 2).unwrap_or(model.outputs.change);
        let view = Viewpoint { me: self.winner, other: 1 - self.winner };
        let mut shares = [view, view.swapped()].map(|view| expansion.step(step, view));
        for &state in &model.outputs.states {
            for view in [view, view.swapped()] {
                let value = expansion.step(state, view);
                let doubt = expansion.builder.apply(Op::Mul, &[value, Term::Constant(0.0)]);
                shares[0] = expansion.builder.apply(Op::Add, &[shares[0], doubt]);
            }
        }
        expansion.builder.finish(&shares)
    }
}
