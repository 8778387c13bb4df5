//! One stay at a rank, solved exactly or, where the window is too long for that, sampled.
//!
//! The last results form a Markov chain with a state for every record. Its distribution is pushed
//! forward a game at a time, and whatever meets a threshold leaves.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Serialize;

use crate::{Policy, record::Record};

/// How a stay at one rank ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stay {
    /// The expected number of games. It is infinite if the stay may never end.
    pub games: f64,
    /// The chance that it ends one rank up, and two.
    pub up: (f64, f64),
    /// The chance that it ends one rank down, and two.
    pub down: (f64, f64),
}

impl Stay {
    /// Each change of rank with its chance.
    pub(crate) fn exits(self) -> [(i32, f64); 4] {
        [(1, self.up.0), (2, self.up.1), (-1, self.down.0), (-2, self.down.1)]
    }

    /// The same stay with wins and losses exchanged.
    pub(crate) fn mirrored(self) -> Self {
        Self { games: self.games, up: self.down, down: self.up }
    }

    /// The rest of a stay that has so far given `record`: results in order, `true` for a win, at
    /// most a window of them, and meeting no threshold.
    pub(crate) fn after(policy: Policy, chance: f64, record: &[bool]) -> Self {
        // The oldest result of a full window has no say in any later verdict.
        let memory = policy.window.games as usize - 1;
        let record = &record[record.len().saturating_sub(memory)..];
        let mut total = Flow::default();
        let mut records = fill(policy, chance, record, &mut total);
        let mut next = vec![0.0; records.len()];

        let mut estimate = total.to_stay();
        let mut steady_for = 0;
        for _ in 0..MAX_STEPS {
            let flow = step(policy, chance, &records, &mut next);
            std::mem::swap(&mut records, &mut next);
            // Once the distribution keeps its shape, the rest is a geometric series.
            let leaving = flow.leaving();
            let latest =
                total.plus(flow, if leaving > 0.0 { flow.games / leaving } else { 1.0 }).to_stay();
            total = total.plus(flow, 1.0);
            let is_steady = if leaving > 0.0 { latest.is_near(estimate) } else { true };
            steady_for = if is_steady { steady_for + 1 } else { 0 };
            estimate = latest;
            if flow.games - leaving < 1e-13 {
                break;
            }
            if steady_for > 2 * memory && leaving == 0.0 {
                return Self { games: f64::INFINITY, ..estimate };
            }
            if steady_for > memory && leaving > 0.0 {
                break;
            }
        }
        estimate
    }

    /// The mean rest of a stay that has so far given `record`, and the number of stays that it is
    /// the mean of. There is none if no stay ends in [`SAMPLED_GAMES`] games.
    pub(crate) fn sampled(chance: f64, record: &Record) -> Option<(Self, u32)> {
        const MOST_STAYS: u32 = 100_000;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut total, mut stays, mut now) = (Flow::default(), 0, record.clone());
        for _ in 0..SAMPLED_GAMES {
            total.games += 1.0;
            let verdict = now.play(f64::from(random.next_u32()) < chance * 4_294_967_296.0);
            if verdict != 0 {
                total.verdicts[(verdict + 2) as usize] += 1.0;
                (stays, now) = (stays + 1, record.clone());
            }
            if stays == MOST_STAYS {
                break;
            }
        }
        (stays > 0).then(|| (Flow::default().plus(total, 1.0 / f64::from(stays)).to_stay(), stays))
    }

    fn is_near(self, other: Self) -> bool {
        const TOLERANCE: f64 = 1e-10;
        (self.games / other.games - 1.0).abs() < TOLERANCE
            && self.exits().iter().zip(other.exits()).all(|(a, b)| (a.1 - b.1).abs() < TOLERANCE)
    }
}

/// The most games in a sample, which take a fraction of a second.
pub(crate) const SAMPLED_GAMES: u32 = 20_000_000;
/// Far more steps than any window takes to settle.
const MAX_STEPS: usize = 5000;

/// Expected games played, and the chance of each verdict from -2 to 2.
#[derive(Clone, Copy, Default)]
struct Flow {
    games: f64,
    verdicts: [f64; 5],
}

impl Flow {
    /// Plays one game from `mass` records that hold `wins` and `losses`. Returns the mass that
    /// stays after a loss, and after a win.
    fn play(&mut self, policy: Policy, chance: f64, mass: f64, wins: u32, losses: u32) -> [f64; 2] {
        self.games += mass;
        [(1.0 - chance, 0), (chance, 1)].map(|(chance, won)| {
            let verdict = policy.verdict(wins + won, losses + 1 - won);
            self.verdicts[(verdict + 2) as usize] += mass * chance;
            if verdict == 0 { mass * chance } else { 0.0 }
        })
    }

    fn leaving(self) -> f64 {
        let [a, b, _, c, d] = self.verdicts;
        a + b + c + d
    }

    fn plus(self, other: Self, times: f64) -> Self {
        let verdicts = std::array::from_fn(|i| self.verdicts[i] + other.verdicts[i] * times);
        Self { games: self.games + other.games * times, verdicts }
    }

    fn to_stay(self) -> Stay {
        let [down_two, down, _, up, up_two] = self.verdicts;
        Stay { games: self.games, up: (up, up_two), down: (down, down_two) }
    }
}

/// The chance of each record one game short of a full window, with the oldest result in bit 0.
fn fill(policy: Policy, chance: f64, record: &[bool], total: &mut Flow) -> Vec<f64> {
    let known = record.iter().rev().fold(0, |bits, &won| bits << 1 | usize::from(won));
    let mut records = vec![0.0; 1 << (policy.window.games - 1)];
    records[known] = 1.0;
    for played in record.len() as u32..policy.window.games - 1 {
        for bits in (known..1 << played).step_by(1 << record.len()) {
            let wins = bits.count_ones();
            let [lost, won] = total.play(policy, chance, records[bits], wins, played - wins);
            (records[bits], records[bits | 1 << played]) = (lost, won);
        }
    }
    records
}

/// Plays one game from each of `records`, and writes where those that stay end up.
fn step(policy: Policy, chance: f64, records: &[f64], next: &mut [f64]) -> Flow {
    let memory = policy.window.games - 1;
    let mut flow = Flow::default();
    if let [only] = *records {
        next[0] = flow.play(policy, chance, only, 0, 0).iter().sum();
        return flow;
    }
    // Everything but a record's next state depends only on how many wins it holds.
    let mut stays = [[0.0; 2]; 66];
    for wins in 0..=memory {
        stays[wins as usize] = Flow::default().play(policy, chance, 1.0, wins, memory - wins);
    }
    let mut masses = [[0.0; 2]; 65];
    let (after_loss, after_win) = next.split_at_mut(records.len() / 2);
    let pairs = records.as_chunks().0.iter().zip(after_loss).zip(after_win);
    for (newer, ((&[oldest_lost, oldest_won], after_loss), after_win)) in pairs.enumerate() {
        let wins = newer.count_ones() as usize;
        *after_loss = oldest_lost * stays[wins][0] + oldest_won * stays[wins + 1][0];
        *after_win = oldest_lost * stays[wins][1] + oldest_won * stays[wins + 1][1];
        masses[wins][0] += oldest_lost;
        masses[wins][1] += oldest_won;
    }
    for (wins, [oldest_lost, oldest_won]) in (0..memory).zip(masses) {
        flow.play(policy, chance, oldest_lost, wins, memory - wins);
        flow.play(policy, chance, oldest_won, wins + 1, memory - wins - 1);
    }
    flow
}
