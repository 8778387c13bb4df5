//! Branch and bound: halves whatever is unsettled until a claim is proved, refuted or too dear.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    Claim, Region, Ruling,
    comparison::{Bounds, Comparison, Reading},
    simplify::simplified,
};
use crate::Rows;

/// A piece with no more points than this is tried point by point.
const LEAF: usize = 128;
/// What simplifying a graph costs, and trying a point, in readings of it.
const SIMPLIFYING: usize = 4;
const POINTS_TO_A_READING: usize = 8;

/// A part of the region that is not settled yet.
struct Piece {
    region: Region,
    comparison: Rc<Comparison>,
    /// Its share of the whole.
    share: f64,
    shortfall: f64,
}

struct Search<'a> {
    claim: &'a Claim,
    spent: usize,
    bounds: Bounds,
    /// The claim's own graph, for single points.
    rows: Rows,
    /// By urgency, and then the newest first.
    queue: BTreeMap<(u64, usize), Piece>,
    /// Whether the most urgent piece is the one that may fail worst, and not the largest.
    is_hunting: bool,
    /// Whether to halve only what the first doubt depends on.
    is_focused: bool,
    /// The share that no further halving could settle.
    left: f64,
}

/// A doubt often starts at one term, and halving anything else only multiplies the pieces. But it may
/// also come to nothing further on, so the search that goes by it gets a small part of the budget.
pub(super) fn run(claim: &Claim, budget: &mut usize) -> Ruling {
    if claim.region.is_empty() {
        return Ruling::Proved;
    }
    let mut attempt = |is_focused, parts| {
        let rows = Rows::new(&claim.graph, LEAF, &|_| true);
        let (bounds, queue) = Default::default();
        let mut search = Search {
            claim,
            spent: 0,
            bounds,
            rows,
            queue,
            is_hunting: true,
            is_focused,
            left: 0.0,
        };
        let ruling = search.run(*budget / parts);
        *budget = budget.saturating_sub(search.spent);
        ruling
    };
    let ruling = attempt(true, 6);
    if matches!(ruling, Ruling::Open(_)) { attempt(false, 1) } else { ruling }
}

impl Search<'_> {
    /// A quarter of the budget goes on the pieces likeliest to fail, and the rest on the largest.
    fn run(&mut self, budget: usize) -> Ruling {
        let region = self.claim.region.clone();
        let mut comparison = Rc::new(Comparison::new(self.claim.graph.clone(), &region));
        self.read(&comparison, &region);
        self.simplify(&mut comparison, &region);
        self.add(Piece { region, comparison, share: 1.0, shortfall: 0.0 });
        while let Some((_, piece)) = self.queue.pop_last() {
            if let Err(point) = self.settle(piece) {
                return Ruling::Refuted(point);
            }
            if self.spent > budget {
                break;
            } else if self.is_hunting && self.spent > budget / 4 {
                self.is_hunting = false;
                for piece in std::mem::take(&mut self.queue).into_values() {
                    self.add(piece);
                }
            }
        }
        match self.left + self.queue.values().map(|piece| piece.share).sum::<f64>() {
            0.0 => Ruling::Proved,
            share => Ruling::Open(share.min(1.0)),
        }
    }

    fn add(&mut self, piece: Piece) {
        let urgency = if self.is_hunting { piece.shortfall } else { piece.share };
        self.spent += 1;
        self.queue.insert(((urgency + 0.0).to_bits(), self.spent), piece);
    }

    fn read(&mut self, comparison: &Comparison, region: &Region) -> Reading {
        self.spent += comparison.cost();
        comparison.read(region, self.claim.relation, &mut self.bounds)
    }

    /// Simplifies by the bounds of the last reading, and says whether it could.
    fn simplify(&mut self, comparison: &mut Rc<Comparison>, region: &Region) -> bool {
        self.spent += SIMPLIFYING * comparison.cost();
        let graph = simplified(&comparison.graph, region, &self.bounds.values);
        graph.map(|graph| *comparison = Comparison::new(graph, region).into()).is_some()
    }

    /// Proves a piece or halves it, or gives a point of it at which the claim fails.
    fn settle(&mut self, mut piece: Piece) -> Result<(), Vec<f64>> {
        let mut reading = self.read(&piece.comparison, &piece.region);
        for _ in 0..3 {
            if !reading.is_proved
                && piece.comparison.can_be_simplified(&self.bounds.values)
                && self.simplify(&mut piece.comparison, &piece.region)
            {
                reading = self.read(&piece.comparison, &piece.region);
            }
        }
        if reading.is_proved {
            return Ok(());
        }
        let (region, used) = (&piece.region, &piece.comparison.used);
        let centre = region.centre(used);
        let outputs: Vec<_> =
            self.claim.graph.evaluate(centre.iter().copied(), &mut Vec::new()).collect();
        self.spent += self.claim.graph.nodes();
        if self.claim.relation.between(outputs[0], outputs[1]) == Some(false) {
            return Err(centre);
        }
        if let Some(points) = region.points(used, LEAF as f64) {
            return self.try_all(&piece, &points, used);
        }
        if !self.halve(&piece, reading) {
            self.left += piece.share;
        }
        Ok(())
    }

    fn try_all(
        &mut self,
        piece: &Piece,
        points: &[Vec<f64>],
        used: &[usize],
    ) -> Result<(), Vec<f64>> {
        self.spent += points.len().div_ceil(POINTS_TO_A_READING) * self.claim.graph.nodes();
        self.rows.load_columns(&mut |input, column| {
            column
                .iter_mut()
                .zip(points.iter().cycle())
                .for_each(|(cell, point)| *cell = point[input]);
        });
        self.rows.compute(&[]);
        for (index, point) in points.iter().enumerate() {
            match self
                .claim
                .relation
                .between(self.rows.output(0)[index], self.rows.output(1)[index])
            {
                Some(true) => {}
                Some(false) => return Err(piece.region.tidied(point, used)),
                None => self.left += piece.share / points.len() as f64,
            }
        }
        Ok(())
    }

    /// Halves the input that leaves the least doubt, with some favour for wide ones, if any can be.
    fn halve(&mut self, piece: &Piece, whole: Reading) -> bool {
        let Piece { region, comparison, .. } = piece;
        let mut best: Option<(f64, usize, [_; 2])> = None;
        let mut inputs = comparison.used.clone();
        inputs.retain(|&input| region.parts(input) >= 2.0);
        let focus = whole.first_doubt.filter(|_| self.is_focused);
        let is_cause = focus.map(|nodes| comparison.graph.used_by(&nodes));
        if let Some(is_cause) = is_cause.filter(|it| inputs.iter().any(|&input| it[input])) {
            inputs.retain(|&input| is_cause[input]);
        }
        for input in inputs {
            let halves = region.halves(input).map(|half| {
                let reading = self.read(comparison, &half);
                (half, reading)
            });
            let burden = |(_, half): &(Region, Reading)| {
                if half.is_proved { 0.0 } else { 1.0 + (half.doubt + 0.1) / (whole.doubt + 0.1) }
            };
            let cost =
                halves.iter().map(burden).sum::<f64>() - 0.01 * libm::log2(region.parts(input));
            if best.as_ref().is_none_or(|best| cost < best.0) {
                best = Some((cost, input, halves));
            }
        }
        let Some((_, input, halves)) = best else { return false };
        let size: f64 = halves.iter().map(|half| half.0.size_along(input)).sum();
        for (region, reading) in halves.into_iter().filter(|half| !half.1.is_proved) {
            let share = (piece.share * region.size_along(input) / size).max(1e-300);
            self.add(Piece {
                region,
                comparison: Rc::clone(comparison),
                share,
                shortfall: reading.shortfall,
            });
        }
        true
    }
}
