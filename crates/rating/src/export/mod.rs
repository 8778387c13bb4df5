//! A rule as source code for a contest's server.

mod vectors;

use serde::Deserialize;

use crate::Rule;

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
        match self {
            Self::Cpp => "rating.hpp",
            Self::Csharp => "Rating.cs",
            Self::Js => "rating.mjs",
            Self::Python => "rating.py",
        }
    }
}

impl Rule {
    /// The heading of this rule's source code. The code itself is not generated yet.
    pub fn export(&self, language: Language) -> String {
        let marker = if language == Language::Python { "#" } else { "//" };
        format!("{marker} Fingerprint: {}\n", self.fingerprint())
    }
}
