//! A short name for what a rule computes, shared by its published page and its exported code.
//!
//! Fingerprints are printed on pages for good. The form that is hashed is defined in
//! `docs/export.md`, and must never change.

use sha2::{Digest, Sha256};

use ladderlab_expr::Expr;

use crate::{
    Rule,
    model::{Input, Name, Whose},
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
        let Some(roles) = &self.roles else {
            return digest("rule2", &self.format_2_terms())[..DIGITS].to_owned();
        };
        let mut terms = vec![number(self.teams() as f64), number(self.start())];
        for branch in roles.branches() {
            terms.extend(self.change_terms(branch));
        }
        digest("rule", &terms)[..DIGITS].to_owned()
    }

    fn format_2_terms(&self) -> Vec<String> {
        let model = &self.model;
        let mut steps: Vec<_> = model.steps.iter().map(|step| step.name.clone()).collect();
        for &step in model.order.iter().filter(|&&step| step >= self.authored.start) {
            steps[step] = self.term(&model.steps[step].expr, &steps);
        }
        let (fewest, most) = self.team_range().into_inner();
        let numbers = [fewest as f64, most as f64, self.start()]
            .into_iter()
            .chain(self.states().iter().map(|it| it.default));
        let ranks: Vec<_> = model.outputs.rank_by.iter().map(|&step| steps[step].clone()).collect();
        numbers
            .map(number)
            .chain(self.next_steps().map(|step| steps[step].clone()))
            .chain([digest("rank_by", &ranks)])
            .collect()
    }

    fn name_term(&self, name: Name, steps: &[String]) -> String {
        let own = match name {
            Name::Param(param) => number(self.params()[param].value),
            Name::Step(_, step) => steps[step].clone(),
            Name::Input(_, Input::Own(state)) if state < self.states().len() => {
                format!("state{state}")
            }
            Name::Table(table) => digest(
                "table",
                &self.tables()[table]
                    .rows
                    .as_flattened()
                    .iter()
                    .copied()
                    .map(number)
                    .collect::<Vec<_>>(),
            ),
            Name::Shared(variable) => {
                let input = &self.variables()[variable];
                let values = input
                    .values
                    .iter()
                    .flat_map(|(word, value)| [hex(word.as_bytes()), number(*value)]);
                digest(
                    "game",
                    &[hex(input.column.as_bytes()), number(input.default)]
                        .into_iter()
                        .chain(values)
                        .collect::<Vec<_>>(),
                )
            }
            Name::Input(..) | Name::Teams | Name::Pi => self.spell(name).1.to_owned(),
        };
        if self.spell(name).0 == Whose::Other { digest("other", &[own]) } else { own }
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
            Expr::Name(name) => self.name_term(name, steps),
            Expr::Lookup(table, ref x) => {
                digest("lookup", &[self.name_term(table, steps), self.term(x, steps)])
            }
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
