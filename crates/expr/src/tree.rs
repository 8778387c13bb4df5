//! A formula as it was written.

use crate::Op;

/// A parsed formula. `N` is what the vocabulary's names stand for.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr<N> {
    /// A literal.
    Number(f64),
    /// A name.
    Name(N),
    /// An operation on its operands.
    Apply(Op, Vec<Self>),
    /// A term's values over the members of some collection, which is the caller's to define.
    Fold(Fold, Box<Self>),
    /// What a table has for a term. See [`Builder::lookup`](crate::Builder::lookup).
    Lookup(N, Box<Self>),
}

/// A way to make one value of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    /// Adds them in order.
    Sum,
    /// Takes the greatest.
    Highest,
    /// Takes the least.
    Lowest,
}

impl Fold {
    /// Every fold.
    pub const ALL: &[Self] = &[Self::Sum, Self::Highest, Self::Lowest];

    /// How a formula writes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Highest => "highest",
            Self::Lowest => "lowest",
        }
    }

    /// The operation that joins each value to those before it.
    pub const fn op(self) -> Op {
        match self {
            Self::Sum => Op::Add,
            Self::Highest => Op::Max,
            Self::Lowest => Op::Min,
        }
    }
}

impl<N> Expr<N> {
    /// Calls `visit` on this term and every term inside it.
    pub fn walk(&self, visit: &mut dyn FnMut(&Self)) {
        visit(self);
        match self {
            Self::Apply(_, operands) => operands.iter().for_each(|operand| operand.walk(visit)),
            Self::Fold(_, term) | Self::Lookup(_, term) => term.walk(visit),
            Self::Number(_) | Self::Name(_) => {}
        }
    }
}
