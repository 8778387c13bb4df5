//! Turns tokens into an [`Expr`] by precedence climbing.

use std::ops::Range;

use ladderlab_text::{Error, ErrorKind, Text, text, typed};

use crate::{Binding, Expr, Fold, Op, Token, lexer};

/// How deep brackets, calls and prefix operators may nest.
const MAX_NESTING: usize = 64;
/// How many tokens a formula may have. This also bounds the height of its tree, and with it every
/// recursion over an [`Expr`].
const MAX_TOKENS: usize = 1024;

/// An error and the bytes of the formula that caused it.
pub type Fault = (Error, Range<usize>);

/// The words that a formula may use. Operators are always there.
pub struct Vocabulary<'a, N> {
    /// Each name, and what it stands for.
    pub names: Vec<(String, N)>,
    /// The operations that may be called. Operators among them are ignored.
    pub functions: &'a [Op],
    /// The folds that may be called.
    pub folds: &'a [Fold],
    /// The tables that `lookup` may name, if there is such a function.
    pub tables: Option<Vec<(String, N)>>,
}

/// What a word before a bracket calls.
#[derive(Clone, Copy)]
enum Callee {
    Function(Op),
    Fold(Fold),
    Lookup,
}

impl Callee {
    fn name(self) -> &'static str {
        match self {
            Self::Function(op) => op.name(),
            Self::Fold(fold) => fold.name(),
            Self::Lookup => "lookup",
        }
    }

    fn arguments(self) -> &'static [&'static str] {
        match self {
            Self::Function(op) => op.arguments(),
            Self::Fold(_) => &["x"],
            Self::Lookup => &["table", "x"],
        }
    }

    fn usage(self) -> Text {
        text!("Write `{}({})`.", "请写作 `{}({})`。", self.name(), self.arguments().join(", "))
    }
}

impl<N> Vocabulary<'_, N> {
    /// What `word` stands for, if it is a name.
    pub fn meaning(&self, word: &str) -> Option<&N> {
        self.names.iter().find(|name| name.0 == word).map(|name| &name.1)
    }

    /// Whether `word` already means something, as a name, a function or an operator.
    pub fn has(&self, word: &str) -> bool {
        let mut operators = [Op::And, Op::Or, Op::Not].into_iter();
        self.meaning(word).is_some()
            || self.table(word).is_some()
            || self.callee(word).is_some()
            || operators.any(|op| op.name() == word)
    }

    fn table(&self, word: &str) -> Option<&N> {
        self.tables.iter().flatten().find(|table| table.0 == word).map(|table| &table.1)
    }

    /// The name and the arguments of everything that may be called.
    pub fn calls(&self) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
        self.callees().map(|callee| (callee.name(), callee.arguments()))
    }

    fn callees(&self) -> impl Iterator<Item = Callee> {
        let functions = self.functions.iter().filter(|op| op.binding() == Binding::Atom);
        let folds = self.folds.iter().copied().map(Callee::Fold);
        functions
            .copied()
            .map(Callee::Function)
            .chain(folds)
            .chain(self.tables.as_ref().map(|_| Callee::Lookup))
    }

    fn callee(&self, word: &str) -> Option<Callee> {
        self.callees().find(|callee| callee.name() == word)
    }
}

/// Reads a formula.
///
/// # Errors
/// The first fault in it, with a suggestion.
pub fn parse<N: Copy>(formula: &str, vocabulary: &Vocabulary<N>) -> Result<Expr<N>, Fault> {
    let tokens = lexer::tokens(formula);
    for (token, span) in &tokens {
        if let Token::Invalid(error) = token {
            return Err((Error::clone(error), span.clone()));
        }
    }
    if let [_, _, ..] = tokens[MAX_TOKENS.min(tokens.len())..] {
        let message =
            text!("This formula has over {MAX_TOKENS} terms.", "公式超过了 {MAX_TOKENS} 项。");
        return Err((too_large(message), tokens[MAX_TOKENS].1.clone()));
    }
    let mut parser = Parser { formula, tokens, at: 0, nesting: 0, vocabulary };
    let expr = parser.expression(Binding::Or)?;
    if parser.peek() == &Token::End { Ok(expr) } else { Err(parser.unexpected()) }
}

fn too_large(message: Text) -> Error {
    ErrorKind::Limit.error(message).help(text!("Split it into steps.", "请把它拆成几个步骤。"))
}

fn is_a_table(word: &str) -> Error {
    let error = ErrorKind::Syntax.error(text!("`{word}` is a table.", "`{word}` 是一张表。"));
    error.help(text!("Write `lookup({word}, x)`.", "请写作 `lookup({word}, x)`。"))
}

struct Parser<'a, N> {
    formula: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    at: usize,
    nesting: usize,
    vocabulary: &'a Vocabulary<'a, N>,
}

impl<N: Copy> Parser<'_, N> {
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
        (ErrorKind::Syntax.error(message).help(help), self.span())
    }

    /// Parses operators that hold at least as tightly as `loosest`.
    fn expression(&mut self, loosest: Binding) -> Result<Expr<N>, Fault> {
        if self.nesting > MAX_NESTING {
            let message = text!(
                "This formula nests over {MAX_NESTING} levels deep.",
                "公式嵌套超过了 {MAX_NESTING} 层。"
            );
            return Err((too_large(message), self.span()));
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
                Binding::And | Binding::Not => Binding::Not,
                Binding::Comparison => Binding::Sum,
                Binding::Sum => Binding::Product,
                Binding::Product | Binding::Sign | Binding::Power | Binding::Atom => Binding::Sign,
            })?;
            left = Expr::Apply(op, vec![left, right]);
        }
        self.nesting -= 1;
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr<N>, Fault> {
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
            Token::Infix(_) | Token::Close | Token::Comma | Token::Invalid(_) | Token::End => {
                self.at -= 1;
                Err(self.fault(
                    text!("A value is missing here.", "这里缺少一个值。"),
                    text!("Add a number, a name or a bracket.", "请补上数字、名称或括号。"),
                ))
            }
        }
    }

    fn name(&self, word: &str) -> Result<Expr<N>, Error> {
        if let Some(&name) = self.vocabulary.meaning(word) {
            return Ok(Expr::Name(name));
        }
        if let Some(callee) = self.vocabulary.callee(word) {
            let message = text!("`{word}` is a function.", "`{word}` 是函数。");
            return Err(ErrorKind::Syntax.error(message).help(callee.usage()));
        }
        if self.vocabulary.table(word).is_some() {
            return Err(is_a_table(word));
        }
        let shown = typed::excerpt(word);
        let error =
            ErrorKind::Unknown.error(text!("Unknown name `{shown}`.", "未知的名称 `{shown}`。"));
        Err(error.suggest(&shown, self.vocabulary.names.iter().map(|name| name.0.as_str())))
    }

    fn call(&mut self, word: &str, span: Range<usize>) -> Result<Expr<N>, Fault> {
        let Some(callee) = self.vocabulary.callee(word) else {
            return Err((self.unknown_function(word), span));
        };
        let open = self.span();
        self.at += 1;
        let first =
            if let Callee::Lookup = callee { self.table()? } else { self.expression(Binding::Or)? };
        let mut arguments = vec![first];
        while self.eat(&Token::Comma) {
            arguments.push(self.expression(Binding::Or)?);
        }
        let whole = span.start..self.span().end;
        self.close(open)?;

        let (given, count) = (arguments.len(), callee.arguments().len());
        if let Callee::Function(op @ (Op::Min | Op::Max)) = callee
            && given > count
        {
            let first = arguments.remove(0);
            return Ok(arguments.into_iter().fold(first, |a, b| Expr::Apply(op, vec![a, b])));
        }
        if given != count {
            let message = text!(
                "`{word}` takes {count} argument(s), not {given}.",
                "`{word}` 需要 {count} 个参数，这里给了 {given} 个。"
            );
            return Err((ErrorKind::Syntax.error(message).help(callee.usage()), whole));
        }
        Ok(match callee {
            Callee::Function(op) => Expr::Apply(op, arguments),
            Callee::Fold(fold) => Expr::Fold(fold, arguments.remove(0).into()),
            Callee::Lookup => match (arguments.remove(1), &arguments[0]) {
                (x, &Expr::Name(table)) => Expr::Lookup(table, x.into()),
                _ => unreachable!("a table is read as a name"),
            },
        })
    }

    fn table(&mut self) -> Result<Expr<N>, Fault> {
        let word = &self.formula[self.span()];
        let Some(&table) = self.vocabulary.table(word) else {
            let shown = typed::excerpt(word);
            let error = ErrorKind::Unknown
                .error(text!("There is no table `{shown}`.", "没有名为 `{shown}` 的表。"));
            let tables = self.vocabulary.tables.iter().flatten().map(|table| table.0.as_str());
            return Err((error.help(Callee::Lookup.usage()).suggest(&shown, tables), self.span()));
        };
        self.at += 1;
        Ok(Expr::Name(table))
    }

    fn unknown_function(&self, word: &str) -> Error {
        let shown = typed::excerpt(word);
        let error = ErrorKind::Unknown
            .error(text!("Unknown function `{shown}`.", "未知的函数 `{shown}`。"));
        match word {
            _ if self.vocabulary.table(word).is_some() => is_a_table(word),
            "pow" => error.help(text!("Write `a ^ b`.", "请写作 `a ^ b`。")),
            "log" => error.help(text!("Write `ln` or `log10`.", "请写作 `ln` 或 `log10`。")),
            _ if self.name(word).is_ok() => error.help(text!(
                "To multiply, write `{shown} * (…)`.",
                "如果是相乘，请写作 `{shown} * (…)`。"
            )),
            _ => error.suggest(&shown, self.vocabulary.callees().map(Callee::name)),
        }
    }

    fn close(&mut self, open: Range<usize>) -> Result<(), Fault> {
        if self.eat(&Token::Close) {
            Ok(())
        } else if self.peek() == &Token::End {
            let error = ErrorKind::Syntax
                .error(text!("This bracket is never closed.", "这个括号没有闭合。"));
            Err((error.help(text!("Add `)`.", "请补上 `)`。")), open))
        } else {
            Err(self.unexpected())
        }
    }

    /// Explains a token that follows a complete value.
    fn unexpected(&self) -> Fault {
        let shown = typed::excerpt(&self.formula[self.span()]);
        let help = if self.peek() == &Token::Close {
            text!("Remove it, or add its `(`.", "请删掉它，或补上对应的 `(`。")
        } else if self.peek() == &Token::Comma {
            text!(
                "Commas only separate a function's arguments; write 2500, not 2,500.",
                "逗号只用于分隔函数的参数；请写 2500，而不是 2,500。"
            )
        } else {
            text!("Put an operator such as `*` before it.", "请在它前面加上运算符，例如 `*`。")
        };
        self.fault(text!("Unexpected `{shown}`.", "这里不应出现 `{shown}`。"), help)
    }
}
