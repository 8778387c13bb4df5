//! A rule as source code for a contest's server.

mod formulas;
mod keywords;
mod language;
mod names;
mod templates;
mod vectors;

use ladderlab_text::number;
pub use language::Language;

use self::{
    formulas::Writer,
    language::{comment, prose},
    templates::{Function, Module},
};
use crate::Rule;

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
        let mut functions = vec![writer.function("win", &self.roles.win, ["winner", "loser"])];
        if let Some(draw) = &self.roles.draw {
            functions.push(writer.function("draw", draw, ["underdog", "favourite"]));
        }
        let (teams, fingerprint) = (self.teams(), self.fingerprint());
        let module = Module {
            heading: self.heading(&fingerprint),
            fingerprint,
            teams,
            constants: writer.constants(),
            called: writer.called,
            win: call(&functions[0], teams),
            draw: functions.get(1).map(|draw| call(draw, teams)),
            passes_spread: teams > 2 && functions.iter().any(|it| it.inputs.contains(&"spread")),
            functions,
        };
        module.render(language)
    }

    /// The author's text starts on the third line: Python looks for an encoding in the first two.
    fn heading(&self, fingerprint: &str) -> Vec<String> {
        [
            comment("Exported by ladderlab. To change it, edit the rule file and export again."),
            comment(&format!("Fingerprint: {fingerprint}")),
            prose(self.name()),
            self.about().map(prose).unwrap_or_default(),
            comment(&format!("A new team's rating is {}.", number::exact(self.start()))),
        ]
        .concat()
    }
}

/// A call of `function` from `pair`, once team A is the winner.
fn call(function: &Function, teams: usize) -> String {
    let value = |&input: &&'static str| match input {
        "winner_score" => "score_a",
        "loser_score" => "score_b",
        "winner_rating" => "rating_a",
        "loser_rating" => "rating_b",
        "gap" => "rating_a - rating_b",
        "spread" if teams > 2 => "spread",
        _ => "score_a - score_b",
    };
    let arguments: Vec<_> = function.inputs.iter().map(value).collect();
    format!("{}({})", function.name, arguments.join(", "))
}
