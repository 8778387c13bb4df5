//! Proves, a row at a time, that a program's results are finite without computing them.
//!
//! A heatmap shows one side's change, but a cell is undefined if either side's is. This proof saves
//! computing the other side only to learn that it is finite.

use super::{
    Program, flat,
    kernel::Operand,
    program::{Id, Node},
};
use crate::formula::Op;

pub(super) struct Bounds {
    /// For each node, a number that its size does not exceed, or one that is not finite.
    sizes: Vec<f64>,
    /// For each node, whether it is the same along a row, so that its size is exact.
    is_exact: Vec<bool>,
    /// For each node, whether the winner's change uses it, and whether the loser's does.
    used: Vec<[bool; 2]>,
}

impl Bounds {
    pub(super) fn new<'a>(
        program: &Program,
        columns: impl Iterator<Item = (Id, Operand<'a>)>,
    ) -> Self {
        let count = program.nodes.len();
        let mut bounds = Self {
            sizes: vec![0.0; count],
            is_exact: vec![false; count],
            used: vec![[false; 2]; count],
        };
        for (id, column) in columns {
            if let Operand::Row(values) = column {
                bounds.sizes[id] = flat(values).iter().map(|value| value.abs()).sum();
            }
        }
        for (side, id) in program.changes.into_iter().enumerate() {
            bounds.used[id][side] = true;
        }
        for (id, &node) in program.nodes.iter().enumerate().rev() {
            match node {
                Node::Constant(value) => {
                    (bounds.sizes[id], bounds.is_exact[id]) = (value.abs(), true);
                }
                Node::Apply(_, operands) => {
                    for operand in operands {
                        bounds.used[operand] =
                            [0, 1].map(|side| bounds.used[operand][side] || bounds.used[id][side]);
                    }
                }
                Node::Input(_) => {}
            }
        }
        bounds
    }

    pub(super) fn needs(&self, side: usize, id: Id) -> bool {
        self.used[id][side]
    }

    /// Whether both changes are sure to be finite, given the `values` of this row's own nodes.
    pub(super) fn are_finite(
        &mut self,
        program: &Program,
        values: &[f64],
        row_nodes: &[Id],
        cell_nodes: &[Id],
    ) -> bool {
        for &id in row_nodes {
            (self.sizes[id], self.is_exact[id]) = (values[id].abs(), true);
        }
        for &id in cell_nodes {
            let Node::Apply(op, operands) = program.nodes[id] else { continue };
            let [a, b, c] = operands.map(|operand| self.sizes[operand]);
            // Sums stand in for maxima, because they keep a NaN.
            self.sizes[id] = match op {
                Op::Mul => a * b,
                Op::Div if self.is_exact[operands[1]] => a / b,
                Op::Div | Op::Pow | Op::Sqrt | Op::Exp | Op::Ln | Op::Log10 => f64::INFINITY,
                Op::Tanh | Op::Erf | Op::Sigmoid => 1.0 + 0.0 * a,
                // Everything else moves its largest operand by less than 1, or adds two of them.
                _ => a + b + c + 1.0,
            };
        }
        program.changes.iter().all(|&id| self.sizes[id].is_finite())
    }
}
