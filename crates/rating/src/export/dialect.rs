//! How each language spells things.
//!
//! Whole declarations live in `templates/`. There a line `@name` starts a section, and `$NAME` is a
//! blank. A section `@name()` is a helper function, which follows the helpers that it calls.
//! `@reserved` lists the keywords and, for C++, the lower-case macros of common headers.

use super::Language;
use crate::{formula::Op, number};

impl Language {
    fn sections(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let template = match self {
            Self::Cpp => include_str!("templates/cpp.txt"),
            Self::Csharp => include_str!("templates/csharp.txt"),
            Self::Js => include_str!("templates/js.txt"),
            Self::Python => include_str!("templates/python.txt"),
        };
        template.split('@').filter_map(|section| section.split_once('\n'))
    }

    /// A section of the template with its blanks filled in order, or nothing if there is none.
    pub(super) fn fill(self, section: &str, blanks: &[(&str, &str)]) -> String {
        let text = self.sections().find(|known| known.0 == section).map_or("", |known| known.1);
        blanks.iter().fold(text.to_owned(), |text, (blank, value)| text.replace(blank, value))
    }

    /// Each helper's name and source.
    pub(super) fn helpers(self) -> Vec<(&'static str, &'static str)> {
        self.sections().filter_map(|(name, code)| Some((name.strip_suffix("()")?, code))).collect()
    }

    /// The function that computes `op`: a helper if the template has one, else the library's.
    pub(super) fn function(self, op: Op) -> String {
        let name = match op {
            Op::Div => "divide",
            Op::Pow => "power",
            Op::Min => "minimum",
            Op::Max => "maximum",
            Op::Round => "round_away",
            _ => op.name(),
        };
        if self.helpers().iter().any(|helper| helper.0 == name) {
            return name.to_owned();
        }
        let name = if op == Op::Ln { "log" } else { op.name() };
        match (self, op) {
            (Self::Cpp, _) => format!("std::{name}"),
            (Self::Csharp, Op::Ceil) => "Math.Ceiling".to_owned(),
            (Self::Csharp, _) => format!("Math.{}", capitalised(name)),
            (Self::Js, _) => format!("Math.{name}"),
            (Self::Python, Op::Abs) => name.to_owned(),
            (Self::Python, _) => format!("math.{name}"),
        }
    }

    pub(super) fn operator(self, op: Op) -> &'static str {
        match (self, op) {
            (Self::Python, Op::Not) => "not ",
            (Self::Python, _) => op.name(),
            (Self::Js, Op::Equal) => "===",
            (Self::Js, Op::NotEqual) => "!==",
            (_, Op::And) => "&&",
            (_, Op::Or) => "||",
            (_, Op::Not) => "!",
            _ => op.name(),
        }
    }

    /// A literal that is never of an integer type.
    pub(super) fn literal(self, value: f64) -> String {
        let digits = number::exact(value);
        if self == Self::Js || digits.contains(['.', 'e']) { digits } else { digits + ".0" }
    }

    /// A function's declaration of one argument.
    pub(super) fn argument(self, name: &str) -> String {
        match self {
            Self::Cpp | Self::Csharp => format!("double {name}"),
            Self::Js | Self::Python => name.to_owned(),
        }
    }

    /// A constant's name. In C++, capitals belong to macros.
    pub(super) fn constant_case(self, name: &str) -> String {
        match self {
            Self::Cpp => format!("k{}", name.split('_').map(capitalised).collect::<String>()),
            _ => name.to_ascii_uppercase(),
        }
    }

    /// Line comments that hold an author's `text` and cannot be read as anything else.
    pub(super) fn comment(self, text: &str) -> String {
        const WIDTH: usize = 88;
        let marker = if self == Self::Python { "#" } else { "//" };
        let reorders = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{200E}' | '\u{200F}');
        let words = text.split(|c: char| c.is_whitespace() || c.is_control() || reorders(c));
        let mut lines: Vec<String> = Vec::new();
        for word in words.filter(|word| !word.is_empty()) {
            match lines.last_mut() {
                Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
        // C++ joins the next line to one that ends in a backslash or its trigraph.
        let end =
            |line: &str| if line.ends_with('\\') || line.ends_with("??/") { ".\n" } else { "\n" };
        lines.iter().flat_map(|line| [marker, " ", line, end(line)]).collect()
    }
}

fn capitalised(word: &str) -> String {
    let mut chars = word.chars();
    chars.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(chars).collect()
}
