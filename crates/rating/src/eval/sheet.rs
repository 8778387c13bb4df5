//! Runs a program over a table of games, a row at a time.
//!
//! Some inputs belong to the columns and the others to the rows. A term that uses only columns is
//! computed once for the whole table, and one that uses only rows once a row. Only what is left is
//! computed for every cell, by one tight SIMD loop per operation.

use std::mem;

use super::{
    Facts, Lanes, Program,
    bounds::Bounds,
    flat_mut,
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

pub(super) struct Sheet<'a> {
    program: &'a Program,
    /// The nodes to compute when the columns are loaded, for each row, and for each cell.
    column_nodes: Vec<Id>,
    row_nodes: Vec<Id>,
    cell_nodes: Vec<Id>,
    /// The value of each node that is the same along a row.
    values: Vec<f64>,
    /// For each other node, which of `registers` holds it.
    homes: Vec<Option<usize>>,
    registers: Vec<Vec<Lanes>>,
    /// The changes spread along a row, for those that do not vary by column.
    spread_out: [Vec<Lanes>; 2],
    /// Made when first needed after the columns are loaded.
    bounds: Option<Bounds>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(program: &'a Program, width: usize, is_column: fn(Input) -> bool) -> Self {
        let count = program.nodes.len();
        let mut sheet = Self {
            program,
            column_nodes: Vec::new(),
            row_nodes: Vec::new(),
            cell_nodes: Vec::new(),
            values: vec![0.0; count],
            homes: vec![None; count],
            registers: Vec::new(),
            spread_out: [row(width), row(width)],
            bounds: None,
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
        self.bounds = None;
        for i in 0..self.column_nodes.len() {
            self.compute(self.column_nodes[i], columns);
        }
    }

    /// The winner's and the loser's changes along the row that has these facts.
    pub(super) fn row(&mut self, facts: &Facts) -> [&[Lanes]; 2] {
        self.load_row(facts);
        self.fill(|_| true);
        [0, 1].map(|side| self.change(side))
    }

    /// One side's changes alone, if both sides' are sure to be finite all along the row. The cells
    /// that only the other side needs are then not computed.
    pub(super) fn sure_row(&mut self, facts: &Facts, side: usize) -> Option<&[Lanes]> {
        self.load_row(facts);
        let mut bounds = self.bounds.take().unwrap_or_else(|| {
            Bounds::new(self.program, self.column_nodes.iter().map(|&id| (id, self.operand(id))))
        });
        let is_sure =
            bounds.are_finite(self.program, &self.values, &self.row_nodes, &self.cell_nodes);
        if is_sure {
            self.fill(|id| bounds.needs(side, id));
        }
        self.bounds = Some(bounds);
        is_sure.then(|| self.change(side))
    }

    fn load_row(&mut self, facts: &Facts) {
        for &id in &self.row_nodes {
            self.values[id] = self.program.nodes[id].value(facts, &self.values);
        }
    }

    fn fill(&mut self, is_wanted: impl Fn(Id) -> bool) {
        for i in 0..self.cell_nodes.len() {
            if is_wanted(self.cell_nodes[i]) {
                self.compute(self.cell_nodes[i], &[]);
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

    fn operand(&self, id: Id) -> Operand<'_> {
        match self.homes[id] {
            Some(home) => Operand::Row(&self.registers[home]),
            None => Operand::Same(self.values[id]),
        }
    }
}
