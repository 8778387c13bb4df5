//! Rule file format 1.

use super::{
    Branch, Domain, Kind, Origin, Param, Rule, Step,
    fields::{self, Field, Record},
    order,
};
use crate::{
    Error, Game, Result,
    eval::Program,
    formula::{self, Input, Name, Scope},
    number, text, typed,
};

const MAX_PARAMS: usize = 64;
const MAX_STEPS: usize = 256;
/// Numbers, names and operations over all of a rule's formulas.
const MAX_TERMS: usize = 4096;
const MAX_TEAMS: usize = 8;
const MAX_LEGS: usize = 4;
/// The narrowest range of scores or of rating gaps that a chart can label.
const MIN_SPAN: f64 = 1e-3;

const KEYS: [&str; 14] = [
    "format", "name", "about", "kind", "start", "teams", "legs", "origin", "domain", "example",
    "params", "steps", "win", "draw",
];

pub(super) fn read(source: &str) -> Result<Rule> {
    Rule::check_size(source.len())?;
    let document = fields::document(source)?;
    let root = Field::root(source, &document);
    check_format(&root)?;
    let file = root.record(&KEYS)?;
    file.required("format")?;

    let name = file.required("name")?.text()?.map(|name| name.replace(['\n', '\t'], " "));
    let kind = kind(file.required("kind")?)?;
    let start = file.required("start")?.number()?;
    let teams = file.optional("teams", |field| field.count(2, MAX_TEAMS))?.unwrap_or(2);
    let domain = domain(file.required("domain")?)?;

    let param_fields = named(&file, "params", MAX_PARAMS)?;
    let step_fields = named(&file, "steps", MAX_STEPS)?;
    let scope = scope(&param_fields, &step_fields)?;
    let params = param_fields.iter().map(param).collect::<Result<Vec<_>>>()?;
    let mut reader = Formulas { source, scope: &scope, params: &params, terms: 0 };
    let steps = step_fields.iter().map(|f| reader.step(f, f.key)).collect::<Result<Vec<_>>>()?;
    order::needed(&steps, 0..steps.len(), source)?;
    let win = reader.branch(file.required("win")?, ["winner", "loser"], &steps)?;
    let draw = file.optional("draw", |f| reader.branch(f, ["underdog", "favourite"], &steps))?;

    Ok(Rule {
        source: source.to_owned(),
        name,
        about: file.optional("about", Field::text)?,
        origin: file.optional("origin", origin)?,
        kind,
        start,
        teams,
        legs: file.optional("legs", |field| field.count(1, MAX_LEGS))?.unwrap_or(1),
        domain,
        example: file
            .optional("example", |field| example(field, teams))?
            .unwrap_or_else(|| middling_game(domain, start, teams)),
        params,
        steps,
        win,
        draw,
    })
}

/// Runs before anything else, because a later format's keys would only look like misspellings.
fn check_format(root: &Field) -> Result<()> {
    match root.entries()?.iter().find(|entry| entry.key == "format") {
        Some(format) if format.number().is_err() => Err(format
            .must_be(&text!("a number", "数字"))
            .help(text!("Write `format = 1`, without quotes.", "请写成 `format = 1`，不加引号。"))),
        Some(format) if format.number()? != 1.0 => {
            Err(format.must_be(&text!("1", " 1")).help(text!(
                "A file in a later format needs a later ladderlab.",
                "更新格式的文件需要更新版本的 ladderlab。"
            )))
        }
        _ => Ok(()),
    }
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

fn domain(field: &Field) -> Result<Domain> {
    let domain = field.record(&["scores", "gap"])?;
    let (scores, gap) = (domain.required("scores")?, domain.required("gap")?);
    let range = scores.numbers(2)?;
    if range[1] - range[0] < MIN_SPAN {
        return Err(scores.must_be(&text!(
            "[lowest, highest], at least {MIN_SPAN} apart",
            " [最低分, 最高分]，两者至少相差 {MIN_SPAN}"
        )));
    }
    if gap.number()? < MIN_SPAN {
        return Err(gap.must_be(&text!("at least {MIN_SPAN}", "不小于 {MIN_SPAN} 的数")));
    }
    Ok(Domain { scores: (range[0], range[1]), gap: gap.number()? })
}

fn example(field: &Field, teams: usize) -> Result<Game> {
    let example = field.record(&["ratings", "scores"])?;
    let ratings = example.required("ratings")?.numbers(teams)?;
    Ok(Game::new(ratings, example.required("scores")?.numbers(teams)?))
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

/// The entries of `[params]` or `[steps]`.
fn named<'a>(file: &Record<'a>, table: &str, limit: usize) -> Result<Vec<Field<'a>>> {
    let entries = file.optional(table, Field::entries)?.unwrap_or_default();
    match entries.get(limit) {
        Some(extra) => Err(extra.blame_key(Error::new(text!(
            "`{table}` may have at most {limit} entries.",
            "`{table}` 最多只能有 {limit} 项。"
        )))),
        None => Ok(entries),
    }
}

fn scope<'a>(params: &[Field<'a>], steps: &[Field<'a>]) -> Result<Vec<(&'a str, Name)>> {
    let mut scope = Input::ALL.map(|(word, input)| (word, Name::Input(input))).to_vec();
    let params = params.iter().zip((0..).map(Name::Param));
    for (field, name) in params.chain(steps.iter().zip((0..).map(Name::Step))) {
        let word = typed::excerpt(field.key);
        if formula::is_reserved(field.key) || scope.iter().any(|known| known.0 == field.key) {
            let error =
                Error::new(text!("The name `{word}` is taken.", "名称 `{word}` 已被占用。"));
            let help = text!("Try `my_{word}`.", "可以改用 `my_{word}`。");
            return Err(field.blame_key(error.help(help)));
        }
        if word != field.key || !formula::is_name(field.key) {
            let error = Error::new(text!("`{word}` cannot be a name.", "`{word}` 不能用作名称。"));
            return Err(field.blame_key(error.help(text!(
                "Use up to 40 letters, digits and _, and do not start with a digit.",
                "请使用不超过 40 个字母、汉字、数字或 _，且不以数字开头。"
            ))));
        }
        scope.push((field.key, name));
    }
    Ok(scope)
}

fn param(field: &Field) -> Result<Param> {
    let (mut value_field, mut about, mut min, mut max) = (field.clone(), None, None, None);
    if field.is_table() {
        let record = field.record(&["value", "about", "min", "max"])?;
        value_field = record.required("value")?.clone();
        about = record.optional("about", Field::text)?;
        (min, max) =
            (record.optional("min", Field::number)?, record.optional("max", Field::number)?);
        if let (Some(low), Some(high)) = (min, max)
            && low > high
        {
            return Err(record
                .required("max")?
                .must_be(&text!("at least `min`", "不小于 `min` 的数")));
        }
    }
    let value = value_field.number()?;
    let reach = if value == 0.0 { 1.0 } else { number::round_to(3.0 * value.abs(), 2) };
    let min = min.unwrap_or(if value > 0.0 { 0.0 } else { -reach }).min(value);
    let max = max.unwrap_or(if value < 0.0 { 0.0 } else { reach }).max(value);
    let step = number::round_step(((max - min) / 400.0).max(1e-300));
    Ok(Param { name: field.key.to_owned(), value, about, min, max, step, span: value_field.span() })
}

/// Reads a rule's formulas and keeps count of their size.
struct Formulas<'a> {
    source: &'a str,
    scope: &'a Scope<'a>,
    params: &'a [Param],
    terms: usize,
}

impl Formulas<'_> {
    fn step(&mut self, field: &Field, name: &str) -> Result<Step> {
        let (field, about) = if field.is_table() {
            let record = field.record(&["formula", "about"])?;
            (record.required("formula")?.clone(), record.optional("about", Field::text)?)
        } else {
            (field.clone(), None)
        };
        let formula = field.formula()?;
        let expr = formula::parse(&formula, self.scope)
            .map_err(|(error, bytes)| field.blame_inside(error, bytes))?;
        expr.walk(&mut |_| self.terms += 1);
        if self.terms > MAX_TERMS {
            return Err(field.blame_key(Error::new(text!(
                "A rule's formulas may have at most {MAX_TERMS} terms in all.",
                "一条规则的所有公式合计不能超过 {MAX_TERMS} 项。"
            ))));
        }
        // Whatever control characters the lexer let pass are kinds of space.
        let formula = formula.trim().replace("\r\n", "\n").replace(typed::is_command, " ");
        Ok(Step { name: name.to_owned(), formula, about, expr, span: field.span() })
    }

    fn branch(&mut self, field: &Field, keys: [&str; 2], steps: &[Step]) -> Result<Branch> {
        let record = field.record(&keys)?;
        let [first, second] = keys.map(|key| {
            let field = record.required(key)?;
            self.step(field, &field.path)
        });
        let changes = [first?, second?];
        let used = changes.iter().flat_map(|change| change.expr.steps());
        let order = order::needed(steps, used, self.source)?;
        let values: Vec<_> = self.params.iter().map(|param| param.value).collect();
        let program = Program::compile(
            &values,
            order.into_iter().map(|step| (step, &steps[step].expr)),
            [&changes[0].expr, &changes[1].expr],
        );
        Ok(Branch { changes, program })
    }
}
