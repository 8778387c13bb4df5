//! A graph's two outputs side by side, paired off node for node as far as they are built alike.

use super::{
    Region, Relation,
    difference::{self, Both},
    span::Span,
};
use crate::{Graph, Id, Instruction, Interval, Node, Op, Value};

/// The most nodes that one is compared with.
const MOST_PARTNERS: usize = 4;

pub(super) struct Comparison {
    pub(super) graph: Graph,
    /// The inputs that it reads.
    pub(super) used: Vec<usize>,
    /// The nodes to compare, in order, each after the pairs of their operands.
    pairs: Vec<[Id; 2]>,
    /// For each node, where its pairs start.
    starts: Vec<usize>,
    is_whole: Vec<bool>,
}

/// What a comparison shows of one region.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) is_proved: bool,
    /// The most by which the first output may be below the second.
    pub(super) shortfall: f64,
    /// How much is unsettled on the way, in signs and in choices. It falls as a proof comes nearer.
    pub(super) doubt: f64,
    /// The first pair of nodes whose lead may have either sign.
    pub(super) first_doubt: Option<[Id; 2]>,
}

/// Room for the bounds on each node and on each pair's lead.
#[derive(Default)]
pub(super) struct Bounds {
    pub(super) values: Vec<Interval>,
    leads: Vec<Span>,
}

impl Comparison {
    pub(super) fn new(graph: Graph, region: &Region) -> Self {
        let mut partners = vec![Vec::new(); graph.nodes()];
        partners[graph.outputs[0]].push(graph.outputs[1]);
        for a in (0..graph.nodes()).rev() {
            let mut done = 0;
            while let Some(&b) = partners[a].get(done) {
                for [x, y] in beneath(&graph, a, b) {
                    if x != y && !partners[x].contains(&y) && partners[x].len() < MOST_PARTNERS {
                        partners[x].push(y);
                    }
                }
                done += 1;
            }
            partners[a].sort_unstable();
        }
        let (mut pairs, mut starts) = (Vec::new(), vec![0]);
        for (a, all) in partners.iter().enumerate() {
            pairs.extend(all.iter().map(|&b| [a, b]));
            starts.push(pairs.len());
        }
        let is_used = graph.used_by(&graph.outputs);
        let used = (0..graph.inputs).filter(|&input| is_used[input]).collect();
        Self { used, pairs, starts, is_whole: whole_nodes(&graph, region), graph }
    }

    /// Roughly the work of one reading.
    pub(super) fn cost(&self) -> usize {
        self.graph.nodes() + 3 * self.pairs.len()
    }

    pub(super) fn read(&self, region: &Region, relation: Relation, bounds: &mut Bounds) -> Reading {
        let mut doubt = self.bound_values(region, &mut bounds.values);
        let [a, b] = [self.graph.outputs[0], self.graph.outputs[1]];
        let is_finite = |id: Id| bounds.values[id].ends().is_some();
        let are_finite = is_finite(a) && is_finite(b);
        let mut lead = Both::unrelated(bounds.values[a], bounds.values[b]).lead;
        // Past an infinity even the sign of a zero can matter, and simplifying does not keep that.
        let unknown = (0..self.graph.nodes()).filter(|&id| !is_finite(id)).count();
        let mut first_doubt = None;
        if unknown == 0 && relation != Relation::Finite {
            doubt += self.bound_leads(bounds);
            lead = self.both(a, b, bounds).lead;
            first_doubt = bounds.leads.iter().position(is_doubtful).map(|pair| self.pairs[pair]);
        }
        let size = 1.0 + bounds.values[a].least() + bounds.values[b].least();
        Reading {
            is_proved: are_finite && relation.allows(lead.low, size),
            shortfall: (-lead.low).max(0.0),
            first_doubt,
            doubt: doubt + (unknown + usize::from(unknown > 0) * self.pairs.len()) as f64,
        }
    }

    /// Gives the doubt that comes of choices that may go either way.
    fn bound_values(&self, region: &Region, values: &mut Vec<Interval>) -> f64 {
        values.clear();
        values.extend(region.intervals().chain(self.graph.constants.iter().map(|&it| it.into())));
        let mut open = 0;
        for &Instruction { op, operands: [a, b, c], .. } in &self.graph.code {
            let mut operands = [values[a], values[b], values[c]];
            if op == Op::Mul && a == b {
                operands = [Interval::apply(Op::Abs, operands); 3];
            }
            open += u32::from(is_choice(op) && chosen(op, operands).is_none());
            values.push(Interval::apply(op, operands));
        }
        f64::from(open) / 4.0
    }

    /// Gives the doubt that comes of leads that may have either sign.
    fn bound_leads(&self, bounds: &mut Bounds) -> f64 {
        bounds.leads.clear();
        let mut doubt = 0.0;
        for &[a, b] in &self.pairs {
            let results = Both::unrelated(bounds.values[a], bounds.values[b]);
            let both = |[x, y]: [Id; 2]| self.both(x, y, bounds);
            let mut lead = if let Some((op, operands)) = alike(&self.graph, a, b) {
                difference::lead(op, operands.map(both), results)
            } else if let Some((choice, ways)) = ways(&self.graph, a, b) {
                let [first, second] = ways.map(|way| both(way).lead);
                let taken = chosen(choice.op, choice.operands.map(|id| bounds.values[id]));
                let lead = taken.map(|at| if at == options(choice.op)[0] { first } else { second });
                lead.unwrap_or(first.hull(second)).meet(results.lead)
            } else {
                results.lead
            };
            if self.is_whole[a] && self.is_whole[b] {
                lead = Span { low: lead.low.ceil(), high: lead.high.floor() };
            }
            if is_doubtful(&lead) {
                doubt += 0.1 + (lead.high.min(-lead.low) / lead.most()).min(1.0);
            }
            bounds.leads.push(lead);
        }
        doubt
    }

    fn both(&self, a: Id, b: Id, bounds: &Bounds) -> Both {
        let (first, second) = (bounds.values[a], bounds.values[b]);
        let paired = || (self.starts[a]..self.starts[a + 1]).find(|&pair| self.pairs[pair][1] == b);
        let lead = if a == b { Some(Span::ZERO) } else { paired().map(|pair| bounds.leads[pair]) };
        lead.map_or_else(|| Both::unrelated(first, second), |lead| Both { first, second, lead })
    }

    /// Whether `values` settle a choice or a node, so that a simpler graph would do.
    pub(super) fn can_be_simplified(&self, values: &[Interval]) -> bool {
        let is_settled = |id: Id| values[id].ends().is_some_and(|(low, high)| low == high);
        self.used.iter().copied().any(is_settled)
            || self.graph.code.iter().any(|it| {
                is_settled(it.result) || chosen(it.op, it.operands.map(|id| values[id])).is_some()
            })
    }
}

fn is_doubtful(lead: &Span) -> bool {
    lead.low < 0.0 && lead.high > 0.0
}

/// The operation and the pairs of operands of two nodes that apply the same one.
fn alike(graph: &Graph, a: Id, b: Id) -> Option<(Op, [[Id; 2]; 3])> {
    let (Node::Result(a), Node::Result(b)) = (graph.node(a), graph.node(b)) else { return None };
    (a.op == b.op).then(|| (a.op, [0, 1, 2].map(|at| [a.operands[at], b.operands[at]])))
}

/// If either node is a choice, that choice, and the two pairs that the nodes may come down to.
fn ways(graph: &Graph, a: Id, b: Id) -> Option<(Instruction, [[Id; 2]; 2])> {
    (0..2).find_map(|side| {
        let Node::Result(choice) = graph.node([a, b][side]) else { return None };
        let way =
            |at: usize| if side == 0 { [choice.operands[at], b] } else { [a, choice.operands[at]] };
        is_choice(choice.op).then(|| (choice, options(choice.op).map(way)))
    })
}

/// The pairs that the lead of `a` over `b` is worked out from.
fn beneath(graph: &Graph, a: Id, b: Id) -> Vec<[Id; 2]> {
    let operands = alike(graph, a, b).map(|it| it.1.to_vec());
    operands.or_else(|| ways(graph, a, b).map(|it| it.1.to_vec())).unwrap_or_default()
}

/// The two operands that a choice is between.
fn options(op: Op) -> [usize; 2] {
    if op == Op::If { [1, 2] } else { [0, 1] }
}

fn is_choice(op: Op) -> bool {
    matches!(op, Op::If | Op::Min | Op::Max)
}

/// Which operand is the result, if `op` picks one and is sure to pick the same.
pub(super) fn chosen(op: Op, [a, b, _]: [Interval; 3]) -> Option<usize> {
    if op == Op::If {
        return if a.contains(0.0) { (a.most() == 0.0).then_some(2) } else { Some(1) };
    }
    let ((a_low, a_high), (b_low, b_high)) = a.ends().zip(b.ends()).filter(|_| is_choice(op))?;
    let lower = if a_high <= b_low { 0 } else { (b_high <= a_low).then_some(1)? };
    Some(if op == Op::Min { lower } else { 1 - lower })
}

/// For each node, whether it is a whole number wherever it is finite.
fn whole_nodes(graph: &Graph, region: &Region) -> Vec<bool> {
    let mut is_whole: Vec<_> = (0..graph.inputs).map(|input| region.is_whole(input)).collect();
    is_whole.extend(graph.constants.iter().map(|constant| constant.fract() == 0.0));
    for &Instruction { op, operands, .. } in &graph.code {
        let [a, b, c] = operands.map(|id| is_whole[id]);
        let keeps =
            matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Neg | Op::Abs | Op::Min | Op::Max);
        let rounds = matches!(op, Op::Floor | Op::Ceil | Op::Round | Op::RoundEven);
        is_whole.push(rounds || op.is_test() || (keeps && a && b) || (op == Op::If && b && c));
    }
    is_whole
}
