//! A rule's formulas for one kind of result, flattened into a list of operations.

use super::{Facts, kernel};
use crate::formula::{Binding, Expr, Input, Name, Op};

/// The position of a node in its [`Program`].
pub(super) type Id = usize;

#[derive(Clone, Copy, Debug)]
pub(super) enum Node {
    Constant(f64),
    Input(Input),
    /// An operation on earlier nodes. One with fewer than three operands repeats its last.
    Apply(Op, [Id; 3]),
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Constant(a), Self::Constant(b)) => a.to_bits() == b.to_bits(),
            (Self::Input(a), Self::Input(b)) => a == b,
            (Self::Apply(f, a), Self::Apply(g, b)) => f == g && a == b,
            _ => false,
        }
    }
}

/// Parameters are folded in and repeated terms shared. Nothing is reordered, because a rule
/// promises `f64` arithmetic in the order written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    pub(super) nodes: Vec<Node>,
    /// The winner's change and the loser's.
    pub(super) changes: [Id; 2],
    /// The steps that the changes use, each after those that it uses.
    steps: Vec<(usize, Id)>,
}

impl Program {
    /// Compiles `changes`. `steps` must hold every step that they use, in an order that works.
    pub(crate) fn compile<'a>(
        params: &[f64],
        steps: impl IntoIterator<Item = (usize, &'a Expr)>,
        changes: [&Expr; 2],
    ) -> Self {
        let mut program = Self::default();
        for (step, formula) in steps {
            let id = program.lower(formula, params);
            program.steps.push((step, id));
        }
        program.changes = changes.map(|formula| program.lower(formula, params));
        program
    }

    fn lower(&mut self, expr: &Expr, params: &[f64]) -> Id {
        let node = match *expr {
            Expr::Number(value) => Node::Constant(value),
            Expr::Name(Name::Param(param)) => Node::Constant(params[param]),
            Expr::Name(Name::Input(input)) => Node::Input(input),
            Expr::Name(Name::Step(step)) => {
                let compiled = self.steps.iter().find(|&&(known, _)| known == step);
                return compiled.expect("steps come after the steps they use").1;
            }
            Expr::Apply(op, ref operands) => {
                let ids: Vec<_> = operands.iter().map(|term| self.lower(term, params)).collect();
                self.simplify(Node::apply(op, &ids))
            }
        };
        self.add(node)
    }

    /// The position of `node`, which is appended unless it is there already.
    pub(super) fn add(&mut self, node: Node) -> Id {
        self.nodes.iter().position(|known| *known == node).unwrap_or_else(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    /// For each node, whether the value of `result` depends on it.
    pub(super) fn used_by(&self, result: Id) -> Vec<bool> {
        let mut is_used = vec![false; self.len()];
        is_used[result] = true;
        for id in (0..=result).rev() {
            if let (true, Node::Apply(_, operands)) = (is_used[id], self.nodes[id]) {
                for operand in operands {
                    is_used[operand] = true;
                }
            }
        }
        is_used
    }

    /// The cheapest node that gives exactly the same bits.
    fn simplify(&self, node: Node) -> Node {
        use Node::Constant;
        let Node::Apply(op, ids) = node else { return node };
        match (op, ids.map(|id| self.nodes[id])) {
            (_, [Constant(a), Constant(b), Constant(c)]) => {
                Constant(kernel::on_values(op, [a, b, c]))
            }
            (Op::Pow, [_, Constant(2.0), _]) => Node::Apply(Op::Mul, [ids[0]; 3]),
            _ => node,
        }
    }

    /// The number of nodes, a rough measure of the work that one result takes.
    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Returns the two changes, and leaves every node's value in `values`.
    pub(crate) fn run(&self, facts: &Facts, values: &mut Vec<f64>) -> [f64; 2] {
        values.clear();
        for &node in &self.nodes {
            values.push(node.value(facts, values));
        }
        self.changes.map(|id| values[id])
    }

    /// Whether it reads more of the scores than who made more, which is all that `margin > 0` asks.
    pub(crate) fn reads_scores(&self) -> bool {
        use Input::{LoserScore, Margin, WinnerScore};
        let is_score =
            |&id: &Id| matches!(self.nodes[id], Node::Input(input) if !input.is_about_ratings());
        let asks_who_won = |op: Op, a: Id, b: Id| {
            op.binding() == Binding::Comparison
                && [(a, b), (b, a)].iter().any(|&(a, b)| {
                    matches!(
                        (self.nodes[a], self.nodes[b]),
                        (Node::Input(Margin), Node::Constant(0.0))
                            | (Node::Input(WinnerScore), Node::Input(LoserScore))
                    )
                })
        };
        self.changes.iter().any(is_score)
            || self.nodes.iter().any(|node| match *node {
                Node::Apply(op, ids) => {
                    ids.iter().any(is_score) && !asks_who_won(op, ids[0], ids[1])
                }
                Node::Constant(_) | Node::Input(_) => false,
            })
    }

    /// The steps that the changes use, each after those that it uses.
    pub(crate) fn order(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().map(|step| step.0)
    }

    /// Each step with its value in the `values` that [`Program::run`] left.
    pub(crate) fn steps(&self, values: &[f64]) -> impl Iterator<Item = (usize, f64)> {
        self.steps.iter().map(|&(step, id)| (step, values[id]))
    }

    /// The step at which the non-finite value of one change began, unless it began in the change's
    /// own formula.
    pub(crate) fn culprit(&self, values: &[f64], change: usize) -> Option<usize> {
        let mut culprit = None;
        let mut suspect = Some(self.changes[change]);
        while let Some(id) = suspect {
            culprit = self.steps.iter().find(|step| step.1 == id).map(|step| step.0).or(culprit);
            suspect = match self.nodes[id] {
                Node::Apply(Op::If, [condition, a, b]) => {
                    Some(if values[condition] == 0.0 { b } else { a })
                }
                Node::Apply(_, ids) => ids.into_iter().find(|&id| !values[id].is_finite()),
                _ => None,
            };
        }
        culprit
    }
}

impl Node {
    pub(super) fn apply(op: Op, operands: &[Id]) -> Self {
        Self::Apply(op, [0, 1, 2].map(|i| operands[i.min(operands.len() - 1)]))
    }

    #[inline]
    pub(super) fn value(self, facts: &Facts, earlier: &[f64]) -> f64 {
        match self {
            Self::Constant(value) => value,
            Self::Input(input) => facts.get(input),
            Self::Apply(op, [a, b, c]) => {
                kernel::on_values(op, [earlier[a], earlier[b], earlier[c]])
            }
        }
    }
}
