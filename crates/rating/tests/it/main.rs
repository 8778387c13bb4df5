//! The crate as its users see it.
#![cfg(test)]

mod agreement;
mod audit;
mod builtins;
mod draws;
mod errors;
mod export;
mod files;
mod format2;
mod formulas;
mod labels;
mod limits;
mod mathml;
mod numbers;
mod proofs;
mod questions;
mod robustness;
mod sharing;
mod support;
