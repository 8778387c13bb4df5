//! Many games at once. Nothing here touches a file: bytes come in and values go out.

mod log;
mod order;
mod plan;
mod ratings;
mod replay;
pub mod simulate;
#[doc(hidden)]
pub mod table;

pub use log::{Columns, Log, LogSummary, ReadOptions, Survey, survey};
pub use plan::{Challenge, Chances, Contestant, Plan};
pub use ratings::{Leaderboard, Rated, read_ratings};
pub use replay::{Beside, Format, GamePage, History, Played, Replay, Sheet, Standing};
pub use table::Decimal;
