//! Format 2: what its words mean, what it refuses, and conversion to it.

use ladderlab_rating::{ErrorKind, Finding, Game, Given, Lang, Layer, Plane, Roster, Round, Rule};
use proptest::prelude::*;

use crate::{
    errors::assert_refused,
    support::{
        BUILTINS, CLUB, ROUND_TABLE, parsed, reference, refused, results, rule_and_games, seeded,
    },
};

/// The first five lines of a rule file.
const HEAD: &str =
    "format = 2\nname = 'T'\nkind = 'ladder'\nstart = 0\ndomain = { scores = [0, 9], gap = 9 }\n";

#[test]
fn state_inputs_and_tables_give_results_worked_by_hand() {
    let (club, game) = (parsed(CLUB), Game::new([1500.0, 1550.0], [2.0, 0.0]));
    // The home edge levels the teams, so each moves by half its stake.
    assert_eq!(results(&club, &game, &[]).unwrap(), [1520.0, 1530.0, 1.0, 0.0, 1500.0, 1500.0]);
    let given = [
        Given::new("games", [10.0, 29.5]),
        Given::new("streak", [12.0, 3.0]),
        Given::new("weight", [2.0]),
    ];
    assert_eq!(results(&club, &game, &given).unwrap()[..4], [1530.0, 1520.0, 13.0, 0.0]);
    // Below its first row a table gives that row. Fifty idle days offset the lead of fifty.
    let given = [
        Given::new("games", [-1.0, 30.0]),
        Given::new("neutral", [1.0]),
        Given::new("idle_days", [0.0, 70.0]),
    ];
    assert_eq!(results(&club, &game, &given).unwrap()[..2], [1520.0, 1540.0]);
}

#[test]
fn sums_run_over_the_other_teams() {
    let new =
        results(&parsed(ROUND_TABLE), &Game::new([1.0, 2.0, 3.0], [40.0, 0.0, 40.0]), &[]).unwrap();
    for (new, expected) in new.iter().zip([3.613, 4.233, 7.813]) {
        assert!((new - expected).abs() < 1e-12, "{new}");
    }
    // The pool is 80, and the other two seats add up to 5, 4 and 3.
    assert_eq!(new[3..6], [40.0 + 40.0 + 800.0, -40.0 - 40.0 + 640.0, 40.0 + 40.0 + 480.0]);
    // Python's `math.erfc(40 / math.pi)`.
    assert!(
        (new[6] / 1.737_865_320_392_668e-72 - 1.0).abs() < 1e-12 && new[7] == 1.0,
        "{}",
        new[6]
    );
}

#[test]
fn the_working_has_a_line_for_each_pair() {
    let outcome = parsed(ROUND_TABLE).calculate(&Game::new([0.0; 3], [7.0, 2.0, 1.0])).unwrap();
    let leads = outcome.working[1].steps.iter().filter(|step| step.name == "lead");
    let leads: Vec<_> = leads.map(|step| (step.other, &*step.substituted, step.value)).collect();
    assert_eq!(leads, [(Some(0), "2 - 7", -5.0), (Some(2), "2 - 1", 1.0)]);
}

#[test]
fn a_fault_is_placed_and_given_a_fix() {
    let four = "teams = 4\n";
    for (top, body, at, message, help) in [
        (four, "next.rating = '1 + other.rating'", (7, 20), "outside a sum", "`sum(other.rating)`"),
        (four, "next.rating = 'result'", (7, 16), "outside a sum", "`teams = 2`"),
        (four, "steps.a = 'other.score'\nnext.rating = 'a'", (8, 16), "about a pair", "`sum(a)`"),
        ("", "tables.k = [[5, 1], [2, 1]]\nnext.rating = '1'", (6, 21), "order", ""),
        ("", "steps = { a = 'other.b', b = 'a' }\nnext.rating = 'a'", (6, 15), "", ""),
        ("", "state.form = 0\nnext.rating = 'other.from'", (7, 16), "Unknown name", "`other.form`"),
        ("", "next = { rating = '1', streak = '1' }", (6, 24), "is no state", "`[state]`"),
        ("", "rank_by = ['score']\nnext.rating = '1'", (6, 13), "cannot use `score`", "state"),
        ("", "params.games = 1\nnext.rating = '1'", (6, 8), "is taken", "`my_games`"),
        ("", "win.winner = '1'", (6, 1), "`win`", "`[next]`"),
        ("teams = [4, 2]\n", "next.rating = '1'", (6, 9), "[fewest, most]", ""),
    ] {
        assert_refused(&format!("{HEAD}{top}{body}"), at, message, help);
    }
}

#[test]
fn each_limit_is_refused_as_one() {
    let many = |count, entry: &dyn Fn(usize) -> String| (0..count).map(entry).collect::<String>();
    for body in [
        many(17, &|i| format!("state.s{i} = 0\n")),
        many(17, &|i| format!("game.g{i} = 0\n")),
        many(17, &|i| format!("tables.t{i} = [[0, 1]]\n")),
        format!("tables.t = [{}]\n", many(1025, &|i| format!("[{i}, 1],"))),
        format!("teams = 8\nsteps.deep = '{}1{}'\n", "sum(".repeat(30), ")".repeat(30)),
    ] {
        assert_eq!(
            refused(&format!("{HEAD}{body}next.rating = '1'")).kind,
            ErrorKind::Limit,
            "{body}"
        );
    }
}

#[test]
fn the_plane_goes_through_the_games_state() {
    let given = [Given::new("games", [40.0, 0.0]), Given::new("weight", [2.0])];
    let rule = parsed(CLUB).given(&given, 2).unwrap();
    let plane = Plane::new(&rule, &Game::new([1500.0, 1500.0], [1.0, 0.0]), Layer::Mine).unwrap();
    assert_eq!(plane.values(&[-50.0], &[-3.0, 0.0, 3.0]), [-20.0, 0.0, 20.0]);
}

#[test]
fn the_audit_varies_state_and_its_example_brings_it() {
    let rule = parsed(&format!(
        "{HEAD}state.streak = {{ start = 0, min = 0, max = 10 }}\n\
         next.rating = 'rating + (2 * result - 1) * (8 - streak * (result == 1))'"
    ));
    let audit = rule.audit(|_| ());
    let check = audit.all().find(|check| check.id == "winner-never-drops").unwrap();
    assert_eq!((check.finding, &audit.varied[..]), (Finding::Fails, &["streak".to_owned()][..]));
    let example = &check.examples[0];
    assert!(results(&rule, &example.game(), &example.with).unwrap()[0] < example.ratings[0]);
}

#[test]
fn sums_and_tables_are_typeset() {
    let (club, table) = (parsed(CLUB).formulas(Lang::En), parsed(ROUND_TABLE).formulas(Lang::En));
    assert!(club.next[0].mathml.contains("<mi>stakes</mi>") && club.rank_by.len() == 2);
    assert!(table.next[0].mathml.contains('∑') && table.steps[0].mathml.contains("other"));
}

fn bits(rule: &Rule, game: &Game) -> Option<Vec<u64>> {
    let outcome = rule.calculate(game).ok()?;
    Some(outcome.new.iter().chain(&outcome.change).map(|value| value.to_bits()).collect())
}

#[test]
fn every_built_in_rule_converts_to_the_bit() {
    for (id, rule) in BUILTINS.iter() {
        let converted = parsed(rule.in_format_2().unwrap().source());
        assert_eq!((converted.format(), converted.name()), (2, rule.name()));
        let own = crate::support::vectors(&rule.test_vectors(), rule);
        for (game, ..) in own.into_iter().chain(reference(id, rule)) {
            assert_eq!(bits(&converted, &game), bits(rule, &game), "{id}: {game:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_rule_converts_to_the_bit((rule, games) in rule_and_games(12)) {
        let converted = rule.in_format_2().unwrap();
        for game in games {
            prop_assert_eq!(bits(&converted, &game), bits(&rule, &game), "{}", converted.source());
        }
    }

    #[test]
    fn a_round_equals_the_calculator((rule, games) in rule_and_games(70)) {
        let games: Vec<_> = games.into_iter().filter(|game| rule.calculate(game).is_ok()).collect();
        let mut ratings: Vec<_> = games.iter().flat_map(|game| game.ratings.clone()).collect();
        let scores: Vec<_> = games.iter().flat_map(|game| game.scores.clone()).collect();
        let (teams, seats): (Vec<_>, _) = ((0..scores.len()).collect(), rule.teams());
        let mut roster = Roster::new(&rule, teams.len());
        roster.play(&mut ratings, &Round::new(seats, &teams, &scores), &mut scores.clone()).unwrap();
        for (game, teams) in games.iter().zip(teams.chunks(seats)) {
            let mut new: Vec<_> = teams.iter().map(|&team| ratings[team]).collect();
            for state in 0..rule.states().len() {
                new.extend(teams.iter().map(|&team| roster.carried(team)[state]));
            }
            prop_assert_eq!(Some(new), results(&rule, game, &[]));
        }
    }
}
