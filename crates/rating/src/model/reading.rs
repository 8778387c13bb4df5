//! How much of a game a rule's result can depend on.

use ladderlab_expr::{Binding, Graph, Instruction, Node, Op};

#[derive(Clone, Copy, Default)]
pub(crate) struct Reading {
    /// More of the scores than who made more.
    pub(crate) scores: bool,
    /// The difference between two ratings.
    pub(crate) gap: bool,
    /// More of the ratings than their order and their differences.
    pub(crate) levels: bool,
    /// The most operations in one graph that have no SIMD form.
    pub(crate) slow_operations: usize,
}

impl Reading {
    /// What any of these graphs reads. Each is for one placing of `teams` teams.
    pub(super) fn of(graphs: &[&Graph], teams: usize) -> Self {
        let mut reading = Self::default();
        for graph in graphs {
            let is_rating = |id| matches!(graph.node(id), Node::Input(input) if input < teams);
            reading.scores |= graph.used_by(graph.outputs())[teams..2 * teams].contains(&true);
            reading.levels |= graph.outputs().iter().copied().any(is_rating);
            for &Instruction { op, operands, .. } in graph.code() {
                let ratings = operands.map(is_rating);
                let relates_two = ratings == [true; 3];
                reading.gap |= relates_two && op == Op::Sub;
                reading.levels |= ratings.contains(&true)
                    && !(relates_two && (op == Op::Sub || op.binding() == Binding::Comparison));
            }
            let is_slow = |it: &&Instruction| [Op::Pow, Op::Ln, Op::Log10].contains(&it.op);
            let slow = graph.code().iter().filter(is_slow).count();
            reading.slow_operations = reading.slow_operations.max(slow);
        }
        reading
    }
}
