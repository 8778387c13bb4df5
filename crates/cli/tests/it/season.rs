//! Running a season week by week: who is ranked, one team's games, a change of rule, and the page.

use std::{env, ffi::OsString, path::Path, process::Command};

use serde_json::json;

use crate::Folder;

/// Under `points` Ash has 6, Elm 4, Oak 2 and Fir 0. Elm last played 31 days before the end.
const LOG: &str = "date,home,away,score\n\
    2025-01-01,Elm,Ash,3:0\n2025-01-02,Elm,Fir,3:0\n2025-01-02,Elm,Ash,0:1\n2025-01-20,Ash,Fir,2:0\n\
    2025-02-01,Ash,Fir,9:0\n2025-02-02,Oak,Ash,1:0\n";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("games.csv", LOG);
    folder
}

#[test]
fn new_and_idle_teams_are_listed_apart() {
    let folder = folder();
    assert_eq!(
        folder.ok("replay games.csv -r points --min-games 2 --inactive-days 30"),
        "rank,team,rating,games,wins,draws,losses,last_played,status\n\
         1,Ash,6,5,3,0,2,2025-02-02,\n2,Fir,0,3,0,0,3,2025-02-01,\n\
         ,Oak,2,1,1,0,0,2025-02-02,new\n,Elm,4,3,2,0,1,2025-01-02,idle\n"
    );
    assert!(!folder.ok("replay games.csv -r points --inactive-days 31").contains("idle"));
    folder.write("undated.csv", "home,away,score\nAsh,Elm,1:0\n");
    folder.refuses("replay undated.csv -r elo --inactive-days 5", &["no dates"]);
}

#[test]
fn two_halves_set_the_same_teams_apart_as_the_whole() {
    let (folder, lines) = (folder(), LOG.lines().collect::<Vec<_>>());
    folder.write("first.csv", lines[..4].join("\n"));
    folder.write("second.csv", [&lines[..1], &lines[4..]].concat().join("\n"));
    for rule in ["elo", "glicko2"] {
        let rest = format!("-r {rule} --min-games 3 --inactive-days 30");
        folder.ok(&format!("replay first.csv {rest} -o saved.csv"));
        for rest in [&rest, &format!("-r {rule}")] {
            let resumed = folder.ok(&format!("replay second.csv {rest} --resume saved.csv"));
            assert_eq!(resumed, folder.ok(&format!("replay games.csv {rest}")));
        }
    }
    let again = folder.command("replay games.csv -r glicko2 --resume saved.csv").output().unwrap();
    assert!(String::from_utf8(again.stderr).unwrap().contains("count twice"));
    folder.ok("replay first.csv -r elo -o saved.csv");
    folder.refuses(
        "replay second.csv -r elo --resume saved.csv --inactive-days 30",
        &["last_played", "Elm"],
    );
}

#[test]
fn one_teams_games_are_those_of_the_whole_list() {
    let folder = folder();
    let all = folder.ok("replay games.csv -r elo --games");
    let expected: Vec<_> =
        all.lines().filter(|line| line.contains("Elm") || line.starts_with("number")).collect();
    assert_eq!(expected.len(), 4);
    assert_eq!(
        folder.ok("replay games.csv -r elo --team Elm").lines().collect::<Vec<_>>(),
        expected
    );
    folder.refuses("replay games.csv -r elo --team elm", &["not in the standings", "Elm"]);
}

#[test]
fn a_logs_fingerprint_is_of_its_games() {
    let folder = folder();
    folder.write("one.csv", "home,away,score\nAsh,Elm,3:1\n");
    folder.write("same.tsv", "\u{feff}Team A\tScore A\tTeam B\tScore B\r\nAsh\t3.0\tElm\t1\r\n");
    // printf 'Ash\tElm\t3\t1\n' | sha256sum
    for line in ["one.csv -r elo", "same.tsv -r thuai4"] {
        assert_eq!(folder.ok(&format!("replay {line} --fingerprint")), "7026d29756244df8\n");
    }
    assert!(folder.ok("publish -r elo --log one.csv -o -").contains("7026d29756244df8"));
}

#[test]
fn a_change_of_rule_is_reported_and_published() {
    let folder = folder();
    let old = folder.read("close.toml");
    folder.write(
        "new.toml",
        old.replace("= 12", "= 6").replace("\"-1\"", "\"-9\"").replace(" / ", "/"),
    );
    let report = folder.json("diff games.csv -r new.toml --previous close.toml --map map.svg");
    assert_eq!(report["constants"], json!([{ "name": "prize", "before": 12, "after": 6 }]));
    assert_eq!(report["formulas"], json!([{ "name": "win.loser", "before": "-1", "after": "-9" }]));
    assert_eq!(
        report["checks"][0],
        json!({ "name": "winner-outgains", "before": "proved", "after": "fails" })
    );
    // Ash won by 1, 2 and 9 and lost twice. Oak won once, by 1.
    let [ash, oak] = [0, 1].map(|place| &report["teams"][place]);
    assert_eq!(
        (&ash["team"], &ash["ranks"], &ash["moved"]),
        (&json!("Ash"), &json!([1, 3]), &json!(-2))
    );
    assert_eq!(*oak, json!({ "team": "Oak", "ranks": [2, 1], "ratings": [112, 106], "moved": 1 }));
    assert!(folder.read("map.svg").starts_with("<svg"));
    assert!(folder.ok("diff games.csv -r new.toml --previous close.toml").contains("3 of 4 teams"));

    let page = folder.ok("publish -r new.toml --previous close.toml --log games.csv -o -");
    for part in ["What changes", "3 of 4 teams", "112 → 106", "<code>-9</code>"] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn says_what_a_page_holds_and_refuses_a_season_past_the_limit() {
    let folder = folder();
    let output = folder.command("publish -r elo --log games.csv -o season.html").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("every team's name and every game"));
    folder.refuses("publish -r elo --log games.csv -o games.csv", &["games.csv"]);
    let crowd: Vec<_> = (0..1001).map(|n| format!("a{n},b{n},1:0")).collect();
    folder.write("crowd.csv", format!("home,away,score\n{}", crowd.join("\n")));
    folder.refuses("publish -r elo --log crowd.csv -o page.html", &["2000 teams", "division"]);
}

const WORKFLOW: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/pages.yml");

#[test]
fn the_workflow_publishes_only_a_rule_that_passes() {
    let workflow = std::fs::read_to_string(WORKFLOW).unwrap();
    let commands = workflow.lines().filter_map(|line| line.trim().strip_prefix("run: "));
    let script = commands.filter(|line| line.contains("--rule")).collect::<Vec<_>>().join("\n");
    let mut path = OsString::from(Path::new(env!("CARGO_BIN_EXE_ladderlab")).parent().unwrap());
    path.extend([":".into(), env::var_os("PATH").unwrap()]);
    for (rule, passes) in [("balanced", true), ("thuai4", false)] {
        let folder = folder();
        folder.write("rule.toml", folder.ok(&format!("rules {rule}")));
        let mut shell = Command::new("sh");
        let run =
            shell.args(["-ec", &script]).env("PATH", &path).current_dir(folder.path("")).output();
        assert_eq!(
            [run.unwrap().status.success(), folder.path("site/index.html").exists()],
            [passes; 2]
        );
    }
}

#[test]
fn actionlint_accepts_the_workflow() {
    match Command::new("actionlint").arg(WORKFLOW).output() {
        Ok(output) => {
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        }
        Err(error) => assert!(env::var_os("CI").is_none(), "cannot run actionlint: {error}"),
    }
}
