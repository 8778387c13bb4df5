//! The module for match logs and simulated seasons, which runs in Workers.

mod replay;
mod simulate;
