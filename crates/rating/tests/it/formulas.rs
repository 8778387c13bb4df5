//! What formulas mean.

use ladderlab_rating::{Game, Result};

use crate::support::{HEAD, parsed, paying};

/// The formula's value when a team rated 10 beats one rated 30 by 7 to 3.
fn value(formula: &str) -> Result<f64> {
    let game = Game::new([10.0, 30.0], [7.0, 3.0]);
    Ok(parsed(&paying(formula)).calculate(&game)?.change[0])
}

#[track_caller]
fn assert_values(cases: &[(&str, f64)]) {
    for &(formula, expected) in cases {
        assert_eq!(value(formula), Ok(expected), "{formula}");
    }
}

#[test]
fn inputs_describe_the_game() {
    assert_values(&[
        ("winner_score", 7.0),
        ("loser_score", 3.0),
        ("winner_rating", 10.0),
        ("loser_rating", 30.0),
        ("margin", 4.0),
        ("gap", -20.0),
        ("spread", 4.0),
    ]);
}

#[test]
fn operators_bind_as_in_mathematics() {
    assert_values(&[
        ("1 + 2 * 3", 7.0),
        ("(1 + 2) * 3", 9.0),
        ("10 - 4 - 3", 3.0),
        ("24 / 4 / 2", 3.0),
        ("24 / 4 * 2", 12.0),
        ("24 / -4 * 2", -12.0),
        ("2 ^ 3 ^ 2", 512.0),
        ("-2 ^ 2", -4.0),
        ("-margin ^ 2", -16.0),
        ("(-2) ^ 2", 4.0),
        ("2 ^ -1 * 6", 3.0),
        ("2 ^ -1 ^ 2", 0.5),
        ("2 * 3 ^ 2", 18.0),
        ("1 - -+1", 2.0),
        ("1 + 1 == 2", 1.0),
        ("1 or 0 and 0", 1.0),
        ("not 0 and 0", 0.0),
        ("not 1 == 2", 1.0),
        ("1 < 2 and 2 < 3", 1.0),
        ("1_000 + .5 + 2. + 1e2 + 25E-2", 1102.75),
    ]);
}

#[test]
fn comparisons_give_one_or_zero() {
    for (op, expected) in
        [("<", 100.0), ("<=", 110.0), (">", 1.0), (">=", 11.0), ("==", 10.0), ("!=", 101.0)]
    {
        let formula = format!("100 * (3 {op} margin) + 10 * (4 {op} margin) + (5 {op} margin)");
        assert_values(&[(&formula, expected)]);
    }
    assert_values(&[("5 and -2", 1.0), ("0 or 7", 1.0), ("0 or 0", 0.0), ("not 3", 0.0)]);
}

#[test]
fn arithmetic_runs_in_the_order_written() {
    assert_values(&[("margin + 1e17 - 1e17", 0.0), ("margin + (1e17 - 1e17)", 4.0)]);
}

#[test]
fn functions_match_the_tables() {
    assert_values(&[
        ("if(gap < 0, 1, 2) + if(0, 10, 20)", 21.0),
        ("abs(gap)", 20.0),
        ("min(3, 2) + min(9, 8, 7)", 9.0),
        ("max(3, 2) + max(7, 8, 9)", 12.0),
        ("clamp(gap, -5, 5)", -5.0),
        ("clamp(9, -5, 5) + clamp(1, -5, 5)", 6.0),
        ("sqrt(margin)", 2.0),
        ("log10(1000)", 3.0),
        ("floor(-1.5)", -2.0),
        ("ceil(-1.5)", -1.0),
    ]);
    for (formula, expected) in [
        ("exp(1)", std::f64::consts::E),
        ("ln(2)", std::f64::consts::LN_2),
        ("tanh(1)", 0.761_594_155_955_764_9),
        ("erf(-1)", -0.842_700_792_949_714_9),
        ("sigmoid(1)", 0.731_058_578_630_004_9),
    ] {
        assert!((value(formula).unwrap() - expected).abs() < 1e-15, "{formula}");
    }
}

#[test]
fn rounding_agrees_with_the_standard_library() {
    let edges = [0.5, 1.5, 2.5, 0.499_999_999_999_999_94, 2.500_000_000_000_000_4, 1e-300];
    let huge = [4_503_599_627_370_495.5, 4_503_599_627_370_497.0, 3e9 + 0.5, 1e19, 1e300];
    for x in edges.into_iter().chain(huge).flat_map(|x: f64| [x, -x]) {
        assert_values(&[
            (&format!("round({x:e})"), x.round()),
            (&format!("round_even({x:e})"), x.round_ties_even()),
            (&format!("floor({x:e})"), x.floor()),
            (&format!("ceil({x:e})"), x.ceil()),
        ]);
    }
}

#[test]
fn curves_level_off_at_huge_values() {
    assert_values(&[
        ("tanh(1e300)", 1.0),
        ("erf(-1e300)", -1.0),
        ("sigmoid(1e300)", 1.0),
        ("sigmoid(-1e300)", 0.0),
        ("exp(-1e300)", 0.0),
        ("min(exp(1000), 5)", 5.0),
    ]);
}

#[test]
fn a_cap_or_a_rounding_does_not_hide_an_undefined_value() {
    let caps = ["min(?, 1)", "min(1, ?)", "max(?, 1)", "max(1, ?)", "clamp(?, 0, 1)"];
    let others = ["clamp(0, ?, 1)", "round(?)", "round_even(?)", "floor(?)", "tanh(?)", "erf(?)"];
    for formula in caps.into_iter().chain(others) {
        assert!(value(&formula.replace('?', "sqrt(gap)")).is_err(), "{formula}");
    }
    assert_values(&[("if(gap > 0, sqrt(gap), 5)", 5.0)]);
}

#[test]
fn steps_come_in_any_order_and_are_shown_in_working_order() {
    let rule = parsed(&format!(
        "{HEAD}params = {{ '系数' = 3 }}\n\
         steps = {{ b = 'a + 1', unused = '1 / 0', a = 'margin * 系数' }}\n\
         win = {{ winner = 'b', loser = -2 }}"
    ));
    let outcome = rule.calculate(&Game::new([0.0, 0.0], [3.0, 7.0])).unwrap();
    let working: Vec<_> = outcome.pairings[0].steps.iter().map(|s| (&*s.name, s.value)).collect();
    assert_eq!(working, [("a", 12.0), ("b", 13.0), ("win.winner", 13.0), ("win.loser", -2.0)]);
    assert_eq!(outcome.new, [-2.0, 13.0]);
}
