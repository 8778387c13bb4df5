//! What a simulation reports.

use ladderlab_text::Text;
use serde::Serialize;

use super::{Aim, Setup, aims, mean::RunningMean, measure::Figures};

/// What a simulation found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Report {
    /// The number of seasons behind it.
    pub seasons: usize,
    /// The checkpoints, in games per team from 0. Every curve has a value for each.
    pub games: Vec<f64>,
    /// The score model in words.
    pub model: Text,
    /// The rules in the order given, then Elo and Glicko-2.
    pub entrants: Vec<Entrant>,
    /// What the reader should know before trusting the figures.
    pub notes: Vec<Text>,
}

/// How one rule or baseline did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Entrant {
    /// Its name, which no other entrant has.
    pub name: Text,
    /// Spearman's rank correlation between rating and true strength.
    pub correlation: Curve,
    /// The share of seasons in which the strongest team leads.
    pub best_first: Curve,
    /// How far the mean rating has moved from the start.
    pub mean_rating: Curve,
    /// The rating distance between neighbours in true strength.
    pub near_gap: Curve,
    /// A team's rating lead over the one half the field below it in true strength.
    pub far_gap: Curve,
    /// The places that an average team gains by playing five times as often.
    pub busy_gain: Curve,
    /// Whether the mean rating rises, and whether the ranking sorts itself out.
    pub aims: Vec<Aim>,
}

impl Entrant {
    pub(super) fn new(name: Text, means: &[RunningMean], setup: &Setup) -> Self {
        let figures: Vec<Figures<RunningMean>> =
            means.as_chunks().0.iter().map(Into::into).collect();
        let within = |least: f64, most: f64, pick: fn(&Figures<RunningMean>) -> RunningMean| {
            let means = || figures.iter().map(pick);
            Curve {
                mean: means().map(|running| running.mean).collect(),
                low: means().map(|running| running.low().max(least)).collect(),
                high: means().map(|running| running.high().min(most)).collect(),
            }
        };
        Self {
            name,
            correlation: within(-1.0, 1.0, |at| at.correlation),
            best_first: within(0.0, 1.0, |at| at.best_first),
            mean_rating: within(f64::MIN, f64::MAX, |at| at.mean_rating),
            near_gap: within(0.0, f64::MAX, |at| at.near_gap),
            far_gap: within(f64::MIN, f64::MAX, |at| at.far_gap),
            busy_gain: within(f64::MIN, f64::MAX, |at| at.busy_gain),
            aims: figures.last().map_or_else(Vec::new, |end| aims::judge(end, setup)),
        }
    }
}

/// A figure at each checkpoint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Curve {
    /// Its mean over the seasons.
    pub mean: Vec<f64>,
    /// The low end of that mean's 95% confidence interval.
    pub low: Vec<f64>,
    /// The high end.
    pub high: Vec<f64>,
}
