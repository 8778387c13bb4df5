//! What the files in `templates/` are filled from.

use askama::Template;

use super::Language;

/// One exported file. Comments are lines without their marker.
pub(super) struct Module {
    pub(super) heading: Vec<String>,
    pub(super) fingerprint: String,
    pub(super) teams: usize,
    pub(super) constants: Vec<Declaration>,
    /// The functions that the formulas call. A template defines those that its language lacks.
    pub(super) called: Vec<&'static str>,
    pub(super) functions: Vec<Function>,
    /// The calls that give the changes in a win and in a draw.
    pub(super) win: String,
    pub(super) draw: Option<String>,
    pub(super) passes_spread: bool,
}

/// A constant or a local variable.
pub(super) struct Declaration {
    pub(super) comment: Vec<String>,
    pub(super) name: String,
    pub(super) value: String,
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
