//! A reading, tried on the first rows.

use foldhash::HashMap;
use ladderlab_text::{ErrorKind, Result};

use crate::{
    LogOptions, Roles,
    log::{
        reader::{Read, Reader},
        top::Top,
    },
};

pub(super) struct Trial(Result<Read>);

impl Trial {
    pub(super) fn run(top: &Top, roles: &Roles, options: &LogOptions) -> Self {
        let lenient = LogOptions { results: options.results, ..LogOptions::default() };
        Self(
            Reader::new(top, roles, &lenient)
                .and_then(|reader| reader.run(top.lines.len(), &mut |_| ())),
        )
    }

    /// Whether few rows are odd. A doubt that an option settles does not speak against the columns.
    pub(super) fn passes(&self) -> bool {
        match &self.0 {
            Ok(read) => read.skipped.check(&read.games.lines, false).is_ok(),
            Err(error) => matches!(error.kind, ErrorKind::Decimal | ErrorKind::Invalid),
        }
    }

    fn read(&self) -> Option<&Read> {
        self.0.as_ref().ok().filter(|_| self.passes())
    }

    pub(super) fn has_games(&self) -> bool {
        self.passes() && self.read().is_none_or(|read| read.games.len() > 0)
    }

    pub(super) fn starts_on(&self, line: usize) -> bool {
        self.read().is_some_and(|read| read.games.lines.first() == Some(&(line as u32)))
    }

    /// Whether this has four in five of the `witness`'s games, and no other winner in them.
    /// Level scores may have gone to a tie-break, if they `are_scores` and not points in a league.
    pub(super) fn bears_out(&self, witness: &Self, are_scores: bool) -> bool {
        let (Some(own), Some(witness)) = (self.read(), witness.read()) else { return true };
        let own: HashMap<_, _> = leaders(own).collect();
        let agrees = |(line, theirs): &(u32, Vec<&str>)| {
            let own = own.get(line).filter(|own| are_scores || own.len() == theirs.len());
            own.is_some_and(|own| own.iter().any(|team| theirs.contains(team)))
        };
        5 * leaders(witness).filter(agrees).count() >= 4 * witness.games.len()
    }

    /// Whether the games are the same but for the teams' names and seats, as with names and codes.
    pub(super) fn has_same_games(&self, other: &Self) -> bool {
        let (Some(own), Some(other)) = (self.read(), other.read()) else { return true };
        let names_recur = own.teams.len() < own.games.seated.len();
        let is_renamed =
            (names_recur || own.teams == other.teams) && own.games.seated == other.games.seated;
        is_renamed && own.games.scores == other.games.scores
    }
}

/// Each game's line, and the teams that scored the most in it.
fn leaders(read: &Read) -> impl Iterator<Item = (u32, Vec<&str>)> {
    read.games.iter().zip(&read.games.lines).map(|((teams, scores), &line)| {
        let best =
            teams.iter().zip(scores).filter(|(_, own)| scores.iter().all(|other| other <= own));
        (line, best.map(|(&team, _)| &*read.teams[team as usize]).collect())
    })
}
