//! How good a set of parameters is for some goals.

use ladderlab_rating::{Game, Principle, Rater, Rule, Screening};
use ladderlab_text::Result;

use super::{Goals, axes::Axis};
use crate::simulate::{Entrant, Setup, Simulation};

/// The seasons that each set is tried on.
const TRIAL_SEASONS: usize = 32;
/// The most gaps that one thread holds at once.
const MOST_GAPS: usize = 8_000_000;
/// What a unit of rank correlation is worth in log loss.
const CORRELATION_WORTH: f64 = 0.1;

/// Less is better, and a lesser breach is better whatever the cost.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Score {
    /// How far it is from keeping the principles and then from meeting the aims.
    pub(super) breach: f64,
    pub(super) cost: f64,
}

impl Score {
    const WORST: Self = Self { breach: f64::INFINITY, cost: f64::INFINITY };
}

pub(super) struct Judge<'a> {
    pub(super) rule: &'a Rule,
    pub(super) goals: &'a Goals,
    /// The places of the parameters that are varied, and their axes.
    pub(super) varied: Vec<usize>,
    pub(super) axes: Vec<Axis>,
    pub(super) screening: Option<Screening>,
    /// How many sets have been scored.
    pub(super) tried: usize,
}

impl Judge<'_> {
    pub(super) fn version(&self, values: &[f64]) -> Result<Rule> {
        self.rule.with_params(
            &self.varied.iter().copied().zip(values.iter().copied()).collect::<Vec<_>>(),
        )
    }

    /// The cost that is too small to care about. A step away from the start costs as much.
    pub(super) fn trifle(&self) -> f64 {
        match (&self.goals.seasons, &self.goals.games) {
            (Some(_), _) => 3e-4 * CORRELATION_WORTH,
            (None, Some(_)) => 3e-5,
            (None, None) => 1.0,
        }
    }

    pub(super) fn score(&mut self, all: &[Vec<f64>]) -> Vec<Score> {
        self.tried += all.len();
        let (this, each) =
            (&*self, all.len().div_ceil(self.goals.threads.max(1)).next_multiple_of(4));
        if each >= all.len() {
            return this.score_here(all);
        }
        std::thread::scope(|scope| {
            let threads: Vec<_> =
                all.chunks(each).map(|some| scope.spawn(move || this.score_here(some))).collect();
            threads
                .into_iter()
                .flat_map(|thread| {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        })
    }

    fn score_here(&self, all: &[Vec<f64>]) -> Vec<Score> {
        let mut scores: Vec<_> =
            all.iter().map(|values| self.score_alone(values).unwrap_or(Score::WORST)).collect();
        if let Some(games) = &self.goals.games {
            let lanes = (MOST_GAPS / games.earlier_pairs()).clamp(4, 64) / 4 * 4;
            let curves = all
                .chunks(lanes)
                .flat_map(|some| games.earlier(self.rule, &self.varied, some).fit(2e-4));
            for (score, curve) in scores.iter_mut().zip(curves) {
                *score = if curve.loss.is_finite() {
                    Score { cost: score.cost + curve.loss, ..*score }
                } else {
                    Score::WORST
                };
            }
        }
        scores
    }

    /// All of a score but the forecasts, unless the rule is undefined.
    fn score_alone(&self, values: &[f64]) -> Option<Score> {
        let distance: f64 =
            self.axes.iter().zip(values).map(|(axis, &value)| axis.distance(value)).sum();
        let mut score = Score { breach: 0.0, cost: self.trifle() * distance };
        if self.screening.is_none() && self.goals.seasons.is_none() {
            return Some(score);
        }
        let rule = self.version(values).ok()?;
        if let Some(screening) = &self.screening {
            // A rule that moves no rating keeps most principles, and cures nothing.
            let is_idle = !pays(&rule) && pays(self.rule);
            score.breach = 100.0 * (screening.breach(&rule) + 100.0 * f64::from(is_idle));
        }
        if let Some(setup) = self.goals.seasons {
            let entrant = simulate(rule, Setup { seasons: TRIAL_SEASONS, ..setup }).ok()?;
            score.breach += entrant.aims.iter().map(|aim| aim.shortfall).sum::<f64>();
            score.cost -= CORRELATION_WORTH * entrant.correlation.mean.last()?;
        }
        Some(score)
    }

    /// The principles that a closer look finds broken. Later scores take account of what it found.
    pub(super) fn examine(&mut self, values: &[f64], thorough: bool) -> Result<Vec<Principle>> {
        if self.screening.is_none() {
            return Ok(Vec::new());
        }
        let rule = self.version(values)?;
        Ok(self.screening.iter_mut().flat_map(|it| it.examine(&rule, thorough)).collect())
    }
}

/// Whether the widest win between new teams gains anything.
fn pays(rule: &Rule) -> bool {
    let (low, high) = rule.domain().scores;
    let mut game = Game::new(vec![rule.start(); rule.teams()], vec![low; rule.teams()]);
    game.scores[0] = high;
    Rater::new(rule).rate(&game.ratings, &game.scores).is_ok_and(|changes| changes[0] > 0.0)
}

/// How `rule` does in these seasons.
pub(super) fn simulate(rule: Rule, setup: Setup) -> Result<Entrant> {
    let simulation = Simulation::new(vec![rule], Setup { baselines: false, ..setup })?;
    let parts =
        (0..simulation.parts()).map(|part| simulation.run(part)).collect::<Result<Vec<_>>>()?;
    Ok(simulation.report(&parts)?.entrants.remove(0))
}
