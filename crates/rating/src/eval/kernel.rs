//! What each operation computes, written once for single values and for rows.

use super::{Lanes, flat, flat_mut, special};
use crate::formula::Op;

/// Something that an operation can be run on.
trait Operands {
    fn unary(self, f: impl Fn(Lanes) -> Lanes);
    fn binary(self, f: impl Fn(Lanes, Lanes) -> Lanes);
    fn ternary(self, f: impl Fn(Lanes, Lanes, Lanes) -> Lanes);
    /// Runs a long unary function in two halves. Each step of one waits for the last, and the
    /// processor can overlap more neighbours when each is short.
    fn halves<T: Copy + Default>(self, start: impl Fn(Lanes) -> T, end: impl Fn(Lanes, T) -> Lanes);
    /// Runs a function that has no SIMD form on the first two operands.
    fn one_by_one(self, f: fn(f64, f64) -> f64);
}

fn run(op: Op, on: impl Operands) {
    let special = special::constants();
    let truth = |mask: Lanes| mask & Lanes::ONE;
    let is_false = |x: Lanes| x.simd_eq(Lanes::ZERO);
    // Unlike `f64::min`, these keep a NaN, so that a cap cannot hide an undefined value.
    let min = |a: Lanes, b: Lanes| (a.simd_lt(b) | a.is_nan()).select(a, b);
    let max = |a: Lanes, b: Lanes| (a.simd_gt(b) | a.is_nan()).select(a, b);
    match op {
        Op::Add => on.binary(|a, b| a + b),
        Op::Sub => on.binary(|a, b| a - b),
        Op::Mul => on.binary(|a, b| a * b),
        Op::Div => on.binary(|a, b| a / b),
        Op::Pow => on.one_by_one(libm::pow),
        Op::Neg => on.unary(|x| x ^ Lanes::splat(-0.0)),
        Op::Less => on.binary(|a, b| truth(a.simd_lt(b))),
        Op::LessOrEqual => on.binary(|a, b| truth(a.simd_le(b))),
        Op::Greater => on.binary(|a, b| truth(a.simd_gt(b))),
        Op::GreaterOrEqual => on.binary(|a, b| truth(a.simd_ge(b))),
        Op::Equal => on.binary(|a, b| truth(a.simd_eq(b))),
        Op::NotEqual => on.binary(|a, b| truth(!a.simd_eq(b))),
        Op::And => on.binary(|a, b| truth(!(is_false(a) | is_false(b)))),
        Op::Or => on.binary(|a, b| truth(!(is_false(a) & is_false(b)))),
        Op::Not => on.unary(|x| truth(is_false(x))),
        Op::If => on.ternary(|condition, a, b| is_false(condition).select(b, a)),
        Op::Abs => on.unary(Lanes::abs),
        Op::Min => on.binary(min),
        Op::Max => on.binary(max),
        Op::Clamp => on.ternary(|x, lo, hi| min(max(x, lo), hi)),
        Op::Sqrt => on.unary(Lanes::sqrt),
        Op::Exp => on.unary(|x| special.exp(x)),
        Op::Ln => on.one_by_one(|x, _| libm::log(x)),
        Op::Log10 => on.one_by_one(|x, _| libm::log10(x)),
        Op::Tanh => on.halves(|x| special.start_tanh(x), |x, half| special.finish_tanh(x, half)),
        Op::Erf => {
            let table = &*special::ERF;
            on.halves(|x| special.start_erf(x), |x, half| special.finish_erf(table, x, half));
        }
        Op::Sigmoid => on.unary(|x| 1.0 / (1.0 + special.exp(-x))),
        Op::Floor => on.unary(Lanes::floor),
        Op::Ceil => on.unary(Lanes::ceil),
        Op::Round => on.unary(|x| special.round(x)),
        Op::RoundEven => on.unary(Lanes::round_ties_even),
    }
}

/// Runs `op` on single values. Operands past its arity are ignored.
pub(super) fn on_values(op: Op, operands: [f64; 3]) -> f64 {
    let mut result = 0.0;
    run(op, Values(operands, &mut result));
    result
}

/// Runs `op` along rows. Operands past its arity are ignored.
pub(super) fn on_rows(op: Op, operands: [Operand; 3], result: &mut [Lanes]) {
    run(op, Rows(operands, result));
}

struct Values<'a>([f64; 3], &'a mut f64);

impl Operands for Values<'_> {
    fn unary(self, f: impl Fn(Lanes) -> Lanes) {
        self.ternary(|x, _, _| f(x));
    }

    fn binary(self, f: impl Fn(Lanes, Lanes) -> Lanes) {
        self.ternary(|a, b, _| f(a, b));
    }

    fn ternary(self, f: impl Fn(Lanes, Lanes, Lanes) -> Lanes) {
        let Self([a, b, c], result) = self;
        *result = f(Lanes::splat(a), Lanes::splat(b), Lanes::splat(c)).to_array()[0];
    }

    fn halves<T>(self, start: impl Fn(Lanes) -> T, end: impl Fn(Lanes, T) -> Lanes) {
        self.unary(|x| end(x, start(x)));
    }

    fn one_by_one(self, f: fn(f64, f64) -> f64) {
        *self.1 = f(self.0[0], self.0[1]);
    }
}

/// An operand of a row operation.
#[derive(Clone, Copy)]
pub(super) enum Operand<'a> {
    /// The same all along the row.
    Same(f64),
    Row(&'a [Lanes]),
}

impl Operand<'_> {
    #[inline]
    fn lanes(self, index: usize) -> Lanes {
        match self {
            Self::Same(value) => Lanes::splat(value),
            Self::Row(row) => row[index],
        }
    }

    fn value(self, index: usize) -> f64 {
        match self {
            Self::Same(value) => value,
            Self::Row(row) => flat(row)[index],
        }
    }
}

struct Rows<'a>([Operand<'a>; 3], &'a mut [Lanes]);

/// A loop's own upkeep costs as much as a simple operation, so each turn does this many.
const UNROLLED: usize = 4;

fn map(row: &[Lanes], result: &mut [Lanes], f: impl Fn(Lanes) -> Lanes) {
    zip_map(row, row, result, |x, _| f(x));
}

fn zip_map(a: &[Lanes], b: &[Lanes], result: &mut [Lanes], f: impl Fn(Lanes, Lanes) -> Lanes) {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<UNROLLED>(), b.as_chunks::<UNROLLED>());
    let (result, rest) = result.as_chunks_mut::<UNROLLED>();
    for ((result, a), b) in result.iter_mut().zip(a).zip(b) {
        for i in 0..UNROLLED {
            result[i] = f(a[i], b[i]);
        }
    }
    for ((result, &a), &b) in rest.iter_mut().zip(a_rest).zip(b_rest) {
        *result = f(a, b);
    }
}

impl Operands for Rows<'_> {
    fn unary(self, f: impl Fn(Lanes) -> Lanes) {
        match self.0[0] {
            Operand::Row(row) => map(row, self.1, f),
            Operand::Same(_) => unreachable!("a sheet runs constant operations on values"),
        }
    }

    fn binary(self, f: impl Fn(Lanes, Lanes) -> Lanes) {
        match self.0 {
            [Operand::Row(a), Operand::Row(b), _] => zip_map(a, b, self.1, f),
            [Operand::Row(a), Operand::Same(b), _] => map(a, self.1, |a| f(a, Lanes::splat(b))),
            [Operand::Same(a), Operand::Row(b), _] => map(b, self.1, |b| f(Lanes::splat(a), b)),
            _ => unreachable!("a sheet runs constant operations on values"),
        }
    }

    fn ternary(self, f: impl Fn(Lanes, Lanes, Lanes) -> Lanes) {
        let Self([a, b, c], result) = self;
        for (i, result) in result.iter_mut().enumerate() {
            *result = f(a.lanes(i), b.lanes(i), c.lanes(i));
        }
    }

    fn halves<T: Copy + Default>(
        self,
        start: impl Fn(Lanes) -> T,
        end: impl Fn(Lanes, T) -> Lanes,
    ) {
        const BLOCK: usize = 32;
        let Operand::Row(row) = self.0[0] else {
            unreachable!("a sheet runs constant operations on values")
        };
        let mut started = [T::default(); BLOCK];
        for (result, row) in self.1.chunks_mut(BLOCK).zip(row.chunks(BLOCK)) {
            for (half, &x) in started.iter_mut().zip(row) {
                *half = start(x);
            }
            for ((result, &x), &half) in result.iter_mut().zip(row).zip(&started) {
                *result = end(x, half);
            }
        }
    }

    fn one_by_one(self, f: fn(f64, f64) -> f64) {
        let Self([a, b, _], result) = self;
        for (i, result) in flat_mut(result).iter_mut().enumerate() {
            *result = f(a.value(i), b.value(i));
        }
    }
}
