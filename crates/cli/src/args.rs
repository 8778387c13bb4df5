//! Arguments that several commands share.

use std::{
    io::{self, Write},
    path::Path,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ladderlab_rating::{Game, Given, Rule, Variable};
use ladderlab_season::Decimal;
use ladderlab_text::{Error, ErrorKind, number, text};

use crate::{
    failure::{Failure, Result},
    input,
};

/// What separates the items of a list, under either input method.
pub(crate) const COMMAS: [char; 3] = [',', '，', '、'];

/// Parses one of a few words into the value that stands beside it.
pub(crate) fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).try_map(|word| {
        let choice = choices.iter().find(|choice| choice.0 == word);
        choice.map(|choice| choice.1).ok_or("no such choice")
    })
}

// Which rule, with which parameters. A doc comment here would replace the command's own.
#[derive(clap::Args)]
pub(crate) struct RuleArgs {
    /// A built-in rule's id, or the path of a rule file
    #[arg(short, long, value_name = "ID|FILE")]
    rule: String,
    /// Override one of the rule's parameters; may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
}

impl RuleArgs {
    /// The rule with its overrides.
    pub(crate) fn load(&self) -> Result<Rule> {
        override_all(&load_rule(&self.rule)?, &self.set)
    }

    /// The rule as it is written, and with its overrides under the same name.
    pub(crate) fn load_unmarked(&self) -> Result<(Rule, Rule)> {
        let original = load_rule(&self.rule)?;
        overridden(&original, &self.set).map(|changed| (original, changed))
    }

    /// The file that the rule is read from, unless it is built in.
    pub(crate) fn file(&self) -> Option<&Path> {
        rule_file(&self.rule)
    }

    /// Shows an error of the loaded `rule` with the stretch of its file.
    pub(crate) fn blame(&self, rule: &Rule, error: Error) -> Failure {
        Failure::in_rule(error, &self.rule, rule.source())
    }
}

/// `rule` with the parameters that `--set` names, and a name that says so.
pub(crate) fn override_all(rule: &Rule, settings: &[String]) -> Result<Rule> {
    Ok(overridden(rule, settings)?.marked_against(rule)?)
}

fn overridden(rule: &Rule, settings: &[String]) -> Result<Rule> {
    settings.iter().try_fold(rule.clone(), |rule, setting| -> Result<Rule> {
        let (name, value) = assignment("--set", setting)?;
        Ok(rule.with_param(name, parse_number("--set", value)?)?)
    })
}

/// The two sides of `NAME=VALUE`.
fn assignment<'a>(option: &str, typed: &'a str) -> Result<(&'a str, &'a str)> {
    let (name, value) = typed.split_once(['=', '＝']).ok_or_else(|| {
        ErrorKind::Syntax.error(text!(
            "{option} takes NAME=VALUE, not “{typed}”.",
            "{option} 的格式是 NAME=VALUE，而不是“{typed}”。"
        ))
    })?;
    Ok((name.trim(), value))
}

/// The file that `name` stands for, unless it is, or was meant as, a built-in rule's id.
pub(crate) fn rule_file(name: &str) -> Option<&Path> {
    let path = Path::new(name);
    let is_path = name == "-" || name.contains(['.', '/', '\\']) || path.is_file();
    (is_path && Rule::builtin(name).is_err()).then_some(path)
}

/// The built-in rule with this id, or else the rule in this file.
pub(crate) fn load_rule(name: &str) -> Result<Rule> {
    let Some(path) = rule_file(name) else { return Ok(Rule::builtin(name)?) };
    let source = input::read_text(path, Rule::MAX_BYTES)?;
    Rule::parse(&source).map_err(|error| Failure::in_rule(error, name, &source))
}

// One game.
#[derive(clap::Args)]
pub(crate) struct GameArgs {
    /// Each team's rating before the game, mine first
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    ratings: Option<String>,
    /// Each team's score, in the same order
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    scores: Option<String>,
    /// A state, games or idle_days, with a value for each team; or a game input, with one. May be
    /// repeated
    #[arg(long, value_name = "NAME=LIST")]
    #[allow(clippy::doc_markdown, reason = "this is the command's help")]
    with: Vec<String>,
}

impl GameArgs {
    /// The game given, with whatever was left out taken from the rule's example, and the rule with
    /// that game's state and inputs.
    pub(crate) fn game(&self, rule: Rule) -> Result<(Game, Rule)> {
        let list = |option, typed: &Option<String>| {
            typed.as_deref().map(|it| parse_list(option, it, None)).transpose()
        };
        let (ratings, scores) =
            (list("--ratings", &self.ratings)?, list("--scores", &self.scores)?);
        let teams = ratings.as_ref().or(scores.as_ref()).map_or(rule.teams(), Vec::len);
        let example = rule.example().with_teams(teams, &rule);
        let game = Game::new(ratings.unwrap_or(example.ratings), scores.unwrap_or(example.scores));
        let given = self.with.iter().map(|typed| {
            let (name, values) = assignment("--with", typed)?;
            let variable = rule.variables().iter().find(|variable| variable.name == name);
            Ok(Given::new(name, parse_list("--with", values, variable)?))
        });
        let given = given.collect::<Result<Vec<_>>>()?;
        Ok((game, rule.given(&given, teams).map_err(|error| error.within(&"--with".into()))?))
    }
}

/// The arguments that give a game to `calc`.
pub(crate) fn spell_game(game: &Game, with: &[Given]) -> String {
    let list =
        |values: &[f64]| values.iter().map(|&it| number::exact(it)).collect::<Vec<_>>().join(",");
    let with = with.iter().map(|given| format!("--with {}={}", given.name, list(&given.values)));
    let game = format!("--ratings {} --scores {}", list(&game.ratings), list(&game.scores));
    [game].into_iter().chain(with).collect::<Vec<_>>().join(" ")
}

// How a table is written, where its bytes cannot say.
#[derive(clap::Args)]
pub(crate) struct TableArgs {
    /// The table's encoding, such as gbk [default: UTF-8, or what its byte-order mark says]
    #[arg(long, value_name = "NAME")]
    pub(crate) encoding: Option<String>,
    /// The table's decimal mark [default: what its numbers show]
    #[arg(long, value_name = "MARK")]
    #[arg(value_parser = one_of(&[("point", Decimal::Point), ("comma", Decimal::Comma)]))]
    pub(crate) decimal: Option<Decimal>,
}

// Whether CSV is meant for Excel.
#[derive(clap::Args)]
pub(crate) struct Bom {
    /// Start CSV with a byte-order mark, without which Excel garbles Chinese
    #[arg(long)]
    bom: bool,
}

impl Bom {
    /// Writes the mark if it was asked for.
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(if self.bom { "\u{feff}" } else { "" }.as_bytes())
    }
}

/// The number typed after `option`. It is read here, not by clap, so that errors follow `--locale`.
pub(crate) fn parse_number(option: &str, typed: &str) -> Result<f64> {
    Ok(number::parse(typed).map_err(|error| error.within(&option.into()))?)
}

/// The numbers typed after `option`. A game input may also be given as a word that it knows.
pub(crate) fn parse_list(option: &str, typed: &str, of: Option<&Variable>) -> Result<Vec<f64>> {
    let value = |item: &str| {
        let input = of.filter(|variable| !variable.is_per_team());
        parse_number(option, item).or_else(|error| input.and_then(|it| it.named(item)).ok_or(error))
    };
    typed.split(COMMAS).map(value).collect()
}
