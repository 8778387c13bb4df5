//! Small rules, and ways to look at their charts.

use ladderlab_charts::{Heatmap, Style};
use ladderlab_rating::{Game, Layer, Plane, Rule};

/// A rule over scores 0 to 100 and rating gaps to 50, whose name is a TOML string.
pub(crate) fn named_rule(name: &str, winner: &str, loser: &str) -> Rule {
    let source = format!(
        "format = 1\nname = {name}\nkind = 'ladder'\nstart = 0\n\
         domain = {{ scores = [0, 100], gap = 50 }}\n\
         win = {{ winner = '{winner}', loser = '{loser}' }}\n\
         draw = {{ underdog = '{winner}', favourite = '{winner}' }}"
    );
    Rule::parse(&source).expect(&source)
}

pub(crate) fn rule(winner: &str, loser: &str) -> Rule {
    named_rule("'Test'", winner, loser)
}

/// My change, through a win by 30 to 20 at ratings 110 and 100.
pub(crate) fn plane(rule: &Rule) -> Plane<'_> {
    Plane::new(rule, &Game::new([110.0, 100.0], [30.0, 20.0]), Layer::Mine).expect("two teams")
}

pub(crate) fn home(plane: &Plane) -> Heatmap {
    Heatmap::new(plane, plane.home(), Style::default())
}

/// The red, green and blue of the cell at a rating gap and score gap.
pub(crate) fn colour(chart: &Heatmap, x: f64, y: f64) -> [i32; 3] {
    let (across, up) = (chart.grid().x(), chart.grid().y());
    let row = up.count() - 1 - up.nearest(y);
    let [red, green, blue, alpha] = chart.pixels(across.count(), chart.grid().y().count())
        [row * across.count() + across.nearest(x)];
    assert_eq!(alpha, 255);
    [red, green, blue].map(i32::from)
}
