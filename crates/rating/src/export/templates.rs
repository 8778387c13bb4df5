//! What the files in `templates/` are filled from.

use askama::Template;

use super::Language;

/// One exported file. Comments are lines without their marker.
pub(super) struct Module {
    pub(super) heading: Vec<String>,
    pub(super) fingerprint: String,
    /// The fewest and the most teams in a game, and the same in words.
    pub(super) teams: usize,
    pub(super) most_teams: usize,
    pub(super) teams_in_words: String,
    pub(super) constants: Vec<Declaration>,
    /// The functions that the formulas call. A template defines those that its language lacks.
    pub(super) called: Vec<&'static str>,
    /// Each table's rows as a list of numbers, end to end.
    pub(super) tables: Vec<Declaration>,
    /// What a team has besides its score, the rating first, and what a game has.
    pub(super) team_fields: Vec<Field>,
    pub(super) game_fields: Vec<Field>,
    pub(super) body: Body,
}

pub(super) enum Body {
    Pairs(Pairs),
    Teams(Teams),
}

/// A rule of format 1.
pub(super) struct Pairs {
    pub(super) functions: Vec<Function>,
    /// The calls that give the changes in a win and in a draw.
    pub(super) win: String,
    pub(super) draw: Option<String>,
    pub(super) passes_spread: bool,
}

/// A rule of format 2. Each local has a value for every team, or for every pair.
pub(super) struct Teams {
    pub(super) locals: Vec<Declaration>,
    /// The local that holds the changes of rating.
    pub(super) change: String,
}

/// An entry of a team or of a game.
pub(super) struct Field {
    pub(super) comment: Vec<String>,
    /// Its name in the rule file, and as a member of a struct.
    pub(super) key: String,
    pub(super) member: String,
    pub(super) default: String,
    /// The local that holds its values, if any formula reads them.
    pub(super) local: Option<String>,
    /// Its new value for the team `me`, if it gets one.
    pub(super) new: Option<String>,
}

/// A constant or a local variable.
pub(super) struct Declaration {
    pub(super) comment: Vec<String>,
    pub(super) name: String,
    pub(super) value: String,
    /// Whether it has a value for each pair of teams.
    pub(super) is_pair: bool,
}

/// A function that returns two of its locals.
pub(super) struct Function {
    pub(super) name: &'static str,
    pub(super) inputs: Vec<&'static str>,
    /// The inputs as the language declares them.
    pub(super) arguments: String,
    pub(super) locals: Vec<Declaration>,
    pub(super) results: [&'static str; 2],
}

#[derive(Template)]
#[template(path = "rating.hpp.jinja", escape = "none")]
struct Cpp<'a> {
    module: &'a Module,
}

#[derive(Template)]
#[template(path = "Rating.cs.jinja", escape = "none")]
struct Csharp<'a> {
    module: &'a Module,
}

#[derive(Template)]
#[template(path = "rating.mjs.jinja", escape = "none")]
struct Js<'a> {
    module: &'a Module,
}

#[derive(Template)]
#[template(path = "rating.py.jinja", escape = "none")]
struct Python<'a> {
    module: &'a Module,
}

impl Module {
    fn calls(&self, function: &str) -> bool {
        self.called.contains(&function)
    }

    pub(super) fn render(&self, language: Language) -> String {
        let code = match language {
            Language::Cpp => Cpp { module: self }.to_string(),
            Language::Csharp => Csharp { module: self }.to_string(),
            Language::Js => Js { module: self }.to_string(),
            Language::Python => Python { module: self }.to_string(),
        };
        code.trim().to_owned() + "\n"
    }
}
