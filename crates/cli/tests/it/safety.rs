//! What no command may do to a user's files or terminal.

use std::{fs, process::Output};

use crate::{Folder, RULE};

const LOG: &str = "team_a,team_b,score_a,score_b\nP,Q,3,1\n";

#[test]
fn an_output_never_replaces_an_input() {
    let folder = Folder::new();
    let files = [("a.csv", LOG), ("s.csv", "P 100"), ("p.md", "Hello"), ("close.toml", RULE)];
    for (name, contents) in files {
        folder.write(name, contents);
    }
    fs::hard_link(folder.path("a.csv"), folder.path("link.csv")).unwrap();
    for line in [
        "replay a.csv -r elo -o a.csv",
        "replay a.csv -r elo -o ./link.csv",
        "replay a.csv -r elo --starts s.csv -o s.csv",
        "replay a.csv -r elo --compare close.toml -o close.toml",
        "export -r close.toml --lang js -o close.toml",
        "heatmap -r elo --minus close.toml --format csv -o close.toml",
        "publish -r elo --prose p.md -o p.md",
        "simulate -r elo -r close.toml --log close.toml",
    ] {
        folder.refuses(line, &["is an input"]);
    }
    let redirected = folder
        .command("replay - -r elo -o a.csv")
        .stdin(fs::File::open(folder.path("a.csv")).unwrap())
        .output();
    assert!(!redirected.unwrap().status.success());
    assert!(files.iter().all(|(name, contents)| folder.read(name) == *contents));
}

#[test]
fn an_output_is_tried_before_the_work() {
    // Played out, this match would take hours.
    let line = "match -c none -c ld --openings 1000 --nodes 5000000 --log";
    Folder::new().refuses(&format!("{line} missing/g.csv"), &["Cannot write missing/g.csv"]);
    Folder::new().refuses(&format!("{line} ."), &["Cannot write ."]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_leaves_no_file_behind() {
    let folder = Folder::new();
    folder.write("a.csv", LOG.to_owned() + &"P,Q,3,1\n".repeat(300_000));
    let others = || {
        let entries = fs::read_dir(folder.path("")).unwrap().flatten();
        entries
            .filter(|entry| !["a.csv", "close.toml"].iter().any(|name| entry.file_name() == *name))
    };
    // The command leaves signals alone if it inherits any as ignored, as it would under `nohup`.
    let mut child = std::process::Command::new("env")
        .args(["--default-signal", env!("CARGO_BIN_EXE_ladderlab")])
        .args("replay a.csv -r elo --games -o out.json".split(' '))
        .current_dir(folder.path(""))
        .spawn()
        .unwrap();
    while !others().any(|entry| entry.metadata().is_ok_and(|file| file.len() > 0)) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -TERM {}", child.id())])
        .status()
        .unwrap();
    assert_eq!((child.wait().unwrap().code(), others().count()), (Some(130), 0));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = Folder::new();
    let evil = "\u{1b}[2J\u{9b}1m\u{7}\u{202e}";
    folder.write("a.csv", format!("date,a,b,score,{evil}\n{evil},P{evil},Q,3:1\n"));
    folder.write("bad.csv", format!("a{evil},b{evil}\nP,Q\n"));
    folder.write(
        "r.toml",
        RULE.replace("Close games pay", "\\u001b[2J\u{9b}\\r\\n").replace("/ margin", "\\u000b"),
    );
    folder.write("raw.toml", RULE.replace("Close", evil));
    for line in [
        "replay a.csv -r r.toml",
        "replay a.csv -r r.toml --games --json",
        "replay bad.csv -r elo",
        &format!("replay {evil} -r elo"),
        &format!("plan a.csv -r r.toml --team P{evil}"),
        "plan a.csv -r r.toml --team Q",
        "calc -r r.toml --ratings 1,2 --scores 3,1",
        "calc -r raw.toml --ratings 1,2 --scores 3,1",
        "audit -r r.toml",
        "simulate -r r.toml --teams 4 --games 4 --seasons 10",
    ] {
        let Output { stdout, stderr, .. } = folder.command(line).output().unwrap();
        let said = String::from_utf8([stdout, stderr].concat()).unwrap();
        assert!(said.contains('␛') || said.contains("?[2J"), "{line}: {said}");
        assert!(
            !said.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'),
            "{line}: {said:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn long_outputs_are_streamed() {
    let folder = Folder::new();
    folder.write(
        "games.csv",
        "rating_a,rating_b,score_a,score_b\n".to_owned() + &"1,1,1,0\n".repeat(600_000),
    );
    folder.write("commas.csv", LOG.to_owned() + &",".repeat(20 << 20));
    // Holding every row, cell or JSON value at once would take more.
    let capped = |megabytes: u32, line: &str| {
        let script = format!("ulimit -d {megabytes}000; exec \"$0\" {line} >/dev/null");
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_ladderlab")])
            .current_dir(folder.path(""))
            .status()
            .unwrap()
            .code()
    };
    assert_eq!(capped(40, "calc -r elo --batch games.csv"), Some(0));
    assert_eq!(capped(40, "ranks --games 10000000 --changes --json"), Some(0));
    assert_eq!(capped(160, "replay commas.csv -r elo"), Some(1));
}
