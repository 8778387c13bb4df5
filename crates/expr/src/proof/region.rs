//! A set of inputs for a graph: a range for each, of which some are sums of others.

use std::rc::Rc;

use crate::Interval;

/// A set of inputs for a graph. Each method that adds an input gives its index.
#[derive(Clone, Debug, Default)]
pub struct Region {
    ranges: Vec<[f64; 2]>,
    shape: Rc<Shape>,
}

/// What all the pieces of a region share.
#[derive(Clone, Debug, Default)]
struct Shape {
    /// For each input that is not whole, the narrowest range worth halving.
    grains: Vec<Option<f64>>,
    /// Two inputs and their sum. None is in more than one of these.
    sums: Vec<[usize; 3]>,
}

/// The largest size at which whole numbers can be told apart and counted with.
const COUNTABLE: f64 = 4e15;

impl Region {
    /// Adds an input that takes the whole numbers from `low` to `high`.
    pub fn whole(&mut self, low: f64, high: f64) -> usize {
        let is_countable = low.abs().max(high.abs()) < COUNTABLE;
        self.add([low.ceil(), high.floor()], (!is_countable).then_some((high - low) / 1e6))
    }

    /// Adds one that takes every number between them. Only multiples of `grain` are tried alone.
    pub fn real(&mut self, low: f64, high: f64, grain: f64) -> usize {
        self.add([low, high], Some(grain))
    }

    /// Adds the sum of two whole inputs, which is kept from `low` to `high`.
    pub fn sum(&mut self, parts: [usize; 2], low: f64, high: f64) -> usize {
        let [[a, b], [c, d]] = parts.map(|part| self.ranges[part]);
        let sum = self.whole(low.max(a + c), high.min(b + d));
        if [parts[0], parts[1], sum].iter().all(|&input| self.is_whole(input)) {
            Rc::make_mut(&mut self.shape).sums.push([parts[0], parts[1], sum]);
        }
        self.tighten();
        sum
    }

    fn add(&mut self, range: [f64; 2], grain: Option<f64>) -> usize {
        self.ranges.push(range);
        Rc::make_mut(&mut self.shape).grains.push(grain);
        self.ranges.len() - 1
    }

    /// The part of it in which `input` is from `low` to `high`.
    #[must_use]
    pub fn within(&self, input: usize, low: f64, high: f64) -> Self {
        let mut part = self.clone();
        part.narrow(input, low, high);
        part.tighten();
        part
    }

    /// The number of inputs.
    pub fn inputs(&self) -> usize {
        self.ranges.len()
    }

    /// Whether it has no point at all.
    pub fn is_empty(&self) -> bool {
        self.ranges.iter().any(|[low, high]| low > high)
    }

    fn narrow(&mut self, input: usize, low: f64, high: f64) {
        let [old_low, old_high] = self.ranges[input];
        self.ranges[input] = [old_low.max(low), old_high.min(high)];
    }

    /// Leaves only the values that each sum allows.
    fn tighten(&mut self) {
        for index in 0..self.shape.sums.len() {
            let [x, y, sum] = self.shape.sums[index];
            let [left, right, total] = [x, y, sum].map(|input| self.ranges[input]);
            self.narrow(sum, left[0] + right[0], left[1] + right[1]);
            self.narrow(x, total[0] - right[1], total[1] - right[0]);
            self.narrow(y, total[0] - left[1], total[1] - left[0]);
        }
    }

    /// The least and the greatest value of an input.
    pub fn ends(&self, input: usize) -> [f64; 2] {
        self.ranges[input]
    }

    pub(super) fn intervals(&self) -> impl Iterator<Item = Interval> {
        self.ranges.iter().map(|&[low, high]| Interval::new(low, high))
    }

    pub(super) fn is_whole(&self, input: usize) -> bool {
        self.shape.grains[input].is_none()
    }

    pub(super) fn sums(&self) -> &[[usize; 3]] {
        &self.shape.sums
    }

    /// How many parts an input's range can be cut into.
    pub(super) fn parts(&self, input: usize) -> f64 {
        let [low, high] = self.ranges[input];
        self.shape.grains[input]
            .map_or(high - low + 1.0, |grain| ((high - low) / grain).round().max(1.0))
    }

    /// The halves on either side of an input's middle.
    pub(super) fn halves(&self, input: usize) -> [Self; 2] {
        let ([low, high], middle) = (self.ranges[input], self.middle(input));
        let step = f64::from(self.is_whole(input));
        [self.within(input, low, middle), self.within(input, middle + step, high)]
    }

    fn middle(&self, input: usize) -> f64 {
        let [low, high] = self.ranges[input];
        let middle = low.midpoint(high);
        self.shape.grains[input]
            .map_or(middle.floor(), |grain| ((middle / grain).round() * grain).clamp(low, high))
    }

    /// The size of the region along `input` and any that a sum ties to it.
    pub(super) fn size_along(&self, input: usize) -> f64 {
        let Some(&[x, y, sum]) = self.sums().iter().find(|sum| sum.contains(&input)) else {
            return self.parts(input);
        };
        let triangle = |side: f64| side.max(0.0) * (side + 1.0) / 2.0;
        let up_to = |most: f64| {
            let (side, across, down) =
                (most - self.ranges[x][0] - self.ranges[y][0] + 1.0, self.parts(x), self.parts(y));
            triangle(side) - triangle(side - across) - triangle(side - down)
                + triangle(side - across - down)
        };
        (up_to(self.ranges[sum][1]) - up_to(self.ranges[sum][0] - 1.0)).max(1.0)
    }

    /// A point that is halfway along the `used` inputs, and has round numbers for the rest.
    pub(super) fn centre(&self, used: &[usize]) -> Vec<f64> {
        let fixed =
            used.iter().fold(self.clone(), |part, &input| part.at(input, part.middle(input)));
        fixed.point(roundest)
    }

    /// A point for each combination of the `used` inputs, unless there are more than `most`.
    pub(super) fn points(&self, used: &[usize], most: f64) -> Option<Vec<Vec<f64>>> {
        let follows = |input: &usize| {
            self.sums().iter().any(|sum| sum[2] == *input && sum.iter().all(|it| used.contains(it)))
        };
        let count: f64 =
            used.iter().filter(|input| !follows(input)).map(|&input| self.parts(input)).product();
        let is_countable =
            |&input: &usize| self.is_whole(input) || self.ranges[input][0] == self.ranges[input][1];
        (count <= most && used.iter().all(is_countable)).then(|| {
            let mut all = Vec::new();
            self.list(used, &mut all);
            all
        })
    }

    fn list(&self, used: &[usize], all: &mut Vec<Vec<f64>>) {
        let Some((&input, rest)) = used.split_first() else {
            return all.push(self.clone().point(|low, _| low));
        };
        for step in 0..self.parts(input) as u32 {
            self.at(input, self.ranges[input][0] + f64::from(step)).list(rest, all);
        }
    }

    /// The same point, with round numbers for the inputs that are not `used`.
    pub(super) fn tidied(&self, point: &[f64], used: &[usize]) -> Vec<f64> {
        used.iter().fold(self.clone(), |part, &input| part.at(input, point[input])).point(roundest)
    }

    fn at(&self, input: usize, value: f64) -> Self {
        self.within(input, value, value)
    }

    /// The point that `choose` picks, from one range after another.
    fn point(mut self, choose: fn(f64, f64) -> f64) -> Vec<f64> {
        for input in 0..self.inputs() {
            let [low, high] = self.ranges[input];
            if low < high {
                self.ranges[input] = [choose(low, high); 2];
                self.tighten();
            }
        }
        self.ranges.iter().map(|range| range[0] + 0.0).collect()
    }
}

/// The number from `low` to `high` that ends in the most zeros.
fn roundest(low: f64, high: f64) -> f64 {
    let nearest = 0_f64.clamp(low, high);
    let away = |step: f64| (nearest.abs() / step).ceil().copysign(nearest) * step;
    let steps = (0..16).rev().map(|power| libm::pow(10.0, f64::from(power)));
    steps.map(away).find(|value| (low..=high).contains(value)).unwrap_or(nearest)
}
