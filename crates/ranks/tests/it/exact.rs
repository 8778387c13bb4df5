//! The solver against reference figures and brute force.

use std::collections::BTreeMap;

use ladderlab_ranks::{Player, Window, outlook, solve};

use crate::{assert_near, steady, tom, window};

#[test]
fn the_reference_figures_hold() {
    let cases = [
        (tom(), 42.347_886, [0.693_814, 0.152_716, 0.000_377]),
        (window(10, [7, 9, 7, 9], false), 13.471_137, [0.505_009, 0.234_769, 0.012_663]),
    ];
    for (window, games_per_change, shares) in cases {
        let steady = steady(window, Player::default());
        assert_near(steady.games_per_change, games_per_change, 1e-6);
        for rank in steady.ranks.iter().filter(|rank| rank.offset.abs() <= 2) {
            assert_near(rank.share, shares[rank.offset.unsigned_abs() as usize], 1e-6);
            match rank.offset {
                0 if window == tom() => assert_near(rank.stay.games, 59.835_110, 1e-6),
                1 if window == tom() => assert_near(rank.stay.games, 25.491_814, 1e-6),
                _ => {}
            }
        }
        assert_near(steady.wrong_share, 1.0 - shares[0], 1e-6);
    }
}

/// The rule in the plainest terms: the record after one more game, and the change of rank.
fn play(window: Window, record: &[bool], won: bool) -> (Vec<bool>, i32) {
    let mut record = [record, &[won]].concat();
    if record.len() > window.games as usize {
        record.remove(0);
    }
    let count = |result| record.iter().filter(|&&each| each == result).count() as u32;
    let rules = [
        (window.up.1, true, 2),
        (window.up.0, true, 1),
        (window.down.1, false, -2),
        (window.down.0, false, -1),
    ];
    let judged = window.early || record.len() == window.games as usize;
    match rules.iter().find(|rule| judged && rule.0.is_some_and(|least| count(rule.1) >= least)) {
        Some(rule) => (Vec::new(), rule.2),
        None => (record, 0),
    }
}

type Spread = BTreeMap<(i32, Vec<bool>), f64>;

/// One game from every rank and record at once.
fn advance(window: Window, chance: impl Fn(i32) -> f64, spread: Spread) -> Spread {
    let mut after = Spread::new();
    for ((rank, record), mass) in spread.into_iter().filter(|state| state.1 > 1e-16) {
        for (is_win, odds) in [(true, chance(rank)), (false, 1.0 - chance(rank))] {
            let (record, moved) = play(window, &record, is_win);
            *after.entry((rank + moved, record)).or_default() += mass * odds;
        }
    }
    after
}

fn small_windows() -> impl Iterator<Item = Window> {
    [
        (1, [1, 0, 1, 0]),
        (2, [2, 0, 1, 2]),
        (4, [3, 4, 3, 4]),
        (5, [4, 5, 3, 0]),
        (4, [0, 4, 0, 3]),
        (5, [0, 4, 4, 5]),
    ]
    .into_iter()
    .flat_map(|(games, thresholds)| [false, true].map(|early| window(games, thresholds, early)))
}

#[test]
fn an_outlook_equals_brute_force() {
    for window in small_windows() {
        for (typed, chance) in [("", 0.5), ("W", 0.3), ("WL", 0.8), ("LWLWWLLW", 0.45)] {
            let record =
                typed.chars().fold(Vec::new(), |record, c| play(window, &record, c == 'W').0);
            let mut spread = Spread::from([((0, record), 1.0)]);
            let (mut games, mut exits) = (0.0, BTreeMap::<i32, f64>::new());
            while !spread.is_empty() {
                games += spread.values().sum::<f64>();
                spread = advance(window, |_| chance, spread);
                for ((rank, _), mass) in spread.extract_if(.., |state, _| state.0 != 0) {
                    *exits.entry(rank).or_default() += mass;
                }
            }
            let next = outlook(window, typed, chance).unwrap().next.unwrap();
            assert_near(next.games, games, 1e-7);
            for (rank, chance) in
                [(1, next.up.0), (2, next.up.1), (-1, next.down.0), (-2, next.down.1)]
            {
                assert_near(chance, exits.get(&rank).copied().unwrap_or(0.0), 1e-8);
            }
        }
    }
}

#[test]
fn the_long_run_and_the_catch_up_equal_brute_force() {
    let player = Player { slope: 1.1, strength: 0.3 };
    let chance = |rank| player.win_chance(rank);
    for window in small_windows() {
        let steady = steady(window, player);
        // Averaging over 12 games evens out the rules whose ranks change on a fixed beat.
        let mut spread = Spread::from([((0, Vec::new()), 1.0)]);
        let (mut shares, mut changes) = (BTreeMap::<i32, f64>::new(), 0.0);
        for game in 0..612 {
            spread = advance(window, chance, spread);
            for ((rank, record), mass) in spread.iter().filter(|_| game >= 600) {
                *shares.entry(*rank).or_default() += mass / 12.0;
                changes += f64::from(record.is_empty()) * mass / 12.0;
            }
        }
        assert_near(steady.games_per_change, 1.0 / changes, 1e-6);
        for rank in &steady.ranks {
            assert_near(rank.share, shares[&rank.offset], 1e-7);
        }

        let (mut spread, mut games) = (Spread::from([((-1, Vec::new()), 1.0)]), 0.0);
        while !spread.is_empty() {
            games += spread.values().sum::<f64>();
            spread = advance(window, chance, spread);
            spread.retain(|state, _| state.0 < 0);
        }
        assert_near(steady.catch_up, games, 1e-6);
    }
}

#[test]
fn what_has_no_steady_state_says_so() {
    let reason = |window, slope| {
        solve(window, Player { slope, strength: 0.0 }, |_| ()).unwrap_err().message.en
    };
    assert!(reason(tom(), 0.0).contains("slope of zero"));
    assert!(reason(window(20, [0; 4], false), 0.7).contains("never moves"));
    assert!(reason(window(10, [6, 8, 0, 0], true), 0.7).contains("never demotes"));
    assert!(reason(window(10, [0, 0, 7, 0], true), 0.7).contains("never promotes"));
    assert!(reason(window(23, [16, 0, 16, 0], false), 0.7).contains("Past 22 games"));
    assert!(reason(window(6, [4, 0, 6, 0], false), 1e-6).contains("strays over 60"));
}

#[test]
fn extreme_slopes_and_rare_exits_stay_finite() {
    for window in
        small_windows().chain([window(12, [12, 0, 12, 0], false), window(12, [1, 0, 12, 0], false)])
    {
        for (slope, strength) in [(10.0, 1.0), (10.0, -0.5), (0.2, -1.0)] {
            let steady = steady(window, Player { slope, strength });
            assert_near(steady.ranks.iter().map(|rank| rank.share).sum(), 1.0, 1e-9);
            assert!(
                steady.games_per_change.is_finite() && steady.catch_up.is_finite(),
                "{window:?}"
            );
        }
    }
    // Twelve equal tosses of a fair coin in a row take 2^12 - 1 on average.
    assert_near(
        outlook(window(12, [12, 0, 12, 0], false), "", 0.5).unwrap().next.unwrap().games,
        4095.0,
        1e-4,
    );
}

#[test]
fn a_stay_that_cannot_end_is_infinite() {
    for (window, chance) in [(window(8, [0; 4], false), 0.5), (window(8, [0, 0, 6, 0], true), 1.0)]
    {
        let outlook = outlook(window, "WL", chance).unwrap();
        assert_eq!((outlook.next.unwrap().games, outlook.straight_wins), (f64::INFINITY, None));
    }
}
