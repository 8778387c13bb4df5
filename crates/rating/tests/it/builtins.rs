//! The rules that ship, against the organisers' own results.

use ladderlab_rating::{Game, Given, Kind, Outcome, Rule, StepValue, Text};

use crate::support::{BUILTINS, builtin, change, has_chinese, reference, results};

/// The working for the first team or the first pair.
fn first_steps(mut outcome: Outcome) -> Vec<StepValue> {
    if outcome.pairings.is_empty() {
        outcome.working.remove(0).steps
    } else {
        outcome.pairings.remove(0).steps
    }
}

#[test]
fn every_vector_matches() {
    let (mut misses, mut unchecked) = (Vec::new(), Vec::new());
    for (id, rule) in BUILTINS.iter() {
        let is_rounded = !["thuai5-final", "glicko2", "openskill"].contains(id);
        let is_near = |(a, b): (&f64, &f64)| (a - b).abs() <= if is_rounded { 0.0 } else { 1e-6 };
        let vectors = reference(id, rule);
        unchecked.extend(vectors.is_empty().then_some(*id));
        for (game, given, expected) in vectors {
            let new = results(rule, &game, &given).unwrap_or_default();
            if new.len() != expected.len() || !new.iter().zip(&expected).all(is_near) {
                misses.push(format!("{id}: {game:?} gave {new:?}, not {expected:?}"));
            }
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
    assert_eq!(unchecked, ["balanced", "elo", "thuai10"], "the tests below work these by hand");
}

#[test]
fn balanced_pays_for_beating_the_expected_margin() {
    let rule = builtin("balanced");
    // 4 * (625 - 125) + 1000 = 3000, of which 3.5% is 105, and 95% of that is 99.75.
    assert_eq!(change(&rule, [3000.0, 4000.0], [625.0, 0.0]), [105.0, -100.0]);
    assert_eq!(change(&rule, [5000.0, 3000.0], [625.0, 0.0]), [0.0, 0.0]);
}

#[test]
fn thuai10_keeps_what_breaks_its_ties() {
    let given = [Given::new("difference", [1.0, -2.0]), Given::new("scored", [10.0, 20.0])];
    let after =
        |scores| results(&builtin("thuai10"), &Game::new([3.0, 4.0], scores), &given).unwrap();
    assert_eq!(after([5.0, 2.0]), [6.0, 4.0, 4.0, -5.0, 15.0, 22.0]);
    assert_eq!(after([2.0, 2.0]), [4.0, 5.0, 1.0, -2.0, 12.0, 22.0]);
}

/// The paper's equation for the new volatility, solved by bisection.
#[test]
fn two_steps_find_glicko_volatility_over_the_stated_range() {
    let rule = builtin("glicko2").with_param("tau", 0.8).unwrap();
    for corner in 0..4 * 4 * 4 * 9 {
        let [mine, theirs] = [corner % 4, corner / 4 % 4].map(|it| [30.0, 80.0, 200.0, 350.0][it]);
        let (sigma, gap) =
            ([0.03, 0.06, 0.08, 0.1][corner / 16 % 4], (corner / 64) as f64 * 400.0 - 1600.0);
        let [phi, other]: [f64; 2] = [mine / 173.7178, theirs / 173.7178];
        let weight = 1.0 / (1.0 + 3.0 * (other / std::f64::consts::PI).powi(2)).sqrt();
        let expected = 1.0 / (1.0 + (-weight * gap / 173.7178).exp());
        let variance = 1.0 / (weight * weight * expected * (1.0 - expected));
        let (delta, old) = (variance * weight * (1.0 - expected), f64::ln(sigma * sigma));
        let mut ends = [old - 1.0, old + 1.0];
        for _ in 0..60 {
            let middle = ends[0].midpoint(ends[1]);
            let sum = phi * phi + variance + middle.exp();
            let excess =
                middle.exp() * (delta * delta - sum) / (2.0 * sum * sum) - (middle - old) / 0.64;
            ends[usize::from(excess < 0.0)] = middle;
        }
        let given = [Given::new("deviation", [mine, theirs]), Given::new("volatility", [sigma; 2])];
        let new = results(&rule, &Game::new([1500.0 + gap, 1500.0], [1.0, 0.0]), &given).unwrap();
        assert!((new[4] - (ends[0] / 2.0).exp()).abs() < 1e-6, "{given:?} at {gap}");
    }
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
        for state in rule.states() {
            check(&state.name, state.about.as_ref());
        }

        let drawn = Game::new(rule.example().ratings.clone(), vec![1.0; rule.teams()]);
        let mut steps: Vec<_> = [rule.example(), &drawn]
            .into_iter()
            .flat_map(|game| first_steps(rule.calculate(game).unwrap()))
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
                let steps = first_steps(rule.calculate(&even).unwrap());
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
