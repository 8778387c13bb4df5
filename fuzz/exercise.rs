//! What the fuzz targets do with a rule that loads.

use ladderlab_rating::{Lang, Language, Layer, Plane, Roster, Rule};

/// Uses the rule every cheap way, and checks that a heatmap's cells are the calculator's answers.
pub fn exercise(rule: &Rule) {
    let _ = (rule.fingerprint(), rule.export(Language::Python), rule.fork());
    let _ = (rule.formulas(Lang::En), Roster::new(rule, 1).ranks(&[rule.start()]));
    if let Ok(converted) = rule.in_format_2() {
        let new = |rule: &Rule| rule.calculate(rule.example()).ok().map(|outcome| outcome.new);
        assert_eq!(new(&converted), new(rule));
    }
    let Ok(plane) = Plane::new(rule, rule.example(), Layer::Mine) else { return };
    let grid = plane.grid(plane.home(), 4, 4);
    for (row, y) in grid.y().positions().enumerate() {
        for (column, x) in grid.x().positions().enumerate() {
            if let Ok(outcome) = rule.calculate(&plane.game_at(x, y)) {
                assert_eq!(grid.value(column, row), Some(outcome.change[0]));
            }
        }
    }
}
