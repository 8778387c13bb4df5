//! What a rule and its working are called.

use ladderlab_rating::{Game, Rule};

use crate::support::{HEAD, WIN, builtin, parsed, paying};

#[test]
fn changed_parameters_change_the_name_and_end_the_origin() {
    for (id, rule) in Rule::builtins().into_iter().filter(|(_, rule)| !rule.params().is_empty()) {
        let first = &rule.params()[0];
        let changed = rule.with_param(&first.name, 12_345.0).unwrap();
        let marked = changed.marked_against(&rule).unwrap();
        assert_eq!(
            marked.name().en,
            format!("{} (changed: {} = 12345)", rule.name().en, first.name)
        );
        assert!(marked.name().zh.ends_with("= 12345）") && marked.origin().is_none(), "{id}");
        assert_eq!(marked.fingerprint(), changed.fingerprint());
        assert_eq!(rule.marked_against(&rule).unwrap().source(), rule.source());
    }
}

#[test]
fn a_name_is_marked_however_the_file_is_laid_out() {
    for (name, origin) in [
        (r#""Bob's \"best\"""#, "origin.published = true\nlegs = 2\norigin.deployed = true"),
        (r#"'''Bob's "best"'''"#, "legs = 2\norigin = { published = true }"),
    ] {
        let fork =
            parsed(&format!("{}{origin}\n{WIN}", HEAD.replace("\"Test\"", name))).fork().unwrap();
        assert_eq!(
            (&*fork.name().en, fork.legs(), fork.origin()),
            ("Bob's \"best\" (variant)", 2, None)
        );
    }
}

#[test]
fn thuai8_used_the_rule_of_thuai7() {
    assert_eq!(builtin("THUAI8").source(), builtin("thuai7").source());
}

#[test]
fn the_working_has_this_games_numbers() {
    let formula = "k * max(gap, -gap) - gap + gap^2 + third";
    let rule =
        parsed(&format!("{}[params]\nk = 2\n[steps]\nthird = 'margin / 3'", paying(formula)));
    let outcome = rule.calculate(&Game::new([10.0, 15.0], [7.0, 3.0])).unwrap();
    let lines: Vec<_> = outcome.pairings[0].steps.iter().map(|step| &*step.substituted).collect();
    assert_eq!(lines, ["4 / 3", "2 * max(-5, -(-5)) - (-5) + (-5)^2 + 1.33333", "0"]);
}
