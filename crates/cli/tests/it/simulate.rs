//! `ladderlab simulate`.

use crate::Folder;

const SMALL: &str = "simulate --teams 6 --games 8 --seasons 100";

#[test]
fn threads_do_not_change_the_result() {
    let folder = Folder::new();
    let on = |threads| folder.json(&format!("{SMALL} -r thuai6 -r thuai9 --threads {threads}"));
    let report = on(1);
    assert_eq!(report, on(3));
    let names: Vec<_> = report["entrants"].as_array().unwrap().iter().map(|e| &e["name"]).collect();
    assert_eq!(names, ["THUAI6 ladder", "THUAI9 ladder, four teams", "Elo", "Glicko-2"]);
}

#[test]
fn the_aims_are_put_in_words() {
    let folder = Folder::new();
    // Each of a team's 8 games hands out 6 points to two teams, a draw too.
    let line = format!("{SMALL} -r points --set win=6 --set draw=3");
    let words = "[holds] The mean rating rises with the games played: by 24 over";
    assert!(folder.ok(&line).contains(words));
    assert!(folder.ok(&format!("{line} --locale zh")).contains("整个赛季上升 24，"));
}

#[test]
fn the_log_replays() {
    let folder = Folder::new();
    folder.ok(&format!("{SMALL} -r thuai4 --no-baselines --log season.csv"));
    assert_eq!(folder.read("season.csv"), folder.ok(&format!("{SMALL} -r thuai4 --log -")));
    assert_eq!(folder.read("season.csv").lines().count(), 1 + 6 * 8 / 2);
    assert_eq!(folder.ok("replay season.csv -r thuai4").lines().count(), 1 + 6);
}

#[test]
fn faults_are_refused() {
    let folder = Folder::new();
    folder.refuses("simulate --luck -1", &["Luck must be from 0 to 1"]);
    folder.refuses("simulate --threads 0", &["--threads"]);
    folder.refuses(&format!("{SMALL} -r close.toml"), &["Close games pay cannot rate", "share"]);
}
