//! Typesets a formula, with only the brackets that its meaning needs.

#![deny(clippy::wildcard_enum_match_arm)]

use ladderlab_expr::{Binding, Fold, Op};
use ladderlab_text::Lang;

use super::term::{Term, call, compare, connective, name, number, operator};
use crate::{
    Rule,
    model::{Name, Step, Whose},
};

type Expr = ladderlab_expr::Expr<Name>;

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
            "rank_by" if !self.rule.step_names().any(|name| name == "rank_by") => {
                return self.value(&step.expr);
            }
            step => step.strip_prefix("next.").map_or_else(
                || name(step),
                |state| name(state).subscripted(self.lang.pick("new", "新")),
            ),
        };
        Term::row(Binding::Comparison, [left, operator("="), self.value(&step.expr)])
    }

    /// An expression read as a number.
    fn value(&self, expr: &Expr) -> Term {
        match expr {
            Expr::Number(value) => number(*value),
            Expr::Name(Name::Pi) => name("π"),
            Expr::Name(own) => match self.rule.spell(*own) {
                (Whose::Mine, word) => name(word),
                (Whose::Other, word) => name(word).subscripted(self.lang.pick("other", "对手")),
            },
            Expr::Lookup(table, x) => {
                call(name("lookup"), [name(self.rule.spell(*table).1), self.value(x)])
            }
            Expr::Fold(fold, each) => {
                let sign = match fold {
                    Fold::Sum => Term::token("mo", "∑"),
                    Fold::Highest | Fold::Lowest => name(fold.op().name()),
                };
                let each = self.value(each).binding_at_least(Binding::Power);
                Term::row(Binding::Sum, [sign.above_word(self.lang.pick("others", "各对手")), each])
            }
            Expr::Apply(op, _) if op.is_test() => {
                self.cases(vec![(number(1.0), self.condition(expr))], number(0.0))
            }
            Expr::Apply(op, operands) => self.operation(*op, operands, expr),
        }
    }

    /// An expression read as true or false.
    fn condition(&self, expr: &Expr) -> Term {
        match expr {
            Expr::Apply(op, operands) if op.is_test() => self.operation(*op, operands, expr),
            Expr::Apply(..)
            | Expr::Number(_)
            | Expr::Name(_)
            | Expr::Fold(..)
            | Expr::Lookup(..) => compare(self.value(expr), "≠", number(0.0)),
        }
    }

    /// `whole`, which is `op` on `operands`. A test is set as a condition.
    fn operation(&self, op: Op, operands: &[Expr], whole: &Expr) -> Term {
        let value = |i: usize| self.value(&operands[i]);
        let joined = |en, zh| {
            let side = |i: usize| self.condition(&operands[i]).binding_at_least(op.binding());
            Term::row(op.binding(), [side(0), connective(self.lang.pick(en, zh)), side(1)])
        };
        // Brackets on the right of `+` and `×` stay: the order of rounding is part of the rule.
        let infix = |symbol, tighter| {
            let left = value(0).binding_at_least(op.binding());
            Term::row(op.binding(), [left, operator(symbol), value(1).after_operator(tighter)])
        };
        match op {
            Op::Or => joined("or", "或"),
            Op::And => joined("and", "且"),
            Op::Not => {
                let denied = self.condition(&operands[0]).fenced("(", ")");
                Term::row(Binding::Not, [connective(self.lang.pick("not", "非")), denied])
            }
            Op::Less => compare(value(0), "&lt;", value(1)),
            Op::LessOrEqual => compare(value(0), "≤", value(1)),
            Op::Greater => compare(value(0), "&gt;", value(1)),
            Op::GreaterOrEqual => compare(value(0), "≥", value(1)),
            Op::Equal => compare(value(0), "=", value(1)),
            Op::NotEqual => compare(value(0), "≠", value(1)),
            Op::Add => infix("+", Binding::Product),
            Op::Sub => infix("−", Binding::Product),
            Op::Mul => infix("×", Binding::Sign),
            Op::Div => value(0).over(value(1)),
            Op::Neg => value(0).negated(),
            Op::Pow => value(0).power(value(1)),
            Op::If => self.choice(whole),
            Op::Min | Op::Max => self.extreme(op, whole),
            Op::Abs => value(0).grouped().fenced("|", "|"),
            Op::Floor => value(0).fenced("⌊", "⌋"),
            Op::Ceil => value(0).fenced("⌈", "⌉"),
            Op::Sqrt => value(0).root(),
            Op::Log10 => {
                call(Term::element("<msub><mi>log</mi><mn>10</mn></msub>".into(), 2.5), [value(0)])
            }
            Op::Clamp
            | Op::Exp
            | Op::Ln
            | Op::Tanh
            | Op::Erf
            | Op::Erfc
            | Op::Sigmoid
            | Op::Round
            | Op::RoundEven => call(name(op.name()), (0..operands.len()).map(value)),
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
