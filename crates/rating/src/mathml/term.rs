//! Typesets one expression, with only the brackets that its meaning needs.

use crate::{
    Lang, Rule,
    formula::{Binding, Expr, Name, Op},
    rule::Step,
};

/// The size of an exponent relative to its base.
const SCRIPT: f64 = 0.75;

/// A run of elements. Names hold only letters, digits and `_`, so nothing needs escaping.
pub(super) struct Term {
    pub(super) markup: String,
    /// In ems, erring on the wide side.
    pub(super) width: f64,
    /// How tightly it holds together to the eye: a fraction does better than its `/`.
    binding: Binding,
    /// Whether it is exactly one element.
    single: bool,
}

impl Term {
    fn element(markup: String, width: f64) -> Self {
        Self { markup, width, binding: Binding::Atom, single: true }
    }

    fn token(tag: &str, text: &str) -> Self {
        let ems = |c: char| if c.is_ascii_lowercase() || c == '_' { 0.58 } else { 0.8 };
        let width = text.chars().map(|c| if c > '⿿' { 1.0 } else { ems(c) }).sum();
        Self::element(format!("<{tag}>{text}</{tag}>"), width)
    }

    fn row(binding: Binding, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut row = Self { markup: String::new(), width: 0.0, binding, single: false };
        for part in parts {
            row.markup += &part.markup;
            row.width += part.width;
        }
        row
    }

    /// As one element, which is what a fraction or a power takes.
    fn grouped(self) -> Self {
        if self.single {
            return self;
        }
        Self { markup: format!("<mrow>{}</mrow>", self.markup), single: true, ..self }
    }

    fn fenced(self, open: &str, close: &str) -> Self {
        Self::row(Binding::Atom, [Self::token("mo", open), self, Self::token("mo", close)])
            .grouped()
    }

    fn bracketed_if(self, needed: bool) -> Self {
        if needed { self.fenced("(", ")") } else { self }
    }

    fn binding_at_least(self, binding: Binding) -> Self {
        let loose = self.binding < binding;
        self.bracketed_if(loose)
    }

    /// Ready to follow an arithmetic operator, where a second sign would be misread.
    fn after_operator(self, binding: Binding) -> Self {
        let signed = self.markup.starts_with("<mrow><mo>−</mo>") && self.binding != Binding::Atom;
        self.bracketed_if(signed).binding_at_least(binding)
    }

    fn negated(self) -> Self {
        let operand = self.after_operator(Binding::Product);
        Self::row(Binding::Sign, [Self::token("mo", "−"), operand]).grouped()
    }

    fn power(self, exponent: Self) -> Self {
        let (base, exponent) = (self.binding_at_least(Binding::Atom).grouped(), exponent.grouped());
        let markup = format!("<msup>{}{}</msup>", base.markup, exponent.markup);
        let width = base.width + SCRIPT * exponent.width;
        Self { binding: Binding::Power, ..Self::element(markup, width) }
    }

    fn over(self, denominator: Self) -> Self {
        let (above, below) = (self.grouped(), denominator.grouped());
        let markup = format!("<mfrac>{}{}</mfrac>", above.markup, below.markup);
        let width = above.width.max(below.width) + 0.4;
        Self { binding: Binding::Power, ..Self::element(markup, width) }
    }
}

fn operator(symbol: &str) -> Term {
    Term { width: 1.4, ..Term::token("mo", symbol) }
}

/// A word between or before terms, with room around it.
fn connective(word: &str) -> Term {
    Term::token("mtext", &format!("\u{A0}{word}\u{A0}"))
}

fn name(name: &str) -> Term {
    let mut term = Term::token("mi", name);
    // A lone letter would otherwise be swapped for an italic one that few fonts have.
    if name.chars().count() == 1 {
        term.markup = format!("<mi mathvariant=\"normal\">{name}</mi>");
    }
    term
}

pub(super) fn number(value: f64) -> Term {
    if value < 0.0 {
        return number(-value).negated();
    }
    let written = crate::number::exact(value);
    let Some((digits, exponent)) = written.split_once('e') else {
        return Term::token("mn", &written);
    };
    let scale = Term::token("mn", "10").power(Term::token("mn", &exponent.replace('-', "−")));
    match digits {
        "1" => scale,
        _ => Term::row(Binding::Power, [Term::token("mn", digits), operator("×"), scale]),
    }
}

fn call(function: Term, arguments: impl IntoIterator<Item = Term>) -> Term {
    let list = arguments.into_iter().flat_map(|argument| [Term::token("mo", ","), argument]);
    let list = Term::row(Binding::Atom, list.skip(1)).fenced("(", ")");
    let applied = Term::element("<mo>&#x2061;</mo>".into(), 0.0);
    Term::row(Binding::Atom, [function, applied, list])
}

pub(super) struct Typesetter<'a> {
    pub(super) rule: &'a Rule,
    pub(super) lang: Lang,
}

impl Typesetter<'_> {
    pub(super) fn equation(&self, step: &Step) -> Term {
        let whose = |en, zh| {
            let who = Term::token("mtext", self.lang.pick(en, zh));
            Term::row(Binding::Atom, [name("Δ"), who])
        };
        let left = match step.name.as_str() {
            "win.winner" => whose("winner", "胜者"),
            "win.loser" => whose("loser", "负者"),
            "draw.underdog" => whose("underdog", "弱方"),
            "draw.favourite" => whose("favourite", "强方"),
            step => name(step),
        };
        Term::row(Binding::Comparison, [left, operator("="), self.value(&step.expr)])
    }

    /// An expression read as a number.
    fn value(&self, expr: &Expr) -> Term {
        match expr {
            Expr::Number(value) => number(*value),
            Expr::Name(Name::Input(input)) => name(input.name()),
            Expr::Name(Name::Param(param)) => name(&self.rule.params()[*param].name),
            Expr::Name(Name::Step(step)) => name(&self.rule.steps[*step].name),
            Expr::Apply(op, _) if op.binding() <= Binding::Comparison => {
                self.cases(vec![(number(1.0), self.condition(expr))], number(0.0))
            }
            Expr::Apply(Op::If, _) => self.choice(expr),
            Expr::Apply(op @ (Op::Min | Op::Max), _) => self.extreme(*op, expr),
            Expr::Apply(op, operands) => {
                arithmetic(*op, operands.iter().map(|operand| self.value(operand)).collect())
            }
        }
    }

    /// An expression read as true or false.
    fn condition(&self, expr: &Expr) -> Term {
        let compare = |left: Term, symbol, right: Term| {
            let [left, right] = [left, right].map(|side| side.binding_at_least(Binding::Sum));
            Term::row(Binding::Comparison, [left, operator(symbol), right])
        };
        match expr {
            Expr::Apply(Op::Not, operands) => {
                let denied = self.condition(&operands[0]).fenced("(", ")");
                Term::row(Binding::Not, [connective(self.lang.pick("not", "非")), denied])
            }
            Expr::Apply(op @ (Op::And | Op::Or), operands) => {
                let (en, zh) = if *op == Op::And { ("and", "且") } else { ("or", "或") };
                let side = |i: usize| self.condition(&operands[i]).binding_at_least(op.binding());
                Term::row(op.binding(), [side(0), connective(self.lang.pick(en, zh)), side(1)])
            }
            Expr::Apply(op, operands) if op.binding() == Binding::Comparison => {
                let symbol = match op {
                    Op::Less => "&lt;",
                    Op::LessOrEqual => "≤",
                    Op::Greater => "&gt;",
                    Op::GreaterOrEqual => "≥",
                    Op::Equal => "=",
                    _ => "≠",
                };
                compare(self.value(&operands[0]), symbol, self.value(&operands[1]))
            }
            _ => compare(self.value(expr), "≠", number(0.0)),
        }
    }

    /// `min` or `max`, with the list of arguments that the parser folded into pairs.
    fn extreme(&self, function: Op, mut expr: &Expr) -> Term {
        let mut later = Vec::new();
        while let Expr::Apply(op, operands) = expr
            && *op == function
        {
            later.push(&operands[1]);
            expr = &operands[0];
        }
        let arguments = [expr].into_iter().chain(later.into_iter().rev());
        call(name(function.name()), arguments.map(|argument| self.value(argument)))
    }

    /// An `if`, and those in its last argument, as one list of cases.
    fn choice(&self, mut expr: &Expr) -> Term {
        let mut cases = Vec::new();
        while let Expr::Apply(Op::If, operands) = expr {
            cases.push((self.value(&operands[1]), self.condition(&operands[0])));
            expr = &operands[2];
        }
        self.cases(cases, self.value(expr))
    }

    fn cases(&self, cases: Vec<(Term, Term)>, otherwise: Term) -> Term {
        let (lang, mut rows, mut widths) = (self.lang, String::new(), [0.0_f64; 2]);
        let guarded = cases.into_iter().enumerate().map(|(i, (value, condition))| {
            let word =
                if i == 0 { lang.pick("if", "若") } else { lang.pick("else if", "否则，若") };
            [value, Term::row(Binding::Or, [connective(word), condition])]
        });
        for cells in guarded.chain([[otherwise, connective(lang.pick("otherwise", "其他情况"))]])
        {
            rows += "<mtr>";
            for (cell, width) in cells.iter().zip(&mut widths) {
                rows.extend(["<mtd>", &cell.markup, "</mtd>"]);
                *width = width.max(cell.width + 0.8);
            }
            rows += "</mtr>";
        }
        let markup = format!("<mrow><mo>{{</mo><mtable>{rows}</mtable></mrow>");
        // It has no closing bracket, so nothing may follow it.
        Term { binding: Binding::Or, ..Term::element(markup, widths[0] + widths[1] + 1.0) }
    }
}

/// Brackets on the right of `+` and `×` stay, because the order of rounding is part of the rule.
fn arithmetic(op: Op, mut operands: Vec<Term>) -> Term {
    if op == Op::Clamp {
        return call(name("clamp"), operands);
    }
    let first = operands.remove(0);
    let infix = |left: Term, symbol, right: Term, tighter| {
        let binding = op.binding();
        let (left, right) = (left.binding_at_least(binding), right.after_operator(tighter));
        Term::row(binding, [left, operator(symbol), right])
    };
    match (op, operands.pop()) {
        (Op::Add, Some(second)) => infix(first, "+", second, Binding::Product),
        (Op::Sub, Some(second)) => infix(first, "−", second, Binding::Product),
        (Op::Mul, Some(second)) => infix(first, "×", second, Binding::Sign),
        (Op::Div, Some(second)) => first.over(second),
        (Op::Pow, Some(second)) => first.power(second),
        (Op::Neg, _) => first.negated(),
        (Op::Abs, _) => first.grouped().fenced("|", "|"),
        (Op::Floor, _) => first.fenced("⌊", "⌋"),
        (Op::Ceil, _) => first.fenced("⌈", "⌉"),
        (Op::Sqrt, _) => {
            let root = Term::element(format!("<msqrt>{}</msqrt>", first.markup), first.width + 1.0);
            Term { binding: Binding::Power, ..root }
        }
        (Op::Log10, _) => {
            call(Term::element("<msub><mi>log</mi><mn>10</mn></msub>".into(), 2.5), [first])
        }
        _ => call(name(op.name()), [first]),
    }
}
