//! The cells of a plane at which a principle is broken.

use super::{
    growth,
    payouts::Payouts,
    principle::{Principle, Rivals, keep_least, keep_most},
    samples::sorted,
    seating::Seating,
    space::SearchSpace,
};
use crate::{Axis, Grid, Plane};

impl Plane<'_> {
    /// For each cell of `grid`, from the bottom row up, whether it breaks `principle`.
    ///
    /// A cell is judged at its centre. So that thin regions show, it is also judged at any draw,
    /// one-point win or edge of the domain that it covers, and at the plane's own game. Only
    /// `bounded` and `defined` fail outside the domain.
    ///
    /// ```
    /// # use ladderlab_rating::{Game, Layer, Plane, Rule};
    /// let rule = Rule::builtin("thuai4")?;
    /// let plane = Plane::new(&rule, &Game::new([300.0, 300.0], [250.0, 150.0]), Layer::Mine)?;
    /// let grid = plane.grid(plane.home(), 80, 50);
    /// let cell = grid.y().nearest(100.0) * grid.x().count() + grid.x().nearest(0.0);
    /// assert!(plane.failures("winner-outgains".parse()?, &grid)[cell]);
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    pub fn failures(&self, principle: Principle, grid: &Grid) -> Vec<bool> {
        let shading = Shading {
            plane: self,
            space: SearchSpace::of(self.rule(), Seating::of(self.game(), 0), 1.0),
            principle,
            grid,
        };
        let mut cells = vec![false; grid.values().len()];
        for side in [1.0, -1.0] {
            shading.mark_half(side, &mut cells);
        }
        cells
    }
}

struct Shading<'a> {
    plane: &'a Plane<'a>,
    space: SearchSpace,
    principle: Principle,
    grid: &'a Grid,
}

impl Shading<'_> {
    /// Marks the games that I win, if `side` is 1, or that I lose, if it is -1.
    fn mark_half(&self, side: f64, cells: &mut [bool]) {
        let Self { plane, space, principle, grid } = self;
        let (game, (x, y), loser) = (plane.game(), plane.position(), plane.loser_score());
        let anywhere = matches!(principle, Principle::Bounded | Principle::Defined);
        if !anywhere && !space.scores.holds(loser) {
            return;
        }

        let landmarks = [0.0, space.gaps.low(), space.gaps.high(), side * x];
        let mut columns = probes(grid.x(), side, &landmarks, |gap| space.gaps.plus(gap, 0.0));
        columns.retain(|&(gap, _)| anywhere || space.gaps.holds(gap));
        let landmarks =
            [loser, space.scores.plus(loser, 1.0), space.scores.high(), loser + side * y];
        let mut rows = probes(grid.y(), side, &landmarks.map(|score| score - loser), |margin| {
            if margin == 0.0 { loser } else { space.scores.plus(loser + margin, 0.0) }
        });
        rows.retain(|&(winner, _)| winner >= loser && (anywhere || space.scores.holds(winner)));

        // The games that cells are compared with may be out of view, or between two cells.
        let mut gaps = vec![0.0, space.gaps.high()];
        let (mut winners, mut lower_losers) = (Vec::new(), Vec::new());
        match principle {
            Principle::StompPaysLittle | Principle::UpsetCostsMore => {
                gaps.extend(space.columns().iter().map(|sample| sample.at));
            }
            Principle::MoreScorePaysMore | Principle::MarginPaysMore => winners = space.wins(loser),
            Principle::NarrowWinPaysLess => lower_losers = space.scores.below(loser),
            _ => {}
        }
        let gaps = sorted(columns.iter().map(|column| column.0).chain(gaps));
        let winners = sorted(rows.iter().map(|row| row.0).chain(winners));
        let place = |&(gap, cell): &(f64, usize)| (gaps.partition_point(|&at| at < gap), cell);
        let columns: Vec<_> = columns.iter().map(place).collect();

        let theirs = game.ratings[1];
        let ratings =
            |gap| if side > 0.0 { [theirs + gap, theirs] } else { [theirs, theirs - gap] };
        let seating = Seating::of(game, usize::from(side < 0.0));
        let payouts = Payouts::new(plane.rule(), &seating, &gaps, ratings);
        self.judge(payouts, &winners, &lower_losers, &mut |winner, breaches| {
            for &(_, row) in rows.iter().filter(|row| row.0 == winner) {
                for &(place, column) in &columns {
                    cells[row * grid.x().count() + column] |= breaches[place] > 0.0;
                }
            }
        });
    }

    /// Reports the breaches at each of the rising scores in `winners` that has any to report.
    fn judge(
        &self,
        mut payouts: Payouts,
        winners: &[f64],
        lower_losers: &[f64],
        report: &mut dyn FnMut(f64, &[f64]),
    ) {
        let (scores, loser, width) =
            (self.space.scores, self.plane.loser_score(), payouts.gaps.len());
        if self.principle == Principle::Bounded {
            let breaches = growth::breaches(&mut payouts, loser);
            for &winner in winners.iter().filter(|&&winner| winner > scores.high().max(loser)) {
                report(winner, &breaches);
            }
            return;
        }
        payouts.load([loser; 2]);
        let drawn = payouts.gains().to_vec();
        let (mut most, mut breaches) = (vec![f64::NEG_INFINITY; width], vec![0.0; width]);
        for &winner in winners {
            let mut least = vec![f64::INFINITY; width];
            for &lower in lower_losers {
                payouts.load([winner, lower]);
                keep_least(&mut least, payouts.gains());
            }
            payouts.load([winner, loser]);
            let drawing = (winner == scores.plus(loser, 1.0)).then_some(drawn.as_slice());
            let rivals = Rivals { scoring_less: &most, conceding_less: &least, drawing };
            if self.principle.judge(&payouts, rivals, &mut breaches) {
                report(winner, &breaches);
            }
            if winner > loser {
                keep_most(&mut most, payouts.gains());
            }
        }
    }
}

/// The `value` at each cell's centre and at each landmark in view, with the index of its cell.
/// Positions are counted toward `side`.
fn probes(
    axis: Axis,
    side: f64,
    landmarks: &[f64],
    value: impl Fn(f64) -> f64,
) -> Vec<(f64, usize)> {
    let (low, high) = axis.edges();
    let in_view = landmarks.iter().map(|at| side * at).filter(|at| (low..=high).contains(at));
    axis.positions().chain(in_view).map(|at| (value(side * at), axis.nearest(at))).collect()
}
