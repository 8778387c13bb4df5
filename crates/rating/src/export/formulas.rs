//! Formulas as statements, with the arithmetic in the order written.

use ladderlab_expr::{Binding, Notation, Op};
use ladderlab_text::Text;

use super::{
    language::{Language, comment, prose},
    names::Names,
    templates::{Declaration, Function},
};
use crate::{
    Rule,
    model::{Name, Whose},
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
    steps: Vec<String>,
    used: Vec<Name>,
    pub(super) called: Vec<&'static str>,
    /// The variables of the function being written.
    locals: Vec<Declaration>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(rule: &'a Rule, language: Language) -> Self {
        let mut names = Names::new(language);
        let params = rule.params().iter().map(|param| names.constant(&param.name)).collect();
        let mut steps: Vec<_> = roles::inputs().map(str::to_owned).collect();
        steps.resize(roles::FIRST_WRITTEN, String::new());
        steps.extend(rule.step_names().map(|name| names.local(name)));
        let (used, called, locals) = Default::default();
        Self { rule, language, names, params, steps, used, called, locals }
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
        })
        .collect()
    }

    fn declare_step(&mut self, index: usize, name: &str, identifier: String) {
        let (step, first) = (&self.rule.model.steps[index], self.locals.len());
        let (comment, value) = (explain(name, &identifier, step.about()), self.number(&step.expr));
        self.locals.push(Declaration { comment: Vec::new(), name: identifier, value: value.text });
        // Parts that were set aside come first, and the comment goes above them.
        self.locals[first].comment = comment;
    }

    /// `expr` as a floating-point number.
    fn number(&mut self, expr: &Expr) -> Code {
        let code = match *expr {
            Expr::Number(value) => self.literal(value),
            Expr::Name(name) => self.name(name),
            Expr::Fold(..) => unreachable!("format 1 has no folds"),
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

    /// No operation throws, so a term may be computed early, even from a branch not taken.
    fn set_aside(&mut self, code: &Code) -> Code {
        let name = self.names.local("part");
        let value = code.text.clone();
        self.locals.push(Declaration { comment: Vec::new(), name: name.clone(), value });
        Code::new(name, Binding::Atom, &[])
    }

    fn literal(&self, value: f64) -> Code {
        Code::new(self.language.literal(value), Binding::Atom, &[])
    }

    fn name(&mut self, name: Name) -> Code {
        self.used.push(name);
        let text = match name {
            Name::Input(_, input) => input.name(),
            Name::Param(param) => &self.params[param],
            Name::Step(_, step) => &self.steps[step],
        };
        Code::new(text.to_owned(), Binding::Atom, &[])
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
fn explain(name: &str, identifier: &str, about: Option<&Text>) -> Vec<String> {
    let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
    let mut lines = about.map(prose).unwrap_or_default();
    if !letters(identifier).ends_with(&letters(name)) {
        lines.extend(comment(&format!("`{name}` in the rule file.")));
    }
    lines
}
