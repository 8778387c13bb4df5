//! The rules that ship, against the organisers' own results.

use std::{fs, path::Path};

use ladderlab_rating::{Game, Kind, Rule, Text};

use crate::support::{BUILTINS, builtin, change, has_chinese};

#[test]
fn every_vector_matches() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/vectors");
    let mut misses = Vec::new();
    for (id, rule) in BUILTINS.iter().filter(|(id, _)| *id != "elo") {
        let table = fs::read_to_string(folder.join(format!("{id}.csv"))).expect(id);
        let tolerance = if *id == "thuai5-final" { 1e-6 } else { 0.0 };
        assert!(table.lines().count() > 1, "{id} has no vectors");
        for line in table.lines().skip(1) {
            let row: Vec<f64> = line.split(',').map(|cell| cell.parse().unwrap()).collect();
            let columns: Vec<_> = row.chunks(rule.teams()).collect();
            let [ratings, scores, expected] = columns[..] else { panic!("{id}: {line}") };
            let new = rule.calculate(&Game::new(ratings, scores)).map(|outcome| outcome.new);
            let matches =
                |new: &Vec<f64>| new.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
            if !new.as_ref().is_ok_and(matches) {
                misses.push(format!("{id}: {line} gave {new:?}"));
            }
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
    assert_eq!(fs::read_dir(folder).unwrap().count(), BUILTINS.len() - 1, "a file has no rule");
}

#[test]
fn elo_matches_cases_worked_by_hand() {
    let elo = builtin("elo");
    assert_eq!(change(&elo, [1500.0, 1500.0], [1.0, 0.0]), [16.0, -16.0]);
    // 400 points behind, the expected result is 1/11: 32 * 10/11 = 29.1 and 32 * 1/11 = 2.9.
    assert_eq!(change(&elo, [1500.0, 1900.0], [9.0, 0.0]), [29.0, -29.0]);
    assert_eq!(change(&elo, [1500.0, 1900.0], [0.0, 1.0]), [-3.0, 3.0]);
    // 32 * (1/2 - 1/11) = 13.1.
    assert_eq!(change(&elo, [1900.0, 1500.0], [2.0, 2.0]), [-13.0, 13.0]);
    assert_eq!(change(&elo, [1500.0, 1500.0], [2.0, 2.0]), [0.0, 0.0]);
}

#[test]
fn the_published_four_come_first() {
    let ids: Vec<_> = BUILTINS.iter().map(|(id, _)| *id).collect();
    assert_eq!(ids[..4], ["thuai4", "thuai5", "thuai6", "thuai6-competition"]);
    assert!(BUILTINS[4..].iter().all(|(_, rule)| !rule.origin().unwrap().published));
}

#[test]
fn everything_is_explained_in_both_languages() {
    for (id, rule) in BUILTINS.iter() {
        let check = |what: &str, text: Option<&Text>| {
            let sound = |t: &Text| !t.en.is_empty() && !has_chinese(&t.en) && has_chinese(&t.zh);
            assert!(text.is_some_and(sound), "{id}: {what}");
        };
        check("name", Some(rule.name()));
        check("about", rule.about());
        check("origin", rule.origin().and_then(|origin| origin.source.as_ref()));
        for param in rule.params() {
            check(&param.name, param.about.as_ref());
        }

        let drawn = Game::new(rule.example().ratings.clone(), vec![1.0; rule.teams()]);
        let mut steps: Vec<_> = [rule.example(), &drawn]
            .into_iter()
            .flat_map(|game| rule.calculate(game).unwrap().pairings.remove(0).steps)
            .filter(|step| !step.name.contains('.'))
            .inspect(|step| check(&step.name, step.about.as_ref()))
            .map(|step| step.name)
            .collect();
        steps.sort();
        steps.dedup();
        assert_eq!(steps.len(), rule.source().matches("[steps.").count(), "{id}: unused step");
    }
}

#[test]
fn examples_show_the_rule_at_work() {
    for (id, rule) in BUILTINS.iter() {
        let (game, ladder) = (rule.example(), rule.kind() == Kind::Ladder);
        let change = rule.calculate(game).unwrap().change;
        assert!(change[0] > 0.0, "{id}");
        assert_eq!(change[1] < 0.0, ladder, "{id}");
        assert!(!ladder || game.ratings[0] != game.ratings[1], "{id}");
    }
}

#[test]
fn no_slider_ends_where_the_rule_is_undefined() {
    for (id, rule) in BUILTINS.iter() {
        let even = Game::new(vec![100.0; rule.teams()], rule.example().scores.clone());
        for param in rule.params() {
            for value in [param.min, param.max] {
                let rule = rule.with_param(&param.name, value).unwrap();
                let steps = rule.calculate(&even).unwrap().pairings.remove(0).steps;
                assert!(steps.iter().all(|step| step.value.is_finite()), "{id}: {}", param.name);
            }
        }
    }
}

#[test]
fn thuai6_has_two_legs_and_thuai9_four_teams() {
    assert_eq!(["thuai6", "thuai6-competition", "thuai7"].map(|id| builtin(id).legs()), [2, 2, 1]);
    assert_eq!(["thuai9", "thuai9-duel"].map(|id| builtin(id).teams()), [4, 2]);
}

#[test]
fn ids_ignore_case_and_a_slip_gets_a_suggestion() {
    assert_eq!(builtin("THUAI4").name().en, "THUAI4 ladder");
    let error = Rule::builtin("thuai9-dual").unwrap_err();
    assert_eq!(error.help.unwrap().en, "Did you mean `thuai9-duel`?");
}
