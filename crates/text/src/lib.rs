//! What ladderlab says to people and to their programs: [`Text`] in two languages, the one [`Error`]
//! type, [`number`]s and [`csv`].
//!
//! This crate serves the others. Only what they re-export is promised to stay.

pub mod csv;
mod error;
pub mod number;
mod text;
pub mod typed;

pub use error::{Error, ErrorKind, Place, Result};
pub use text::{Lang, Text};
