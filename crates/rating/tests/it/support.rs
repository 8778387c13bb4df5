//! Small rules, and generators of games and formulas.

use std::sync::LazyLock;

use ladderlab_rating::{Error, Game, Rule};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

pub(crate) static BUILTINS: LazyLock<Vec<(&str, Rule)>> = LazyLock::new(Rule::builtins);

/// The first five lines of a rule file.
pub(crate) const HEAD: &str = r#"format = 1
name = "Test"
kind = "ladder"
start = 0
domain = { scores = [0, 100], gap = 50 }
"#;

/// A `[win]` table for files that are about something else.
pub(crate) const WIN: &str = "[win]\nwinner = \"1\"\nloser = \"-1\"\n";

/// A rule file whose winner gets `formula`, which starts at line 7, column 11.
pub(crate) fn paying(formula: &str) -> String {
    format!("{HEAD}[win]\nwinner = \"{formula}\"\nloser = \"0\"\n")
}

#[track_caller]
pub(crate) fn parsed(source: &str) -> Rule {
    Rule::parse(source).unwrap_or_else(|error| panic!("{error:?} in\n{source}"))
}

#[track_caller]
pub(crate) fn builtin(id: &str) -> Rule {
    Rule::builtin(id).expect(id)
}

#[track_caller]
pub(crate) fn refused(source: &str) -> Error {
    let error = Rule::parse(source).map(drop).expect_err(source);
    assert_bilingual(&error);
    error
}

#[track_caller]
pub(crate) fn assert_bilingual(error: &Error) {
    for text in [Some(&error.message), error.help.as_deref()].into_iter().flatten() {
        assert!(!text.en.is_empty() && text.en != text.zh && has_chinese(&text.zh), "{error:?}");
    }
}

pub(crate) fn has_chinese(text: &str) -> bool {
    text.contains(|c| ('\u{4E00}'..='\u{9FFF}').contains(&c))
}

#[track_caller]
pub(crate) fn change(rule: &Rule, ratings: [f64; 2], scores: [f64; 2]) -> Vec<f64> {
    rule.calculate(&Game::new(ratings, scores)).expect("the rule is defined").change
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() }
}

/// Games in and around the rule's domain, with many ties.
fn game_for(rule: &Rule) -> impl Strategy<Value = Game> + use<> {
    let around = |reach: f64| {
        prop_oneof![
            (-1..3).prop_map(move |n| f64::from(n) * reach / 2.0),
            (0.0..reach).prop_map(f64::round),
            -reach..2.0 * reach,
        ]
    };
    let (domain, teams) = (rule.domain(), rule.teams());
    (vec(around(domain.gap), teams), vec(around(domain.scores.1), teams))
        .prop_map(|(ratings, scores)| Game::new(ratings, scores))
}

/// A built-in or a generated rule, and `count` games for it.
pub(crate) fn rule_and_games(count: usize) -> impl Strategy<Value = (Rule, Vec<Game>)> {
    any_rule()
        .prop_flat_map(move |rule| (vec(game_for(&rule), count), Just(rule)))
        .prop_map(|(games, rule)| (rule, games))
}

pub(crate) fn any_rule() -> impl Strategy<Value = Rule> {
    prop_oneof![(0..BUILTINS.len()).prop_map(|i| BUILTINS[i].1.clone()), generated_rule()]
}

/// Rules whose steps are shared between formulas, and which are often undefined in places.
fn generated_rule() -> impl Strategy<Value = Rule> {
    let changes = || (formula(&["a", "b"]), formula(&["a", "b"]));
    let teams = select(&[2, 2, 3, 4][..]);
    (teams, formula(&[]), formula(&["a"]), changes(), proptest::option::of(changes())).prop_map(
        |(teams, a, b, (winner, loser), draw)| {
            let draw = draw.map_or_else(String::new, |(underdog, favourite)| {
                format!("draw = {{ underdog = '{underdog}', favourite = '{favourite}' }}")
            });
            parsed(&format!(
                "{HEAD}teams = {teams}\nsteps = {{ b = '{b}', a = '{a}' }}\n\
                 win = {{ winner = '{winner}', loser = '{loser}' }}\n{draw}"
            ))
        },
    )
}

pub(crate) const VALUES: &str =
    "winner_score loser_score winner_rating loser_rating margin gap spread gap margin 0 2 0.03";
pub(crate) const UNARY: &str =
    "- abs sqrt exp ln log10 tanh erf sigmoid floor ceil round round_even not";
pub(crate) const INFIX: &str = "+ - * / + - * / ^ < <= > >= == != and or";

fn formula(steps: &[&'static str]) -> BoxedStrategy<String> {
    let word = |words: &'static str| select(words.split(' ').collect::<Vec<_>>());
    let leaves: Vec<_> = VALUES.split(' ').chain(steps.repeat(3)).collect();
    select(leaves)
        .prop_map(str::to_owned)
        .prop_recursive(5, 32, 2, move |term| {
            prop_oneof![
                2 => (word(UNARY), term.clone()).prop_map(|(f, x)| format!("({f}({x}))")),
                5 => (word(INFIX), vec(term.clone(), 2))
                    .prop_map(|(op, x)| format!("({} {op} {})", x[0], x[1])),
                1 => (word("if clamp min max"), vec(term, 3))
                    .prop_map(|(f, x)| format!("{f}({})", x.join(", "))),
            ]
        })
        .boxed()
}
