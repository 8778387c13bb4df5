//! The planner, against games worked by hand.

use ladderlab_rating::{BreakEven, Game, Rule};
use ladderlab_season::{Chances, Contestant, Log, Plan, Rated, ReadOptions, read_ratings};

fn standings(text: &str) -> Vec<Rated> {
    read_ratings(text.as_bytes(), &ReadOptions::default()).unwrap()
}

fn me(team: &str, winning: f64, losing: f64) -> Contestant {
    Contestant { team: team.to_owned(), winning, losing }
}

fn chances(games: &str) -> Chances {
    let text = format!("team_a,team_b,score_a,score_b\n{games}");
    Chances::from_log(&Log::read(text.as_bytes(), &ReadOptions::default(), |_| ()).unwrap())
}

#[test]
fn each_opponent_has_its_stakes_and_the_ranks_that_follow() {
    let table = standings("Top 1900\nNext 1520\nMe 1500\nClose 1495\nLow 1100");
    let plan =
        Plan::new(&Rule::builtin("elo").unwrap(), &table, &me("Me", 2.0, 1.0), None).unwrap();
    assert_eq!((plan.rank, plan.next.unwrap().team.as_str()), (3, "Next"));
    let seen: Vec<_> = plan
        .challenges
        .iter()
        .map(|c| {
            let to_pass = c.to_pass.unwrap().score;
            (
                c.opponent.as_str(),
                c.stakes.win,
                c.rank_if_won,
                c.stakes.loss,
                c.rank_if_lost,
                to_pass,
            )
        })
        .collect();
    // 32 * (1 - 1 / (1 + 10^(gap / 400))), rounded. Beating Next also pulls Next down.
    assert_eq!(
        seen,
        [
            ("Top", 29.0, 2, -3.0, 3, Some(2.0)),
            ("Next", 17.0, 2, -15.0, 4, Some(2.0)),
            ("Close", 16.0, 3, -16.0, 4, None),
            ("Low", 3.0, 3, -29.0, 4, None),
        ]
    );
    assert_eq!(plan.challenges[0].stakes.break_even, BreakEven::AtLeast(3.0 / 32.0));
}

#[test]
fn the_score_to_pass_is_exact_even_where_scores_are_tried_in_steps() {
    let rule = Rule::builtin("thuai7").unwrap();
    let table: Vec<_> = (0..40).map(|i| format!("T{i} {}", i * 30)).collect();
    let plan = Plan::new(&rule, &standings(&table.join("\n")), &me("T0", 4e5, 2e5), None).unwrap();
    let search = plan.challenges.iter().find(|c| c.opponent == "T5").unwrap().to_pass.unwrap();
    assert!(search.step > 1.0);
    let after = |score| rule.calculate(&Game::new([0.0, 150.0], [score, 2e5])).unwrap().new[0];
    let score = search.score.unwrap();
    assert_eq!([after(score - 1.0), after(score)], [30.0, 31.0]);
}

#[test]
fn the_leader_has_nobody_to_pass_and_four_teams_fill_their_seats() {
    let rule = Rule::builtin("thuai9").unwrap();
    let plan = Plan::new(&rule, &standings("A 90\nB 50\nC 10"), &me("A", 9.0, 4.0), None).unwrap();
    assert_eq!((plan.next, plan.challenges[0].to_pass), (None, None));
    assert_eq!(plan.challenges[0].game, Game::new([90.0, 50.0, 50.0, 50.0], [9.0, 4.0, 4.0, 4.0]));
}

#[test]
fn a_bad_question_says_what_is_wrong() {
    let (rule, table) = (Rule::builtin("elo").unwrap(), standings("A 1\nB 2"));
    let error = |me| Plan::new(&rule, &table, &me, None).unwrap_err().message.en;
    assert_eq!(error(me("C", 2.0, 1.0)), "“C” is not in the standings.");
    assert_eq!(error(me("A", 1.0, 1.0)), "The winning score must be above the losing score.");
}

#[test]
fn chances_follow_the_record_and_favour_recent_games() {
    let lopsided = chances(&"A,B,1,0\nA,B,1,0\nA,B,0,1\nA,B,1,0\n".repeat(50));
    assert!((lopsided.of("A", "B") - 0.75).abs() < 0.02);
    assert!((chances("A,B,3,3\n").of("A", "B") - 0.5).abs() < 1e-6);
    assert!(chances("A,B,1,0\nB,C,1,0\n").of("A", "C") > 0.6);
    // A wins 30, then B wins 30 that count double: B has two thirds of the weight.
    let turned = chances(&("A,B,1,0\n".repeat(30) + &"A,B,0,1\n".repeat(30)));
    assert!((turned.of("B", "A") - 2.0 / 3.0).abs() < 0.01);
}

#[test]
fn with_chances_the_best_expected_gain_comes_first() {
    let chances = chances(&"Me,Easy,1,0\nHard,Me,1,0\n".repeat(20));
    let table = standings("Hard 1600\nMe 1500\nEasy 1400");
    let plan =
        Plan::new(&Rule::builtin("elo").unwrap(), &table, &me("Me", 1.0, 0.0), Some(&chances));
    let [easy, hard] = plan.unwrap().challenges.try_into().unwrap();
    assert_eq!((easy.opponent.as_str(), easy.stakes.win, hard.stakes.win), ("Easy", 12.0, 20.0));
    assert!(easy.expected.unwrap() > 9.0 && hard.expected.unwrap() < -9.0);
}
