//! A best-first search for five-in-a-row, and the means to tell whether a change to it helped.
//!
//! An [`Experiment`] grows one tree and measures from the inside how its ratings settle. A
//! [`Tournament`] settles the same question by play. An [`Engine`] plays one game.
//!
//! ```
//! use ladderlab_search::{Cell, Config, Engine, Position};
//!
//! let position = Position::after(&Cell::list("h8 a1 i8 c1 j8 e1")?)?;
//! let mut engine = Engine::new("ld+exp".parse::<Config>()?, position);
//! engine.think(10_000)?;
//! assert!(["g8", "k8"].contains(&engine.best_move().unwrap().to_string().as_str()));
//! # Ok::<(), ladderlab_text::Error>(())
//! ```

mod cell;
mod config;
mod engine;
mod experiment;
mod metrics;
mod patterns;
mod position;
mod referee;
mod tournament;
mod tree;

pub use cell::Cell;
pub use config::Config;
pub use engine::{Analysis, Candidate, Engine};
pub use experiment::Experiment;
pub use metrics::{CullGrid, Metrics, Transpositions};
pub use position::{Ending, Position, Side};
pub use referee::{Contender, Finish, self_play};
pub use tournament::{Fixture, Played, Score, Tournament};
