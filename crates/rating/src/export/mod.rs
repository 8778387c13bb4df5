//! A rule as source code for a contest's server.

mod dialect;
mod formulas;
mod names;
mod vectors;

use serde::Deserialize;

use self::formulas::{Function, Writer};
use crate::{Rule, Text, formula::Input, number};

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
    /// This rule as one source file without dependencies, headed by its
    /// [`fingerprint`](Self::fingerprint). It defines `rate(rating_a, rating_b, score_a, score_b)`,
    /// or for more than two teams `rate(ratings, scores)`, which returns the new ratings.
    ///
    /// ```
    /// # use ladderlab_rating::{Language, Rule};
    /// let code = Rule::builtin("thuai7")?.export(Language::Python);
    /// assert!(code.contains("damping = 1.0 - math.tanh(gap / GAP_SCALE)"));
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    pub fn export(&self, language: Language) -> String {
        let mut writer = Writer::new(self, language);
        let win = writer.function("win", &self.win, ["winner", "loser"]);
        let draw =
            self.draw.as_ref().map(|draw| writer.function("draw", draw, ["underdog", "favourite"]));
        let entry = entry(language, self.teams(), &win, draw.as_ref());

        let mut items = vec![writer.constants()];
        items.extend(writer.helpers());
        items.extend([win].into_iter().chain(draw).map(|function| function.code));
        items.extend(entry);
        items.retain(|item| !item.is_empty());
        let body = items.join(if language == Language::Python { "\n\n" } else { "\n" });

        let id = self.fingerprint();
        let [open, close] = ["open", "close"].map(|part| language.fill(part, &[("$ID", &id)]));
        let code = match language {
            Language::Cpp | Language::Python => open + "\n" + &body + &close,
            Language::Csharp => open + &indent(&body) + &close,
            Language::Js => body,
        };
        self.heading(language, &id) + "\n" + &code
    }

    /// The author's text starts on the third line: Python looks for an encoding in the first two.
    fn heading(&self, language: Language, fingerprint: &str) -> String {
        let start = number::exact(self.start());
        language
            .comment("Exported by ladderlab. To change it, edit the rule file and export again.")
            + &language.comment(&format!("Fingerprint: {fingerprint}"))
            + &prose(language, self.name())
            + &self.about().map(|about| prose(language, about)).unwrap_or_default()
            + &language.comment(&format!("A new team's rating is {start}."))
    }
}

/// The functions that lead from a game to the formulas: `pair` and `rate`.
fn entry(language: Language, teams: usize, win: &Function, draw: Option<&Function>) -> [String; 2] {
    let call = |function: &Function| {
        let arguments: Vec<_> = function.inputs.iter().map(|&input| value(input, teams)).collect();
        format!("{}({})", function.name, arguments.join(", "))
    };
    let on_draw = match draw {
        Some(draw) => language.fill("with_draw", &[("$CALL", &call(draw))]),
        None => language.fill("without_draw", &[]),
    };
    let spread =
        teams > 2 && [win].into_iter().chain(draw).any(|f| f.inputs.contains(&Input::Spread));
    let if_spread = |text: &str| if spread { format!(", {text}") } else { String::new() };
    let blanks = [
        ("$DRAW\n", on_draw.as_str()),
        ("$WIN", &call(win)),
        ("$TEAMS", &teams.to_string()),
        ("$SPREAD_ARGUMENT", &if_spread(&language.argument("spread"))),
        ("$SPREAD", &if_spread("spread")),
    ];
    ["pair", if teams == 2 { "rate_two" } else { "rate_many" }].map(|section| {
        let code = language.fill(section, &blanks);
        let lines =
            code.split_inclusive('\n').filter(|line| spread || !line.contains("$IF_SPREAD"));
        lines.collect::<String>().replace("$IF_SPREAD", "")
    })
}

/// An input in terms of the arguments of `pair`, once team A is the winner.
fn value(input: Input, teams: usize) -> &'static str {
    match input {
        Input::WinnerScore => "score_a",
        Input::LoserScore => "score_b",
        Input::WinnerRating => "rating_a",
        Input::LoserRating => "rating_b",
        Input::Spread if teams > 2 => "spread",
        Input::Margin | Input::Spread => "score_a - score_b",
        Input::Gap => "rating_a - rating_b",
    }
}

/// Comments with `text` in each of its languages.
fn prose(language: Language, text: &Text) -> String {
    let chinese = if text.zh == text.en { "" } else { &text.zh };
    language.comment(&text.en) + &language.comment(chinese)
}

fn indent(code: &str) -> String {
    let margin = |line| if line == "\n" { "" } else { "    " };
    code.split_inclusive('\n').flat_map(|line| [margin(line), line]).collect()
}
