//! What the user chooses: who plays, how often, and how scores come about.

use ladderlab_text::{ErrorKind, Result, Text, number::show, text};
use serde::{Deserialize, Serialize};

/// How the team whose turn it is finds its opponents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Matchmaking"))]
#[serde(rename_all = "kebab-case")]
pub enum Pairing {
    /// By lot.
    #[default]
    Random,
    /// Every other team in turn.
    RoundRobin,
    /// Whoever is nearest in rating.
    Nearest,
    /// Whoever offers the highest expected change, to a team that knows its true chances.
    BestPayer,
}

/// The seasons to play. `typical`, `strength` and `luck` are shares of a rule's score range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Setup {
    /// The number of teams, from 4 to 200.
    pub teams: usize,
    /// The mean number of games that a team plays in a season, from 2 to 2000.
    pub games: usize,
    /// The number of seasons, from 10 to 10,000.
    pub seasons: usize,
    /// Decides all that is random.
    pub seed: u32,
    /// How opponents are found.
    #[cfg_attr(feature = "typescript", tsify(type = "Matchmaking"))]
    pub pairing: Pairing,
    /// An average team's score, from 0 to 1.
    pub typical: f64,
    /// The standard deviation of the teams' hidden strengths, from 0.001 to 1.
    pub strength: f64,
    /// The standard deviation of a team's score from game to game, from 0 to 1.
    pub luck: f64,
    /// The share of the teams that play more than the others, from 0 to 0.5.
    pub busy_share: f64,
    /// How many times as many games a busy team starts, from 1 to 20.
    pub busy_factor: f64,
    /// Whether Elo and Glicko-2 play too.
    #[serde(default = "with_baselines")]
    pub baselines: bool,
}

fn with_baselines() -> bool {
    true
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            teams: 24,
            games: 60,
            seasons: 256,
            seed: 1,
            pairing: Pairing::Random,
            typical: 0.4,
            strength: 0.1,
            luck: 0.1,
            busy_share: 0.0,
            busy_factor: 5.0,
            baselines: with_baselines(),
        }
    }
}

impl Setup {
    pub(super) fn check(&self) -> Result<()> {
        let limits = [
            (self.teams as f64, 4.0, 200.0, "The number of teams", "队伍数"),
            (self.games as f64, 2.0, 2000.0, "The number of games per team", "每队场数"),
            (self.seasons as f64, 10.0, 10_000.0, "The number of seasons", "赛季数"),
            (self.typical, 0.0, 1.0, "The typical score", "典型得分"),
            (self.strength, 0.001, 1.0, "The spread of strength", "实力差异"),
            (self.luck, 0.0, 1.0, "Luck", "运气成分"),
            (self.busy_share, 0.0, 0.5, "The share of busy teams", "活跃队伍的比例"),
            (self.busy_factor, 1.0, 20.0, "The busy teams' factor", "活跃队伍的场次倍数"),
        ];
        limits.into_iter().try_for_each(|(value, least, most, en, zh)| {
            if (least..=most).contains(&value) {
                return Ok(());
            }
            let value = show(value);
            Err(ErrorKind::Limit.error(text!(
                "{en} must be from {least} to {most}, not {value}.",
                "{zh}须在 {least} 到 {most} 之间，而不是 {value}。"
            )))
        })
    }

    /// The games per team after which the table is measured: none, and up to 20 even steps.
    pub(super) fn checkpoints(&self) -> Vec<usize> {
        let steps = self.games.min(20);
        (0..=steps).map(|step| (self.games * step + steps / 2) / steps).collect()
    }

    /// How many teams are busy. They are the first ones, which says nothing of their strength.
    pub(super) fn busy_teams(&self) -> usize {
        (self.teams as f64 * self.busy_share).round() as usize
    }

    /// The score model in words.
    pub(super) fn model(&self) -> Text {
        let [typical, strength, luck] =
            [self.typical, self.strength, self.luck].map(|share| show(share * 100.0));
        text!(
            "A team's score is its hidden strength plus that game's luck, both normally \
             distributed. As shares of each rule's score range, strengths average {typical}% with \
             a standard deviation of {strength}%, and luck has a standard deviation of {luck}%. \
             Scores are rounded and kept within the range.",
            "每队的得分等于它的隐藏实力加上当场的运气，两者都服从正态分布。以各规则的得分范围为 100%，\
             实力的平均值为 {typical}%，标准差为 {strength}%；运气的标准差为 {luck}%。\
             得分经过取整，且不超出该范围。"
        )
    }
}
