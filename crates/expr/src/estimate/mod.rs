//! A quicker way to the same cells, for a term that is rounded.
//!
//! Most ladders pay `round(column term * (p + q * curve(row term ± column term)))`, however they
//! spell it, where `p` and `q` belong to the row. One fused loop estimates that with a quick form of
//! the curve. The last few bits differ, and rounding wipes that out unless a value lies next to a
//! rounding edge. The loop measures how near it came, so that such a row can be done exactly.

mod curve;
mod shape;

use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::f64x2;

use crate::{Graph, Instruction, Interval, Rows, special::Lanes};
use curve::{CUBICS, Curve, FLAT, REACH};
use shape::{Factor, Reader, Shape, Step};

/// No factor is larger, so what a product loses by underflow stays far below any drift.
const LARGEST: f64 = 1e20;

/// An estimate of one rounded node.
pub(crate) struct Estimate {
    shape: Shape,
    /// For each column, its part in the curve and the product of its factors.
    columns: Vec<[Lanes; 2]>,
    /// The largest of those products.
    most: f64,
}

impl Factor {
    /// What to multiply by, given the term's value. It is NaN if that is too large.
    fn of(self, value: f64) -> f64 {
        let factor = if self.divides { 1.0 / value } else { value };
        if factor.abs() <= LARGEST { factor } else { f64::NAN }
    }
}

impl Estimate {
    /// An estimate of `instruction`, if it rounds a term of the right shape. The columns are loaded.
    pub(crate) fn of(instruction: Instruction, graph: &Graph, rows: &Rows) -> Option<Self> {
        let shape = Reader(graph, rows).rounded(instruction)?;

        let (mut parts, scale) = (rows.along(shape.column.0).to_vec(), shape.column.1);
        for part in cast_slice_mut::<_, f64>(&mut parts) {
            *part = (*part * scale).clamp(-REACH - FLAT, REACH + FLAT);
            if let Curve::Logistic { slope, .. } = shape.curve {
                *part = libm::exp(-slope * *part);
            }
        }
        let mut products = vec![Lanes::ONE; parts.len()];
        for factor in &shape.columns {
            let values: &[f64] = cast_slice(rows.along(factor.term));
            for (product, &value) in cast_slice_mut::<_, f64>(&mut products).iter_mut().zip(values)
            {
                *product *= factor.of(value);
            }
        }
        Interval::spanning(cast_slice(&parts)).ends()?;
        let most = Interval::spanning(cast_slice(&products)).most();
        let columns = parts.into_iter().zip(products).map(<[Lanes; 2]>::from).collect();
        most.is_finite().then_some(Self { shape, columns, most })
    }

    /// Appends the node's cells along the row last started, in whole lanes. If every one is sure to
    /// be right, it returns their span.
    pub(crate) fn append(&self, rows: &Rows, cells: &mut Vec<f64>) -> Option<Interval> {
        let Shape { curve, row, .. } = self.shape;
        let part = rows.same(row.0) * row.1;
        // `size` is the most that `p + q * curve` could be if nothing in it cancelled.
        let (mut p, mut q, mut size) = (0.0, 1.0, 1.0);
        for &step in &self.shape.steps {
            let (factor, addend) = match step {
                Step::Negate => (-1.0, 0.0),
                Step::Add(term, sign) => (1.0, sign * rows.same(term)),
                Step::Scale(factor) => (factor.of(rows.same(factor.term)), 0.0),
            };
            (p, q, size) = (p * factor + addend, q * factor, size * factor.abs() + addend.abs());
            if size > LARGEST {
                return None;
            }
        }
        let limit = 0.5 - curve.drift() * (1.0 + size * self.most);
        (part.abs() <= REACH && limit > 0.0).then_some(())?;
        let [low, high, off] = match curve {
            Curve::Logistic { low, slope } => {
                let (p, q, grown) = (p + q * low, q * (1.0 - low), libm::exp(slope * part));
                let (p, top, grown) =
                    (Lanes::splat(p), Lanes::splat(q * grown), Lanes::splat(grown));
                self.round(cells, move |column| p + top / (grown + column))
            }
            Curve::Erf => {
                let (cubics, [p, q, part]) = (&*CUBICS, [p, q, part].map(Lanes::splat));
                self.round(cells, move |column| p + q * cubics.erf(part + column))
            }
        };
        let is_sure = off.simd_lt(f64x2::splat(limit)).all();
        is_sure.then(|| Interval::spanning(cast_slice(&[low, high])))
    }

    /// The fused loop. It returns the lowest and highest cells, and the most that it
    /// rounded by. A big table is slow to write, and the arithmetic goes on meanwhile.
    fn round(&self, cells: &mut Vec<f64>, curve: impl Fn(Lanes) -> Lanes) -> [f64x2; 3] {
        // In halves, so that they stay in registers.
        let halves = cast::<Lanes, [f64x2; 2]>;
        let mut extremes = [f64::MAX, f64::MIN, 0.0].map(f64x2::splat);
        let [low, high, most] = &mut extremes;
        cells.extend(self.columns.iter().flat_map(move |&[part, product]| {
            let value = curve(part) * product;
            let cell = value.round_ties_even();
            let ([a, b], [off_a, off_b]) = (halves(cell), halves((value - cell).abs()));
            (*low, *high) = (low.fast_min(a.fast_min(b)), high.fast_max(a.fast_max(b)));
            *most = most.fast_max(off_a.fast_max(off_b));
            cell.to_array()
        }));
        extremes
    }
}
