//! The line chart through the current game.

use ladderlab_charts::{Direction, LineChart, Lines, Style, slice};
use ladderlab_rating::{Game, Lang, Layer, Plane};

use crate::support::{plane, rule};

fn through(plane: &Plane, along: Direction) -> Lines {
    slice(plane, plane.home(), along, Lang::En).expect("two teams")
}

fn values_at(lines: &Lines, x: f64) -> Vec<f64> {
    let index = lines.xs.iter().position(|at| at.total_cmp(&x).is_eq()).expect("on the slice");
    lines.series.iter().map(|series| series.ys[index]).collect()
}

#[test]
fn a_slice_varies_one_gap_and_holds_the_other() {
    let rule = rule("2 * margin", "-gap");
    let by_score = through(&plane(&rule), Direction::Score);
    assert_eq!(values_at(&by_score, 25.0), [50.0, -10.0]);
    assert_eq!(values_at(&by_score, -3.0), [10.0, 6.0]);
    let by_rating = through(&plane(&rule), Direction::Rating);
    assert_eq!(values_at(&by_rating, -40.0), [20.0, 40.0]);
}

#[test]
fn a_slice_goes_through_a_game_between_cells() {
    let rule = rule("2 * margin", "-1");
    let game = Game::new([110.0, 100.0], [30.25, 20.0]);
    let lines = through(&Plane::new(&rule, &game, Layer::Mine).expect("a game"), Direction::Score);
    assert_eq!(lines.marker, Some(10.25));
    assert_eq!(values_at(&lines, 10.25), [20.5, -1.0]);
    assert!(lines.xs.is_sorted_by(|a, b| a < b));
}

#[test]
fn a_difference_is_sliced_into_both_rules() {
    let (first, second) = (rule("2 * margin", "-1"), rule("3", "-1"));
    let lines = through(&plane(&first).minus(&second), Direction::Score);
    assert_eq!(values_at(&lines, 10.0), [20.0, 3.0]);
}

#[test]
fn a_line_chart_is_read_where_it_is_drawn() {
    let lines = through(&plane(&rule("2 * margin", "-1")), Direction::Score);
    let chart = LineChart::new(lines, Style::default());
    // The slice starts at a score gap of -80.
    let reading = chart.read(90).expect("a position");
    let expected = [("My change".to_owned(), 20.0), ("Opponent's change".to_owned(), -1.0)];
    assert_eq!(reading.values, expected);
    assert_eq!(chart.read_at(reading.line.left), Some(reading));
    assert_eq!(chart.read(161), None);
}
