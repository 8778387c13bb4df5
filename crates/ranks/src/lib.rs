//! Rank windows: how Go servers promote and demote on a player's recent results.
//!
//! If a [`Player`]'s strength never changes, how often does a [`Window`] move their rank, and how
//! much of the time is that rank wrong? [`solve`] answers exactly and [`simulate`] by playing.
//! [`outlook`] says what comes next for a given record. A [`Policy`] does all three for a server
//! whose window is not its whole rule.
//!
//! ```
//! use ladderlab_ranks::{Player, Preset};
//!
//! let tom = Preset::find("tom", None)?.policy();
//! let steady = tom.solve(Player::default(), |_| ())?;
//! assert!((steady.games_per_change - 42.347886).abs() < 1e-6);
//! # Ok::<(), ladderlab_text::Error>(())
//! ```

mod chain;
mod outlook;
mod player;
mod policy;
mod presets;
mod record;
mod simulate;
mod stay;
mod steady;
mod window;

pub use outlook::{Outlook, outlook};
pub use player::Player;
pub use policy::Policy;
pub use presets::Preset;
pub use simulate::{Change, Run, Tally, simulate};
pub use stay::Stay;
pub use steady::{Rank, SteadyState, solve};
pub use window::Window;
