//! One simulated season as a match log.

use ladderlab_rating::{Result, Rule, number};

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

/// No cell needs quotes: the names are ours.
pub(super) fn write(rule: &Rule, setup: &Setup) -> Result<String> {
    let seats = || ('a'..='z').take(rule.teams());
    let mut header = vec!["date".to_owned()];
    header.extend(seats().map(|seat| format!("team_{seat}")));
    header.extend(seats().map(|seat| format!("score_{seat}")));
    let mut lines = vec![header.join(",")];

    let games = Schedule::new(setup, rule.teams()).games_until(setup.games);
    let scale = Scale::of(rule);
    League::new(setup, 0..1, vec![&mut RuleLadder::new(rule)]).play(|teams, performances| {
        let mut cells = vec![format!("2025-04-{:02}", 1 + (lines.len() - 1) * 30 / games)];
        cells.extend(teams.iter().copied().map(name));
        cells.extend(performances.iter().map(|&share| number::exact(scale.score(share))));
        lines.push(cells.join(","));
    })?;
    Ok(lines.join("\n") + "\n")
}

fn name(team: usize) -> String {
    match (NAMES[team % NAMES.len()], team / NAMES.len()) {
        (name, 0) => name.to_owned(),
        (name, version) => format!("{name} v{}", version + 1),
    }
}
