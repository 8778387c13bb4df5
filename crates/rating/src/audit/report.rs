//! What an audit finds.

use ladderlab_text::{Lang, Text};
use serde::Serialize;

use crate::{Game, Given};

/// How a rule stands up to the principles of its [`Kind`](crate::Kind).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Audit {
    /// One check for each principle.
    pub checks: Vec<Check>,
    /// The check `defined`, which fails where the rule has no finite result, draws included.
    pub undefined: Check,
    /// What was varied besides ratings and scores: variables by name, `seat` and `teams`.
    pub varied: Vec<String>,
}

impl Audit {
    /// Every check, ending with `defined`.
    pub fn all(&self) -> impl Iterator<Item = &Check> {
        self.checks.iter().chain([&self.undefined])
    }

    /// Whether every check, `defined` included, tried some game and found no failure.
    pub fn passed(&self) -> bool {
        self.all().all(|check| check.finding == Finding::NoFailure)
    }
}

/// The search for games that break one principle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Check {
    /// The principle's id, such as `winner-outgains`.
    pub id: &'static str,
    /// The principle in a few words.
    pub title: Text,
    /// The principle in full.
    pub statement: Text,
    /// Whether such a game was found.
    pub verdict: Verdict,
    /// The verdict, with a check that could try no game told apart.
    pub finding: Finding,
    /// Whether the principle is proved for the whole domain. The summary says what that covers.
    pub proved: bool,
    /// If a proof was tried and ran out of time, the share of the domain that it left open.
    pub unproved: Option<f64>,
    /// How many cases were judged. Those that the rule leaves undefined count only for `defined`.
    pub tried: u32,
    /// Whether those were all the whole-number cases in the domain.
    pub exhaustive: bool,
    /// If it fails, the part of the domain affected, from 0 to 1: an estimate unless `exhaustive`.
    pub share: Option<f64>,
    /// The share affected, or how many cases were tried, in one sentence.
    pub summary: Text,
    /// If it fails, a game that breaks it, followed by the game that it is compared with, if any.
    pub examples: Vec<Example>,
}

impl Check {
    /// Its finding, and whether that is proved, as one value.
    pub fn status(&self) -> Status {
        match self.finding {
            Finding::Fails => Status::Fails,
            Finding::Untried => Status::Untried,
            Finding::NoFailure if self.proved => Status::Proved,
            Finding::NoFailure => Status::NotRefuted,
        }
    }
}

/// How a principle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// Some game breaks it.
    Fails,
    /// No game could be tried.
    Untried,
    /// No game that was tried breaks it.
    NotRefuted,
    /// No game of the domain breaks it.
    Proved,
}

impl Status {
    /// The same in a word or two.
    pub fn words(self, lang: Lang) -> &'static str {
        match self {
            Self::Fails => lang.pick("Fails", "不满足"),
            Self::Untried => lang.pick("Not tried", "未检验"),
            Self::NotRefuted => lang.pick("Not refuted", "未发现反例"),
            Self::Proved => lang.pick("Proved", "已证明"),
        }
    }
}

/// Whether a check found a failure. One that did not may also be [`proved`](Check::proved).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Some game breaks the principle.
    Fails,
    /// No game that was tried breaks it.
    NotRefuted,
}

/// What a check has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Finding {
    /// Some game breaks the principle.
    Fails,
    /// Nothing: the domain has no game that the principle could be judged on.
    Untried,
    /// Games were tried, and none breaks it.
    NoFailure,
}

/// A game that shows a failure. The winner is the first team, or the second if the rule reads seats.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Example {
    /// Each team's rating before the game.
    pub ratings: Vec<f64>,
    /// Each team's score.
    pub scores: Vec<f64>,
    /// The state and game inputs that are not at their defaults, for [`Rule::given`](crate::Rule::given).
    pub with: Vec<Given>,
    /// What happens in it.
    pub words: Text,
}

impl Example {
    /// The game, ready for [`Rule::calculate`](crate::Rule::calculate).
    pub fn game(&self) -> Game {
        Game::new(self.ratings.clone(), self.scores.clone())
    }
}
