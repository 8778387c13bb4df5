//! A rule's formulas as `MathML` Core, typeset from the same trees that are evaluated.

mod term;
mod typeset;

use typeset::Typesetter;

use ladderlab_expr::Expr;
use ladderlab_text::{Lang, Text};

use crate::{
    Param, Rule, Word,
    model::{Name, Step},
};

/// Every formula of a rule.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Formulas {
    /// The steps, in file order.
    pub steps: Vec<Formula>,
    /// The winner's change and the loser's. Format 2 has no such thing, and both are its new rating.
    pub win: [Formula; 2],
    /// The underdog's change and the favourite's, if draws have formulas of their own.
    pub draw: Option<[Formula; 2]>,
    /// In format 2, the new rating and each new state that the file gives.
    pub next: Vec<Formula>,
    /// What teams are ranked by, if not by rating alone.
    pub rank_by: Vec<Formula>,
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
                about: step.about().cloned(),
                mathml: format!("<math display=\"block\">{}</math>", equation.markup),
                width: equation.width,
            }
        };
        let steps = &self.model.steps;
        let changes = |changes: [usize; 2]| changes.map(|change| formula(&steps[change]));
        let next =
            self.next_steps().filter(|&step| self.roles.is_none() && steps[step].written.is_some());
        Formulas {
            steps: steps[self.authored.clone()].iter().map(formula).collect(),
            win: changes(
                self.roles.as_ref().map_or([self.authored.end; 2], |roles| roles.win.changes),
            ),
            draw: self
                .roles
                .as_ref()
                .and_then(|roles| roles.draw.as_ref())
                .map(|draw| changes(draw.changes)),
            next: next.map(|step| formula(&steps[step])).collect(),
            rank_by: self.model.outputs.rank_by.iter().map(|&step| formula(&steps[step])).collect(),
            words: self.words_used(),
        }
    }

    fn words_used(&self) -> Vec<Word> {
        let (steps, mut used) = (&self.model.steps, Vec::new());
        for step in steps.iter().filter(|step| step.written.is_some()) {
            step.expr.walk(&mut |term| match term {
                Expr::Name(Name::Param(_)) | Expr::Number(_) => {}
                Expr::Name(name) => used.push(self.spell(*name).1),
                Expr::Fold(fold, _) => used.push(fold.name()),
                Expr::Lookup(..) => used.push("lookup"),
                Expr::Apply(op, _) => used.push(op.name()),
            });
        }
        self.words().into_iter().filter(|word| used.contains(&word.name)).collect()
    }
}

impl Param {
    /// Its value as a `<math>` element, with 8e-5 as 8 × 10⁻⁵.
    pub fn mathml(&self) -> String {
        format!("<math>{}</math>", term::number(self.value).markup)
    }
}
