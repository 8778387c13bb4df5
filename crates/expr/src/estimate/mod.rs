//! A quicker way to the same cells, for a term that is rounded.
//!
//! Most ladders pay `round(column term * (p + q * curve(row term ± column term)))`, however they
//! spell it, where `p` and `q` belong to the row. One fused loop estimates that with a quick form of
//! the curve. The last few bits differ, and rounding wipes that out unless a value lies next to a
//! rounding edge. The loop measures how near it came, so that such a row can be done exactly.

mod curve;
mod shape;

use std::hint;

use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{f64x2, u32x4};

use crate::{Graph, Instruction, Interval, Rows, special::Lanes};
use curve::{CUBICS, Curve, FLAT, REACH};
use shape::{Factor, Reader, Shape, Step};

/// No factor is larger, so nothing overflows, and what is lost by underflow stays far below any drift.
const LARGEST: f64 = 1e20;

/// Adding this to a smaller number than [`FIXED_REACH`] puts it in fixed point: its whole part in the
/// upper 32 bits, and its fraction in the lower.
const FIXED: f64 = 3.0 * FIXED_REACH;
const FIXED_REACH: f64 = (1 << 19) as f64;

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
        (most <= LARGEST).then_some(Self { shape, columns, most })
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
        let most = 1.0 + size * self.most;
        (part.abs() <= REACH && most < FIXED_REACH).then_some(())?;
        let [(low, least_past), (high, most_past)] = match curve {
            Curve::Logistic { low, slope } => {
                let (p, q, grown) = (p + q * low, q * (1.0 - low), libm::exp(slope * part));
                let (top, grown) = (f64x2::splat(q * grown), Lanes::splat(grown));
                // Division sets the pace, so two cells share one.
                let rise = move |column, product| {
                    let [a, b]: [f64x2; 2] = cast(grown + column);
                    cast::<_, Lanes>([top / (a * b); 2]) * (product * cast::<_, Lanes>([b, a]))
                };
                if p == 0.0 {
                    self.round(cells, rise)
                } else {
                    self.round(cells, move |column, product| p * product + rise(column, product))
                }
            }
            Curve::Erf => {
                let (cubics, [p, q, part]) = (&*CUBICS, [p, q, part].map(Lanes::splat));
                self.round(cells, move |column, product| {
                    (p + q * cubics.erf(part + column)) * product
                })
            }
        };
        // Putting a value in fixed point moves it a little too.
        let doubt = curve.drift() * most + FIXED * f64::EPSILON;
        (least_past > doubt && most_past < 1.0 - doubt).then(|| Interval::new(low, high))
    }

    /// The fused loop. A big table is slow to write, and the arithmetic goes on meanwhile.
    ///
    /// It returns the lowest cell with the least that any value is past a rounding edge, and then the
    /// highest with the most. In fixed point, one instruction keeps track of both.
    fn round(
        &self,
        cells: &mut Vec<f64>,
        value: impl Fn(Lanes, Lanes) -> Lanes,
    ) -> [(f64, f64); 2] {
        let (mut least, mut most) = (u32x4::MAX, u32x4::MIN);
        let shift = Lanes::splat(hint::black_box(FIXED + 0.5));
        cells.extend(self.columns.iter().flat_map(|&[part, product]| {
            let value = value(part, product);
            let [a, b]: [u32x4; 2] = cast(value + shift);
            (least, most) = (least.min(a.min(b)), most.max(a.max(b)));
            value.round_ties_even().to_array()
        }));
        let swapped = |lanes: u32x4| cast(cast::<_, u128>(lanes).rotate_left(64));
        [least.min(swapped(least)), most.max(swapped(most))].map(|lanes| {
            let fixed = cast::<_, [f64; 2]>(lanes)[0] - FIXED;
            (fixed.floor(), fixed - fixed.floor())
        })
    }
}
