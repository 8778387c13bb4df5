//! One side's change alone, which is all that most heatmaps show.

use super::{Facts, Lanes, Program, Sheet, bounds::Bounds, estimate::Estimate};

pub(super) struct OneSide {
    /// 0 for the winner and 1 for the loser.
    side: usize,
    exact: Sheet,
    bounds: Bounds,
    estimate: Option<(Estimate, Sheet)>,
}

impl OneSide {
    /// `sheet` makes a program's sheet, with its columns loaded.
    pub(super) fn new(program: &Program, side: usize, sheet: impl Fn(&Program) -> Sheet) -> Self {
        let exact = sheet(program);
        let estimate = Estimate::of(program, program.changes[side], |id| exact.is_cell(id));
        let estimate = estimate.map(|estimate| {
            let sheet = sheet(&estimate.program);
            (estimate, sheet)
        });
        Self { side, bounds: Bounds::new(&exact), exact, estimate }
    }

    /// The changes along a row, if both sides' are sure to be finite all along it.
    pub(super) fn row(&mut self, facts: &Facts) -> Option<&[Lanes]> {
        self.exact.load_row(facts);
        if !self.bounds.are_finite(&self.exact) {
            return None;
        }
        if let Some((estimate, sheet)) = &mut self.estimate {
            let limit = Lanes::splat(estimate.limit(|id| self.bounds.size(id)));
            let [changes, nearness] = sheet.row(facts);
            if nearness.iter().fold(!Lanes::ZERO, |all, x| all & x.abs().simd_lt(limit)).all() {
                return Some(changes);
            }
        }
        Some(self.exact.fill_one(self.side))
    }
}
