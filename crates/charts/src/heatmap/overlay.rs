//! What plotters draws over and around a heatmap's cells.

use ladderlab_rating::{Grid, Layer, Plane};
use ladderlab_text::{number, text};
use plotters::style::Color;

use super::{contour::Lattice, scale::Scale};
use crate::{
    Rect,
    figure::{Align, Figure, text_width},
    frame::{self, Frame, label},
    rect::Point,
};

/// The room that the legend takes under the frame.
pub(super) const LEGEND_HEIGHT: f64 = 46.0;

/// Draws the contours, each level labelled once where no other label is.
pub(super) fn contours(
    figure: &mut Figure,
    frame: Frame,
    grid: &Grid,
    scale: Scale,
    mut taken: Vec<Rect>,
) {
    let mut lattice = Lattice::new(grid);
    let plot = frame.plot;
    for level in scale.levels(if plot.width < 400.0 { 0.16 } else { 0.1 }) {
        let lines: Vec<Vec<Point>> = lattice
            .trace(level)
            .into_iter()
            .map(|line| line.into_iter().map(|point| frame.to_pixel(point)).collect())
            .collect();
        let (text, ink) = (label(level, true), scale.ink_on(level));
        let patch = |centre| Rect::around(centre, text_width(&text) + 4.0, 15.0);
        let inner =
            Rect::around(plot.centre(), plot.width - text_width(&text) - 8.0, plot.height - 20.0);
        let spot = lines.iter().max_by_key(|line| line.len()).and_then(|line| {
            let tenths =
                [5, 4, 6, 3, 7, 2, 8].into_iter().map(|tenth| line[line.len() * tenth / 10]);
            tenths.map(patch).find(|spot| {
                inner.contains(spot.centre()) && !taken.iter().any(|t| t.overlaps(*spot))
            })
        });
        for line in &lines {
            for piece in line.split(|&point| spot.is_some_and(|spot| spot.contains(point))) {
                if piece.len() > 1 {
                    figure.line(piece, 1.0, ink.mix(0.4));
                }
            }
        }
        if let Some(spot) = spot {
            figure.sized_text(&text, spot.centre(), Align::Middle, 11.0, ink);
            taken.push(spot);
        }
    }
}

/// Draws the zero lines, names the two halves, and marks the game. Returns the room taken.
pub(super) fn landmarks(figure: &mut Figure, frame: Frame, plane: &Plane) -> Vec<Rect> {
    let (plot, palette, lang) = (frame.plot, figure.palette(), figure.style().lang);
    for line in frame.horizontal(0.0).into_iter().chain(frame.vertical(0.0)) {
        figure.block(line, palette.ink.mix(0.22));
    }
    let mut taken = Vec::new();
    let halves = [
        (plot.top + 14.0, 1.0, lang.pick("I win", "我胜")),
        (plot.bottom() - 14.0, -1.0, lang.pick("I lose", "我负")),
    ];
    for (y, sign, name) in halves {
        if frame.to_data((0.0, y)).1 * sign > 0.0 {
            figure.tag(name, (plot.right() - 4.0, y), Align::End);
            taken.push(Rect::around((plot.right() - 28.0, y), 56.0, 24.0));
        }
    }
    let game = frame.to_pixel(plane.position());
    if plot.contains(game) {
        for (radius, colour) in [(8.0, palette.paper), (6.0, palette.ink), (3.0, palette.paper)] {
            figure.dot(game, radius, colour);
        }
        taken.push(Rect::around(game, 20.0, 20.0));
    }
    taken
}

/// The name of what a plane's values are.
pub(crate) fn quantity(layer: Layer) -> ladderlab_rating::Text {
    match layer {
        Layer::Mine => text!("My change", "我的变化"),
        Layer::Theirs => text!("Opponent's change", "对手的变化"),
        Layer::Sum => text!("Both changes added", "双方变化之和"),
    }
}

pub(super) fn legend(figure: &mut Figure, frame: Frame, plane: &Plane, scale: Scale) {
    const SWATCHES: usize = 64;
    let (palette, lang) = (figure.palette(), figure.style().lang);
    let top = frame.plot.bottom() + Frame::BELOW;
    let bar =
        Rect { top: top + 15.0, height: 10.0, width: frame.plot.width.min(520.0), ..frame.plot };
    let mut title = quantity(plane.layer()).get(lang).to_owned();
    if plane.baseline().is_some() {
        title += lang.pick(": difference", "：差值");
    }
    figure.text(&title, (bar.left, top + 5.0), Align::Start, palette.ink);

    let (low, high) = (scale.position(scale.range.0), scale.position(scale.range.1));
    let along =
        |value: f64| if high > low { (scale.position(value) - low) / (high - low) } else { 0.5 };
    for swatch in 0..SWATCHES {
        let (from, width) = (swatch as f64 / SWATCHES as f64, bar.width / SWATCHES as f64);
        let colour = scale.colour_at(low + (high - low) * (from + 0.5 / SWATCHES as f64));
        figure.block(Rect { left: bar.left + from * bar.width, width, ..bar }, colour);
    }

    // The ends and zero matter most, so they get the room first.
    let ends = [scale.range.0, scale.range.1].map(|end| number::round_to(end, 4));
    let mut taken: Vec<Rect> = Vec::new();
    for value in [0.0].into_iter().chain(ends).chain(scale.levels(0.1)) {
        let (text, x) = (label(value, true), bar.left + along(value) * bar.width);
        let half = text_width(&text) / 2.0;
        let centre = (x.min(figure.style().width - half), bar.bottom() + 12.0);
        let spot = Rect::around(centre, 2.0 * half + 6.0, 12.0);
        if !taken.iter().any(|other| other.overlaps(spot)) {
            figure.block(Rect::around((x, bar.bottom() + 1.5), 1.0, 3.0), palette.muted);
            figure.text(&text, centre, Align::Middle, palette.muted);
            taken.push(spot);
        }
    }
}

/// Names the rule and everything that the plane holds fixed.
pub(super) fn heading(figure: &mut Figure, plane: &Plane) {
    let lang = figure.style().lang;
    let mut title = plane.rule().name().get(lang).to_owned();
    if let Some(baseline) = plane.baseline() {
        title = format!("{title} − {}", baseline.name().get(lang));
    }
    let (game, score) = (plane.game(), number::show(plane.loser_score()));
    let rating = number::show(game.ratings[1]);
    let mut held = vec![text!(
        "Loser's score {score} · opponent's rating {rating}",
        "负方得分 {score} · 对手天梯分 {rating}"
    )];
    for (&rating, &score) in game.ratings.iter().zip(&game.scores).skip(2) {
        let (rating, score) = (number::show(rating), number::show(score));
        held.push(text!("a team at {rating} scores {score}", "另一队（{rating}）得 {score}"));
    }
    for given in plane.rule().departures(game.scores.len()) {
        let values: Vec<_> = given.values.iter().copied().map(number::show).collect();
        held.push(format!("{} {}", given.name, values.join(", ")).as_str().into());
    }
    let held: Vec<_> = held.iter().map(|part| part.get(lang)).collect();
    frame::draw_heading(figure, &title, &held.join(" · "));
}
