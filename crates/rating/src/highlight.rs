//! The pieces of a rule file, for an editor to colour. It need not be a valid one.

use std::ops::Range;

use ladderlab_expr::{Op, Token, tokens};
use serde::Serialize;
use toml_parser::{Source, lexer::TokenKind};

use crate::Rule;

/// What a piece of a rule file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Syntax {
    /// A part of a table's header.
    Table,
    /// A key.
    Key,
    /// A comment.
    Comment,
    /// A number, `true` or `false`.
    Number,
    /// Text that is no formula, or punctuation.
    Prose,
    /// In a formula, a function or a word such as `and`.
    Function,
    /// In a formula, a name.
    Name,
}

/// One piece of a rule file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Highlight {
    /// What it is.
    pub syntax: Syntax,
    /// Its start and end in UTF-16 units, which is how a browser counts.
    pub utf16: (usize, usize),
}

/// The pieces of `source` in order, as far as [`Rule::MAX_BYTES`].
///
/// ```
/// use ladderlab_rating::{Syntax::*, highlight};
///
/// let pieces = highlight("win.loser = 'abs(gap)'").into_iter().map(|piece| piece.syntax);
/// assert!(pieces.eq([Key, Key, Key, Prose, Prose, Function, Name, Prose]));
/// ```
pub fn highlight(source: &str) -> Vec<Highlight> {
    let source = &source[..source.floor_char_boundary(Rule::MAX_BYTES)];
    let (mut pieces, mut bytes, mut units) = (Vec::new(), 0, 0);
    let mut add = |syntax, span: Range<usize>| {
        let utf16 = [span.start, span.end].map(|end| {
            units += source[bytes..end].encode_utf16().count();
            bytes = end;
            units
        });
        pieces.push(Highlight { syntax, utf16: utf16.into() });
    };
    let mut position = Position::default();
    for token in Source::new(source).lex() {
        let span = token.span().start()..token.span().end();
        let written = &source[span.clone()];
        match position.advance(token.kind(), written) {
            Some(Syntax::Prose) if written.starts_with(QUOTES) && position.holds_formula() => {
                let start = span.end - written.trim_start_matches(QUOTES).len();
                let formula = source[start..span.end].trim_end_matches(QUOTES);
                add(Syntax::Prose, span.start..start);
                formula_pieces(formula, |it, part| add(it, start + part.start..start + part.end));
                add(Syntax::Prose, start + formula.len()..span.end);
            }
            Some(syntax) => add(syntax, span),
            None => {}
        }
    }
    pieces
}

const QUOTES: [char; 2] = ['"', '\''];

fn formula_pieces(formula: &str, mut add: impl FnMut(Syntax, Range<usize>)) {
    for pair in tokens(formula).windows(2) {
        let syntax = match (&pair[0].0, &pair[1].0) {
            (Token::Number(_), _) => Syntax::Number,
            (Token::Word(_), Token::Open) | (Token::Not | Token::Infix(Op::And | Op::Or), _) => {
                Syntax::Function
            }
            (Token::Word(_), _) => Syntax::Name,
            _ => continue,
        };
        add(syntax, pair[0].1.clone());
    }
}

/// Where in the document's tables the lexer is.
#[derive(Default)]
struct Position<'a> {
    /// The keys that lead here, and how many of them are the last header's.
    path: Vec<&'a str>,
    header: usize,
    /// For each open bracket, the length of the path if it opened a table.
    open: Vec<Option<usize>>,
    in_header: bool,
    in_value: bool,
}

impl<'a> Position<'a> {
    fn holds_formula(&self) -> bool {
        let is_prose = self.path.len() > 2 && self.path[2] != "formula";
        matches!(self.path[..], ["steps" | "win" | "draw" | "next" | "rank_by", ..]) && !is_prose
    }

    fn start_key(&mut self, depth: usize) {
        self.path.truncate(depth);
        self.in_value = false;
    }

    fn advance(&mut self, kind: TokenKind, written: &'a str) -> Option<Syntax> {
        match kind {
            TokenKind::Comment => return Some(Syntax::Comment),
            TokenKind::Newline if self.open.is_empty() => {
                self.in_header = false;
                self.start_key(self.header);
                return None;
            }
            TokenKind::Whitespace | TokenKind::Newline | TokenKind::Eof => return None,
            TokenKind::LeftSquareBracket if !self.in_value => {
                // A header starts afresh, even after a bracket that was left open.
                *self = Self { in_header: true, ..Self::default() };
            }
            TokenKind::LeftSquareBracket => self.open.push(None),
            TokenKind::LeftCurlyBracket => {
                self.open.push(Some(self.path.len()));
                self.in_value = false;
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                self.open.pop();
                self.in_value = true;
            }
            TokenKind::Comma => {
                if let Some(&Some(depth)) = self.open.last() {
                    self.start_key(depth);
                }
            }
            TokenKind::Equals => self.in_value = true,
            TokenKind::Atom | TokenKind::Dot if self.in_value => return Some(Syntax::Number),
            _ if self.in_value => {}
            _ => {
                self.path.extend((kind != TokenKind::Dot).then(|| written.trim_matches(QUOTES)));
                if !self.in_header {
                    return Some(Syntax::Key);
                }
                self.header = self.path.len();
            }
        }
        Some(if self.in_header { Syntax::Table } else { Syntax::Prose })
    }
}
