//! A rule as a JavaScript object.

use std::rc::Rc;

use ladderlab_rating::{
    self as rating, Answers, Domain, Game, Given, Kind, Origin, Outcome, Param, Transcript,
    Variable,
};
use ladderlab_text::Text;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, from_js, to_js};

/// What a rule's file says about it.
#[derive(Serialize, Tsify)]
pub struct RuleInfo {
    source: String,
    name: Text,
    about: Option<Text>,
    origin: Option<Origin>,
    kind: Kind,
    start: f64,
    format: u32,
    teams: usize,
    team_range: (usize, usize),
    legs: usize,
    domain: Domain,
    score_step: f64,
    example: Game,
    params: Vec<Param>,
    variables: Vec<Variable>,
    tables: Vec<String>,
    steps: Vec<String>,
}

/// A game with its state and inputs.
#[derive(Serialize, Tsify)]
pub struct GameInFull(Game, Vec<Given>);

/// A checked rule file.
#[wasm_bindgen]
pub struct Rule(pub(super) Rc<rating::Rule>);

#[wasm_bindgen]
impl Rule {
    /// Reads a rule file.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str) -> Result<Self> {
        Ok(Self(rating::Rule::parse(source)?.into()))
    }

    /// The rule that a link names.
    pub fn named(name: &str) -> Result<Self> {
        Ok(Self(rating::Rule::named(name)?.into()))
    }

    /// The ids of the built-in rules, the published ones first.
    #[wasm_bindgen(js_name = builtinIds)]
    pub fn builtin_ids() -> Vec<String> {
        rating::Rule::builtins().into_iter().map(|(id, _)| id.to_owned()).collect()
    }

    /// Refuses a file of this size if it is too large, before anything reads it.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(bytes: f64) -> Result<()> {
        Ok(rating::Rule::check_size(bytes as usize)?)
    }

    /// What the file says.
    pub fn info(&self) -> Result<Ts<RuleInfo>> {
        let rule = &self.0;
        to_js(&RuleInfo {
            source: rule.source().to_owned(),
            name: rule.name().clone(),
            about: rule.about().cloned(),
            origin: rule.origin().cloned(),
            kind: rule.kind(),
            start: rule.start(),
            format: rule.format(),
            teams: rule.teams(),
            team_range: rule.team_range().into_inner(),
            legs: rule.legs(),
            domain: rule.domain(),
            score_step: rule.domain().score_step(),
            example: rule.example().clone(),
            params: rule.params().to_vec(),
            variables: rule.variables().to_vec(),
            tables: rule.tables().iter().map(|table| table.name.clone()).collect(),
            steps: rule.step_names().map(str::to_owned).collect(),
        })
    }

    /// This rule with one parameter changed.
    #[wasm_bindgen(js_name = withParam)]
    pub fn with_param(&self, name: &str, value: f64) -> Result<Self> {
        Ok(Self(self.0.with_param(name, value)?.into()))
    }

    /// This rule under a name that says how its parameters differ from `original`'s.
    #[wasm_bindgen(js_name = markedAgainst)]
    pub fn marked_against(&self, original: &Self) -> Result<Self> {
        Ok(Self(self.0.marked_against(&original.0)?.into()))
    }

    /// This rule for a game of `teams` with this state and these inputs.
    pub fn given(&self, given: Vec<Ts<Given>>, teams: usize) -> Result<Self> {
        let given = given.iter().map(from_js).collect::<Result<Vec<_>>>()?;
        Ok(Self(rating::Rule::clone(&self.0).given(&given, teams)?.into()))
    }

    /// `game`, cut or filled up to as near to this many `teams` as the rule allows.
    pub fn seat(&self, game: Ts<Game>, teams: usize) -> Result<Ts<Game>> {
        to_js(&from_js(&game)?.with_teams(teams, &self.0))
    }

    /// Whether `game` is on this rule's scale.
    pub fn covers(&self, game: Ts<Game>) -> Result<bool> {
        Ok(self.0.covers(&from_js(&game)?))
    }

    /// Rates one game.
    pub fn calculate(&self, game: Ts<Game>) -> Result<Ts<Outcome>> {
        to_js(&self.0.calculate(&from_js(&game)?)?)
    }

    /// The last game of a season, as it began.
    #[wasm_bindgen(js_name = lastGame)]
    pub fn last_game(&self, season: Ts<Transcript>) -> Result<Ts<GameInFull>> {
        let (game, given) = from_js(&season)?.last_game(&self.0)?;
        to_js(&GameInFull(game, given))
    }

    /// Answers the inverse questions: of the last leg alone, if the earlier ones made `banked`.
    pub fn ask(&self, game: Ts<Game>, points: f64, banked: Option<f64>) -> Result<Ts<Answers>> {
        let game = from_js(&game)?;
        to_js(&match banked {
            Some(banked) => self.0.ask_of_last_leg(&game, points, banked)?,
            None => self.0.ask(&game, points)?,
        })
    }
}
