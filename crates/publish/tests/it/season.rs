//! Season pages as text. `www/tests/season-page.spec.js` opens them in a browser.

use std::fmt::Write;

use ladderlab_publish::{Extras, Options, publish_with};
use ladderlab_rating::Rule;
use ladderlab_season::{Log, LogOptions, Replay, SeasonReport};

fn replayed(rule: &Rule, log: &str) -> (Log, Replay, SeasonReport) {
    let mut options = LogOptions::default();
    options.keep_for(rule);
    let log = Log::read_with(log.as_bytes(), &options, |_| ()).unwrap();
    let replay = Replay::run(&log, rule, &[], |_| ()).unwrap();
    let report = SeasonReport::new(&log, &replay, None).unwrap();
    (log, replay, report)
}

fn page(rule: &Rule, report: &SeasonReport) -> ladderlab_rating::Result<String> {
    let mut extras = Extras::default();
    extras.season = Some(report);
    publish_with(rule, &Options::default(), extras, None)
}

/// The standings' rows without their markup.
fn rows(page: &str) -> Vec<String> {
    let table = page.split_once("<tbody>").unwrap().1.split_once("</tbody>").unwrap().0;
    let words = |row: &str| {
        let cells = row.replace("</td>", " ").replace("</th>", " ");
        let text: String =
            cells.split('<').map(|piece| piece.split_once('>').map_or(piece, |it| it.1)).collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    table.split_terminator("</tr>").map(words).collect()
}

#[test]
fn the_table_has_a_weeks_movement_and_each_teams_form() {
    let rule = Rule::builtin("points").unwrap();
    let log = "date,home,away,score\n2025-03-01,Elm,Ash,1:0\n2025-03-03,Elm,Ash,1:1\n\
        2025-03-04,Ash,Elm,1:0\n2025-03-10,Oak,Ash,0:1\n";
    let page = page(&rule, &replayed(&rule, log).2).unwrap();
    assert_eq!(
        rows(&page),
        ["1 ▲1 Ash 5 +4 2-1-1 LDWW", "2 ▼1 Elm 3 1-1-1 WDL", "3 new Oak 0 0-0-1 L"]
    );
    assert!(page.contains("from 2025-03-04 on") && page.contains("2025-03-01 to 2025-03-10"));
}

#[test]
fn a_table_that_is_not_by_rating_shows_what_it_is_by() {
    let rule = Rule::builtin("thuai10").unwrap();
    let report = replayed(&rule, "home,away,score\nAsh,Elm,2:1\nOak,Elm,5:0\n").2;
    assert_eq!(
        rows(&page(&rule, &report).unwrap())[..2],
        ["1 new Oak 5 / 5 3 +3 1-0-0 W", "2 ▼1 Ash 1 / 2 3 1-0-0 W"]
    );
    assert!(page(&Rule::builtin("elo").unwrap(), &report).is_err());
}

/// Games of so many teams among 200, with hours between them.
fn long_log(seats: usize, games: usize) -> String {
    let mut seed = 1_u64;
    let mut below = |bound: u64| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) % bound
    };
    let mut log =
        (1..=seats).fold("date".to_owned(), |log, seat| format!("{log},team{seat},score{seat}"));
    for game in 0..games as u64 {
        write!(log, "\n{}", 1_700_000_000 + 1000 * game + below(1000)).unwrap();
        let mut team = below(200);
        for _ in 0..seats {
            team = (team + 1 + below(40)) % 200;
            write!(log, ",第 {team} 队,{}", below(2500)).unwrap();
        }
    }
    log
}

#[test]
fn a_large_season_leaves_room_for_the_calculator_in_two_megabytes() {
    for (id, seats) in [("glicko2", 2), ("openskill", 4)] {
        let rule = Rule::builtin(id).unwrap();
        let bytes = page(&rule, &replayed(&rule, &long_log(seats, 20_000)).2).unwrap().len();
        assert!(bytes < 1_550_000, "{id}: {bytes}");
    }
}

#[test]
fn the_transcript_sets_up_each_game_as_it_was_rated() {
    let rule = Rule::parse(
        r#"format = 2
        name = "Rust and glory"
        kind = "ladder"
        start = 100
        teams = [2, 3]
        domain = { scores = [0, 2500], gap = 100 }
        state = { glory = 1 }
        game = { score1 = 0 }
        next.rating = "rating + sum(score - other.score) * glory / (1 + games + idle_days) + score1 / 7"
        next.glory = "0.9 * glory + seat / 10""#,
    )
    .unwrap();
    let (log, replay, report) = replayed(&rule, &long_log(3, 400));
    let mut transcript = report.transcript;
    for played in replay.games(&log, None, 380, 20).games.into_iter().rev() {
        let (game, given) = transcript.last_game(&rule).unwrap();
        assert_eq!(game.ratings, played.ratings);
        assert_eq!(
            rule.clone().given(&given, 3).unwrap().calculate(&game).unwrap().change,
            played.change
        );
        transcript.seats.pop();
    }
}

#[test]
fn the_opponents_offered_are_the_best_of_a_plan() {
    use ladderlab_season::{Chances, Contestant, Plan};

    let rule = Rule::builtin("glicko2").unwrap();
    let (log, replay, report) = replayed(&rule, &long_log(2, 2000));
    let (team, scores) = (report.standings[77].team.clone(), &report.prospects.scores);
    let me = Contestant { team, winning: scores[0], losing: scores[1] };
    let plan = Plan::from_board(&rule, &replay.leaderboard(), &me, Some(&Chances::from_log(&log)))
        .unwrap();
    assert_eq!(report.prospects.teams[77].len(), 10);
    for (offered, best) in report.prospects.teams[77].iter().zip(plan.challenges) {
        assert_eq!(report.standings[offered.opponent].team, best.opponent);
        assert_eq!([offered.win, offered.loss], [best.stakes.win, best.stakes.loss]);
    }
}
