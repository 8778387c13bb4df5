//! The diverging scale.

use ladderlab_charts::{Heatmap, Style, Theme};

use crate::support::{colour, home, plane, rule};

fn blueness([red, _, blue]: [i32; 3]) -> i32 {
    blue - red
}

#[test]
fn zero_is_neutral_and_a_small_loss_shows_beside_a_large_gain() {
    // Draws give 0, defeats -1, and wins up to 6,400.
    let rule = rule("margin^2", "-1");
    let plane = plane(&rule);
    for theme in [Theme::Light, Theme::Dark] {
        let chart = Heatmap::new(&plane, plane.home(), Style { theme, ..Style::default() });
        let at = |y| blueness(colour(&chart, 10.0, y));
        assert!(at(0.0).abs() < 16, "{theme:?}: zero is tinted");
        assert!(at(-1.0) < at(0.0) - 20, "{theme:?}: a loss of 1 is not orange");
        assert!(at(1.0) > at(0.0) + 10, "{theme:?}: a gain of 1 is not blue");
    }
}

#[test]
fn zero_has_one_colour_whatever_its_sign_and_the_range() {
    let zeros = [("margin", "-margin"), ("margin * 1000", "0"), ("-margin", "-1"), ("0", "0")]
        .map(|(winner, loser)| colour(&home(&plane(&rule(winner, loser))), 10.0, 0.0));
    assert_eq!(zeros, [zeros[0]; 4]);
}

#[test]
fn larger_changes_are_darker() {
    let chart = home(&plane(&rule("margin", "-margin")));
    for sign in [1.0, -1.0] {
        let lightness = [0.0, 1.0, 5.0, 20.0, 80.0]
            .map(|size| colour(&chart, 10.0, sign * size).iter().sum::<i32>());
        assert!(lightness.is_sorted_by(|a, b| a > b), "{lightness:?}");
    }
}
