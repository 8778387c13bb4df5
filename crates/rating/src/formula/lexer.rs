//! Splits a formula into tokens.

use std::ops::Range;

use super::Op;
use crate::{Error, Text, number::show, text, typed};

/// An error and the bytes of the formula that caused it.
pub(crate) type Fault = (Error, Range<usize>);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(f64),
    Word(String),
    Infix(Op),
    Not,
    Open,
    Close,
    Comma,
    End,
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
pub(super) fn tokens(formula: &str) -> Result<Vec<(Token, Range<usize>)>, Fault> {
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
        tokens.push((token.map_err(|error| (error, span.clone()))?, span));
        at += length;
    }
    let end = formula.trim_end().len();
    tokens.push((Token::End, end..end));
    Ok(tokens)
}

/// `formula` as written, with a number in place of each name that `value_of` knows.
pub(crate) fn substitute(formula: &str, value_of: impl Fn(&str) -> Option<f64>) -> String {
    let tokens = tokens(formula).unwrap_or_default();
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
    let starts_with = |symbol: &str| rest.iter().copied().take(symbol.len()).eq(symbol.chars());
    match rest[0] {
        '(' => (Ok(Token::Open), 1),
        ')' => (Ok(Token::Close), 1),
        ',' => (Ok(Token::Comma), 1),
        '0'..='9' | '.' => number(rest),
        c if starts_word(c) => {
            let length = rest.iter().take_while(|&&c| continues_word(c)).count();
            let word: String = rest[..length].iter().collect();
            let token = match word.as_str() {
                "and" => Token::Infix(Op::And),
                "or" => Token::Infix(Op::Or),
                "not" => Token::Not,
                _ => Token::Word(word),
            };
            (Ok(token), length)
        }
        _ => {
            let infix = Op::INFIX.into_iter().find(|(symbol, _)| starts_with(symbol));
            match infix.filter(|_| !starts_with("**")) {
                Some((symbol, op)) => (Ok(Token::Infix(op)), symbol.len()),
                None => stranger(rest),
            }
        }
    }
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
    let token = written.parse().ok().filter(|value: &f64| value.is_finite()).map(Token::Number);
    let shown = typed::excerpt(&written);
    let error =
        || Error::new(text!("`{shown}` is not a finite number.", "`{shown}` 不是有限的数字。"));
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
    (Err(Error::new(message).help(help)), length)
}

/// A character as it can be quoted: an invisible one by its code.
fn visible(c: char) -> String {
    if c.is_ascii_graphic() { c.to_string() } else { c.escape_debug().to_string() }
}
