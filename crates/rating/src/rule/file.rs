//! What rule files of every format have in common.

use std::ops::RangeInclusive;

use ladderlab_expr::{Vocabulary, is_name, parse};
use ladderlab_text::{Error, ErrorKind, Result, number, text, typed};

use super::{
    Domain, Kind, Origin, Param, Roles, Rule, Table, Variable,
    fields::{Field, Record},
};
use crate::{
    Game,
    model::{Model, Name, Step, Written},
};

pub(super) const MAX_PARAMS: usize = 64;
const MAX_LEGS: usize = 4;
/// The narrowest range of scores or of rating gaps that a chart can label.
const MIN_SPAN: f64 = 1e-3;

/// What a format's reader makes of the parts that are its own.
pub(super) struct Body {
    pub(super) params: Vec<Param>,
    pub(super) variables: Vec<Variable>,
    pub(super) tables: Vec<Table>,
    pub(super) model: Model,
    /// The steps of `[steps]`.
    pub(super) authored: std::ops::Range<usize>,
    pub(super) roles: Option<Roles>,
}

/// Reads the keys that describe a rule, and has `body` read what it computes.
pub(super) fn read(
    source: &str,
    file: &Record,
    domain_keys: &[&str],
    teams: impl FnOnce(&Field) -> Result<RangeInclusive<usize>>,
    body: impl FnOnce(usize) -> Result<Body>,
) -> Result<Rule> {
    file.required("format")?;
    let name = file.required("name")?.text()?.map(|name| name.replace(['\n', '\t'], " "));
    let kind = kind(file.required("kind")?)?;
    let start = file.required("start")?.number()?;
    let teams = file.optional("teams", teams)?.unwrap_or(2..=2);
    let domain = domain(&file.required("domain")?.record(domain_keys)?)?;
    let Body { params, variables, tables, model, authored, roles } = body(*teams.end())?;
    Ok(Rule {
        source: source.to_owned(),
        name,
        about: file.optional("about", Field::text)?,
        origin: file.optional("origin", origin)?,
        kind,
        start,
        legs: file.optional("legs", |field| field.count(1, MAX_LEGS))?.unwrap_or(1),
        domain,
        example: file
            .optional("example", |field| example(field, &teams))?
            .unwrap_or_else(|| middling_game(domain, start, *teams.start())),
        teams,
        params,
        given: variables.iter().map(|variable| [variable.default; _]).collect(),
        variables,
        tables,
        model: model.into(),
        authored,
        roles,
    })
}

fn kind(field: &Field) -> Result<Kind> {
    match field.string()? {
        "ladder" => Ok(Kind::Ladder),
        "competition" => Ok(Kind::Competition),
        other => Err(field
            .must_be(&text!("`ladder` or `competition`", " `ladder` 或 `competition`"))
            .suggest(&typed::excerpt(other), ["ladder", "competition"])),
    }
}

fn origin(field: &Field) -> Result<Origin> {
    let origin = field.record(&["published", "deployed", "source"])?;
    Ok(Origin {
        published: origin.optional("published", Field::flag)?.unwrap_or(false),
        deployed: origin.optional("deployed", Field::flag)?.unwrap_or(false),
        source: origin.optional("source", Field::text)?,
    })
}

fn domain(domain: &Record) -> Result<Domain> {
    let range = |field: &Field| match field.numbers(2)?[..] {
        [low, high] if high - low >= MIN_SPAN => Ok((low, high)),
        _ => Err(field.must_be(&text!(
            "[lowest, highest], at least {MIN_SPAN} apart",
            " [最低分, 最高分]，两者至少相差 {MIN_SPAN}"
        ))),
    };
    let (scores, gap) = (domain.required("scores")?, domain.required("gap")?);
    let scores = range(scores)?;
    if gap.number()? < MIN_SPAN {
        return Err(gap.must_be(&text!("at least {MIN_SPAN}", "不小于 {MIN_SPAN} 的数")));
    }
    Ok(Domain { scores, gap: gap.number()?, ratings: domain.optional("ratings", range)? })
}

fn example(field: &Field, teams: &RangeInclusive<usize>) -> Result<Game> {
    let example = field.record(&["ratings", "scores"])?;
    let ratings = example.required("ratings")?;
    let teams = ratings.items().map_or(0, |items| items.len()).clamp(*teams.start(), *teams.end());
    Ok(Game::new(ratings.numbers(teams)?, example.required("scores")?.numbers(teams)?))
}

/// New teams, with scores falling from 60% to 30% of the way up the domain.
fn middling_game(domain: Domain, start: f64, teams: usize) -> Game {
    let step = domain.score_step();
    let score = |team: usize| {
        let share = 0.6 - 0.3 * team as f64 / (teams - 1) as f64;
        number::round_to(domain.scores.0 + (domain.score_span() * share / step).round() * step, 15)
    };
    Game::new(vec![start; teams], (0..teams).map(score).collect::<Vec<_>>())
}

/// The entries of a table of names, such as `[params]`.
pub(super) fn named<'a>(file: &Record<'a>, table: &str, limit: usize) -> Result<Vec<Field<'a>>> {
    let entries = file.optional(table, Field::entries)?.unwrap_or_default();
    match entries.get(limit) {
        Some(extra) => Err(extra.blame_key(ErrorKind::Limit.error(text!(
            "`{table}` may have at most {limit} entries.",
            "`{table}` 最多只能有 {limit} 项。"
        )))),
        None => Ok(entries),
    }
}

/// The name that an entry declares, if it is a name and is not taken.
pub(super) fn new_name(field: &Field, vocabulary: &Vocabulary<Name>) -> Result<String> {
    let word = typed::excerpt(field.key);
    if vocabulary.has(field.key) {
        let error = Error::new(text!("The name `{word}` is taken.", "名称 `{word}` 已被占用。"));
        return Err(
            field.blame_key(error.help(text!("Try `my_{word}`.", "可以改用 `my_{word}`。")))
        );
    }
    if word != field.key || !is_name(field.key) {
        let error = Error::new(text!("`{word}` cannot be a name.", "`{word}` 不能用作名称。"));
        return Err(field.blame_key(error.help(text!(
            "Use up to 40 letters, digits and _, and do not start with a digit.",
            "请使用不超过 40 个字母、汉字、数字或 _，且不以数字开头。"
        ))));
    }
    Ok(word)
}

/// The field that holds a step's formula: the step's own, or its `formula`.
pub(super) fn formula_of<'a>(step: &Field<'a>) -> Result<Field<'a>> {
    if step.is_table() {
        step.record(&["formula", "about"])?.required("formula").cloned()
    } else {
        Ok(step.clone())
    }
}

/// Reads a rule's formulas and keeps count of their size.
pub(super) struct StepReader {
    pub(super) vocabulary: Vocabulary<'static, Name>,
    /// The most numbers, names and operations over all formulas, and how many there are so far.
    most_terms: usize,
    terms: usize,
}

impl StepReader {
    pub(super) fn new(vocabulary: Vocabulary<'static, Name>, most_terms: usize) -> Self {
        Self { vocabulary, most_terms, terms: 0 }
    }

    pub(super) fn step(&mut self, step: &Field, name: &str) -> Result<Step> {
        let field = formula_of(step)?;
        let about = if step.is_table() {
            step.record(&["formula", "about"])?.optional("about", Field::text)?
        } else {
            None
        };
        let formula = field.formula()?;
        let expr = parse(&formula, &self.vocabulary)
            .map_err(|(error, bytes)| field.blame_inside(error, bytes))?;
        expr.walk(&mut |_| self.terms += 1);
        if self.terms > self.most_terms {
            return Err(field.blame_key(ErrorKind::Limit.error(text!(
                "A rule's formulas may have at most {} terms in all.",
                "一条规则的所有公式合计不能超过 {} 项。",
                self.most_terms
            ))));
        }
        // Whatever control characters the lexer let pass are kinds of space.
        let formula = formula.trim().replace("\r\n", "\n").replace(typed::is_command, " ");
        Ok(Step {
            name: name.to_owned(),
            expr,
            written: Some(Written { formula, about, span: field.span() }),
        })
    }
}
