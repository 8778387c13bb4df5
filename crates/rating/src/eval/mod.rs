//! Evaluation. A [`Program`] runs on one pair of teams, or through a [`Sheet`] on a row of them.
//!
//! Both ways take every operation from [`kernel`], so they give the same bits.

mod batch;
mod bounds;
mod estimate;
mod kernel;
mod pair;
mod program;
mod sheet;
mod side;
mod special;

pub use batch::Batch;
pub(crate) use pair::{Facts, PairRows};
pub(crate) use program::Program;
use sheet::Sheet;

/// The numbers that one instruction works on: two SIMD registers, which hide each other's latency.
pub(crate) type Lanes = wide::f64x4;
const LANES: usize = 4;

/// A row of zeros with room for `width` numbers.
pub(crate) fn row(width: usize) -> Vec<Lanes> {
    vec![Lanes::ZERO; width.div_ceil(LANES)]
}

pub(crate) fn flat(row: &[Lanes]) -> &[f64] {
    bytemuck::cast_slice(row)
}

pub(crate) fn flat_mut(row: &mut [Lanes]) -> &mut [f64] {
    bytemuck::cast_slice_mut(row)
}
