//! The table of operations: how each is written, and what it computes.

use Binding::{Comparison, Power, Product, Sign, Sum};
use Notation::{Call, Infix, Prefix};

use crate::{
    operands::{Operands, Point},
    special::{self, Lanes},
};

/// How an operation is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Before its operand.
    Prefix(&'static str, Binding),
    /// Between its two operands.
    Infix(&'static str, Binding),
    /// As a function, with these names for its arguments.
    Call(&'static str, &'static [&'static str]),
}

/// How tightly an operator holds its operands, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the order is the meaning")]
pub enum Binding {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}

macro_rules! operations {
    (|$on:ident, $math:ident| $($op:ident: $notation:expr => $meaning:expr,)*) => {
        /// An operator or a function.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Op {
            $(#[doc = concat!("`", stringify!($notation), "`")] $op,)*
        }

        impl Op {
            /// Every operation.
            pub const ALL: &[Self] = &[$(Self::$op),*];

            /// How it is written.
            pub const fn notation(self) -> Notation {
                match self {
                    $(Self::$op => $notation,)*
                }
            }

            pub(crate) fn run(self, $on: impl Operands) {
                let $math = special::constants();
                match self {
                    $(Self::$op => $meaning,)*
                }
            }
        }
    };
}

operations! { |on, math|
    Or: Infix("or", Binding::Or) => on.binary(|a, b| truth(!(is_false(a) & is_false(b)))),
    And: Infix("and", Binding::And) => on.binary(|a, b| truth(!(is_false(a) | is_false(b)))),
    Not: Prefix("not", Binding::Not) => on.unary(|x| truth(is_false(x))),
    Less: Infix("<", Comparison) => on.binary(|a, b| truth(a.simd_lt(b))),
    LessOrEqual: Infix("<=", Comparison) => on.binary(|a, b| truth(a.simd_le(b))),
    Greater: Infix(">", Comparison) => on.binary(|a, b| truth(a.simd_gt(b))),
    GreaterOrEqual: Infix(">=", Comparison) => on.binary(|a, b| truth(a.simd_ge(b))),
    Equal: Infix("==", Comparison) => on.binary(|a, b| truth(a.simd_eq(b))),
    NotEqual: Infix("!=", Comparison) => on.binary(|a, b| truth(!a.simd_eq(b))),
    Add: Infix("+", Sum) => on.binary(|a, b| a + b),
    Sub: Infix("-", Sum) => on.binary(|a, b| a - b),
    Mul: Infix("*", Product) => on.binary(|a, b| a * b),
    Div: Infix("/", Product) => on.binary(|a, b| a / b),
    Neg: Prefix("-", Sign) => on.unary(|x| x ^ Lanes::splat(-0.0)),
    Pow: Infix("^", Power) => on.one_by_one(libm::pow),

    If: Call("if", &["condition", "a", "b"]) => on.ternary(|c, a, b| is_false(c).select(b, a)),
    Abs: Call("abs", &["x"]) => on.unary(Lanes::abs),
    Min: Call("min", &["a", "b"]) => on.binary(min),
    Max: Call("max", &["a", "b"]) => on.binary(max),
    Clamp: Call("clamp", &["x", "lo", "hi"]) => on.ternary(|x, lo, hi| min(max(x, lo), hi)),
    Sqrt: Call("sqrt", &["x"]) => on.unary(Lanes::sqrt),
    Exp: Call("exp", &["x"]) => on.unary(|x| math.exp(x)),
    Ln: Call("ln", &["x"]) => on.one_by_one(|x, _| libm::log(x)),
    Log10: Call("log10", &["x"]) => on.one_by_one(|x, _| libm::log10(x)),
    Tanh: Call("tanh", &["x"]) => on.halves(|x| math.start_tanh(x), |x, h| math.finish_tanh(x, h)),
    Erf: Call("erf", &["x"]) => {
        let table = &*special::ERF;
        on.halves(|x| math.start_erf(x), |x, half| math.finish_erf(table, x, half));
    },
    Erfc: Call("erfc", &["x"]) => on.one_by_one(|x, _| libm::erfc(x)),
    Sigmoid: Call("sigmoid", &["x"]) => on.halves(|x| math.exp(-x), |_, e| 1.0 / (1.0 + e)),
    Floor: Call("floor", &["x"]) => on.unary(Lanes::floor),
    Ceil: Call("ceil", &["x"]) => on.unary(Lanes::ceil),
    Round: Call("round", &["x"]) => on.unary(|x| math.round(x)),
    RoundEven: Call("round_even", &["x"]) => on.unary(Lanes::round_ties_even),
}

#[inline]
fn truth(mask: Lanes) -> Lanes {
    mask & Lanes::ONE
}

#[inline]
fn is_false(x: Lanes) -> Lanes {
    x.simd_eq(Lanes::ZERO)
}

/// Unlike `f64::min`, this keeps a NaN, so that a cap cannot hide an undefined value.
#[inline]
fn min(a: Lanes, b: Lanes) -> Lanes {
    (a.simd_lt(b) | a.is_nan()).select(a, b)
}

#[inline]
fn max(a: Lanes, b: Lanes) -> Lanes {
    (a.simd_gt(b) | a.is_nan()).select(a, b)
}

impl Op {
    /// Its symbol, or its name as a function.
    pub const fn name(self) -> &'static str {
        let (Prefix(name, _) | Infix(name, _) | Call(name, _)) = self.notation();
        name
    }

    /// The names of a function's arguments. An operator has none.
    pub const fn arguments(self) -> &'static [&'static str] {
        if let Call(_, arguments) = self.notation() { arguments } else { &[] }
    }

    /// How tightly it holds its operands.
    pub const fn binding(self) -> Binding {
        match self.notation() {
            Prefix(_, binding) | Infix(_, binding) => binding,
            Call(..) => Binding::Atom,
        }
    }

    /// Whether it gives 1 or 0, for true or false.
    pub fn is_test(self) -> bool {
        self.binding() <= Comparison
    }

    /// Its value on single numbers. Operands past its arity are ignored.
    pub(crate) fn of(self, operands: [f64; 3]) -> f64 {
        let mut result = 0.0;
        self.run(Point(operands, &mut result));
        result
    }
}
