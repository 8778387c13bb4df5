//! The small Markov chain whose states are ranks and whose steps are whole stays.

use ladderlab_text::{Error, ErrorKind, Result, text};

use crate::{Player, Policy, Stay};

/// How far from the start the rank is followed.
const MAX_OFFSET: i32 = 60;
/// A rank that takes a smaller share of all arrivals than this is left out.
const NEGLIGIBLE: f64 = 1e-10;

/// A player's stays at each rank, each solved when first asked for.
pub(crate) struct Stays<P> {
    policy: Policy,
    player: Player,
    solved: Vec<(i32, Stay)>,
    progress: P,
}

impl<P: FnMut(f64)> Stays<P> {
    pub(crate) fn new(policy: Policy, player: Player, progress: P) -> Self {
        Self { policy, player, solved: Vec::new(), progress }
    }

    pub(crate) fn at(&mut self, offset: i32) -> Stay {
        let find = |wanted: f64| self.solved.iter().find(|s| f64::from(s.0) == wanted).map(|s| s.1);
        let opposite = 2.0 * self.player.strength - f64::from(offset);
        let mirror = || {
            find(opposite)
                .filter(|_| self.policy.window.up == self.policy.window.down)
                .map(Stay::mirrored)
        };
        find(f64::from(offset)).or_else(mirror).unwrap_or_else(|| {
            let stay = Stay::after(self.policy, self.player.win_chance(offset), &[]);
            self.solved.push((offset, stay));
            // How many ranks will be needed is not known in advance.
            (self.progress)(1.0 - 4.0 / (4.0 + self.solved.len() as f64));
            stay
        })
    }

    /// Each rank reached from `start` with its long-run share of the stays, when a change to a rank
    /// really leads to `land(rank)`.
    pub(crate) fn visits(
        &mut self,
        start: i32,
        land: impl Fn(i32) -> i32,
    ) -> Result<Vec<(i32, f64)>> {
        let mut ranks = vec![start];
        loop {
            let mut moves = vec![vec![0.0; ranks.len()]; ranks.len()];
            let mut escapes = Vec::new();
            for (from, &rank) in ranks.iter().enumerate() {
                for (change, chance) in self.at(rank).exits() {
                    match ranks.iter().position(|&known| known == land(rank + change)) {
                        Some(to) => moves[from][to] += chance,
                        None => escapes.push((from, land(rank + change), chance)),
                    }
                }
            }
            let shares = stationary(moves);
            let widest = escapes.iter().map(|&(from, to, chance)| (shares[from] * chance, to));
            match widest.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((flow, rank)) if flow > NEGLIGIBLE && rank.abs() <= MAX_OFFSET => {
                    ranks.push(rank);
                }
                Some((flow, _)) if flow > NEGLIGIBLE => return Err(too_wide()),
                _ => return Ok(ranks.into_iter().zip(shares).collect()),
            }
        }
    }
}

fn too_wide() -> Error {
    ErrorKind::Limit.error(text!(
        "At so small a slope the rank strays over {MAX_OFFSET} from the true one, too far to solve exactly, so it is only simulated.",
        "斜率太小，段位会偏离真实水平 {MAX_OFFSET} 级以上，无法精确求解，因此只做模拟。"
    ))
}

/// The stationary distribution of a chain, by Grassmann, Taksar and Heyman's elimination. It never
/// subtracts, so rare ranks keep their precision. The diagonal is ignored.
fn stationary(mut moves: Vec<Vec<f64>>) -> Vec<f64> {
    // A state that cannot yet return would divide by zero. This makes it hold nearly everything.
    const LEAST_RETURN: f64 = 1e-100;
    for last in (1..moves.len()).rev() {
        let (kept, [eliminated, ..]) = moves.split_at_mut(last) else { continue };
        let returning = eliminated[..last].iter().sum::<f64>().max(LEAST_RETURN);
        for row in kept {
            row[last] /= returning;
            for to in 0..last {
                row[to] += row[last] * eliminated[to];
            }
        }
    }
    let mut shares = vec![1.0];
    for to in 1..moves.len() {
        let share: f64 = shares.iter().zip(&moves).map(|(share, row)| share * row[to]).sum();
        shares.push(share);
        for each in &mut shares {
            *each /= 1.0 + share;
        }
    }
    shares
}
