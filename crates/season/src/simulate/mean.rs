//! A mean over many seasons, with its uncertainty.

/// The mean and scatter of some numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct RunningMean {
    count: f64,
    pub(super) mean: f64,
    /// The sum of squared distances from the mean.
    squares: f64,
}

impl RunningMean {
    pub(super) const PACKED: usize = 3;

    pub(super) fn of(value: f64) -> Self {
        Self { count: 1.0, mean: value, squares: 0.0 }
    }

    /// Chan's update, which keeps its precision when the mean is far from zero.
    pub(super) fn merge(&mut self, other: Self) {
        let (shift, share) = (other.mean - self.mean, other.count / (self.count + other.count));
        self.squares += other.squares + shift * shift * self.count * share;
        self.mean += shift * share;
        self.count += other.count;
    }

    pub(super) fn pack(&self) -> [f64; Self::PACKED] {
        [self.count, self.mean, self.squares]
    }

    pub(super) fn unpack([count, mean, squares]: [f64; Self::PACKED]) -> Self {
        Self { count, mean, squares }
    }

    pub(super) fn low(self) -> f64 {
        self.mean - self.margin()
    }

    pub(super) fn high(self) -> f64 {
        self.mean + self.margin()
    }

    /// Half the 95% interval. The series for Student's t is good to 0.1% from ten values on.
    fn margin(self) -> f64 {
        let freedom = self.count - 1.0;
        let t = 1.96 + (2.372 + 3.1 / freedom) / freedom;
        t * (self.squares / freedom / self.count).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students() {
        // 1 to 10: the standard error is 0.957427, and tables give t = 2.262.
        let mut halves = [RunningMean::default(); 2];
        (1..=10).for_each(|n| halves[usize::from(n > 3)].merge(RunningMean::of(f64::from(n))));
        let [mut all, rest] = halves;
        all.merge(rest);
        assert!((all.mean - 5.5).abs() < 1e-12);
        assert!((all.high() - 5.5 - 2.262 * 0.957_427).abs() < 1e-3);
    }
}
