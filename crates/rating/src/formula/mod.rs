//! The formula language: its vocabulary and its syntax tree.

mod lexer;
mod parser;
mod vocabulary;

pub(crate) use lexer::substitute;
pub(crate) use parser::{Scope, is_name, parse};
pub use vocabulary::Word;

/// A parsed formula, with every name resolved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Number(f64),
    Name(Name),
    Apply(Op, Vec<Expr>),
}

impl Expr {
    /// Calls `visit` on this term and every term inside it.
    pub(crate) fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        if let Self::Apply(_, operands) = self {
            for operand in operands {
                operand.walk(visit);
            }
        }
    }

    /// The steps that this formula names directly.
    pub(crate) fn steps(&self) -> Vec<usize> {
        let mut steps = Vec::new();
        self.walk(&mut |term| {
            if let Self::Name(Name::Step(step)) = term {
                steps.push(*step);
            }
        });
        steps
    }
}

/// What a name stands for. Parameters and steps are counted in file order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Input(Input),
    Param(usize),
    Step(usize),
}

/// A fact about the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    WinnerScore,
    LoserScore,
    WinnerRating,
    LoserRating,
    Margin,
    Gap,
    Spread,
}

impl Input {
    pub(crate) const ALL: [(&str, Self); 7] = [
        ("winner_score", Self::WinnerScore),
        ("loser_score", Self::LoserScore),
        ("winner_rating", Self::WinnerRating),
        ("loser_rating", Self::LoserRating),
        ("margin", Self::Margin),
        ("gap", Self::Gap),
        ("spread", Self::Spread),
    ];

    /// How a formula writes it.
    pub(crate) fn name(self) -> &'static str {
        Self::ALL.into_iter().find(|known| known.1 == self).expect("every input has a name").0
    }

    pub(crate) fn is_about_ratings(self) -> bool {
        matches!(self, Self::WinnerRating | Self::LoserRating | Self::Gap)
    }
}

/// An operator or a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Pow,
    Neg,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
    Not,
    If,
    Abs,
    Min,
    Max,
    Clamp,
    Sqrt,
    Exp,
    Ln,
    Log10,
    Tanh,
    Erf,
    Sigmoid,
    Floor,
    Ceil,
    Round,
    RoundEven,
}

/// How tightly an operator holds its operands, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Binding {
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

impl Op {
    /// Each function's name and arguments.
    pub(crate) const FUNCTIONS: [(&str, &[&str], Self); 16] = [
        ("if", &["condition", "a", "b"], Self::If),
        ("abs", &["x"], Self::Abs),
        ("min", &["a", "b"], Self::Min),
        ("max", &["a", "b"], Self::Max),
        ("clamp", &["x", "lo", "hi"], Self::Clamp),
        ("sqrt", &["x"], Self::Sqrt),
        ("exp", &["x"], Self::Exp),
        ("ln", &["x"], Self::Ln),
        ("log10", &["x"], Self::Log10),
        ("tanh", &["x"], Self::Tanh),
        ("erf", &["x"], Self::Erf),
        ("sigmoid", &["x"], Self::Sigmoid),
        ("floor", &["x"], Self::Floor),
        ("ceil", &["x"], Self::Ceil),
        ("round", &["x"], Self::Round),
        ("round_even", &["x"], Self::RoundEven),
    ];

    /// Each operator that stands between its operands, longer spellings before their prefixes.
    pub(crate) const INFIX: [(&str, Self); 13] = [
        ("<=", Self::LessOrEqual),
        (">=", Self::GreaterOrEqual),
        ("==", Self::Equal),
        ("!=", Self::NotEqual),
        ("<", Self::Less),
        (">", Self::Greater),
        ("+", Self::Add),
        ("-", Self::Sub),
        ("*", Self::Mul),
        ("/", Self::Div),
        ("^", Self::Pow),
        ("and", Self::And),
        ("or", Self::Or),
    ];

    /// How a formula writes it.
    pub(crate) fn name(self) -> &'static str {
        let functions = Self::FUNCTIONS.map(|(name, _, op)| (name, op));
        let prefixes = [("-", Self::Neg), ("not", Self::Not)];
        let mut all = functions.into_iter().chain(Self::INFIX).chain(prefixes);
        all.find(|known| known.1 == self).expect("every operation can be written").0
    }

    pub(crate) fn binding(self) -> Binding {
        match self {
            Self::Or => Binding::Or,
            Self::And => Binding::And,
            Self::Not => Binding::Not,
            Self::Less
            | Self::LessOrEqual
            | Self::Greater
            | Self::GreaterOrEqual
            | Self::Equal
            | Self::NotEqual => Binding::Comparison,
            Self::Add | Self::Sub => Binding::Sum,
            Self::Mul | Self::Div => Binding::Product,
            Self::Neg => Binding::Sign,
            Self::Pow => Binding::Power,
            _ => Binding::Atom,
        }
    }
}

/// Whether `word` is a function's or an operator's name.
pub(crate) fn is_reserved(word: &str) -> bool {
    Op::FUNCTIONS.iter().any(|function| function.0 == word) || matches!(word, "and" | "or" | "not")
}
