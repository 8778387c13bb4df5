//! One output of a graph, which counts only where all of them are finite.

use bytemuck::{cast_slice, cast_slice_mut};

use crate::{Graph, Instruction, Interval, Rows, estimate::Estimate, special::Lanes};

/// A graph's first output along the rows of a table, with NaN wherever any output is not finite.
///
/// Along most rows, intervals show that all are finite. The others are then not computed at all.
pub struct CheckedRows {
    rows: Rows,
    outputs: usize,
    /// The parts of each row's work, and of each cell's, that the first output needs.
    row_alone: Vec<Instruction>,
    first_alone: Vec<Instruction>,
    /// The cell's part, with estimates in place of all that only they need.
    quick: Vec<(Instruction, Option<Estimate>)>,
    /// Inputs within which all outputs are finite, if any are known.
    safe: Option<Vec<Interval>>,
    bounds: Vec<Interval>,
    checked: Vec<Lanes>,
    estimated: Vec<f64>,
}

impl CheckedRows {
    /// Appending a row uses up to this much capacity beyond its end.
    pub const OVERHANG: usize = size_of::<Lanes>() / size_of::<f64>() - 1;

    /// Prepares a table as [`Rows::new`] does, and loads its columns. Rows whose inputs are within
    /// `expected` may be quicker.
    pub fn new(
        graph: &Graph,
        width: usize,
        is_column: &dyn Fn(usize) -> bool,
        fill: &mut dyn FnMut(usize, &mut [f64]),
        expected: &[Interval],
    ) -> Self {
        let mut rows = Rows::new(graph, width, is_column);
        let mut safe = expected.to_vec();
        safe.resize(graph.inputs, Interval::UNKNOWN);
        let mut spans = safe.clone();
        rows.load_columns(&mut |input, column| {
            fill(input, column);
            (spans[input], safe[input]) = (Interval::spanning(column), Interval::UNKNOWN);
        });
        let is_safe = graph.evaluate(spans, &mut Vec::new()).all(|it| it.ends().is_some());

        let mut is_needed = graph.used_by(&graph.outputs[..1]);
        let (mut row_alone, mut first_alone) = (rows.row_code.clone(), rows.cell_code.clone());
        for code in [&mut row_alone, &mut first_alone] {
            code.retain(|instruction| is_needed[instruction.result]);
        }
        is_needed.fill(false);
        is_needed[graph.outputs[0]] = true;
        let mut quick = Vec::new();
        for &instruction in first_alone.iter().rev() {
            if is_needed[instruction.result] {
                let estimate = Estimate::of(instruction, graph, &rows);
                for operand in instruction.operands {
                    is_needed[operand] |= estimate.is_none();
                }
                quick.push((instruction, estimate));
            }
        }
        quick.reverse();
        Self {
            outputs: graph.outputs.len(),
            row_alone,
            first_alone,
            quick,
            safe: is_safe.then_some(safe),
            bounds: rows.column_bounds(),
            checked: Vec::new(),
            estimated: Vec::new(),
            rows,
        }
    }

    /// Appends the row that has these inputs, and returns its span. Inputs that belong to the
    /// columns are ignored.
    pub fn append(&mut self, inputs: &[f64], cells: &mut Vec<f64>) -> Interval {
        let holds = |safe: &Vec<Interval>| safe.iter().zip(inputs).all(|(it, &x)| it.contains(x));
        let is_safe = self.safe.as_ref().is_some_and(holds);
        self.rows.start_row(inputs, is_safe.then_some(&self.row_alone));
        let row = if is_safe || self.rows.bound_row(&mut self.bounds) {
            let start = cells.len();
            if let Some(span) = self.append_quickly(cells) {
                cells.truncate(start + self.rows.output(0).len());
                return span;
            }
            cells.truncate(start);
            self.rows.finish_row(Some(&self.first_alone));
            self.rows.output(0)
        } else {
            self.check()
        };
        cells.extend_from_slice(row);
        Interval::spanning(row)
    }

    /// Gives up when an estimate is not sure.
    fn append_quickly(&mut self, cells: &mut Vec<f64>) -> Option<Interval> {
        let Self { rows, estimated, .. } = self;
        for (index, (instruction, estimate)) in self.quick.iter().enumerate() {
            match estimate {
                None => rows.execute(*instruction),
                Some(last) if index + 1 == self.quick.len() => return last.append(rows, cells),
                Some(estimate) => {
                    estimated.clear();
                    estimate.append(rows, estimated)?;
                    cast_slice_mut(rows.along_mut(instruction.result)).copy_from_slice(estimated);
                }
            }
        }
        rows.finish_row(Some(&[]));
        cells.extend_from_slice(rows.output(0));
        Some(Interval::spanning(rows.output(0)))
    }

    /// Computes every output, and returns the first with NaN wherever any is not finite.
    fn check(&mut self) -> &[f64] {
        let Self { rows, checked, .. } = self;
        rows.finish_row(None);
        checked.clear();
        checked.extend(rows.lanes(0));
        for output in 0..self.outputs {
            for (value, &other) in checked.iter_mut().zip(rows.lanes(output)) {
                // Zero for a finite number, and NaN for any other.
                *value += other * Lanes::ZERO;
            }
        }
        &cast_slice(checked)[..rows.output(0).len()]
    }
}
