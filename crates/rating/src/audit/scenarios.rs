//! What an audit varies besides ratings and scores: state, game inputs, seats and the number of teams.

use ladderlab_expr::{Binding, Expr, Op};
use ladderlab_text::{
    Text,
    number::{self, typeset},
    text,
};

use super::{samples::sorted, seating::Seating};
use crate::{
    Rule, VariableKind,
    model::{Input, Name},
};

/// The most scenarios for a rule of ordinary size.
const MOST: usize = 128;

/// A rule with its variables set, and who sits where.
pub(super) struct Scenario {
    pub(super) rule: Rule,
    pub(super) seating: Seating,
}

/// One thing that varies.
struct Factor {
    subject: Subject,
    /// The usual value comes first.
    values: Vec<f64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// A variable, for one of the first two seats.
    Variable(usize, usize),
    WinnersSeat,
    Teams,
}

pub(super) struct Scenarios {
    /// The usual one comes first.
    pub(super) all: Vec<Scenario>,
    /// The names of what varies among them.
    pub(super) varied: Vec<String>,
    /// What was varied and what was held, in words.
    pub(super) words: Vec<Text>,
}

impl Scenarios {
    /// Each factor alone at each of its values, and then all at once at scattered ones.
    pub(super) fn of(rule: &Rule) -> Self {
        let factors = factors(rule);
        let usual = vec![0; factors.len()];
        let mut choices = vec![usual.clone()];
        let longest = factors.iter().map(|factor| factor.values.len()).max().unwrap_or(0);
        for value in 1..longest {
            for factor in (0..factors.len()).filter(|&factor| value < factors[factor].values.len())
            {
                let mut choice = usual.clone();
                choice[factor] = value;
                choices.push(choice);
            }
        }
        let most = rule.affordable(MOST).max(MOST / 8).max(1 + 2 * factors.len());
        choices.truncate(most);
        let mut state = 1_u64;
        for attempt in 0..4 * most {
            let mut pick = |factor: &Factor| {
                state = state * 48_271 % 2_147_483_647;
                // The two ends follow the usual value, and half of the mixes keep to those three.
                state as usize
                    % if attempt % 2 == 0 {
                        factor.values.len().min(3)
                    } else {
                        factor.values.len()
                    }
            };
            let choice: Vec<_> = factors.iter().map(&mut pick).collect();
            if choices.len() < most + most / 2 && !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        let (varied, words) = describe(rule, &factors);
        Self {
            all: choices.iter().map(|choice| scenario(rule, &factors, choice)).collect(),
            varied,
            words,
        }
    }
}

fn scenario(rule: &Rule, factors: &[Factor], choice: &[usize]) -> Scenario {
    let (mut own, mut teams, mut winner) = (rule.clone(), rule.teams(), 0);
    for (factor, &index) in factors.iter().zip(choice) {
        let value = factor.values[index];
        match factor.subject {
            Subject::Variable(variable, seat) => own.given[variable][seat] = value,
            Subject::WinnersSeat => winner = value as usize,
            Subject::Teams => teams = value as usize,
        }
    }
    Scenario { seating: Seating::usual(&own, teams, winner), rule: own }
}

fn factors(rule: &Rule) -> Vec<Factor> {
    let mut all = Vec::new();
    let mut add = |subject, usual: f64, values: Vec<f64>| {
        let mut values = sorted(values);
        values.retain(|&value| value != usual);
        let highest = usize::from(!values.is_empty());
        values.rotate_right(highest);
        values.insert(0, usual);
        all.extend((values.len() > 1).then_some(Factor { subject, values }));
    };
    for (index, variable) in rule.variables().iter().enumerate().filter(|it| it.1.is_read) {
        for seat in 0..=usize::from(variable.is_per_team()) {
            add(Subject::Variable(index, seat), rule.given[index][seat], values(rule, index));
        }
    }
    add(Subject::WinnersSeat, 0.0, vec![f64::from(rule.reads_seat())]);
    let (fewest, most) = rule.team_range().into_inner();
    add(
        Subject::Teams,
        rule.teams() as f64,
        [fewest, (fewest + 1).min(most), most].map(|it| it as f64).into(),
    );
    all
}

/// The least and the greatest of `values`.
pub(super) fn ends(values: &[f64]) -> [f64; 2] {
    [f64::min, f64::max].map(|pick| values.iter().copied().reduce(pick).unwrap_or_default())
}

/// A variable's default and the values that are tried, and all the others that its words stand for.
pub(super) fn every_value(rule: &Rule, index: usize) -> Vec<f64> {
    let variable = &rule.variables()[index];
    let listed = variable.values.iter().map(|value| value.1);
    sorted(values(rule, index).into_iter().chain(listed).chain([variable.default]))
}

/// A variable's range, and the values at which the rule's formulas treat it differently.
fn values(rule: &Rule, index: usize) -> Vec<f64> {
    const MOST_EDGES: usize = 12;
    let variable = &rule.variables()[index];
    let is_it = |expr: &Expr<Name>| matches!(*expr, Expr::Name(Name::Shared(it) | Name::Input(_, Input::Own(it))) if it == index);
    let constant = |expr: &Expr<Name>| match *expr {
        Expr::Number(value) => Some(value),
        Expr::Name(Name::Param(param)) => Some(rule.params()[param].value),
        _ => None,
    };
    let mut edges = Vec::new();
    for step in &rule.model.steps {
        step.expr.walk(&mut |term| match term {
            Expr::Lookup(Name::Table(table), x) if is_it(x) => {
                edges.extend(rule.tables()[*table].rows.iter().map(|row| row[0]));
            }
            Expr::Apply(op, sides)
                if op.binding() == Binding::Comparison && sides.iter().any(is_it) =>
            {
                edges.extend(
                    sides
                        .iter()
                        .filter_map(constant)
                        .flat_map(|edge| [edge, edge + variable.step.min(1.0)]),
                );
            }
            Expr::Apply(Op::If, operands) if is_it(&operands[0]) => edges.extend([0.0, 1.0]),
            Expr::Apply(Op::Not | Op::And | Op::Or, operands) if operands.iter().any(is_it) => {
                edges.extend([0.0, 1.0]);
            }
            _ => {}
        });
    }
    let is_bounded = variable.has_range && variable.kind == VariableKind::State;
    edges.retain(|edge| {
        edge.abs() <= number::MAX && (!is_bounded || (variable.min..=variable.max).contains(edge))
    });
    edges.retain(|&edge| {
        edge >= 0.0 || !matches!(variable.kind, VariableKind::Games | VariableKind::IdleDays)
    });
    let edges = sorted(edges.into_iter().chain(variable.values.iter().map(|value| value.1)));
    let mut values: Vec<_> = edges
        .iter()
        .copied()
        .step_by(edges.len().div_ceil(MOST_EDGES).max(1))
        .chain(edges.last().copied())
        .collect();
    if variable.has_range {
        let span = variable.max - variable.min;
        let parts = if variable.step == 1.0 && span <= 12.0 { span } else { 4.0 };
        let at = |part: u8| {
            number::round_to(
                variable.min
                    + (span * f64::from(part) / parts / variable.step).round() * variable.step,
                12,
            )
        };
        values.extend((1..parts as u8).map(at).chain([variable.min, variable.max]));
    } else if variable.kind == VariableKind::Game
        && variable.values.is_empty()
        && variable.default == 0.0
    {
        values.push(1.0);
    }
    values
}

fn describe(rule: &Rule, factors: &[Factor]) -> (Vec<String>, Vec<Text>) {
    let (mut names, mut en, mut zh) = (Vec::new(), Vec::new(), Vec::new());
    for factor in factors {
        let (name, from) = match factor.subject {
            Subject::Variable(variable, 0) => (&*rule.variables()[variable].name, 0.0),
            Subject::Variable(..) => continue,
            Subject::WinnersSeat => ("seat", 1.0),
            Subject::Teams => ("teams", 0.0),
        };
        let [low, high] = ends(&factor.values).map(|end| typeset(from + end));
        names.push(name.to_owned());
        en.push(format!("`{name}` from {low} to {high}"));
        zh.push(format!("`{name}` 取 {low} 至 {high}"));
    }
    let held = rule.variables().iter().filter(|it| it.is_read && !names.contains(&it.name));
    let held = held.map(|variable| format!("`{}`", variable.name)).collect::<Vec<_>>().join(", ");
    let (en, zh) = (en.join(", "), zh.join("，"));
    let varied = (!names.is_empty()).then(|| text!("it varied {en}", "变动的量：{zh}"));
    let held = (!held.is_empty()).then(|| {
        text!("it did not vary {held}, for want of a range", "{held} 没有给出范围，未作变动")
    });
    (names, varied.into_iter().chain(held).collect())
}
