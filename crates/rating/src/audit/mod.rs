//! Checks a rule against the organisers' principles.

mod report;

pub use report::{Audit, Check, Example, Verdict};
