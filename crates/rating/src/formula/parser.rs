//! Turns tokens into an [`Expr`] by precedence climbing.

use std::ops::Range;

use super::{
    Binding, Expr, Name, Op,
    lexer::{self, Fault, Token},
};
use crate::{Error, Text, text, typed};

/// How deep brackets, calls and prefix operators may nest.
const MAX_NESTING: usize = 64;
/// How many tokens a formula may have. This also bounds the height of its tree, and with it every
/// recursion over an [`Expr`].
const MAX_TOKENS: usize = 1024;

/// The names that a formula may use.
pub(crate) type Scope<'a> = [(&'a str, Name)];

/// Whether a formula could refer to something called `word`.
pub(crate) fn is_name(word: &str) -> bool {
    matches!(lexer::tokens(word).as_deref(), Ok([(Token::Word(read), _), _]) if read == word)
}

pub(crate) fn parse(formula: &str, scope: &Scope) -> Result<Expr, Fault> {
    let tokens = lexer::tokens(formula)?;
    let mut parser = Parser { formula, tokens, at: 0, nesting: 0, scope };
    if parser.tokens.len() > MAX_TOKENS + 1 {
        parser.at = MAX_TOKENS;
        return Err(parser.fault(
            text!("This formula has over {MAX_TOKENS} terms.", "公式超过了 {MAX_TOKENS} 项。"),
            split_it(),
        ));
    }
    let expr = parser.expression(Binding::Or)?;
    match parser.peek() {
        Token::End => Ok(expr),
        _ => Err(parser.unexpected()),
    }
}

fn split_it() -> Text {
    text!("Split it into steps.", "请把它拆成几个步骤。")
}

struct Parser<'a> {
    formula: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    at: usize,
    nesting: usize,
    scope: &'a Scope<'a>,
}

impl Parser<'_> {
    fn peek(&self) -> &Token {
        &self.tokens[self.at].0
    }

    fn span(&self) -> Range<usize> {
        self.tokens[self.at].1.clone()
    }

    fn eat(&mut self, token: &Token) -> bool {
        let found = self.peek() == token;
        self.at += usize::from(found);
        found
    }

    fn fault(&self, message: Text, help: Text) -> Fault {
        (Error::new(message).help(help), self.span())
    }

    /// Parses operators that hold at least as tightly as `loosest`.
    fn expression(&mut self, loosest: Binding) -> Result<Expr, Fault> {
        if self.nesting > MAX_NESTING {
            return Err(self.fault(
                text!(
                    "This formula nests over {MAX_NESTING} levels deep.",
                    "公式嵌套超过了 {MAX_NESTING} 层。"
                ),
                split_it(),
            ));
        }
        self.nesting += 1;
        let mut left = self.operand()?;
        let mut compared = false;
        while let Token::Infix(op) = *self.peek()
            && op.binding() >= loosest
        {
            if op.binding() == Binding::Comparison && std::mem::replace(&mut compared, true) {
                return Err(self.fault(
                    text!("Comparisons cannot be chained.", "比较不能连写。"),
                    text!("Write `a < b and b < c`.", "请写作 `a < b and b < c`。"),
                ));
            }
            self.at += 1;
            let right = self.expression(match op.binding() {
                Binding::Or => Binding::And,
                Binding::And => Binding::Not,
                Binding::Comparison => Binding::Sum,
                Binding::Sum => Binding::Product,
                _ => Binding::Sign,
            })?;
            left = Expr::Apply(op, vec![left, right]);
        }
        self.nesting -= 1;
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr, Fault> {
        let (token, span) = self.tokens[self.at].clone();
        self.at += 1;
        match token {
            Token::Number(value) => Ok(Expr::Number(value)),
            Token::Word(word) if self.peek() == &Token::Open => self.call(&word, span),
            Token::Word(word) => self.name(&word).map_err(|error| (error, span)),
            Token::Infix(Op::Add) => self.expression(Binding::Sign),
            Token::Infix(Op::Sub) => {
                Ok(Expr::Apply(Op::Neg, vec![self.expression(Binding::Sign)?]))
            }
            Token::Not => Ok(Expr::Apply(Op::Not, vec![self.expression(Binding::Not)?])),
            Token::Open => {
                let inner = self.expression(Binding::Or)?;
                self.close(span)?;
                Ok(inner)
            }
            _ => {
                self.at -= 1;
                Err(self.fault(
                    text!("A value is missing here.", "这里缺少一个值。"),
                    text!("Add a number, a name or a bracket.", "请补上数字、名称或括号。"),
                ))
            }
        }
    }

    fn name(&self, word: &str) -> Result<Expr, Error> {
        if let Some(&(_, name)) = self.scope.iter().find(|(known, _)| *known == word) {
            return Ok(Expr::Name(name));
        }
        if let Some((_, arguments, _)) = Op::FUNCTIONS.iter().find(|(name, ..)| *name == word) {
            let message = text!("`{word}` is a function.", "`{word}` 是函数。");
            return Err(Error::new(message).help(usage(word, arguments)));
        }
        let shown = typed::excerpt(word);
        let error = Error::new(text!("Unknown name `{shown}`.", "未知的名称 `{shown}`。"));
        Err(error.suggest(&shown, self.scope.iter().map(|&(name, _)| name)))
    }

    fn call(&mut self, word: &str, span: Range<usize>) -> Result<Expr, Fault> {
        let Some(&(_, wanted, op)) = Op::FUNCTIONS.iter().find(|(name, ..)| *name == word) else {
            return Err((self.unknown_function(word), span));
        };
        let open = self.span();
        self.at += 1;
        let mut arguments = vec![self.expression(Binding::Or)?];
        while self.eat(&Token::Comma) {
            arguments.push(self.expression(Binding::Or)?);
        }
        let whole = span.start..self.span().end;
        self.close(open)?;

        let (given, count) = (arguments.len(), wanted.len());
        if matches!(op, Op::Min | Op::Max) && given > count {
            let first = arguments.remove(0);
            return Ok(arguments.into_iter().fold(first, |a, b| Expr::Apply(op, vec![a, b])));
        }
        if given != count {
            let message = text!(
                "`{word}` takes {count} argument(s), not {given}.",
                "`{word}` 需要 {count} 个参数，这里给了 {given} 个。"
            );
            return Err((Error::new(message).help(usage(word, wanted)), whole));
        }
        Ok(Expr::Apply(op, arguments))
    }

    fn unknown_function(&self, word: &str) -> Error {
        let shown = typed::excerpt(word);
        let error = Error::new(text!("Unknown function `{shown}`.", "未知的函数 `{shown}`。"));
        match word {
            "pow" => error.help(text!("Write `a ^ b`.", "请写作 `a ^ b`。")),
            "log" => error.help(text!("Write `ln` or `log10`.", "请写作 `ln` 或 `log10`。")),
            _ if self.name(word).is_ok() => error.help(text!(
                "To multiply, write `{shown} * (…)`.",
                "如果是相乘，请写作 `{shown} * (…)`。"
            )),
            _ => error.suggest(&shown, Op::FUNCTIONS.map(|(name, ..)| name)),
        }
    }

    fn close(&mut self, open: Range<usize>) -> Result<(), Fault> {
        if self.eat(&Token::Close) {
            Ok(())
        } else if self.peek() == &Token::End {
            let error = Error::new(text!("This bracket is never closed.", "这个括号没有闭合。"));
            Err((error.help(text!("Add `)`.", "请补上 `)`。")), open))
        } else {
            Err(self.unexpected())
        }
    }

    /// Explains a token that follows a complete value.
    fn unexpected(&self) -> Fault {
        let shown = typed::excerpt(&self.formula[self.span()]);
        let help = match self.peek() {
            Token::Close => text!("Remove it, or add its `(`.", "请删掉它，或补上对应的 `(`。"),
            Token::Comma => text!(
                "Commas only separate a function's arguments; write 2500, not 2,500.",
                "逗号只用于分隔函数的参数；请写 2500，而不是 2,500。"
            ),
            _ => {
                text!("Put an operator such as `*` before it.", "请在它前面加上运算符，例如 `*`。")
            }
        };
        self.fault(text!("Unexpected `{shown}`.", "这里不应出现 `{shown}`。"), help)
    }
}

fn usage(function: &str, arguments: &[&str]) -> Text {
    text!("Write `{function}({})`.", "请写作 `{function}({})`。", arguments.join(", "))
}
