//! `evaluate` and `tune`.

use serde_json::json;

use crate::Folder;

#[test]
fn evaluate_lists_the_rules_in_order_and_draws_a_chart() {
    let folder = Folder::new();
    folder.ok("simulate -r thuai6 --seasons 10 --log log.csv");
    let report = folder.json("evaluate log.csv -r elo -r thuai6 --from 2025-04-16 --chart fit.svg");
    let entrants = report["entrants"].as_array().unwrap();
    // 24 teams play 60 games each over 30 days.
    assert_eq!(
        (&entrants[0]["name"], &entrants[1]["games"], entrants.len()),
        (&json!("Elo"), &json!(360), 2)
    );
    assert!(
        ["log_loss", "brier"]
            .iter()
            .all(|key| entrants[0][key].as_f64() < report["baseline"][key].as_f64())
    );
    assert!(folder.read("fit.svg").contains("Chance given"));
    folder.refuses("evaluate log.csv -r elo --from 2030-01-01", &["0 from then on"]);
    folder.refuses("evaluate log.csv -r elo --from 01/02/2025", &["year first"]);
}

#[test]
fn tune_writes_the_file_and_fails_if_a_check_resists() {
    let folder = Folder::new();
    let report = folder.json("tune -r points --set draw=5 --vary draw --principles -o fair.toml");
    assert_eq!(report["changes"], json!([{ "name": "draw", "before": 5, "after": 2 }]));
    assert!(folder.read("fair.toml").contains("League points (changed: draw = 2)"));
    folder.ok("audit -r fair.toml --strict");

    let failed = folder.command("tune -r close.toml --principles -o best.toml").output().unwrap();
    assert!(
        !failed.status.success() && String::from_utf8(failed.stderr).unwrap().contains("defined")
    );
    assert!(folder.read("best.toml").contains("prize / margin"));
    folder.refuses("tune -r elo --principles --vary kk", &["Did you mean `k`?"]);
    folder.refuses("tune -r close.toml --principles -o close.toml", &["is an input"]);
}
