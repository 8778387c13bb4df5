//! Why a game has its result, in the terms of the rule's author.

use ladderlab_expr::substitute;
use ladderlab_text::Text;
use serde::Serialize;

use crate::{
    Game, Rule,
    model::{Expansion, Name, Viewpoint, Whose},
    rule::roles,
};

/// The working for two of a game's teams.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Pairing {
    /// The team in the winner's role: the higher scorer, or in a draw the lower rated.
    pub winner: usize,
    /// The other team.
    pub loser: usize,
    /// Whether the scores were equal.
    pub draw: bool,
    /// Whether the ratings were equal as well.
    pub level: bool,
    /// The winner's score minus the loser's.
    pub margin: f64,
    /// The winner's rating minus the loser's.
    pub gap: f64,
    /// The steps used, in order, ending with the changes. Empty if no formula applies.
    pub steps: Vec<StepValue>,
}

/// One line of the working.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StepValue {
    /// The step's name, or for a change its key, such as `win.loser`.
    pub name: String,
    /// The formula as written.
    pub formula: String,
    /// The same with this game's numbers, rounded for reading, in place of its names.
    pub substituted: String,
    /// The author's explanation.
    pub about: Option<Text>,
    /// The value. It may be non-finite if the result does not depend on it.
    pub value: f64,
    /// For a change, the team that gets it. In a level draw the other team gets the same.
    pub team: Option<usize>,
}

impl Rule {
    pub(crate) fn pairings(&self, game: &Game) -> Vec<Pairing> {
        let mut values = self.model.work_out(&game.ratings, &game.scores);
        let mut pairings = Vec::new();
        for me in 0..self.teams() {
            for other in me + 1..self.teams() {
                pairings.push(self.pairing(&mut values, Viewpoint { me, other }));
            }
        }
        pairings
    }

    fn pairing(&self, values: &mut Expansion, view: Viewpoint) -> Pairing {
        let mut value = |name| values.value(roles::step(name), view);
        let (margin, gap) = (value("margin"), value("gap"));
        let [b_wins, draw, level] = ["b_wins", "drawn", "level"].map(|name| value(name) != 0.0);
        let Viewpoint { me: winner, other: loser } = if b_wins { view.swapped() } else { view };

        let own_draw = self.roles.draw.as_ref().filter(|_| draw);
        let mut steps = Vec::new();
        if let Some(branch) = own_draw.or((!level).then_some(&self.roles.win)) {
            let changes = branch.changes.into_iter().zip([Some(winner), Some(loser)]);
            let changes = changes.take(if level { 1 } else { 2 });
            for (step, team) in branch.steps.iter().map(|&step| (step, None)).chain(changes) {
                steps.push(self.step_value(step, team, values, view));
            }
        }
        Pairing { winner, loser, draw, level, margin, gap, steps }
    }

    fn step_value(
        &self,
        index: usize,
        team: Option<usize>,
        values: &mut Expansion,
        view: Viewpoint,
    ) -> StepValue {
        let step = &self.model.steps[index];
        let formula = step.written.as_ref().map(|it| it.formula.clone()).unwrap_or_default();
        let mut names: Vec<(&str, Name)> = Vec::new();
        names.extend(self.params().iter().map(|it| &*it.name).zip((0..).map(Name::Param)));
        for (_, used) in step.uses() {
            names.push((&self.model.steps[used].name, Name::Step(Whose::Mine, used)));
        }
        let substituted = substitute(&formula, |word| {
            names.iter().find(|name| name.0 == word).map(|name| values.value_of(name.1, view))
        });
        let (name, about) = (step.name.clone(), step.about().cloned());
        StepValue {
            name,
            formula,
            substituted,
            about,
            value: values.value(index, view) + 0.0,
            team,
        }
    }
}
