//! Runs a program over a table of games, a row at a time.
//!
//! Some inputs belong to the columns and the others to the rows. A term that uses only columns is
//! computed once for the whole table, and one that uses only rows once a row. Only what is left is
//! computed for every cell, by one tight SIMD loop per operation.

use std::mem;

use super::{
    Facts, Lanes, Program, flat_mut,
    kernel::{self, Operand},
    program::{Id, Node},
    row,
};
use crate::formula::Input;

/// Which way across the table a node's value changes.
#[derive(Clone, Copy, Default, PartialEq)]
struct Varies {
    by_column: bool,
    by_row: bool,
}

pub(super) struct Sheet {
    pub(super) program: Program,
    /// The nodes to compute when the columns are loaded, for each row, and for each cell.
    column_nodes: Vec<Id>,
    row_nodes: Vec<Id>,
    pub(super) cell_nodes: Vec<Id>,
    /// For each change, which nodes it uses.
    uses: [Vec<bool>; 2],
    /// The value of each node that is the same along a row.
    values: Vec<f64>,
    /// For each other node, which of `registers` holds it.
    homes: Vec<Option<usize>>,
    registers: Vec<Vec<Lanes>>,
    /// The changes spread along a row, for those that do not vary by column.
    spread_out: [Vec<Lanes>; 2],
}

impl Sheet {
    pub(super) fn new(program: &Program, width: usize, is_column: fn(Input) -> bool) -> Self {
        let count = program.nodes.len();
        let mut sheet = Self {
            program: program.clone(),
            uses: program.changes.map(|id| program.used_by(id)),
            column_nodes: Vec::new(),
            row_nodes: Vec::new(),
            cell_nodes: Vec::new(),
            values: vec![0.0; count],
            homes: vec![None; count],
            registers: Vec::new(),
            spread_out: [row(width), row(width)],
        };
        let mut varies = vec![Varies::default(); count];
        for (id, &node) in program.nodes.iter().enumerate() {
            varies[id] = match node {
                Node::Constant(value) => {
                    sheet.values[id] = value;
                    continue;
                }
                Node::Input(input) => {
                    Varies { by_column: is_column(input), by_row: !is_column(input) }
                }
                Node::Apply(_, ids) => Varies {
                    by_column: ids.iter().any(|&id| varies[id].by_column),
                    by_row: ids.iter().any(|&id| varies[id].by_row),
                },
            };
            match varies[id] {
                Varies { by_column: false, .. } => sheet.row_nodes.push(id),
                Varies { by_row: false, .. } => sheet.column_nodes.push(id),
                _ => sheet.cell_nodes.push(id),
            }
        }
        sheet.assign_registers(&varies, width);
        sheet
    }

    /// Reuses a register once its node has been read for the last time, so that a row's working
    /// set stays in the first-level cache.
    fn assign_registers(&mut self, varies: &[Varies], width: usize) {
        let operands = |id: Id| match self.program.nodes[id] {
            Node::Apply(_, ids) => ids.to_vec(),
            _ => Vec::new(),
        };
        let order = || self.column_nodes.iter().chain(&self.cell_nodes).copied();
        let mut last_reader = vec![None; varies.len()];
        for id in order() {
            for operand in operands(id) {
                // A column that cells read is needed again for the next row.
                last_reader[operand] = (varies[operand] == varies[id]).then_some(id);
            }
        }
        for id in self.program.changes {
            last_reader[id] = None;
        }

        let mut free = Vec::new();
        for id in order() {
            self.homes[id] = free.pop().or_else(|| {
                self.registers.push(row(width));
                Some(self.registers.len() - 1)
            });
            for operand in operands(id) {
                if last_reader[operand].take_if(|reader| *reader == id).is_some() {
                    free.extend(self.homes[operand]);
                }
            }
        }
    }

    /// Computes all that depends on the columns alone. `columns` gives each one's facts.
    pub(super) fn load_columns(&mut self, columns: &[Facts]) {
        for i in 0..self.column_nodes.len() {
            self.compute(self.column_nodes[i], columns);
        }
    }

    /// The winner's and the loser's changes along the row that has these facts.
    pub(super) fn row(&mut self, facts: &Facts) -> [&[Lanes]; 2] {
        self.load_row(facts);
        self.fill(&[0, 1]);
        [0, 1].map(|side| self.change(side))
    }

    /// One side's changes along the row last loaded. What only the other needs is not computed.
    pub(super) fn fill_one(&mut self, side: usize) -> &[Lanes] {
        self.fill(&[side]);
        self.change(side)
    }

    /// Computes all that is the same along the row that has these facts.
    pub(super) fn load_row(&mut self, facts: &Facts) {
        for &id in &self.row_nodes {
            self.values[id] = self.program.nodes[id].value(facts, &self.values);
        }
    }

    fn fill(&mut self, sides: &[usize]) {
        for i in 0..self.cell_nodes.len() {
            let id = self.cell_nodes[i];
            if sides.iter().any(|&side| self.uses[side][id]) {
                self.compute(id, &[]);
            }
        }
        for (id, row) in self.program.changes.into_iter().zip(&mut self.spread_out) {
            if self.homes[id].is_none() {
                row.fill(Lanes::splat(self.values[id]));
            }
        }
    }

    fn change(&self, side: usize) -> &[Lanes] {
        self.homes[self.program.changes[side]]
            .map_or(&self.spread_out[side], |home| &self.registers[home])
    }

    fn compute(&mut self, id: Id, columns: &[Facts]) {
        let Some(home) = self.homes[id] else { return };
        let mut result = mem::take(&mut self.registers[home]);
        match self.program.nodes[id] {
            Node::Apply(op, ids) => {
                kernel::on_rows(op, ids.map(|id| self.operand(id)), &mut result);
            }
            leaf => {
                for (value, facts) in flat_mut(&mut result).iter_mut().zip(columns) {
                    *value = leaf.value(facts, &[]);
                }
            }
        }
        self.registers[home] = result;
    }

    pub(super) fn is_cell(&self, id: Id) -> bool {
        self.cell_nodes.binary_search(&id).is_ok()
    }

    /// A node's value. A cell's may since have been overwritten by another's.
    pub(super) fn operand(&self, id: Id) -> Operand<'_> {
        match self.homes[id] {
            Some(home) => Operand::Row(&self.registers[home]),
            None => Operand::Same(self.values[id]),
        }
    }
}
