//! The values that a rule's variables have in the game in hand.

use ladderlab_text::{Error, ErrorKind, Result, number, text, typed};
use serde::{Deserialize, Serialize};

use super::{Rule, Variable, VariableKind};
use crate::model::MAX_TEAMS;

/// A [`Variable`]'s values in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Given {
    /// Its name.
    pub name: String,
    /// One for each team in order or, for a game input, just one.
    pub values: Vec<f64>,
}

impl Given {
    /// These values for the variable `name`.
    pub fn new(name: impl Into<String>, values: impl Into<Vec<f64>>) -> Self {
        Self { name: name.into(), values: values.into() }
    }
}

impl Rule {
    /// Its states, then `games` and `idle_days`, then its game inputs. Format 1 has none.
    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    /// The first of those, which each game gives new values.
    pub fn states(&self) -> &[Variable] {
        &self.variables[..self.model.outputs.states.len()]
    }

    /// This rule for a game of `teams` in which its variables have these values. The calculator, the
    /// questions and the plane then all use them. Variables that are left out stay as they were.
    ///
    /// ```
    /// # use ladderlab_rating::{Game, Given, Rule};
    /// let sure = Rule::builtin("glicko2")?.given(&[Given::new("deviation", [50.0, 50.0])], 2)?;
    /// let outcome = sure.calculate(&Game::new([1500.0, 1500.0], [1.0, 0.0]))?;
    /// assert_eq!(outcome.change[0].round(), 7.0);
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such variable, or it has too many or too few values, or one out of range.
    pub fn given(mut self, all: &[Given], teams: usize) -> Result<Self> {
        for Given { name, values } in all {
            let index =
                self.variables.iter().position(|variable| variable.name == *name).ok_or_else(
                    || {
                        let name = typed::excerpt(name);
                        let error = text!(
                            "This rule has no state or game input `{name}`.",
                            "这条规则没有名为 `{name}` 的状态或比赛输入。"
                        );
                        ErrorKind::Unknown
                            .error(error)
                            .suggest(&name, self.variables.iter().map(|it| it.name.as_str()))
                    },
                )?;
            let (wanted, count) =
                (if self.variables[index].is_per_team() { teams } else { 1 }, values.len());
            if count != wanted {
                let s = if wanted == 1 { "" } else { "s" };
                return Err(Error::new(text!(
                    "`{name}` needs {wanted} value{s}, not {count}.",
                    "`{name}` 需要 {wanted} 个值，实际给了 {count} 个。"
                )));
            }
            for (seat, &value) in self.given[index].iter_mut().zip(values) {
                *seat = number::check(value)?;
            }
        }
        Ok(self)
    }

    /// This rule with the values that `other` has for any variables of the same name and sort.
    #[must_use]
    pub fn given_like(mut self, other: &Self) -> Self {
        for (variable, values) in other.variables.iter().zip(&other.given) {
            let is_same = |own: &Variable| (&own.name, own.kind) == (&variable.name, variable.kind);
            if let Some(index) = self
                .variables
                .iter()
                .position(is_same)
                .filter(|_| *values != [variable.default; MAX_TEAMS])
            {
                self.given[index] = *values;
            }
        }
        self
    }

    /// The variables that matter in a game of `teams` and do not have their defaults.
    pub fn departures(&self, teams: usize) -> Vec<Given> {
        let given = self.variables.iter().zip(&self.given).filter(|(variable, _)| variable.is_read);
        let departure = |(variable, values): (&Variable, &[f64; MAX_TEAMS])| {
            let values = &values
                [..if variable.kind == VariableKind::Game { 1 } else { teams.min(MAX_TEAMS) }];
            values
                .iter()
                .any(|&value| value != variable.default)
                .then(|| Given::new(&*variable.name, values))
        };
        given.filter_map(departure).collect()
    }
}
