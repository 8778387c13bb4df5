//! Differential evolution. It needs no slopes, so steps and flats do not stop it, and it tries a whole
//! generation at once.

use super::{
    axes::Axis,
    judge::{Judge, Score},
};
use crate::simulate::Dice;

/// A value for each varied parameter, and its score.
pub(super) type Member = (Vec<f64>, Score);

pub(super) struct Population {
    /// The best comes first.
    pub(super) members: Vec<Member>,
    dice: Dice,
}

impl Population {
    /// The start itself, some that differ from it in a few parameters, and some from anywhere.
    pub(super) fn new(judge: &mut Judge, size: usize) -> Self {
        let mut dice = Dice::new(judge.goals.seed, usize::from(u16::MAX));
        let chance_to_move = (1.5 / judge.axes.len() as f64).max(0.3);
        let mut draw = |member: usize, axis: &Axis| {
            let (lot, moves) = (dice.uniform(), dice.uniform() < chance_to_move);
            let [low, high] = [axis.min, axis.max].map(|end| axis.position(end));
            match member % 3 {
                0 if member == 0 || !moves => axis.start,
                1 => axis.min + lot * (axis.max - axis.min),
                _ => axis.value(low + lot * (high - low)),
            }
        };
        let all: Vec<Vec<_>> = (0..size)
            .map(|member| judge.axes.iter().map(|axis| draw(member, axis)).collect())
            .collect();
        let mut population = Self { members: Vec::new(), dice };
        population.replace(judge, all);
        population
    }

    /// Scores every member afresh, as after the judge has learnt something.
    pub(super) fn rescore(&mut self, judge: &mut Judge) {
        let all = self.members.drain(..).map(|member| member.0).collect();
        self.replace(judge, all);
    }

    fn replace(&mut self, judge: &mut Judge, all: Vec<Vec<f64>>) {
        let scores = judge.score(&all);
        self.members = all.into_iter().zip(scores).collect();
        self.sort();
    }

    fn sort(&mut self) {
        self.members.sort_by(|(_, a), (_, b)| {
            a.breach.total_cmp(&b.breach).then(a.cost.total_cmp(&b.cost))
        });
    }

    /// Each member moves towards one of the best and along the line between two others, and stays
    /// there if that is no worse.
    pub(super) fn advance(&mut self, judge: &mut Judge) {
        let children: Vec<_> =
            (0..self.members.len()).map(|parent| self.child(parent, &judge.axes)).collect();
        let scores = judge.score(&children);
        for (member, child) in self.members.iter_mut().zip(children.into_iter().zip(scores)) {
            if child.1 <= member.1 {
                *member = child;
            }
        }
        self.sort();
    }

    fn child(&mut self, parent: usize, axes: &[Axis]) -> Vec<f64> {
        let Self { members, dice } = self;
        let mut below = |count: usize| (dice.uniform() * count as f64) as usize;
        let (leader, surely) = (below(members.len().div_ceil(6)), below(axes.len()));
        let others = [parent, leader, below(members.len()), below(members.len())];
        let (stride, mixing) = (0.4 + 0.55 * dice.uniform(), 0.6 + 0.4 * dice.uniform());
        let value = |(index, axis): (usize, &Axis)| {
            let [own, best, from, to] =
                others.map(|member| axis.position(members[member].0[index]));
            if index == surely || dice.uniform() < mixing {
                axis.value(own + stride * (best - own + to - from))
            } else {
                members[parent].0[index]
            }
        };
        axes.iter().enumerate().map(value).collect()
    }

    /// Whether the better half all score within `margin` of the best.
    pub(super) fn agrees(&self, margin: f64) -> bool {
        let [best, middle] = [0, self.members.len() / 2].map(|member| self.members[member].1);
        middle.breach - best.breach < 1e-9 && middle.cost - best.cost < margin
    }
}
