//! The scores or rating gaps that an audit tries, and how many others each stands for.

use ladderlab_text::number;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) at: f64,
    /// How many values it stands for.
    pub(super) weight: f64,
}

/// A range of values a whole number of points apart. A point is 1, or less in a fractional domain.
#[derive(Clone, Copy, Debug)]
pub(super) struct Samples {
    points_to_one: f64,
    /// The ends of the range, and the distance between samples, all in points.
    ends: (f64, f64),
    stride: f64,
}

impl Samples {
    /// Every point.
    pub(super) fn new((low, high): (f64, f64), point: f64) -> Self {
        let points_to_one = point.recip().round();
        // An end that rounding has nudged off a point is still on it.
        let ends = ((low * points_to_one - 1e-9).ceil(), (high * points_to_one + 1e-9).floor());
        Self { points_to_one, ends, stride: 1.0 }
    }

    /// About `most` samples of the same range or fewer, a round number of points apart.
    pub(super) fn thinned(self, most: f64) -> Self {
        Self { stride: number::round_step(self.count() / most.max(4.0)).max(1.0), ..self }
    }

    /// How many values the range holds.
    pub(super) fn count(self) -> f64 {
        self.ends.1 - self.ends.0 + 1.0
    }

    pub(super) fn point(self) -> f64 {
        self.value(1.0)
    }

    pub(super) fn stride(self) -> f64 {
        self.stride
    }

    pub(super) fn low(self) -> f64 {
        self.value(self.ends.0)
    }

    pub(super) fn high(self) -> f64 {
        self.value(self.ends.1)
    }

    pub(super) fn holds(self, value: f64) -> bool {
        (self.low()..=self.high()).contains(&value)
    }

    /// The value so many points above the one nearest to `value`.
    pub(super) fn plus(self, value: f64, points: f64) -> f64 {
        self.value(self.points(value) + points)
    }

    /// The ends of the range, in points.
    pub(super) fn ends(self) -> (f64, f64) {
        self.ends
    }

    pub(super) fn points(self, value: f64) -> f64 {
        (value * self.points_to_one).round()
    }

    pub(super) fn value(self, points: f64) -> f64 {
        points / self.points_to_one + 0.0
    }

    /// The ends, zero and their neighbours, where rules tend to go wrong. In points.
    fn edges(self) -> Vec<f64> {
        let (low, high) = self.ends;
        let edges = [low, low + 1.0, -1.0, 0.0, 1.0, high - 1.0, high];
        sorted(edges.into_iter().filter(|edge| (low..=high).contains(edge)))
    }

    /// Every multiple of the stride, and the edges. An edge stands for itself alone, so that
    /// trying it does not bias a share.
    pub(super) fn all(self) -> Vec<Sample> {
        let edges = self.edges();
        let (first, last) = ((self.ends.0 / self.stride).ceil(), self.ends.1 / self.stride);
        let multiples =
            (0..(last - first + 1.0) as usize).map(|i| (first + i as f64) * self.stride);
        let all = sorted(multiples.chain(edges.iter().copied()));
        let weight = (self.count() - edges.len() as f64) / (all.len() - edges.len()) as f64;
        let sample = |at| Sample {
            at: self.value(at),
            weight: if edges.contains(&at) { 1.0 } else { weight },
        };
        all.into_iter().map(sample).collect()
    }

    /// A few values under `value`: its neighbour, the edges, and the nearest samples at this stride
    /// and at each coarser one.
    pub(super) fn below(self, value: f64) -> Vec<f64> {
        let neighbour = self.points(value) - 1.0;
        let strides = std::iter::successors(Some(self.stride), |stride| {
            Some(number::round_step(stride * 1.5)).filter(|&next| next < self.count())
        });
        let round = strides.map(|stride| (neighbour / stride).floor() * stride);
        let values = round.chain([neighbour]).chain(self.edges()).map(|at| self.value(at));
        sorted(values.filter(|&lower| lower < value && self.holds(lower)))
    }

    /// How well `value` would read in an example, from 0 to 1: the rounder the better.
    pub(super) fn appeal(self, value: f64) -> f64 {
        let points = self.points(value);
        let (mut appeal, mut decade) = (1.0, 10.0);
        while decade < self.count() / 2.0 {
            if points % decade != 0.0 {
                appeal *= if points % (decade / 2.0) == 0.0 { 0.6 } else { 0.25 };
            }
            decade *= 10.0;
        }
        appeal
    }
}

/// The values in rising order, each once.
pub(super) fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable_by(f64::total_cmp);
    values.dedup();
    values
}
