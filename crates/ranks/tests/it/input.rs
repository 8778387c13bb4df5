//! Thresholds, presets and records as people give them.

use ladderlab_ranks::{Player, Preset, Run, Window, outlook, simulate};

use crate::{tom, window};

fn play(window: Window) -> ladderlab_text::Result<Run> {
    simulate(window, Player::default(), 1, 1, 0, |_| ())
}

#[test]
fn contradictory_thresholds_are_named() {
    let message = |thresholds| play(window(20, thresholds, false)).unwrap_err().message.en;
    assert_eq!(
        message([10, 0, 10, 0]),
        "“up one at 10 wins” contradicts “down one at 10 losses”: both fit in 20 games."
    );
    assert!(
        message([18, 14, 14, 18])
            .starts_with("“up two at 14 wins” contradicts “up one at 18 wins”")
    );
    assert!(
        message([14, 0, 0, 21]).starts_with("“down two at 21 losses” contradicts “a window of 20”")
    );
}

#[test]
fn a_rank_finds_its_band() {
    let found = |server, rank| Preset::find(server, Some(rank)).map(|preset| preset.window);
    assert_eq!(found("fox", "1k"), Ok(window(19, [12, 16, 13, 17], true)));
    assert_eq!(found("Fox", "１４级"), Ok(window(12, [7, 10, 8, 10], true)));
    assert_eq!(found("tygem", "5D"), Ok(window(20, [15, 20, 13, 17], false)));
    assert!(
        found("tygem", "3k").is_err() && found("fox", "x").is_err() && found("kgs", "1d").is_err()
    );
    assert!(Preset::all().iter().all(|preset| play(preset.window).is_ok()));
}

#[test]
fn a_record_reads_in_either_script() {
    let small = window(6, [5, 6, 5, 6], false);
    assert_eq!(outlook(small, "胜，胜 负、Ｗ", 0.6), outlook(small, "wwLW", 0.6));
    assert!(outlook(small, "WWX", 0.5).unwrap_err().message.en.contains("Game 3"));
    assert!(outlook(small, "", f64::NAN).is_err());
}

#[test]
fn straight_wins_allow_for_the_results_that_slide_out() {
    let wins = |window, record: &str| outlook(window, record, 1.0).unwrap().straight_wins;
    assert_eq!(wins(tom(), &("L".repeat(7) + &"W".repeat(13))), Some(1));
    assert_eq!(wins(tom(), &("W".repeat(13) + &"L".repeat(7))), Some(14));
    assert_eq!(wins(window(20, [14, 18, 14, 18], true), "WW"), Some(12));
    assert_eq!(wins(tom(), &"L".repeat(14)), None);
}

#[test]
fn a_change_inside_the_record_clears_it() {
    let after = outlook(window(4, [3, 0, 3, 0], true), "WWWL", 0.5).unwrap();
    assert_eq!((after.wins, after.losses), (0, 1));
    assert!(after.notes[0].en.contains("game 3"));
}
