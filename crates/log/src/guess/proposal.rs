//! One way in which a table might be read, and how likely it is.

use crate::{Layout, Roles, top::Top};

/// What speaks for a reading, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Basis {
    /// The headings name the teams and the outcome.
    Headings,
    /// The cells can hardly mean anything else.
    Cells,
    /// It fits, but only the user can say that it is right.
    Hunch,
    /// Nothing speaks for it, so it serves only in a layout that the user names.
    Bare,
}

/// What decides the games, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    FinalScores,
    Scores,
    /// `2:0` under a word such as `result`.
    ResultScores,
    Points,
    /// Numbers under a word such as `result`.
    Numbers,
    /// Scores whose headings have unknown words too.
    LooseScores,
    Places,
    Result,
    /// The order of the teams.
    Order,
    /// Something under a heading that says nothing.
    Unheaded,
}

#[derive(Clone, Debug)]
pub(super) struct Proposal {
    pub(super) roles: Roles,
    pub(super) basis: Basis,
    pub(super) outcome: Outcome,
    /// How far the headings are from plainly naming it, from 0 to 99.
    pub(super) strain: u8,
}

impl Proposal {
    pub(super) fn unlikeliness(&self) -> f64 {
        f64::from(self.basis as u8) * 1e4
            + f64::from(self.outcome as u8) * 1e2
            + f64::from(self.strain)
    }

    pub(super) fn is_as_likely_as(&self, other: &Self) -> bool {
        self.unlikeliness() == other.unlikeliness()
    }

    /// Whether it takes the first team for the winner on no evidence, though some column may say more.
    pub(super) fn ignores_the_result(&self, top: &Top) -> bool {
        let telling = top.find(|column| column.filled() > 0 && !column.is_counter());
        self.basis >= Basis::Hunch
            && self.roles.outcome().is_empty()
            && telling.iter().any(|column| !self.roles.used().contains(column))
    }

    pub(super) fn has_teams_of(&self, other: &Self) -> bool {
        self.roles.teams.len() == other.roles.teams.len()
            && self.roles.teams.iter().all(|team| other.roles.teams.contains(team))
    }

    /// Whether this says in so many words who won the games for which `other` has scores.
    pub(super) fn is_witness_for(&self, other: &Self) -> bool {
        matches!(self.outcome, Outcome::Places | Outcome::Result)
            && self.basis < Basis::Hunch
            && !other.roles.scores.is_empty()
            && self.has_teams_of(other)
            && self.roles.game == other.roles.game
            && self.roles.outcome() != other.roles.outcome()
    }

    /// This reading if it has the layout that the user named, or can be taken to.
    pub(super) fn into_layout(mut self, layout: Layout) -> Option<Self> {
        let Roles { scores, places, teams, .. } = &mut self.roles;
        match layout {
            Layout::Places if places.is_empty() && scores.len() >= teams.len() => {
                std::mem::swap(scores, places);
                self.outcome = Outcome::Unheaded;
                return (!self.roles.places.is_empty()).then_some(self);
            }
            // These two say what the numbers are, in whichever rows and columns they stand.
            Layout::Places => return (!places.is_empty()).then_some(self),
            Layout::Scores => return (!scores.is_empty()).then_some(self),
            _ => {}
        }
        (self.roles.layout() == layout).then_some(self)
    }
}
