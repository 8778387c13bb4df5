//! Standings with nothing but spaces between their columns, under a header such as
//! `rank team rating games`. Only a name may hold a space.

use super::{RATING, TEAM, bare::figure, is_among, likeliest};
use crate::table::key;

/// How many other columns stand before the name, between it and the rating, and after that.
pub(super) struct Header {
    before: usize,
    between: usize,
    after: usize,
}

impl Header {
    pub(super) fn read(line: &str) -> Option<Self> {
        let mut keys: Vec<_> = line.split_whitespace().map(key).collect();
        // `Team Name` and `Elo Rating` are one column each.
        keys.dedup_by(|a, b| {
            [TEAM, RATING].iter().any(|words| is_among(words, a) && is_among(words, b))
        });
        if keys.iter().any(|key| figure(key).is_some()) {
            return None;
        }
        let rating = likeliest(RATING, &keys)?;
        let team = likeliest(TEAM, &keys).or(rating.checked_sub(1)).unwrap_or(0);
        let between = rating.saturating_sub(team + 1);
        (team <= rating).then_some(Self { before: team, between, after: keys.len() - rating - 1 })
    }

    /// Whether the rating is not simply the figure that ends a line and follows the name.
    pub(super) fn has_other_figures(&self) -> bool {
        self.between + self.after > 0
    }

    /// The name and the rating, if `line` has a figure for each column after the name.
    pub(super) fn pick<'a>(&self, line: &'a str) -> Option<(String, &'a str)> {
        let words: Vec<_> = line.split_whitespace().skip(self.before).collect();
        let (name, figures) =
            words.split_at(words.len().checked_sub(self.between + 1 + self.after)?);
        let figures: Vec<_> = figures.iter().copied().map(figure).collect::<Option<_>>()?;
        (!name.is_empty()).then(|| (name.join(" "), figures[self.between]))
    }
}
