//! The inverse questions, against trying every score in the calculator.

use ladderlab_rating::{BreakEven, Game, LeastScore, Outcome, Rule, Stakes};
use proptest::prelude::*;

use crate::support::{builtin, parsed, paying, rule_and_games, seeded};

fn assert_matches_brute_force(rule: &Rule, game: &Game, points: f64) {
    let Ok(answers) = rule.ask(game, points) else {
        let mut swapped = game.clone();
        swapped.scores.swap(0, 1);
        assert!(rule.calculate(game).is_err() || rule.calculate(&swapped).is_err());
        return;
    };
    let (lowest, highest) = answers.gain.tried;
    assert!(lowest <= rule.domain().scores.0 && highest >= rule.domain().scores.1);
    let outcomes: Vec<_> = (lowest as i64..=highest as i64)
        .map(|score| {
            let mut game = game.clone();
            game.scores[0] = score as f64;
            (score as f64, rule.calculate(&game).ok())
        })
        .collect();
    let check = |answer: LeastScore, goal: &dyn Fn(&Outcome) -> bool| {
        let mut rest = outcomes.iter().map(|(score, o)| (*score, o.as_ref().is_some_and(goal)));
        assert_eq!(answer.score, rest.find(|tried| tried.1).map(|tried| tried.0));
        assert_eq!(answer.fails_again, rest.find(|tried| !tried.1).map(|tried| tried.0));
    };
    check(answers.gain, &|outcome| outcome.change[0] >= points);
    check(answers.overtake, &|outcome| outcome.new[0] > outcome.new[1]);
}

#[test]
fn the_published_rules_match_brute_force() {
    for id in ["thuai4", "thuai5", "thuai6", "thuai6-competition"] {
        let rule = builtin(id);
        assert_matches_brute_force(&rule, rule.example(), 120.0);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_small_rule_matches_brute_force((rule, games) in rule_and_games(1), points in -5..40) {
        prop_assume!(rule.domain().score_span() <= 1500.0);
        assert_matches_brute_force(&rule, &games[0], f64::from(points));
    }
}

#[test]
fn a_higher_score_may_fail_again() {
    // A draw at 5000 pays 148, and a win by one point only 100.
    let game = Game::new([200.0, 200.0], [0.0, 5000.0]);
    let gain = builtin("thuai6-competition").ask(&game, 148.0).unwrap().gain;
    assert_eq!((gain.score, gain.fails_again), (Some(5000.0), Some(5001.0)));

    let spike = parsed(&paying("10 * (winner_score == 73)"));
    let gain = spike.ask(&Game::new([0.0, 0.0], [0.0, 5.0]), 10.0).unwrap().gain;
    assert_eq!((gain.score, gain.fails_again), (Some(73.0), Some(74.0)));
}

#[test]
fn there_may_be_no_answer() {
    let answers = builtin("elo").ask(&Game::new([1000.0, 1500.0], [1.0, 1.0]), 33.0).unwrap();
    assert_eq!((answers.gain.score, answers.overtake.score, answers.stakes), (None, None, None));
}

#[test]
fn an_opponent_beyond_the_domain_can_still_be_beaten() {
    let answers = builtin("elo").ask(&Game::new([1500.0, 1500.0], [3.0, 12.0]), 16.0).unwrap();
    assert_eq!((answers.gain.score, answers.overtake.score), (Some(13.0), Some(13.0)));
}

#[test]
fn fractional_domains_are_searched_in_round_fractions() {
    let rule = parsed(&paying("winner_score").replace("[0, 100]", "[-0.5, 0.5]"));
    for (points, expected) in [(0.001, 0.01), (0.025, 0.03), (0.3, 0.3)] {
        let gain = rule.ask(&Game::new([0.0, 0.0], [0.0, -0.2]), points).unwrap().gain;
        assert_eq!(gain.score, Some(expected));
    }
}

#[test]
fn a_challenge_breaks_even_where_the_expected_change_is_zero() {
    let answers = builtin("elo").ask(&Game::new([1500.0, 1900.0], [0.0, 1.0]), 1.0).unwrap();
    let stakes = answers.stakes.unwrap();
    assert_eq!((stakes.win, stakes.loss), (29.0, -3.0));
    assert_eq!(stakes.break_even, BreakEven::AtLeast(3.0 / 32.0));
    assert_eq!(Stakes::new(-1.0, 3.0).break_even, BreakEven::AtMost(0.75));
    assert_eq!(Stakes::new(2.0, 0.0).break_even, BreakEven::Always);
    assert_eq!(Stakes::new(0.0, -1.0).break_even, BreakEven::Never);
}

#[test]
fn with_legs_played_the_answer_is_for_the_last() {
    let rule = parsed(&paying("margin"));
    let game = Game::new([0.0, 0.0], [45.0, 20.0]);
    let least = |points, banked| rule.ask_of_last_leg(&game, points, banked).unwrap().gain;
    // Gaining 30 takes a total of 50, and a leg cannot be below zero.
    assert_eq!(
        [10.0, 50.0, 70.0].map(|banked| least(30.0, banked).score),
        [40.0, 0.0, 0.0].map(Some)
    );
    assert_eq!((least(90.0, 10.0).score, least(90.0, 10.0).tried), (None, (0.0, 90.0)));
}
