//! When a window's thresholds move the rank.

use serde::{Deserialize, Serialize};

use crate::Window;

/// A server's whole rule: its window, and whether it waits to see a two-rank change through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Policy {
    /// The thresholds.
    #[cfg_attr(feature = "typescript", tsify(type = "RankWindow"))]
    pub window: Window,
    /// Whether a one-rank change is held back while the window's unfilled places could still bring
    /// the two-rank one, as on Fox. It matters only where thresholds count [early](Window::early).
    pub holds: bool,
}

impl From<Window> for Policy {
    /// The policy under which the first threshold met counts.
    fn from(window: Window) -> Self {
        Self { window, holds: false }
    }
}

impl Policy {
    /// The change of rank, from -2 to 2, when the window holds these results.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "in a simulation, a branch is a guess")]
    pub(crate) fn verdict(self, wins: u32, losses: u32) -> i32 {
        let Window { games, up, down, early } = self.window;
        let unfilled = games - wins - losses;
        if !early && unfilled > 0 {
            return 0;
        }
        let ranks = |(one, two): (Option<u32>, Option<u32>), count: u32| {
            let met = |threshold: Option<u32>, count| count >= threshold.unwrap_or(u32::MAX);
            let is_held = self.holds & met(two, count + unfilled);
            (2 * i32::from(met(two, count))).max(i32::from(met(one, count) & !is_held))
        };
        ranks(up, wins) - ranks(down, losses)
    }
}
