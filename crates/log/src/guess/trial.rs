//! A reading, tried on the first rows.

use foldhash::HashMap;
use ladderlab_text::{ErrorKind, Result, Text};

use crate::{
    LogOptions, Notation, Roles,
    reader::{Read, Reader},
    sentence,
    top::Top,
};

pub(super) struct Trial(Result<Read>);

impl Trial {
    pub(super) fn run(top: &Top, roles: &Roles, options: &LogOptions) -> Self {
        let (results, codes) = (options.results, options.codes.clone());
        let lenient = LogOptions { results, codes, ..LogOptions::default() };
        Self(Reader::new(top, roles, &lenient).and_then(|reader| reader.run(top.span, &mut |_| ())))
    }

    /// Whether its results could be in several notations.
    pub(super) fn is_open(&self) -> bool {
        self.0.as_ref().is_err_and(|error| error.kind == ErrorKind::Notation)
    }

    /// One for each notation that a column of results could be in, if its cells do not show which.
    pub(super) fn for_each_notation(&self, top: &Top, roles: &Roles) -> Vec<Self> {
        use Notation::{Index, Own, Points, Side, WinLoss};

        let notations = [Points, Index, Side, WinLoss, Own].into_iter();
        let under =
            |it| Self::run(top, roles, &LogOptions { results: Some(it), ..LogOptions::default() });
        notations.filter(|_| self.is_open()).map(under).filter(Self::has_games).collect()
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

    pub(super) fn games(&self) -> usize {
        self.read().map_or(0, |read| read.games.len())
    }

    /// Whether it has many games and no winner, as where two columns of scores are copies.
    pub(super) fn is_all_level(&self) -> bool {
        const TELLING_GAMES: usize = 6;
        self.read().is_some_and(|it| it.games.len() >= TELLING_GAMES && it.games.are_all_level())
    }

    pub(super) fn has_running_totals(&self) -> bool {
        self.read().is_some_and(|read| read.games.are_running_totals())
    }

    pub(super) fn first_game(&self, has_margins: bool) -> Option<Text> {
        let read = self.0.as_ref().ok().filter(|read| read.games.len() > 0)?;
        Some(sentence::first_game(&read.games, &read.teams, has_margins))
    }

    /// The team that won the game of two on a line, and its seat.
    pub(super) fn winner_on(&self, line: usize) -> Option<(u32, usize)> {
        let games = &self.read()?.games;
        let (teams, scores) = games.get(games.lines.binary_search(&(line as u32)).ok()?);
        let seat = usize::from(scores[1] > scores[0]);
        (scores[0] != scores[1]).then(|| (teams[seat], seat))
    }

    pub(super) fn starts_on(&self, line: usize) -> bool {
        self.read().is_some_and(|read| read.games.lines.first() == Some(&(line as u32)))
    }

    /// Whether this has four in five of the `witness`'s games, and another winner in no more than
    /// slips explain. Level scores may have gone to a tie-break, if they `are_scores` and not points
    /// in a league.
    pub(super) fn bears_out(&self, witness: &Self, are_scores: bool) -> bool {
        let (agreed, disputed, games) = self.compare(witness, are_scores);
        5 * agreed >= 4 * games && disputed <= slips(games)
    }

    /// Whether another team won in any of the `witness`'s games.
    pub(super) fn disputes(&self, witness: &Self) -> bool {
        self.compare(witness, true).1 > 0
    }

    /// Whether that is so in most of many games.
    pub(super) fn reverses(&self, witness: &Self) -> bool {
        const TELLING_GAMES: usize = 6;
        let (agreed, disputed, _) = self.compare(witness, false);
        disputed >= TELLING_GAMES && disputed > 3 * agreed
    }

    /// In how many of the `witness`'s games the same team won and another did, and how many it has.
    fn compare(&self, witness: &Self, are_scores: bool) -> (usize, usize, usize) {
        let (Some(own), Some(witness)) = (self.read(), witness.read()) else { return (0, 0, 0) };
        let (own, mut agreed, mut disputed) = (leaders(own).collect::<HashMap<_, _>>(), 0, 0);
        for (game, theirs) in leaders(witness) {
            match own.get(&game) {
                Some(own) if !own.iter().any(|team| theirs.contains(team)) => disputed += 1,
                Some(own) if are_scores || own.len() == theirs.len() => agreed += 1,
                _ => {}
            }
        }
        (agreed, disputed, witness.games.len())
    }

    /// Whether it has more odd rows than `other`, by more than slips explain.
    pub(super) fn is_odder_than(&self, other: &Self) -> bool {
        let (Some(own), Some(other)) = (self.read(), other.read()) else { return false };
        own.skipped.odd() > other.skipped.odd() + slips(other.games.len())
    }

    /// Whether `other` has more games, among them each of these with the same winner.
    pub(super) fn is_within(&self, other: &Self) -> bool {
        let (agreed, _, games) = other.compare(self, false);
        games > 0 && agreed == games && other.read().is_some_and(|it| it.games.len() > games)
    }

    /// Whether these scores are parts of the `whole`'s, as goals are in Australian football.
    pub(super) fn is_part_of(&self, whole: &Self) -> bool {
        const TELLING_GAMES: usize = 8;
        let (Some(own), Some(other)) = (self.read(), whole.read()) else { return false };
        own.games.len() >= TELLING_GAMES
            && own.games.seated == other.games.seated
            && own.games.scores.iter().zip(&other.games.scores).all(|(part, whole)| part <= whole)
            && 5 * self.compare(whole, true).0 >= 4 * own.games.len()
    }

    /// Whether both could be read, and [are the same](Self::has_same_games).
    pub(super) fn is_renaming_of(&self, other: &Self) -> bool {
        self.read().is_some() && other.read().is_some() && self.has_same_games(other)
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

/// How many of so many games may be written down wrongly.
fn slips(games: usize) -> usize {
    (games / 50).max(1)
}

/// Each game by its line and one of its teams, and the teams that scored the most in it.
fn leaders(read: &Read) -> impl Iterator<Item = ((u32, Option<&str>), Vec<&str>)> {
    let name = |&team: &u32| &*read.teams[team as usize];
    read.games.iter().zip(&read.games.lines).map(move |((teams, scores), &line)| {
        let best =
            teams.iter().zip(scores).filter(|(_, own)| scores.iter().all(|other| other <= own));
        ((line, teams.iter().map(name).min()), best.map(|(team, _)| name(team)).collect())
    })
}
