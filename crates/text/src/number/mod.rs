//! Numbers as people type and read them.

mod read;
mod write;

pub use read::{MAX, check, literal, parse};
pub use write::{
    exact, fixed, grouped, percent, round_step, round_to, show, signed, typeset, typeset_signed,
};

/// The indices of `keys`, from the least key to the greatest. Equal keys keep their order.
///
/// All sorting by a number comes here, since each type that is sorted adds kilobytes to the page.
#[inline]
pub fn ascending(keys: &[f64]) -> Vec<usize> {
    let mut order: Vec<_> = (0..keys.len()).collect();
    order.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
    order
}
