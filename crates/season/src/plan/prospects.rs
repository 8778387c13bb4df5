//! The best few challenges for every team at once.

use ladderlab_rating::Round;
use ladderlab_text::{Text, number, text};
use serde::{Deserialize, Serialize};

use super::{Chances, planner::assumptions};
use crate::{Apart, Log, Replay, order};

/// How many opponents each team is offered.
const SHORTLIST: usize = 10;

/// Whom each team does best to challenge, in a typical game of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Prospects {
    /// That game's scores, the winner's first.
    pub scores: Vec<f64>,
    /// The team whose like fill its seats after the first two, by its place in the standings.
    pub bystander: usize,
    /// For each team of the standings, its opponents by the change to expect. None is idle.
    pub teams: Vec<Vec<Prospect>>,
    /// What the figures assume.
    pub notes: Vec<Text>,
}

/// A game against one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Prospect {
    /// The opponent's place in the standings, from 0.
    pub opponent: usize,
    /// The change for a win.
    pub win: f64,
    /// The change for a loss.
    pub loss: f64,
    /// The estimated chance of a win.
    pub chance: f64,
    /// The change to expect at that chance.
    pub expected: f64,
}

impl Prospects {
    pub(crate) fn new(log: &Log, replay: &Replay) -> Self {
        let (rule, lines, chances) = (replay.rule(), replay.standings(), Chances::from_log(log));
        let ratings: Vec<_> = lines.iter().map(|line| line.rating).collect();
        let rows: Vec<_> = (0..lines.len()).map(Some).collect();
        let mut roster = replay.leaderboard().roster(rule, &rows);
        let (seats, bystander) = (rule.teams(), order::ascending(&ratings)[lines.len() / 2]);
        let [winning, losing] = typical_scores(log).unwrap_or_else(|| {
            let (low, high) = rule.domain().scores;
            [high, low]
        });
        let scores_if_won_by =
            |winner| (0..seats).map(move |seat| if seat == winner { winning } else { losing });

        let shortlist = |own: usize| {
            let is_open = |&team: &usize| team != own && lines[team].apart != Some(Apart::Idle);
            let opponents: Vec<_> = (0..lines.len()).filter(is_open).collect();
            let game = |&opponent: &usize| {
                [own, opponent].into_iter().chain([bystander].repeat(seats - 2))
            };
            let teams: Vec<_> = opponents.iter().flat_map(game).collect();
            let [if_won, if_lost] = [0, 1].map(|winner| {
                let scores: Vec<_> = scores_if_won_by(winner).cycle().take(teams.len()).collect();
                let mut earned = vec![0.0; teams.len()];
                roster.weigh(&ratings, &Round::new(seats, &teams, &scores), &mut earned);
                earned
            });
            let prospect = |(game, opponent): (usize, usize)| {
                let (win, loss) = (if_won[game * seats], if_lost[game * seats]);
                let chance = chances.of(&lines[own].team, &lines[opponent].team);
                Prospect {
                    opponent,
                    win,
                    loss,
                    chance,
                    expected: chance * win + (1.0 - chance) * loss,
                }
            };
            let all = opponents.into_iter().enumerate().map(prospect);
            let defined = all.filter(|it| it.expected.is_finite()).collect();
            order::sorted_by(defined, |it: &Prospect| -it.expected)
                .into_iter()
                .take(SHORTLIST)
                .collect()
        };
        let teams = (0..lines.len()).map(shortlist).collect();

        let [high, low] = [winning, losing].map(number::show);
        let typical = log.has_margins().then(|| {
            text!(
                "The figures are for a score of {high}:{low}, this season's typical one.",
                "以上按本赛季的典型比分 {high}:{low} 计算。"
            )
        });
        let mut notes: Vec<_> = typical.into_iter().chain([Chances::method()]).collect();
        notes.extend(assumptions(rule, ratings[bystander], losing));
        Self { scores: scores_if_won_by(0).collect(), bystander, teams, notes }
    }
}

/// The median of the highest scores and of the next highest, in the games that had a winner.
fn typical_scores(log: &Log) -> Option<[f64; 2]> {
    let mut sides = [Vec::new(), Vec::new()];
    for (_, scores) in log.games() {
        if let [.., second, first] = order::ascending(scores)[..]
            && scores[first] > scores[second]
        {
            sides[0].push(scores[first]);
            sides[1].push(scores[second]);
        }
    }
    let median = |side: &Vec<f64>| Some(side[*order::ascending(side).get(side.len() / 2)?]);
    Some([median(&sides[0])?, median(&sides[1])?])
}
