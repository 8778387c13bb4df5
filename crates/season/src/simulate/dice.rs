//! Random numbers that are the same on every platform.
//!
//! `rand_distr` is not used: its normal distribution calls the platform's `exp` and `ln`.

use rand::{Rng, SeedableRng, rngs::Xoshiro128PlusPlus};

/// One season's generator.
pub(crate) struct Dice(Xoshiro128PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u32, season: usize) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(u64::from(seed) << 32 | season as u64))
    }

    /// Uniform between 0 and 1, and never either.
    #[inline]
    pub(crate) fn uniform(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 0.5) / 4_294_967_296.0
    }

    /// Fills `values` with normal numbers around zero, by Marsaglia's polar method.
    #[inline]
    pub(crate) fn fill_normal(&mut self, deviation: f64, values: &mut [f64]) {
        let mut filled = 0;
        while filled < values.len() {
            let (x, y) = (2.0 * self.uniform() - 1.0, 2.0 * self.uniform() - 1.0);
            let square = x * x + y * y;
            if square < 1.0 {
                let scale = deviation * (-2.0 * libm::log(square) / square).sqrt();
                values[filled] = x * scale;
                if let Some(next) = values.get_mut(filled + 1) {
                    *next = y * scale;
                }
                filled += 2;
            }
        }
    }
}
