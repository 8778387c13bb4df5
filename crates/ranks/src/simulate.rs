//! The same model, played out.
//!
//! Games are drawn 64 at a time as the bits of a word. A window fills in one count of bits, and
//! then slides eight games at a time.

use ladderlab_text::{ErrorKind, Result, Text, text};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Serialize;

use crate::{Player, Policy, Window};

/// The most games in a run.
const MAX_GAMES: u32 = 2_000_000_000;
/// How many games pass between reports of progress.
const GAMES_PER_REPORT: u32 = 1 << 24;
/// A run stops when the rank strays this far, which keeps its memory fixed.
const MAX_OFFSET: i32 = 1000;

/// A change of rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Change {
    /// The game that caused it, from 1.
    pub game: u32,
    /// The offset before.
    pub from: i32,
    /// The offset after.
    pub to: i32,
}

/// The games played at one rank.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tally {
    /// Its offset from the starting rank.
    pub offset: i32,
    /// The chance of winning a game at it.
    pub win_chance: f64,
    /// How many games were played at it.
    pub games: u32,
    /// Their share of all the games.
    pub share: f64,
}

/// What happened in a simulation.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Run {
    /// The games played.
    pub games: u32,
    /// Those won.
    pub wins: u32,
    /// Those lost.
    pub losses: u32,
    /// How often the rank changed.
    pub changes: u32,
    /// As many of the first changes as were asked for.
    pub first_changes: Vec<Change>,
    /// Games over changes, if there were any.
    pub games_per_change: Option<f64>,
    /// The lowest offset reached.
    pub lowest: i32,
    /// The highest offset reached.
    pub highest: i32,
    /// Every rank from the lowest to the highest.
    pub ranks: Vec<Tally>,
    /// Why the run stopped short, if it did.
    pub stopped: Option<Text>,
}

/// [`Policy::simulate`] for a window alone.
///
/// # Errors
/// As there.
pub fn simulate(
    window: Window,
    player: Player,
    games: u32,
    seed: u32,
    listed: usize,
    progress: impl FnMut(f64),
) -> Result<Run> {
    run(window.into(), player, games, seed, listed, progress)
}

impl Policy {
    /// Plays `games` games, and lists up to `listed` changes of rank. `progress` hears the share
    /// done.
    ///
    /// # Errors
    /// If the window or the player is invalid, or `games` is not from 1 to two billion.
    pub fn simulate(
        self,
        player: Player,
        games: u32,
        seed: u32,
        listed: usize,
        progress: impl FnMut(f64),
    ) -> Result<Run> {
        run(self, player, games, seed, listed, progress)
    }
}

fn run(
    policy: Policy,
    player: Player,
    games: u32,
    seed: u32,
    listed: usize,
    mut progress: impl FnMut(f64),
) -> Result<Run> {
    policy.window.check()?;
    player.check()?;
    if !(1..=MAX_GAMES).contains(&games) {
        return Err(ErrorKind::Limit.error(text!(
            "A simulation takes 1 to {MAX_GAMES} games.",
            "模拟的局数须在 1 到 {MAX_GAMES} 之间。"
        )));
    }
    let reach = MAX_OFFSET + 2;
    let tally =
        |offset| Tally { offset, win_chance: player.win_chance(offset), games: 0, share: 0.0 };
    let mut ranks: Vec<_> = (-reach..=reach).map(tally).collect();
    let fractions: Vec<_> =
        ranks.iter().map(|it| (it.win_chance * u64::MAX as f64) as u64).collect();
    let mut results = Results::new(seed);
    let (mut done, mut wins, mut changes) = (0, 0, 0);
    let (mut offset, mut lowest, mut highest) = (0_i32, 0, 0);

    let (mut first_changes, mut reported) = (Vec::new(), 0);
    while done < games && offset.abs() <= MAX_OFFSET {
        let rank = (offset + reach) as usize;
        results.restart(fractions[rank]);
        let stay = play_stay(policy, &mut results, games - done);
        ranks[rank].games += stay.games;
        done += stay.games;
        wins += stay.wins;
        if stay.change != 0 {
            if first_changes.len() < listed {
                first_changes.push(Change { game: done, from: offset, to: offset + stay.change });
            }
            offset += stay.change;
            changes += 1;
            (lowest, highest) = (lowest.min(offset), highest.max(offset));
        }
        if done - reported > GAMES_PER_REPORT {
            reported = done;
            progress(f64::from(done) / f64::from(games));
        }
    }

    ranks.retain(|rank| (lowest..=highest).contains(&rank.offset));
    for rank in &mut ranks {
        rank.share = f64::from(rank.games) / f64::from(done);
    }
    Ok(Run {
        games: done,
        wins,
        losses: done - wins,
        changes,
        first_changes,
        games_per_change: (changes > 0).then(|| f64::from(done) / f64::from(changes)),
        lowest,
        highest,
        ranks,
        stopped: (done < games).then(|| {
            text!(
                "The run stopped after {done} games, with the rank over {MAX_OFFSET} from its start.",
                "第 {done} 局后段位已偏离起点 {MAX_OFFSET} 级以上，模拟就此停止。"
            )
        }),
    })
}

struct PlayedStay {
    games: u32,
    wins: u32,
    change: i32,
}

/// Plays at one rank until it changes, or for `most` games.
#[inline]
fn play_stay(policy: Policy, results: &mut Results, most: u32) -> PlayedStay {
    let window = policy.window;
    let (up, down) =
        (window.least_up().unwrap_or(u32::MAX), window.least_down().unwrap_or(u32::MAX));
    let (mut games, mut wins) = (0, 0);
    // While the window fills, a record `k` results short of a threshold is safe for `k` games.
    loop {
        let mut stride = (window.games.min(most) - games).min(Results::MOST_AT_ONCE);
        if window.early {
            stride = stride.min(up - wins).min(down - (games - wins));
        }
        if stride == 0 {
            break;
        }
        wins += (results.draw(games, stride) & ((1 << stride) - 1)).count_ones();
        games += stride;
    }
    // A change that is held back is settled by the time that the window is full.
    while policy.holds && games < window.games.min(most) && policy.verdict(wins, games - wins) == 0
    {
        wins += results.draw(games, 1) as u32 & 1;
        games += 1;
    }
    let (mut all_wins, judged) = (wins, games);
    #[expect(clippy::needless_bitwise_bool, reason = "one branch to guess, not three")]
    while (wins < up) & (judged - wins < down) & (games < most) {
        let won = RUNNING_WINS[results.draw(games, 8) as u8 as usize];
        let forgotten = RUNNING_WINS[results.recall(games - judged) as u8 as usize];
        let stride =
            first_verdict(won, forgotten, up - wins, down - (judged - wins)).min(most - games);
        let [won, forgotten] =
            [won, forgotten].map(|counts| (counts >> (8 * stride - 8)) as u32 & 0xff);
        (games, all_wins, wins) = (games + stride, all_wins + won, wins + won - forgotten);
    }
    PlayedStay { games, wins: all_wins, change: policy.verdict(wins, judged - wins) }
}

/// A word with 1 in each byte.
const BYTES: u64 = u64::MAX / 255;

/// For each eight results, the wins among the first one, two and so on, a byte each.
static RUNNING_WINS: [u64; 256] = {
    let mut table = [0; 256];
    let mut results: usize = 1;
    while results < 256 {
        table[results] = table[results & (results - 1)] + (BYTES << (8 * results.trailing_zeros()));
        results += 1;
    }
    table
};

/// How many of the next eight games it takes for the window's wins to rise by `up` or fall by
/// `down`, or 8 if they do neither. Each byte's top bit is set by a sum that reaches 128.
#[inline]
fn first_verdict(won: u64, forgotten: u64, up: u32, down: u32) -> u32 {
    let rises = (128 - u64::from(up.min(9))) * BYTES + won - forgotten;
    let falls = (128 - u64::from(down.min(9))) * BYTES + forgotten - won;
    ((rises | falls) & (128 * BYTES) | 1 << 63).trailing_zeros() / 8 + 1
}

/// The results of one stay as a ring of bits, long enough for any window.
struct Results {
    random: Xoshiro256PlusPlus,
    /// The win chance as a binary fraction.
    chance: u64,
    words: [u64; Self::WORDS],
    drawn: u32,
}

impl Results {
    const WORDS: usize = (Window::MAX_GAMES as usize / 64 + 4).next_power_of_two();
    const MOST_AT_ONCE: u32 = 63;

    fn new(seed: u32) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        Self { random, chance: 0, words: [0; Self::WORDS], drawn: 0 }
    }

    #[inline]
    fn restart(&mut self, chance: u64) {
        (self.chance, self.drawn) = (chance, 0);
    }

    /// The results from game `first` on, of which the first `count` are sure to be drawn.
    #[inline]
    fn draw(&mut self, first: u32, count: u32) -> u64 {
        if first + count > self.drawn {
            self.words[(self.drawn / 64) as usize % Self::WORDS] = self.next_word();
            self.drawn += 64;
        }
        self.recall(first)
    }

    /// The results from game `first` on, as far as they have been drawn.
    #[inline]
    fn recall(&self, first: u32) -> u64 {
        let (word, bit) = ((first / 64) as usize, first % 64);
        let (low, high) = (self.words[word % Self::WORDS], self.words[(word + 1) % Self::WORDS]);
        low >> bit | high << 1 << (63 - bit)
    }

    /// Compares 64 random fractions with the chance, all at once and a binary digit at a time. Each
    /// digit settles half of those left, so about seven random words are enough.
    #[inline]
    fn next_word(&mut self) -> u64 {
        let (mut won, mut open, mut digits) = (0, u64::MAX, self.chance);
        // Eight digits nearly always do, and a fixed count is a branch that the processor can foresee.
        let mut batch = if digits << 1 == 0 { 1 } else { 8 };
        let mut random = self.random.clone();
        while open != 0 && digits != 0 {
            for _ in 0..batch {
                let (digit, bits) = ((digits >> 63).wrapping_neg(), random.next_u64());
                won |= open & digit & !bits;
                open &= !(digit ^ bits);
                digits <<= 1;
            }
            batch = 2;
        }
        self.random = random;
        won
    }
}
