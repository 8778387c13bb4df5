//! Formulas as a flat list of instructions, and the one loop that runs them.

use crate::Op;

/// A node's place in its [`Graph`]: the inputs come first, then the constants, then the results.
pub type Id = usize;

/// An operation on earlier nodes.
#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    /// The operation.
    pub op: Op,
    /// Its operands. One that has fewer than three repeats its last.
    pub operands: [Id; 3],
    /// The node that it computes.
    pub result: Id,
}

/// What an [`Id`] stands for.
#[derive(Clone, Copy, Debug)]
pub enum Node {
    /// The input with this index, which is also its id.
    Input(usize),
    /// A number.
    Constant(f64),
    /// An instruction's result.
    Result(Instruction),
}

/// Outputs as functions of inputs. A [`Builder`](crate::Builder) makes one.
#[derive(Clone, Debug)]
pub struct Graph {
    pub(crate) inputs: usize,
    pub(crate) constants: Vec<f64>,
    pub(crate) code: Vec<Instruction>,
    pub(crate) outputs: Vec<Id>,
}

/// Somewhere to keep nodes' values.
pub(crate) trait Registers {
    fn execute(&mut self, instruction: Instruction);
}

/// The evaluation loop, for every kind of value.
#[inline]
pub(crate) fn run(code: &[Instruction], registers: &mut (impl Registers + ?Sized)) {
    for &instruction in code {
        registers.execute(instruction);
    }
}

/// A kind of value that operations can be applied to: a number or an interval.
pub trait Value: Copy + From<f64> {
    /// The result of `op`. Operands past its arity are ignored.
    fn apply(op: Op, operands: [Self; 3]) -> Self;
}

impl Value for f64 {
    #[inline]
    fn apply(op: Op, operands: [Self; 3]) -> Self {
        op.of(operands)
    }
}

impl<V: Value> Registers for [V] {
    #[inline]
    fn execute(&mut self, Instruction { op, operands: [a, b, c], result }: Instruction) {
        self[result] = V::apply(op, [self[a], self[b], self[c]]);
    }
}

impl Graph {
    /// The outputs for these inputs. `scratch` can be used again, to save allocating.
    ///
    /// # Panics
    /// If there are more or fewer inputs than the graph has.
    #[inline]
    pub fn evaluate<'a, V: Value>(
        &'a self,
        inputs: impl IntoIterator<Item = V>,
        scratch: &'a mut Vec<V>,
    ) -> impl Iterator<Item = V> + 'a {
        scratch.clear();
        scratch.extend(inputs);
        assert_eq!(scratch.len(), self.inputs);
        self.complete(scratch);
        self.outputs.iter().map(|&id| scratch[id])
    }

    /// Appends the value of every other node to those of the inputs.
    fn complete<V: Value>(&self, values: &mut Vec<V>) {
        values.extend(self.constants.iter().map(|&constant| V::from(constant)));
        values.resize(self.nodes(), V::from(0.0));
        run(&self.code, values.as_mut_slice());
    }

    /// The instructions, each after those that it uses. Every one leads to an output.
    pub fn code(&self) -> &[Instruction] {
        &self.code
    }

    /// The nodes that are the outputs.
    pub fn outputs(&self) -> &[Id] {
        &self.outputs
    }

    /// The number of nodes, a rough measure of the work that one evaluation takes.
    pub fn nodes(&self) -> usize {
        self.inputs + self.constants.len() + self.code.len()
    }

    /// What `id` stands for.
    pub fn node(&self, id: Id) -> Node {
        let Some(index) = id.checked_sub(self.inputs) else { return Node::Input(id) };
        match index.checked_sub(self.constants.len()) {
            None => Node::Constant(self.constants[index]),
            Some(index) => Node::Result(self.code[index]),
        }
    }

    /// For each node, whether any of `results` depends on it.
    pub fn used_by(&self, results: &[Id]) -> Vec<bool> {
        let mut is_used = vec![false; self.nodes()];
        for &result in results {
            is_used[result] = true;
        }
        for instruction in self.code.iter().rev() {
            for operand in instruction.operands {
                is_used[operand] |= is_used[instruction.result];
            }
        }
        is_used
    }
}
