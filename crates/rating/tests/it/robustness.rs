//! No text, game or window causes a panic or a hang.

use ladderlab_rating::{Game, Layer, Plane, Rule, Window, number};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::support::{
    BUILTINS, HEAD, INFIX, UNARY, VALUES, any_rule, assert_bilingual, builtin, paying, seeded,
};

/// Either the rule works, or the error points into the text.
fn assert_handled(source: &str) {
    match Rule::parse(source) {
        Ok(rule) => {
            let plane = Plane::new(&rule, rule.example(), Layer::Sum).expect("the example fits");
            assert!(!plane.grid(plane.home(), 5, 5).values().is_empty());
        }
        Err(error) => {
            assert_bilingual(&error);
            assert!(source.get(error.place.expect("a place").span).is_some());
        }
    }
}

fn fragment() -> impl Strategy<Value = String> {
    let marks = "( ) ( ) , if( min( 1e 1e400 . _ 1e15 -1e15 = [ ] { } # \" ' \"\"\" \\ \\n \\u0031 \
                 \n \r\n \t \u{FEFF} （ 分 😀 [draw] nan";
    let words: Vec<_> = [VALUES, UNARY, INFIX, marks].iter().flat_map(|w| w.split(' ')).collect();
    prop_oneof![6 => select(words).prop_map(str::to_owned), 1 => Just(" ".to_owned()), 1 => "."]
}

fn wild() -> impl Strategy<Value = f64> {
    let edges = [f64::NAN, f64::INFINITY, f64::MAX, 5e-324];
    prop_oneof![4 => extreme(), 1 => select([edges, edges.map(|v| -v)].concat()), 1 => any::<f64>()]
}

/// Numbers that a game may hold.
fn extreme() -> impl Strategy<Value = f64> {
    prop_oneof![select(vec![0.0, 1e-300, 0.5, 1e15, -1e15]), -1e15..1e15, -1e3..1e3]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text(text in "(?s).{0,60}") {
        assert_handled(&text);
        assert_handled(&paying(&text));
        prop_assert!(number::parse(&text).ok().is_none_or(f64::is_finite));
    }

    #[test]
    fn token_soup(words in vec(fragment(), 0..12), glue in " ?", quote in select(&["\"", "'", "\"\"\"", "'''"][..])) {
        let soup = words.join(&glue);
        assert_handled(&format!("{HEAD}[win]\nloser = 0\nwinner = {quote}{soup}{quote}"));
    }

    #[test]
    fn mutated_rule_files(
        rule in 0..BUILTINS.len(),
        edits in vec((any::<Index>(), 0..8_usize, fragment()), 1..3),
    ) {
        let mut source = BUILTINS[rule].1.source().to_owned();
        for (at, cut, insert) in edits {
            let start = source.floor_char_boundary(at.index(source.len()));
            source.replace_range(start..source.ceil_char_boundary(start + cut), &insert);
        }
        assert_handled(&source);
    }

    #[test]
    fn any_domain(low in extreme(), high in extreme(), gap in extreme()) {
        let domain = format!("[{low:e}, {high:e}], gap = {gap:e}");
        assert_handled(&paying("margin").replace("[0, 100], gap = 50", &domain));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_window(
        rule in any_rule(),
        numbers in vec(extreme(), 8),
        [a, b, c, d, factor, shift] in [wild(), wild(), wild(), wild(), wild(), wild()],
        (columns, rows) in (0..30_usize, 0..30_usize),
    ) {
        let game = Game::new(&numbers[..4], &numbers[4..]).seated_for(&rule);
        let plane = Plane::new(&rule, &game, Layer::Mine).unwrap();
        let window = Window { x: (a, b), y: (c, d) };
        for window in [window, plane.home(), window.moved(factor, (0.5, 0.5), (shift, 0.0))] {
            let exact = plane.exact_grid(window, columns, rows);
            prop_assert_eq!(exact.is_ok(), columns * rows > 0);
            for grid in exact.into_iter().chain([plane.grid(window, columns, rows)]) {
                prop_assert_eq!(grid.values().len(), grid.x().count() * grid.y().count());
                prop_assert!(grid.values().iter().all(|value| !value.is_infinite()));
                for axis in [grid.x(), grid.y()] {
                    let (low, high) = axis.edges();
                    prop_assert!(low.is_finite() && high.is_finite() && low < high);
                    prop_assert!(axis.count() <= 32 && axis.nearest(a) < axis.count());
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_question(ratings in [wild(), wild()], scores in [wild(), wild()], points in wild()) {
        let (rule, game) = (builtin("elo"), Game::new(ratings, scores));
        let answers = rule.ask(&game, points);
        prop_assert_eq!(answers.is_ok(), rule.calculate(&game).is_ok());
        prop_assert_eq!(answers.is_ok(), Plane::new(&rule, &game, Layer::Sum).is_ok());
        if let Ok(answers) = answers {
            let (lowest, highest) = answers.gain.tried;
            prop_assert!(-number::MAX <= lowest && lowest <= highest && highest <= number::MAX);
        }
    }
}

#[test]
fn a_grid_of_any_size_is_cut_down_or_refused() {
    let rule = builtin("points");
    let plane = Plane::new(&rule, rule.example(), Layer::Mine).unwrap();
    let window = Window { x: (-1e15, 1e15), y: (-1e15, 1e15) };
    for (columns, rows) in [(usize::MAX, usize::MAX), (usize::MAX, 0), (1, usize::MAX)] {
        assert!(plane.grid(window, columns, rows).values().len() <= 2050 * 2050);
        assert!(plane.exact_grid(window, columns, rows).is_err());
    }
    assert!(plane.exact_grid(window, 2049, 2048).is_err());
}
