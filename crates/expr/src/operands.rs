//! Runs an operation's one definition on single numbers, or along rows.

use crate::special::Lanes;

/// Something that an operation can be run on.
pub(crate) trait Operands {
    fn unary(self, f: impl Fn(Lanes) -> Lanes);
    fn binary(self, f: impl Fn(Lanes, Lanes) -> Lanes);
    fn ternary(self, f: impl Fn(Lanes, Lanes, Lanes) -> Lanes);
    /// Runs a long unary function in two halves. Each step of one waits for the last, and the
    /// processor can overlap more neighbours when each is short.
    fn halves<T: Copy + Default>(self, start: impl Fn(Lanes) -> T, end: impl Fn(Lanes, T) -> Lanes);
    /// Runs a function that has no SIMD form on the first two operands.
    fn one_by_one(self, f: fn(f64, f64) -> f64);
}

/// Single numbers, and the place for the result.
pub(crate) struct Point<'a>(pub(crate) [f64; 3], pub(crate) &'a mut f64);

impl Operands for Point<'_> {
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
pub(crate) enum Operand<'a> {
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
            Self::Row(row) => bytemuck::cast_slice(row)[index],
        }
    }
}

/// Operands of which at least one is a row, and the place for the result.
pub(crate) struct Along<'a>(pub(crate) [Operand<'a>; 3], pub(crate) &'a mut [Lanes]);

const ONLY_ROWS: &str = "what is the same along a row runs on points";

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

impl Operands for Along<'_> {
    fn unary(self, f: impl Fn(Lanes) -> Lanes) {
        match self.0[0] {
            Operand::Row(row) => map(row, self.1, f),
            Operand::Same(_) => unreachable!("{ONLY_ROWS}"),
        }
    }

    fn binary(self, f: impl Fn(Lanes, Lanes) -> Lanes) {
        match self.0 {
            [Operand::Row(a), Operand::Row(b), _] => zip_map(a, b, self.1, f),
            [Operand::Row(a), Operand::Same(b), _] => map(a, self.1, |a| f(a, Lanes::splat(b))),
            [Operand::Same(a), Operand::Row(b), _] => map(b, self.1, |b| f(Lanes::splat(a), b)),
            _ => unreachable!("{ONLY_ROWS}"),
        }
    }

    fn ternary(self, f: impl Fn(Lanes, Lanes, Lanes) -> Lanes) {
        let Self([a, b, c], result) = self;
        if let [Operand::Row(a), Operand::Row(b), Operand::Row(c)] = [a, b, c] {
            for (((result, &a), &b), &c) in result.iter_mut().zip(a).zip(b).zip(c) {
                *result = f(a, b, c);
            }
            return;
        }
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
        let Operand::Row(row) = self.0[0] else { unreachable!("{ONLY_ROWS}") };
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
        for (i, result) in bytemuck::cast_slice_mut(result).iter_mut().enumerate() {
            *result = f(a.value(i), b.value(i));
        }
    }
}
