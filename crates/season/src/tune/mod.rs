//! Searches a rule's parameters for ones that keep the principles, foretell a log or rank a season.

mod axes;
mod evolution;
mod judge;
mod polish;
mod report;

use ladderlab_rating::{Principle, Rule, Screening};
use ladderlab_text::{ErrorKind, Result, text};

use self::{evolution::Population, judge::Judge};
use crate::{Fixtures, simulate::Setup};
pub use report::{Change, Figure, Tuning};

/// What to tune for. The principles and the seasons' aims are constraints. Within those the search
/// seeks the best forecasts and ranking or, if neither is asked for, the least change.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify), serde(default))]
#[non_exhaustive]
pub struct Goals {
    /// The names of the parameters to vary. If there are none, all are.
    pub vary: Vec<String>,
    /// Whether the audit must pass.
    pub principles: bool,
    /// The ids of checks that may fail all the same.
    pub allow: Vec<String>,
    /// Games to foretell, from a replay under the same rule. Only the earlier ones are tuned on.
    pub games: Option<Fixtures>,
    /// Seasons in which to meet both aims and rank well. The report is on other seeds.
    pub seasons: Option<Setup>,
    /// Decides all that is random in the search.
    pub seed: u32,
    /// How many threads to use, which never changes the result. With 0 or 1, none is started.
    pub threads: usize,
}

/// The most searches, each of which goes on from the last if a whole audit refutes that.
const MOST_ROUNDS: usize = 4;

impl Goals {
    /// Searches for better parameters. `progress` hears the share done, from 0 to 1.
    ///
    /// ```
    /// # use ladderlab_rating::Rule;
    /// # use ladderlab_season::Goals;
    /// let generous = Rule::builtin("points")?.with_param("draw", 3.0)?;
    /// let mut goals = Goals::default();
    /// (goals.principles, goals.vary) = (true, vec!["draw".into()]);
    /// assert_eq!(goals.tune(&generous, |_| ())?.changes[0].after, 2.0);
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no goal or nothing to vary, a name is unknown, or the seasons are out of range.
    pub fn tune(&self, rule: &Rule, mut progress: impl FnMut(f64)) -> Result<Tuning> {
        let mut judge = self.judge(rule)?;
        let start: Vec<_> = judge.axes.iter().map(|axis| axis.start).collect();
        let broken_before = judge.examine(&start, true)?;
        let (mut best, mut broken) = (start, broken_before.clone());
        if self.games.is_some() || self.seasons.is_some() || !broken.is_empty() {
            (best, broken) = search(&mut judge, &mut progress)?;
        }
        let tuning = report::write(&judge, &best, [&broken_before, &broken]);
        progress(1.0);
        tuning
    }

    fn judge<'a>(&'a self, rule: &'a Rule) -> Result<Judge<'a>> {
        if !self.principles && self.games.is_none() && self.seasons.is_none() {
            return Err(ErrorKind::Missing.error(text!(
                "Say what to tune for: the principles, a log, or simulated seasons.",
                "请说明调参的目标：满足原则、预测对局记录，或模拟赛季。"
            )));
        }
        if let Some(setup) = self.seasons {
            crate::simulate::Simulation::new(vec![rule.clone()], setup)?;
        }
        let allowed = self.allow.iter().map(|id| id.parse()).collect::<Result<Vec<_>>>()?;
        let (varied, axes) = axes::choose(rule, &self.vary)?;
        let screening = self.principles.then(|| Screening::new(&allowed));
        Ok(Judge { rule, goals: self, varied, axes, screening, tried: 0 })
    }
}

/// The best values, and the principles that they break.
fn search(judge: &mut Judge, progress: &mut dyn FnMut(f64)) -> Result<(Vec<f64>, Vec<Principle>)> {
    let is_cheap = judge.screening.is_none() && judge.goals.seasons.is_none();
    let (size, generations) = if is_cheap { (64, 150) } else { (32, 70) };
    let margin = judge.trifle() * if judge.trifle() < 1.0 { 1.0 } else { 0.03 };
    let mut population = Population::new(judge, size);
    let mut round = 0;
    loop {
        round += 1;
        // Each round has most of the bar that is left.
        let mut report =
            |share: f64| progress(1.0 - (1.0 - 0.7 * share) * 0.3_f64.powi(round as i32 - 1));
        let generations = if round == 1 { generations } else { generations / 4 };
        for generation in 0..generations {
            population.advance(judge);
            report(0.8 * f64::from(generation) / f64::from(generations));
            let is_settled = population.agrees(margin);
            let is_due = is_settled || generation % 4 == 3;
            let is_sound = is_due && holds_up(judge, &mut population)?;
            if is_sound && is_settled {
                break;
            }
        }
        for _ in 0..size {
            if holds_up(judge, &mut population)? {
                break;
            }
        }
        let (values, score) = population.members[0].clone();
        let best = polish::polish(judge, values, &mut |share| report(0.8 + 0.2 * share))?;
        let broken = judge.examine(&best, true)?;
        if broken.is_empty() || score.breach > 0.0 || round == MOST_ROUNDS {
            return Ok((best, broken));
        }
        population.rescore(judge);
    }
}

/// Whether the best member is as good as its score says. If not, all are scored again.
fn holds_up(judge: &mut Judge, population: &mut Population) -> Result<bool> {
    let (values, score) = &population.members[0];
    let holds = score.breach > 0.0 || judge.examine(values, false)?.is_empty();
    if !holds {
        population.rescore(judge);
    }
    Ok(holds)
}
