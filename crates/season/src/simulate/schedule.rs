//! Whose turn it is, and whom they meet when ratings have no say.

use super::{Pairing, Setup, dice::Dice};

/// How many times as often the average team plays in the twin season.
const TWIN_FACTOR: f64 = 5.0;

/// The order of play, which all seasons share.
pub(super) struct Schedule {
    setup: Setup,
    seats: usize,
    busy: usize,
    /// How many games each team has started.
    started: Vec<usize>,
}

impl Schedule {
    pub(super) fn new(setup: &Setup, seats: usize) -> Self {
        Self { setup: *setup, seats, busy: setup.busy_teams(), started: vec![0; setup.teams] }
    }

    /// How many games it takes until the teams have played `each` on average.
    pub(super) fn games_until(&self, each: usize) -> usize {
        (each * self.setup.teams).div_ceil(self.seats)
    }

    /// How many games the average team has added in the twin season after `games` regular ones.
    pub(super) fn extras_after(&self, games: usize) -> usize {
        let opponents = (self.seats - 1) as f64;
        let as_challenger = 1.0 / self.total_weight();
        let as_opponent = match self.setup.pairing {
            Pairing::Random => opponents * as_challenger,
            _ => opponents / self.setup.teams as f64,
        };
        ((TWIN_FACTOR - 1.0) * (as_challenger + as_opponent) * games as f64).round() as usize
    }

    /// The games of a season and its twin together.
    pub(super) fn games_with_twin(&self) -> usize {
        let games = self.games_until(self.setup.games);
        2 * games + self.extras_after(games)
    }

    /// The team that starts the next game, and how many it has started before.
    pub(super) fn next_turn(&mut self) -> (usize, usize) {
        let due = |team: usize| {
            let weight = if team < self.busy { self.setup.busy_factor } else { 1.0 };
            (self.started[team] as f64 + 0.5) / weight
        };
        let team = (0..self.setup.teams).min_by(|&a, &b| due(a).total_cmp(&due(b))).unwrap_or(0);
        self.started[team] += 1;
        (team, self.started[team] - 1)
    }

    /// Seats opponents beside `game[0]`, whose `turn`th game this is.
    #[inline]
    pub(super) fn seat(&self, game: &mut [usize], turn: usize, dice: &mut Dice) {
        let teams = self.setup.teams;
        for seat in 1..game.len() {
            game[seat] = match self.setup.pairing {
                Pairing::RoundRobin => {
                    (game[0] + 1 + (turn * (game.len() - 1) + seat - 1) % (teams - 1)) % teams
                }
                // Where ratings choose, this only breaks their ties.
                Pairing::Nearest | Pairing::BestPayer => (dice.uniform() * teams as f64) as usize,
                Pairing::Random => loop {
                    let team = self.draw(dice);
                    if game[..seat].iter().all(|&seated| seated != team) {
                        break team;
                    }
                },
            };
        }
    }

    /// Any team, a busy one as many times more likely as it is busier.
    #[inline]
    fn draw(&self, dice: &mut Dice) -> usize {
        let lot = dice.uniform() * self.total_weight();
        let past_busy = lot - self.busy as f64 * self.setup.busy_factor;
        if past_busy < 0.0 {
            (lot / self.setup.busy_factor) as usize
        } else {
            self.busy + past_busy as usize
        }
    }

    #[inline]
    fn total_weight(&self) -> f64 {
        self.busy as f64 * self.setup.busy_factor + (self.setup.teams - self.busy) as f64
    }
}
