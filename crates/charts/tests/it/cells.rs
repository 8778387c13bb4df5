//! Reading a heatmap.

use ladderlab_charts::{Heatmap, Style};
use ladderlab_rating::{Game, Layer, Plane, Rule};

use crate::support::{home, plane, rule};

#[test]
fn a_cell_equals_the_calculators_answer() {
    let style = Style { width: 320.0, height: 320.0, ..Style::default() };
    for (id, rule) in Rule::builtins() {
        for (layer, which) in [(Layer::Mine, 0..1), (Layer::Theirs, 1..2), (Layer::Sum, 0..2)] {
            let plane = Plane::new(&rule, rule.example(), layer).expect(id);
            let chart = Heatmap::new(&plane, plane.home(), style);
            let plot = chart.plot();
            for (right, down) in (0..=8).flat_map(|i| (0..=8).map(move |j| (i, j))) {
                let left = plot.left + plot.width * f64::from(right) / 8.0;
                let top = plot.top + plot.height * f64::from(down) / 8.0;
                let cell = chart.cell_at(&plane, (left, top)).expect("inside the plot");
                let change = rule.calculate(&cell.game).expect(id).change;
                assert_eq!(cell.value, Some(change[which.clone()].iter().sum()), "{id} {cell:?}");
                assert_eq!(chart.cell_at(&plane, cell.centre), Some(cell));
            }
        }
    }
}

#[test]
fn right_is_a_higher_rating_and_up_is_a_win() {
    let rule = rule("margin", "-1");
    let (plane, chart) = (plane(&rule), home(&plane(&rule)));
    let plot = chart.plot();
    let (right, bottom) = (plot.left + plot.width, plot.top + plot.height);
    let game = |point| chart.cell_at(&plane, point).map(|cell| cell.game);
    assert_eq!(game((right, plot.top)), Some(Game::new([150.0, 100.0], [100.0, 20.0])));
    assert_eq!(game((plot.left, bottom)), Some(Game::new([50.0, 100.0], [20.0, 100.0])));
    for outside in [(plot.left - 1.0, plot.top), (right, bottom + 1.0), (f64::NAN, plot.top)] {
        assert_eq!(game(outside), None);
    }
}

#[test]
fn steps_stop_at_the_edge() {
    let rule = rule("margin", "-1");
    let (plane, chart) = (plane(&rule), home(&plane(&rule)));
    let after = |steps| {
        let cell = chart.cell_near(&plane, plane.position(), steps);
        (cell.x, cell.y)
    };
    assert_eq!(after((1, -2)), (11.0, 8.0));
    assert_eq!(after((isize::MAX, isize::MIN)), (50.0, -80.0));
}
