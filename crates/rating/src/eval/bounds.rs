//! Proves, a row at a time, that a program's results are finite without computing them.
//!
//! A heatmap shows one side's change, but a cell is undefined if either side's is. This proof saves
//! computing the other side only to learn that it is finite.

use super::{
    Sheet, flat,
    kernel::Operand,
    program::{Id, Node},
};
use crate::formula::Op;

/// For each node, a number that its size does not exceed, or one that is not finite.
pub(super) struct Bounds(Vec<f64>);

impl Bounds {
    /// The bounds of the columns that `sheet` has loaded.
    pub(super) fn new(sheet: &Sheet) -> Self {
        let size = |id| match sheet.operand(id) {
            Operand::Row(values) => {
                // In this order, a NaN without its sign is above every number.
                flat(values).iter().map(|value| value.abs()).max_by(f64::total_cmp).unwrap_or(0.0)
            }
            Operand::Same(_) => 0.0,
        };
        Self((0..sheet.program.len()).map(size).collect())
    }

    pub(super) fn size(&self, id: Id) -> f64 {
        self.0[id]
    }

    /// Whether both changes are sure to be finite along the row that `sheet` has loaded.
    pub(super) fn are_finite(&mut self, sheet: &Sheet) -> bool {
        for (id, size) in self.0.iter_mut().enumerate() {
            if let Operand::Same(value) = sheet.operand(id) {
                *size = value.abs();
            }
        }
        for &id in &sheet.cell_nodes {
            let Node::Apply(op, operands) = sheet.program.nodes[id] else { continue };
            let [a, b, c] = operands.map(|operand| self.0[operand]);
            // Sums stand in for maxima, because they keep a NaN.
            self.0[id] = match op {
                Op::Mul => a * b,
                Op::Div if matches!(sheet.operand(operands[1]), Operand::Same(_)) => a / b,
                Op::Div | Op::Pow | Op::Sqrt | Op::Exp | Op::Ln | Op::Log10 => f64::INFINITY,
                Op::Tanh | Op::Erf | Op::Sigmoid => 1.0 + 0.0 * a,
                // Everything else moves its largest operand by less than 1, or adds two of them.
                _ => a + b + c + 1.0,
            };
        }
        sheet.program.changes.iter().all(|&id| self.0[id].is_finite())
    }
}
