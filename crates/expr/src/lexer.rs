//! Splits a formula into tokens.

use std::ops::Range;

use ladderlab_text::{
    Error, ErrorKind, Text,
    number::{self, show},
    text, typed,
};

use crate::{Notation, Op};

/// A piece of a formula.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A literal.
    Number(f64),
    /// A name or a function's. It may have parts, as `other.rating` does.
    Word(String),
    /// An operator that may stand between two values. `+` and `-` may also stand before one.
    Infix(Op),
    /// `not`.
    Not,
    /// `(`.
    Open,
    /// `)`.
    Close,
    /// `,`.
    Comma,
    /// Characters that mean nothing, and what to write instead.
    Invalid(Box<Error>),
    /// The end of the formula.
    End,
}

/// Whether a vocabulary could give a meaning to `word`, as a name in one part.
pub fn is_name(word: &str) -> bool {
    !word.contains('.') && matches!(&tokens(word)[..], [(Token::Word(read), _), _] if read == word)
}

fn starts_word(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

fn continues_word(c: char) -> bool {
    starts_word(c) || c.is_ascii_digit()
}

/// The tokens of `formula` with their bytes, ending in [`Token::End`].
///
/// Full-width punctuation, which a Chinese input method types by default, reads as ASCII.
pub fn tokens(formula: &str) -> Vec<(Token, Range<usize>)> {
    let (mut offsets, chars): (Vec<usize>, Vec<char>) = formula
        .char_indices()
        .map(|(offset, c)| match c {
            '×' => (offset, '*'),
            '÷' => (offset, '/'),
            _ => (offset, typed::half_width(c)),
        })
        .unzip();
    offsets.push(formula.len());

    let mut tokens = Vec::new();
    let mut at = 0;
    while at < chars.len() {
        if chars[at].is_whitespace() {
            at += 1;
            continue;
        }
        let (token, length) = next(&chars[at..]);
        let span = offsets[at]..offsets[at + length];
        tokens.push((token.unwrap_or_else(|error| Token::Invalid(error.into())), span));
        at += length;
    }
    let end = formula.trim_end().len();
    tokens.push((Token::End, end..end));
    tokens
}

/// `formula` as written, with a number in place of each name that `value_of` knows.
pub fn substitute(formula: &str, mut value_of: impl FnMut(&str) -> Option<f64>) -> String {
    let tokens = tokens(formula);
    let (mut written, mut copied) = (String::new(), 0);
    for (i, (token, span)) in tokens.iter().enumerate() {
        let Token::Word(name) = token else { continue };
        let Some(value) = value_of(name) else { continue };
        // In `a - -3` and `-3^2` the sign would be misread.
        let after_operator = matches!(tokens[..i].last(), Some((Token::Infix(_), _)));
        let is_base = tokens[i + 1].0 == Token::Infix(Op::Pow);
        let [open, close] =
            if value < 0.0 && (after_operator || is_base) { ["(", ")"] } else { [""; 2] };
        written.extend([&formula[copied..span.start], open, &show(value), close]);
        copied = span.end;
    }
    written + &formula[copied..]
}

/// The token at the start of `rest`, and how many characters it takes.
fn next(rest: &[char]) -> (Result<Token, Error>, usize) {
    match rest {
        ['(', ..] => (Ok(Token::Open), 1),
        [')', ..] => (Ok(Token::Close), 1),
        [',', ..] => (Ok(Token::Comma), 1),
        ['0'..='9' | '.', ..] => number(rest),
        ['*', '*', ..] => stranger(rest),
        [c, ..] if starts_word(*c) => {
            let word = word(rest);
            let length = word.chars().count();
            let other = if word == Op::Not.name() { Token::Not } else { Token::Word(word.clone()) };
            (Ok(infix(&word).map_or(other, Token::Infix)), length)
        }
        _ => {
            let symbol = |length| Some((infix(&String::from_iter(rest.get(..length)?))?, length));
            let longest = symbol(2).or_else(|| symbol(1));
            longest.map_or_else(|| stranger(rest), |(op, length)| (Ok(Token::Infix(op)), length))
        }
    }
}

fn infix(symbol: &str) -> Option<Op> {
    let is_it = |op: &Op| matches!(op.notation(), Notation::Infix(name, _) if name == symbol);
    Op::ALL.iter().copied().find(is_it)
}

fn word(rest: &[char]) -> String {
    let continues = |at: &usize| match rest[*at..] {
        ['.', next, ..] => starts_word(next),
        _ => continues_word(rest[*at]),
    };
    (0..rest.len()).take_while(continues).map(|at| rest[at]).collect()
}

fn number(rest: &[char]) -> (Result<Token, Error>, usize) {
    let digits = |from: usize| {
        from + rest[from..].iter().take_while(|c| matches!(c, '0'..='9' | '.' | '_')).count()
    };
    let mut length = digits(0);
    length = match rest[length..] {
        ['e' | 'E', '+' | '-', '0'..='9', ..] => digits(length + 2),
        ['e' | 'E', '0'..='9', ..] => digits(length + 1),
        _ => length,
    };
    let written: String = rest[..length].iter().filter(|&&c| c != '_').collect();
    let token = number::literal(&written).filter(|value| value.is_finite()).map(Token::Number);
    let shown = typed::excerpt(&written);
    let error = || {
        ErrorKind::Syntax
            .error(text!("`{shown}` is not a finite number.", "`{shown}` 不是有限的数字。"))
    };
    (token.ok_or_else(error), length)
}

/// Explains a symbol from some other language.
fn stranger(rest: &[char]) -> (Result<Token, Error>, usize) {
    let instead = |ours: &str| -> Text { text!("Write `{ours}`.", "请写作 `{ours}`。") };
    let (help, length) = match rest {
        ['*', '*', ..] => (instead("^"), 2),
        ['&', '&', ..] => (instead("and"), 2),
        ['|', '|', ..] => (instead("or"), 2),
        ['!', ..] => (instead("not"), 1),
        ['=', ..] => (instead("=="), 1),
        ['≤', ..] => (instead("<="), 1),
        ['≥', ..] => (instead(">="), 1),
        ['≠', ..] => (instead("!="), 1),
        ['²', ..] => (instead("^2"), 1),
        ['|', ..] => (instead("abs(x)"), 1),
        ['?' | ':', ..] => (instead("if(condition, a, b)"), 1),
        ['[' | ']' | '{' | '}', ..] => (instead("( )"), 1),
        _ => (
            text!(
                "The operators are + - * / ^ < <= > >= == != and or not.",
                "可用的运算符有 + - * / ^ < <= > >= == != and or not。"
            ),
            1,
        ),
    };
    let symbol: String = rest[..length].iter().copied().map(visible).collect();
    let message = text!("`{symbol}` has no meaning in a formula.", "公式中不能使用 `{symbol}`。");
    (Err(ErrorKind::Syntax.error(message).help(help)), length)
}

/// A character as it can be quoted: an invisible one by its code.
fn visible(c: char) -> String {
    if c.is_ascii_graphic() { c.to_string() } else { c.escape_debug().to_string() }
}
