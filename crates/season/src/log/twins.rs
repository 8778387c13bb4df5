//! Games that a log lists twice, once from each team's side.
//!
//! Two rows are twins if they have the same date, game id, teams and scores, with the sides swapped.
//! So has a return match that ends the same way, so more than that is needed to count them once.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use ladderlab_text::{Error, ErrorKind, Result, Text, text};

use super::{Log, Roles, heading::scheme_of, top::Top, words::Scheme};
use crate::LogOptions;

/// What a log says about its rows, beyond their teams and scores.
pub(super) struct Evidence {
    /// How the headings tell the teams apart.
    scheme: Option<Scheme>,
    /// The [`hash`] of each row's game id. It is empty without such a column.
    ids: Vec<u64>,
    /// Whether rows may differ in columns that are not read.
    has_other_columns: bool,
    /// Whether the user chose the columns, which settles a doubt for the log as it stands.
    is_chosen: bool,
    /// Whether the user said that games are listed from both sides, or that they are not.
    both_sides: Option<bool>,
}

impl Evidence {
    pub(super) fn new(top: &Top, roles: &Roles, ids: Vec<u64>, options: &LogOptions) -> Self {
        let teams: Vec<_> = roles.teams.iter().map(|&team| top.heading(team)).collect();
        Self {
            scheme: scheme_of(&teams.iter().collect::<Vec<_>>()),
            ids,
            has_other_columns: top.columns.iter().filter(|column| column.filled() > 0).count()
                > roles.used().len(),
            is_chosen: options.has_columns(),
            both_sides: options.both_sides,
        }
    }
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

impl Log {
    /// Counts each game once if it is sure to be listed from both sides, and refuses if it may be.
    pub(super) fn drop_twins(&mut self, evidence: &Evidence) -> Result<()> {
        // Where a heading is a colour or a venue, swapped sides are another game.
        let has_fixed_sides = !matches!(
            evidence.scheme,
            None | Some(Scheme::Number | Scheme::Letter | Scheme::Opponent)
        );
        let is_told = evidence.both_sides == Some(true);
        let is_by_team = is_told || evidence.scheme == Some(Scheme::Opponent);
        let has_ids = !evidence.ids.is_empty();
        let may_be = is_by_team || (!has_fixed_sides && (has_ids || self.is_balanced()));
        if self.seats() != 2 || evidence.both_sides == Some(false) || !may_be {
            return Ok(());
        }
        let kinships = self.kinships(&evidence.ids);
        let rows = |wanted: fn(Kinship) -> bool| -> Vec<_> {
            (0..kinships.len()).filter(|&row| wanted(kinships[row])).collect()
        };
        let (repeats, lone) =
            (rows(|kin| kin == Kinship::Repeat), rows(|kin| kin == Kinship::Lone));
        if is_told || (is_by_team && has_ids) {
            self.check_agreement(&lone, &evidence.ids)?;
        }
        let Some(&first_repeat) = repeats.first() else { return Ok(()) };

        if is_told || (is_by_team && has_ids) || (lone.is_empty() && (is_by_team || has_ids)) {
            self.games.reorder(&rows(|kin| kin != Kinship::Repeat));
            self.note(text!(
                "Games listed from both sides are counted once: {} of them.",
                "有 {} 场比赛从双方的角度各记了一行，每场只计一次。",
                repeats.len()
            ));
        } else if 2 * repeats.len() >= lone.len() && (is_by_team || has_ids || lone.is_empty()) {
            let doubt = self.doubt(first_repeat, lone.first().copied());
            let is_grave =
                is_by_team || has_ids || (repeats.len() > 2 && !evidence.has_other_columns);
            if is_grave && !evidence.is_chosen {
                return Err(ErrorKind::Mirrored.error(doubt).help(text!(
                    "Say whether games are listed from both sides: true counts mirrored rows once, and false counts every row.",
                    "请说明每场比赛是否由双方各记一行：true 表示互为镜像的两行只计一场，false 表示每行各计一场。"
                )));
            }
            let Text { en, zh } = doubt;
            self.note(text!(
                "{en} Every row is rated as a game.",
                "{zh}这里把每一行都算作一场比赛。"
            ));
        }
        Ok(())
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

    fn kinships(&self, ids: &[u64]) -> Vec<Kinship> {
        let row = |game: usize| {
            let (fixture, is_swapped) = self.fixture(game, ids);
            let score = |seat: bool| self.games.scores[2 * game + usize::from(seat)].to_bits();
            let clock = self.games.clocks.get(game).map(|clock| clock.to_bits());
            (hash((fixture, clock, score(is_swapped), score(!is_swapped))), is_swapped, game as u32)
        };
        let mut rows: Vec<_> = (0..self.games.len()).map(row).collect();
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
