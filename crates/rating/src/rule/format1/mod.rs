//! Rule file format 1, which says what a pair's winner and loser get.

pub(crate) mod roles;

use ladderlab_expr::{Expr, Vocabulary};
use ladderlab_text::{Result, text};

use self::roles::{Branch, FIRST_WRITTEN, Roles};
use super::{
    Param, Rule,
    fields::{Field, Record},
    file::{self, Body, MAX_PARAMS, StepReader},
};
use crate::model::{self, MAX_TEAMS, Model, Name, Outputs, Step, Whose};

const MAX_STEPS: usize = 256;
const MAX_TERMS: usize = 4096;

const KEYS: [&str; 14] = [
    "format", "name", "about", "kind", "start", "teams", "legs", "origin", "domain", "example",
    "params", "steps", "win", "draw",
];

pub(super) fn read(source: &str, root: &Field) -> Result<Rule> {
    root.refuse_any(
        &["next", "state", "game", "tables", "rank_by"],
        &text!(
            "It belongs to format 2. Convert the rule to that format first.",
            "它属于格式 2。请先把规则转换为格式 2。"
        ),
    )?;
    let file = root.record(&KEYS)?;
    let teams = |field: &Field| field.count(2, MAX_TEAMS).map(|teams| teams..=teams);
    file::read(source, &file, &["scores", "gap"], teams, |_| body(source, &file))
}

fn body(source: &str, file: &Record) -> Result<Body> {
    let param_fields = file::named(file, "params", MAX_PARAMS)?;
    let step_fields = file::named(file, "steps", MAX_STEPS)?;
    let mut reader = StepReader::new(vocabulary(&param_fields, &step_fields)?, MAX_TERMS);
    let params = param_fields.iter().map(Param::read).collect::<Result<Vec<_>>>()?;
    let mut steps = roles::STEPS.clone();
    for field in &step_fields {
        steps.push(reader.step(field, field.key)?);
    }
    let authored = FIRST_WRITTEN..steps.len();
    model::needed(&steps, authored.clone(), source)?;
    let mut branch = |field: &Field, keys| branch(field, keys, &mut reader, &mut steps, source);
    let win = branch(file.required("win")?, ["winner", "loser"])?;
    let draw = file.optional("draw", |field| branch(field, ["underdog", "favourite"]))?;
    if let Some(Branch { changes: [underdog, _], .. }) = draw {
        steps[roles::step("to_equals")].expr = Expr::Name(Name::Step(Whose::Mine, underdog));
    }
    let outputs = Outputs {
        change: roles::step("change"),
        share: Some(roles::step("share")),
        ..Outputs::default()
    };
    let model =
        Model::new(params.iter().map(|param| param.value).collect(), steps, outputs, source)?;
    Ok(Body {
        params,
        variables: Vec::new(),
        tables: Vec::new(),
        model,
        authored,
        roles: Some(Roles { win, draw }),
    })
}

pub(super) fn vocabulary(params: &[Field], steps: &[Field]) -> Result<Vocabulary<'static, Name>> {
    let step = |step| Name::Step(Whose::Mine, step);
    let names = roles::inputs().map(str::to_owned).zip((0..).map(step)).collect();
    let mut vocabulary =
        Vocabulary { names, functions: roles::FUNCTIONS, folds: &[], tables: None };
    let params = params.iter().zip((0..).map(Name::Param));
    for (field, name) in params.chain(steps.iter().zip((FIRST_WRITTEN..).map(step))) {
        vocabulary.names.push((file::new_name(field, &vocabulary)?, name));
    }
    Ok(vocabulary)
}

/// Reads two changes into the places that the roles keep for them.
fn branch(
    field: &Field,
    keys: [&str; 2],
    reader: &mut StepReader,
    steps: &mut [Step],
    source: &str,
) -> Result<Branch> {
    let record = field.record(&keys)?;
    for key in keys {
        let field = record.required(key)?;
        steps[roles::step(key)] = reader.step(field, &field.path)?;
    }
    let changes = keys.map(roles::step);
    let mut steps = model::needed(steps, changes, source)?;
    steps.retain(|&step| step >= FIRST_WRITTEN);
    Ok(Branch { steps, changes })
}
