use std::{
    io::Write,
    process::{Command, Stdio},
};

use crate::Folder;

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-ladderlab");

#[test]
fn search_reports_each_configuration() {
    let folder = Folder::new();
    let report =
        folder.json("search --nodes 20000 -c ld -c EXP+ld --cull-sizes 50,500 --cull-ratings 2000");
    assert!(
        report["nodes"].as_u64().unwrap() >= 20_000
            && report["max_path_length"].as_u64().unwrap() > 3
    );
    assert_eq!(report["culls"].as_array().unwrap().len(), 2);
    assert_eq!(
        (&report["rating"], &report["runs"][1]["config"]),
        (&report["runs"][0]["rating"], &"ld+exp".into())
    );
    assert_eq!(folder.ok("search --nodes 100 -c none -c ld --csv").lines().count(), 3);
    folder.refuses("search --nodes 1e12", &["memory limit"]);
    folder.refuses("search -c fast", &["`fast`"]);
}

#[test]
fn selfplay_says_who_won() {
    let folder = Folder::new();
    folder.write(
        "p.csv",
        "ID,Black,White,To move\nmine,h8 i8 j8,a1,black\ntheirs,h8 i8 j8 k8,a1,white\n",
    );
    let outcomes = folder.json("selfplay p.csv --nodes 1000");
    assert_eq!((&outcomes[0]["won"], &outcomes[1]["won"]), (&true.into(), &false.into()));
    folder.write("p.csv", "id,black,white,to_move\nx,h8,z9,black\n");
    folder.refuses("selfplay p.csv", &["Line 2", "z9"]);
}

#[test]
fn a_match_takes_an_outside_engine_and_its_log_replays() {
    let folder = Folder::new();
    let mut command = folder.command(
        "match -c none --openings 1 --nodes 300 --move-time 0 --log games.csv --json --engine",
    );
    let output = command.arg(BRAIN).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["games"].as_array().unwrap().iter().all(|game| game["forfeit"] == false));
    let standings = folder.ok("replay games.csv --rule points");
    assert!(standings.contains(",pbrain-ladderlab,") && standings.lines().count() == 3);
    folder.refuses("match -c ld --engine ./absent", &["Cannot start"]);
    folder.refuses("match -c ld -c LD", &["different players"]);
}

fn converse(input: &str) -> Vec<String> {
    let mut brain =
        Command::new(BRAIN).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    brain.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = brain.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn the_brain_speaks_the_gomocup_protocol() {
    let four = "BOARD\r\n0,0,2\r\n1,0,2\r\n9,9,1\r\n2,0,2\r\n3,0,2\r\nDONE\r\n";
    let replies = converse(&format!(
        "START 20\nstart 15\r\nINFO timeout_turn 0\nINFO folder C:\\x\nBEGIN\nTURN 7,7\nTURN 15,0\nRESTART\n{four}ABOUT\nSWAP2BOARD\nEND\nBEGIN\n"
    ));
    let starts =
        ["ERROR", "OK", "7,7", "ERROR", "ERROR", "OK", "4,0", "name=\"ladderlab\"", "UNKNOWN"];
    assert_eq!(replies.len(), starts.len(), "{replies:?}");
    assert!(
        replies.iter().zip(starts).all(|(reply, start)| reply.starts_with(start)),
        "{replies:?}"
    );
}

#[test]
fn the_brain_makes_no_move_under_a_rule_that_it_does_not_play() {
    for (rule, ask) in [(1, "BEGIN"), (4, "TURN 7,7"), (9, "BOARD\n7,7,2\nDONE")] {
        let replies = converse(&format!(
            "START 15\nINFO timeout_turn 0\nINFO rule {rule}\n{ask}\nRESTART\nINFO rule 0\nBEGIN\n"
        ));
        let refusal = format!("ERROR rule {rule} is not supported, only 0 (free-style)");
        assert_eq!(replies, ["OK", &refusal, "OK", "7,7"]);
    }
}

#[test]
fn the_brain_stops_at_its_memory_limit_however_long_it_may_think() {
    let replies =
        converse("START 15\nINFO timeout_turn 999999999\nINFO max_memory 7000000\nTURN 7,7\nEND\n");
    assert!(
        replies[1].split(',').all(|coordinate| ["6", "7", "8"].contains(&coordinate)),
        "{replies:?}"
    );
}
