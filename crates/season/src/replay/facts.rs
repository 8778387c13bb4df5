//! What a rule reads of a log's games besides their scores.

use ladderlab_log::DAY;
use ladderlab_rating::{Rule, VariableKind};
use ladderlab_text::{Error, Result, Text, number::show, text, typed::excerpt};

use super::start::Start;
use crate::Log;

#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// The value of every game input for each game in turn, if the rule has any.
    pub(crate) inputs: Vec<f64>,
    /// For each seat, the days since the team last played, if the rule reads them and the log says.
    pub(crate) idle_days: Vec<f64>,
    /// What the user should know about those that the log lacks.
    pub(super) notes: Vec<Text>,
}

impl Facts {
    pub(super) fn new(log: &Log, rule: &Rule, start: &Start) -> Result<Self> {
        check_seats(log, rule)?;
        let mut facts = Self::default();
        facts.read_inputs(log, rule)?;
        if reads_idle_days(rule) {
            facts.count_idle_days(log, start)?;
        }
        Ok(facts)
    }

    fn read_inputs(&mut self, log: &Log, rule: &Rule) -> Result<()> {
        let inputs: Vec<_> = rule.variables().iter().filter(|it| !it.is_per_team()).collect();
        let defaults: Vec<_> = inputs.iter().map(|input| input.default).collect();
        self.inputs = defaults.repeat(log.games().len());
        for (index, input) in inputs.iter().enumerate().filter(|(_, input)| input.is_read) {
            let Some(values) = log.values_of(input)? else {
                let (column, name, default) =
                    (excerpt(&input.column), &input.name, show(input.default));
                self.notes.push(text!(
                    "The log has no column `{column}`, so `{name}` is {default} in every game.",
                    "对局记录中没有 `{column}` 列，因此每场比赛的 `{name}` 都取 {default}。"
                ));
                continue;
            };
            self.notes.extend(log.unlisted(input));
            for (game, value) in self.inputs.chunks_exact_mut(inputs.len()).zip(values) {
                game[index] = value;
            }
        }
        Ok(())
    }

    fn count_idle_days(&mut self, log: &Log, start: &Start) -> Result<()> {
        let Some(times) = log.times()? else {
            self.notes.push(text!(
                "The log has no dates, so `idle_days` is 0 in every game.",
                "对局记录没有日期，因此每场比赛的 `idle_days` 都是 0。"
            ));
            return Ok(());
        };
        let mut last: Vec<_> = start.records.iter().map(|record| record.last_played).collect();
        for ((teams, _), time) in log.games().zip(times) {
            for &team in teams {
                let since = time - last[team as usize].replace(time).unwrap_or(time);
                self.idle_days.push(since.max(0.0) / DAY);
            }
        }
        Ok(())
    }
}

pub(crate) fn reads_idle_days(rule: &Rule) -> bool {
    rule.variables().iter().any(|it| it.is_read && it.kind == VariableKind::IdleDays)
}

fn check_seats(log: &Log, rule: &Rule) -> Result<()> {
    let allowed = rule.team_range();
    let Some(game) = log.sizes(0).position(|size| !allowed.contains(&size)) else {
        return Ok(());
    };
    let (seats, Text { en, zh }) = (log.game(game).0.len(), rule.teams_in_words());
    let error = Error::new(text!(
        "The game has {seats} teams, but this rule is for {en}.",
        "这场比赛有 {seats} 支队伍，而这条规则适用于 {zh} 支。"
    ));
    Err(log.blame(
        game,
        error.help(text!(
            "Choose a rule for {seats} teams, or other columns. `openskill` takes any number.",
            "请改用 {seats} 支队伍的规则，或另选各列。`openskill` 适用于任意队伍数。"
        )),
    ))
}
