//! Who takes which formula when scores are equal.

use ladderlab_rating::Game;

use crate::support::{HEAD, WIN, change, parsed};

#[test]
fn without_a_draw_table_the_underdog_wins() {
    let rule = parsed(&format!("{HEAD}win = {{ winner = '-gap', loser = '-1' }}"));
    assert_eq!(change(&rule, [10.0, 30.0], [5.0, 5.0]), [20.0, -1.0]);
    assert_eq!(change(&rule, [30.0, 10.0], [5.0, 5.0]), [-1.0, 20.0]);
    assert_eq!(change(&rule, [10.0, 10.0], [5.0, 5.0]), [0.0, 0.0]);
}

#[test]
fn with_a_draw_table_equals_both_count_as_underdogs() {
    let rule = parsed(&format!("{HEAD}draw = {{ underdog = '7', favourite = '3' }}\n{WIN}"));
    assert_eq!(change(&rule, [10.0, 30.0], [5.0, 5.0]), [7.0, 3.0]);
    assert_eq!(change(&rule, [30.0, 10.0], [5.0, 5.0]), [3.0, 7.0]);
    assert_eq!(change(&rule, [10.0, 10.0], [5.0, 5.0]), [7.0, 7.0]);
    assert_eq!(change(&rule, [10.0, 10.0], [5.0, 6.0]), [-1.0, 1.0]);
}

#[test]
fn more_teams_are_settled_pair_by_pair() {
    let rule = parsed(&format!("{HEAD}teams = 3\nwin = {{ winner = 'spread', loser = '-1' }}"));
    let outcome = rule.calculate(&Game::new([0.0, 0.0, 0.0], [2.0, 9.0, 2.0])).unwrap();
    assert_eq!(outcome.change, [-1.0, 14.0, -1.0]);
    let level = &outcome.pairings[1];
    assert!(level.draw && level.level && level.steps.is_empty());
}
