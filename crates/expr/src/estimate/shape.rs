//! Finds the cells that can be estimated: a rounded S-curve, scaled and shifted.

use super::curve::Curve;
use crate::{Graph, Id, Instruction, Node, Op, Rows};

/// No shape has more steps and factors, so that none of its products can overflow.
const MOST_PARTS: usize = 12;

/// What is done to the curve's value with a term of the row.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Negate,
    /// Adds the term times this sign.
    Add(Id, f64),
    Scale(Factor),
}

/// A term to multiply by, or to divide by.
#[derive(Clone, Copy)]
pub(super) struct Factor {
    pub(super) term: Id,
    pub(super) divides: bool,
}

/// `curve(row term ± column term)`, taken through `steps` and then through the `columns`' factors.
pub(super) struct Shape {
    pub(super) curve: Curve,
    /// The two terms of the curve's argument, each with its sign.
    pub(super) row: (Id, f64),
    pub(super) column: (Id, f64),
    pub(super) steps: Vec<Step>,
    pub(super) columns: Vec<Factor>,
}

/// Reads shapes in a graph that is laid out as these rows.
pub(super) struct Reader<'a>(pub(super) &'a Graph, pub(super) &'a Rows);

impl Reader<'_> {
    /// The shape of what `instruction` rounds. A loss is written `-round(x)`, which is `round(-x)`.
    pub(super) fn rounded(&self, instruction: Instruction) -> Option<Shape> {
        let negates = instruction.op == Op::Neg;
        let Instruction { op, operands: [rounded, ..], .. } =
            if negates { self.cell(instruction.operands[0], 0)? } else { instruction };
        matches!(op, Op::Round | Op::RoundEven).then_some(())?;
        let mut shape = self.shape(rounded, 0)?;
        shape.steps.extend(negates.then_some(Step::Negate));
        Some(shape)
    }

    /// The shape of the node `id`, if it has one.
    fn shape(&self, id: Id, depth: usize) -> Option<Shape> {
        let Instruction { op, operands: [a, b, _], .. } = self.cell(id, depth)?;
        if let Some(curve) = Curve::of(op) {
            return self.argument(curve, a);
        }
        let mut factors = Vec::new();
        let mut shape = if op == Op::Mul && self.factors(a, false, depth, &mut factors).is_some() {
            self.shape(b, depth + 1)?
        } else if matches!(op, Op::Mul | Op::Div) {
            factors.clear();
            self.factors(b, op == Op::Div, depth, &mut factors)?;
            self.shape(a, depth + 1)?
        } else if op == Op::Neg {
            let mut shape = self.shape(a, depth + 1)?;
            shape.steps.push(Step::Negate);
            shape
        } else {
            let [(row, row_sign), (inner, sign)] = self.sum(id)?;
            let mut shape = self.shape(inner, depth + 1).filter(|it| it.columns.is_empty())?;
            shape.steps.extend((sign < 0.0).then_some(Step::Negate));
            shape.steps.push(Step::Add(row, row_sign));
            shape
        };
        for factor in factors {
            if self.1.is_along(factor.term) {
                shape.columns.push(factor);
            } else {
                shape.steps.push(Step::Scale(factor));
            }
        }
        (shape.steps.len() + shape.columns.len() <= MOST_PARTS).then_some(shape)
    }

    fn argument(&self, curve: Curve, id: Id) -> Option<Shape> {
        // The argument itself may be scaled, as in `erf((a - b) / sqrt(2))`.
        let (id, scale) = match self.cell(id, 0)? {
            Instruction { op: op @ (Op::Mul | Op::Div), operands: [a, b, _], .. } => {
                match (op == Op::Div, self.0.node(a), self.0.node(b)) {
                    (true, _, Node::Constant(divisor)) => (a, 1.0 / divisor),
                    (false, _, Node::Constant(factor)) => (a, factor),
                    (false, Node::Constant(factor), _) => (b, factor),
                    _ => return None,
                }
            }
            _ => (id, 1.0),
        };
        let [row, column] = self.sum(id)?.map(|(term, sign)| (term, sign * scale));
        let (steps, columns) = (Vec::new(), Vec::new());
        (!self.1.is_cell(column.0)).then_some(Shape { curve, row, column, steps, columns })
    }

    /// A term of the row and some other, with their signs, if `id` is their sum or difference.
    fn sum(&self, id: Id) -> Option<[(Id, f64); 2]> {
        let Instruction { op, operands: [a, b, _], .. } = self.cell(id, 0)?;
        let terms = [(a, 1.0), (b, if op == Op::Sub { -1.0 } else { 1.0 })];
        let row = terms.iter().position(|&(term, _)| !self.1.is_along(term))?;
        matches!(op, Op::Add | Op::Sub).then_some([terms[row], terms[1 - row]])
    }

    /// Lists the terms of rows and of columns whose product `id` is, if it is one.
    fn factors(&self, id: Id, divides: bool, depth: usize, list: &mut Vec<Factor>) -> Option<()> {
        if !self.1.is_cell(id) {
            list.push(Factor { term: id, divides });
            return (list.len() <= MOST_PARTS).then_some(());
        }
        // A product that is a divisor could come too near to zero.
        let Instruction { op, operands: [a, b, _], .. } = self.cell(id, depth)?;
        (matches!(op, Op::Mul | Op::Div) && !divides).then_some(())?;
        self.factors(a, false, depth + 1, list)?;
        self.factors(b, op == Op::Div, depth + 1, list)
    }

    fn cell(&self, id: Id, depth: usize) -> Option<Instruction> {
        let Node::Result(instruction) = self.0.node(id) else { return None };
        (self.1.is_cell(id) && depth <= MOST_PARTS).then_some(instruction)
    }
}
