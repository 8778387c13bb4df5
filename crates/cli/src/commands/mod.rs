//! One module for each command, each with its `Args` and their `run`.

pub(crate) mod audit;
pub(crate) mod calc;
pub(crate) mod convert;
pub(crate) mod diff;
pub(crate) mod evaluate;
pub(crate) mod export;
pub(crate) mod heatmap;
pub(crate) mod plan;
pub(crate) mod publish;
pub(crate) mod ranks;
pub(crate) mod replay;
pub(crate) mod rules;
pub(crate) mod search;
pub(crate) mod selfplay;
pub(crate) mod simulate;
pub(crate) mod tournament;
pub(crate) mod tune;
