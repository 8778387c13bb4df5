//! `ladderlab_rating`, but for its planes and audits.
//!
//! Frozen at 5feddb0; never edit, add new files instead.

use std::{
    fmt::{Debug, Display},
    ops::Range,
};

use ladderlab_rating::{
    Answers, Audit, Batch, BreakEven, Domain, Error, Formula, Formulas, Game, Kind, Lang, Language,
    LeastScore, Origin, Outcome, Pairing, Param, Place, Rater, Result, Rule, Stakes, StepValue,
    Text, Word,
    number::{MAX, exact, parse, show},
    text,
};
use serde::{Serialize, de::DeserializeOwned};

const _: f64 = MAX;

const _: fn(&str) -> Result<f64> = parse;

const _: fn(f64) -> String = show;

const _: fn(f64) -> String = exact;

implements!(Outcome: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn outcome_items(it: Outcome) {
    let _: Vec<f64> = it.new;
    let _: Vec<f64> = it.change;
    let _: Vec<Pairing> = it.pairings;
}

implements!(Pairing: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn pairing_items(it: Pairing) {
    let _: usize = it.winner;
    let _: usize = it.loser;
    let _: bool = it.draw;
    let _: bool = it.level;
    let _: f64 = it.margin;
    let _: f64 = it.gap;
    let _: Vec<StepValue> = it.steps;
}

implements!(Rater<'static>: Send + Sync);
fn rater_items<'a>() {
    let _: fn(&'a Rule) -> Rater<'a> = Rater::new;
    let _: for<'s> fn(&'s mut Rater<'a>, &[f64], &[f64]) -> Result<&'s [f64]> = Rater::rate;
}

implements!(StepValue: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn step_value_items(it: StepValue) {
    let _: String = it.name;
    let _: String = it.formula;
    let _: Option<Text> = it.about;
    let _: f64 = it.value;
    let _: Option<usize> = it.team;
}

implements!(Error: Clone + Debug + PartialEq + Serialize + Display + std::error::Error + Send);
implements!(Error: Sync);
fn error_items(it: Error) {
    let _: Text = it.message;
    let _: Option<Box<Text>> = it.help;
    let _: Option<Box<Place>> = it.place;
    let _: fn(Text) -> Error = Error::new;
    let _: fn(Error, Text) -> Error = Error::help;
    let _: fn(Error, &Text) -> Error = Error::within;
}
fn error_suggest<'a>(this: Error, word: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    this.suggest(word, known)
}

implements!(Place: Clone + Debug + PartialEq + Eq + Serialize + Send + Sync);
fn place_items(it: Place) {
    let _: usize = it.line;
    let _: usize = it.column;
    let _: Range<usize> = it.span;
    let _: (usize, usize) = it.utf16;
}

const _: fn(Result<u8>) -> std::result::Result<u8, Error> = |result| result;
const _: fn(Result<u8, ()>) -> std::result::Result<u8, ()> = |result| result;

implements!(Batch<'static>: Send + Sync);
fn batch_items<'a>() {
    let _: fn(&'a Rule) -> Batch<'a> = Batch::new;
    let _: fn(&Rule) -> usize = Batch::cost;
    let _: fn(&mut Batch<'a>, &[f64], &[f64], &mut [f64]) = Batch::rate;
}

implements!(Language: Clone + Copy + Debug + PartialEq + Eq + DeserializeOwned + Send + Sync);
fn language_items(it: Language) {
    let (Language::Cpp | Language::Csharp | Language::Js | Language::Python) = it;
    let _: fn(Language) -> &'static str = Language::file_name;
}

implements!(Word: Clone + Debug + PartialEq + Eq + Serialize + Send + Sync);
fn word_items(it: Word) {
    let _: &'static str = it.name;
    let _: Vec<&'static str> = it.arguments;
    let _: Option<Text> = it.about;
    let _: fn() -> Vec<Word> = Word::all;
}

implements!(Game: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync);
fn game_items(it: Game) {
    let _: Vec<f64> = it.ratings;
    let _: Vec<f64> = it.scores;
    let _ = Game { ratings: it.ratings, scores: it.scores };
    let _: fn(&Game, f64) -> Result<Game> = Game::with_loser_score;
    let _: fn(&Game, &Rule) -> Game = Game::seated_for;
}
fn game_new(ratings: impl Into<Vec<f64>>, scores: impl Into<Vec<f64>>) -> Game {
    Game::new(ratings, scores)
}

implements!(Formula: Clone + Debug + PartialEq + Send + Sync);
fn formula_items(it: Formula) {
    let _: Option<Text> = it.about;
    let _: String = it.mathml;
    let _: f64 = it.width;
}

implements!(Formulas: Clone + Debug + PartialEq + Send + Sync);
fn formulas_items(it: Formulas) {
    let _: Vec<Formula> = it.steps;
    let _: [Formula; 2] = it.win;
    let _: Option<[Formula; 2]> = it.draw;
    let _: Vec<Word> = it.words;
}

implements!(Answers: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn answers_items(it: Answers) {
    let _: LeastScore = it.gain;
    let _: LeastScore = it.overtake;
    let _: Option<Stakes> = it.stakes;
}

implements!(BreakEven: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn break_even_items(it: BreakEven) {
    let _: fn(f64) -> BreakEven = BreakEven::AtLeast;
    let _: fn(f64) -> BreakEven = BreakEven::AtMost;
    let (BreakEven::AtLeast(_) | BreakEven::AtMost(_) | BreakEven::Always | BreakEven::Never) = it;
}

implements!(LeastScore: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn least_score_items(it: LeastScore) {
    let _: Option<f64> = it.score;
    let _: Option<f64> = it.fails_again;
    let _: (f64, f64) = it.tried;
    let _: f64 = it.step;
}

implements!(Stakes: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn stakes_items(it: Stakes) {
    let _: f64 = it.win;
    let _: f64 = it.loss;
    let _: BreakEven = it.break_even;
    let _: fn(f64, f64) -> Stakes = Stakes::new;
}

implements!(Domain: Clone + Copy + Debug + PartialEq + Serialize + Send + Sync);
fn domain_items(it: Domain) {
    let _: (f64, f64) = it.scores;
    let _: f64 = it.gap;
    let _: fn(&Domain) -> f64 = Domain::score_span;
    let _: fn(&Domain) -> f64 = Domain::score_step;
}

implements!(Kind: Clone + Copy + Debug + PartialEq + Eq + Serialize + Send + Sync);
fn kind_items(it: Kind) {
    let (Kind::Ladder | Kind::Competition) = it;
}

implements!(Origin: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn origin_items(it: Origin) {
    let _: bool = it.published;
    let _: bool = it.deployed;
    let _: Option<Text> = it.source;
}

implements!(Param: Clone + Debug + PartialEq + Serialize + Send + Sync);
fn param_items(it: Param) {
    let _: String = it.name;
    let _: f64 = it.value;
    let _: Option<Text> = it.about;
    let _: f64 = it.min;
    let _: f64 = it.max;
    let _: f64 = it.step;
    let _: fn(&Param) -> String = Param::mathml;
}

implements!(Rule: Clone + Debug + Send + Sync);
fn rule_items() {
    let _: fn(&Rule, &Game) -> Result<Outcome> = Rule::calculate;
    let _: fn(&Rule) -> String = Rule::test_vectors;
    let _: fn(&Rule, Language) -> String = Rule::export;
    let _: fn(&Rule) -> String = Rule::fingerprint;
    let _: fn(&Rule, Lang) -> Formulas = Rule::formulas;
    let _: fn(&Rule, &Game, f64) -> Result<Answers> = Rule::ask;
    let _: fn(&str) -> Result<Rule> = Rule::builtin;
    let _: fn() -> Vec<(&'static str, Rule)> = Rule::builtins;
    let _: fn(&Rule) -> Result<Rule> = Rule::fork;
    let _: fn(&Rule) -> String = Rule::token;
    let _: fn(&str) -> Result<Rule> = Rule::named;
    let _: [u8; Rule::MAX_BYTES];
    let _: fn(usize) -> Result<()> = Rule::check_size;
    let _: fn(&str) -> Result<Rule> = Rule::parse;
    let _: fn(&Rule, &str, f64) -> Result<Rule> = Rule::with_param;
    let _: fn(&Rule) -> &str = Rule::source;
    let _: fn(&Rule) -> &Text = Rule::name;
    let _: fn(&Rule) -> Option<&Text> = Rule::about;
    let _: fn(&Rule) -> Option<&Origin> = Rule::origin;
    let _: fn(&Rule) -> Kind = Rule::kind;
    let _: fn(&Rule) -> f64 = Rule::start;
    let _: fn(&Rule) -> usize = Rule::teams;
    let _: fn(&Rule) -> usize = Rule::legs;
    let _: fn(&Rule) -> Domain = Rule::domain;
    let _: fn(&Rule, &Game) -> bool = Rule::covers;
    let _: fn(&Rule) -> &Game = Rule::example;
    let _: fn(&Rule) -> &[Param] = Rule::params;
}
fn rule_audit(this: &Rule, progress: impl FnMut(f64)) -> Audit {
    this.audit(progress)
}
fn rule_least_score(
    this: &Rule,
    game: &Game,
    most_tries: usize,
    goal: impl Fn(&[f64]) -> bool,
) -> Result<LeastScore> {
    this.least_score(game, most_tries, goal)
}
fn rule_step_names(this: &Rule) -> impl Iterator<Item = &str> + Send + Sync {
    this.step_names()
}

implements!(Lang: Clone + Copy + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
implements!(Lang: Send + Sync);
fn lang_items(it: Lang) {
    let (Lang::En | Lang::Zh) = it;
}
fn lang_pick<T>(this: Lang, en: T, zh: T) -> T {
    this.pick(en, zh)
}

implements!(Text: Clone + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
implements!(Text: for<'s> From<&'s str> + Send + Sync);
fn text_items(it: Text) {
    let _: String = it.en;
    let _: String = it.zh;
    let _ = Text { en: it.en, zh: it.zh };
    let _: fn(&Text, Lang) -> &str = Text::get;
}

fn text_macro(teams: usize) -> [Text; 3] {
    [
        text!("Ladder", "天梯"),
        text!("{teams} teams", "{teams} 队"),
        text!("{} of {}", "{} / {}", 1, teams,),
    ]
}
