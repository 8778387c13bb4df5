//! The slice of a plane through its game.

use ladderlab_rating::{Layer, Plane, Rule, Window};
use ladderlab_text::{Lang, Result};
use serde::Deserialize;

use crate::{
    Lines, Series,
    heatmap::{quantity, rating_gap_title, score_gap_title},
};

/// What varies along a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// The score gap, with the ratings held.
    Score,
    /// The rating gap, with the scores held.
    Rating,
}

/// The lines through the plane's game across `window`: both sides' changes, or for a
/// difference map the layer under each rule.
///
/// # Errors
/// If the plane's game does not suit the rule subtracted.
pub fn slice(plane: &Plane, window: Window, along: Direction, lang: Lang) -> Result<Lines> {
    let (x, y) = plane.position();
    let (across, up) = plane.axes(window, 500, 500);
    let (axis, here, x_title) = match along {
        Direction::Score => (up, y, score_gap_title(lang)),
        Direction::Rating => (across, x, rating_gap_title(lang)),
    };
    let mut xs: Vec<f64> = axis.positions().collect();
    let index = xs.partition_point(|&position| position < here);
    if index > 0 && xs.get(index).is_some_and(|&next| next != here) {
        xs.insert(index, here);
    }

    let series = |rule: &Rule, layer: Layer, name: &str| -> Result<Series> {
        let plane = Plane::new(rule, &plane.game().seated_for(rule), layer)?;
        let ys = match along {
            Direction::Score => plane.values(&[x], &xs),
            Direction::Rating => plane.values(&xs, &[y]),
        };
        Ok(Series { name: name.to_owned(), ys, band: None })
    };
    let (y_title, series) = match plane.baseline() {
        None => (
            lang.pick("Rating change", "天梯分变化").to_owned(),
            [Layer::Mine, Layer::Theirs]
                .map(|layer| series(plane.rule(), layer, quantity(layer).get(lang))),
        ),
        Some(baseline) => (
            quantity(plane.layer()).get(lang).to_owned(),
            [plane.rule(), baseline].map(|rule| series(rule, plane.layer(), rule.name().get(lang))),
        ),
    };
    let series = series.into_iter().collect::<Result<_>>()?;
    Ok(Lines {
        x_title: x_title.to_owned(),
        y_title,
        xs,
        series,
        signed: true,
        bars: false,
        marker: Some(here),
    })
}
