//! The long run, with no sampling.

use ladderlab_text::{Error, Result, text};
use serde::Serialize;

use crate::{Player, Policy, Stay, Window, chain::Stays};

/// What a window does to a player in the long run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SteadyState {
    /// The mean number of games from one change of rank to the next.
    pub games_per_change: f64,
    /// The share of games won.
    pub win_share: f64,
    /// The share of games played at a rank other than the one nearest the true strength.
    pub wrong_share: f64,
    /// The expected games for a player who has just become one rank stronger to reach that rank,
    /// from an empty record.
    pub catch_up: f64,
    /// Every rank that is held for a noticeable share of the time, lowest first.
    pub ranks: Vec<Rank>,
}

/// One rank in the long run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rank {
    /// Its offset from the starting rank.
    pub offset: i32,
    /// The chance of winning a game at it.
    pub win_chance: f64,
    /// The share of games played at it.
    pub share: f64,
    /// How long a stay at it lasts, and how it ends.
    pub stay: Stay,
}

/// [`Policy::solve`] for a window alone.
///
/// # Errors
/// As there.
pub fn solve(window: Window, player: Player, progress: impl FnMut(f64)) -> Result<SteadyState> {
    Policy::from(window).solve(player, progress)
}

impl Policy {
    /// Solves for the long run. `progress` hears roughly what share of the work is done.
    ///
    /// # Errors
    /// If the window or the player is invalid, if there is no steady state, or if the problem is too
    /// large to solve. The message says which.
    pub fn solve(self, player: Player, progress: impl FnMut(f64)) -> Result<SteadyState> {
        let window = self.window;
        window.check()?;
        player.check()?;
        check_settles(window, player)?;
        window.check_exact()?;

        let mut stays = Stays::new(self, player, progress);
        let mut ranks: Vec<_> = stays
            .visits(0, |rank| rank)?
            .into_iter()
            .map(|(offset, visits)| {
                let stay = stays.at(offset);
                Rank {
                    offset,
                    win_chance: player.win_chance(offset),
                    share: visits * stay.games,
                    stay,
                }
            })
            .collect();
        ranks.sort_by_key(|rank| rank.offset);
        let games_per_change: f64 = ranks.iter().map(|rank| rank.share).sum();
        for rank in &mut ranks {
            rank.share /= games_per_change;
        }
        let wrong = ranks.iter().filter(|rank| !player.belongs_at(rank.offset));
        Ok(SteadyState {
            games_per_change,
            win_share: ranks.iter().map(|rank| rank.share * rank.win_chance).sum(),
            wrong_share: wrong.fold(0.0, |sum, rank| sum + rank.share),
            catch_up: catch_up(&mut stays, (player.strength - 0.5).ceil() as i32)?,
            ranks,
        })
    }
}

fn check_settles(window: Window, player: Player) -> Result<()> {
    Err(Error::new(match (window.least_up(), window.least_down()) {
        (None, None) => text!(
            "This rule never moves the rank, so there is no steady state to report.",
            "这条规则从不改变段位，因此没有稳态可言。"
        ),
        (Some(_), None) => text!(
            "This rule never demotes, so the rank only climbs and there is no steady state.",
            "这条规则从不降级，段位只升不降，因此没有稳态。"
        ),
        (None, Some(_)) => text!(
            "This rule never promotes, so the rank only falls and there is no steady state.",
            "这条规则从不升级，段位只降不升，因此没有稳态。"
        ),
        _ if player.slope == 0.0 => text!(
            "At a slope of zero every rank is equally hard, so the rank wanders without limit and there is no steady state.",
            "斜率为零时各段位难度相同，段位会无限漂移，因此没有稳态。"
        ),
        _ => return Ok(()),
    }))
}

/// The expected games from the rank below `goal` to `goal` or above.
///
/// If each arrival sent the player back to the start, that would be the games per arrival.
fn catch_up(stays: &mut Stays<impl FnMut(f64)>, goal: i32) -> Result<f64> {
    let (mut games, mut arrivals) = (0.0, 0.0);
    for (rank, visits) in stays.visits(goal - 1, |rank| rank.min(goal - 1))? {
        let stay = stays.at(rank);
        games += visits * stay.games;
        for (change, chance) in stay.exits() {
            arrivals += visits * chance * f64::from(rank + change >= goal);
        }
    }
    Ok(games / arrivals)
}
