//! Simulated seasons, against what can be worked out without them.

use std::collections::{BTreeMap, BTreeSet};

use ladderlab_rating::{Error, Game, Rule};
use ladderlab_season::{
    Log, ReadOptions,
    simulate::{Curve, Pairing, Report, Setup, Simulation, sample_log},
};

const PAIRINGS: [Pairing; 4] =
    [Pairing::Random, Pairing::RoundRobin, Pairing::Nearest, Pairing::BestPayer];

fn small() -> Setup {
    Setup { teams: 8, games: 14, seasons: 40, baselines: false, ..Setup::default() }
}

fn builtin(id: &str) -> Rule {
    Rule::builtin(id).unwrap()
}

/// A rule on a range so wide that no two scores are equal.
fn paying(winner: &str, loser: &str) -> Rule {
    Rule::parse(&format!(
        r#"format = 1
        name = "Mine"
        kind = "ladder"
        start = 0
        domain = {{ scores = [0, 1e12], gap = 100 }}
        win = {{ winner = "{winner}", loser = "{loser}" }}"#
    ))
    .unwrap()
}

fn try_report(rules: Vec<Rule>, setup: Setup) -> Result<Report, Error> {
    let simulation = Simulation::new(rules, setup)?;
    let parts: Result<Vec<_>, _> = (0..simulation.parts()).map(|p| simulation.run(p)).collect();
    simulation.report(&parts?)
}

fn report(rule: Rule, setup: Setup) -> Report {
    try_report(vec![rule], setup).unwrap()
}

fn end(curve: &Curve) -> f64 {
    *curve.mean.last().unwrap()
}

/// Each game's teams and scores.
fn games(rule: &Rule, setup: Setup) -> Vec<(Vec<String>, Vec<f64>)> {
    let log = Simulation::new(vec![rule.clone()], setup).unwrap().log().unwrap();
    let game = |line: &str| {
        let mut cells = line.split(',').skip(1);
        let teams = cells.by_ref().take(rule.teams()).map(String::from).collect();
        (teams, cells.map(|cell| cell.parse().unwrap()).collect())
    };
    log.lines().skip(1).map(game).collect()
}

#[test]
fn a_round_robin_without_luck_gives_the_true_order() {
    // Two rounds of eight teams: the k-th weakest wins 2k games.
    let setup = Setup { luck: 0.0, strength: 0.05, pairing: Pairing::RoundRobin, ..small() };
    let wins = &report(paying("1", "0"), setup).entrants[0];
    let curves =
        [&wins.correlation, &wins.best_first, &wins.mean_rating, &wins.near_gap, &wins.far_gap];
    assert_eq!(curves.map(end), [1.0, 1.0, 7.0, 2.0, 8.0]);
    let losses = &report(paying("0", "1"), setup).entrants[0];
    assert_eq!([&losses.correlation, &losses.best_first].map(end), [-1.0, 0.0]);
    assert!(!losses.aims[1].holds);
}

#[test]
fn a_rule_that_pays_nothing_earns_no_credit() {
    let nothing = &report(paying("0", "0"), small()).entrants[0];
    let curves = [&nothing.correlation, &nothing.best_first, &nothing.busy_gain];
    assert_eq!(curves.map(end), [0.0, 1.0 / 8.0, 0.0]);
    assert!(nothing.aims.iter().all(|aim| !aim.holds));
}

#[test]
fn paying_for_attendance_lifts_the_busy_team_from_the_middle_to_the_top() {
    let setup = Setup { pairing: Pairing::RoundRobin, ..small() };
    let attendance = &report(paying("1", "1"), setup).entrants[0];
    assert_eq!([&attendance.busy_gain, &attendance.mean_rating].map(end), [3.5, 14.0]);
    assert!(attendance.aims[0].holds);
}

#[test]
fn the_mean_of_elo_stays_put() {
    for pairing in PAIRINGS {
        let setup = Setup { pairing, baselines: true, ..small() };
        let entrants = report(builtin("elo"), setup).entrants;
        assert_eq!(entrants[2].name.en, "Glicko-2");
        for elo in &entrants[..2] {
            assert!(elo.mean_rating.mean.iter().all(|&change| change == 0.0), "{pairing:?}");
            assert!(!elo.aims[0].holds);
        }
    }
}

#[test]
fn ratings_that_are_scores_have_the_models_spread() {
    // Each rating is the team's last score. With next to no spread of strength, two of those
    // differ by 2 / sqrt(pi) standard deviations on average.
    let rule = paying("winner_score - winner_rating", "loser_score - loser_rating");
    let setup = Setup { strength: 0.001, luck: 0.05, seasons: 400, ..small() };
    let last = &report(rule, setup).entrants[0];
    assert!((end(&last.mean_rating) / 0.4e12 - 1.0).abs() < 0.01);
    assert!(
        (end(&last.near_gap) / (0.05e12 * std::f64::consts::FRAC_2_SQRT_PI) - 1.0).abs() < 0.05
    );
}

#[test]
fn an_entrant_does_not_depend_on_the_others() {
    for pairing in PAIRINGS {
        let setup = Setup { pairing, seasons: 10, ..small() };
        let ids = ["thuai4", "thuai9", "thuai6"];
        let together = try_report(ids.map(builtin).into(), setup).unwrap().entrants;
        assert_eq!(together, ids.map(|id| report(builtin(id), setup).entrants.remove(0)));
    }
}

#[test]
fn the_first_parts_are_a_shorter_simulation() {
    let long = Simulation::new(vec![builtin("thuai5")], small()).unwrap();
    let partial = long.report(&[long.run(0).unwrap()]).unwrap();
    let short = Setup { seasons: partial.seasons, ..small() };
    assert_eq!(partial, report(builtin("thuai5"), short));
    assert_ne!(partial, report(builtin("thuai5"), Setup { seed: 2, ..short }));
    assert!(long.run(long.parts()).is_err());
    assert!(long.report(&[]).is_err() && long.report(&[vec![1.0]]).is_err());
}

#[test]
fn a_round_robin_meets_every_pair_once() {
    for teams in [7, 8] {
        let setup = Setup { teams, games: teams - 1, pairing: Pairing::RoundRobin, ..small() };
        let games = games(&builtin("thuai4"), setup);
        let pairs: BTreeSet<BTreeSet<_>> = games.iter().map(|g| g.0.iter().collect()).collect();
        assert_eq!([pairs.len(), games.len()], [teams * (teams - 1) / 2; 2]);
    }
}

#[test]
fn the_nearest_team_is_met() {
    let rule = builtin("thuai6");
    let games = games(&rule, Setup { pairing: Pairing::Nearest, ..small() });
    let mut ratings: BTreeMap<_, _> = games.iter().map(|g| (&g.0[0], rule.start())).collect();
    for (teams, scores) in &games {
        let before = [ratings[&teams[0]], ratings[&teams[1]]];
        let mut others = ratings.iter().filter(|(team, _)| **team != &teams[0]);
        assert!(others.all(|(_, r)| (r - before[0]).abs() >= (before[1] - before[0]).abs()));
        let outcome = rule.calculate(&Game::new(before, scores.clone())).unwrap();
        ratings.extend(teams.iter().zip(outcome.new));
    }
}

#[test]
fn when_only_wins_pay_everyone_challenges_the_weakest() {
    let setup = Setup { pairing: Pairing::BestPayer, ..small() };
    let games = games(&paying("1", "0"), setup);
    // The weakest team itself needs someone else.
    assert_eq!(games.iter().map(|game| &game.0[1]).collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn busy_teams_start_more_games() {
    let setup = Setup { games: 32, busy_share: 0.25, busy_factor: 5.0, ..small() };
    let mut started = BTreeMap::new();
    for (teams, _) in games(&builtin("thuai4"), setup) {
        *started.entry(teams[0].clone()).or_insert(0) += 1;
    }
    let mut started: Vec<_> = started.into_values().collect();
    started.sort_unstable();
    assert_eq!(started, [8, 8, 8, 8, 8, 8, 40, 40]);
}

#[test]
fn games_have_distinct_teams_and_whole_scores_in_range() {
    for (id, highest) in [("thuai4", 2500.0), ("thuai9", 60000.0)] {
        for pairing in PAIRINGS {
            let setup = Setup { teams: 4, luck: 1.0, busy_share: 0.3, pairing, ..small() };
            for (teams, scores) in games(&builtin(id), setup) {
                assert_eq!(teams.iter().collect::<BTreeSet<_>>().len(), scores.len());
                assert!(scores.iter().all(|s| s.fract() == 0.0 && (0.0..=highest).contains(s)));
            }
        }
    }
}

#[test]
fn every_sample_log_can_be_read() {
    for (id, rule) in Rule::builtins() {
        let sample = sample_log(&rule).unwrap();
        let log = Log::read(sample.as_bytes(), &ReadOptions::default(), |_| ()).expect(id);
        assert_eq!(log.summary().games, 12 * 20 / rule.teams(), "{id}");
    }
}

#[test]
fn extreme_seasons_stay_finite() {
    for (luck, strength) in [(0.0, 1.0), (1.0, 0.001)] {
        let (pairing, baselines) = (Pairing::BestPayer, true);
        let setup = Setup {
            teams: 4,
            games: 400,
            seasons: 10,
            luck,
            strength,
            pairing,
            baselines,
            ..small()
        };
        for entrant in report(builtin("thuai4"), setup).entrants {
            assert!(entrant.far_gap.high.iter().all(|gap| gap.abs() < 1e6), "{:?}", entrant.name);
        }
    }
}

#[test]
fn faults_are_named() {
    let message = |rule, setup| try_report(vec![rule], setup).unwrap_err().message.en;
    let huge = Setup { teams: 200, games: 2000, seasons: 10_000, ..small() };
    for (setup, words) in [
        (Setup { teams: 3, ..small() }, "teams must be from 4 to 200, not 3"),
        (Setup { games: usize::MAX, ..small() }, "games per team must be"),
        (Setup { luck: f64::NAN, ..small() }, "Luck must be"),
        (huge, "times the largest allowed"),
    ] {
        assert!(message(builtin("thuai4"), setup).contains(words), "{words}");
    }
    assert!(message(paying("1 / gap", "0"), small()).contains("Mine cannot rate"));
    assert!(message(paying("1e15", "0"), small()).contains("Mine cannot rate"));
    assert!(Simulation::new(Vec::new(), small()).is_err());
}

#[test]
fn no_two_entrants_share_a_name() {
    let rules = vec![builtin("elo"), builtin("elo")];
    let report = try_report(rules, Setup { baselines: true, ..small() }).unwrap();
    let names: Vec<_> = report.entrants.iter().map(|entrant| &*entrant.name.en).collect();
    assert_eq!(names, ["Elo", "Elo (2)", "Elo (baseline)", "Glicko-2"]);
}

#[test]
fn a_rule_that_only_moves_points_has_a_mean_of_exactly_zero() {
    let rule = paying("32 * sigmoid(-gap / 174)", "-32 * sigmoid(-gap / 174)");
    let curve = &try_report(vec![rule], small()).unwrap().entrants[0].mean_rating;
    assert!(
        [&curve.mean, &curve.low, &curve.high].into_iter().flatten().all(|&value| value == 0.0)
    );
}

#[test]
fn scores_too_coarse_to_tell_teams_apart_get_a_note() {
    let fine = paying("1", "-1");
    let coarse = Rule::parse(&fine.source().replace("1e12", "1")).unwrap();
    // An average team is halfway between the two scores, so half of all games are level.
    let setup = Setup { typical: 0.5, ..small() };
    assert!(
        try_report(vec![coarse], setup).unwrap().notes[0].en.starts_with("About 50% of the games")
    );
    assert_eq!(try_report(vec![fine], setup).unwrap().notes, []);
}
