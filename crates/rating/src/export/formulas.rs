//! Formulas as statements, with the arithmetic in the order written.

use ladderlab_expr::{Binding, Fold, Notation, Op};
use ladderlab_text::Text;

use super::{
    language::{Language, comment, prose},
    names::Names,
    templates::{Declaration, Function},
};
use crate::{
    Rule,
    model::{Input, Name, Whose},
    rule::{Branch, roles},
};

type Expr = ladderlab_expr::Expr<Name>;

/// A term this tall moves to a variable of its own, since compilers limit nesting.
const MAX_HEIGHT: usize = 24;

/// An expression in the target language.
struct Code {
    text: String,
    /// `None` for a conditional, which holds more loosely than any operator.
    binding: Option<Binding>,
    height: usize,
}

impl Code {
    fn new(text: String, binding: impl Into<Option<Binding>>, parts: &[Self]) -> Self {
        let height = parts.iter().map(|part| part.height + 1).max().unwrap_or(0);
        Self { text, binding: binding.into(), height }
    }

    fn bracketed_if(&self, needed: bool) -> String {
        if needed { format!("({})", self.text) } else { self.text.clone() }
    }

    /// This as an operand that must hold at least as tightly as `binding`.
    fn within(&self, binding: Binding) -> String {
        self.bracketed_if(self.binding < Some(binding))
    }
}

/// Writes a rule's formulas, and notes what they use.
pub(super) struct Writer<'a> {
    rule: &'a Rule,
    language: Language,
    names: Names,
    params: Vec<String>,
    tables: Vec<String>,
    pub(super) variables: Vec<String>,
    pub(super) steps: Vec<String>,
    pub(super) used: Vec<Name>,
    /// Whether the formula in hand is worked out for each pair of teams.
    is_pair: bool,
    pub(super) called: Vec<&'static str>,
    /// The variables of the function being written.
    pub(super) locals: Vec<Declaration>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(rule: &'a Rule, language: Language) -> Self {
        let mut names = Names::new(language, rule);
        let params = rule.params().iter().map(|param| names.constant(&param.name)).collect();
        let tables = rule.tables().iter().map(|table| names.constant(&table.name)).collect();
        let variables =
            rule.variables().iter().map(|variable| names.local(&variable.name)).collect();
        let steps = rule.model.steps.iter().enumerate().map(|(index, step)| match rule.format() {
            1 if index < rule.authored.start => step.name.clone(),
            _ if index == rule.model.outputs.change => names.local("change"),
            _ => names.local(&step.name.replace('.', "_")),
        });
        let (steps, (used, called, locals)) = (steps.collect(), Default::default());
        Self {
            rule,
            language,
            names,
            params,
            tables,
            variables,
            steps,
            used,
            is_pair: false,
            called,
            locals,
        }
    }

    /// Declares a step of format 2 for every team, or for every pair where that differs.
    pub(super) fn declare_for_all(&mut self, step: usize) {
        self.is_pair = self.is_for_pairs(step);
        let name = &self.rule.model.steps[step].name;
        self.declare_step(
            step,
            if self.rule.authored.contains(&step) { name } else { "" },
            self.steps[step].clone(),
        );
    }

    fn has_one_other(&self) -> bool {
        *self.rule.team_range().end() == 2
    }

    fn is_for_pairs(&self, step: usize) -> bool {
        self.rule.model.is_pair[step] && !self.has_one_other()
    }

    /// The tables that the formulas so far use.
    pub(super) fn tables(&self) -> Vec<Declaration> {
        let tables = self.rule.tables().iter().zip(&self.tables).enumerate();
        let used = tables.filter(|&(index, _)| self.used.contains(&Name::Table(index)));
        used.map(|(_, (table, name))| {
            let rows = table
                .rows
                .iter()
                .map(|row| row.map(|number| self.language.literal(number)).join(", "));
            let (comment, value) = (
                explain(&table.name, name, table.about.as_ref()),
                rows.collect::<Vec<_>>().join(",  "),
            );
            Declaration { comment, name: name.clone(), value, is_pair: false }
        })
        .collect()
    }

    /// A function that returns the two changes of `branch`, under the names `results`.
    pub(super) fn function(
        &mut self,
        name: &'static str,
        branch: &Branch,
        results: [&'static str; 2],
    ) -> Function {
        let (steps, start) = (&self.rule.model.steps, self.used.len());
        for &index in &branch.steps {
            self.declare_step(index, &steps[index].name, self.steps[index].clone());
        }
        for (change, result) in branch.changes.into_iter().zip(results) {
            self.declare_step(change, result, result.to_owned());
        }
        let is_used = |&(step, _): &_| self.used[start..].contains(&Name::Step(Whose::Mine, step));
        let inputs: Vec<_> = roles::inputs().enumerate().filter(is_used).map(|it| it.1).collect();
        let arguments: Vec<_> = inputs.iter().map(|input| self.language.argument(input)).collect();
        let locals = std::mem::take(&mut self.locals);
        Function { name, inputs, arguments: arguments.join(", "), locals, results }
    }

    /// The parameters that the functions so far use.
    pub(super) fn constants(&self) -> Vec<Declaration> {
        let params = self.rule.params().iter().zip(&self.params).enumerate();
        let used = params.filter(|&(index, _)| self.used.contains(&Name::Param(index)));
        used.map(|(_, (param, name))| Declaration {
            comment: explain(&param.name, name, param.about.as_ref()),
            name: name.clone(),
            value: self.language.literal(param.value),
            is_pair: false,
        })
        .collect()
    }

    fn declare_step(&mut self, index: usize, name: &str, identifier: String) {
        let (step, first) = (&self.rule.model.steps[index], self.locals.len());
        let (comment, value) = (explain(name, &identifier, step.about()), self.number(&step.expr));
        self.locals.push(Declaration {
            comment: Vec::new(),
            name: identifier,
            value: value.text,
            is_pair: self.is_pair,
        });
        // Parts that were set aside come first, and the comment goes above them.
        self.locals[first].comment = comment;
    }

    /// `expr` as a floating-point number.
    fn number(&mut self, expr: &Expr) -> Code {
        let code = match *expr {
            Expr::Number(value) => self.literal(value),
            Expr::Name(name) => self.name(name),
            Expr::Fold(_, ref each) if self.has_one_other() => self.number(each),
            Expr::Fold(fold, ref each) => self.fold(fold, each),
            Expr::Lookup(table, ref x) => self.call("lookup", &[Expr::Name(table), (**x).clone()]),
            Expr::Apply(op, _) if op.is_test() => {
                let test = self.test(expr);
                self.choice(&[test, self.literal(1.0), self.literal(0.0)])
            }
            Expr::Apply(op, ref operands) => self.arithmetic(op, operands),
        };
        if code.height < MAX_HEIGHT { code } else { self.set_aside(&code) }
    }

    /// `expr` as a Boolean.
    fn test(&mut self, expr: &Expr) -> Code {
        let code = match expr {
            Expr::Apply(op @ (Op::And | Op::Or), operands) => {
                let sides = [self.test(&operands[0]), self.test(&operands[1])];
                self.infix(*op, &sides)
            }
            Expr::Apply(Op::Not, operands) => match &operands[0] {
                inner @ Expr::Apply(op, _) if op.is_test() => {
                    let inner = self.test(inner);
                    self.prefix(Op::Not, inner)
                }
                value => {
                    let value = self.number(value);
                    self.infix(Op::Equal, &[value, self.literal(0.0)])
                }
            },
            Expr::Apply(op, operands) if op.is_test() => {
                let sides = [self.number(&operands[0]), self.number(&operands[1])];
                self.infix(*op, &sides)
            }
            value => {
                let value = self.number(value);
                self.infix(Op::NotEqual, &[value, self.literal(0.0)])
            }
        };
        if code.height < MAX_HEIGHT {
            return code;
        }
        let value = self.set_aside(&self.choice(&[code, self.literal(1.0), self.literal(0.0)]));
        self.infix(Op::NotEqual, &[value, self.literal(0.0)])
    }

    fn arithmetic(&mut self, op: Op, operands: &[Expr]) -> Code {
        match (op, operands) {
            (Op::If, [condition, a, b]) => {
                let parts = [self.test(condition), self.number(a), self.number(b)];
                self.choice(&parts)
            }
            (Op::Pow, [x, Expr::Number(2.0)]) => self.call("square", std::slice::from_ref(x)),
            (Op::Pow, _) => self.call(self.language.spell(op), operands),
            (Op::Div, [_, divisor])
                if self.language == Language::Python && self.may_be_zero(divisor) =>
            {
                self.call("divide", operands)
            }
            (_, operands) => match op.notation() {
                Notation::Prefix(..) => {
                    let x = self.number(&operands[0]);
                    self.prefix(op, x)
                }
                Notation::Infix(..) => {
                    let sides = [self.number(&operands[0]), self.number(&operands[1])];
                    self.infix(op, &sides)
                }
                Notation::Call(..) => self.call(self.language.spell(op), operands),
            },
        }
    }

    fn may_be_zero(&self, expr: &Expr) -> bool {
        match *expr {
            Expr::Number(value) => value == 0.0,
            Expr::Name(Name::Param(param)) => self.rule.params()[param].value == 0.0,
            _ => true,
        }
    }

    /// A fold of a local that has `each` for every pair of teams.
    fn fold(&mut self, fold: Fold, each: &Expr) -> Code {
        let outer = std::mem::replace(&mut self.is_pair, true);
        let code = self.number(each);
        let is_local =
            matches!(*each, Expr::Name(Name::Step(Whose::Mine, step)) if self.is_for_pairs(step));
        let element = if is_local { code } else { self.set_aside(&code) };
        self.is_pair = outer;
        let function = if fold == Fold::Sum { "total" } else { fold.name() };
        self.called.extend([function, self.language.spell(fold.op())]);
        Code::new(
            format!("{function}({}, me)", element.text.trim_end_matches("[other]")),
            Binding::Atom,
            &[],
        )
    }

    /// No operation throws, so a term may be computed early, even from a branch not taken.
    fn set_aside(&mut self, code: &Code) -> Code {
        let (name, value, is_pair) = (self.names.local("part"), code.text.clone(), self.is_pair);
        let element = self.element(&name, Whose::Mine, is_pair);
        self.locals.push(Declaration { comment: Vec::new(), name, value, is_pair });
        Code::new(element, Binding::Atom, &[])
    }

    /// The index of a team.
    fn seat(&self, whose: Whose) -> &'static str {
        match whose {
            Whose::Mine => "me",
            Whose::Other if self.has_one_other() => "1 - me",
            Whose::Other => "other",
        }
    }

    /// One team's or one pair's value of a local. In format 1 each has but one.
    fn element(&self, local: &str, whose: Whose, is_pair: bool) -> String {
        match (self.rule.format(), is_pair, whose) {
            (1, ..) => local.to_owned(),
            (_, false, _) => format!("{local}[{}]", self.seat(whose)),
            (_, true, Whose::Mine) => format!("{local}[me][other]"),
            (_, true, Whose::Other) => format!("{local}[other][me]"),
        }
    }

    fn literal(&self, value: f64) -> Code {
        Code::new(self.language.literal(value), Binding::Atom, &[])
    }

    fn name(&mut self, name: Name) -> Code {
        self.used.push(name);
        let text = match name {
            Name::Input(whose, Input::Seat) => {
                format!("({} + {})", self.seat(whose), self.language.literal(1.0))
            }
            Name::Input(whose, Input::Own(variable)) => {
                self.element(&self.variables[variable], whose, false)
            }
            Name::Input(whose, Input::Rating | Input::Score) => {
                self.element(self.rule.spell(name).1, whose, false)
            }
            Name::Step(whose, step) => {
                self.element(&self.steps[step], whose, self.is_for_pairs(step))
            }
            Name::Shared(variable) => self.variables[variable].clone(),
            Name::Param(param) => self.params[param].clone(),
            Name::Table(table) => self.tables[table].clone(),
            Name::Teams => format!("(count + {})", self.language.literal(0.0)),
            Name::Pi => self.language.literal(std::f64::consts::PI),
        };
        Code::new(text, Binding::Atom, &[])
    }

    fn call(&mut self, function: &'static str, operands: &[Expr]) -> Code {
        let parts: Vec<_> = operands.iter().map(|operand| self.number(operand)).collect();
        let arguments: Vec<_> = parts.iter().map(|part| part.text.as_str()).collect();
        let text = format!("{function}({})", arguments.join(", "));
        self.called.push(function);
        Code::new(text, Binding::Atom, &parts)
    }

    fn prefix(&self, op: Op, operand: Code) -> Code {
        let text = self.language.spell(op).to_owned() + &operand.within(Binding::Atom);
        Code::new(text, op.binding(), &[operand])
    }

    fn infix(&self, op: Op, sides @ [left, right]: &[Code; 2]) -> Code {
        let binding = Some(op.binding());
        // C++ compilers ask for brackets around `&&` inside `||`.
        let unclear = |side: &Code| op == Op::Or && side.binding == Some(Binding::And);
        let left = left.bracketed_if(left.binding < binding || unclear(left));
        let right = right.bracketed_if(right.binding <= binding || unclear(right));
        Code::new(format!("{left} {} {right}", self.language.spell(op)), binding, sides)
    }

    fn choice(&self, parts @ [condition, a, b]: &[Code; 3]) -> Code {
        let (condition, a, b) = (&condition.text, a.within(Binding::Or), &b.text);
        let text = match self.language {
            Language::Python => format!("{a} if {condition} else {b}"),
            _ => format!("{condition} ? {a} : {b}"),
        };
        Code::new(text, None, parts)
    }
}

/// The author's explanation, and the author's name if the identifier hides it.
pub(super) fn explain(name: &str, identifier: &str, about: Option<&Text>) -> Vec<String> {
    let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
    let mut lines = about.map(prose).unwrap_or_default();
    if !letters(identifier).ends_with(&letters(name)) {
        lines.extend(comment(&format!("`{name}` in the rule file.")));
    }
    lines
}
