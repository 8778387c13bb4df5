//! What is measured inside the search.

use ladderlab_text::{ErrorKind, Result, text};
use serde::{Deserialize, Serialize};

/// The buckets in which culls are counted. A cull is a node whose rating falls to `-R` or below when
/// it already has `N` descendants or more: effort that went into a bad move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CullGrid {
    /// Each bucket's least N, rising. A cull counts only in the last that it reaches.
    pub sizes: Vec<f64>,
    /// Each bucket's least R, likewise.
    pub ratings: Vec<f64>,
    /// Whether a rise to `+R` counts too.
    pub absolute: bool,
}

impl Default for CullGrid {
    /// Finer than the X&O experiment's grid, on which this evaluator has next to no culls.
    fn default() -> Self {
        Self { sizes: vec![1e3, 2e3, 4e3, 8e3, 16e3], ratings: vec![4e3, 8e3], absolute: false }
    }
}

impl CullGrid {
    pub(crate) fn check(&self) -> Result<()> {
        let is_sound = |edges: &[f64]| {
            (1..=12).contains(&edges.len())
                && edges.iter().all(|&edge| edge > 0.0 && edge.fract() == 0.0)
                && edges.is_sorted_by(|a, b| a < b)
        };
        if is_sound(&self.sizes) && is_sound(&self.ratings) {
            return Ok(());
        }
        Err(ErrorKind::Limit.error(text!(
            "The cull sizes and ratings must each be 1 to 12 positive whole numbers, in rising order.",
            "剔除的规模和评分各须为 1 到 12 个递增的正整数。"
        )))
    }

    /// The bucket that a node of this size enters as its rating goes from `old` to `new`.
    #[inline]
    pub(crate) fn bucket(&self, size: u32, old: i16, new: i16) -> Option<(usize, usize)> {
        let last_reached =
            |edges: &[f64], value: f64| edges.iter().rposition(|&edge| edge <= value);
        let depth = |rating: i16| {
            last_reached(
                &self.ratings,
                f64::from(if self.absolute { rating.abs() } else { -rating }),
            )
        };
        let row = last_reached(&self.sizes, size.into())?;
        Some((row, depth(new).filter(|&column| Some(column) > depth(old))?))
    }
}

/// The running counts behind [`Metrics`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Counts {
    pub(crate) culls: Vec<Vec<u32>>,
    pub(crate) updates: u32,
    pub(crate) skips: u32,
    pub(crate) size_at_update: u32,
    pub(crate) change: f64,
    pub(crate) absolute_change: f64,
    pub(crate) longest_path: u32,
}

/// How one search has gone so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Metrics {
    /// The switches.
    pub config: String,
    /// The root's descendants.
    pub nodes: u32,
    /// The root's rating, for the player who just moved.
    pub rating: i16,
    /// The most moves from the root to a node.
    pub max_path_length: u32,
    /// The culls, by the grid's sizes and then its ratings.
    pub culls: Vec<Vec<u32>>,
    /// Their sum.
    pub total_culls: u32,
    /// Recomputations of the root that changed its rating.
    pub updates: u32,
    /// Those that did not.
    pub skips: u32,
    /// Updates over both.
    pub update_frequency: f64,
    /// The root's size at its last update.
    pub max_childs_updated: u32,
    /// The mean change of the root's rating in an update.
    pub mean_change: f64,
    /// The mean size of that change.
    pub mean_absolute_change: f64,
    /// Whether nothing was left to expand before the budget ran out.
    pub exhausted: bool,
    /// The root's rating after each hundredth of the budget.
    pub history: Vec<i16>,
    /// How much of the tree is repeated, if that was asked.
    pub transpositions: Option<Transpositions>,
}

/// The shares of a tree that merging transpositions would remove.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Transpositions {
    /// Of all the nodes.
    pub nodes: f64,
    /// Of the expanded ones.
    pub expanded: f64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cull_falls_in_exactly_one_bucket() {
        let sizes = vec![9e3, 18e3, 36e3, 72e3, 144e3];
        let signed = CullGrid { sizes, ratings: vec![8e3, 16e3], absolute: false };
        assert_eq!(signed.bucket(8999, 0, -20_000), None);
        assert_eq!(signed.bucket(9000, 0, -7999), None);
        assert_eq!(signed.bucket(9000, 0, -8000), Some((0, 0)));
        assert_eq!(signed.bucket(40_000, -9000, -16_000), Some((2, 1)));
        assert_eq!(signed.bucket(40_000, -9000, -15_000), None);
        assert_eq!(signed.bucket(1_000_000, 0, 9000), None);
        assert_eq!(CullGrid { absolute: true, ..signed }.bucket(1_000_000, 0, 9000), Some((4, 0)));
    }
}
