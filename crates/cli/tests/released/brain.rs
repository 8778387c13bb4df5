//! `pbrain-ladderlab`'s side of the Gomocup protocol.
//!
//! Frozen at 5feddb0; never edit, add new files instead.

use std::{
    io::Write,
    process::{Command, Stdio},
};

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-ladderlab");

/// The replies to `input`, without the lines that a manager only logs.
fn converse(args: &[&str], input: &str) -> Vec<String> {
    let mut brain = Command::new(BRAIN);
    let mut brain = brain.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    brain.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = brain.wait_with_output().unwrap();
    assert!(output.status.success());
    let is_reply = |line: &&str| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
    String::from_utf8(output.stdout).unwrap().lines().filter(is_reply).map(String::from).collect()
}

fn is_cell(reply: &str) -> bool {
    let on_board = |typed: &str| typed.parse::<u8>().is_ok_and(|number| number < 15);
    reply.split_once(',').is_some_and(|(x, y)| on_board(x) && on_board(y))
}

#[test]
fn it_answers_each_command() {
    let limits = "INFO timeout_turn 0\nINFO timeout_match 0\nINFO time_left 1000\n\
                  INFO max_memory 50000000\nINFO rule 0";
    let our_four = "BOARD\n0,0,1\n9,9,2\n1,0,1\n9,11,2\n2,0,1\n11,9,2\n3,0,1\n12,12,2\nDONE";
    let input = format!(
        "START 15\n{limits}\nBEGIN\nRESTART\nTURN 7,7\nTURN 7,7\nRESTART\n{our_four}\n\
         ABOUT\nNONSENSE\nEND\n"
    );
    for args in [&[][..], &["ld+exp"]] {
        let replies = converse(args, &input);
        let [start, begin, restart, turn, taken, _, five, about, nonsense] = &replies[..] else {
            panic!("{replies:?}");
        };
        assert_eq!([start, restart, five], ["OK", "OK", "4,0"]);
        assert!(is_cell(begin) && is_cell(turn), "{replies:?}");
        assert!(taken.starts_with("ERROR") && nonsense.starts_with("UNKNOWN"), "{replies:?}");
        assert!(about.contains(r#"name="ladderlab""#) && about.contains("version="), "{about}");
    }
}

#[test]
fn it_refuses_an_unknown_switch() {
    assert_eq!(Command::new(BRAIN).arg("nonsense").output().unwrap().status.code(), Some(1));
}
