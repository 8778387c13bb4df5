use std::fs;

use ladderlab_rating::Rule;
use ladderlab_season::{Format, Log, Rated, ReadOptions, Replay, Sheet, read_ratings};

use crate::log::{games, read};

const FORMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/forms");
const LOG: &str = "date,a,b,score\n2024-05-01,P,Q,9:1\n2024-05-02,R,P,2:1\n\n2024-05-03,R,Q,3:2";

/// A rule that starts teams at 100, pays the winner `prize` and takes 1 from the loser.
fn paying(prize: &str, teams: usize) -> Rule {
    Rule::parse(&format!(
        "format = 1\nname = 'Test'\nkind = 'ladder'\nstart = 100\nteams = {teams}\n\
         domain = {{ scores = [0, 10], gap = 20 }}\nwin = {{ winner = '{prize}', loser = '-1' }}"
    ))
    .unwrap()
}

fn run(log: &Log, rule: &Rule) -> Replay {
    Replay::run(log, rule, &[], |_| ()).unwrap()
}

fn export(
    log: &Log,
    replay: &Replay,
    other: Option<&Replay>,
    sheet: Sheet,
    format: Format,
) -> String {
    let mut out = Vec::new();
    replay.export(log, other, sheet, format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn standings(log: &Log, rule: &Rule) -> String {
    export(log, &run(log, rule), None, Sheet::Standings, Format::Csv)
}

#[test]
fn every_form_gives_the_expected_standings() {
    let expected = fs::read_to_string(format!("{FORMS}/expected-thuai4.csv")).unwrap();
    for form in ["clean.csv", "excel-chinese.csv", "gbk.csv", "one-score-cell.tsv", "semicolon.csv"]
    {
        let encoding = form.starts_with("gbk").then(|| "gbk".to_owned());
        let options = ReadOptions { encoding, ..ReadOptions::default() };
        let log =
            Log::read(&fs::read(format!("{FORMS}/{form}")).unwrap(), &options, |_| ()).unwrap();
        assert_eq!(standings(&log, &Rule::builtin("thuai4").unwrap()), expected, "{form}");
    }
}

#[test]
fn four_teams_share_wins_and_ranks() {
    let log = read("a,b,c,d,score\nS,R,Q,P,5:5:2:0").unwrap();
    let expected = "\n1,R,108,1,0,1,0\n1,S,108,1,0,1,0\n3,Q,100,1,0,0,1\n4,P,97,1,0,0,1\n";
    assert!(standings(&log, &paying("margin", 4)).ends_with(expected));
    let error = Replay::run(&log, &paying("margin", 2), &[], |_| ()).unwrap_err();
    assert_eq!(error.to_string(), "Line 2: The game has 4 teams, but this rule is for 2.");
}

#[test]
fn an_undefined_result_names_its_line() {
    for (prize, start) in
        [("1 / (margin - 1)", "Line 3: Step `win.winner`"), ("1e308", "Line 5: The rating of “R”")]
    {
        let error = Replay::run(&read(LOG).unwrap(), &paying(prize, 2), &[], |_| ()).unwrap_err();
        assert!(error.to_string().starts_with(start), "{error}");
    }
}

#[test]
fn looks_back_from_the_starting_ratings() {
    let log = read(LOG).unwrap();
    let starts =
        [("Q", 50.0), ("Nobody", 1.0)].map(|(team, rating)| Rated { team: team.into(), rating });
    let replay = Replay::run(&log, &paying("margin", 2), &starts, |_| ()).unwrap();
    assert!(replay.notes()[0].en.ends_with("(1): “Nobody”"));

    let page = replay.games(&log, Some("Q"), 1, usize::MAX);
    let [game] = &page.games[..] else { panic!("{page:?}") };
    assert_eq!(
        (page.total, game.number, game.line, game.date.as_deref()),
        (2, 3, 5, Some("2024-05-03"))
    );
    assert_eq!((&*game.ratings, &*game.change), (&[101.0, 49.0][..], &[1.0, -1.0][..]));
    assert_eq!([None, Some("Nobody")].map(|team| replay.games(&log, team, 0, 0).total), [3, 0]);

    let teams = ["P".to_owned(), "Nobody".to_owned()];
    assert_eq!(
        replay.history(&log, &teams, 99).ratings,
        [vec![100.0, 108.0, 107.0, 107.0], vec![]]
    );
    assert_eq!(replay.history(&log, &teams, 2).games, [0.0, 3.0]);
}

#[test]
fn a_second_rule_stands_beside_the_first() {
    let log = read(LOG).unwrap();
    let [first, second] = ["margin", "5"].map(|prize| run(&log, &paying(prize, 2)));
    assert_eq!(
        export(&log, &first, Some(&second), Sheet::Standings, Format::Csv),
        "rank,team,rating,games,wins,draws,losses,other_rank,other_rating,moved\n\
         1,P,107,2,1,0,1,2,104,-1\n2,R,102,2,2,0,0,1,110,1\n3,Q,98,2,0,0,2,3,98,0\n"
    );
    let games = export(&log, &first, Some(&second), Sheet::Games, Format::Csv);
    assert!(games.ends_with("\n3,5,2024-05-03,R,Q,3,2,101,99,1,-1,105,99,5,-1\n"), "{games}");
}

#[test]
fn names_stay_text_and_read_back() {
    for (name, written) in [
        ("=1+1", "'=1+1"),
        ("@a", "'@a"),
        ("-1+1", "'-1+1"),
        ("'=x", "''=x"),
        ("'tis", "'tis"),
        ("-5", "-5"),
    ] {
        let log = read(format!("a,b,score\n{written},Q,1:0")).unwrap();
        assert_eq!(log.teams()[0], name);
        let rule = paying("margin", 2);
        let (csv, replay) = (standings(&log, &rule), run(&log, &rule));
        assert!(csv.contains(&format!("\n1,{written},101,")), "{csv}");
        for format in [Format::Csv, Format::Json] {
            let sheet = |sheet| export(&log, &replay, None, sheet, format);
            let ratings = read_ratings(sheet(Sheet::Standings).as_bytes(), &ReadOptions::default());
            assert_eq!(ratings.unwrap()[0].team, name);
            assert_eq!(games(&read(sheet(Sheet::Games)).unwrap()), games(&log));
        }
    }
}

#[test]
fn one_teams_games_export_alone_with_their_ratings() {
    let (log, mut file) = (read(LOG).unwrap(), Vec::new());
    run(&log, &paying("5", 2)).export_games_of(&log, None, "Q", Format::Csv, &mut file).unwrap();
    let rows: Vec<_> = std::str::from_utf8(&file).unwrap().lines().skip(1).collect();
    assert_eq!(rows, ["1,2,2024-05-01,P,Q,9,1,100,100,5,-1", "3,5,2024-05-03,R,Q,3,2,105,99,5,-1"]);
}
