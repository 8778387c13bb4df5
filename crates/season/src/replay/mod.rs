//! A log's games rated one after another under a rule.

mod course;
mod eligibility;
mod export;
mod facts;
mod fit;
mod games;
mod standings;
mod start;

use foldhash::HashMap;
use ladderlab_log::names;
use ladderlab_rating::{Given, Rule};
use ladderlab_text::{Result, Text};
use serde::{Deserialize, Serialize};

use crate::{Leaderboard, Log, Rated, order};

pub(crate) use course::Course;
pub use eligibility::Eligibility;
pub use export::{Format, Sheet};
pub(crate) use facts::reads_idle_days;
pub use games::{GamePage, History, Played};
pub use standings::{Apart, Ending, Standing};

/// Where a team stands under a second rule.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Beside {
    /// Its rank there.
    pub rank: usize,
    /// Its rating there.
    pub rating: f64,
    /// How many places higher it is there.
    pub moved: i32,
}

/// Where a team stands under an old rule and under a new one. A rank of 0 is none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Move {
    /// Its name.
    pub team: String,
    /// Its rank under the old rule and the new.
    pub ranks: [usize; 2],
    /// Its rating under each.
    pub ratings: [f64; 2],
    /// How many places it gains.
    pub moved: i32,
}

/// What a rule makes of a log. Methods that take a log or another replay need the same log, and may
/// panic on a different one.
///
/// ```
/// use ladderlab_rating::Rule;
/// use ladderlab_season::{Log, ReadOptions, Replay};
///
/// let log = Log::read(b"team1,team2,score\nRed,Blue,250:150", &ReadOptions::default(), |_| ())?;
/// let replay = Replay::run(&log, &Rule::builtin("thuai4")?, &[], |_| ())?;
/// let leader = &replay.standings()[0];
/// assert_eq!((leader.team.as_str(), leader.rating), ("Red", 303.0));
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    course: Course,
    eligibility: Eligibility,
    standings: Vec<Standing>,
    notes: Vec<Text>,
}

impl Replay {
    /// Rates every game. Teams not in `starts` begin at the rule's start. `progress` hears the share
    /// done, from 0 to 1.
    ///
    /// # Errors
    /// If the rule is for another number of teams, cannot read what it needs of some game, or gives
    /// one no finite result.
    pub fn run(
        log: &Log,
        rule: &Rule,
        starts: &[Rated],
        progress: impl FnMut(f64),
    ) -> Result<Self> {
        Self::run_from(log, rule, &starts.into(), progress)
    }

    /// The same from a leaderboard, which may bring state. If it is of
    /// [saved standings](Leaderboard::read_saved), the season goes on from them.
    ///
    /// # Errors
    /// As for [`Replay::run`].
    pub fn run_from(
        log: &Log,
        rule: &Rule,
        starts: &Leaderboard,
        mut progress: impl FnMut(f64),
    ) -> Result<Self> {
        let (course, mut notes) = Course::new(log, rule, starts)?;
        let (games, eligibility) = (log.games().len(), Eligibility::default());
        let standings = standings::after(&course, log, games, eligibility, &mut progress)?;
        notes.extend(fit::note(log, rule));
        progress(1.0);
        Ok(Self { course, eligibility, standings, notes })
    }

    /// The same, with only the eligible teams ranked and the others listed after them.
    ///
    /// # Errors
    /// If there is a limit on idle days, and some team's last game has no date.
    pub fn ranking(mut self, log: &Log, eligibility: Eligibility) -> Result<Self> {
        if eligibility != self.eligibility {
            self.eligibility = eligibility;
            self.standings = self.standings_after(log, log.games().len())?;
        }
        Ok(self)
    }

    pub(crate) fn eligibility(&self) -> Eligibility {
        self.eligibility
    }

    /// The standings as they were after the first `games`.
    pub(crate) fn standings_after(&self, log: &Log, games: usize) -> Result<Vec<Standing>> {
        standings::after(&self.course, log, games, self.eligibility, &mut |_| ())
    }

    /// The line of the team with this name, as someone typed it.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(&self, team: &str) -> Result<&Standing> {
        let teams = self.standings.iter().map(|line| line.team.as_str());
        Ok(&self.standings[names::find(team, teams)?])
    }

    /// The rule that it ran under.
    pub fn rule(&self) -> &Rule {
        &self.course.rule
    }

    pub(crate) fn course(&self) -> &Course {
        &self.course
    }

    /// The teams from first to last. Those that are level share a rank and go by name.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Each team's final rating, in the same order.
    pub fn ratings(&self) -> Vec<Rated> {
        let rated =
            |standing: &Standing| Rated { team: standing.team.clone(), rating: standing.rating };
        self.standings.iter().map(rated).collect()
    }

    /// The same with each team's state and count of games.
    pub fn leaderboard(&self) -> Leaderboard {
        let (variables, states) = (self.rule().variables(), self.rule().states().len());
        let column = |(index, variable): (usize, &ladderlab_rating::Variable)| {
            let games = |line: &Standing| (line.games + line.earlier_games) as f64;
            let value =
                |line: &Standing| line.state.get(index).copied().unwrap_or_else(|| games(line));
            Given::new(&*variable.name, self.standings.iter().map(value).collect::<Vec<_>>())
        };
        let carried = variables.iter().take(states + 1).enumerate().map(column).collect();
        Leaderboard { ratings: self.ratings(), carried, ..Leaderboard::default() }
    }

    /// What the user should know about the starting ratings, and how the log fits the rule.
    pub fn notes(&self) -> &[Text] {
        &self.notes
    }

    /// The same for this replay and one beside it, with nothing said twice.
    pub fn notes_with<'a>(&'a self, other: Option<&'a Self>) -> impl Iterator<Item = &'a Text> {
        let others = other.into_iter().flat_map(Self::notes);
        self.notes.iter().chain(others.filter(|note| !self.notes.contains(note)))
    }

    /// Where each team of these standings is in `other`.
    pub fn beside(&self, other: &Self) -> Vec<Beside> {
        let others: HashMap<_, _> =
            other.standings.iter().map(|there| (&there.team, there)).collect();
        let beside = |here: &Standing| {
            let &Standing { rank, rating, .. } = others[&here.team];
            let moved = if rank.min(here.rank) > 0 { here.rank as i32 - rank as i32 } else { 0 };
            Beside { rank, rating, moved }
        };
        self.standings.iter().map(beside).collect()
    }

    /// How each team moves from where it stands in `previous`, the furthest first.
    pub fn moves_from(&self, previous: &Self) -> Vec<Move> {
        let step = |(now, then): (&Standing, Beside)| Move {
            team: now.team.clone(),
            ranks: [then.rank, now.rank],
            ratings: [then.rating, now.rating],
            moved: -then.moved,
        };
        let moves = self.standings.iter().zip(self.beside(previous)).map(step).collect();
        order::sorted_by(moves, |step: &Move| -f64::from(step.moved.abs()))
    }
}
