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
    /// What sort of fault it is, for a program to match on.
    pub kind: ErrorKind,
    /// What was wrong.
    pub message: Text,
    /// What would be right.
    pub help: Option<Box<Text>>,
    /// Where in the rule file, if the fault is in one.
    pub place: Option<Box<Place>>,
}

/// What sort of fault an [`Error`] is.
///
/// ```
/// # use ladderlab_text::{ErrorKind, number};
/// assert_eq!(number::parse("1e99").unwrap_err().kind, ErrorKind::Limit);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text cannot be read as what it should be: a formula, a number, a date, TOML, a workbook.
    Syntax,
    /// A name stands for nothing: no such rule, key, function, parameter, team or sheet.
    Unknown,
    /// Something that is needed is not there.
    Missing,
    /// A size, a count or a number is outside a stated limit.
    Limit,
    /// The rule has no finite result for a game.
    Undefined,
    /// A file is not text in the encoding tried. Naming its encoding settles it.
    Encoding,
    /// A number could be either of two. Naming the decimal mark settles it.
    Decimal,
    /// It is unclear which columns to read. Naming them settles it.
    Columns,
    /// It is unclear how a log is laid out. Naming the layout settles it.
    Layout,
    /// It is unclear how a log writes its results. Naming the notation settles it.
    Notation,
    /// A log may list each game from both sides. Saying whether it does settles it.
    Mirrored,
    /// The day cannot be told from the month. Naming their order settles it.
    Dates,
    /// A file or a program could not be read, written or started.
    Io,
    /// The input can be read, but makes no sense for some other reason.
    Invalid,
}

impl ErrorKind {
    /// An error of this kind, with no help and no place yet.
    pub fn error(self, message: Text) -> Error {
        Error { kind: self, message, help: None, place: None }
    }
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
    /// An [`Invalid`](ErrorKind::Invalid) error with no help and no place yet.
    pub fn new(message: Text) -> Self {
        ErrorKind::Invalid.error(message)
    }

    /// Adds what would be right.
    #[must_use]
    pub fn help(mut self, help: Text) -> Self {
        self.help = Some(Box::new(help));
        self
    }

    /// Starts the message with where the fault is, such as a line or a file's name.
    #[must_use]
    pub fn within(mut self, Text { en, zh }: &Text) -> Self {
        self.message.en.insert_str(0, &format!("{en}: "));
        self.message.zh.insert_str(0, &format!("{zh}："));
        self
    }

    /// Points at `span` of `source`.
    #[must_use]
    pub fn at(mut self, source: &str, span: Range<usize>) -> Self {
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
