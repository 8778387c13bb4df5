//! Any values, window and style give a chart.

use ladderlab_charts::{Direction, Heatmap, LineChart, Lines, Series, Style, slice};
use ladderlab_rating::{Lang, Plane, Window};

use crate::support::{plane, rule};

const ODD: [f64; 9] =
    [0.0, -1.0, 5e-324, 1e15, -1e300, f64::MAX, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];

fn small() -> Style {
    Style { width: 240.0, height: 240.0, ..Style::default() }
}

#[track_caller]
fn assert_draws(plane: &Plane, window: Window, style: Style) -> Heatmap {
    let chart = Heatmap::new(plane, window, style);
    let (svg, (width, height)) = (chart.svg(), chart.figure().size());
    assert!(!svg.contains("NaN") && !svg.contains("inf"), "{window:?} {style:?}");
    assert!((1..=8192).contains(&width) && (1..=8192).contains(&height), "{style:?}");
    let (left, top) = chart.cell_near(plane, (0.0, 0.0), (0, 0)).centre;
    assert!(chart.cell_at(plane, (left, top)).is_some(), "{window:?} {style:?}");
    for along in [Direction::Score, Direction::Rating] {
        let lines = slice(plane, window, along, Lang::En).expect("two teams");
        assert!(LineChart::new(lines, style).read_at(left).is_some(), "{window:?} {style:?}");
    }
    chart
}

#[test]
fn extreme_values() {
    for (winner, loser) in [
        ("1.7976931348623157e308", "-1.7976931348623157e308"),
        ("margin * 2e306", "-1e-300"),
        ("margin * 5e-324", "-5e-324"),
        ("exp(margin * gap)", "-exp(-margin * gap)"),
        ("1 / gap", "ln(gap)"),
        ("1 + margin * 1e-16", "1"),
    ] {
        let rule = rule(winner, loser);
        let chart = assert_draws(&plane(&rule), plane(&rule).home(), small());
        assert!(chart.summary().range.is_some(), "{winner}");
    }
}

#[test]
fn extreme_windows() {
    let rule = rule("margin * gap", "-1");
    for (a, b) in ODD.into_iter().flat_map(|a| ODD.map(|b| (a, b))) {
        assert_draws(&plane(&rule), Window { x: (a, b), y: (b, a) }, small());
    }
}

#[test]
fn extreme_styles() {
    let rule = rule("margin", "-1");
    let window = Window { x: (-5.0, 5.0), y: (-5.0, 5.0) };
    for odd in ODD {
        for style in [
            Style { width: odd, ..small() },
            Style { height: odd, ..small() },
            Style { ratio: odd, ..small() },
        ] {
            assert_draws(&plane(&rule), window, style);
        }
    }
}

#[test]
fn empty_and_ragged_lines() {
    assert_eq!(LineChart::new(Lines::default(), small()).read_at(100.0), None);
    let series = [ODD.to_vec(), vec![], vec![4.0]].map(|ys| Series {
        name: "长".repeat(500),
        ys,
        ..Series::default()
    });
    let lines = Lines { xs: vec![1.0, 2.0, 3.0], series: series.into(), ..Lines::default() };
    let reading = LineChart::new(lines, small()).read(0).expect("the first position");
    assert_eq!(reading.values.iter().map(|(_, value)| *value).collect::<Vec<_>>(), [0.0, 4.0]);
}
