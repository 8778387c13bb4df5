//! What a rule computes, in one form for every file format.
//!
//! A model is a list of [`Step`]s, each a formula from one team's point of view. It is expanded over
//! a game's teams into a graph, which the calculator, the plane, the audit and seasons all run.

mod expand;
mod order;
mod placing;
mod reading;
mod step;

use std::{borrow::Cow, cmp::Ordering, sync::OnceLock};

pub(crate) use expand::{Expansion, Viewpoint};
use ladderlab_expr::Graph;
pub(crate) use order::needed;
pub(crate) use placing::{ByPlacing, Placing};
pub(crate) use reading::Reading;
pub(crate) use step::{Input, Name, Step, Whose, Written, vocabulary};

#[derive(Debug)]
pub(crate) struct Model {
    /// The number of teams in a game.
    pub(crate) teams: usize,
    pub(crate) params: Vec<f64>,
    pub(crate) steps: Vec<Step>,
    /// The step that is the change in a team's rating.
    pub(crate) change: usize,
    /// The step that is the part of that owed to one other team.
    pub(crate) share: usize,
    /// The graphs of [`Model::for_any_scores`] and [`Model::for_two`], each made when first wanted.
    graphs: [OnceLock<Graph>; 4],
}

impl Model {
    pub(crate) fn new(
        teams: usize,
        params: Vec<f64>,
        steps: Vec<Step>,
        [change, share]: [usize; 2],
    ) -> Self {
        Self { teams, params, steps, change, share, graphs: Default::default() }
    }

    /// Starts a graph whose inputs are each team's rating, then each team's score. With a `placing`
    /// it is right only for such games, and leaves out what they do not need.
    pub(crate) fn expand<'a>(
        &'a self,
        teams: usize,
        placing: Option<&'a Placing>,
    ) -> Expansion<'a> {
        Expansion::symbolic(&self.steps, &self.params, teams, placing)
    }

    /// Works out steps for one game, as constants.
    pub(crate) fn work_out(&self, ratings: &[f64], scores: &[f64]) -> Expansion<'_> {
        Expansion::numeric(&self.steps, &self.params, ratings, scores)
    }

    /// The graph of each team's change.
    pub(crate) fn changes(&self, teams: usize, placing: Option<&Placing>) -> Graph {
        let mut expansion = self.expand(teams, placing);
        let changes = expansion.for_each_team(self.change);
        expansion.builder.finish(&changes)
    }

    /// The graph of what the first two teams get from each other.
    pub(crate) fn first_pair(&self, teams: usize, placing: Option<&Placing>) -> Graph {
        let mut expansion = self.expand(teams, placing);
        let first = Viewpoint { me: 0, other: 1 };
        let shares = [first, first.swapped()].map(|view| expansion.step(self.share, view));
        expansion.builder.finish(&shares)
    }

    pub(crate) fn for_any_scores(&self, teams: usize) -> Cow<'_, Graph> {
        let make = || self.changes(teams, None);
        if teams == self.teams {
            Cow::Borrowed(self.graphs[3].get_or_init(make))
        } else {
            Cow::Owned(make())
        }
    }

    /// The changes of two teams, the first of whose scores compares so with the second.
    #[inline]
    pub(crate) fn for_two(&self, result: Ordering) -> &Graph {
        self.graphs[(result as isize + 1) as usize]
            .get_or_init(|| self.changes(2, Some(&Placing::of(&[f64::from(result as i8), 0.0]))))
    }

    /// The graphs of a win and of a draw between two teams.
    fn win_and_draw(&self) -> [&Graph; 2] {
        [Ordering::Greater, Ordering::Equal].map(|result| self.for_two(result))
    }

    /// What it reads of a game between two teams.
    pub(crate) fn reading(&self) -> Reading {
        Reading::of(&self.win_and_draw(), 2)
    }

    /// Roughly how many operations rating one pair of teams takes.
    pub(crate) fn operations(&self) -> usize {
        let [win, draw] = self.win_and_draw();
        win.nodes().max(draw.nodes())
    }
}
