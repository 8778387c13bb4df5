//! The crate as its users see it.
#![cfg(test)]

use ladderlab_search::{
    Cell, Config, Contender, CullGrid, Ending, Engine, Experiment, Finish, Position, Side,
    Tournament, self_play,
};

fn cells(text: &str) -> Vec<Cell> {
    Cell::list(text).unwrap()
}

fn experiment(nodes: f64) -> Experiment {
    Experiment { nodes, memory_mb: 100.0, grid: CullGrid::default(), transpositions: false }
}

#[test]
fn an_experiment_is_repeatable_and_its_figures_agree() {
    let run = || experiment(100_000.0).run(Config::default(), |_| ()).unwrap();
    let metrics = run();
    assert_eq!(metrics, run());
    assert!((100_000..100_225).contains(&metrics.nodes) && metrics.history.len() == 100);
    // A lone stone is rated 0, so the changes add up to the final rating.
    assert!(
        (metrics.mean_change * f64::from(metrics.updates) - f64::from(metrics.rating)).abs() < 1e-6
    );
    let csv = experiment(1.0).csv(&[metrics]);
    assert_eq!(csv.lines().map(|line| line.split(',').count()).collect::<Vec<_>>(), [21, 21]);
}

#[test]
fn what_cannot_fit_or_makes_no_sense_is_refused_beforehand() {
    let refusal = |experiment: Experiment| {
        experiment.run(Config::default(), |_| panic!("it ran")).unwrap_err().message.en
    };
    assert!(refusal(experiment(9e6)).contains("1 to 8333333 whole nodes"));
    assert!(refusal(experiment(f64::NAN)).contains("budget"));
    assert!(
        refusal(Experiment { memory_mb: 1e9, ..experiment(2e9) }).contains("not enough memory")
    );
    assert!(refusal(experiment(10.5)).contains("not 10.5"));
    for sizes in [vec![5.0, 5.0], vec![0.5], vec![0.0]] {
        let grid = CullGrid { sizes, ..CullGrid::default() };
        assert!(refusal(Experiment { grid, ..experiment(10.0) }).contains("rising order"));
    }
    assert!(
        ["frd-r33", "frd-r1+frd-tn1", "ldd", "frd-r5:0"]
            .iter()
            .all(|text| text.parse::<Config>().is_err())
    );
}

#[test]
fn every_configuration_converts_a_win_by_fours() {
    // Black's h8 makes a four along the row and an open three up the column.
    let position =
        Position::set_up(&cells("e8 f8 g8 h9 h10"), &cells("d8 a1 c1 o3 o15"), Side::Black)
            .unwrap();
    for config in ["none", "ld", "lar+ld+freeze+frd-tn5", "ld+frd-r5+exp"] {
        let Finish { ending, moves, forfeit, .. } =
            self_play(&position, config.parse().unwrap(), 20_000);
        assert_eq!((ending, forfeit), (Ending::Black, false), "{config}");
        assert!(moves.len() <= 9, "{config}: {moves:?}");
    }
}

#[test]
fn the_tree_is_kept_between_moves_and_illegal_moves_are_refused() {
    let mut engine = Engine::new(Config::default(), Position::after(&cells("h8 h9 j9")).unwrap());
    engine.think(20_000).unwrap();
    let analysis = engine.analysis();
    engine.play(analysis.line[0]).unwrap();
    assert_eq!(engine.nodes(), analysis.candidates[0].nodes as usize);
    assert_eq!(engine.analysis().line, analysis.line[1..]);
    assert!(engine.play(cells("h8")[0]).is_err());
    assert!(Position::after(&cells("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5")).is_err());
}

#[test]
fn a_full_board_is_a_draw() {
    let (mut black, mut white) = (Vec::new(), Vec::new());
    for (x, y) in (0..15).flat_map(|x| (0..15).map(move |y| (x, y))).skip(4) {
        if (x + 2 * y) % 4 < 2 { &mut black } else { &mut white }.extend(Cell::new(x, y));
    }
    let position = Position::set_up(&black, &white, Side::Black).unwrap();
    let Finish { ending, moves, .. } = self_play(&position, Config::default(), 1000);
    assert_eq!((ending, moves.len()), (Ending::Draw, 4));
}

struct Absent;

impl Contender for Absent {
    fn hear(&mut self, _: Cell) {}

    fn choose(&mut self) -> Option<Cell> {
        None
    }
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let players = vec!["ld+exp".to_owned(), "=absent".to_owned()];
    let tournament = Tournament { players, openings: 2, nodes: 500, seed: 1 };
    let external = |player| Ok((player == 1).then(|| Box::new(Absent) as Box<dyn Contender>));
    let games: Vec<_> = tournament
        .fixtures()
        .unwrap()
        .into_iter()
        .map(|game| tournament.play(game, external).unwrap())
        .collect();
    let endings: Vec<_> = games.iter().map(|game| game.ending).collect();
    assert_eq!(endings, [Ending::Black, Ending::White, Ending::Black, Ending::White]);
    assert_eq!(games[0].moves[..4], games[1].moves[..4]);
    assert_ne!(games[0].moves[..4], games[2].moves[..4]);
    let best = &tournament.scores(&games)[0];
    assert_eq!((best.player.as_str(), best.wins, best.losses), ("ld+exp", 4, 0));
    assert!(tournament.log(&games).lines().nth(2).unwrap().starts_with("absent,ld+exp,0,2,"));
}
