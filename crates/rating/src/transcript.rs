//! A season as plain numbers, from which any of its games can be set up again to the bit.

use ladderlab_text::Result;
use serde::{Deserialize, Serialize};

use crate::{Game, Given, Roster, Round, Rule};

/// All that a rule reads of a season. Teams are indices, and each list of games runs in their order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Transcript {
    /// Each team's rating at the start.
    pub ratings: Vec<f64>,
    /// What each team in turn [carried](Roster::carried) then.
    pub carried: Vec<f64>,
    /// The number of teams in each game.
    pub seats: Vec<usize>,
    /// The team in each seat.
    pub teams: Vec<usize>,
    /// Its score.
    pub scores: Vec<f64>,
    /// The days since its previous game. Past the end of this list they are 0.
    pub idle_days: Vec<f64>,
    /// Each game's game inputs. Past the end of this list they are the defaults.
    pub inputs: Vec<f64>,
}

impl Transcript {
    /// The last game, with the ratings, state and inputs that it began with.
    ///
    /// ```
    /// # use ladderlab_rating::{Rule, Transcript};
    /// let mut season = Transcript::default();
    /// (season.ratings, season.seats) = (vec![1500.0; 3], vec![2, 2]);
    /// (season.teams, season.scores) = (vec![0, 1, 2, 0], vec![1.0, 0.0, 3.0, 3.0]);
    /// assert_eq!(season.last_game(&Rule::builtin("elo")?)?.0.ratings, [1500.0, 1516.0]);
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an earlier game has no finite result.
    ///
    /// # Panics
    /// If the lists do not fit one another and the rule.
    pub fn last_game(&self, rule: &Rule) -> Result<(Game, Vec<Given>)> {
        let (mut ratings, mut roster) =
            (self.ratings.clone(), Roster::new(rule, self.ratings.len()));
        let width = roster.carried(0).len();
        for team in 0..ratings.len() {
            roster.carried_mut(team).copy_from_slice(&self.carried[team * width..][..width]);
        }
        let inputs = rule.variables().iter().filter(|it| !it.is_per_team()).count();
        let (mut game, mut first) = (0, 0);
        loop {
            let seats = self.seats[game];
            let mut round =
                Round::new(seats, &self.teams[first..][..seats], &self.scores[first..][..seats]);
            round.idle_days = self.idle_days.get(first..).unwrap_or_default();
            round.inputs = self.inputs.get(game * inputs..).unwrap_or_default();
            (game, first) = (game + 1, first + seats);
            if game == self.seats.len() {
                let before: Vec<_> = round.teams.iter().map(|&team| ratings[team]).collect();
                return Ok((Game::new(before, round.scores), roster.given(&round)));
            }
            roster.play(&mut ratings, &round, &mut vec![0.0; seats]).map_err(|(_, error)| error)?;
        }
    }
}
