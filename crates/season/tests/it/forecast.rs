//! Scoring a rule's forecasts, and tuning it.

use ladderlab_rating::Rule;
use ladderlab_season::{
    Evaluation, Goals, Log, ReadOptions, Replay, Tuning,
    simulate::{Pairing, Setup, Simulation},
};

use crate::log::read;

fn evaluate(log: &Log, rule: &Rule, starts: &str, from: Option<&str>) -> Evaluation {
    let starts =
        ladderlab_season::read_ratings(starts.as_bytes(), &ReadOptions::default()).unwrap();
    Evaluation::new(log, &[Replay::run(log, rule, &starts, |_| ()).unwrap()], from).unwrap()
}

/// Ratings that never move leave two gaps, and a curve goes exactly through the rate at each.
#[test]
fn the_curve_is_fitted_before_the_date_and_scored_after() {
    let earlier = ["P,Q,1:0", "P,Q,2:0", "P,Q,3:0", "P,Q,0:1", "Q,P,1:1", "Q,P,0:4"]
        .map(|it| format!("2024-01-01,{it}\n"));
    let log = read(format!(
        "date,home,away,score\n{}2025-01-01,P,Q,5:0\n2025-01-02,Q,P,6:0\n2025-01-03,P,Q,2:2",
        earlier.concat()
    ))
    .unwrap();
    let frozen = Rule::builtin("elo").unwrap().with_param("k", 0.0).unwrap();
    let Evaluation { entrants, baseline, .. } =
        evaluate(&log, &frozen, "P 1600\nQ 1500", Some("2025-01-01"));
    let (likely, unlikely) = (0.75_f64.ln(), 0.25_f64.ln());
    let expected = [
        -1.5 * (likely + unlikely) / 3.0,
        (0.0625 + 0.5625 + 0.0625) / 3.0,
        0.5,
        3_f64.ln() / 100.0,
    ];
    let found = [entrants[0].log_loss, entrants[0].brier, entrants[0].accuracy, entrants[0].b];
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-8), "{found:?}");
    // The first team won 3.5 of the first 6.
    let ignorant = -(2.5 * (3.5_f64 / 6.0).ln() + 0.5 * (2.5_f64 / 6.0).ln()) / 3.0;
    assert!(entrants[0].games == 3 && (baseline.log_loss - ignorant).abs() < 1e-12);
    let lead = entrants[0].against_baseline;
    assert!((lead.mean - (expected[0] - ignorant)).abs() < 1e-8 && lead.low < lead.mean);
}

#[test]
fn without_dates_the_log_is_halved_and_larger_games_count_as_pairs() {
    let log = read(format!(
        "team1,team2,team3,score1,score2,score3\n{}",
        "P,Q,R,3,2,1\nQ,R,P,5,1,4\n".repeat(2)
    ))
    .unwrap();
    let evaluation =
        evaluate(&log, &Rule::builtin("openskill").unwrap(), "P 25", Some("2025-01-01"));
    assert!(evaluation.entrants[0].games == 6 && evaluation.notes[0].en.contains("no dates"));
    assert!(evaluation.entrants[0].log_loss.is_finite());
}

/// Its ratings mean nothing until `k` is above zero, and its margins count only with `worth`.
const IDLE: &str = "format = 2\nname = 'Idle'\nkind = 'ladder'\nstart = 0\ndomain = { scores = [0, 100], gap = 99 }\n\
    [params]\nk = { value = 0, min = 0, max = 1 } # the pace\nspare = 3\n\
    [next]\nrating = 'rating + k * (score - other.score - (rating - other.rating))'";

fn tuned_to(text: &str, threads: usize) -> Tuning {
    let (rule, log, mut goals) =
        (Rule::parse(IDLE).unwrap(), read(text).unwrap(), Goals::default());
    goals.games =
        Replay::run(&log, &rule, &[], |_| ()).unwrap().fixtures(&log, Some("2025-04-20")).ok();
    goals.threads = threads;
    goals.tune(&rule, |_| ()).unwrap()
}

#[test]
fn tuning_to_a_log_starts_from_zero_and_never_sees_the_later_games() {
    let setup = Setup { games: 40, seasons: 10, ..Setup::default() };
    let text = Simulation::new(vec![Rule::parse(IDLE).unwrap()], setup).unwrap().log().unwrap();
    let tuning = tuned_to(&text, 1);
    let [change] = &tuning.changes[..] else { panic!("{tuning:?}") };
    assert!(
        (0.02..0.3).contains(&change.after) && change.after.to_string().len() <= 5,
        "{change:?}"
    );
    assert_eq!(tuning.source, IDLE.replace("value = 0", &format!("value = {}", change.after)));
    assert!(tuning.figures[1].after < tuning.figures[1].before - 0.1);

    let garbled = text + &"2025-04-30,NullPointer,AlphaPrune,0,99\n".repeat(50);
    assert_eq!(tuned_to(&garbled, 3).changes, tuning.changes);
}

#[test]
fn mending_finds_the_nearest_numbers_or_says_what_resists() {
    let mut goals = Goals::default();
    (goals.principles, goals.threads) = (true, 2);
    let greedy = Rule::builtin("balanced").unwrap().with_param("narrow_margin", 0.0).unwrap();
    goals.vary = vec!["narrow_margin".into()];
    // A gap of 1 may be closed by 2 points in all: 0.035 * (4 * (125 - m) + 1) < 1.5 from m = 114.6 on.
    let mended = goals.tune(&greedy, |_| ()).unwrap();
    assert!((114.6..=120.0).contains(&mended.changes[0].after), "{mended:?}");
    assert!(Rule::parse(&mended.source).unwrap().audit(|_| ()).passed());

    goals.vary = vec!["loser_share".into()];
    assert_eq!(goals.tune(&greedy, |_| ()).unwrap().resisting, ["narrow-upset-converges"]);
    goals.vary.clear();
    assert!(goals.tune(&Rule::builtin("balanced").unwrap(), |_| ()).unwrap().changes.is_empty());
}

#[test]
fn the_proposal_meets_both_aims_under_every_pairing() {
    for pairing in [Pairing::Random, Pairing::RoundRobin, Pairing::Nearest, Pairing::BestPayer] {
        let setup = Setup {
            pairing,
            baselines: false,
            seasons: if pairing == Pairing::BestPayer { 32 } else { 256 },
            ..Setup::default()
        };
        let simulation = Simulation::new(vec![Rule::builtin("balanced").unwrap()], setup).unwrap();
        let parts: Vec<_> =
            (0..simulation.parts()).map(|part| simulation.run(part).unwrap()).collect();
        let entrant = simulation.report(&parts).unwrap().entrants.remove(0);
        assert!(entrant.aims.iter().all(|aim| aim.holds), "{pairing:?}");
        let [correlation, busy] =
            [entrant.correlation, entrant.busy_gain].map(|it| *it.mean.last().unwrap());
        assert!(pairing != Pairing::Random || (correlation >= 0.96 && busy <= 0.5));
    }
}
