//! Text in both of the product's languages.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// Chooses between two wordings.
    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }
}

/// One piece of text in both languages, so that a reader can switch without recomputing anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Text {
    /// The English wording.
    pub en: String,
    /// The Chinese wording.
    pub zh: String,
}

impl Text {
    /// What [`text!`](crate::text!) expands to. As one call, it keeps a thousand messages small.
    #[inline(never)]
    pub fn formatted(en: fmt::Arguments, zh: fmt::Arguments) -> Self {
        Self { en: fmt::format(en), zh: fmt::format(zh) }
    }

    /// The wording in one language.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.zh)
    }

    /// Both wordings, changed alike.
    #[must_use]
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self { en: change(&self.en), zh: change(&self.zh) }
    }
}

impl From<&str> for Text {
    /// Text that reads the same in both languages.
    fn from(text: &str) -> Self {
        Self { en: text.to_owned(), zh: text.to_owned() }
    }
}

/// Builds a [`Text`] from an English and a Chinese format string that share their arguments.
///
/// ```
/// let teams = 4;
/// assert_eq!(ladderlab_text::text!("{teams} teams", "{teams} 支队伍").zh, "4 支队伍");
/// ```
#[macro_export]
macro_rules! text {
    ($en:literal, $zh:literal $(, $argument:expr)* $(,)?) => {
        $crate::Text::formatted(format_args!($en $(, $argument)*), format_args!($zh $(, $argument)*))
    };
}
