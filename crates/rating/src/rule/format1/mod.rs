//! Rule file format 1.

pub(crate) mod roles;

use ladderlab_expr::{Expr, Vocabulary, is_name, parse};
use ladderlab_text::{Error, ErrorKind, Result, number, text, typed};

use self::roles::{Branch, FIRST_WRITTEN, Roles};
use super::{
    Domain, Kind, Origin, Param, Rule,
    fields::{self, Field, Record},
};
use crate::{
    Game,
    model::{self, Model, Name, Step, Whose, Written},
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
    let vocabulary = vocabulary(&param_fields, &step_fields)?;
    let params = param_fields.iter().map(Param::read).collect::<Result<Vec<_>>>()?;
    let mut reader = StepReader { source, vocabulary, steps: roles::STEPS.clone(), terms: 0 };
    for field in &step_fields {
        let step = reader.step(field, field.key)?;
        reader.steps.push(step);
    }
    model::needed(&reader.steps, FIRST_WRITTEN..reader.steps.len(), source)?;
    let win = reader.branch(file.required("win")?, ["winner", "loser"])?;
    let draw = file.optional("draw", |field| reader.branch(field, ["underdog", "favourite"]))?;
    if let Some(Branch { changes: [underdog, _], .. }) = draw {
        reader.steps[roles::step("to_equals")].expr = Expr::Name(Name::Step(Whose::Mine, underdog));
    }
    let values = params.iter().map(|param| param.value).collect();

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
            .optional("example", |field| example(field, teams))?
            .unwrap_or_else(|| middling_game(domain, start, teams)),
        params,
        model: Model::new(teams, values, reader.steps, ["change", "share"].map(roles::step)).into(),
        roles: Roles { win, draw },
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
        Some(extra) => Err(extra.blame_key(ErrorKind::Limit.error(text!(
            "`{table}` may have at most {limit} entries.",
            "`{table}` 最多只能有 {limit} 项。"
        )))),
        None => Ok(entries),
    }
}

fn vocabulary(params: &[Field], steps: &[Field]) -> Result<Vocabulary<'static, Name>> {
    let step = |step| Name::Step(Whose::Mine, step);
    let names = roles::inputs().map(str::to_owned).zip((0..).map(step)).collect();
    let mut vocabulary = Vocabulary { names, functions: roles::FUNCTIONS, folds: &[] };
    let params = params.iter().zip((0..).map(Name::Param));
    for (field, name) in params.chain(steps.iter().zip((FIRST_WRITTEN..).map(step))) {
        let word = typed::excerpt(field.key);
        if vocabulary.has(field.key) {
            let error =
                Error::new(text!("The name `{word}` is taken.", "名称 `{word}` 已被占用。"));
            let help = text!("Try `my_{word}`.", "可以改用 `my_{word}`。");
            return Err(field.blame_key(error.help(help)));
        }
        if word != field.key || !is_name(field.key) {
            let error = Error::new(text!("`{word}` cannot be a name.", "`{word}` 不能用作名称。"));
            return Err(field.blame_key(error.help(text!(
                "Use up to 40 letters, digits and _, and do not start with a digit.",
                "请使用不超过 40 个字母、汉字、数字或 _，且不以数字开头。"
            ))));
        }
        vocabulary.names.push((word, name));
    }
    Ok(vocabulary)
}

/// Reads a rule's formulas and keeps count of their size.
struct StepReader<'a> {
    source: &'a str,
    vocabulary: Vocabulary<'a, Name>,
    steps: Vec<Step>,
    terms: usize,
}

impl StepReader<'_> {
    fn step(&mut self, field: &Field, name: &str) -> Result<Step> {
        let (field, about) = if field.is_table() {
            let record = field.record(&["formula", "about"])?;
            (record.required("formula")?.clone(), record.optional("about", Field::text)?)
        } else {
            (field.clone(), None)
        };
        let formula = field.formula()?;
        let expr = parse(&formula, &self.vocabulary)
            .map_err(|(error, bytes)| field.blame_inside(error, bytes))?;
        expr.walk(&mut |_| self.terms += 1);
        if self.terms > MAX_TERMS {
            return Err(field.blame_key(ErrorKind::Limit.error(text!(
                "A rule's formulas may have at most {MAX_TERMS} terms in all.",
                "一条规则的所有公式合计不能超过 {MAX_TERMS} 项。"
            ))));
        }
        // Whatever control characters the lexer let pass are kinds of space.
        let formula = formula.trim().replace("\r\n", "\n").replace(typed::is_command, " ");
        let written = Some(Written { formula, about, span: field.span() });
        Ok(Step { name: name.to_owned(), expr, written })
    }

    /// Reads two changes into the places that the roles keep for them.
    fn branch(&mut self, field: &Field, keys: [&str; 2]) -> Result<Branch> {
        let record = field.record(&keys)?;
        for key in keys {
            let field = record.required(key)?;
            self.steps[roles::step(key)] = self.step(field, &field.path)?;
        }
        let changes = keys.map(roles::step);
        let mut steps = model::needed(&self.steps, changes, self.source)?;
        steps.retain(|&step| step >= FIRST_WRITTEN);
        Ok(Branch { steps, changes })
    }
}
