//! The simulator against the solver, and against itself.

use ladderlab_ranks::{Player, simulate};

use crate::{assert_near, steady, tom, window};

/// Each figure's mean over 40 seeds must lie within five standard errors of the exact value. A
/// correct simulator fails one such comparison about once in 80,000.
#[test]
fn the_simulator_agrees_with_the_solver() {
    let cases = [
        (tom(), 0.0),
        (window(10, [6, 8, 7, 9], true), 0.4),
        (window(12, [0, 10, 8, 11], false), -0.5),
    ];
    for (window, strength) in cases {
        let player = Player { slope: 0.7, strength };
        let exact = steady(window, player);
        let runs: Vec<_> = (0..40)
            .map(|seed| simulate(window, player, 200_000, seed, 0, |_| ()).unwrap())
            .collect();
        let agrees = |figure: &dyn Fn(&ladderlab_ranks::Run) -> f64, exact: f64| {
            let mean = runs.iter().map(figure).sum::<f64>() / 40.0;
            let variance = runs.iter().map(|run| (figure(run) - mean).powi(2)).sum::<f64>() / 39.0;
            assert_near(mean, exact, 5.0 * (variance / 40.0).sqrt());
        };
        agrees(&|run| run.games_per_change.unwrap(), exact.games_per_change);
        agrees(&|run| f64::from(run.wins) / 200_000.0, exact.win_share);
        for rank in exact.ranks.iter().filter(|rank| rank.share > 0.01) {
            agrees(&|run| run.ranks[(rank.offset - run.lowest) as usize].share, rank.share);
        }
    }
}

#[test]
fn a_window_longer_than_a_word_still_slides() {
    // With 101 of 200 either way, only an even split survives. Then each game ends the stay with
    // chance 1/2, when it differs from the game that it pushes out.
    let even_split: f64 = (1..=100).map(|i| f64::from(100 + i) / f64::from(4 * i)).product();
    let player = Player { slope: 0.0, strength: 0.0 };
    let run =
        simulate(window(200, [101, 0, 101, 0], false), player, 10_000_000, 7, 0, |_| ()).unwrap();
    assert_near(run.games_per_change.unwrap(), 200.0 + 2.0 * even_split, 0.015);
}

#[test]
fn a_seed_fixes_the_run_and_the_changes_add_up() {
    let run =
        |seed, listed| simulate(tom(), Player::default(), 10_000, seed, listed, |_| ()).unwrap();
    let first = run(1, usize::MAX);
    let changes = &first.first_changes;
    assert_eq!(run(1, usize::MAX), first);
    assert_ne!(run(2, usize::MAX), first);
    assert_eq!(run(1, 3).first_changes, changes[..3]);
    assert_eq!(changes.len() as u32, first.changes);
    assert_eq!(first.ranks.iter().map(|rank| rank.games).sum::<u32>(), 10_000);
    for pair in changes.windows(2) {
        let (games, jump) = (pair[1].game - pair[0].game, (pair[1].to - pair[1].from).abs());
        assert!(pair[0].to == pair[1].from && games >= 20 && (jump == 1 || games == 20));
    }
}

#[test]
fn a_rank_that_never_moves_or_runs_away_ends_cleanly() {
    let flat = Player { slope: 0.0, strength: 0.0 };
    let still = simulate(window(20, [0; 4], false), flat, 100_000, 1, 0, |_| ()).unwrap();
    assert_eq!((still.games, still.changes, still.games_per_change), (100_000, 0, None));
    let runaway =
        simulate(window(10, [6, 8, 0, 0], false), flat, 2_000_000_000, 1, 0, |_| ()).unwrap();
    assert!(runaway.highest > 1000 && runaway.games < 100_000 && runaway.stopped.is_some());
}
