//! Fills a plane with values, a row at a time.

use super::{Layer, Plane};
use crate::{
    Rater,
    eval::{self, Facts, Lanes, PairRows},
    game,
};

/// Zero for a finite number and NaN for any other, so that adding it spreads "undefined".
#[inline]
#[allow(clippy::eq_op)]
fn doubt(x: Lanes) -> Lanes {
    x - x
}

pub(super) fn sweep(
    plane: &Plane,
    xs: &[f64],
    ys: &[f64],
    on_row: &mut dyn FnMut(&mut [f64]),
) -> Vec<f64> {
    let (rule, ratings) = (plane.rule, &plane.game.ratings);
    // Only my rating changes along a row, so only my own pairs need rows of their own.
    let mut my_pairs: Vec<_> = ratings[1..]
        .iter()
        .map(|&theirs| PairRows::new(rule, xs.iter().map(|&x| [plane.rating_at(x), theirs])))
        .collect();
    let mut rater = Rater::new(rule);
    let mut totals = vec![eval::row(xs.len()); ratings.len()];
    let mut scores = plane.game.scores.clone();
    // A row is written in whole lanes, so the last may overhang.
    let mut values =
        Vec::with_capacity(xs.len() * ys.len() + size_of::<Lanes>() / size_of::<f64>());

    for &y in ys {
        scores[..2].copy_from_slice(&plane.scores_at(y));
        let spread = game::spread(&scores);
        let end = values.len() + xs.len();
        if let [only] = my_pairs.as_mut_slice() {
            let scores = [scores[0], scores[1]];
            let team = [Layer::Mine, Layer::Theirs].iter().position(|&layer| layer == plane.layer);
            match team.and_then(|team| only.sure_row(scores, spread, team)) {
                Some(row) => values.extend_from_slice(eval::flat(row)),
                None => show(plane.layer, only.row(scores, spread), &mut values),
            }
        } else {
            for total in &mut totals {
                total.fill(Lanes::ZERO);
            }
            for [a, b] in game::pairs(ratings.len()) {
                if a == 0 {
                    let changes = my_pairs[b - 1].row([scores[a], scores[b]], spread);
                    add(&mut totals[a], changes[0].iter().copied());
                    add(&mut totals[b], changes[1].iter().copied());
                } else {
                    let changes = rater.pair(&Facts::of(ratings, &scores, [a, b], spread));
                    add(&mut totals[a], std::iter::repeat(Lanes::splat(changes[0])));
                    add(&mut totals[b], std::iter::repeat(Lanes::splat(changes[1])));
                }
            }
            let (shown, bystanders) = totals.split_at_mut(2);
            for bystander in bystanders {
                add(&mut shown[0], bystander.iter().copied().map(doubt));
            }
            show(plane.layer, [&shown[0], &shown[1]], &mut values);
        }
        values.truncate(end);
        on_row(&mut values[end - xs.len()..]);
    }
    values
}

fn add(total: &mut [Lanes], more: impl Iterator<Item = Lanes>) {
    for (total, more) in total.iter_mut().zip(more) {
        *total += more;
    }
}

/// Appends the layer. Like the calculator, it has no answer unless both changes are finite.
fn show(layer: Layer, [mine, theirs]: [&[Lanes]; 2], values: &mut Vec<f64>) {
    let (first, second) = if layer == Layer::Theirs { (theirs, mine) } else { (mine, theirs) };
    let weight = Lanes::splat(if layer == Layer::Sum { 1.0 } else { 0.0 });
    values.extend(first.iter().zip(second).flat_map(|(&first, &second)| {
        let value = first + second * weight;
        (value + doubt(value)).to_array()
    }));
}
