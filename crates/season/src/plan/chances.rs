//! Win chances estimated from a match log.

use std::collections::HashMap;

use ladderlab_text::{Text, text};

use crate::Log;

/// A game counts half as much once the average team has played this many more.
const HALF_LIFE: f64 = 30.0;

/// Each team's strength in a Bradley-Terry model of a log's results.
///
/// It uses who beat whom and not the ratings, so it does not inherit the faults of a rule.
#[derive(Clone, Debug)]
pub struct Chances(HashMap<String, f64>);

impl Chances {
    /// Fits the model to `log`.
    pub fn from_log(log: &Log) -> Self {
        let teams = log.teams().len();
        let games = log.games().len() as f64;
        let decay = libm::exp2(-(log.seats() as f64) / (HALF_LIFE * teams as f64));
        // One win and one loss against an average team keep an unbeaten team's strength finite.
        let mut wins = vec![1.0; teams];
        let mut meetings = Vec::new();
        for (number, (sides, scores)) in (1..).zip(log.games()) {
            let weight = libm::pow(decay, games - f64::from(number));
            if weight < 1e-4 {
                continue;
            }
            for a in 0..sides.len() {
                for b in 0..a {
                    let result =
                        if scores[a] == scores[b] { 0.5 } else { f64::from(scores[a] > scores[b]) };
                    wins[sides[a] as usize] += weight * result;
                    wins[sides[b] as usize] += weight * (1.0 - result);
                    meetings.push((sides[a] as usize, sides[b] as usize, weight));
                }
            }
        }
        Self(log.teams().iter().cloned().zip(fit(&wins, &meetings)).collect())
    }

    /// The chance that `team` beats `opponent`. A team that has not played counts as average.
    pub fn of(&self, team: &str, opponent: &str) -> f64 {
        let [ours, theirs] = [team, opponent].map(|name| self.0.get(name).copied().unwrap_or(1.0));
        ours / (ours + theirs)
    }

    /// How the chances are estimated, in words.
    pub(super) fn method() -> Text {
        text!(
            "Win chances come from a Bradley-Terry model of who beat whom in the log. A draw is half a win, a game counts half as much once the average team has played {HALF_LIFE} more, and every team starts with one win and one loss against an average team.",
            "胜率由对局记录的胜负关系用 Bradley-Terry 模型估计：平局算半场胜利；各队平均每多打 {HALF_LIFE} 场，旧比赛的权重减半；每队另计对平均水平队伍的一胜一负。"
        )
    }
}

/// Zermelo's iteration: scale each strength until its expected wins are its actual ones.
fn fit(wins: &[f64], meetings: &[(usize, usize, f64)]) -> Vec<f64> {
    let most_rounds = (200_000_000 / meetings.len().max(1)).clamp(50, 5000);
    let mut strengths = vec![1.0; wins.len()];
    for _ in 0..most_rounds {
        let mut exposure: Vec<f64> =
            strengths.iter().map(|strength| 2.0 / (strength + 1.0)).collect();
        for &(a, b, weight) in meetings {
            let share = weight / (strengths[a] + strengths[b]);
            exposure[a] += share;
            exposure[b] += share;
        }
        let mut moved: f64 = 0.0;
        for ((strength, wins), exposure) in strengths.iter_mut().zip(wins).zip(exposure) {
            moved = moved.max((wins / exposure / *strength - 1.0).abs());
            *strength = wins / exposure;
        }
        if moved < 1e-6 {
            break;
        }
    }
    strengths
}
