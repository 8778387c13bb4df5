//! A rating rule: what its file says, and the model of what it computes.

mod builtin;
mod convert;
mod domain;
mod edits;
mod fields;
mod file;
mod fork;
mod format1;
mod format2;
mod games;
mod given;
mod link;
mod param;
mod spelling;
mod table;
mod variable;
mod words;

use std::{
    ops::{Range, RangeInclusive},
    sync::Arc,
};

pub use domain::Domain;
pub(crate) use format1::roles::{self, Branch, Roles};
pub use given::Given;
use ladderlab_text::{ErrorKind, Result, Text, number, text, typed};
pub use param::Param;
use serde::Serialize;
pub use table::Table;
pub use variable::{Variable, VariableKind};
pub use words::Word;

use self::fields::Field;
use crate::{
    Game,
    model::{Input, Model, Name, Seated, Whose},
};

/// A checked rule file, ready to rate games.
///
/// ```
/// # use ladderlab_rating::{Game, Rule};
/// let rule = Rule::parse(r#"
///     format = 1
///     name = "Half the margin"
///     kind = "ladder"
///     start = 100
///     domain = { scores = [0, 50], gap = 200 }
///     win = { winner = "round(margin / 2)", loser = "-1" }
/// "#)?;
/// assert_eq!(rule.calculate(&Game::new([100.0, 100.0], [3.0, 10.0]))?.new, [99.0, 104.0]);
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rule {
    source: String,
    name: Text,
    about: Option<Text>,
    origin: Option<Origin>,
    kind: Kind,
    start: f64,
    legs: usize,
    domain: Domain,
    example: Game,
    params: Vec<Param>,
    teams: RangeInclusive<usize>,
    variables: Vec<Variable>,
    /// Each variable's values in the game in hand.
    pub(crate) given: Vec<Seated>,
    tables: Vec<Table>,
    pub(crate) model: Arc<Model>,
    /// The model's steps that are those of `[steps]`. In format 2, the new rating's comes next.
    pub(crate) authored: Range<usize>,
    /// The winner's and the loser's formulas, if the file is in those terms.
    pub(crate) roles: Option<Roles>,
}

/// What a rule is for, which decides the principles that it is audited against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Ratings carry over from game to game and affect the result.
    Ladder,
    /// Games earn points, whatever the ratings.
    Competition,
}

/// Where a rule comes from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Origin {
    /// Whether the organisers announced it.
    pub published: bool,
    /// Whether it is in the contest's server code.
    pub deployed: bool,
    /// Where to find it.
    pub source: Option<Text>,
}

impl Rule {
    /// The size of the largest rule file, in bytes.
    pub const MAX_BYTES: usize = 64 * 1024;

    /// Lets a caller refuse a file by its size, before loading it.
    ///
    /// # Errors
    /// If it is over [`Rule::MAX_BYTES`].
    pub fn check_size(bytes: usize) -> Result<()> {
        if bytes <= Self::MAX_BYTES {
            return Ok(());
        }
        let limit = Self::MAX_BYTES / 1024;
        Err(ErrorKind::Limit.error(text!(
            "A rule file may be at most {limit} KiB.",
            "规则文件不能超过 {limit} KiB。"
        )))
    }

    /// Reads a rule file.
    ///
    /// # Errors
    /// The first fault in the file, with its place and a suggestion.
    pub fn parse(source: &str) -> Result<Self> {
        Self::check_size(source.len())?;
        let document = fields::document(source)?;
        let root = Field::root(source, &document);
        // This comes first, because a later format's keys would only look like misspellings.
        let Some(format) = root.entries()?.into_iter().find(|entry| entry.key == "format") else {
            let is_second = root.entries()?.iter().any(|entry| entry.key == "next");
            return if is_second {
                format2::read(source, &root)
            } else {
                format1::read(source, &root)
            };
        };
        match format.number() {
            Ok(1.0) => format1::read(source, &root),
            Ok(2.0) => format2::read(source, &root),
            Ok(_) => Err(format.must_be(&text!("1 or 2", " 1 或 2")).help(text!(
                "A file in a later format needs a later ladderlab.",
                "更新格式的文件需要更新版本的 ladderlab。"
            ))),
            Err(_) => Err(format.must_be(&text!("a number", "数字")).help(text!(
                "Write `format = 1` or `format = 2`, without quotes.",
                "请写成 `format = 1` 或 `format = 2`，不加引号。"
            ))),
        }
    }

    /// The format of its file, 1 or 2.
    pub fn format(&self) -> u32 {
        if self.roles.is_some() { 1 } else { 2 }
    }

    /// This rule with one parameter changed. The change is made in its [`source`](Self::source),
    /// whose comments and layout stay. So does its name: see [`Rule::marked_against`].
    ///
    /// # Errors
    /// If the rule has no such parameter or the value is out of range.
    pub fn with_param(&self, name: &str, value: f64) -> Result<Self> {
        self.with_params(&[(self.param_index(name)?, value)])
    }

    /// The same for several, each given by its place among the [`params`](Self::params).
    ///
    /// # Errors
    /// If a value is out of range.
    ///
    /// # Panics
    /// If there is no parameter in such a place.
    pub fn with_params(&self, values: &[(usize, f64)]) -> Result<Self> {
        let mut edits = edits::Edits::of(&self.source);
        for &(index, value) in values.iter().filter(|it| self.params[it.0].value != it.1) {
            edits.replace(self.params[index].span.clone(), &number::exact(number::check(value)?));
        }
        Ok(Self { given: self.given.clone(), ..Self::parse(&edits.apply())? })
    }

    /// A parameter's place among the [`params`](Self::params).
    ///
    /// # Errors
    /// If the rule has no such parameter.
    pub fn param_index(&self, name: &str) -> Result<usize> {
        self.params.iter().position(|param| param.name == name).ok_or_else(|| {
            let name = typed::excerpt(name);
            let error = ErrorKind::Unknown.error(text!("This rule has no parameter `{name}`.", "这条规则没有参数 `{name}`。"));
            if self.variables.iter().any(|variable| variable.name == name) {
                return error.help(text!(
                    "`{name}` belongs to one game, and is given with that: --with, on the command line.",
                    "`{name}` 属于某一场比赛，应随比赛给出；命令行中用 --with。"
                ));
            }
            error.suggest(&name, self.params.iter().map(|param| param.name.as_str()))
        })
    }

    /// The text of the rule file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The rule's name.
    pub fn name(&self) -> &Text {
        &self.name
    }

    /// The author's description.
    pub fn about(&self) -> Option<&Text> {
        self.about.as_ref()
    }

    /// Where the rule comes from, if its file says.
    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    /// What the rule is for.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// A new team's rating.
    pub fn start(&self) -> f64 {
        self.start
    }

    /// The number of teams in a game or, where that may vary, in the rule's example.
    pub fn teams(&self) -> usize {
        self.example.scores.len()
    }

    /// The numbers of teams that a game may have.
    pub fn team_range(&self) -> RangeInclusive<usize> {
        self.teams.clone()
    }

    /// The same as `2` or `2 to 8`.
    pub fn teams_in_words(&self) -> Text {
        match self.team_range().into_inner() {
            (fewest, most) if fewest < most => text!("{fewest} to {most}", "{fewest} 到 {most}"),
            (only, _) => only.to_string().as_str().into(),
        }
    }

    /// The tables, in file order.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// The number of legs whose scores add up to a game's.
    pub fn legs(&self) -> usize {
        self.legs
    }

    /// Whether a formula reads `seat`, so that the order in which a game lists its teams matters.
    pub fn reads_seat(&self) -> bool {
        self.format() > 1 && self.model.reads(|name| matches!(name, Name::Input(_, Input::Seat)))
    }

    /// What charts and audits cover.
    pub fn domain(&self) -> Domain {
        self.domain
    }

    /// Whether `game` has this rule's number of teams, and scores within its domain.
    pub fn covers(&self, game: &Game) -> bool {
        let range = self.domain.scores.0..=self.domain.scores.1;
        game.check(self).is_ok() && game.scores.iter().all(|score| range.contains(score))
    }

    /// Whether the size of the scores can matter, and not only who scored more.
    pub fn reads_scores(&self) -> bool {
        self.model.reading().scores
    }

    /// A typical game: the file's own, or one from the middle of the domain.
    pub fn example(&self) -> &Game {
        &self.example
    }

    /// The parameters, in file order.
    pub fn params(&self) -> &[Param] {
        &self.params
    }

    /// The names of the steps, in file order.
    pub fn step_names(&self) -> impl Iterator<Item = &str> {
        self.model.steps[self.authored.clone()].iter().map(|step| step.name.as_str())
    }

    /// A name as a formula writes it, without any `other.`, and whose it is.
    pub(crate) fn spell(&self, name: Name) -> (Whose, &str) {
        match name {
            Name::Input(whose, Input::Rating) => (whose, "rating"),
            Name::Input(whose, Input::Score) => (whose, "score"),
            Name::Input(whose, Input::Seat) => (whose, "seat"),
            Name::Input(whose, Input::Own(variable)) => (whose, &self.variables[variable].name),
            Name::Step(whose, step) => (whose, &self.model.steps[step].name),
            Name::Shared(variable) => (Whose::Mine, &self.variables[variable].name),
            Name::Param(param) => (Whose::Mine, &self.params[param].name),
            Name::Table(table) => (Whose::Mine, &self.tables[table].name),
            Name::Teams => (Whose::Mine, "teams"),
            Name::Pi => (Whose::Mine, "pi"),
        }
    }

    /// In format 2, the steps of the new rating and of each new state.
    pub(crate) fn next_steps(&self) -> RangeInclusive<usize> {
        self.authored.end..=self.authored.end + self.states().len()
    }

    /// How many games can be rated in the time that `games` take under a rule of ordinary size.
    /// Sweeps shrink by this, so that no rule file can stall them.
    pub(crate) fn affordable(&self, games: usize) -> usize {
        const ORDINARY_NODES: usize = 256;
        games / (self.model.operations() * pairs(*self.teams.end())).div_ceil(ORDINARY_NODES)
    }
}

/// The number of pairs among a game's teams.
pub(crate) fn pairs(teams: usize) -> usize {
    teams * (teams - 1) / 2
}
