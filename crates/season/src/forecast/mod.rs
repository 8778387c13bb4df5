//! How well a rule's ratings foretell the games of a real log.

mod fit;
mod fixtures;

use ladderlab_text::{Error, Result, Text, text};
use serde::Serialize;

use self::fit::{Curve, Pairs};
use crate::{Log, Replay};
pub use fixtures::Fixtures;

/// The bands that chances are sorted into, and the fewest games for one to be shown.
const BANDS: usize = 20;
const FEWEST_IN_BAND: usize = 10;

/// Some rules' forecasts of one log, side by side.
///
/// ```
/// # use ladderlab_rating::Rule;
/// # use ladderlab_season::{Evaluation, Log, ReadOptions, Replay, simulate::sample_log};
/// let rule = Rule::builtin("thuai6")?;
/// let log = Log::read(sample_log(&rule)?.as_bytes(), &ReadOptions::default(), |_| ())?;
/// let evaluation = Evaluation::new(&log, &[Replay::run(&log, &rule, &[], |_| ())?], None)?;
/// assert!(evaluation.entrants[0].log_loss < evaluation.baseline.log_loss);
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Evaluation {
    /// The rules, in the order given.
    pub entrants: Vec<Forecaster>,
    /// One that knows no ratings, only how often the first team won the earlier games.
    pub baseline: Forecaster,
    /// Which games were foretold, and what else the reader should know.
    pub notes: Vec<Text>,
}

/// How one rule did on the later games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Forecaster {
    /// Its name.
    pub name: Text,
    /// The games scored. One of more teams counts as its pairs.
    pub games: usize,
    /// The mean of minus the logarithm of the chance that it gave to what happened.
    pub log_loss: f64,
    /// The mean square of the chance less the result.
    pub brier: f64,
    /// The share of the games with a winner in which it favoured that team.
    pub accuracy: f64,
    /// The curve `1 / (1 + exp(-a - b * gap))` that was fitted to the earlier games.
    pub a: f64,
    /// The same curve's slope.
    pub b: f64,
    /// Its log loss less the baseline's.
    pub against_baseline: Difference,
    /// Its log loss less the first rule's.
    pub against_first: Difference,
    /// How often the first team won, among the games given each band of chances.
    pub calibration: Vec<Band>,
}

/// A mean difference over the same games, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Difference {
    /// The mean.
    pub mean: f64,
    /// The interval's low end.
    pub low: f64,
    /// Its high end.
    pub high: f64,
}

/// The games in which the first team was given about the same chance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Band {
    /// The middle of the band.
    pub chance: f64,
    /// How many there were.
    pub games: usize,
    /// Their mean result, unless there were too few to tell.
    pub result: Option<f64>,
}

impl Evaluation {
    /// Fits each replay's rating gaps to the games before the date `from`, and scores it on the rest.
    /// Without that date, or without dates in the log, the second half is scored.
    ///
    /// # Errors
    /// If there is no replay, a date cannot be read, or either part has no game.
    pub fn new(log: &Log, replays: &[Replay], from: Option<&str>) -> Result<Self> {
        let (mut forecasts, mut notes, mut baseline) = (Vec::new(), Vec::new(), None);
        for replay in replays {
            let fixtures = replay.fixtures(log, from)?;
            let [earlier, later] = fixtures.pairs(replay.rule(), &[], &[Vec::new()]);
            baseline.get_or_insert_with(|| Forecast::knowing_nothing(&earlier, &later));
            forecasts.push(Forecast::of(&earlier, &later, 0));
            for note in [&fixtures.parting].into_iter().chain(replay.notes()) {
                notes.extend((!notes.contains(note)).then(|| note.clone()));
            }
        }
        let baseline =
            baseline.ok_or_else(|| Error::new(text!("Choose a rule.", "请选择一条规则。")))?;
        notes.extend((baseline.results.len() < 200).then(|| {
            text!(
                "With so few games, chance decides much of this. Go by the intervals.",
                "比赛太少，结果在很大程度上取决于运气，请以置信区间为准。"
            )
        }));
        let score = |forecast: &Forecast, name| forecast.score(name, &baseline, &forecasts[0]);
        let name = |index: usize| {
            let (own, before) = (replays[index].rule().name(), &replays[..index]);
            match before.iter().filter(|other| other.rule().name() == own).count() {
                0 => own.clone(),
                earlier => Text {
                    en: format!("{} ({})", own.en, earlier + 1),
                    zh: format!("{}（{}）", own.zh, earlier + 1),
                },
            }
        };
        Ok(Self {
            entrants: forecasts
                .iter()
                .enumerate()
                .map(|(index, it)| score(it, name(index)))
                .collect(),
            baseline: score(&baseline, text!("Knowing nothing", "一无所知")),
            notes,
        })
    }
}

/// The odds that one version of a rule gave in each later pair, as logarithms.
pub(crate) struct Forecast {
    curve: Curve,
    odds: Vec<f64>,
    games: Vec<u32>,
    results: Vec<f64>,
}

impl Forecast {
    pub(crate) fn of(earlier: &Pairs, later: &Pairs, version: usize) -> Self {
        Self::along(earlier.fit(1e-15)[version], later, version)
    }

    fn knowing_nothing(earlier: &Pairs, later: &Pairs) -> Self {
        let mean = mean(earlier.results.iter().copied()).clamp(1e-6, 1.0 - 1e-6);
        Self::along(Curve { a: libm::log(mean / (1.0 - mean)), b: 0.0, loss: f64::NAN }, later, 0)
    }

    fn along(curve: Curve, later: &Pairs, version: usize) -> Self {
        let odds = later.gaps(version).map(|gap| curve.a + curve.b * gap).collect();
        Self { curve, odds, games: later.games.clone(), results: later.results.clone() }
    }

    /// The log loss on the earlier games.
    pub(crate) fn fitted_loss(&self) -> f64 {
        self.curve.loss
    }

    pub(crate) fn log_loss(&self) -> f64 {
        mean(self.losses())
    }

    fn losses(&self) -> impl Iterator<Item = f64> {
        let loss = |(odds, result): (&f64, &f64)| {
            libm::log1p(libm::exp(-odds.abs())) + odds.max(0.0) - odds * result
        };
        self.odds.iter().zip(&self.results).map(loss)
    }

    /// Each chance, with what happened.
    fn chances(&self) -> impl Iterator<Item = (f64, f64)> {
        self.odds
            .iter()
            .map(|odds| 1.0 / (1.0 + libm::exp(-odds)))
            .zip(self.results.iter().copied())
    }

    /// The pairs of one game are no independent trials, so the interval goes by games.
    fn less(&self, other: &Self) -> Difference {
        let leads: Vec<_> =
            self.losses().zip(other.losses()).map(|(a, b)| a - b).zip(&self.games).collect();
        let mean = mean(leads.iter().map(|lead| lead.0));
        let by_game = leads
            .chunk_by(|a, b| a.1 == b.1)
            .map(|pairs| pairs.iter().map(|it| it.0 - mean).sum::<f64>());
        let margin = 1.96 * by_game.map(|sum| sum * sum).sum::<f64>().sqrt() / leads.len() as f64;
        Difference { mean, low: mean - margin, high: mean + margin }
    }

    fn score(&self, name: Text, baseline: &Self, first: &Self) -> Forecaster {
        let mut bands = [(0, 0.0); BANDS];
        for (chance, result) in self.chances() {
            let band = &mut bands[((chance * BANDS as f64) as usize).min(BANDS - 1)];
            *band = (band.0 + 1, band.1 + result);
        }
        let band = |(index, (games, sum)): (usize, (usize, f64))| Band {
            chance: (2 * index + 1) as f64 / (2 * BANDS) as f64,
            games,
            result: (games >= FEWEST_IN_BAND).then(|| sum / games as f64),
        };
        let credit = |(chance, result): (f64, f64)| {
            if chance == 0.5 { 0.5 } else { f64::from((chance > 0.5) == (result > 0.5)) }
        };
        Forecaster {
            name,
            games: self.results.len(),
            log_loss: self.log_loss(),
            brier: mean(
                self.chances().map(|(chance, result)| (chance - result) * (chance - result)),
            ),
            accuracy: mean(self.chances().filter(|it| it.1 != 0.5).map(credit)),
            a: self.curve.a,
            b: self.curve.b,
            against_baseline: self.less(baseline),
            against_first: self.less(first),
            calibration: bands.into_iter().enumerate().map(band).collect(),
        }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
