//! Seasons under rules of format 2, and seasons that are resumed.

use ladderlab_rating::{Error, Given, Rule};
use ladderlab_season::{
    Contestant, Format, Leaderboard, Log, LogOptions, Plan, ReadOptions, Replay, Sheet,
    simulate::{Setup, Simulation, sample_log},
};

/// Its state adds up what it is told of each game.
const TALLY: &str = "format = 2\nname = 'Tally'\nkind = 'ladder'\nstart = 0\nteams = [2, 3]\n\
    domain = { scores = [0, 9], gap = 9 }\nstate = { idle = 0, wins = 0 }\n\
    game = { neutral = 0, weight = { default = 1, column = 'Match Type', values = { Final = 3 } } }\n\
    next = { rating = 'rating + weight * score + 100 * games', idle = 'idle + idle_days', wins = 'wins + neutral' }";
const HEADER: &str = "date,team1,team2,score1,score2,match_type,Neutral\n";
const GAMES: [&str; 3] = [
    "2025-01-01,P,Q,1,2,group,TRUE\n",
    "2025-01-11,P,R,3,4,FINAL,否\n",
    "2025-01-12 12:00,Q,P,5,6,,\n",
];

fn log(text: &str, rule: &Rule) -> Log {
    let mut options = LogOptions::default();
    options.keep_for(rule);
    Log::read_with(text.as_bytes(), &options, |_| ()).unwrap()
}

fn run(text: &str, rule: &Rule, starts: &Leaderboard) -> Result<Replay, Error> {
    Replay::run_from(&log(text, rule), rule, starts, |_| ())
}

fn saved(text: &str, rule: &Rule, starts: &Leaderboard, sheet: Sheet, format: Format) -> String {
    let mut out = Vec::new();
    run(text, rule, starts)
        .unwrap()
        .export(&log(text, rule), None, sheet, format, &mut out)
        .unwrap();
    String::from_utf8(out).unwrap()
}

fn standings(text: &str, rule: &Rule, starts: &Leaderboard) -> String {
    saved(text, rule, starts, Sheet::Standings, Format::Csv)
}

#[test]
fn inputs_come_from_columns_and_idle_days_from_dates() {
    let (rule, text) = (Rule::parse(TALLY).unwrap(), HEADER.to_owned() + &GAMES.concat());
    assert_eq!(
        standings(&text, &rule, &Leaderboard::default()),
        "rank,team,rating,games,wins,draws,losses,idle,state_wins,last_played\n\
         1,P,316,3,1,0,2,11.5,1,2025-01-12T12:00:00\n2,Q,107,2,1,0,1,11.5,1,2025-01-12T12:00:00\n3,R,12,1,1,0,0,0,0,2025-01-11\n"
    );
    let second = run(&text, &rule, &Leaderboard::default()).unwrap().games(
        &log(&text, &rule),
        Some("R"),
        0,
        9,
    );
    let with = [
        ("wins", &[1.0, 0.0][..]),
        ("games", &[1.0, 0.0]),
        ("idle_days", &[10.0, 0.0]),
        ("weight", &[3.0]),
    ];
    assert_eq!(second.games[0].with, with.map(|(name, values)| Given::new(name, values)));
}

#[test]
fn what_the_log_lacks_is_noted_and_what_it_garbles_is_refused() {
    let (rule, none) = (Rule::parse(TALLY).unwrap(), Leaderboard::default());
    let replay = run("team1,team2,score\nP,Q,1:2", &rule, &none).unwrap();
    let notes: Vec<_> = replay.notes().iter().map(|note| &note.en[..32]).collect();
    assert_eq!(
        notes,
        [
            "The log has no column `neutral`,",
            "The log has no column `Match Typ",
            "The log has no dates, so `idle_d"
        ]
    );
    for (rows, cause) in [
        ("2025-01-01,P,Q,1,2,,perhaps", "Line 2: “perhaps” in column `Neutral`"),
        ("01/02/2025,P,Q,1,2,,\n01/03/2025,P,Q,3,2,,", "the day cannot be told from the month"),
    ] {
        let error = run(&format!("{HEADER}{rows}"), &rule, &none).unwrap_err();
        assert!(error.message.en.contains(cause), "{error:?}");
    }
    let unkept =
        Log::read((HEADER.to_owned() + GAMES[0]).as_bytes(), &ReadOptions::default(), |_| ())
            .unwrap();
    assert!(Replay::run(&unkept, &rule, &[], |_| ()).is_err());
}

#[test]
fn a_log_may_mix_team_counts_and_be_pgn() {
    let (rule, none) = (Rule::parse(TALLY).unwrap(), Leaderboard::default());
    let mixed = "game,team,score,neutral\n1,P,1,yes\n1,Q,2,yes\n2,P,3,no\n2,Q,4,no\n2,R,5,no";
    let games = saved(mixed, &rule, &none, Sheet::Games, Format::Csv);
    assert!(
        games.ends_with("1,2,,P,Q,,1,2,,0,0,,1,2,\n2,4,,P,Q,R,3,4,5,1,2,0,103,104,5\n"),
        "{games}"
    );
    let pgn = "[White \"P\"]\n[Black \"Q\"]\n[Result \"1-0\"]\n[MatchType \"Final\"]\n\n1. e4 1-0";
    assert_eq!(run(pgn, &rule, &none).unwrap().standings()[0].rating, 3.0);
}

const LEAGUE: &str = "home,away,score\nP,Z,1:0\nQ,Z,4:2\nR,Z,2:0\nS,Z,2:0";

#[test]
fn later_ranks_break_ties() {
    let replay = run(LEAGUE, &Rule::builtin("thuai10").unwrap(), &Leaderboard::default()).unwrap();
    let ranks: Vec<_> = replay.standings().iter().map(|line| (line.rank, &*line.team)).collect();
    assert_eq!(ranks, [(1, "Q"), (2, "R"), (2, "S"), (4, "P"), (5, "Z")]);
}

#[test]
fn a_plan_counts_state_and_tie_breaks() {
    let rule = Rule::builtin("thuai10").unwrap();
    let table = b"team,rating,difference,scored\nTop,6,5,9\nMe,3,0,4\nLow,0,,";
    let board = Leaderboard::read_for(table, &ReadOptions::default(), &[&rule]).unwrap();
    let plan = Plan::from_board(
        &rule,
        &board,
        &Contestant { team: "Me".into(), winning: 3.0, losing: 1.0 },
        None,
    )
    .unwrap();
    let against = |name: &str| plan.challenges.iter().find(|it| it.opponent == name).unwrap();
    // Level on points, 6:1 levels the difference too and scores more. Against Top, 4:1 turns it round.
    assert_eq!(
        ["Low", "Top"].map(|name| against(name).to_pass.unwrap().score),
        [Some(6.0), Some(4.0)]
    );
    assert_eq!(
        (against("Low").rank_if_won, &against("Top").with[0]),
        (2, &Given::new("difference", [0.0, 5.0]))
    );
}

#[test]
fn starting_ratings_bring_state_and_say_what_they_lack() {
    let rule = Rule::builtin("thuai10").unwrap();
    let board =
        Leaderboard::read_for(b"Team,Rating,Scored\nP,0,50", &ReadOptions::default(), &[&rule])
            .unwrap();
    assert!(board.columns.en.ends_with(
        "Also read: `scored`. There is no column for `difference`, so every team has a new team's."
    ));
    assert!(standings(LEAGUE, &rule, &board).contains("P,3,1,1,0,0,1,51\n"));
}

#[test]
fn a_simulation_carries_state_and_ranks_by_the_rule() {
    let rule = |rank: &str| {
        let tally = "next = { total = 'total + score', rating = 'rating' }\nstate.total = 0";
        Rule::parse(&format!(
            "format = 2\nname = 'T'\nkind = 'ladder'\nstart = 0\ndomain = {{ scores = [0, 999], gap = 9 }}\n{tally}\nrank_by = ['{rank}']"
        ))
    };
    let setup =
        Setup { seasons: 10, luck: 0.0, baselines: false, typical: 0.5, ..Setup::default() };
    let rules = ["total / games", "-total / games"].map(|rank| rule(rank).unwrap());
    let simulation = Simulation::new(rules.into(), setup).unwrap();
    let report = simulation.report(&[simulation.run(0).unwrap()]).unwrap();
    let [best, worst] = [0, 1].map(|at| *report.entrants[at].correlation.mean.last().unwrap());
    assert!(best > 0.99 && worst < -0.99, "{best} and {worst}");
}

#[test]
fn two_halves_give_the_bytes_of_the_whole() {
    let builtins =
        ["elo", "glicko2", "openskill", "thuai10", "thuai9"].map(|id| Rule::builtin(id).unwrap());
    for rule in builtins.into_iter().chain(Rule::parse(TALLY)) {
        let whole = sample_log(&rule).unwrap()
            + if rule.teams() == 2 { "2025-05-01 09:30:00.25,=Late,'007,1,0\n" } else { "" };
        let lines: Vec<_> = whole.lines().collect();
        for (cut, format) in [(2, Format::Csv), (40, Format::Json), (lines.len() - 1, Format::Csv)]
        {
            let [first, second] = [&lines[1..cut], &lines[cut..]]
                .map(|half| format!("{}\n{}", lines[0], half.join("\n")));
            let halfway = saved(&first, &rule, &Leaderboard::default(), Sheet::Standings, format);
            let halfway =
                Leaderboard::read_saved(halfway.as_bytes(), &ReadOptions::default(), &rule)
                    .unwrap();
            assert_eq!(
                standings(&second, &rule, &halfway),
                standings(&whole, &rule, &Leaderboard::default())
            );
        }
    }
}

#[test]
fn saved_standings_that_lack_something_are_refused_by_name() {
    let elo = standings(LEAGUE, &Rule::builtin("elo").unwrap(), &Leaderboard::default());
    for (rule, lacking) in [
        (Rule::builtin("glicko2"), "`deviation`, `volatility`"),
        (Rule::parse(TALLY), "`last_played`"),
    ] {
        let error =
            Leaderboard::read_saved(elo.as_bytes(), &ReadOptions::default(), &rule.unwrap())
                .unwrap_err();
        assert!(error.message.en.contains(lacking), "{error:?}");
    }
}
