//! One suite for every evaluator: points, rows and intervals.
#![cfg(test)]

use ladderlab_expr::{
    Builder, CheckedRows, Expr, Fold, Graph, Interval, Op, Rows, Term, Vocabulary, parse,
};
use ladderlab_text::ErrorKind;
use proptest::{prelude::*, test_runner::RngSeed};

fn vocabulary<'a>(functions: &'a [Op], folds: &'a [Fold]) -> Vocabulary<'a, usize> {
    let names = ["x", "y", "their.x"].into_iter().map(str::to_owned).zip(0..).collect();
    Vocabulary { names, functions, folds, tables: None }
}

fn lower(expr: &Expr<usize>, builder: &mut Builder) -> Term {
    match expr {
        Expr::Number(value) => Term::Constant(*value),
        Expr::Name(input) => Term::Input(*input),
        Expr::Apply(op, operands) => {
            let terms: Vec<_> = operands.iter().map(|operand| lower(operand, builder)).collect();
            builder.apply(*op, &terms)
        }
        Expr::Fold(..) | Expr::Lookup(..) => panic!("these tests have no collection and no table"),
    }
}

/// The graph of some formulas in `x` and `y`.
fn graph(formulas: &[&str]) -> Graph {
    let mut builder = Builder::new(2);
    let read = |formula| parse(formula, &vocabulary(Op::ALL, &[])).unwrap();
    let outputs: Vec<_> = formulas.iter().map(|&it| lower(&read(it), &mut builder)).collect();
    builder.finish(&outputs)
}

fn at(graph: &Graph, x: f64, y: f64) -> Vec<f64> {
    graph.evaluate([x, y], &mut Vec::new()).collect()
}

fn bounds(formula: &str, x: (f64, f64), y: (f64, f64)) -> Option<(f64, f64)> {
    let inputs = [x, y].map(|(low, high)| Interval::new(low, high));
    graph(&[formula]).evaluate(inputs, &mut Vec::new()).next().unwrap().ends()
}

#[test]
fn only_the_words_of_the_vocabulary_mean_anything() {
    let narrow = vocabulary(&[Op::Abs], &[]);
    for formula in ["sqrt(x)", "sum(x)", "z", "their.y"] {
        assert_eq!(parse(formula, &narrow).unwrap_err().0.kind, ErrorKind::Unknown, "{formula}");
    }
    assert!(narrow.has("abs") && narrow.has("and") && narrow.has("x") && !narrow.has("sum"));
    let sum = parse("sum(their.x)", &vocabulary(&[], Fold::ALL));
    assert_eq!(sum, Ok(Expr::Fold(Fold::Sum, Expr::Name(2).into())));
}

#[test]
fn repeated_terms_are_shared_and_untaken_branches_dropped() {
    assert_eq!(graph(&["(x + y) * (x + y)", "x + y"]).code().len(), 2);
    assert_eq!(graph(&["if(2 > 3, tanh(x), y * (1 + 2))"]).code().len(), 1);
    // Addition is not regrouped, which would change how it rounds.
    assert_eq!(at(&graph(&["x + 1 + y", "x + (1 + y)"]), 1e16, 1.0), [1e16, 1e16 + 2.0]);
}

#[test]
fn intervals_are_tight_where_they_can_be() {
    assert_eq!(bounds("x * y", (-2.0, 3.0), (-5.0, 1.0)), Some((-15.0, 10.0)));
    assert_eq!(bounds("abs(x) - y", (-2.0, 3.0), (1.0, 1.0)), Some((-1.0, 2.0)));
    assert_eq!(bounds("if(x > 0, x, 1 / y)", (1.0, 2.0), (-1.0, 1.0)), Some((1.0, 2.0)));
    assert_eq!(bounds("round(10 ^ x)", (0.0, 2.0), (0.0, 0.0)), Some((1.0, 100.0)));
    assert_eq!(bounds("x < y and y < 9", (0.0, 1.0), (2.0, 3.0)), Some((1.0, 1.0)));
    for undefined in ["1 / x", "sqrt(x)", "ln(abs(x))", "x ^ 0.5", "x ^ -1", "min(1, 0 / x)"] {
        assert_eq!(bounds(undefined, (-1.0, 1.0), (0.0, 0.0)), None, "{undefined}");
    }
}

#[test]
fn erfc_keeps_its_relative_precision_in_the_tail() {
    // From the tables of Abramowitz and Stegun, and the asymptotic series.
    for (x, expected) in [(-1.0, 1.842_700_792_949_715), (10.0, 2.088_487_583_762_545e-45)] {
        assert!((at(&graph(&["erfc(x)"]), x, 0.0)[0] / expected - 1.0).abs() < 1e-14, "at {x}");
    }
}

fn number() -> impl Strategy<Value = f64> {
    let special = vec![0.0, -0.0, 0.5, -1.0, 2.0, 3.0, 1e-300, 709.9, -745.0, 1e300];
    prop_oneof![prop::sample::select(special), -6.0..6.0, (-30..30).prop_map(f64::from)]
}

/// Formulas that use every operation there is.
fn formula() -> impl Strategy<Value = String> {
    let literal = number().prop_map(|value| format!("({value:e})"));
    let leaf = prop_oneof![Just("x".to_owned()), Just("y".to_owned()), literal];
    leaf.prop_recursive(3, 12, 3, |inner| {
        (prop::sample::select(Op::ALL), [inner.clone(), inner.clone(), inner]).prop_map(
            |(op, terms)| match op.notation() {
                ladderlab_expr::Notation::Prefix(sign, _) => format!("({sign} {})", terms[0]),
                ladderlab_expr::Notation::Infix(sign, _) => {
                    format!("({} {sign} {})", terms[0], terms[1])
                }
                ladderlab_expr::Notation::Call(name, arguments) => {
                    format!("{name}({})", terms[..arguments.len()].join(", "))
                }
            },
        )
    })
}

/// A row that was appended to another, and came with its own span.
fn row(rows: &mut CheckedRows, y: f64) -> Vec<f64> {
    let mut cells = vec![7.0];
    let span = rows.append(&[0.0, y], &mut cells);
    assert_eq!(span.ends(), Interval::spanning(&cells[1..]).ends());
    cells.split_off(1)
}

fn same(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_evaluator_agrees_with_points(
        formulas in [formula(), formula()],
        xs in prop::collection::vec(number(), 1..22),
        ys in prop::collection::vec(number(), 1..4),
    ) {
        let graph = graph(&[&formulas[0], &formulas[1]]);
        let mut fill = |_, column: &mut [f64]| column.copy_from_slice(&xs);
        let mut rows = Rows::new(&graph, xs.len(), &|input| input == 0);
        rows.load_columns(&mut fill);
        let inputs = [&xs, &ys].map(|values| Interval::spanning(values));
        // The last row need not be within what was expected.
        let expected = [inputs[0], Interval::spanning(&ys[..ys.len().min(2)])];
        let mut checked = CheckedRows::new(&graph, xs.len(), &|it| it == 0, &mut fill, &expected);
        let bounds: Vec<_> = graph.evaluate(inputs, &mut Vec::new()).collect();
        for &y in &ys {
            rows.compute(&[0.0, y]);
            for ((column, &x), checked) in xs.iter().enumerate().zip(row(&mut checked, y)) {
                let point = at(&graph, x, y);
                for (output, &value) in point.iter().enumerate() {
                    prop_assert!(same(rows.output(output)[column], value), "at {x}, {y}");
                    prop_assert!(bounds[output].contains(value), "at {x}, {y}");
                }
                let is_defined = point.iter().all(|value| value.is_finite());
                let is_right = if is_defined { checked == point[0] } else { checked.is_nan() };
                prop_assert!(is_right, "at {x}, {y}");
            }
        }
    }
}

#[test]
fn an_estimated_row_is_exact_even_on_rounding_edges() {
    // Where tanh saturates or is zero, these land on halves.
    let xs: Vec<_> = (-400..=400).map(|i| f64::from(i) / 8.0).collect();
    for formula in [
        "round(1e9 * (1 - tanh(y - x)) + 0.5)",
        "round_even(2.5 * tanh(x + y) / y)",
        "-round(x * (1 + erf(y - x)) * y)",
        "x - round(7.3 * sigmoid(y - x))",
        // The largest values and terms that are estimated, and factors that only just stay finite.
        "round(2e5 * (1 - tanh(y - x)) + 0.49999999997)",
        "round(-2.6e5 * (1 + tanh(5.7 * y - 9 * x)))",
        "round(1e-19 * y * (1 + tanh(y - 9 * x)) * (1e19 * abs(x)))",
    ] {
        let graph = graph(&[formula]);
        let mut fill = |_, column: &mut [f64]| column.copy_from_slice(&xs);
        let mut rows = CheckedRows::new(&graph, xs.len(), &|input| input == 0, &mut fill, &[]);
        for y in [0.125, 1.0, 5.0, 17.25, 400.0] {
            let points: Vec<_> = xs.iter().map(|&x| at(&graph, x, y)[0]).collect();
            assert_eq!(row(&mut rows, y), points, "{formula} at {y}");
        }
    }
}

#[test]
fn a_hastened_graph_has_nearly_the_same_results() {
    for formula in [
        "1 / (1 + 10^((y - x) / 400)) - 3 / (1 + 10^((x - y) / 400))",
        "-x / -(exp(-y) + 1) + y / (1 + exp(x)) + sigmoid(-x) + 1 / (1 - exp(x))",
        "(x - y) * (2 * 0 - 1) + (y - x) * 1 + x * 0 - 0 + (0 - y) / -4",
        "tanh(y - x) + erf(-x) * abs(y - x) - max(-x, 2 - y) + 1^x + 0.5^-y",
        "if(y - x > 0, -x, -2) * -y / (-3 - x * x)",
    ] {
        let exact = graph(&[formula]);
        let quick = exact.hastened();
        for (x, y) in [(0.3, -1.7), (-2.5, 4.0), (11.0, 3.0), (-0.1, -0.2)] {
            let [exact, quick] = [&exact, &quick].map(|graph| at(graph, x, y)[0]);
            assert!((quick - exact).abs() < 1e-12, "{formula} at {x}, {y}: {quick}, {exact}");
        }
    }
}
