//! What a user may say about a file.

use ladderlab_table::{Decimal, Request, Source};
use serde::{Deserialize, Serialize};

/// What a file cannot say about itself. The default suits most.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct ReadOptions {
    /// The encoding of text without a byte-order mark, if not UTF-8.
    pub encoding: Option<String>,
    /// The decimal mark, if the numbers do not show it.
    pub decimal: Option<Decimal>,
    /// A workbook's sheet by name or number, if not the first that holds such a table.
    pub sheet: Option<String>,
    /// A log's columns, if not those that its headings suggest.
    pub columns: Option<Columns>,
    /// Whether games run in date order rather than file order.
    pub by_date: bool,
}

/// The columns to read, as indices into the headings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Columns {
    /// One for each team of a game.
    pub teams: Vec<usize>,
    /// One for each team, or a single one that holds all the scores in the order of `teams`.
    pub scores: Vec<usize>,
    /// The date's, if there is one.
    #[serde(default)]
    pub date: Option<usize>,
}

impl ReadOptions {
    /// A request for every row of the first table that `fits`.
    pub(crate) fn request(&self, fits: fn(&Source) -> bool) -> Request<'_> {
        Request {
            encoding: self.encoding.as_deref(),
            decimal: self.decimal,
            sheet: self.sheet.as_deref(),
            fits,
            rows: usize::MAX,
            inner_lists: &["teams", "players"],
            pair_headings: ["name", "rating"],
        }
    }
}
