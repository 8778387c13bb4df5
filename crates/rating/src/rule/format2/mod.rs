//! Rule file format 2, which says what a team's next state is, given its own and the others'.

mod checks;

use std::ops::RangeInclusive;

use ladderlab_expr::{Expr, Fold, Op, Vocabulary};
use ladderlab_text::{ErrorKind, Result, text, typed};

use super::{
    Param, Rule, Table, Variable,
    fields::{Field, Record},
    file::{self, Body, MAX_PARAMS, StepReader},
};
use crate::model::{self, Input, MAX_TEAMS, Model, Name, Outputs, Step, Whose, declare_for_both};

const MAX_STATES: usize = 16;
const MAX_GAME_INPUTS: usize = 16;
const MAX_TABLES: usize = 16;
const MAX_RANKS: usize = 8;
/// These leave room for what converting the largest rule of format 1 adds.
const MAX_STEPS: usize = 288;
const MAX_TERMS: usize = 4608;

const KEYS: [&str; 17] = [
    "format", "name", "about", "kind", "start", "teams", "legs", "rank_by", "origin", "domain",
    "example", "params", "state", "game", "tables", "steps", "next",
];

/// The inputs that follow from the others, as the model's first steps.
const DEFINITIONS: [(&str, &str); 2] = [
    ("place", "1 + sum(other.score > score)"),
    ("result", "if(score > other.score, 1, if(score == other.score, 0.5, 0))"),
];

pub(super) fn read(source: &str, root: &Field) -> Result<Rule> {
    root.refuse_any(
        &["win", "draw"],
        &text!(
            "Format 2 has `[next]` in its place, with the new value: `rating = \"rating + …\"`.",
            "格式 2 用 `[next]` 取代了它，写的是新的值：`rating = \"rating + …\"`。"
        ),
    )?;
    let file = root.record(&KEYS)?;
    checks::none_strayed(root)?;
    file::read(source, &file, &["scores", "gap", "ratings"], teams, |most| {
        body(source, &file, most)
    })
}

fn teams(field: &Field) -> Result<RangeInclusive<usize>> {
    let Ok(ends) = field.items() else {
        return field.count(2, MAX_TEAMS).map(|teams| teams..=teams);
    };
    let ends = ends.iter().map(|end| end.count(2, MAX_TEAMS)).collect::<Result<Vec<_>>>()?;
    match ends[..] {
        [fewest, most] if fewest <= most => Ok(fewest..=most),
        _ => Err(field.must_be(&text!("a number, or [fewest, most]", "一个数，或 [最少, 最多]"))),
    }
}

/// The words of a rule that has this many `states`, before it declares any.
pub(super) fn vocabulary(states: usize) -> Vocabulary<'static, Name> {
    let mut vocabulary = Vocabulary { tables: Some(Vec::new()), ..model::vocabulary() };
    for (step, (word, _)) in DEFINITIONS.iter().enumerate() {
        declare_for_both(&mut vocabulary, word, |whose| Name::Step(whose, step));
    }
    for (variable, counter) in (states..).zip(Variable::counters()) {
        declare_for_both(&mut vocabulary, &counter.name, |whose| {
            Name::Input(whose, Input::Own(variable))
        });
    }
    vocabulary.names.extend([("teams".to_owned(), Name::Teams), ("pi".to_owned(), Name::Pi)]);
    vocabulary
}

/// The entries that declare names.
struct Declarations<'a> {
    params: Vec<Field<'a>>,
    states: Vec<Field<'a>>,
    game: Vec<Field<'a>>,
    tables: Vec<Field<'a>>,
    steps: Vec<Field<'a>>,
}

impl<'a> Declarations<'a> {
    fn of(file: &Record<'a>) -> Result<Self> {
        Ok(Self {
            params: file::named(file, "params", MAX_PARAMS)?,
            states: file::named(file, "state", MAX_STATES)?,
            game: file::named(file, "game", MAX_GAME_INPUTS)?,
            tables: file::named(file, "tables", MAX_TABLES)?,
            steps: file::named(file, "steps", MAX_STEPS)?,
        })
    }

    fn vocabulary(&self) -> Result<Vocabulary<'static, Name>> {
        let mut all = vocabulary(self.states.len());
        let shared = (self.states.len() + Variable::counters().len()..).map(Name::Shared);
        let params = self.params.iter().zip((0..).map(Name::Param));
        for (field, name) in params.chain(self.game.iter().zip(shared)) {
            all.names.push((file::new_name(field, &all)?, name));
        }
        for (state, field) in self.states.iter().enumerate() {
            let word = file::new_name(field, &all)?;
            declare_for_both(&mut all, &word, |whose| Name::Input(whose, Input::Own(state)));
        }
        for (table, field) in self.tables.iter().enumerate() {
            let word = file::new_name(field, &all)?;
            all.tables.get_or_insert_default().push((word, Name::Table(table)));
        }
        for (step, field) in (DEFINITIONS.len()..).zip(&self.steps) {
            let word = file::new_name(field, &all)?;
            declare_for_both(&mut all, &word, |whose| Name::Step(whose, step));
        }
        Ok(all)
    }

    fn variables(&self) -> Result<Vec<Variable>> {
        let counters = Variable::counters().into_iter().map(Ok);
        let states = self.states.iter().map(Variable::read_state);
        states.chain(counters).chain(self.game.iter().map(Variable::read_game_input)).collect()
    }
}

fn body(source: &str, file: &Record, most_teams: usize) -> Result<Body> {
    let declared = Declarations::of(file)?;
    let mut reader = StepReader::new(declared.vocabulary()?, MAX_TERMS);
    let params = declared.params.iter().map(Param::read).collect::<Result<Vec<_>>>()?;
    let (mut variables, tables) = (declared.variables()?, Table::read_all(&declared.tables)?);
    let (next, ranks) = (next_fields(file, &declared.states)?, rank_fields(file)?);

    let mut steps = Step::defined(&DEFINITIONS);
    for field in &declared.steps {
        steps.push(reader.step(field, field.key)?);
    }
    let authored = DEFINITIONS.len()..steps.len();
    let inputs = [Input::Rating].into_iter().chain((0..).map(Input::Own));
    for ((name, field), input) in next.iter().zip(inputs) {
        let (name, same) = (format!("next.{name}"), Expr::Name(Name::Input(Whose::Mine, input)));
        steps.push(match field {
            Some(field) => reader.step(field, &name)?,
            None => Step::implied(&name, same),
        });
    }
    let ranked_from = steps.len();
    for field in &ranks {
        steps.push(reader.step(field, "rank_by")?);
    }
    let is_by_rating = matches!(&steps[ranked_from..], [only] if only.expr == RATING);
    let rank_by = (ranked_from..steps.len()).filter(|_| !is_by_rating).collect();
    model::needed(&steps, 0..steps.len(), source)?;
    let outputs = Outputs {
        states: (authored.end + 1..ranked_from).collect(),
        rank_by,
        ..rating_outputs(&mut steps, authored.end)
    };

    let mut model =
        Model::new(params.iter().map(|param| param.value).collect(), steps, outputs, source)?;
    (model.tables, model.variables) =
        (tables.iter().map(|table| table.rows.clone()).collect(), variables.len());
    for field in next.iter().filter_map(|next| next.1.as_ref()).filter(|_| most_teams > 2) {
        checks::is_about_one_team(field, &model, &reader.vocabulary)?;
    }
    for field in &ranks {
        checks::outlasts_a_game(field, &model, &reader.vocabulary, declared.states.len())?;
    }
    checks::size(&model, most_teams, source)?;
    for (index, variable) in variables.iter_mut().enumerate() {
        variable.is_read = model.reads(
            |name| matches!(name, Name::Shared(it) | Name::Input(_, Input::Own(it)) if it == index),
        );
    }
    Ok(Body { params, variables, tables, model, authored, roles: None })
}

const RATING: Expr<Name> = Expr::Name(Name::Input(Whose::Mine, Input::Rating));

/// The rating and then each state, with its entry in `[next]` if it has one.
fn next_fields<'a>(
    file: &Record<'a>,
    states: &[Field<'a>],
) -> Result<Vec<(&'a str, Option<Field<'a>>)>> {
    let names: Vec<_> =
        ["rating"].into_iter().chain(states.iter().map(|state| state.key)).collect();
    let entries = file.required("next")?.entries()?;
    if let Some(stranger) = entries.iter().find(|entry| !names.contains(&entry.key)) {
        let (name, known) = (typed::excerpt(stranger.key), names.join(", "));
        let error = ErrorKind::Unknown
            .error(text!("`{name}` in `[next]` is no state.", "`[next]` 中的 `{name}` 不是状态。"));
        return Err(stranger.blame_key(error.help(text!(
            "Declare it under `[state]`, move it to `[steps]`, or write one of: {known}.",
            "请在 `[state]` 下声明它，或把它移到 `[steps]`，或改写成：{known}。"
        ))));
    }
    Ok(names
        .into_iter()
        .map(|name| (name, entries.iter().find(|entry| entry.key == name).cloned()))
        .collect())
}

fn rank_fields<'a>(file: &Record<'a>) -> Result<Vec<Field<'a>>> {
    let fields = file.optional("rank_by", |field| {
        let items = field.items().ok().filter(|items| (1..=MAX_RANKS).contains(&items.len()));
        items.ok_or_else(|| {
            let error = field.must_be(&text!(
                "a list of 1 to {MAX_RANKS} formulas",
                " 1 到 {MAX_RANKS} 个公式组成的列表"
            ));
            error
                .help(text!("Write `rank_by = [\"rating\"]`.", "请写成 `rank_by = [\"rating\"]`。"))
        })
    });
    fields.map(Option::unwrap_or_default)
}

/// Adds steps for the change of rating, given the step for the `new` one. Where that is
/// `rating + x`, the change is `x` itself, which no rounding has touched.
fn rating_outputs(steps: &mut Vec<Step>, new: usize) -> Outputs {
    let added = match &steps[new].expr {
        Expr::Apply(Op::Add, terms) if terms.contains(&RATING) => {
            Some(terms[usize::from(terms[0] == RATING)].clone())
        }
        Expr::Apply(Op::Sub, terms) if terms[0] == RATING => {
            Some(Expr::Apply(Op::Neg, vec![terms[1].clone()]))
        }
        _ => None,
    };
    let own = added.is_none().then_some(new);
    let change = added.unwrap_or_else(|| {
        Expr::Apply(Op::Sub, vec![Expr::Name(Name::Step(Whose::Mine, new)), RATING])
    });
    let mut whole = &change;
    while let Expr::Name(Name::Step(Whose::Mine, step)) = *whole {
        whole = &steps[step].expr;
    }
    let share = if let Expr::Fold(Fold::Sum, share) = whole {
        Some(Step::implied("share", (**share).clone()))
    } else {
        None
    };
    // It stands for `next.rating` in messages, and is written as that is.
    steps.push(Step { expr: change, ..steps[new].clone() });
    let outputs = Outputs {
        change: steps.len() - 1,
        new: own,
        share: share.is_some().then_some(steps.len()),
        ..Outputs::default()
    };
    steps.extend(share);
    outputs
}
