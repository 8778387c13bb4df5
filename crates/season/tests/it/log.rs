use ladderlab_rating::Result;
use ladderlab_season::{Columns, Log, ReadOptions, survey};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::layouts::read_with;

pub(crate) fn read(file: impl AsRef<[u8]>) -> Result<Log> {
    Log::read(file.as_ref(), &ReadOptions::default(), |_| ())
}

/// Each game as `Red 3, Blue 1`.
pub(crate) fn games(log: &Log) -> Vec<String> {
    let seat = |(&team, score): (&u32, &f64)| format!("{} {score}", log.teams()[team as usize]);
    log.games()
        .map(|(teams, scores)| teams.iter().zip(scores).map(seat).collect::<Vec<_>>().join(", "))
        .collect()
}

pub(crate) fn by_date(file: &str) -> Result<Log> {
    Log::read(file.as_bytes(), &ReadOptions { by_date: true, ..ReadOptions::default() }, |_| ())
}

/// A log with a game on each date, whose first score counts from 0.
fn dated(dates: &[&str]) -> String {
    let rows = dates.iter().enumerate().map(|(game, date)| format!("{date};P;Q;{game};9"));
    format!("date;team1;team2;score1;score2\n{}", rows.collect::<Vec<_>>().join("\n"))
}

#[test]
fn recognises_usual_headers() {
    for file in [
        " TEAM-A ,Team B,Score (A),scoreB\nP,Q,3,1",
        "AwayTeam,HomeTeam,FTHG,FTAG\nQ,P,3,1",
        "主队,比分,客队\nP,3：1,Q",
        "红方,蓝方,红方得分,蓝方得分\nP,Q,3,1",
        "队伍一,队伍一得分,队伍二,队伍二得分\nP,3,Q,1",
        "Winner,Loser,Winner's score,Loser's score\nP,Q,3,1",
        "team,opponent,score,opponent score\nP,Q,3,1",
        "Team,Score,Team,Score\nP,3,Q,1",
        "team1,team2,elo1,elo2,score1,score2,result1,winner\nP,Q,1500,1400,3,1,1,P",
        "team_a_id,team_a,team_b_id,team_b,score,result\n7,P,8,Q,3 - 1,win",
        "player0,player1,score0,score1\nP,Q,3,1",
    ] {
        assert_eq!(games(&read(file).expect(file)), ["P 3, Q 1"], "{file}");
    }
    for file in [
        "a,b,c,d,score\nP,Q,R,S,4--3-2.5-1",
        "队伍1,队伍2,队伍3,队伍4,得分1,得分2,得分3,得分4\nP,Q,R,S,4,-3,2.5,1",
    ] {
        assert_eq!(games(&read(file).unwrap()), ["P 4, Q -3, R 2.5, S 1"]);
    }
}

#[test]
fn asks_when_the_columns_are_unclear() {
    for (file, named) in [
        ("team1,team2,player1,player2,score1,score2\nP,Q,x,y,3,1", "`player1` (3)"),
        ("team1,team2,score1,score2,score1\nP,Q,3,1,2", "`score1` (5)"),
        ("team1,team2,score1,score2,goals1,goals2\nP,Q,3,1,2,0", "`goals2` (6)"),
        ("kdo,koho,dal,dostal\nTeam A,Team B,3,1", "`dostal` (4)"),
        ("team1,team2,server\nP,Q,P", "`server` (3)"),
    ] {
        assert_eq!(
            survey(file.as_bytes(), &ReadOptions::default()).unwrap().columns,
            None,
            "{file}"
        );
        assert!(read(file).unwrap_err().to_string().contains(named), "{file}");
    }
}

#[test]
fn a_log_without_a_header_keeps_its_first_game() {
    let file = b"Week 3\nTeam A,Team B,3,1,\nTeam B,Team A,2,2,replayed";
    let top = survey(file, &ReadOptions::default()).unwrap();
    assert_eq!((&*top.headings[0], &*top.first_row[0]), ("#1", "Team A"));
    let columns = Some(Columns::named(&top.headings, &["1", "2", "3", "4"], 2).unwrap());
    let log = Log::read(file, &ReadOptions { columns, ..ReadOptions::default() }, |_| ()).unwrap();
    assert_eq!(games(&log), ["Team A 3, Team B 1", "Team B 2, Team A 2"]);
}

#[test]
fn refuses_impossible_columns() {
    for (teams, scores) in [(vec![], vec![]), (vec![0, 0], vec![2]), (vec![0, 1], vec![9])] {
        let columns = Some(Columns { teams, scores, date: None });
        let options = ReadOptions { columns, ..ReadOptions::default() };
        assert!(Log::read(b"a,b,score\nP,Q,3:1", &options, |_| ()).is_err());
    }
}

#[test]
fn reads_json_in_its_usual_shapes() {
    for file in [
        r#"[{"team_a": "007", "team_b": 8, "score_a": 1.125, "score_b": "1"}]"#,
        r#"{"season": 4, "data": {"games": [{"teams": ["007", "8"], "scores": [1.125, 1]}]}}"#,
        r#"{"players": [{"name": "007", "score": 1.125}, {"name": "8", "score": 1}]}"#,
        r#"[["a", "b", "score"], ["007", "8", "1.125:1"]]"#,
        r#"{"home": {"team": "x", "score": null}, "away": {"team": "y"}}

           {"away": {"score": 1, "team": "8"}, "home": {"score": 1.125, "team": "007"}}"#,
    ] {
        assert_eq!(games(&read(file).expect(file)), ["007 1.125, 8 1"], "{file}");
    }
    assert_eq!(games(&read("[a],[b],[score]\nP,Q,3:1").unwrap()), ["P 3, Q 1"]);
}

#[test]
fn counts_unplayed_games_and_notes_lookalike_names() {
    let summary =
        read("a,b,score_a,score_b\nP,Q,NA,NA\nP,p,1,0\n\nR,Q,,\nR,Q,-,-").unwrap().summary();
    assert_eq!((summary.games, summary.teams, summary.skipped), (1, 2, 3));
    assert_eq!(summary.notes[0].en, "Skipped 3 unplayed games, starting at line 2.");
    assert!(summary.notes[1].en.starts_with("“P” and “p” count as different teams"));
}

#[test]
fn names_that_look_the_same_are_one_team() {
    let log =
        read("a,b,score\nCafé Noir,007,1:0\nCafe\u{301}\u{a0} Noir,\"=\"\"007\"\"\",1:0").unwrap();
    assert_eq!(log.teams(), ["Café Noir", "007"]);
}

#[test]
fn a_malformed_row_is_named() {
    let game = r#"{"a":"P","b":"Q","score":"1:0"}"#;
    let own = game.replace('Q', "P");
    for (file, start) in [
        ("a,b,score\n\nP,P,1:0".to_owned(), "Line 3: “P” plays itself."),
        ("a,b,score\nP,,1:0".into(), "Line 2, column `b`: The team has no name."),
        ("a,b,score\nP,Q,1:0\nrubbish".into(), "Line 3, column `b`: "),
        ("a,b,score\nP,Q,2024-03-01".into(), "Line 2, column `score`: "),
        ("a,b,score_a,score_b\nP,Q,1,".into(), "Line 2, column `score_b`: "),
        ("a,b,score\nP,Q,NA".into(), "The log has no played games."),
        (format!("{game}\n\n{own}"), "Line 3: “P” plays itself."),
        (format!("[\n{game},\n{own}\n]"), "Line 3: “P” plays itself."),
        (format!("[{game},{own}]"), "Record 2: “P” plays itself."),
        (format!("{game}\n{{oops}}"), "Line 2: The JSON cannot be read"),
        (format!("```json\n{game}\n{own}\n```"), "Line 3: “P” plays itself."),
        (format!("[{game},\n{game},\n7]"), "Line 3"),
    ] {
        let message =
            read_with(&file, |options| options.strict = true).expect_err(&file).to_string();
        assert!(message.starts_with(start), "{file}: {message}");
    }
}

#[test]
fn notices_dates_that_run_backwards_and_sorts_on_request() {
    for [early, late] in [
        ["2024-05-02", "2024-05-10"],
        ["2024/5/2", "2024/5/10"],
        ["2024年5月2日 9:05", "2024年5月2日 10:00"],
        ["30.04.2024", "01.05.2024"],
        ["4/30/24 11:00 AM", "4/30/24 1:00 PM"],
        ["30 Apr 2024", "1 May 2024"],
        ["April 30, 2024", "May 1, 2024"],
        ["2024-05-02T07:00:00+08:00", "2024-05-01T23:30:00Z"],
        ["Tue Apr 30 2024", "Wednesday, 1st May 2024"],
        ["Tue Apr 30 23:59:00 UTC 2024", "2024/05/01 8:00:00 AM GMT+8"],
        ["2024年4月30日 星期二", "2024/5/1(水) 9:00"],
        ["30. März 2024", "1 de mayo de 2024"],
        ["30/04/24", "01/05/24"],
        ["20240430", "45413"],
        ["1714521600000", "1714521601"],
        ["01/02/2024", "03/04/2024"],
    ] {
        assert!(read(dated(&[early, late])).unwrap().summary().notes.is_empty(), "{early}");
        let file = dated(&[late, early, early]);
        let summary = read(&file).unwrap().summary();
        assert!(summary.backwards && summary.notes[0].en.starts_with("Line 3: "), "{early}");
        assert_eq!(games(&by_date(&file).unwrap()), ["P 1, Q 9", "P 2, Q 9", "P 0, Q 9"]);
    }
}

#[test]
fn never_guesses_a_date() {
    for (dates, start) in [
        (["01/02/2024", "02/01/2024"], "Line 2: In “01/02/2024” the day cannot be told"),
        (["2024-02-01", "2024-02-30"], "Line 3: “2024-02-30” cannot be read as a date."),
        (["2024-02-01", ""], "Line 3: The date is missing."),
    ] {
        assert!(read(dated(&dates)).unwrap().summary().notes[0].en.starts_with(start));
        assert!(by_date(&dated(&dates)).unwrap_err().to_string().starts_with(start));
    }
    assert!(by_date("a,b,score\nP,Q,1:0").is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_row_gives_a_game_or_a_message(date in "[0-9/: TZ年May-]{0,20}", score in "[0-9:：,. e(队-]{0,9}") {
        match by_date(&format!("date;a;b;score\n{date};P;Q;{score}")) {
            Ok(log) => prop_assert_eq!(log.summary().games, 1),
            Err(error) => prop_assert!(!error.message.zh.is_empty()),
        }
    }
}
