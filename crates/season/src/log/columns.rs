//! Which columns hold the teams, the scores and the date.

use std::collections::BTreeMap;

use ladderlab_table::{Source, key};
use ladderlab_text::{Error, ErrorKind, Result, Text, text, typed::excerpt};

use super::headings::{self, Meaning, Role, Scheme};
use crate::{Columns, ReadOptions};

const MAX_SEATS: usize = 8;

impl Columns {
    /// Finds the columns that a user names by heading or by number from 1: the teams, then their
    /// scores or the one cell that holds them all, then perhaps the date.
    ///
    /// # Errors
    /// If a name fits no column or several, or the count fits no game of `seats` teams.
    pub fn named(headings: &[String], names: &[&str], seats: usize) -> Result<Self> {
        let found = names.iter().map(|name| find(headings, name)).collect::<Result<Vec<_>>>()?;
        let is_date = |&column: &usize| date_rank(&headings[column]).is_some();
        let (teams, rest) = found.split_at(seats.min(found.len()));
        let (scores, date) = match rest {
            [scores @ .., date] if scores.len() == seats => (scores, Some(*date)),
            [_, date] if seats > 2 || is_date(date) => (&rest[..1], Some(*date)),
            _ => (rest, date_column(headings).filter(|date| !found.contains(date))),
        };
        Self { teams: teams.to_vec(), scores: scores.to_vec(), date }.checked(headings)
    }

    /// The user's choice, or else the only one that the headings suggest.
    pub(super) fn choose(
        headings: &[String],
        source: &Source,
        options: &ReadOptions,
    ) -> Result<Self> {
        if let Some(columns) = &options.columns {
            return columns.clone().checked(headings);
        }
        let error = match &candidates(headings)[..] {
            [only] if source.is_alphabetised && only.defies_convention(headings) => text!(
                "The keys are in alphabetical order, so they do not show whose score comes first in {}.",
                "各个键按字母顺序排列，因此看不出 {} 中哪一方的得分在前。",
                list(headings, only.scores.clone())
            ),
            [only] => return only.clone().checked(headings),
            [] => text!(
                "The columns of teams and scores were not recognised among: {}.",
                "无法从这些列中认出队伍和得分：{}。",
                list(headings, 0..headings.len().min(20))
            ),
            several => {
                let mut all: Vec<_> =
                    several.iter().flat_map(|c| c.teams.iter().chain(&c.scores)).copied().collect();
                all.sort_unstable();
                all.dedup();
                text!(
                    "The columns are ambiguous. Teams and scores could be in: {}.",
                    "列的含义不明确。队伍和得分可能在：{}。",
                    list(headings, all.iter().copied().take(20))
                )
            }
        };
        Err(ErrorKind::Columns.error(error).help(text!(
            "Choose the columns, or head them team_a, team_b, score_a and score_b.",
            "请指定各列，或将表头写成 队伍1、队伍2、得分1、得分2。"
        )))
    }

    /// How the headings of the teams tell them apart, if they do.
    pub(super) fn scheme(&self, headings: &[String]) -> Option<Scheme> {
        self.teams.iter().find_map(|&team| side(&headings[team])).map(|side| side.0)
    }

    /// Whether only their order ties scores to teams, and it is not the usual one: `away` is first.
    fn defies_convention(&self, headings: &[String]) -> bool {
        let score_scheme = side(&headings[self.scores[0]]).map(|side| side.0);
        score_scheme != self.scheme(headings)
            && !self.teams.is_sorted_by_key(|&team| side(&headings[team]))
    }

    /// The seat of the team whose heading calls it the winner.
    pub(super) fn winner(&self, headings: &[String]) -> Option<usize> {
        self.teams.iter().position(|&team| side(&headings[team]) == Some((Scheme::Outcome, 0)))
    }

    fn checked(self, headings: &[String]) -> Result<Self> {
        let mut all: Vec<_> = self.teams.iter().chain(&self.scores).chain(&self.date).collect();
        all.sort_unstable();
        let seats = self.teams.len();
        let problem = if !(2..=MAX_SEATS).contains(&seats)
            || ![1, seats].contains(&self.scores.len())
        {
            text!(
                "Choose 2 to {MAX_SEATS} team columns, and a score column for each or one for all.",
                "请选择 2 至 {MAX_SEATS} 个队伍列，并为每队各选一个得分列，或只选一个比分列。"
            )
        } else if all.iter().any(|&&column| column >= headings.len()) {
            text!("The table has only {} columns.", "表格只有 {} 列。", headings.len())
        } else if !all.is_sorted_by(|a, b| a < b) {
            text!("A column is chosen twice.", "同一列被选了两次。")
        } else {
            return Ok(self);
        };
        Err(Error::new(problem))
    }

    /// `clock` is the column of the time of day, if that has its own.
    pub(super) fn describe(&self, headings: &[String], clock: Option<usize>) -> Text {
        let [teams, scores] =
            [&self.teams, &self.scores].map(|some| list(headings, some.iter().copied()));
        match self.date.map(|date| list(headings, [date].into_iter().chain(clock))) {
            Some(date) => text!(
                "Columns used: teams {teams}; scores {scores}; date {date}.",
                "所用的列：队伍 {teams}；得分 {scores}；日期 {date}。"
            ),
            None => text!(
                "Columns used: teams {teams}; scores {scores}.",
                "所用的列：队伍 {teams}；得分 {scores}。"
            ),
        }
    }
}

fn side(heading: &str) -> Option<(Scheme, usize)> {
    headings::meaning(&key(heading))?.side
}

pub(super) fn list(headings: &[String], columns: impl IntoIterator<Item = usize>) -> String {
    let name = |column: usize| format!("`{}` ({})", excerpt(&headings[column]), column + 1);
    columns.into_iter().map(name).collect::<Vec<_>>().join(", ")
}

fn find(headings: &[String], name: &str) -> Result<usize> {
    let matching: Vec<_> =
        (0..headings.len()).filter(|&i| key(&headings[i]) == key(name)).collect();
    let numbered = name.trim().parse().ok().filter(|number| (1..=headings.len()).contains(number));
    let name = excerpt(name);
    let error = match (&matching[..], numbered) {
        (&[column], _) => return Ok(column),
        (_, Some(number)) => return Ok(number - 1),
        ([], None) => text!("There is no column `{name}`.", "没有 `{name}` 列。"),
        (_, None) => text!("Several columns are called `{name}`.", "有多列都叫 `{name}`。"),
    };
    let all = list(headings, 0..headings.len().min(20));
    Err(ErrorKind::Unknown
        .error(error)
        .help(text!("Give a heading or a number: {all}.", "请给出表头或列号：{all}。")))
}

fn date_rank(heading: &str) -> Option<usize> {
    headings::date_rank(&key(heading))
}

fn date_column(headings: &[String]) -> Option<usize> {
    let ranked =
        headings.iter().enumerate().filter_map(|(i, heading)| Some((date_rank(heading)?, i)));
    ranked.min().map(|(_, column)| column)
}

/// Columns of one role whose sides are told apart in one way.
#[derive(Default)]
struct Group {
    sides: Vec<usize>,
    columns: Vec<usize>,
}

fn groups(headings: &[String]) -> BTreeMap<(Role, Option<Scheme>), Group> {
    let known = headings.iter().enumerate();
    let mut known: Vec<_> =
        known.filter_map(|(i, text)| Some((i, headings::meaning(&key(text))?))).collect();
    // In `team, opponent, score, opponent score` the first side goes without saying.
    let roles: Vec<_> = known
        .iter()
        .filter(|(_, m)| m.side == Some((Scheme::Opponent, 1)))
        .map(|(_, m)| m.role)
        .collect();
    for (_, meaning) in known.iter_mut().filter(|(_, meaning)| roles.contains(&meaning.role)) {
        meaning.side.get_or_insert((Scheme::Opponent, 0));
    }
    known.sort_by_key(|(_, meaning)| meaning.side);
    let mut groups = BTreeMap::<_, Group>::new();
    for (column, Meaning { role, side }) in known {
        let group = groups.entry((role, side.map(|side| side.0))).or_default();
        group.sides.push(side.map_or(group.sides.len(), |side| side.1));
        group.columns.push(column);
    }
    groups
}

/// The readings of a header that are likeliest, and equally likely.
pub(super) fn candidates(headings: &[String]) -> Vec<Columns> {
    let (groups, date) = (groups(headings), date_column(headings));
    let mut readings = BTreeMap::<_, Vec<_>>::new();
    for (&(team_role, scheme), teams) in &groups {
        // Unsided `name, team` are two things about one team; `team, team` are two teams.
        let is_alike = |&column: &usize| key(&headings[column]) == key(&headings[teams.columns[0]]);
        if team_role < Role::Id
            || teams.columns.len() < 2
            || (scheme.is_none() && !teams.columns.iter().all(is_alike))
        {
            continue;
        }
        for (&(score_role, score_scheme), scores) in
            groups.iter().filter(|(key, _)| key.0 < Role::Id)
        {
            let is_positional = |scheme| !matches!(scheme, Some(Scheme::Outcome | Scheme::Colour));
            let is_doubled = |group: &Group| !group.sides.is_sorted_by(|a, b| a < b);
            let is_same = scheme == score_scheme;
            let fit = if is_same && scores.sides == teams.sides {
                0
            } else if is_same && (is_doubled(teams) || is_doubled(scores)) {
                1
            } else if !is_same
                && scores.columns.len() == teams.columns.len()
                && is_positional(scheme)
                && is_positional(score_scheme)
            {
                2
            } else if score_scheme.is_none() && scores.columns.len() == 1 {
                3
            } else {
                continue;
            };
            let mut reading =
                Columns { teams: teams.columns.clone(), scores: scores.columns.clone(), date };
            // Scores that name no team's side go with the teams from left to right.
            let counts = matches!(score_scheme, None | Some(Scheme::Number | Scheme::Letter));
            let by_position = !is_same && counts && scores.columns.is_sorted();
            if by_position {
                reading.teams.sort_unstable();
            }
            // A side that two columns claim makes two readings, as do sides at odds with positions.
            let is_crossed =
                !is_same && !by_position && teams.columns.is_sorted() != scores.columns.is_sorted();
            let count = if is_doubled(teams) || is_doubled(scores) || is_crossed { 2 } else { 1 };
            let rank = (score_role, team_role == Role::Id, fit);
            readings.entry(rank).or_default().extend(std::iter::repeat_n(reading, count));
        }
    }
    readings.into_values().next().unwrap_or_default()
}
