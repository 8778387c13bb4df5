//! A log's games rated one after another under a rule.

mod export;
mod fit;
mod games;

pub use export::{Format, Sheet};
use foldhash::HashMap;
use ladderlab_rating::{Rater, Rule};
use ladderlab_text::{Error, Result, Text, text, typed::excerpt};
use serde::Serialize;

use crate::{Log, Rated};

pub use games::{GamePage, History, Played};

/// A team's line in the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Standing {
    /// One more than the number of teams rated higher.
    pub rank: usize,
    /// The team's name.
    pub team: String,
    /// Its rating after the last game.
    pub rating: f64,
    /// The games that it played.
    pub games: usize,
    /// Those in which it alone scored highest.
    pub wins: usize,
    /// Those in which it shared the highest score.
    pub draws: usize,
    /// The rest.
    pub losses: usize,
}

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
    /// Each team's rating before the first game. Any later one is this plus its changes so far.
    starts: Vec<f64>,
    /// The change for each seat of each game.
    changes: Vec<f64>,
    standings: Vec<Standing>,
    notes: Vec<Text>,
}

impl Replay {
    /// Rates every game. Teams not in `starts` begin at the rule's start. `progress` hears the share
    /// done, from 0 to 1.
    ///
    /// # Errors
    /// If the rule is for another number of teams, or gives some game no finite result.
    pub fn run(
        log: &Log,
        rule: &Rule,
        starts: &[Rated],
        mut progress: impl FnMut(f64),
    ) -> Result<Self> {
        let wanted = rule.teams();
        if let Some(game) = log.games().position(|(teams, _)| teams.len() != wanted) {
            let seats = log.game(game).0.len();
            let error = Error::new(text!(
                "The game has {seats} teams, but this rule is for {wanted}.",
                "这场比赛有 {seats} 支队伍，而这条规则适用于 {wanted} 支。"
            ))
            .help(text!(
                "Choose a rule for {seats} teams, or other columns.",
                "请改用 {seats} 支队伍的规则，或另选各列。"
            ));
            return Err(log.blame(game, error));
        }
        let (starts, note) = starting_ratings(log, rule, starts);
        let mut standings: Vec<_> = (log.teams().iter().zip(&starts))
            .map(|(team, &rating)| Standing { team: team.clone(), rating, ..Standing::default() })
            .collect();

        let (mut rater, mut before, count) =
            (Rater::new(rule), vec![0.0; wanted], log.games().len());
        let mut changes = Vec::with_capacity(count * wanted);
        for (game, (teams, scores)) in log.games().enumerate() {
            for (rating, &team) in before.iter_mut().zip(teams) {
                *rating = standings[team as usize].rating;
            }
            let change = rater.rate(&before, scores).map_err(|error| log.blame(game, error))?;
            let top = scores.iter().copied().fold(f64::MIN, f64::max);
            let is_shared = scores.iter().filter(|&&score| score == top).count() > 1;
            for ((&team, &score), change) in teams.iter().zip(scores).zip(change) {
                let standing = &mut standings[team as usize];
                standing.rating += change;
                standing.games += 1;
                standing.wins += usize::from(score == top && !is_shared);
                standing.draws += usize::from(score == top && is_shared);
                standing.losses += usize::from(score < top);
                if !standing.rating.is_finite() {
                    let team = excerpt(&standing.team);
                    let error =
                        text!("The rating of “{team}” overflows.", "“{team}”的天梯分溢出了。");
                    return Err(log.blame(game, Error::new(error)));
                }
            }
            changes.extend_from_slice(change);
            if game.is_multiple_of(1 << 15) {
                progress(game as f64 / count as f64);
            }
        }
        rank(&mut standings);
        progress(1.0);
        Ok(Self {
            starts,
            changes,
            standings,
            notes: note.into_iter().chain(fit::note(log, rule)).collect(),
        })
    }

    /// The teams from first to last. Equal ratings share a rank and go by name.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Each team's final rating, in the same order.
    pub fn ratings(&self) -> Vec<Rated> {
        let rated =
            |standing: &Standing| Rated { team: standing.team.clone(), rating: standing.rating };
        self.standings.iter().map(rated).collect()
    }

    /// What the user should know about the starting ratings, and how the scores fit the rule.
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
            Beside { rank, rating, moved: here.rank as i32 - rank as i32 }
        };
        self.standings.iter().map(beside).collect()
    }
}

/// Each team's first rating, and a note on any that were given for no team of the log.
fn starting_ratings(log: &Log, rule: &Rule, given: &[Rated]) -> (Vec<f64>, Option<Text>) {
    let mut unused: HashMap<_, _> = given.iter().map(|rated| (&rated.team, rated.rating)).collect();
    let starts =
        log.teams().iter().map(|team| unused.remove(team).unwrap_or(rule.start()) + 0.0).collect();
    let strangers = given.iter().filter(|rated| unused.contains_key(&rated.team));
    let named: Vec<_> =
        strangers.take(5).map(|rated| format!("“{}”", excerpt(&rated.team))).collect();
    let note = text!(
        "Starting ratings that match no team in the log ({}): {}{}",
        "有 {} 个初始分在对局记录中找不到对应的队伍：{}{}",
        unused.len(),
        named.join(", "),
        if unused.len() > named.len() { ", …" } else { "" }
    );
    (starts, (!unused.is_empty()).then_some(note))
}

fn rank(standings: &mut [Standing]) {
    standings
        .sort_unstable_by(|a, b| b.rating.total_cmp(&a.rating).then_with(|| a.team.cmp(&b.team)));
    let mut rank = 1;
    for level in standings.chunk_by_mut(|a, b| a.rating == b.rating) {
        for standing in &mut *level {
            standing.rank = rank;
        }
        rank += level.len();
    }
}
