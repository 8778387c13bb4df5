//! What a rule computes, in one form for every file format.
//!
//! A model is a list of [`Step`]s, each a formula from one team's point of view. It is expanded over
//! a game's teams into a graph, which the calculator, the plane, the audit and seasons all run.
//!
//! A graph's inputs are each team's rating, then each team's score, then each team's value of every
//! variable in turn. Of a variable that the teams share, only the first team's is read.

mod expand;
mod order;
mod placing;
mod reading;
mod step;

use std::{borrow::Cow, cmp::Ordering, sync::OnceLock};

pub(crate) use expand::{Expansion, Viewpoint};
use ladderlab_expr::Graph;
use ladderlab_text::Result;
pub(crate) use order::needed;
pub(crate) use placing::{ByPlacing, Placing};
pub(crate) use reading::Reading;
pub(crate) use step::{Input, Name, Step, Whose, Written, declare_for_both, vocabulary};

/// The most teams in a game.
pub(crate) const MAX_TEAMS: usize = 8;

/// A variable's value for each seat.
pub(crate) type Seated = [f64; MAX_TEAMS];

/// Which steps are a rule's results.
#[derive(Debug, Default)]
pub(crate) struct Outputs {
    /// The change in a team's rating.
    pub(crate) change: usize,
    /// Its new rating, unless that is the old one plus the change.
    pub(crate) new: Option<usize>,
    /// The part of the change that is owed to one other team, if it is a sum of such parts.
    pub(crate) share: Option<usize>,
    /// The new value of each state, which are the first variables.
    pub(crate) states: Vec<usize>,
    /// What teams are ranked by, if not by rating.
    pub(crate) rank_by: Vec<usize>,
}

#[derive(Debug)]
pub(crate) struct Model {
    pub(crate) params: Vec<f64>,
    pub(crate) tables: Vec<Vec<[f64; 2]>>,
    /// How many variables there are.
    pub(crate) variables: usize,
    pub(crate) steps: Vec<Step>,
    /// Every step, after those that it uses.
    pub(crate) order: Vec<usize>,
    /// For each step, whether its value depends on who the other team is.
    pub(crate) is_pair: Vec<bool>,
    pub(crate) outputs: Outputs,
    /// Each is made when first wanted.
    for_two: [OnceLock<Graph>; 3],
    for_any_scores: [OnceLock<Graph>; MAX_TEAMS + 1],
}

impl Model {
    /// A model with no tables and no variables yet.
    pub(crate) fn new(
        params: Vec<f64>,
        steps: Vec<Step>,
        outputs: Outputs,
        source: &str,
    ) -> Result<Self> {
        let order = needed(&steps, 0..steps.len(), source)?;
        let is_pair = order::pair_steps(&steps, &order);
        let (tables, for_two, for_any_scores) = Default::default();
        Ok(Self {
            params,
            tables,
            variables: 0,
            steps,
            order,
            is_pair,
            outputs,
            for_two,
            for_any_scores,
        })
    }

    /// Starts a graph. With a `placing` it is right only for such games, and leaves out what they do
    /// not need.
    pub(crate) fn expand<'a>(
        &'a self,
        teams: usize,
        placing: Option<&'a Placing>,
    ) -> Expansion<'a> {
        Expansion::symbolic(self, teams, placing)
    }

    /// Works out steps for one game, as constants.
    pub(crate) fn work_out(
        &self,
        ratings: &[f64],
        scores: &[f64],
        given: &[Seated],
    ) -> Expansion<'_> {
        let mut expansion = self.expand(scores.len(), None);
        for (input, value) in inputs(ratings, scores, given).enumerate() {
            expansion.hold(input, value);
        }
        expansion
    }

    /// The steps that a game gives a value for each team: the change, the new rating if that does not
    /// follow from it, and each state.
    pub(crate) fn results(&self) -> impl Iterator<Item = usize> {
        let Outputs { change, new, states, .. } = &self.outputs;
        [change].into_iter().chain(new).chain(states).copied()
    }

    /// The graph of all [`results`](Self::results), one after another for each team in turn.
    fn graph(&self, teams: usize, placing: Option<&Placing>) -> Graph {
        let mut expansion = self.expand(teams, placing);
        let results = expansion.results();
        expansion.builder.finish(&results)
    }

    pub(crate) fn for_any_scores(&self, teams: usize) -> Cow<'_, Graph> {
        let make = || self.graph(teams, None);
        self.for_any_scores
            .get(teams)
            .map_or_else(|| Cow::Owned(make()), |kept| Cow::Borrowed(kept.get_or_init(make)))
    }

    /// The results of two teams, the first of whose scores compares so with the second.
    #[inline]
    pub(crate) fn for_two(&self, result: Ordering) -> &Graph {
        self.for_two[(result as isize + 1) as usize]
            .get_or_init(|| self.graph(2, Some(&Placing::of(&[f64::from(result as i8), 0.0]))))
    }

    fn each_result_of_two(&self) -> [&Graph; 3] {
        [Ordering::Greater, Ordering::Equal, Ordering::Less].map(|result| self.for_two(result))
    }

    /// What it reads of a game between two teams.
    pub(crate) fn reading(&self) -> Reading {
        Reading::of(&self.each_result_of_two(), 2)
    }

    /// Roughly how many operations rating one pair of teams takes.
    pub(crate) fn operations(&self) -> usize {
        self.each_result_of_two().iter().fold(0, |most, graph| most.max(graph.nodes()))
    }

    /// Whether any result or rank depends on a name that passes `test`.
    pub(crate) fn reads(&self, test: impl Fn(Name) -> bool) -> bool {
        let mut reads = vec![false; self.steps.len()];
        for &step in &self.order {
            let mut found = false;
            self.steps[step].names(&mut |name, _| {
                found |= test(name) || matches!(name, Name::Step(_, used) if reads[used]);
            });
            reads[step] = found;
        }
        self.results().chain(self.outputs.rank_by.iter().copied()).any(|step| reads[step])
    }
}

/// A graph's inputs for one game. Adding zero turns -0 into 0.
#[inline]
pub(crate) fn inputs<'a>(
    ratings: &'a [f64],
    scores: &'a [f64],
    given: &'a [Seated],
) -> impl Iterator<Item = f64> {
    let teams = scores.len();
    let variables = given
        .iter()
        .flat_map(move |values| (0..teams).map(|seat| &values[seat.min(MAX_TEAMS - 1)]));
    ratings[..teams].iter().chain(scores).chain(variables).map(|value| value + 0.0)
}
