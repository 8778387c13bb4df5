//! Rule files of format 1, their `~1` tokens, and the built-in rules.
//!
//! The games' changes were worked out in Python, from the format's description.
//!
//! Frozen at 5feddb0; never edit, add new files instead.

use std::{collections::BTreeMap, fs, path::Path};

use ladderlab_rating::{Game, Kind, Rule};
use serde::Deserialize;

#[derive(Deserialize)]
struct Released {
    rules: Vec<SavedRule>,
    /// Fingerprints by id.
    builtins: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct SavedRule {
    file: String,
    token: String,
    fingerprint: String,
    games: Vec<RatedGame>,
}

#[derive(Deserialize)]
struct RatedGame {
    ratings: Vec<f64>,
    scores: Vec<f64>,
    change: Vec<f64>,
}

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../www/tests/compatibility");
    fs::read_to_string(folder.join(name)).unwrap()
}

fn released() -> Released {
    serde_json::from_str(&fixture("released-rules.json")).unwrap()
}

#[test]
fn files_and_tokens_keep_their_fingerprints_and_results() {
    for SavedRule { file, token, fingerprint, games } in released().rules {
        let source = fixture(&file);
        for rule in [Rule::parse(&source).unwrap(), Rule::named(&token).unwrap()] {
            assert_eq!(rule.source(), source, "{file}");
            assert_eq!(rule.fingerprint(), fingerprint, "{file}");
            for RatedGame { ratings, scores, change } in &games {
                let found = rule.calculate(&Game::new(&ratings[..], &scores[..])).unwrap().change;
                let near = found.iter().zip(change).all(|(a, b)| (a - b).abs() < 1e-9);
                assert!(near && found.len() == change.len(), "{file}: {found:?}, not {change:?}");
            }
        }
    }
}

#[test]
fn every_key_is_read() {
    let rule = Rule::parse(&fixture("every-feature.toml")).unwrap();
    assert_eq!([&rule.name().en, &rule.name().zh], ["Three-way cup", "三方杯"]);
    assert_eq!(rule.about().unwrap().en, "只有中文的说明。");
    assert_eq!((rule.kind(), rule.start()), (Kind::Competition, 1000.5));
    assert_eq!((rule.teams(), rule.legs()), (3, 4));
    let origin = rule.origin().unwrap();
    assert!(origin.published && origin.deployed);
    assert_eq!(origin.source.as_ref().unwrap().zh, "公告");
    assert_eq!((rule.domain().scores, rule.domain().gap), ((-10.0, 90.0), 300.0));
    assert_eq!(rule.example(), &Game::new([1000.0, 1100.0, 950.0], [40.0, 25.0, -5.0]));

    let params: Vec<_> = rule.params().iter().map(|param| (&*param.name, param.value)).collect();
    assert_eq!(params, [("底分", 6.0), ("_weight2", 0.25), ("scale", 200.0)]);
    let weight = &rule.params()[1];
    assert_eq!((weight.min, weight.max), (-1.0, 2.0));
    assert_eq!(weight.about.as_ref().unwrap().en, "Per point.");

    let steps = &rule.calculate(rule.example()).unwrap().pairings[0].steps;
    let about = |name| &steps.iter().find(|step| step.name == name).unwrap().about;
    assert_eq!(about("total"), &Some("Uses later steps.".into()));
    assert_eq!(about("win.winner"), &Some("The winner's gain.".into()));
}

#[test]
fn a_rule_with_names_reserved_since_can_be_tuned_and_forked() {
    let rule = Rule::parse(&fixture("reserved-params.toml")).unwrap();
    let rule = rule.with_param("pi", 3.0).unwrap().with_param("sum", 7.0).unwrap().fork().unwrap();
    // 284 and -722 at first, and the two parameters were 41 and 47.
    assert_eq!(rule.calculate(rule.example()).unwrap().change, [246.0, -682.0]);
}

#[test]
fn built_in_rules_keep_their_ids_and_fingerprints() {
    let listed: Vec<_> = Rule::builtins().into_iter().map(|(id, _)| id).collect();
    for (id, fingerprint) in released().builtins {
        assert!(listed.contains(&id.as_str()), "{id}");
        assert_eq!(Rule::builtin(&id).unwrap().fingerprint(), fingerprint, "{id}");
        assert_eq!(Rule::named(&id).unwrap().fingerprint(), fingerprint, "{id}");
    }
}
