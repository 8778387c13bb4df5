//! A model's formulas, and the words that they are written in.

use std::ops::Range;

use ladderlab_expr::{Expr, Fold, Op, Vocabulary, parse};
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

/// What a name stands for. Each index counts as the model or the rule lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Input(Whose, Input),
    Step(Whose, usize),
    Param(usize),
    /// A variable that is the same for all of a game's teams.
    Shared(usize),
    Table(usize),
    /// The number of teams in the game.
    Teams,
    Pi,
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
    /// A variable of which each team has its own.
    Own(usize),
}

/// One step's mention of another.
#[derive(Clone, Copy)]
pub(crate) struct Use {
    pub(crate) step: usize,
    pub(crate) whose: Whose,
    /// Whether it stands inside a sum or the like, and so is meant for every other team.
    pub(crate) is_folded: bool,
}

impl Step {
    /// One that the file's format implies.
    pub(crate) fn implied(name: &str, expr: Expr<Name>) -> Self {
        Self { name: name.to_owned(), expr, written: None }
    }

    /// The steps with these names and formulas in the model's own language.
    pub(crate) fn defined(definitions: &[(&str, &str)]) -> Vec<Self> {
        let mut vocabulary = vocabulary();
        for (step, (name, _)) in definitions.iter().enumerate() {
            declare_for_both(&mut vocabulary, name, |whose| Name::Step(whose, step));
        }
        let step = |&(name, formula): &(&str, &str)| {
            Self::implied(name, parse(formula, &vocabulary).expect("the definitions are formulas"))
        };
        definitions.iter().map(step).collect()
    }

    /// The author's explanation.
    pub(crate) fn about(&self) -> Option<&Text> {
        self.written.as_ref()?.about.as_ref()
    }

    /// Calls `visit` on each name in it, saying whether that stands inside a fold.
    pub(crate) fn names(&self, visit: &mut dyn FnMut(Name, bool)) {
        fn names(expr: &Expr<Name>, is_folded: bool, visit: &mut dyn FnMut(Name, bool)) {
            match expr {
                Expr::Number(_) => {}
                Expr::Name(name) => visit(*name, is_folded),
                Expr::Apply(_, operands) => {
                    for operand in operands {
                        names(operand, is_folded, visit);
                    }
                }
                Expr::Fold(_, each) => names(each, true, visit),
                Expr::Lookup(table, x) => {
                    visit(*table, is_folded);
                    names(x, is_folded, visit);
                }
            }
        }
        names(&self.expr, false, visit);
    }

    /// The steps that it names directly.
    pub(crate) fn uses(&self) -> Vec<Use> {
        let mut uses = Vec::new();
        self.names(&mut |name, is_folded| {
            if let Name::Step(whose, step) = name {
                uses.push(Use { step, whose, is_folded });
            }
        });
        uses
    }
}

impl Name {
    /// Whether its value depends on who the other team is, given which steps' values do.
    pub(crate) fn is_of_pair(self, is_pair: &[bool]) -> bool {
        match self {
            Self::Input(Whose::Other, _) | Self::Step(Whose::Other, _) => true,
            Self::Step(Whose::Mine, step) => is_pair[step],
            _ => false,
        }
    }
}

/// The model's own language: every function and fold, and the inputs that every game has.
pub(crate) fn vocabulary() -> Vocabulary<'static, Name> {
    let mut vocabulary =
        Vocabulary { names: Vec::new(), functions: Op::ALL, folds: Fold::ALL, tables: None };
    for (word, input) in [("rating", Input::Rating), ("score", Input::Score), ("seat", Input::Seat)]
    {
        declare_for_both(&mut vocabulary, word, |whose| Name::Input(whose, input));
    }
    vocabulary
}

/// Gives a meaning to `word` and to `other.word`.
pub(crate) fn declare_for_both(
    vocabulary: &mut Vocabulary<Name>,
    word: &str,
    name: impl Fn(Whose) -> Name,
) {
    vocabulary.names.push((word.to_owned(), name(Whose::Mine)));
    vocabulary.names.push((format!("other.{word}"), name(Whose::Other)));
}
