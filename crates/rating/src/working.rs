//! Why a game has its result, in the terms of the rule's author.

use ladderlab_expr::substitute;
use ladderlab_text::Text;
use serde::Serialize;

use crate::{
    Game, Rule,
    model::{self, Expansion, Viewpoint, Whose},
    rule::{Roles, roles},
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

/// The working for one of a game's teams.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TeamWorking {
    /// The steps used, in order.
    pub steps: Vec<StepValue>,
    /// The new rating and the new states that the rule gives.
    pub next: Vec<StepValue>,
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
    /// For a step about a pair, among more than two teams, the other one of the pair.
    pub other: Option<usize>,
}

impl Rule {
    pub(crate) fn pairings(&self, game: &Game) -> Vec<Pairing> {
        let Some(roles) = &self.roles else { return Vec::new() };
        let mut values = self.model.work_out(&game.ratings, &game.scores, &self.given);
        let mut pairings = Vec::new();
        for me in 0..self.teams() {
            for other in me + 1..self.teams() {
                pairings.push(self.pairing(roles, &mut values, Viewpoint { me, other }));
            }
        }
        pairings
    }

    pub(crate) fn working(&self, game: &Game) -> Vec<TeamWorking> {
        if self.roles.is_some() {
            return Vec::new();
        }
        let (steps, teams) = (&self.model.steps, game.scores.len());
        let mut values = self.model.work_out(&game.ratings, &game.scores, &self.given);
        let mut used = model::needed(steps, self.next_steps(), self.source()).unwrap_or_default();
        used.retain(|&step| steps[step].written.is_some());
        let team = |me| {
            let mut working = TeamWorking { steps: Vec::new(), next: Vec::new() };
            for &step in &used {
                let is_for_each = teams > 2 && self.model.is_pair[step];
                for other in (0..teams).filter(|&other| other != me).take(if is_for_each {
                    teams
                } else {
                    1
                }) {
                    let line = self.step_value(
                        step,
                        teams == 2 || is_for_each,
                        &mut values,
                        Viewpoint { me, other },
                    );
                    let list = if self.authored.contains(&step) {
                        &mut working.steps
                    } else {
                        &mut working.next
                    };
                    list.push(StepValue { other: is_for_each.then_some(other), ..line });
                }
            }
            working
        };
        (0..teams).map(team).collect()
    }

    fn pairing(&self, roles: &Roles, values: &mut Expansion, view: Viewpoint) -> Pairing {
        let mut value = |name| values.value(roles::step(name), view);
        let (margin, gap) = (value("margin"), value("gap"));
        let [b_wins, draw, level] = ["b_wins", "drawn", "level"].map(|name| value(name) != 0.0);
        let Viewpoint { me: winner, other: loser } = if b_wins { view.swapped() } else { view };

        let own_draw = roles.draw.as_ref().filter(|_| draw);
        let mut steps = Vec::new();
        if let Some(branch) = own_draw.or((!level).then_some(&roles.win)) {
            let changes = branch.changes.into_iter().zip([Some(winner), Some(loser)]);
            let changes = changes.take(if level { 1 } else { 2 });
            for (step, team) in branch.steps.iter().map(|&step| (step, None)).chain(changes) {
                steps.push(StepValue { team, ..self.step_value(step, true, values, view) });
            }
        }
        Pairing { winner, loser, draw, level, margin, gap, steps }
    }

    /// A name that depends on the other team gets its number only if there is just `one_other`.
    fn step_value(
        &self,
        index: usize,
        one_other: bool,
        values: &mut Expansion,
        view: Viewpoint,
    ) -> StepValue {
        let step = &self.model.steps[index];
        let formula = step.written.as_ref().map(|it| it.formula.clone()).unwrap_or_default();
        let (mut names, mut varying) = (Vec::new(), Vec::new());
        step.names(&mut |name, is_folded| {
            let (whose, word) = self.spell(name);
            let word =
                if whose == Whose::Other { format!("other.{word}") } else { word.to_owned() };
            let varies = name.is_of_pair(&self.model.is_pair)
                && (!one_other || (is_folded && values.teams() > 2));
            if varies { &mut varying } else { &mut names }.push((word, name));
        });
        let substituted = substitute(&formula, |word| {
            let name =
                names.iter().find(|name| name.0 == word).filter(|name| !varying.contains(name))?;
            (!matches!(name.1, model::Name::Table(_))).then(|| values.value_of(name.1, view))
        });
        let (name, about) = (step.name.clone(), step.about().cloned());
        StepValue {
            name,
            formula,
            substituted,
            about,
            value: values.value(index, view) + 0.0,
            team: None,
            other: None,
        }
    }
}
