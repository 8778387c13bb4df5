//! `ladderlab audit`, and its checks on a heatmap.

use serde_json::json;

use crate::Folder;

#[test]
fn json_gives_verdicts_shares_and_examples() {
    let audit = Folder::new().json("audit --rule points --set draw=3");
    let [first, .., last] = &audit["checks"].as_array().unwrap()[..] else { panic!("{audit}") };
    assert_eq!([&first["id"], &first["verdict"]], ["history-free", "not-refuted"]);
    assert_eq!([&last["id"], &last["verdict"]], ["win-beats-draw", "fails"]);
    // Ten of the 55 wins from 0 to 10 are by one point.
    assert!((last["share"].as_f64().unwrap() - 10.0 / 55.0).abs() < 1e-12);
    assert_eq!(last["examples"][0]["scores"], json!([1, 0]));
    assert_eq!(last["examples"][1]["scores"], json!([0, 0]));
}

#[test]
fn only_strict_turns_a_failure_into_an_exit_code() {
    let folder = Folder::new();
    let run = |line| folder.command(line).output().unwrap();
    let lenient = run("audit --rule close.toml");
    assert!(lenient.status.success() && lenient.stderr.is_empty());
    let report = String::from_utf8(lenient.stdout).unwrap();
    assert!(report.contains("[FAILS] defined") && report.contains("Step `share`"), "{report}");

    let strict = run("audit --rule close.toml --strict");
    assert_eq!((strict.status.code(), strict.stdout), (Some(1), report.into_bytes()));
    assert!(folder.ok("audit --rule points --strict --locale zh").contains("未发现反例"));
}

#[test]
fn strict_accepts_only_the_failures_that_are_allowed() {
    let folder = Folder::new();
    let status = |allow| {
        let line = format!("audit --rule points --set draw=3 --strict --allow {allow}");
        folder.command(&line).output().unwrap().status.code()
    };
    assert_eq!([status("win-beats-draw"), status("bounded")], [Some(0), Some(1)]);
    folder.refuses("audit --rule points --strict --allow bonded", &["Did you mean `bounded`?"]);
}

#[test]
fn a_heatmap_hatches_the_games_that_fail() {
    let folder = Folder::new();
    let svg = |options| folder.ok(&format!("heatmap --rule thuai4 -o - --scores 250,150{options}"));
    let [plain, hatched, clean] =
        ["", " --shade winner-outgains", " --shade winner-never-drops"].map(svg);
    let lines = |svg: &str| svg.matches("<polyline").count();
    assert!(hatched.contains("Hatched: fails winner-outgains") && lines(&hatched) > lines(&plain));
    assert!(clean.contains("Nothing in view fails") && lines(&clean) == lines(&plain));
    folder.refuses("heatmap --rule thuai4 -o - --shade bonded", &["Did you mean `bounded`?"]);
}

#[test]
fn strict_fails_a_check_that_tried_nothing() {
    let folder = Folder::new();
    let rule =
        crate::RULE.replace("[0, 10]", "[0, 1]").replace("prize / margin", "0").replace("-1", "0");
    folder.write("flat.toml", rule);
    let check = &folder.json("audit -r flat.toml")["checks"][6];
    assert_eq!((&check["verdict"], &check["finding"]), (&"not-refuted".into(), &"untried".into()));
    let strict = folder.command("audit -r flat.toml --strict").output().unwrap();
    assert!(
        !strict.status.success() && String::from_utf8_lossy(&strict.stdout).contains("[NOT TRIED]")
    );
    folder.ok(
        "audit -r flat.toml --strict --allow more-score-pays-more --allow narrow-win-pays-less",
    );
}
