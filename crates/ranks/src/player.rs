//! A player of fixed strength, who always meets opponents of the rank now held.

use ladderlab_text::{ErrorKind, Result, text};
use serde::{Deserialize, Serialize};

/// A player who starts at rank offset 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Player {
    /// How much a rank matters: the weaker side's chance halves every `1 / slope` ranks.
    pub slope: f64,
    /// The true strength as an offset, from -1 to 1. It may lie between two ranks.
    pub strength: f64,
}

impl Default for Player {
    fn default() -> Self {
        Self { slope: 0.7, strength: 0.0 }
    }
}

impl Player {
    /// Checks the ranges of both numbers.
    pub(crate) fn check(self) -> Result<()> {
        if !(0.0..=10.0).contains(&self.slope) {
            return Err(ErrorKind::Limit
                .error(text!("The slope must be from 0 to 10.", "斜率须在 0 到 10 之间。")));
        }
        if !(-1.0..=1.0).contains(&self.strength) {
            return Err(ErrorKind::Limit.error(text!(
                "The true strength must be from -1 to 1 ranks.",
                "真实棋力须在 -1 到 1 级之间。"
            )));
        }
        Ok(())
    }

    /// The chance of a win while holding the rank at `offset`.
    ///
    /// ```
    /// let chance = ladderlab_ranks::Player::default().win_chance(1);
    /// assert_eq!((chance * 100.0).round(), 31.0);
    /// ```
    pub fn win_chance(self, offset: i32) -> f64 {
        let overrated = f64::from(offset) - self.strength;
        let weaker = libm::exp2(-(self.slope * overrated.abs() + 1.0));
        if overrated >= 0.0 { weaker } else { 1.0 - weaker }
    }

    /// Whether no rank is nearer to the player's strength than the one at `offset`.
    pub(crate) fn belongs_at(self, offset: i32) -> bool {
        (f64::from(offset) - self.strength).abs() <= 0.5
    }
}
