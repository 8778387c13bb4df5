//! Fox holds a change of one rank while two are in reach.

use ladderlab_ranks::{Player, Policy, Preset, outlook};

use crate::{assert_near, window};

fn fox(rank: &str) -> Policy {
    Preset::find("fox", Some(rank)).unwrap().policy()
}

#[test]
fn the_outlook_has_the_reference_figures() {
    // Two places are left, and two ranks take both.
    let up = fox("1d").outlook("WWLWWWWWWWLWWWWWL", 0.5).unwrap();
    assert_eq!((up.wins, up.next.unwrap().up), (14, (0.75, 0.25)));
    assert!(up.notes[0].en.starts_with("Promotion is certain"));
    // At least two losses in four games: 11 of 16.
    let down = fox("14k").outlook("LLLLLLLL", 0.5).unwrap().next.unwrap();
    assert_eq!((down.down, down.games), ((0.3125, 0.6875), 3.125));
    assert_near(fox("14k").outlook("", 0.5).unwrap().next.unwrap().games, 13.318_423, 1e-6);
}

#[test]
fn the_same_window_alone_changes_at_the_first_threshold() {
    let early = outlook(fox("14k").window, "LLLLLLLL", 0.5).unwrap();
    assert_eq!(early.losses, 0);
    assert!(early.notes[0].en.contains("at game 8 of this record: it went down one rank"));
    let twice = fox("14k").outlook(&"W".repeat(20), 0.5).unwrap();
    assert!(
        twice.notes[0]
            .en
            .contains("2 times in this record, by +4 in all. It last went up two ranks at game 20")
    );
}

#[test]
fn the_solver_and_the_simulator_both_hold() {
    let steady = fox("14k").solve(Player::default(), |_| ()).unwrap();
    let home = steady.ranks.iter().find(|rank| rank.offset == 0).unwrap();
    assert_near(home.stay.games, 13.318_423, 1e-6);
    let run = fox("14k").simulate(Player::default(), 4_000_000, 1, usize::MAX, |_| ()).unwrap();
    assert_near(run.games_per_change.unwrap(), steady.games_per_change, 0.05);
    // Ten wins or more in twelve games: (66 + 12 + 1) / 4096.
    let from_home = || run.first_changes.iter().filter(|change| change.from == 0);
    let jumps = from_home().filter(|change| change.to == 2).count() as f64;
    assert_near(jumps / from_home().count() as f64, 79.0 / 4096.0, 0.002);
    assert_near(home.stay.up.1, 79.0 / 4096.0, 1e-9);
}

#[test]
fn a_long_window_has_an_estimated_outlook() {
    // One side has 13 of 25 games. 21 or more wins: (12650 + 2300 + 300 + 25 + 1) / 2^25.
    let long = outlook(window(25, [13, 21, 13, 21], false), "", 0.5).unwrap();
    let next = long.next.unwrap();
    assert_near(next.games, 25.0, 1e-9);
    assert_near(next.up.0 + next.up.1, 0.5, 0.01);
    assert_near(next.up.1, 15_276.0 / 33_554_432.0, 3e-4);
    assert!(long.sampled.is_some() && long.notes[0].en.contains("estimated by simulation"));

    let never = outlook(window(100, [100, 0, 100, 0], false), "", 0.5).unwrap();
    assert!(never.next.is_none() && never.notes[0].en.contains("never changed"));
}
