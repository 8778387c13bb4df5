//! The one error type: what was wrong, where, and what would be right.

use std::{fmt, ops::Range};

use serde::Serialize;

use crate::{Text, text};

/// The result of anything that reads a user's input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A fault in a user's input, worded for that user in both languages.
///
/// [`Display`](fmt::Display) gives the English message alone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Problem"))]
#[non_exhaustive]
pub struct Error {
    /// What was wrong.
    pub message: Text,
    /// What would be right.
    pub help: Option<Box<Text>>,
    /// Where in the rule file, if the fault is in one.
    pub place: Option<Box<Place>>,
    /// The option for reading a table that would settle it: `encoding`, `decimal` or `columns`.
    #[doc(hidden)]
    #[serde(skip)]
    pub option: Option<&'static str>,
}

/// A stretch of a rule file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Place {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The character of that line at which it starts, from 1.
    pub column: usize,
    /// Its bytes.
    #[serde(skip)]
    pub span: Range<usize>,
    /// Its start and end in UTF-16 units, which is how a browser counts.
    pub utf16: (usize, usize),
}

impl Error {
    /// An error with no help and no place yet.
    pub fn new(message: Text) -> Self {
        Self { message, help: None, place: None, option: None }
    }

    /// Adds what would be right.
    #[must_use]
    pub fn help(mut self, help: Text) -> Self {
        self.help = Some(Box::new(help));
        self
    }

    /// Names the option that would settle it.
    #[doc(hidden)]
    #[must_use]
    pub fn settled_by(self, option: &'static str) -> Self {
        Self { option: Some(option), ..self }
    }

    /// Starts the message with where the fault is, such as a line or a file's name.
    #[must_use]
    pub fn within(mut self, Text { en, zh }: &Text) -> Self {
        self.message.en.insert_str(0, &format!("{en}: "));
        self.message.zh.insert_str(0, &format!("{zh}："));
        self
    }

    /// Points at `span` of `source`.
    pub(crate) fn at(mut self, source: &str, span: Range<usize>) -> Self {
        let start = source.floor_char_boundary(span.start);
        let end = source.ceil_char_boundary(span.end.max(start));
        let before = &source[..start];
        let visible = before.trim_start_matches('\u{FEFF}');
        let units = |text: &str| text.encode_utf16().count();
        self.place = Some(Box::new(Place {
            line: before.split('\n').count(),
            column: visible.chars().rev().take_while(|&c| c != '\n').count() + 1,
            span: start..end,
            utf16: (units(before), units(&source[..end])),
        }));
        self
    }

    /// Suggests the known word nearest to `word`, or lists the first few if none is near.
    #[must_use]
    pub fn suggest<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        const MOST_LISTED: usize = 24;
        let known: Vec<_> = known.into_iter().collect();
        let typed = word.to_ascii_lowercase();
        let nearest = known
            .iter()
            .map(|&name| (strsim::osa_distance(&typed, &name.to_ascii_lowercase()), name))
            .filter(|&(distance, _)| distance <= (word.chars().count() / 3).max(1))
            .min();
        match nearest {
            Some((_, name)) => self.help(text!("Did you mean `{name}`?", "是不是想写 `{name}`？")),
            None if known.is_empty() => self,
            None => {
                let more = (known.len() > MOST_LISTED).then_some("…");
                let listed: Vec<_> = known.into_iter().take(MOST_LISTED).chain(more).collect();
                self.help(text!("Choose from: {}.", "可选：{}。", listed.join(", ")))
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message.en)
    }
}

impl std::error::Error for Error {}
