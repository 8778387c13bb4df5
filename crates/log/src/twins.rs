//! Games that a log lists twice, once from each team's side.
//!
//! Two rows are twins if they have the same date, game id, teams and scores, with the sides swapped.
//! So has a return match that ends the same way, so more than that is needed to count them once.

use std::hash::{BuildHasher, Hash};

use foldhash::{HashSet, quality::FixedState};
use ladderlab_text::{Error, ErrorKind, Result, Text, text};

use crate::{
    Log, LogOptions, Roles,
    heading::scheme_of,
    top::{self, Top},
    words::{Mark, Scheme},
};

/// What a log says about its rows, beyond their teams and scores.
pub(super) struct Evidence {
    /// How the headings tell the teams apart.
    scheme: Option<Scheme>,
    /// Whether each row speaks for its first team: the other is its opponent, or it won or lost.
    is_from_own_side: bool,
    /// The [`hash`] of each row's game id. It is empty without such a column.
    ids: Vec<u64>,
    /// Whether rows of the same teams mostly differ in columns that are not read.
    rows_differ: bool,
    /// Whether the user chose the columns, which settles a doubt for the log as it stands.
    is_chosen: bool,
    /// Whether the user said that games are listed from both sides, or that they are not.
    both_sides: Option<bool>,
}

impl Evidence {
    pub(super) fn new(top: &Top, roles: &Roles, ids: Vec<u64>, options: &LogOptions) -> Self {
        let teams: Vec<_> = roles.teams.iter().map(|&team| top.heading(team)).collect();
        let scheme = scheme_of(&teams.iter().collect::<Vec<_>>());
        let results = roles.result.and_then(|column| top.columns.get(column));
        let has_lost = |cell| Mark::leading(cell) == Some(Mark::Lost);
        Self {
            scheme,
            is_from_own_side: scheme == Some(Scheme::Opponent)
                || results.is_some_and(|column| column.values().any(has_lost)),
            ids,
            rows_differ: rows_differ(top, roles),
            is_chosen: options.has_columns(),
            both_sides: options.both_sides,
        }
    }

    /// Whether any two rows that mirror each other must be one game.
    fn is_conclusive(&self) -> bool {
        self.both_sides == Some(true)
            || (self.scheme == Some(Scheme::Opponent) && !self.ids.is_empty())
    }
}

/// The two rows of one game have the same cells there, though perhaps in each other's columns.
fn rows_differ(top: &Top, roles: &Roles) -> bool {
    let mut columns = top.find(|column| column.filled() > 0);
    columns.retain(|column| roles.teams.contains(column) || !roles.used().contains(column));
    let cells = |row| columns.iter().map(|&at| hash(top.cell(row, at))).fold(0, u64::wrapping_add);
    let kinds: HashSet<_> = (0..top.lines.len()).map(cells).collect();
    columns.len() > roles.teams.len() && 4 * kinds.len() > 3 * top.lines.len()
}

pub(super) fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

#[derive(Clone, Copy, PartialEq)]
enum Kinship {
    /// The earlier of two twins.
    First,
    Repeat,
    Lone,
}

/// That a log lists games twice.
enum Likelihood {
    Sure,
    /// The user must say.
    Open,
    /// It is worth a note.
    Slight,
    Chance,
}

impl Log {
    /// Counts each game once if it is sure to be listed from both sides, and refuses if it may be.
    pub(super) fn drop_twins(&mut self, evidence: &Evidence) -> Result<()> {
        if !self.may_have_twins(evidence) {
            return Ok(());
        }
        let kinships = self.kinships(&evidence.ids, self.games.len());
        let rows = |wanted: fn(Kinship) -> bool| -> Vec<_> {
            (0..kinships.len()).filter(|&row| wanted(kinships[row])).collect()
        };
        let (repeats, lone) =
            (rows(|kin| kin == Kinship::Repeat), rows(|kin| kin == Kinship::Lone));
        if evidence.is_conclusive() {
            self.check_agreement(&lone, &evidence.ids)?;
        }
        let Some(&first_repeat) = repeats.first() else { return Ok(()) };
        let doubt = self.doubt(first_repeat, lone.first().copied());
        let Text { en, zh } = &doubt;
        match self.likelihood(evidence, repeats.len(), &lone) {
            Likelihood::Sure => {
                self.games.reorder(&rows(|kin| kin != Kinship::Repeat));
                self.note(text!(
                    "Games listed from both sides are counted once: {} of them.",
                    "有 {} 场比赛从双方的角度各记了一行，每场只计一次。",
                    repeats.len()
                ));
            }
            Likelihood::Open if !evidence.is_chosen => {
                return Err(ErrorKind::Mirrored.error(doubt).help(text!(
                    "Say whether games are listed from both sides: true counts mirrored rows once, and false counts every row.",
                    "请说明每场比赛是否由双方各记一行：true 表示互为镜像的两行只计一场，false 表示每行各计一场。"
                )));
            }
            Likelihood::Open | Likelihood::Slight => {
                self.note(text!(
                    "{en} Every row is rated as a game, unless you say that both sides are listed.",
                    "{zh}这里把每一行都算作一场比赛；若确是双方各记一行，请在设置中说明。"
                ));
            }
            Likelihood::Chance => {}
        }
        Ok(())
    }

    /// A quick test, which spares most long logs the search.
    fn may_have_twins(&self, evidence: &Evidence) -> bool {
        let by_sides = || match evidence.scheme {
            Some(Scheme::Opponent) => true,
            None | Some(Scheme::Number | Scheme::Letter) => {
                !evidence.ids.is_empty()
                    || self.is_listed_by_team()
                    || self.is_balanced()
                    || self.has_echoes()
            }
            // Teams do not keep meeting at both their homes on one day, with the same score.
            Some(Scheme::Venue) => {
                self.date(0).is_some()
                    && self.has_margins()
                    && (self.is_listed_by_team() || self.starts_with_twins())
            }
            // Swapped colours are another game.
            Some(_) => false,
        };
        self.seats() == 2 && evidence.both_sides.unwrap_or_else(by_sides)
    }

    /// That so many `repeats`, beside these `lone_rows`, are the same games again.
    fn likelihood(&self, evidence: &Evidence, repeats: usize, lone_rows: &[usize]) -> Likelihood {
        let lone = lone_rows.len();
        let is_telling = matches!(evidence.scheme, Some(Scheme::Opponent | Scheme::Venue))
            || !evidence.ids.is_empty();
        let is_own_and_dated = evidence.is_from_own_side && self.date(0).is_some();
        let is_venue = evidence.scheme == Some(Scheme::Venue);
        // If some return games on one day end otherwise, those that end alike are return games too.
        let all_agree = || self.check_agreement(lone_rows, &evidence.ids).is_ok();
        match () {
            () if evidence.is_conclusive() || (is_telling && lone == 0 && !is_venue) => {
                Likelihood::Sure
            }
            () if is_own_and_dated && self.is_listed_by_team() && all_agree() => Likelihood::Sure,
            () if is_venue && !all_agree() => Likelihood::Chance,
            () if is_telling && 2 * repeats >= lone => Likelihood::Open,
            () if lone == 0 && repeats > 2 && !evidence.rows_differ => Likelihood::Open,
            () if lone == 0 || self.has_echoes() || (is_own_and_dated && self.has_margins()) => {
                Likelihood::Slight
            }
            () => Likelihood::Chance,
        }
    }

    /// Whether the rows that have one team first stand together, as in several teams' dated logs.
    fn is_listed_by_team(&self) -> bool {
        let (mut has_been_first, mut teams) = (vec![false; self.teams.len()], 0);
        let mut runs = self.games.seated.as_chunks::<2>().0.chunk_by(|a, b| a[0] == b[0]);
        let are_together = runs.all(|run| {
            teams += 1;
            !std::mem::replace(&mut has_been_first[run[0][0] as usize], true)
        });
        // A round robin that a program plays in one day is in the same order.
        are_together && teams > 1 && self.games.len() >= 3 * teams && self.date(0) != self.date(2)
    }

    /// Whether many of the first games mirror the one before, as when both teams report a score.
    fn has_echoes(&self) -> bool {
        let games: Vec<_> = self.games().take(top::ROWS).collect();
        let is_echo = |[(teams, scores), next]: &&[(&[u32], &[f64]); 2]| {
            teams.iter().rev().eq(next.0) && scores.iter().rev().eq(next.1)
        };
        let echoes = games.array_windows().filter(is_echo).count();
        self.has_margins() && echoes > 2 && 4 * echoes >= games.len()
    }

    /// Whether a quarter of the first games repeat others among them.
    fn starts_with_twins(&self) -> bool {
        let kinships = self.kinships(&[], self.games.len().min(top::ROWS));
        let repeats = kinships.iter().filter(|&&kin| kin == Kinship::Repeat).count();
        repeats > 2 && 4 * repeats >= kinships.len()
    }

    /// Whether each team is listed first as often as second, as it is if every row has a twin.
    fn is_balanced(&self) -> bool {
        let mut balance = vec![0_i32; self.teams.len()];
        for (teams, _) in self.games() {
            balance[teams[0] as usize] += 1;
            balance[teams[1] as usize] -= 1;
        }
        balance.iter().all(|&surplus| surplus == 0)
    }

    /// What two rows of one game share apart from the scores, and whether this one has the teams
    /// against the order of their indices.
    fn fixture(&self, game: usize, ids: &[u64]) -> (u64, bool) {
        let (first, second) = (self.games.seated[2 * game], self.games.seated[2 * game + 1]);
        (
            hash((ids.get(game), self.date(game), first.min(second), first.max(second))),
            first > second,
        )
    }

    /// Of the first `games`.
    fn kinships(&self, ids: &[u64], games: usize) -> Vec<Kinship> {
        let row = |game: usize| {
            let (fixture, is_swapped) = self.fixture(game, ids);
            let score = |seat: bool| self.games.scores[2 * game + usize::from(seat)].to_bits();
            let clock = self.games.clocks.get(game).map(|clock| clock.to_bits());
            (hash((fixture, clock, score(is_swapped), score(!is_swapped))), is_swapped, game as u32)
        };
        let mut rows: Vec<_> = (0..games).map(row).collect();
        rows.sort_unstable();
        let mut kinships = vec![Kinship::Lone; rows.len()];
        for alike in rows.chunk_by(|a, b| a.0 == b.0) {
            let (one_way, other_way) = alike.split_at(alike.partition_point(|row| !row.1));
            if one_way.len() == other_way.len() {
                for (a, b) in one_way.iter().zip(other_way) {
                    kinships[a.2.min(b.2) as usize] = Kinship::First;
                    kinships[a.2.max(b.2) as usize] = Kinship::Repeat;
                }
            }
        }
        kinships
    }

    /// Refuses two rows that are the same game by their id and teams, but not by their scores.
    fn check_agreement(&self, lone: &[usize], ids: &[u64]) -> Result<()> {
        let mut seen = foldhash::HashMap::default();
        for &game in lone {
            let (fixture, is_swapped) = self.fixture(game, ids);
            if let Some(&other) = seen.get(&(fixture, !is_swapped)) {
                let Text { en, zh } = self.unit.name(self.line(other));
                let en = en.to_lowercase();
                return Err(self.blame(
                    game,
                    Error::new(text!(
                        "This is the game of {en} from the other side, but the two rows disagree.",
                        "这是{zh}那场比赛从另一方角度的记录，但两行对不上。"
                    )),
                ));
            }
            seen.insert((fixture, is_swapped), game);
        }
        Ok(())
    }

    fn doubt(&self, repeat: usize, lone: Option<usize>) -> Text {
        let doubt = match lone.map(|game| self.unit.name(self.line(game))) {
            None => text!(
                "This mirrors an earlier row, as does half of the log, so each game may be listed twice, from both sides.",
                "这一行与前面某行互为镜像，全表都是如此，可能每场比赛都从双方的角度重复记了两次。"
            ),
            Some(Text { en, zh }) => {
                let en = en.to_lowercase();
                text!(
                    "This mirrors an earlier row, so games may be listed twice, from both sides, yet {en} has no row to match it.",
                    "这一行与前面某行互为镜像，可能比赛从双方的角度重复记了两次，但{zh}找不到与之对应的行。"
                )
            }
        };
        self.blame(repeat, Error::new(doubt)).message
    }
}
