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
mod batch;
mod calculate;
mod export;
mod fingerprint;
mod game;
mod highlight;
mod lockstep;
mod mathml;
mod model;
mod plane;
mod questions;
mod revision;
mod roster;
mod rule;
mod transcript;
mod working;

/// Numbers as people type and read them.
pub mod number {
    pub use ladderlab_text::number::{MAX, exact, parse, round_step, round_to, show};
}

/// Text as people type it.
pub mod typed {
    pub use ladderlab_text::typed::{excerpt, half_width};
}

pub use audit::{Audit, Check, Example, Finding, Principle, Screening, Status, Verdict};
pub use batch::Batch;
pub use calculate::{Outcome, Rater};
pub use export::Language;
pub use game::Game;
pub use highlight::{Highlight, Syntax, highlight};
pub use ladderlab_text::{Error, ErrorKind, Lang, Place, Result, Text, text};
pub use lockstep::Lockstep;
pub use mathml::{Formula, Formulas};
pub use plane::{Axis, Grid, Layer, Plane, Window};
pub use questions::{Answers, BreakEven, LeastScore, Stakes};
pub use revision::{Altered, Revision};
pub use roster::{Roster, Round};
pub use rule::{Domain, Given, Kind, Origin, Param, Rule, Table, Variable, VariableKind, Word};
pub use transcript::Transcript;
pub use working::{Pairing, StepValue, TeamWorking};
