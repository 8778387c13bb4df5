//! Seasons between teams of known strength, to see how well a rule ranks them.
//!
//! A [`Simulation`] is cut into parts that may run anywhere, in any order. Each season has its own
//! generator and the parts are added up in order, so the report does not depend on who ran what.

mod aims;
mod baseline;
mod dice;
mod draws;
mod field;
mod ladder;
mod league;
mod log;
mod mean;
mod measure;
mod report;
mod schedule;
mod setup;

use ladderlab_rating::{Batch, Rule};
use ladderlab_text::{Error, ErrorKind, Result, Text, number, text};

use self::{
    baseline::{Elo, Glicko2},
    ladder::{Ladder, RuleLadder},
    league::League,
    mean::RunningMean,
    measure::Figures,
    schedule::Schedule,
};

pub(crate) use self::dice::Dice;
pub use self::{
    aims::Aim,
    log::sample_log,
    report::{Curve, Entrant, Report},
    setup::{Pairing, Setup},
};

/// Some rules, and the seasons to try them on.
///
/// ```
/// # use ladderlab_rating::Rule;
/// # use ladderlab_season::simulate::{Setup, Simulation};
/// let setup = Setup { teams: 8, games: 20, seasons: 40, ..Setup::default() };
/// let simulation = Simulation::new(vec![Rule::builtin("thuai6")?], setup)?;
/// let parts = (0..simulation.parts()).map(|part| simulation.run(part));
/// let report = simulation.report(&parts.collect::<Result<Vec<_>, _>>()?)?;
/// let [thuai6, elo, _glicko2] = &report.entrants[..] else { panic!() };
/// assert!(thuai6.aims[0].holds && !elo.aims[0].holds, "only THUAI6's mean rating rises");
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    rules: Vec<Rule>,
    setup: Setup,
}

impl Simulation {
    /// The most rules in one simulation.
    const MAX_RULES: usize = 16;
    /// The most work in one simulation, counted in two-team games under a rule of ordinary size.
    const MAX_WORK: f64 = 2e9;
    /// How many seasons are stepped together.
    const PART: usize = 32;

    /// Checks that `rules` can be simulated under `setup`.
    ///
    /// # Errors
    /// If a setting is out of range, a game has more seats than there are teams, or the whole
    /// is too much work.
    pub fn new(rules: Vec<Rule>, setup: Setup) -> Result<Self> {
        setup.check()?;
        let most = Self::MAX_RULES;
        if !(1..=most).contains(&rules.len()) {
            return Err(ErrorKind::Limit
                .error(text!("Choose 1 to {most} rules.", "请选择 1 到 {most} 条规则。")));
        }
        if let Some(rule) = rules.iter().find(|rule| rule.teams() > setup.teams) {
            let (Text { en, zh }, seats) = (rule.name(), rule.teams());
            return Err(Error::new(text!(
                "{en} needs at least {seats} teams.",
                "{zh}至少需要 {seats} 支队伍。"
            )));
        }
        let simulation = Self { rules, setup };
        let excess = simulation.work() / Self::MAX_WORK;
        if excess > 1.0 {
            let times = number::show((excess * 10.0).ceil() / 10.0);
            return Err(ErrorKind::Limit
                .error(text!(
                    "This simulation is {times} times the largest allowed.",
                    "这次模拟的计算量是上限的 {times} 倍。"
                ))
                .help(text!(
                    "Use fewer seasons, games, teams or rules.",
                    "请减少赛季数、场数、队伍数或规则数。"
                )));
        }
        Ok(simulation)
    }

    /// The number of parts to [`run`](Self::run).
    pub fn parts(&self) -> usize {
        self.setup.seasons.div_ceil(Self::PART)
    }

    /// Plays one part's seasons. The numbers mean something only to [`report`](Self::report).
    ///
    /// # Errors
    /// If there is no such part, or a rule is undefined on a game or sends a rating out of range.
    pub fn run(&self, part: usize) -> Result<Vec<f64>> {
        if part >= self.parts() {
            return Err(foreign_parts());
        }
        let seasons = self.seasons_of(part);
        let mut ladders = self.ladders();
        let mut means = vec![Vec::new(); ladders.len()];
        let mut sizes: Vec<_> = ladders.iter().map(|ladder| ladder.seats()).collect();
        sizes.sort_unstable();
        sizes.dedup();
        for seats in sizes {
            let entered = ladders.iter_mut().zip(&mut means).filter(|(l, _)| l.seats() == seats);
            let (ladders, means): (Vec<_>, Vec<_>) = entered.map(|(l, t)| (&mut **l, t)).unzip();
            let histories = League::new(&self.setup, seasons.clone(), ladders).play(|_, _| ())?;
            for (means, history) in means.into_iter().zip(histories) {
                *means = history.means();
            }
        }
        Ok(means.iter().flatten().flat_map(RunningMean::pack).collect())
    }

    /// Sums up the results of the first parts, given in order.
    ///
    /// # Errors
    /// If `parts` is empty or did not come from this simulation.
    pub fn report(&self, parts: &[Vec<f64>]) -> Result<Report> {
        let ladders = self.ladders();
        let checkpoints = self.setup.checkpoints();
        let each = checkpoints.len() * Figures::COUNT;
        let mut totals = vec![RunningMean::default(); ladders.len() * each];
        let fits = |part: &Vec<f64>| part.len() == totals.len() * RunningMean::PACKED;
        if !(1..=self.parts()).contains(&parts.len()) || !parts.iter().all(fits) {
            return Err(foreign_parts());
        }
        for part in parts {
            for (total, &packed) in totals.iter_mut().zip(part.as_chunks().0) {
                total.merge(RunningMean::unpack(packed));
            }
        }
        let names = self.names(&ladders);
        let notes = self
            .rules
            .iter()
            .zip(&names)
            .flat_map(|(rule, name)| [draws::note(rule, name, &self.setup), defaults(rule, name)])
            .flatten();
        let notes = notes.collect();
        let entrants = names.into_iter().zip(totals.chunks_exact(each));
        Ok(Report {
            seasons: self.seasons_of(parts.len() - 1).end,
            games: checkpoints.iter().map(|&games| games as f64).collect(),
            model: self.setup.model(),
            entrants: entrants.map(|(name, all)| Entrant::new(name, all, &self.setup)).collect(),
            notes,
        })
    }

    /// The ladders' names, with any that an earlier one has marked.
    fn names(&self, ladders: &[Box<dyn Ladder + '_>]) -> Vec<Text> {
        let own: Vec<_> = ladders.iter().map(|ladder| ladder.name()).collect();
        let distinct = |(index, Text { en, zh }): (usize, &Text)| match own[..index]
            .iter()
            .filter(|other| other.en == *en || other.zh == *zh)
            .count()
        {
            0 => own[index].clone(),
            _ if index >= self.rules.len() => text!("{en} (baseline)", "{zh}（基准）"),
            earlier => text!("{en} ({})", "{zh}（{}）", earlier + 1),
        };
        own.iter().enumerate().map(distinct).collect()
    }

    /// The first season under the first rule, as a CSV match log with invented names and dates.
    ///
    /// # Errors
    /// If the rule is undefined on a game or sends a rating out of range.
    pub fn log(&self) -> Result<String> {
        log::write(&self.rules[0], &self.setup)
    }

    fn seasons_of(&self, part: usize) -> std::ops::Range<usize> {
        part * Self::PART..self.setup.seasons.min((part + 1) * Self::PART)
    }

    fn ladders(&self) -> Vec<Box<dyn Ladder + '_>> {
        let mut ladders: Vec<Box<dyn Ladder>> = Vec::new();
        for rule in &self.rules {
            ladders.push(Box::new(RuleLadder::new(rule)));
        }
        if self.setup.baselines {
            ladders.push(Box::new(Elo));
            ladders.push(Box::<Glicko2>::default());
        }
        ladders
    }

    fn work(&self) -> f64 {
        /// What a game costs under Elo and under Glicko-2.
        const BASELINES: [f64; 2] = [2.0, 20.0];
        let teams = self.setup.teams as f64;
        let season = |seats: usize, game: f64, appraisal: f64| {
            let choice = match self.setup.pairing {
                Pairing::Random | Pairing::RoundRobin => 0.0,
                Pairing::Nearest => teams * seats as f64 / 16.0,
                Pairing::BestPayer => teams * appraisal,
            };
            Schedule::new(&self.setup, seats).games_with_twin() as f64 * (game + choice)
        };
        let rules = self.rules.iter().map(|rule| {
            let cost = Batch::cost(rule) as f64;
            season(rule.teams(), cost, 2.0 * cost)
        });
        let baselines = BASELINES.iter().filter(|_| self.setup.baselines);
        let all = rules.chain(baselines.map(|&cost| season(2, cost, 1.0)));
        all.sum::<f64>() * self.setup.seasons as f64
    }
}

/// A note on what the rule reads that a simulated game does not have.
fn defaults(rule: &Rule, Text { en, zh }: &Text) -> Option<Text> {
    let list = crate::plan::assumed(rule)?;
    Some(text!(
        "Under {en}, every simulated game has {list}.",
        "在“{zh}”下，模拟的每场比赛都取 {list}。"
    ))
}

fn foreign_parts() -> Error {
    Error::new(text!("These parts do not belong to this simulation.", "这些分块不属于这次模拟。"))
}
