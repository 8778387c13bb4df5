//! A rule's formulas as `MathML` Core, typeset from the same trees that are evaluated.

mod term;

use term::Typesetter;

use crate::{
    Lang, Param, Rule, Text, Word,
    formula::{Expr, Name},
    rule::Step,
};

/// Every formula of a rule.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Formulas {
    /// The steps, in file order.
    pub steps: Vec<Formula>,
    /// The winner's change and the loser's.
    pub win: [Formula; 2],
    /// The underdog's change and the favourite's, if draws have formulas of their own.
    pub draw: Option<[Formula; 2]>,
    /// The inputs and functions that they use.
    pub words: Vec<Word>,
}

/// One typeset equation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Formula {
    /// The author's explanation.
    pub about: Option<Text>,
    /// A `<math>` element, safe to put in a page.
    pub mathml: String,
    /// Its rough width in ems. Browsers do not break formulas, so a page must scale them to fit.
    pub width: f64,
}

impl Rule {
    /// Typesets the formulas, with words such as "otherwise" in `lang`.
    ///
    /// ```
    /// # use ladderlab_rating::{Lang, Rule};
    /// let damping = &Rule::builtin("thuai6")?.formulas(Lang::En).steps[0];
    /// assert!(damping.mathml.contains("<mfrac><mi>gap</mi><mi>gap_scale</mi></mfrac>"));
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    pub fn formulas(&self, lang: Lang) -> Formulas {
        let typesetter = Typesetter { rule: self, lang };
        let formula = |step: &Step| {
            let equation = typesetter.equation(step);
            Formula {
                about: step.about.clone(),
                mathml: format!("<math display=\"block\">{}</math>", equation.markup),
                width: equation.width,
            }
        };
        Formulas {
            steps: self.steps.iter().map(formula).collect(),
            win: self.win.changes.each_ref().map(formula),
            draw: self.draw.as_ref().map(|draw| draw.changes.each_ref().map(formula)),
            words: self.words(),
        }
    }

    fn words(&self) -> Vec<Word> {
        let changes = self.branches().flat_map(|branch| &branch.changes);
        let mut used = Vec::new();
        for step in self.steps.iter().chain(changes) {
            step.expr.walk(&mut |term| match term {
                Expr::Name(Name::Input(input)) => used.push(input.name()),
                Expr::Apply(op, _) => used.push(op.name()),
                _ => {}
            });
        }
        Word::all().into_iter().filter(|word| used.contains(&word.name)).collect()
    }
}

impl Param {
    /// Its value as a `<math>` element, with 8e-5 as 8 × 10⁻⁵.
    pub fn mathml(&self) -> String {
        format!("<math>{}</math>", term::number(self.value).markup)
    }
}
