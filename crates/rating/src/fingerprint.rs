//! A short name for what a rule computes, shared by its published page and its exported code.
//!
//! Fingerprints are printed on pages for good. The form that is hashed is defined in
//! `docs/export.md`, and must never change.

use sha2::{Digest, Sha256};

use ladderlab_expr::Expr;

use crate::{
    Rule,
    model::Name,
    rule::{Branch, roles},
};

const DIGITS: usize = 16;

impl Rule {
    /// Sixteen hexadecimal digits that stand for the formulas, the parameters' values, `teams` and
    /// `start`. Names, prose, layout and the domain have no part in it.
    ///
    /// ```
    /// # use ladderlab_rating::Rule;
    /// let rule = Rule::builtin("thuai7")?;
    /// assert_ne!(rule.fingerprint(), rule.with_param("max_gain", 301.0)?.fingerprint());
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    pub fn fingerprint(&self) -> String {
        let mut terms = vec![number(self.teams() as f64), number(self.start())];
        for branch in self.roles.branches() {
            terms.extend(self.change_terms(branch));
        }
        digest("rule", &terms)[..DIGITS].to_owned()
    }

    fn change_terms(&self, branch: &Branch) -> [String; 2] {
        let mut steps: Vec<_> = roles::inputs().map(str::to_owned).collect();
        steps.resize(self.model.steps.len(), String::new());
        for &step in &branch.steps {
            steps[step] = self.term(&self.model.steps[step].expr, &steps);
        }
        branch.changes.map(|change| self.term(&self.model.steps[change].expr, &steps))
    }

    /// Hashing each operation keeps a term short however often its steps are reused.
    fn term(&self, expr: &Expr<Name>, steps: &[String]) -> String {
        match *expr {
            Expr::Number(value) => number(value),
            Expr::Name(Name::Param(param)) => number(self.params()[param].value),
            Expr::Name(Name::Step(_, step)) => steps[step].clone(),
            Expr::Name(Name::Input(_, input)) => input.name().to_owned(),
            Expr::Fold(fold, ref each) => digest(fold.name(), &[self.term(each, steps)]),
            Expr::Apply(op, ref operands) => {
                let terms: Vec<_> = operands.iter().map(|term| self.term(term, steps)).collect();
                digest(op.name(), &terms)
            }
        }
    }
}

fn number(value: f64) -> String {
    hex(&value.to_be_bytes())
}

fn digest(head: &str, terms: &[String]) -> String {
    hex(&Sha256::digest(format!("{head}({})", terms.join(","))))
}

fn hex(bytes: &[u8]) -> String {
    let halves = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    halves.filter_map(|half| char::from_digit(half.into(), 16)).collect()
}
