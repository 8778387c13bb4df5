//! What format 1's words mean, as steps of the model.
//!
//! Format 1 speaks of a pair's winner and loser. Both teams call the one listed first `a`, so that
//! the two viewpoints give the very same terms, and the pair is computed once.

use std::sync::LazyLock;

use ladderlab_expr::Op;

use crate::model::Step;

/// The functions of format 1. A later one must not join them: files may use its name for a step.
pub(crate) const FUNCTIONS: &[Op] = &[
    Op::If,
    Op::Abs,
    Op::Min,
    Op::Max,
    Op::Clamp,
    Op::Sqrt,
    Op::Exp,
    Op::Ln,
    Op::Log10,
    Op::Tanh,
    Op::Erf,
    Op::Sigmoid,
    Op::Floor,
    Op::Ceil,
    Op::Round,
    Op::RoundEven,
];

/// How many of the steps, from the first, are the inputs that a file may name.
pub(crate) const INPUTS: usize = 7;

const DEFINITIONS: [(&str, &str); 25] = [
    ("winner_score", "if(b_wins, b_score, a_score)"),
    ("loser_score", "if(b_wins, a_score, b_score)"),
    ("winner_rating", "if(b_wins, b_rating, a_rating)"),
    ("loser_rating", "if(b_wins, a_rating, b_rating)"),
    ("margin", "if(b_wins, b_score - a_score, a_score - b_score)"),
    ("gap", "if(b_wins, b_rating - a_rating, a_rating - b_rating)"),
    ("spread", "if(is_a, range, other.range)"),
    // A file replaces these two, and if it has a `[draw]` the next three.
    ("winner", "0"),
    ("loser", "0"),
    ("underdog", "winner"),
    ("favourite", "loser"),
    ("to_equals", "0"),
    ("is_a", "seat < other.seat"),
    ("a_score", "if(is_a, score, other.score)"),
    ("b_score", "if(is_a, other.score, score)"),
    ("a_rating", "if(is_a, rating, other.rating)"),
    ("b_rating", "if(is_a, other.rating, rating)"),
    ("range", "max(score, highest(other.score)) - min(score, lowest(other.score))"),
    ("drawn", "a_score == b_score"),
    ("level", "if(drawn, a_rating == b_rating, 0)"),
    ("b_wins", "if(drawn, b_rating < a_rating, b_score > a_score)"),
    ("to_winner", "if(level, to_equals, if(drawn, underdog, winner))"),
    ("to_loser", "if(level, to_equals, if(drawn, favourite, loser))"),
    ("share", "if(is_a, if(b_wins, to_loser, to_winner), if(b_wins, to_winner, to_loser))"),
    ("change", "sum(share)"),
];

/// The index of the first step that the author wrote.
pub(crate) const FIRST_WRITTEN: usize = DEFINITIONS.len();

/// The inputs that a file may name. Each is the step with the same index.
pub(crate) fn inputs() -> impl Iterator<Item = &'static str> {
    DEFINITIONS[..INPUTS].iter().map(|step| step.0)
}

/// The index of the step with this name.
pub(crate) fn step(name: &str) -> usize {
    DEFINITIONS.iter().position(|step| step.0 == name).expect("it is among the definitions")
}

/// The steps that every rule of format 1 starts with.
pub(super) static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| Step::defined(&DEFINITIONS));

/// The formulas for a win or for a draw, as indices of steps.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    /// The author's steps that the changes use, each after those that it uses.
    pub(crate) steps: Vec<usize>,
    /// The winner's change and the loser's, or the underdog's and the favourite's.
    pub(crate) changes: [usize; 2],
}

/// A rule in its author's terms, for showing it: the working, typeset formulas and source code.
#[derive(Clone, Debug)]
pub(crate) struct Roles {
    pub(crate) win: Branch,
    pub(crate) draw: Option<Branch>,
}

impl Roles {
    /// The formulas for a win, then those for a draw if it has its own.
    pub(crate) fn branches(&self) -> impl Iterator<Item = &Branch> {
        [&self.win].into_iter().chain(&self.draw)
    }
}
