//! The pattern evaluator.
//!
//! The opponent's stones and the edges cut each line into stretches, and what a player has in a
//! stretch depends on nothing outside it. A stretch is at most 15 cells, so every possible one is
//! judged in advance, and a move costs five look-ups in each direction.

use std::sync::LazyLock;

/// The rating of five in a row, for the player who made it.
pub(crate) const WIN: i16 = 32_600;
/// A rating at least this far from zero is a proven result.
pub(crate) const DECIDED: i16 = 31_000;

/// How many twos, open threes, fours and fives a player has, a byte each, so that one addition
/// updates them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Patterns(u32);

impl Patterns {
    pub(crate) fn new(twos: u8, threes: u8, fours: u8, fives: u8) -> Self {
        Self(u32::from_le_bytes([twos, threes, fours, fives]))
    }

    /// Stretches that are one move from an open three or a four.
    fn twos(self) -> i32 {
        self.0.to_le_bytes()[0].into()
    }

    /// Stretches that are one move from an open four.
    pub(crate) fn threes(self) -> i32 {
        self.0.to_le_bytes()[1].into()
    }

    /// Cells that would complete five. An open four has two.
    pub(crate) fn fours(self) -> i32 {
        self.0.to_le_bytes()[2].into()
    }

    pub(crate) fn has_five(self) -> bool {
        self.0 >> 24 != 0
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline]
    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

/// A position's rating for the player who just moved.
#[inline]
pub(crate) fn rate(mover: Patterns, opponent: Patterns) -> i16 {
    if mover.has_five() {
        WIN
    } else if opponent.fours() > 0 {
        -32_200
    } else if mover.fours() > 1 {
        32_198
    } else if opponent.threes() > 0 && mover.fours() == 0 {
        -30_000
    } else {
        let ours = 4200 * mover.fours() + 3840 * mover.threes() + 840 * mover.twos();
        (ours - 6000 * opponent.threes() - 1500 * opponent.twos()).clamp(-29_000, 29_000) as i16
    }
}

/// The patterns of every stretch, by its stones with one more bit set above them for its length.
pub(crate) struct Stretches(Vec<Patterns>);

pub(crate) static STRETCHES: LazyLock<Stretches> = LazyLock::new(Stretches::new);

impl Stretches {
    fn new() -> Self {
        let mut table = vec![Patterns::default(); 1 << 16];
        // Adding a stone raises the key, so going down meets each stretch after all it can become.
        for key in (1_usize << 5..1 << 16).rev() {
            let length = key.ilog2();
            let stones = key ^ 1 << length;
            let next = || {
                (0..length).filter(|cell| key >> cell & 1 == 0).map(|cell| table[key | 1 << cell])
            };
            let fours = next().filter(|next| next.has_five()).count() as u8;
            table[key] = if stones & stones >> 1 & stones >> 2 & stones >> 3 & stones >> 4 != 0 {
                Patterns::new(0, 0, 0, 1)
            } else if fours > 0 {
                Patterns::new(0, 0, fours, 0)
            } else if next().any(|next| next.fours() > 1) {
                Patterns::new(0, 1, 0, 0)
            } else {
                Patterns::new(next().any(|next| next.threes() + next.fours() > 0).into(), 0, 0, 0)
            };
        }
        Self(table)
    }

    #[inline]
    fn get(&self, stones: u32, start: u32, end: u32) -> Patterns {
        let length = 1 << (end - start);
        self.0[usize::from((length | stones >> start & (length - 1)) as u16)]
    }

    /// What a stone at bit `at` of a line adds to the mover's patterns and to the opponent's.
    /// `walls` has the bits on both sides of the line's cells set.
    #[inline]
    pub(crate) fn changes(&self, mover: u32, opponent: u32, walls: u32, at: u32) -> [Patterns; 2] {
        let stretch = |blocked: u32| {
            (
                32 - (blocked & ((1 << at) - 1)).leading_zeros(),
                at + (blocked >> at).trailing_zeros(),
            )
        };
        let (start, end) = stretch(opponent | walls);
        let grown = self.get(mover | 1 << at, start, end).minus(self.get(mover, start, end));
        let (start, end) = stretch(mover | walls);
        let halves = self.get(opponent, start, at).plus(self.get(opponent, at + 1, end));
        [grown, halves.minus(self.get(opponent, start, end))]
    }
}
