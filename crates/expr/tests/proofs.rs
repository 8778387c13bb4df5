//! A proof agrees with trying everything.
#![cfg(test)]

use ladderlab_expr::{Builder, Claim, Op, Region, Relation, Ruling, Term};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

/// An operation on earlier terms, each picked by counting back.
type Program = Vec<(Op, [usize; 3])>;

const CONSTANTS: [f64; 8] = [0.0, 1.0, -2.0, 0.5, 0.1, 30.0, 1e-3, 7.3];

fn program() -> impl Strategy<Value = Program> {
    let common = [Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Round, Op::Tanh, Op::Max, Op::If];
    let operand = prop_oneof![0..2_usize, 0..24_usize];
    prop::collection::vec(
        (
            prop_oneof![select(Op::ALL), select(common.to_vec())],
            [operand.clone(), operand.clone(), operand],
        ),
        1..9,
    )
}

fn run(program: &Program, builder: &mut Builder, inputs: [Term; 3]) -> Term {
    let mut terms: Vec<_> = CONSTANTS.map(Term::Constant).into_iter().chain(inputs).collect();
    for &(op, picks) in program {
        let operands = picks.map(|back| terms[terms.len() - 1 - back % terms.len()]);
        let arity = match op {
            Op::If | Op::Clamp => 3,
            Op::Neg | Op::Not => 1,
            _ if op.arguments().len() == 1 => 1,
            _ => 2,
        };
        terms.push(builder.apply(op, &operands[..arity]));
    }
    terms[terms.len() - 1]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    /// The region has `x`, `y` and their sum. The claim is of one program at neighbouring points, or of two.
    #[test]
    fn a_ruling_is_borne_out(
        first in program(),
        second in prop::option::weighted(0.2, program()),
        step in select(&[[1.0, 0.0, 1.0], [0.0, -1.0, -1.0], [1.0, -1.0, 0.0]][..]),
        low in select(&[-20.0, 0.0, 1.0, 300.0][..]),
        relation in select(&[Relation::AtLeast, Relation::AtLeast, Relation::Above, Relation::Finite][..]),
    ) {
        let mut region = Region::default();
        let parts = [region.whole(low, low + 40.0), region.whole(1.0, 30.0)];
        region.sum(parts, low, low + 55.0);
        let mut builder = Builder::new(3);
        let moved = [0, 1, 2].map(|input| builder.apply(Op::Add, &[Term::Input(input), Term::Constant(step[input])]));
        let outputs = [run(&first, &mut builder, moved), run(second.as_ref().unwrap_or(&first), &mut builder, [0, 1, 2].map(Term::Input))];
        let claim = Claim { graph: builder.finish(&outputs), region, relation };
        let holds = |point: &[f64]| {
            let values: Vec<_> = claim.graph.evaluate(point.iter().copied(), &mut Vec::new()).collect();
            let is_ordered = match relation {
                Relation::Finite => true,
                Relation::Above => values[0] > values[1],
                _ => values[0] >= values[1],
            };
            is_ordered && values.iter().all(|value| value.is_finite())
        };
        let all = (0..=40).flat_map(|x| (1..=30).map(move |y| [low + f64::from(x), f64::from(y), low + f64::from(x + y)]));
        let all: Vec<_> = all.filter(|point| point[2] <= low + 55.0).collect();
        let holds_everywhere = all.iter().all(|point| holds(point));
        match claim.decide(&mut 1_000_000) {
            Ruling::Proved => prop_assert!(holds_everywhere),
            Ruling::Refuted(point) => prop_assert!(all.iter().any(|it| it[..] == point) && !holds(&point)),
            Ruling::Open(_) => prop_assert!(!holds_everywhere),
        }
    }
}

/// Proofs rely on this where a function has all but levelled off.
#[test]
fn saturating_functions_keep_the_order_of_numbers_a_billionth_apart() {
    for (op, reach) in [
        (Op::Tanh, 21.0),
        (Op::Erf, 6.5),
        (Op::Sigmoid, 760.0),
        (Op::Sigmoid, 40.0),
        (Op::Exp, 750.0),
    ] {
        let mut builder = Builder::new(1);
        let output = builder.apply(op, &[Term::Input(0)]);
        let (graph, mut scratch) = (builder.finish(&[output]), Vec::new());
        let mut at = |x: f64| graph.evaluate([x], &mut scratch).next().unwrap();
        let seams = (-112..112).map(|sixteenths| f64::from(sixteenths) / 16.0 - 5e-10);
        for x in (-50_000..50_000).map(|i| f64::from(i) / 50_000.0 * reach).chain(seams) {
            assert!(at(x + 1e-9) >= at(x), "{op:?} at {x}");
        }
    }
}
