//! What a search found, before and after.

use ladderlab_rating::{Principle, Rule};
use ladderlab_text::{Result, Text, text};
use serde::Serialize;

use super::judge::{self, Judge};
use crate::{forecast::Forecast, simulate::Setup};

/// The best parameters that a search found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tuning {
    /// The rule's file with those numbers in it.
    pub source: String,
    /// The parameters that differ.
    pub changes: Vec<Change>,
    /// What was tuned for, before and after.
    pub figures: Vec<Figure>,
    /// The ids of the checks and aims that were asked for and still fail.
    pub resisting: Vec<&'static str>,
    /// How many sets of parameters were tried.
    pub candidates: usize,
    /// What the reader should know.
    pub notes: Vec<Text>,
}

/// A parameter that has a new value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Change {
    /// Its name.
    pub name: String,
    /// The old value.
    pub before: f64,
    /// The new one.
    pub after: f64,
}

/// One measure of a rule. It is not finite where the rule is undefined.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Figure {
    /// Its key, such as `log_loss`.
    pub id: &'static str,
    /// What it is.
    pub label: Text,
    /// Its value under the old parameters.
    pub before: f64,
    /// Its value under the new ones.
    pub after: f64,
}

const AIMS: [&str; 2] = ["mean-rises", "ranking-forms"];

/// `broken` has the principles that fail before and after.
pub(super) fn write(judge: &Judge, best: &[f64], broken: [&[Principle]; 2]) -> Result<Tuning> {
    let (goals, tuned) = (judge.goals, judge.version(best)?);
    let mut tuning = Tuning {
        source: tuned.source().to_owned(),
        changes: changes(judge.rule, &tuned),
        figures: Vec::new(),
        resisting: broken[1].iter().map(|principle| principle.id()).collect(),
        candidates: judge.tried,
        notes: Vec::new(),
    };
    let mut add = |id, label, [before, after]: [f64; 2]| {
        tuning.figures.push(Figure { id, label, before, after });
    };
    if goals.principles {
        let label = match goals.allow.len() {
            0 => text!("Checks that fail", "未通过的检查"),
            count => text!(
                "Checks that fail, leaving {count} aside",
                "未通过的检查（另有 {count} 项不在此列）"
            ),
        };
        add("failed_checks", label, broken.map(|all| all.len() as f64));
    }
    if let Some(games) = &goals.games {
        let start = judge.axes.iter().map(|axis| axis.start).collect();
        let [earlier, later] = games.pairs(judge.rule, &judge.varied, &[start, best.to_vec()]);
        let both = [0, 1].map(|version| Forecast::of(&earlier, &later, version));
        add(
            "fitted_log_loss",
            text!("Log loss on the games tuned on", "调参所用比赛的对数损失"),
            both.each_ref().map(Forecast::fitted_loss),
        );
        add(
            "log_loss",
            text!("Log loss on the later games", "此后比赛的对数损失"),
            both.each_ref().map(Forecast::log_loss),
        );
        tuning.notes.push(games.parting.clone());
        tuning.notes.extend((both[1].log_loss() > both[0].log_loss()).then(|| {
            text!(
                "The new numbers foretell the later games worse than the old ones.",
                "新参数对此后比赛的预测不如原来的参数。"
            )
        }));
    }
    if let Some(setup) = goals.seasons {
        let unseen = Setup { seed: setup.seed.wrapping_add(1), ..setup };
        let both = [judge.rule, &tuned].map(|rule| judge::simulate(rule.clone(), unseen).ok());
        let measure = |of: fn(&crate::simulate::Entrant) -> f64| {
            both.each_ref().map(|it| it.as_ref().map_or(f64::NAN, of))
        };
        add(
            "correlation",
            text!("Rank correlation, in other seasons", "其他赛季中的秩相关"),
            measure(|it| it.correlation.mean[it.correlation.mean.len() - 1]),
        );
        add(
            "aims_met",
            text!("Aims met there, of 2", "其中达成的目标（共 2 个）"),
            measure(|it| it.aims.iter().filter(|aim| aim.holds).count() as f64),
        );
        let fails = |&aim: &usize| both[1].as_ref().is_none_or(|after| !after.aims[aim].holds);
        tuning.resisting.extend((0..AIMS.len()).filter(fails).map(|aim| AIMS[aim]));
    }
    tuning.notes.extend(at_an_end(judge, best));
    Ok(tuning)
}

fn changes(old: &Rule, new: &Rule) -> Vec<Change> {
    let differing =
        old.params().iter().zip(new.params()).filter(|(old, new)| old.value != new.value);
    differing
        .map(|(old, new)| Change { name: old.name.clone(), before: old.value, after: new.value })
        .collect()
}

fn at_an_end(judge: &Judge, best: &[f64]) -> Option<Text> {
    let moved = judge
        .varied
        .iter()
        .zip(&judge.axes)
        .zip(best)
        .filter(|((_, axis), value)| axis.start != **value);
    let stopped =
        moved.filter(|((_, axis), value)| **value != 0.0 && [axis.min, axis.max].contains(value));
    let names: Vec<_> =
        stopped.map(|((&index, _), _)| format!("`{}`", judge.rule.params()[index].name)).collect();
    (!names.is_empty()).then(|| {
        text!(
            "These are at an end of their range, and a wider `min` or `max` may do better: {}.",
            "以下参数停在了范围的端点，放宽 `min` 或 `max` 可能更好：{}。",
            names.join(", ")
        )
    })
}
