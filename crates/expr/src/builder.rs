//! Makes a graph, with constants folded and repeated terms shared.
//!
//! Nothing is reordered: formulas promise `f64` arithmetic in the order written.

use crate::{Graph, Id, Instruction, Op};

/// A value in the graph that is being built.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// A number.
    Constant(f64),
    /// The input with this index.
    Input(usize),
    /// The result of the builder's operation with this index.
    Result(usize),
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Constant(a), Self::Constant(b)) => a.to_bits() == b.to_bits(),
            (Self::Input(a), Self::Input(b)) | (Self::Result(a), Self::Result(b)) => a == b,
            _ => false,
        }
    }
}

struct Operation {
    op: Op,
    operands: [Term; 3],
    /// The last operation before it that has the same newest operand.
    sibling: Option<usize>,
}

/// Collects operations. One on constants alone gives a constant, and takes no memory.
pub struct Builder {
    inputs: usize,
    operations: Vec<Operation>,
    /// For each input and then each result, the last operation whose newest operand it is. These
    /// lists find a repeated operation without the code of a hash table.
    last_reader: Vec<Option<usize>>,
}

impl Builder {
    /// Starts a graph with this many inputs.
    pub fn new(inputs: usize) -> Self {
        Self { inputs, operations: Vec::new(), last_reader: vec![None; inputs] }
    }

    /// The cheapest term with exactly the bits of `op` on `operands`.
    pub fn apply(&mut self, op: Op, operands: &[Term]) -> Term {
        use Term::Constant;
        match (op, [0, 1, 2].map(|i| operands[i.min(operands.len() - 1)])) {
            (_, [Constant(a), Constant(b), Constant(c)]) => Constant(op.of([a, b, c])),
            (Op::Pow, [x, Constant(2.0), _]) => self.intern(Op::Mul, [x; 3]),
            (Op::If, [Constant(0.0), _, otherwise]) => otherwise,
            (Op::If, [Constant(_), then, _]) => then,
            (Op::If, [_, then, otherwise]) if then == otherwise => then,
            (_, operands) => self.intern(op, operands),
        }
    }

    /// The value of the last of the `[from, value]` rows whose `from` is at most `x`, or else the
    /// first row's. With no rows it is NaN.
    pub fn lookup(&mut self, rows: &[[f64; 2]], x: Term) -> Term {
        let first = Term::Constant(rows.first().map_or(f64::NAN, |row| row[1]));
        rows.iter().skip(1).fold(first, |below, &[from, value]| {
            let is_reached = self.apply(Op::GreaterOrEqual, &[x, Term::Constant(from)]);
            self.apply(Op::If, &[is_reached, Term::Constant(value), below])
        })
    }

    /// The outputs of `graph` with these terms for its inputs.
    pub fn include(&mut self, graph: &Graph, inputs: &[Term]) -> Vec<Term> {
        let mut terms = inputs.to_vec();
        terms.extend(graph.constants.iter().copied().map(Term::Constant));
        for &Instruction { op, operands, .. } in &graph.code {
            terms.push(self.apply(op, &operands.map(|id| terms[id])));
        }
        graph.outputs.iter().map(|&id| terms[id]).collect()
    }

    /// The operation whose result `term` is, if it is one.
    pub fn definition(&self, term: Term) -> Option<(Op, [Term; 3])> {
        let Term::Result(index) = term else { return None };
        Some((self.operations[index].op, self.operations[index].operands))
    }

    fn intern(&mut self, op: Op, operands: [Term; 3]) -> Term {
        let age = |operand| match operand {
            Term::Constant(_) => 0,
            Term::Input(index) => index,
            Term::Result(index) => self.inputs + index,
        };
        let [a, b, c] = operands.map(age);
        let last_reader = &mut self.last_reader[a.max(b).max(c)];
        let mut candidate = *last_reader;
        while let Some(index) = candidate {
            let known = &self.operations[index];
            if known.op == op && known.operands == operands {
                return Term::Result(index);
            }
            candidate = known.sibling;
        }
        let index = self.operations.len();
        self.operations.push(Operation { op, operands, sibling: last_reader.replace(index) });
        self.last_reader.push(None);
        Term::Result(index)
    }

    /// The graph of these outputs, without the operations that they do not need.
    pub fn finish(&self, outputs: &[Term]) -> Graph {
        let mut is_needed = vec![false; self.operations.len()];
        let (mut constants, mut unvisited) = (Vec::<f64>::new(), outputs.to_vec());
        while let Some(term) = unvisited.pop() {
            match term {
                Term::Constant(value) => {
                    let place = position(&constants, value);
                    if constants.get(place).is_none_or(|known| known.to_bits() != value.to_bits()) {
                        constants.insert(place, value);
                    }
                }
                Term::Result(index) if !std::mem::replace(&mut is_needed[index], true) => {
                    unvisited.extend(self.operations[index].operands);
                }
                Term::Input(_) | Term::Result(_) => {}
            }
        }

        let id = |term, results: &[Id]| match term {
            Term::Input(index) => index,
            Term::Constant(value) => self.inputs + position(&constants, value),
            Term::Result(index) => results[index],
        };
        let (mut code, mut results) = (Vec::new(), Vec::new());
        for (operation, is_needed) in self.operations.iter().zip(is_needed) {
            let result = self.inputs + constants.len() + code.len();
            if is_needed {
                let operands = operation.operands.map(|term| id(term, &results));
                code.push(Instruction { op: operation.op, operands, result });
            }
            results.push(result);
        }
        let outputs = outputs.iter().map(|&term| id(term, &results)).collect();
        Graph { inputs: self.inputs, constants, code, outputs }
    }
}

/// Where `value` is or belongs among `constants`, which are in the order of their bits.
fn position(constants: &[f64], value: f64) -> usize {
    constants.partition_point(|known| known.to_bits() < value.to_bits())
}
