//! Formulas as statements, with the arithmetic in the order written.

use std::collections::HashSet;

use super::{Language, names::Names};
use crate::{
    Rule, Text,
    formula::{Binding, Expr, Input, Name, Op},
    rule::Branch,
};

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
    steps: Vec<String>,
    used: Vec<Name>,
    called: HashSet<String>,
    /// The statements of the function being written.
    body: String,
}

/// The source of a function, and the inputs that it takes.
pub(super) struct Function {
    pub(super) name: &'static str,
    pub(super) code: String,
    pub(super) inputs: Vec<Input>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(rule: &'a Rule, language: Language) -> Self {
        let mut names = Names::new(language);
        let params = rule.params().iter().map(|param| names.constant(&param.name)).collect();
        let steps = rule.step_names().map(|name| names.local(name)).collect();
        let (used, called, body) = Default::default();
        Self { rule, language, names, params, steps, used, called, body }
    }

    /// A function that returns the two changes of `branch`, named after their `roles`.
    pub(super) fn function(
        &mut self,
        name: &'static str,
        branch: &Branch,
        roles: [&str; 2],
    ) -> Function {
        let (rule, language, start) = (self.rule, self.language, self.used.len());
        for index in branch.program.order() {
            let (step, identifier) = (&rule.steps[index], self.steps[index].clone());
            self.body += &self.explain(&step.name, &identifier, step.about.as_ref());
            let value = self.number(&step.expr);
            self.declare(&identifier, &value);
        }
        for (change, role) in branch.changes.iter().zip(roles) {
            self.body += &self.explain(role, role, change.about.as_ref());
            let value = self.number(&change.expr);
            self.declare(role, &value);
        }
        let mut inputs = Input::ALL.map(|input| input.1).to_vec();
        inputs.retain(|&input| self.used[start..].contains(&Name::Input(input)));
        let arguments: Vec<_> =
            inputs.iter().map(|&input| language.argument(input.name())).collect();
        let code = language
            .fill("function", &[("$NAME", name), ("$ARGUMENTS", &arguments.join(", "))])
            + &super::indent(&std::mem::take(&mut self.body))
            + &language.fill("return", &[("$FIRST", roles[0]), ("$SECOND", roles[1])]);
        Function { name, code, inputs }
    }

    /// The parameters that the functions so far use.
    pub(super) fn constants(&self) -> String {
        let mut code = String::new();
        for (index, (param, name)) in self.rule.params().iter().zip(&self.params).enumerate() {
            if self.used.contains(&Name::Param(index)) {
                let value = self.language.literal(param.value);
                code += &self.explain(&param.name, name, param.about.as_ref());
                code += &self.language.fill("constant", &[("$NAME", name), ("$VALUE", &value)]);
            }
        }
        code
    }

    /// The helpers that the functions so far and `rate` need, each after those that it calls.
    pub(super) fn helpers(&self) -> Vec<String> {
        let mut needed: Vec<String> = Vec::new();
        for (name, code) in self.language.helpers().into_iter().rev() {
            let call = format!("{name}(");
            if name == "finite" || self.called.contains(name) || needed.concat().contains(&call) {
                needed.insert(0, code.to_owned());
            }
        }
        needed
    }

    /// The author's explanation, and the author's name if the identifier hides it.
    fn explain(&self, name: &str, identifier: &str, about: Option<&Text>) -> String {
        let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
        let mut comment = about.map(|about| super::prose(self.language, about)).unwrap_or_default();
        if !letters(identifier).ends_with(&letters(name)) {
            comment += &self.language.comment(&format!("`{name}` in the rule file."));
        }
        comment
    }

    fn declare(&mut self, name: &str, value: &Code) {
        self.body += &self.language.fill("local", &[("$NAME", name), ("$VALUE", &value.text)]);
    }

    /// `expr` as a floating-point number.
    fn number(&mut self, expr: &Expr) -> Code {
        let code = match *expr {
            Expr::Number(value) => self.literal(value),
            Expr::Name(name) => self.name(name),
            Expr::Apply(op, _) if is_test(op) => {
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
                inner @ Expr::Apply(op, _) if is_test(*op) => {
                    let inner = self.test(inner);
                    self.prefix(Op::Not, inner)
                }
                value => {
                    let value = self.number(value);
                    self.infix(Op::Equal, &[value, self.literal(0.0)])
                }
            },
            Expr::Apply(op, operands) if is_test(*op) => {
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
            (Op::Neg, [x]) => {
                let x = self.number(x);
                self.prefix(op, x)
            }
            (Op::Pow, [x, Expr::Number(2.0)]) => {
                self.call("square".to_owned(), std::slice::from_ref(x))
            }
            (Op::Div, [_, divisor])
                if self.language == Language::Python && self.may_be_zero(divisor) =>
            {
                self.call(self.language.function(op), operands)
            }
            (Op::Add | Op::Sub | Op::Mul | Op::Div, [a, b]) => {
                let sides = [self.number(a), self.number(b)];
                self.infix(op, &sides)
            }
            _ => self.call(self.language.function(op), operands),
        }
    }

    fn may_be_zero(&self, expr: &Expr) -> bool {
        match *expr {
            Expr::Number(value) => value == 0.0,
            Expr::Name(Name::Param(param)) => self.rule.params()[param].value == 0.0,
            _ => true,
        }
    }

    /// No operation throws, so a term may be computed early, even from a branch not taken.
    fn set_aside(&mut self, code: &Code) -> Code {
        let name = self.names.local("part");
        self.declare(&name, code);
        Code::new(name, Binding::Atom, &[])
    }

    fn literal(&self, value: f64) -> Code {
        Code::new(self.language.literal(value), Binding::Atom, &[])
    }

    fn name(&mut self, name: Name) -> Code {
        self.used.push(name);
        let text = match name {
            Name::Input(input) => input.name(),
            Name::Param(param) => &self.params[param],
            Name::Step(step) => &self.steps[step],
        };
        Code::new(text.to_owned(), Binding::Atom, &[])
    }

    fn call(&mut self, function: String, operands: &[Expr]) -> Code {
        let parts: Vec<_> = operands.iter().map(|operand| self.number(operand)).collect();
        let arguments: Vec<_> = parts.iter().map(|part| part.text.as_str()).collect();
        let text = format!("{function}({})", arguments.join(", "));
        self.called.insert(function);
        Code::new(text, Binding::Atom, &parts)
    }

    fn prefix(&self, op: Op, operand: Code) -> Code {
        let text = self.language.operator(op).to_owned() + &operand.within(Binding::Atom);
        Code::new(text, op.binding(), &[operand])
    }

    fn infix(&self, op: Op, sides @ [left, right]: &[Code; 2]) -> Code {
        let binding = Some(op.binding());
        // C++ compilers ask for brackets around `&&` inside `||`.
        let unclear = |side: &Code| op == Op::Or && side.binding == Some(Binding::And);
        let left = left.bracketed_if(left.binding < binding || unclear(left));
        let right = right.bracketed_if(right.binding <= binding || unclear(right));
        Code::new(format!("{left} {} {right}", self.language.operator(op)), binding, sides)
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

/// Whether `op` gives a truth value.
fn is_test(op: Op) -> bool {
    op.binding() <= Binding::Comparison
}
