//! One output of a graph, which counts only where all of them are finite.

use bytemuck::cast_slice;

use crate::{Graph, Instruction, Interval, Rows, estimate::Estimate, special::Lanes};

/// A graph's first output along the rows of a table, with NaN wherever any output is not finite.
///
/// Along most rows, intervals show that all are finite. The others are then not computed at all.
pub struct CheckedRows {
    exact: Rows,
    outputs: usize,
    /// The part of each cell's work that the first output needs.
    first_alone: Vec<Instruction>,
    bounds: Vec<Interval>,
    estimate: Option<(Estimate, Rows)>,
    checked: Vec<Lanes>,
}

impl CheckedRows {
    /// Prepares a table as [`Rows::new`] does, and loads its columns.
    pub fn new(
        graph: &Graph,
        width: usize,
        is_column: &dyn Fn(usize) -> bool,
        fill: &mut dyn FnMut(usize, &mut [f64]),
    ) -> Self {
        let mut loaded = |graph: &Graph| {
            let mut rows = Rows::new(graph, width, is_column);
            rows.load_columns(fill);
            rows
        };
        let exact = loaded(graph);
        let is_needed = graph.used_by(&graph.outputs[..1]);
        let mut first_alone = exact.cell_code.clone();
        first_alone.retain(|instruction| is_needed[instruction.result]);
        let estimate = Estimate::of(graph, &is_needed, &|id| exact.is_cell(id));
        Self {
            outputs: graph.outputs.len(),
            first_alone,
            bounds: exact.column_bounds(),
            estimate: estimate.map(|(estimate, graph)| (estimate, loaded(&graph))),
            checked: Vec::new(),
            exact,
        }
    }

    /// The row that has these inputs. Those that belong to the columns are ignored.
    pub fn row(&mut self, inputs: &[f64]) -> &[f64] {
        self.exact.start_row(inputs);
        if !self.exact.bound_row(&mut self.bounds) {
            self.exact.finish_row(None);
            self.checked.clear();
            self.checked.extend(self.exact.lanes(0));
            for output in 0..self.outputs {
                for (value, &other) in self.checked.iter_mut().zip(self.exact.lanes(output)) {
                    // Zero for a finite number, and NaN for any other.
                    *value += other * Lanes::ZERO;
                }
            }
            return &cast_slice(&self.checked)[..self.exact.output(0).len()];
        }
        if let Some((estimate, rows)) = &mut self.estimate {
            let limit = Lanes::splat(estimate.limit(&self.bounds));
            rows.compute(inputs);
            if rows.lanes(1).iter().fold(!Lanes::ZERO, |all, x| all & x.abs().simd_lt(limit)).all()
            {
                return rows.output(0);
            }
        }
        self.exact.finish_row(Some(&self.first_alone));
        self.exact.output(0)
    }
}
