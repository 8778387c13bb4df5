//! Elo and Glicko-2 from `skillratings`. They play two-team games and see only who did better.
//!
//! That crate calls the platform's `exp`, `ln` and `powf`, whose last bit varies. Its results are
//! snapped to a binary grid millions of times coarser after each game, which wipes the difference
//! out unless a value falls within that last bit of a grid cell's edge.

use std::f64::consts::LN_10;

use ladderlab_text::{Result, Text};
use skillratings::{
    Outcomes,
    elo::{EloConfig, EloRating, elo},
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{field::Prospect, ladder::Ladder};

const START: f64 = 1500.0;
/// Grid cells to a rating point, and to a unit of volatility.
const RATING_GRID: f64 = 1024.0;
const VOLATILITY_GRID: f64 = 4_194_304.0;

fn snap(value: f64, grid: f64) -> f64 {
    (value * grid).round_ties_even() / grid
}

/// Each game's two teams, and how it went for the first.
fn pair_results(
    seats: &[usize],
    performances: &[f64],
) -> impl Iterator<Item = ([usize; 2], Outcomes)> {
    let outcomes = performances.as_chunks().0.iter().map(|[first, second]| match first - second {
        lead if lead > 0.0 => Outcomes::WIN,
        lead if lead < 0.0 => Outcomes::LOSS,
        _ => Outcomes::DRAW,
    });
    seats.as_chunks().0.iter().copied().zip(outcomes)
}

/// Both systems pay for doing better than the ratings predict.
fn surprises(mine: f64, theirs: &[f64], prospects: &[Prospect], worth: &mut [f64]) {
    for ((worth, rating), prospect) in worth.iter_mut().zip(theirs).zip(prospects) {
        *worth = prospect.chance - 1.0 / (1.0 + libm::exp((rating - mine) * (LN_10 / 400.0)));
    }
}

pub(super) struct Elo;

impl Ladder for Elo {
    fn name(&self) -> Text {
        "Elo".into()
    }

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> f64 {
        START
    }

    fn play(&mut self, ratings: &mut [f64], seats: &[usize], performances: &[f64]) -> Result<()> {
        for ([a, b], outcome) in pair_results(seats, performances) {
            let [first, second] = [a, b].map(|team| EloRating { rating: ratings[team] });
            let (first, second) = elo(&first, &second, &outcome, &EloConfig::new());
            [ratings[a], ratings[b]] = [first, second].map(|new| snap(new.rating, RATING_GRID));
        }
        Ok(())
    }

    fn appraise(
        &mut self,
        ratings: &[f64],
        me: usize,
        first: usize,
        prospects: &[Prospect],
        worth: &mut [f64],
    ) {
        surprises(ratings[me], &ratings[first..], prospects, worth);
    }
}

/// Glicko-2 with every game as a rating period.
///
/// The library's search for the new volatility has no cap on its steps. It is only ever given a
/// bounded gap, deviation and volatility, where its function is smooth and has one root.
#[derive(Default)]
pub(super) struct Glicko2 {
    /// Each team's deviation and volatility.
    doubts: Vec<(f64, f64)>,
}

impl Glicko2 {
    const WIDEST_GAP: f64 = 2000.0;
    const NEW_TEAM: Glicko2Rating = Glicko2Rating::new();
    /// The search ends anywhere within its tolerance, which must be far below the grid.
    const CONFIG: Glicko2Config =
        Glicko2Config { convergence_tolerance: 1e-12, ..Glicko2Config::new() };
}

impl Ladder for Glicko2 {
    fn name(&self) -> Text {
        "Glicko-2".into()
    }

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> f64 {
        START
    }

    fn enrol(&mut self, teams: usize) {
        self.doubts = vec![(Self::NEW_TEAM.deviation, Self::NEW_TEAM.volatility); teams];
    }

    fn play(&mut self, ratings: &mut [f64], seats: &[usize], performances: &[f64]) -> Result<()> {
        for ([a, b], outcome) in pair_results(seats, performances) {
            let gap = (ratings[a] - ratings[b]).clamp(-Self::WIDEST_GAP, Self::WIDEST_GAP);
            let [first, second] = [(a, START + gap), (b, START)].map(|(team, rating)| {
                let (deviation, volatility) = self.doubts[team];
                Glicko2Rating { rating, deviation, volatility }
            });
            let after = glicko2(&first, &second, &outcome, &Self::CONFIG);
            for (team, old, new) in [(a, first, after.0), (b, second, after.1)] {
                ratings[team] += snap(new.rating - old.rating, RATING_GRID);
                self.doubts[team] = (
                    snap(new.deviation.min(Self::NEW_TEAM.deviation), RATING_GRID),
                    snap(new.volatility.clamp(0.01, 0.1), VOLATILITY_GRID),
                );
            }
        }
        Ok(())
    }

    fn appraise(
        &mut self,
        ratings: &[f64],
        me: usize,
        first: usize,
        prospects: &[Prospect],
        worth: &mut [f64],
    ) {
        surprises(ratings[me], &ratings[first..], prospects, worth);
    }
}
