//! The way through a log under a rule. Nothing along it is stored, since going again is quick.

use std::mem;

use ladderlab_rating::{Roster, Round, Rule};
use ladderlab_text::{Error, Result, Text, text, typed::excerpt};

use super::{facts::Facts, start::Start};
use crate::{Leaderboard, Log};

/// The most games that are rated together.
const LONGEST_ROUND: usize = 64;

/// About how many games pass between reports of progress.
const GAMES_PER_REPORT: usize = 1 << 15;

/// All that a replay depends on, but for the log itself.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub(crate) rule: Rule,
    pub(crate) start: Start,
    pub(crate) facts: Facts,
}

/// One game as it is rated. Each list has a value for each seat, but `carried` has several.
pub(crate) struct Turn<'a> {
    pub(crate) game: usize,
    pub(crate) teams: &'a [usize],
    pub(crate) scores: &'a [f64],
    pub(crate) before: &'a [f64],
    pub(crate) change: &'a [f64],
    /// What each team [carried](Roster::carried) into it.
    pub(crate) carried: &'a [f64],
    /// Every team's rating, which for these is the one after the game.
    pub(crate) ratings: &'a [f64],
}

/// What is told of a walk as it goes.
pub(crate) enum Watcher<'a> {
    /// The share that is done, now and then.
    Progress(&'a mut dyn FnMut(f64)),
    EachGame(&'a mut dyn FnMut(&Turn)),
}

impl Course {
    /// Also gives what the user should know.
    pub(crate) fn new(log: &Log, rule: &Rule, board: &Leaderboard) -> Result<(Self, Vec<Text>)> {
        let (start, note) = Start::new(log, rule, board);
        let mut facts = Facts::new(log, rule, &start)?;
        let notes =
            note.into_iter().chain(start.overlap(log)).chain(facts.notes.drain(..)).collect();
        Ok((Self { rule: rule.clone(), start, facts }, notes))
    }

    /// Plays the first `games`, and gives the ratings and the rest after them.
    pub(crate) fn walk(
        &self,
        log: &Log,
        games: usize,
        mut watcher: Watcher,
    ) -> Result<(Vec<f64>, Roster<'_>)> {
        let (mut ratings, mut roster) = (self.start.ratings.clone(), self.start.roster(&self.rule));
        let width = roster.carried(0).len();
        let inputs = self.facts.inputs.len() / log.games().len();
        // For each team, the first game of the last round for which it was met.
        let mut last_round = vec![usize::MAX; ratings.len()];
        let (mut teams, mut before, mut carried, mut changes) = Default::default();
        let mut first = 0;
        while first < games {
            let (seats, count) = gather(log, first..games, &mut last_round, &mut teams);
            let span = log.span(first).start..log.span(first).start + teams.len();
            let mut round = Round::new(seats, &teams, &log.scores()[span.clone()]);
            round.idle_days = self.facts.idle_days.get(span).unwrap_or_default();
            round.inputs = &self.facts.inputs[first * inputs..][..count * inputs];

            if let Watcher::EachGame(_) = watcher {
                refill(&mut before, teams.iter().map(|&team| ratings[team]));
                refill(&mut carried, teams.iter().flat_map(|&team| roster.carried(team)).copied());
            }
            Vec::resize(&mut changes, teams.len(), 0.0);
            let played = roster.play(&mut ratings, &round, &mut changes);
            played.map_err(|(game, error)| log.blame(first + game, error))?;
            if let Some(seat) = teams.iter().position(|&team| !ratings[team].is_finite()) {
                let team = excerpt(&self.start.teams[teams[seat]]);
                let error = text!("The rating of “{team}” overflows.", "“{team}”的天梯分溢出了。");
                return Err(log.blame(first + seat / seats, Error::new(error)));
            }
            match &mut watcher {
                Watcher::Progress(report) if (first + count) % GAMES_PER_REPORT < count => {
                    report(first as f64 / games as f64);
                }
                Watcher::Progress(_) => {}
                Watcher::EachGame(visit) => {
                    for game in 0..count {
                        let own = game * seats..(game + 1) * seats;
                        visit(&Turn {
                            game: first + game,
                            teams: &teams[own.clone()],
                            scores: &round.scores[own.clone()],
                            before: &before[own.clone()],
                            change: &changes[own.clone()],
                            carried: &carried[own.start * width..own.end * width],
                            ratings: &ratings,
                        });
                    }
                }
            }
            first += count;
        }
        Ok((ratings, roster))
    }
}

fn refill(list: &mut Vec<f64>, values: impl Iterator<Item = f64>) {
    list.clear();
    list.extend(values);
}

/// Fills `teams` from the first of `games` that are of one size and share no team. Gives that
/// size, and their number.
fn gather(
    log: &Log,
    games: std::ops::Range<usize>,
    last_round: &mut [usize],
    teams: &mut Vec<usize>,
) -> (usize, usize) {
    let first = games.start;
    let (start, seats) = (log.span(first).start, log.span(first).len());
    let alike =
        log.sizes(first).take(games.len().min(LONGEST_ROUND)).take_while(|&size| size == seats);
    let seated = &log.seated()[start..][..alike.count() * seats];
    let free = seated
        .iter()
        .take_while(|&&team| mem::replace(&mut last_round[team as usize], first) != first);
    let count = (free.count() / seats).max(1);
    teams.clear();
    teams.extend(seated[..count * seats].iter().map(|&team| team as usize));
    (seats, count)
}
