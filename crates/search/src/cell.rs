//! The cells of the 15 x 15 board.

use std::{fmt, str::FromStr};

use ladderlab_text::{Error, ErrorKind, Result, text, typed};
use serde::{Deserialize, Serialize};

/// A cell, written `a1` to `o15` with row 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell(u8);

impl Cell {
    /// The cells along a side.
    pub(crate) const SIDE: usize = 15;
    pub(crate) const CENTRE: Self = Self(0x77);
    /// The turns and reflections of the board. The first changes nothing.
    pub(crate) const SYMMETRIES: u8 = 8;

    /// The cell in column `x` and row `y`, both from 0, if that is on the board.
    pub fn new(x: usize, y: usize) -> Option<Self> {
        (x < Self::SIDE && y < Self::SIDE).then(|| Self((y * 16 + x) as u8))
    }

    /// Reads cells separated by spaces or commas.
    ///
    /// # Errors
    /// If one of them is not a cell.
    pub fn list(text: &str) -> Result<Vec<Self>> {
        text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::parse).collect()
    }

    /// Its column, from 0.
    pub fn x(self) -> usize {
        usize::from(self.0 % 16)
    }

    /// Its row, from 0.
    pub fn y(self) -> usize {
        usize::from(self.0 / 16)
    }

    /// Its bit in a [`Cells`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::SIDE * 16).filter_map(|index| Self::new(index % 16, index / 16))
    }

    pub(crate) fn offset(self, dx: isize, dy: isize) -> Option<Self> {
        Self::new(self.x().checked_add_signed(dx)?, self.y().checked_add_signed(dy)?)
    }

    /// Where one of the [`SYMMETRIES`](Self::SYMMETRIES) takes this cell.
    #[inline]
    pub(crate) fn image(self, symmetry: u8) -> Self {
        let flip = |along: u8, bit: u8| if symmetry & bit == 0 { along } else { 14 - along };
        let (x, y) = (flip(self.0 % 16, 1), flip(self.0 / 16, 2));
        Self(if symmetry & 4 == 0 { y * 16 + x } else { x * 16 + y })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 16), self.y() + 1)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        Self::all().find(|cell| cell.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| {
            let word = typed::excerpt(word);
            ErrorKind::Syntax.error(text!(
                "“{word}” is not a cell from a1 to o15.",
                "“{word}”不是 a1 到 o15 的坐标。"
            ))
        })
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = Error;

    fn try_from(word: String) -> Result<Self> {
        word.parse()
    }
}

/// A set of cells, which yields them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells([u64; 4]);

impl Cells {
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn with(self, other: Self) -> Self {
        Self([0, 1, 2, 3].map(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub(crate) fn without(self, other: Self) -> Self {
        Self([0, 1, 2, 3].map(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Cell> {
        (0_u8..).zip(self.0).flat_map(|(word, mut bits)| {
            std::iter::from_fn(move || {
                let cell = (bits != 0).then(|| Cell(word * 64 + bits.trailing_zeros() as u8));
                bits &= bits.wrapping_sub(1);
                cell
            })
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}
