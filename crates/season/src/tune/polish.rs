//! From the best parameters that a search found to round ones, and to as few changes as will do.

use ladderlab_text::{Result, number};

use super::{
    axes::Axis,
    judge::{Judge, Score},
};
use crate::order;

/// What each significant digit costs, in trifles, when there is more to a cost than distance.
const DIGIT: f64 = 3.0;
/// The same when there is not.
const DIGIT_AS_DISTANCE: f64 = 0.15;
/// How many sets that look good may turn out to break a principle before a parameter is left alone.
const MOST_DISAPPOINTMENTS: usize = 8;

/// Takes each parameter in turn, twice over, and gives it the best of some round values.
pub(super) fn polish(
    judge: &mut Judge,
    mut values: Vec<f64>,
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<f64>> {
    let is_distance = judge.goals.games.is_none() && judge.goals.seasons.is_none();
    let digit = judge.trifle() * if is_distance { DIGIT_AS_DISTANCE } else { DIGIT };
    let turns = 2 * values.len();
    for turn in 0..turns {
        let index = turn % values.len();
        let options = options(&judge.axes[index], values[index]);
        let with = |&value: &f64| [&values[..index], &[value], &values[index + 1..]].concat();
        let all: Vec<_> = options.iter().map(with).collect();
        let scores = judge.score(&all);
        let start = judge.axes[index].start;
        let cost = |(score, &value): (&Score, &f64)| {
            score.cost + if value == start { 0.0 } else { digit * digits(value) }
        };
        let by_cost = order::ascending(&scores.iter().zip(&options).map(cost).collect::<Vec<_>>());
        let is_no_worse = |&option: &usize| scores[option].breach <= scores[0].breach;
        for option in by_cost.into_iter().filter(is_no_worse).take(MOST_DISAPPOINTMENTS) {
            if option == 0
                || scores[option].breach > 0.0
                || judge.examine(&all[option], false)?.is_empty()
            {
                values[index] = options[option];
                break;
            }
        }
        progress((turn + 1) as f64 / turns as f64);
    }
    Ok(values)
}

/// The `present` value first, then round ones near it and on the way back to the start.
fn options(axis: &Axis, present: f64) -> Vec<f64> {
    let (here, home) = (axis.position(present), axis.position(axis.start));
    let mut options = vec![present, axis.start, 0.0, axis.min, axis.max];
    for digits in 1..=4 {
        let step = libm::pow(10.0, libm::log10(present.abs()).floor() + 1.0 - digits as f64);
        options.extend([-1.0, 0.0, 1.0].map(|steps| {
            number::round_to(number::round_to(present, digits) + steps * step, digits)
        }));
    }
    for share in [0.03, 0.07, 0.15, 0.3, 0.5, 0.75] {
        options.extend(
            [1, 2].map(|digits| number::round_to(axis.value(here + share * (home - here)), digits)),
        );
    }
    let mut distinct = Vec::new();
    for option in options.into_iter().filter(|it| (axis.min..=axis.max).contains(it)) {
        distinct.extend((!distinct.contains(&option)).then_some(option));
    }
    distinct
}

/// The significant digits of `value`.
fn digits(value: f64) -> f64 {
    (1..17_u8)
        .find(|&digits| number::round_to(value, digits.into()) == value)
        .map_or(17.0, f64::from)
}
