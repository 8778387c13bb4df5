//! A formula language over `f64`. It knows nothing of what its names mean.
//!
//! [`parse`] reads a formula in a caller's [`Vocabulary`]. A [`Builder`] turns formulas into a
//! [`Graph`], which runs on single numbers, on [`Interval`]s and on SIMD [`Rows`]. Numbers and rows
//! agree to the last bit, on every machine, and an interval holds them all. A [`Claim`] about a graph
//! can be proved for a whole [`Region`] of inputs.
//!
//! ```
//! use ladderlab_expr::{Builder, Interval, Op, Term};
//!
//! let mut builder = Builder::new(1);
//! let half = builder.apply(Op::Div, &[Term::Input(0), Term::Constant(2.0)]);
//! let rounded = builder.apply(Op::Round, &[half]);
//! let graph = builder.finish(&[rounded]);
//! assert_eq!(graph.evaluate([5.0], &mut Vec::new()).next(), Some(3.0));
//! let bounds = graph.evaluate([Interval::new(0.0, 9.0)], &mut Vec::new()).next();
//! assert_eq!(bounds, Some(Interval::new(0.0, 5.0)));
//! ```
//!
//! This crate serves the others, and promises nothing itself.

// A new operation must fail to compile until it is handled everywhere.
#![deny(clippy::wildcard_enum_match_arm)]

mod builder;
mod checked;
mod estimate;
mod graph;
mod haste;
mod interval;
mod lexer;
mod op;
mod operands;
mod parser;
mod proof;
mod rows;
mod special;
mod tree;

pub use builder::{Builder, Term};
pub use checked::CheckedRows;
pub use graph::{Graph, Id, Instruction, Node, Value};
pub use interval::Interval;
pub use lexer::{Token, is_name, substitute, tokens};
pub use op::{Binding, Notation, Op};
pub use parser::{Fault, Vocabulary, parse};
pub use proof::{Claim, Region, Relation, Ruling};
pub use rows::Rows;
pub use special::logistic;
pub use tree::{Expr, Fold};
