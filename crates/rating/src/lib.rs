//! Rating rules as small text files.
//!
//! A [`Rule`] is parsed once into an expression graph. The same graph gives one result with its
//! steps ([`Rule::calculate`]), a whole heatmap ([`Plane`]) and many unrelated games at once
//! ([`Batch`]), and all three agree to the last bit, natively and in WebAssembly.
//!
//! ```
//! use ladderlab_rating::{Game, Rule};
//!
//! let rule = Rule::builtin("thuai4")?;
//! let outcome = rule.calculate(&Game::new([300.0, 300.0], [250.0, 150.0]))?;
//! assert_eq!(outcome.change, [3.0, -14.0]);
//! # Ok::<(), ladderlab_rating::Error>(())
//! ```

mod audit;
mod calculate;
mod error;
mod eval;
mod export;
mod fingerprint;
mod formula;
mod game;
mod mathml;
pub mod number;
mod plane;
mod questions;
mod rule;
mod text;
#[doc(hidden)]
pub mod typed;

pub use audit::{Audit, Check, Example, Finding, Principle, Verdict};
pub use calculate::{Outcome, Pairing, Rater, StepValue};
pub use error::{Error, Place, Result};
pub use eval::Batch;
pub use export::Language;
pub use formula::Word;
pub use game::Game;
pub use mathml::{Formula, Formulas};
pub use plane::{Axis, Grid, Layer, Plane, Window};
pub use questions::{Answers, BreakEven, LeastScore, Stakes};
pub use rule::{Domain, Kind, Origin, Param, Rule};
pub use text::{Lang, Text};
