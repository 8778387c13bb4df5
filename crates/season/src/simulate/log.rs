//! One simulated season as a match log.

use ladderlab_rating::Rule;
use ladderlab_text::{
    Result,
    csv::{self, Cell},
};

use super::{
    Setup, Simulation,
    ladder::{RuleLadder, Scale},
    league::League,
    schedule::Schedule,
};

const NAMES: [&str; 12] = [
    "NullPointer",
    "贪心不贪",
    "AlphaPrune",
    "段错误",
    "OffByOne",
    "随机游走",
    "DeepQueue",
    "死锁小队",
    "StackSmash",
    "梯度起飞",
    "LazyEval",
    "递归到底",
];

/// A short season on the scale of `rule`, as a CSV match log.
///
/// ```
/// let rule = ladderlab_rating::Rule::builtin("thuai4")?;
/// let log = ladderlab_season::simulate::sample_log(&rule)?;
/// assert!(log.starts_with("date,team_a,team_b,score_a,score_b\n"));
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
///
/// # Errors
/// If the rule is undefined on one of the games.
pub fn sample_log(rule: &Rule) -> Result<String> {
    let teams = NAMES.len().max(rule.teams());
    let setup = Setup { teams, games: 20, seasons: 10, baselines: false, ..Setup::default() };
    Simulation::new(vec![rule.clone()], setup)?.log()
}

pub(super) fn write(rule: &Rule, setup: &Setup) -> Result<String> {
    let (seats, scale) = (rule.teams(), Scale::of(rule));
    let (mut names, mut scores) = (Vec::new(), Vec::new());
    League::new(setup, 0..1, vec![&mut RuleLadder::new(rule)]).play(|teams, performances| {
        names.extend(teams.iter().copied().map(name));
        scores.extend(performances.iter().map(|&share| scale.score(share)));
    })?;

    let games = Schedule::new(setup, seats).games_until(setup.games);
    let headings =
        ["date".to_owned()].into_iter().chain(csv::seat_headings(&["team", "score"], seats));
    Ok(csv::to_string(headings, |rows| {
        for (game, (names, scores)) in names.chunks(seats).zip(scores.chunks(seats)).enumerate() {
            let date = format!("2025-04-{:02}", 1 + game * 30 / games);
            let texts = [&date].into_iter().chain(names).map(|text| Cell::Text(text));
            rows.write(texts.chain(scores.iter().copied().map(Cell::Number)))?;
        }
        Ok(())
    }))
}

fn name(team: usize) -> String {
    match (NAMES[team % NAMES.len()], team / NAMES.len()) {
        (name, 0) => name.to_owned(),
        (name, version) => format!("{name} v{}", version + 1),
    }
}
