//! Numbers as people type and read them.

mod read;
mod write;

pub use read::{MAX, check, literal, parse};
pub use write::{
    exact, fixed, grouped, percent, round_step, round_to, show, signed, typeset, typeset_signed,
};
