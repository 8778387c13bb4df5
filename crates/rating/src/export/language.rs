//! The languages, and how each spells things. Whole declarations are in `templates/`.

#![deny(clippy::wildcard_enum_match_arm)]

use ladderlab_expr::Op;
use ladderlab_text::{Text, number};
use serde::Deserialize;

use super::keywords;

/// A programming language that a rule can be exported to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// A C++11 header.
    Cpp,
    /// A C# 7 static class, `Rating`.
    Csharp,
    /// A JavaScript (ES) module.
    Js,
    /// A Python 3 module.
    Python,
}

impl Language {
    /// A name for the exported file.
    pub fn file_name(self) -> &'static str {
        self.pick(["rating.hpp", "Rating.cs", "rating.mjs", "rating.py"])
    }

    /// Its own among the C++, C#, JavaScript and Python ways to say something.
    fn pick(self, spellings: [&'static str; 4]) -> &'static str {
        spellings[self as usize]
    }

    /// The operator or the function that computes `op`. A template defines each bare name that is
    /// not the language's own.
    pub(super) fn spell(self, op: Op) -> &'static str {
        self.pick(match op {
            Op::Or => ["||", "||", "||", "or"],
            Op::And => ["&&", "&&", "&&", "and"],
            Op::Not => ["!", "!", "!", "not "],
            Op::Equal => ["==", "==", "===", "=="],
            Op::NotEqual => ["!=", "!=", "!==", "!="],
            Op::Less
            | Op::LessOrEqual
            | Op::Greater
            | Op::GreaterOrEqual
            | Op::Add
            | Op::Sub
            | Op::Mul
            | Op::Div
            | Op::Neg
            | Op::Clamp
            | Op::Sigmoid
            | Op::RoundEven => [op.name(); 4],
            Op::If => ["?", "?", "?", "if"],
            Op::Pow => ["power"; 4],
            Op::Min => ["minimum"; 4],
            Op::Max => ["maximum"; 4],
            Op::Abs => ["std::abs", "Math.Abs", "Math.abs", "abs"],
            Op::Sqrt => ["std::sqrt", "Math.Sqrt", "Math.sqrt", "sqrt"],
            Op::Exp => ["std::exp", "Math.Exp", "Math.exp", "exp"],
            Op::Ln => ["std::log", "Math.Log", "Math.log", "ln"],
            Op::Log10 => ["std::log10", "Math.Log10", "Math.log10", "log10"],
            Op::Tanh => ["std::tanh", "Math.Tanh", "Math.tanh", "math.tanh"],
            Op::Erf => ["std::erf", "erf", "erf", "math.erf"],
            Op::Erfc => ["std::erfc", "erfc", "erfc", "math.erfc"],
            Op::Floor => ["std::floor", "Math.Floor", "Math.floor", "floor"],
            Op::Ceil => ["std::ceil", "Math.Ceiling", "Math.ceil", "ceil"],
            Op::Round => ["std::round", "round_away", "round_away", "round_away"],
        })
    }

    /// Its keywords, and the helpers of its template that are not named after a function.
    pub(super) fn reserved(self) -> impl Iterator<Item = &'static str> {
        let keywords = self.pick([keywords::CPP, keywords::CSHARP, keywords::JS, keywords::PYTHON]);
        let helpers = self.pick(["", "round_away", "round_away", "round_away divide"]);
        [keywords, helpers, "finite square power minimum maximum"]
            .into_iter()
            .flat_map(str::split_whitespace)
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
            Self::Csharp | Self::Js | Self::Python => name.to_ascii_uppercase(),
        }
    }
}

/// A comment with `text` in each of its languages.
pub(super) fn prose(text: &Text) -> Vec<String> {
    let chinese = if text.zh == text.en { "" } else { &text.zh };
    [comment(&text.en), comment(chinese)].concat()
}

/// The lines of a comment that holds an author's `text` and cannot be read as anything else.
pub(super) fn comment(text: &str) -> Vec<String> {
    const WIDTH: usize = 88;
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
    for line in lines.iter_mut().filter(|line| line.ends_with('\\') || line.ends_with("??/")) {
        line.push('.');
    }
    lines
}

fn capitalised(word: &str) -> String {
    let mut chars = word.chars();
    chars.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(chars).collect()
}
