//! A rating rule: what its file says, and the model of what it computes.

mod builtin;
mod domain;
mod fields;
mod fork;
mod format1;
mod games;
mod link;
mod param;
mod spelling;
mod words;

use std::sync::Arc;

pub use domain::Domain;
pub(crate) use format1::roles::{self, Branch, Roles};
use ladderlab_text::{ErrorKind, Result, Text, number, text, typed};
pub use param::Param;
use serde::Serialize;
pub use words::Word;

use crate::{Game, model::Model};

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
    pub(crate) model: Arc<Model>,
    pub(crate) roles: Roles,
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
        format1::read(source)
    }

    /// This rule with one parameter changed. The change is made in its [`source`](Self::source),
    /// whose comments and layout stay. So does its name: see [`Rule::marked_against`].
    ///
    /// # Errors
    /// If the rule has no such parameter or the value is out of range.
    pub fn with_param(&self, name: &str, value: f64) -> Result<Self> {
        let param = self.params.iter().find(|param| param.name == name).ok_or_else(|| {
            let name = typed::excerpt(name);
            ErrorKind::Unknown
                .error(text!("This rule has no parameter `{name}`.", "这条规则没有参数 `{name}`。"))
                .suggest(&name, self.params.iter().map(|param| param.name.as_str()))
        })?;
        let mut source = self.source.clone();
        source.replace_range(param.span.clone(), &number::exact(number::check(value)?));
        Self::parse(&source)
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

    /// The number of teams in a game.
    pub fn teams(&self) -> usize {
        self.model.teams
    }

    /// The number of legs whose scores add up to a game's.
    pub fn legs(&self) -> usize {
        self.legs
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
        self.model.steps[roles::FIRST_WRITTEN..].iter().map(|step| step.name.as_str())
    }

    /// The number of pairs among a game's teams.
    pub(crate) fn pairs(&self) -> usize {
        self.teams() * (self.teams() - 1) / 2
    }

    /// How many games can be rated in the time that `games` take under a rule of ordinary size.
    /// Sweeps shrink by this, so that no rule file can stall them.
    pub(crate) fn affordable(&self, games: usize) -> usize {
        const ORDINARY_NODES: usize = 256;
        games / (self.model.operations() * self.pairs()).div_ceil(ORDINARY_NODES)
    }
}
