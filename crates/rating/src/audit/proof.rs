//! Proves a principle over the whole domain, or finds a game that the samples missed.

use ladderlab_expr::Ruling;
use ladderlab_text::{Text, number::typeset, text};

use super::{
    claims::{FAR, FAR_COUNT, Games, Reach, Witness},
    principle::Principle,
    scenarios,
    space::SearchSpace,
};
use crate::{Rule, VariableKind};

/// What came of trying to prove a principle.
pub(super) enum Attempt {
    Proved,
    /// No win pays more than this, whatever the scores.
    Capped(f64),
    Refuted(Box<Witness>),
    /// It holds but for this share of the domain.
    Open(f64),
    /// It holds as far as the samples go, but something has no range, and further out it may not.
    Unbounded,
    /// The principle or the rule is of a sort that no proof is tried for.
    OutOfReach,
}

/// Takes the work done from `budget`.
pub(super) fn attempt(
    rule: &Rule,
    space: &SearchSpace,
    principle: Principle,
    budget: &mut usize,
) -> Attempt {
    let (settings, are_all) = settings(rule);
    if principle == Principle::Bounded {
        let caps = settings.iter().map(|&it| Games::new(rule, space, it, Reach::Far).cap());
        let cap = caps.collect::<Option<Vec<_>>>().filter(|_| are_all);
        return cap.map_or(Attempt::OutOfReach, |caps| Attempt::Capped(scenarios::ends(&caps)[1]));
    }
    let within = |reach, budget: &mut usize| {
        let mut left = 0.0;
        for (done, &setting) in settings.iter().enumerate() {
            let games = Games::new(rule, space, setting, reach);
            let assertions = games.assertions(principle).unwrap_or_default();
            let mut most_left: f64 = 0.0;
            for (index, assertion) in assertions.iter().enumerate() {
                let waiting = (settings.len() - done) * assertions.len() - index;
                match with_share(budget, waiting, |share| assertion.claim.decide(share)) {
                    Ruling::Proved => {}
                    Ruling::Refuted(point) => {
                        return Attempt::Refuted(games.witness(assertion, &point).into());
                    }
                    Ruling::Open(share) => most_left = most_left.max(share),
                }
            }
            left += most_left / settings.len() as f64;
        }
        if left > 0.0 { Attempt::Open(left) } else { Attempt::Proved }
    };
    match within(Reach::Sampled, budget) {
        refuted @ Attempt::Refuted(_) => refuted,
        _ if !are_all => Attempt::OutOfReach,
        Attempt::Proved if !unranged(rule, space).is_empty() => match within(Reach::Far, budget) {
            Attempt::Proved => Attempt::Proved,
            _ => Attempt::Unbounded,
        },
        attempt => attempt,
    }
}

/// Lends `work` a generous share of a budget that this many tasks are `waiting` for.
pub(super) fn with_share<T>(
    budget: &mut usize,
    waiting: usize,
    work: impl FnOnce(&mut usize) -> T,
) -> T {
    let mut share = *budget / (waiting / 2 + 1);
    *budget -= share;
    let done = work(&mut share);
    *budget += share;
    done
}

/// The numbers of teams and the winner's seats that can be proved for, and whether those are all.
fn settings(rule: &Rule) -> (Vec<[usize; 2]>, bool) {
    let reads_seat = rule.reads_seat();
    let is_by_pairs = rule.model.outputs.share.is_some() && !reads_seat;
    let counts = || rule.team_range().filter(|&teams| teams == 2 || is_by_pairs);
    let all =
        counts().flat_map(|teams| (0..=usize::from(reads_seat)).map(move |seat| [teams, seat]));
    (all.collect(), counts().count() == rule.team_range().count())
}

/// The names of what the rule reads and gives no range for.
pub(super) fn unranged<'a>(rule: &'a Rule, space: &SearchSpace) -> Vec<&'a str> {
    let rating = (space.reads_levels && rule.domain().ratings.is_none()).then_some("rating");
    let read = rule.variables().iter().filter(|it| it.is_read && it.is_per_team());
    let open = read.filter(|it| it.kind != VariableKind::State || !it.has_range);
    rating.into_iter().chain(open.map(|it| it.name.as_str())).collect()
}

/// What a proof covers.
pub(super) fn extent(rule: &Rule, space: &SearchSpace) -> Text {
    let from_to =
        |[low, high]: [f64; 2]| text!("from {} to {}", " {} 至 {}", typeset(low), typeset(high));
    let steps = |point: f64| {
        if point == 1.0 {
            text!("whole ", "整数")
        } else {
            text!("{point}-point ", "以 {point} 为步长的")
        }
    };
    let part = |kind: Text, what: Text, range: Text| Text {
        en: format!("{}{} {}", kind.en, what.en, range.en),
        zh: format!("{}{}取{}", kind.zh, what.zh, range.zh),
    };
    let (scores, gaps) = (space.scores, space.gaps);
    let mut parts = vec![
        part(
            steps(scores.point()),
            text!("scores", "得分"),
            from_to([scores.low(), scores.high()]),
        ),
        part(
            steps(gaps.point()),
            text!("rating gaps", "天梯分差"),
            from_to([gaps.low(), gaps.high()]),
        ),
    ];
    if space.reads_levels {
        let range = rule.domain().ratings.map_or([-FAR, FAR], Into::into);
        parts.push(part(steps(gaps.point()), text!("ratings", "天梯分"), from_to(range)));
    }
    for (index, variable) in rule.variables().iter().enumerate().filter(|it| it.1.is_read) {
        let values = scenarios::every_value(rule, index);
        let range = match variable.kind {
            VariableKind::Game => {
                let list: Vec<_> = values.into_iter().map(typeset).collect();
                text!("at {}", " {}", list.join(" / "))
            }
            VariableKind::State if variable.has_range => from_to(scenarios::ends(&values)),
            VariableKind::State => from_to([-FAR, FAR]),
            _ => from_to([0.0, FAR_COUNT]),
        };
        parts.push(part(Text::default(), text!("`{}`", "`{}` ", variable.name), range));
    }
    if *rule.team_range().end() > 2 {
        parts.push(text!(
            "any other teams, for what two pay each other",
            "其余队伍任意，只看两队之间的结算"
        ));
    }
    let (en, zh): (Vec<_>, Vec<_>) = parts.into_iter().map(|part| (part.en, part.zh)).unzip();
    Text { en: en.join(", "), zh: zh.join("，") }
}
