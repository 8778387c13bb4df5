//! What each team brings to its first game of a log.

use foldhash::HashMap;
use ladderlab_rating::{Roster, Rule};
use ladderlab_text::{Text, text, typed::excerpt};

use crate::{Leaderboard, Log, ratings::Record};

/// The log's teams, and after them any others of a season that is being resumed.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) teams: Vec<String>,
    pub(crate) ratings: Vec<f64>,
    /// What each team in turn [carries](Roster::carried).
    pub(crate) carried: Vec<f64>,
    pub(super) records: Vec<Record>,
}

impl Start {
    /// Also gives a note on any starting ratings that are for no team of the log.
    pub(super) fn new(log: &Log, rule: &Rule, board: &Leaderboard) -> (Self, Option<Text>) {
        let names = || board.ratings.iter().map(|rated| &rated.team);
        let mut unused: HashMap<_, _> = names().zip(0_usize..).collect();
        let mut rows: Vec<_> = log.teams().iter().map(|team| unused.remove(team)).collect();
        let mut teams = log.teams().to_vec();
        let strangers: Vec<_> = names().filter(|team| unused.contains_key(team)).collect();
        let resumes = !board.records.is_empty();
        if resumes {
            rows.extend(strangers.iter().map(|team| Some(unused[team])));
            teams.extend(strangers.iter().copied().cloned());
        }
        let roster = board.roster(rule, &rows);
        let rating =
            |row: &Option<usize>| row.map_or(rule.start(), |row| board.ratings[row].rating);
        let record = |row: &Option<usize>| board.records.get((*row)?).copied();
        let start = Self {
            ratings: rows.iter().map(|row| rating(row) + 0.0).collect(),
            carried: (0..teams.len()).flat_map(|team| roster.carried(team)).copied().collect(),
            records: rows.iter().map(|row| record(row).unwrap_or_default()).collect(),
            teams,
        };
        (start, (!resumes && !strangers.is_empty()).then(|| unmatched(&strangers)))
    }

    /// A note if the log begins before the saved standings end, as one of the whole season would.
    pub(super) fn overlap(&self, log: &Log) -> Option<Text> {
        let saved = self.records.iter().filter_map(|record| record.last_played).reduce(f64::max)?;
        let earlier = log.times().ok()??.into_iter().filter(|&time| time < saved).count();
        let date = ladderlab_log::spell(saved);
        (earlier > 0).then(|| {
            text!(
                "The saved standings run to {date}, and {earlier} of this log's games are older. Any that are in both now count twice.",
                "保存的排名已计到 {date}，而这份记录中有 {earlier} 场比赛早于此时。两边都有的比赛会被计两次。"
            )
        })
    }

    /// The teams as they start under `rule`.
    pub(super) fn roster<'a>(&self, rule: &'a Rule) -> Roster<'a> {
        let mut roster = Roster::new(rule, self.teams.len());
        let width = self.carried.len() / self.teams.len();
        for team in 0..self.teams.len() {
            roster.carried_mut(team).copy_from_slice(&self.carried[team * width..][..width]);
        }
        roster
    }
}

fn unmatched(strangers: &[&String]) -> Text {
    let named: Vec<_> =
        strangers.iter().take(5).map(|team| format!("“{}”", excerpt(team))).collect();
    text!(
        "Starting ratings that match no team in the log ({}): {}{}",
        "有 {} 个初始分在对局记录中找不到对应的队伍：{}{}",
        strangers.len(),
        named.join(", "),
        if strangers.len() > named.len() { ", …" } else { "" }
    )
}
