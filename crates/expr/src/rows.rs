//! Runs a graph over a table, a row at a time.
//!
//! Some inputs belong to the columns and the others to the rows. A term that uses only columns is
//! computed once for the whole table, and one that uses only rows once a row. Only what is left is
//! computed for every cell, by one tight SIMD loop per operation. For unrelated cases, make every
//! input a column, and load new columns for each row.

use std::mem;

use bytemuck::{cast_slice, cast_slice_mut};

use crate::{
    Graph, Id, Instruction, Interval,
    graph::{Registers, run},
    operands::{Along, Operand},
    special::Lanes,
};

/// Which way across the table a node's value changes.
#[derive(Clone, Copy, Default, PartialEq)]
struct Varies {
    by_column: bool,
    by_row: bool,
}

const BY_CELL: Varies = Varies { by_column: true, by_row: true };

/// A graph's outputs along the rows of a table.
pub struct Rows {
    width: usize,
    inputs: usize,
    outputs: Vec<Id>,
    varies: Vec<Varies>,
    /// What to run when the columns are loaded, for each row, and for each cell.
    column_code: Vec<Instruction>,
    pub(crate) row_code: Vec<Instruction>,
    pub(crate) cell_code: Vec<Instruction>,
    registers: RowRegisters,
    /// For each output that does not vary by column, room to spread it along a row.
    spread_out: Vec<Vec<Lanes>>,
}

struct RowRegisters {
    /// The value of each node that is the same along a row.
    values: Vec<f64>,
    /// For each other node, which of `rows` holds it.
    homes: Vec<Option<usize>>,
    rows: Vec<Vec<Lanes>>,
}

impl RowRegisters {
    #[inline]
    fn operand(&self, id: Id) -> Operand<'_> {
        self.homes[id].map_or(Operand::Same(self.values[id]), |home| Operand::Row(&self.rows[home]))
    }
}

impl Registers for RowRegisters {
    fn execute(&mut self, Instruction { op, operands: [a, b, c], result }: Instruction) {
        let Some(home) = self.homes[result] else { return };
        let mut row = mem::take(&mut self.rows[home]);
        op.run(Along([self.operand(a), self.operand(b), self.operand(c)], &mut row));
        self.rows[home] = row;
    }
}

fn lanes_in(width: usize) -> usize {
    width.div_ceil(size_of::<Lanes>() / size_of::<f64>())
}

fn blank_row(width: usize) -> Vec<Lanes> {
    vec![Lanes::ZERO; lanes_in(width)]
}

impl Rows {
    /// Prepares a table of `width` columns, to which the inputs that `is_column` belong.
    pub fn new(graph: &Graph, width: usize, is_column: &dyn Fn(usize) -> bool) -> Self {
        let mut values = vec![0.0; graph.nodes()];
        values[graph.inputs..][..graph.constants.len()].copy_from_slice(&graph.constants);
        let mut rows = Self {
            width,
            inputs: graph.inputs,
            outputs: graph.outputs.clone(),
            varies: vec![Varies::default(); graph.nodes()],
            column_code: Vec::new(),
            row_code: Vec::new(),
            cell_code: Vec::new(),
            registers: RowRegisters { values, homes: vec![None; graph.nodes()], rows: Vec::new() },
            spread_out: vec![blank_row(width); graph.outputs.len()],
        };
        let is_used = graph.used_by(&graph.outputs);
        for input in (0..graph.inputs).filter(|&input| is_used[input]) {
            rows.varies[input] = Varies { by_column: is_column(input), by_row: !is_column(input) };
        }
        for &instruction in &graph.code {
            let [a, b, c] = instruction.operands.map(|id| rows.varies[id]);
            let by_column = a.by_column || b.by_column || c.by_column;
            let by_row = a.by_row || b.by_row || c.by_row;
            rows.varies[instruction.result] = Varies { by_column, by_row };
            match (by_column, by_row) {
                (false, _) => rows.row_code.push(instruction),
                (true, false) => rows.column_code.push(instruction),
                (true, true) => rows.cell_code.push(instruction),
            }
        }
        rows.assign_registers();
        rows
    }

    /// Reuses a register once its node has been read for the last time, so that a row's working
    /// set stays in the first-level cache.
    fn assign_registers(&mut self) {
        let code = || self.column_code.iter().chain(&self.cell_code);
        let mut last_reader = vec![None; self.varies.len()];
        for &Instruction { operands, result, .. } in code() {
            for id in operands {
                // A column that cells read is needed again for the next row.
                last_reader[id] = (self.varies[id] == self.varies[result]).then_some(result);
            }
        }
        for &id in &self.outputs {
            last_reader[id] = None;
        }

        let RowRegisters { homes, rows, .. } = &mut self.registers;
        let mut new_home = || {
            rows.push(blank_row(self.width));
            Some(rows.len() - 1)
        };
        for input in (0..self.inputs).filter(|&input| self.varies[input].by_column) {
            homes[input] = new_home();
        }
        let mut free = Vec::new();
        for &Instruction { operands, result, .. } in code() {
            homes[result] = free.pop().or_else(&mut new_home);
            for id in operands {
                if last_reader[id].take_if(|reader| *reader == result).is_some() {
                    free.extend(homes[id]);
                }
            }
        }
    }

    /// Changes the number of columns, which must then be loaded again.
    pub fn resize(&mut self, width: usize) {
        if lanes_in(width) != lanes_in(mem::replace(&mut self.width, width)) {
            for row in self.registers.rows.iter_mut().chain(&mut self.spread_out) {
                row.resize(lanes_in(width), Lanes::ZERO);
            }
        }
    }

    /// Has `fill` write each column input that is used, and computes all that depends on those alone.
    pub fn load_columns(&mut self, fill: &mut dyn FnMut(usize, &mut [f64])) {
        let RowRegisters { homes, rows, .. } = &mut self.registers;
        for (input, &home) in homes[..self.inputs].iter().enumerate() {
            let Some(home) = home else { continue };
            let (columns, overhang) = cast_slice_mut(&mut rows[home]).split_at_mut(self.width);
            fill(input, columns);
            overhang.fill(columns.last().copied().unwrap_or_default());
        }
        run(&self.column_code, &mut self.registers);
    }

    /// Computes the row that has these inputs. Those that belong to the columns are ignored, and
    /// may be left off the end.
    pub fn compute(&mut self, inputs: &[f64]) {
        self.start_row(inputs, None);
        self.finish_row(None);
    }

    /// An output along the row last computed.
    pub fn output(&self, index: usize) -> &[f64] {
        &cast_slice(self.lanes(index))[..self.width]
    }

    /// Computes what is the same along the row that has these inputs, or only a part of that.
    pub(crate) fn start_row(&mut self, inputs: &[f64], part: Option<&[Instruction]>) {
        self.registers.values[..inputs.len()].copy_from_slice(inputs);
        run(part.unwrap_or(&self.row_code), self.registers.values.as_mut_slice());
    }

    /// Computes the cells, by only a part of the [`cell_code`](Self::cell_code) if one is given.
    pub(crate) fn finish_row(&mut self, part: Option<&[Instruction]>) {
        run(part.unwrap_or(&self.cell_code), &mut self.registers);
        for (&id, row) in self.outputs.iter().zip(&mut self.spread_out) {
            if let Operand::Same(value) = self.registers.operand(id) {
                row.fill(Lanes::splat(value));
            }
        }
    }

    pub(crate) fn lanes(&self, output: usize) -> &[Lanes] {
        let RowRegisters { homes, rows, .. } = &self.registers;
        homes[self.outputs[output]].map_or(&self.spread_out[output], |home| &rows[home])
    }

    /// Runs one instruction of the [`cell_code`](Self::cell_code).
    pub(crate) fn execute(&mut self, instruction: Instruction) {
        self.registers.execute(instruction);
    }

    /// The value of a node that is the same along the row last started.
    pub(crate) fn same(&self, id: Id) -> f64 {
        self.registers.values[id]
    }

    /// The values of a node that [changes along a row](Self::is_along).
    pub(crate) fn along(&self, id: Id) -> &[Lanes] {
        self.registers.homes[id].map_or(&[], |home| &self.registers.rows[home])
    }

    pub(crate) fn along_mut(&mut self, id: Id) -> &mut [Lanes] {
        self.registers.homes[id].map_or(&mut [], |home| &mut self.registers.rows[home])
    }

    pub(crate) fn is_along(&self, id: Id) -> bool {
        self.varies[id].by_column
    }

    pub(crate) fn is_cell(&self, id: Id) -> bool {
        self.varies[id] == BY_CELL
    }

    /// Bounds for [`Rows::bound_row`] to start from. They are right for each column that cells or
    /// outputs read; the registers of the others may have been used again.
    pub(crate) fn column_bounds(&self) -> Vec<Interval> {
        let bound = |id| match self.registers.operand(id) {
            Operand::Row(row) if !self.is_cell(id) => Interval::spanning(cast_slice(row)),
            Operand::Row(_) | Operand::Same(_) => Interval::UNKNOWN,
        };
        (0..self.varies.len()).map(bound).collect()
    }

    /// Bounds every cell of the row last started, and says whether all outputs are sure to be finite.
    pub(crate) fn bound_row(&self, bounds: &mut [Interval]) -> bool {
        for (id, bound) in bounds.iter_mut().enumerate() {
            if let Operand::Same(value) = self.registers.operand(id) {
                *bound = value.into();
            }
        }
        run(&self.cell_code, bounds);
        self.outputs.iter().all(|&id| bounds[id].ends().is_some())
    }
}
