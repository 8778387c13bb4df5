//! From a rating gap to a chance of winning, by maximum likelihood, for several versions of a rule
//! side by side.

use wide::f64x4;

const LANES: usize = 4;
const MOST_STEPS: usize = 60;

/// Meetings of two teams: how each ended, and the gap before it under each version.
pub(crate) struct Pairs {
    /// Which game each is of.
    pub(super) games: Vec<u32>,
    /// 1, 0.5 or 0, for the first team.
    pub(super) results: Vec<f64>,
    /// For each pair, the gap under each version, in whole lanes.
    gaps: Vec<f64x4>,
    versions: usize,
}

/// `chance = 1 / (1 + exp(-a - b * gap))`, and its mean log loss on the pairs that it was fitted to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Curve {
    pub(super) a: f64,
    pub(super) b: f64,
    pub(crate) loss: f64,
}

impl Pairs {
    /// With room for so many `pairs`.
    pub(super) fn new(versions: usize, pairs: usize) -> Self {
        let gaps = Vec::with_capacity(versions.div_ceil(LANES) * pairs);
        Self { games: Vec::new(), results: Vec::new(), gaps, versions }
    }

    #[inline]
    pub(super) fn push(&mut self, game: usize, result: f64, mine: &[f64], theirs: &[f64]) {
        self.games.push(game as u32);
        self.results.push(result);
        let ((mine, my_rest), (theirs, their_rest)) = (mine.as_chunks(), theirs.as_chunks());
        let gap = |(&mine, &theirs)| f64x4::from_array(mine) - f64x4::from_array(theirs);
        self.gaps.extend(mine.iter().zip(theirs).map(gap));
        if !my_rest.is_empty() {
            let repeated = |rest: &[f64]| std::array::from_fn(|lane| rest[lane % rest.len()]);
            self.gaps.push(gap((&repeated(my_rest), &repeated(their_rest))));
        }
    }

    /// The gap in each pair under one group of four versions.
    fn group(&self, index: usize) -> impl Iterator<Item = f64x4> {
        self.gaps.chunks_exact(self.versions.div_ceil(LANES)).map(move |pair| pair[index])
    }

    pub(super) fn gaps(&self, version: usize) -> impl Iterator<Item = f64> {
        self.group(version / LANES).map(move |gaps| gaps.to_array()[version % LANES])
    }

    /// Each version's curve. The search ends once a step promises less than `precision` of loss.
    pub(crate) fn fit(&self, precision: f64) -> Vec<Curve> {
        let mut gaps = Vec::new();
        let curves = (0..self.versions.div_ceil(LANES)).flat_map(|index| {
            gaps.clear();
            gaps.extend(self.group(index));
            fit(&gaps, &self.results, precision)
        });
        curves.take(self.versions).collect()
    }
}

/// The loss at some curve, its slopes along `a` and `b`, and its curvatures, each summed over pairs.
#[derive(Default)]
struct Sums {
    loss: f64x4,
    slopes: [f64x4; 2],
    curvatures: [f64x4; 3],
}

impl Sums {
    #[inline]
    fn add(&mut self, gap: f64x4, miss: f64x4, weight: f64x4) {
        self.slopes = [self.slopes[0] + miss, self.slopes[1] + miss * gap];
        let [flat, mixed, steep] = self.curvatures;
        self.curvatures = [flat + weight, mixed + weight * gap, steep + weight * gap * gap];
    }

    /// At the curve that gives every game an even chance, which needs no exponential.
    fn at_zero(gaps: &[f64x4], results: &[f64]) -> Self {
        let mut sums = Self { loss: f64x4::LN_2 * gaps.len() as f64, ..Self::default() };
        for (&gap, result) in gaps.iter().zip(results) {
            sums.add(gap, f64x4::splat(0.5 - result), f64x4::splat(0.25));
        }
        sums
    }

    fn at([a, b]: [f64x4; 2], gaps: &[f64x4], results: &[f64]) -> Self {
        /// So many pairs are worked on together, and their chances share one logarithm.
        const RUN: usize = 128;
        let (mut sums, mut likelier) = (Self::default(), [f64x4::ZERO; RUN]);
        for (gaps, results) in gaps.chunks(RUN).zip(results.chunks(RUN)) {
            for ((size, &gap), &result) in likelier.iter_mut().zip(gaps).zip(results) {
                let odds = a + b * gap;
                *size = odds.abs();
                sums.loss += odds.fast_max(f64x4::ZERO) - odds * result;
            }
            ladderlab_expr::logistic(&mut likelier);
            let mut product = f64x4::ONE;
            for ((&likelier, &gap), &result) in likelier.iter().zip(gaps).zip(results) {
                let miss = (likelier - 0.5).flipsign(a + b * gap) + (0.5 - result);
                product *= likelier;
                sums.add(gap, miss, likelier * (1.0 - likelier));
            }
            sums.loss -= product.ln();
        }
        sums
    }

    /// Newton's step. A little is added to the curvatures, for gaps that never vary.
    fn step(&self) -> [f64x4; 2] {
        let ([along_a, along_b], [flat, mixed, steep]) = (self.slopes, self.curvatures);
        let [flat, steep] = [flat * (1.0 + 1e-9) + 1e-9, steep * (1.0 + 1e-9) + 1e-100];
        let determinant = flat * steep - mixed * mixed;
        [
            (mixed * along_b - steep * along_a) / determinant,
            (mixed * along_a - flat * along_b) / determinant,
        ]
    }
}

fn fit(gaps: &[f64x4], results: &[f64], precision: f64) -> [Curve; LANES] {
    let (count, mut curve, mut sums) =
        (gaps.len() as f64, [f64x4::ZERO; 2], Sums::at_zero(gaps, results));
    let mut loss = f64x4::ZERO;
    for taken in 0..MOST_STEPS {
        let step = sums.step();
        let promise = -(step[0] * sums.slopes[0] + step[1] * sums.slopes[1]) / (2.0 * count);
        (curve, loss) = ([curve[0] + step[0], curve[1] + step[1]], sums.loss / count - promise);
        if taken > 0 && !promise.simd_gt(f64x4::splat(precision)).any() {
            break;
        }
        sums = Sums::at(curve, gaps, results);
    }
    let [a, b, loss] = [curve[0], curve[1], loss].map(f64x4::to_array);
    std::array::from_fn(|lane| Curve { a: a[lane], b: b[lane], loss: loss[lane] })
}
