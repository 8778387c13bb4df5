//! One module for each command, each with its `Args` and their `run`.

pub(crate) mod calc;
pub(crate) mod heatmap;
pub(crate) mod rules;
