//! A model's formulas, and the words that they are written in.

use std::ops::Range;

use ladderlab_expr::{Expr, Fold, Op, Vocabulary};
use ladderlab_text::Text;

/// A named formula, from one team's point of view.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) name: String,
    pub(crate) expr: Expr<Name>,
    /// How the rule file has it, unless it is one that the file's format implies.
    pub(crate) written: Option<Written>,
}

#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub(crate) formula: String,
    pub(crate) about: Option<Text>,
    pub(crate) span: Range<usize>,
}

/// What a name stands for. Parameters and steps are counted as the model lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Input(Whose, Input),
    Param(usize),
    Step(Whose, usize),
}

/// Whose input or step is meant: a team's own, or that of the team that it is being compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whose {
    Mine,
    Other,
}

/// A fact about one team of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Rating,
    Score,
    /// Its position in the game as listed, from 1.
    Seat,
}

impl Input {
    const ALL: [Self; 3] = [Self::Rating, Self::Score, Self::Seat];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rating => "rating",
            Self::Score => "score",
            Self::Seat => "seat",
        }
    }
}

impl Step {
    /// The author's explanation.
    pub(crate) fn about(&self) -> Option<&Text> {
        self.written.as_ref()?.about.as_ref()
    }

    /// The steps that it names directly.
    pub(crate) fn uses(&self) -> Vec<(Whose, usize)> {
        let mut steps = Vec::new();
        self.expr.walk(&mut |term| {
            if let &Expr::Name(Name::Step(whose, step)) = term {
                steps.push((whose, step));
            }
        });
        steps
    }
}

/// The model's own language, for steps with these names: every function and fold, and each input and
/// step both as mine and as `other.x`.
pub(crate) fn vocabulary(steps: &[&str]) -> Vocabulary<'static, Name> {
    let mut names = Vec::new();
    for (prefix, whose) in [("", Whose::Mine), ("other.", Whose::Other)] {
        let inputs = Input::ALL.map(|input| (input.name(), Name::Input(whose, input)));
        let steps = steps.iter().copied().zip((0..).map(|step| Name::Step(whose, step)));
        for (word, name) in inputs.into_iter().chain(steps) {
            names.push((format!("{prefix}{word}"), name));
        }
    }
    Vocabulary { names, functions: Op::ALL, folds: Fold::ALL }
}
