//! The stones on the board, with their patterns kept up to date.

use std::sync::LazyLock;

use ladderlab_text::{Error, Result, text};
use serde::{Deserialize, Serialize};

use crate::{
    Cell,
    cell::Cells,
    patterns::{self, Patterns, STRETCHES, Stretches},
};

/// A player. Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// X.
    Black,
    /// O.
    White,
}

impl Side {
    /// The other player.
    pub(crate) fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// Black won.
    Black,
    /// White won.
    White,
    /// The board is full.
    Draw,
}

impl From<Side> for Ending {
    fn from(winner: Side) -> Self {
        if winner == Side::Black { Self::Black } else { Self::White }
    }
}

/// Rows, columns and both diagonals.
const LINES: usize = 15 + 15 + 29 + 29;

/// What is fixed about a cell.
#[derive(Clone, Copy, Default)]
struct Place {
    /// For each of its lines: the line, its bit in it, and the bits that are off the board.
    lines: [(u8, u8, u32); 4],
    /// The cells within one step along a ray, and within two.
    near: [Cells; 2],
}

static PLACES: LazyLock<[Place; 256]> = LazyLock::new(|| {
    let mut places = [Place::default(); 256];
    // Bit 0 of a line is never a cell, so every stretch has a wall below it.
    let lines = |cell: Cell| {
        let (x, y) = (cell.x(), cell.y());
        [(y, x + 1), (15 + x, y + 1), (44 + x - y, x + 1), (59 + x + y, x + 1)]
    };
    let mut walls = [u32::MAX; LINES];
    for (line, bit) in Cell::all().flat_map(lines) {
        walls[line] &= !(1 << bit);
    }
    for cell in Cell::all() {
        let ring = |reach: isize| -> Cells {
            (0..9)
                .filter_map(|ray| cell.offset((ray % 3 - 1) * reach, (ray / 3 - 1) * reach))
                .collect()
        };
        places[cell.index()] = Place {
            lines: lines(cell).map(|(line, bit)| (line as u8, bit as u8, walls[line])),
            near: [ring(1), ring(1).with(ring(2))],
        };
    }
    places
});

/// A position on the 15 x 15 board, where five or more in a row wins.
#[derive(Clone, Copy)]
pub struct Position {
    /// Each side's stones, as a set and line by line.
    stones: [Cells; 2],
    lines: [[u16; LINES]; 2],
    patterns: [Patterns; 2],
    /// The cells within two steps of a stone.
    near: Cells,
    count: usize,
    last: Cell,
    to_move: Side,
    tables: (&'static Stretches, &'static [Place; 256]),
}

impl Default for Position {
    /// The empty board.
    fn default() -> Self {
        Self {
            stones: Default::default(),
            lines: [[0; LINES]; 2],
            patterns: Default::default(),
            near: Cells::default(),
            count: 0,
            last: Cell::CENTRE,
            to_move: Side::Black,
            tables: (&STRETCHES, &PLACES),
        }
    }
}

impl Position {
    /// The position after these moves, Black's first.
    ///
    /// # Errors
    /// If a move is to a taken cell, or comes after the end of the game.
    pub fn after(moves: &[Cell]) -> Result<Self> {
        let mut position = Self::default();
        for &cell in moves {
            position.play(cell)?;
        }
        Ok(position)
    }

    /// A position set up with any numbers of stones.
    ///
    /// # Errors
    /// If a cell is given twice.
    pub fn set_up(black: &[Cell], white: &[Cell], to_move: Side) -> Result<Self> {
        let mut position = Self::default();
        for (side, cells) in [(Side::Black, black), (Side::White, white)] {
            for &cell in cells {
                position.check_free(cell)?;
                position.to_move = side;
                position.place(cell);
            }
        }
        Ok(Self { to_move, ..position })
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The result, if the game is over.
    pub(crate) fn ending(&self) -> Option<Ending> {
        let winner = [Side::Black, Side::White]
            .into_iter()
            .find(|&side| self.patterns[side as usize].has_five());
        winner.map(Ending::from).or((self.count == Cell::SIDE * Cell::SIDE).then_some(Ending::Draw))
    }

    /// Makes a move.
    pub(crate) fn play(&mut self, cell: Cell) -> Result<()> {
        self.check_legal(cell)?;
        self.place(cell);
        Ok(())
    }

    pub(crate) fn check_legal(&self, cell: Cell) -> Result<()> {
        if self.ending().is_some() {
            return Err(Error::new(text!(
                "{cell} comes after the end of the game.",
                "{cell} 下在了对局结束之后。"
            )));
        }
        self.check_free(cell)
    }

    fn check_free(&self, cell: Cell) -> Result<()> {
        if self.taken().contains(cell) {
            return Err(Error::new(text!("{cell} is taken.", "{cell} 已经有棋子了。")));
        }
        Ok(())
    }

    fn taken(&self) -> Cells {
        self.stones[0].with(self.stones[1])
    }

    /// Makes a move that is known to be legal.
    #[inline]
    pub(crate) fn place(&mut self, cell: Cell) {
        let (mover, place) = (self.to_move as usize, &self.tables.1[cell.index()]);
        [self.patterns[mover], self.patterns[1 - mover]] = self.patterns_after(cell);
        for &(line, bit, _) in &place.lines {
            self.lines[mover][usize::from(line)] |= 1 << bit;
        }
        self.stones[mover].insert(cell);
        self.near = self.near.with(place.near[1]);
        (self.count, self.last, self.to_move) = (self.count + 1, cell, self.to_move.other());
    }

    /// The patterns of the side to move and of the other.
    #[inline]
    pub(crate) fn patterns(&self) -> [Patterns; 2] {
        [self.patterns[self.to_move as usize], self.patterns[self.to_move.other() as usize]]
    }

    /// The same two, if the side to move played `cell`.
    #[inline]
    pub(crate) fn patterns_after(&self, cell: Cell) -> [Patterns; 2] {
        let (ours, theirs) =
            (&self.lines[self.to_move as usize], &self.lines[self.to_move.other() as usize]);
        let [mut mover, mut opponent] = self.patterns();
        for &(line, bit, walls) in &self.tables.1[cell.index()].lines {
            let line = usize::from(line);
            let changes =
                self.tables.0.changes(ours[line].into(), theirs[line].into(), walls, bit.into());
            (mover, opponent) = (mover.plus(changes[0]), opponent.plus(changes[1]));
        }
        [mover, opponent]
    }

    /// The rating for the player who just moved.
    pub(crate) fn rating(&self) -> i16 {
        let [next, mover] = self.patterns();
        patterns::rate(mover, next)
    }

    /// The turns and reflections, other than none, that leave this position as it is.
    pub(crate) fn symmetries(&self) -> impl Iterator<Item = u8> {
        let keeps = |cell: Cell, symmetry| {
            self.stones
                .iter()
                .all(|side| side.contains(cell) == side.contains(cell.image(symmetry)))
        };
        // The last move alone rules out nearly every symmetry.
        (1..Cell::SYMMETRIES)
            .filter(move |&s| keeps(self.last, s) && self.taken().iter().all(|cell| keeps(cell, s)))
    }

    /// The moves worth considering: those near a stone, and one of each set of twins.
    pub(crate) fn candidates(&self) -> Cells {
        let near = match self.count {
            0 => Cells::from_iter([Cell::CENTRE]),
            1..3 => self.taken().iter().fold(Cells::default(), |near, cell| {
                near.with(self.tables.1[cell.index()].near[0])
            }),
            _ => self.near,
        };
        let free = near.without(self.taken());
        self.symmetries()
            .fold(free, |kept, s| kept.iter().filter(|&cell| cell <= cell.image(s)).collect())
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    /// Judges a stretch from the definitions, by trying moves.
    fn judge(stretch: &[bool]) -> Patterns {
        fn moves(stretch: &[bool]) -> impl Iterator<Item = Vec<bool>> {
            let with = |cell: usize| [&stretch[..cell], &[true], &stretch[cell + 1..]].concat();
            (0..stretch.len()).filter(|&cell| !stretch[cell]).map(with)
        }
        let five = |stretch: &[bool]| stretch.windows(5).any(|run| run == [true; 5]);
        let fours = |stretch: &[bool]| moves(stretch).filter(|next| five(next)).count() as u8;
        let three = |stretch: &[bool]| moves(stretch).any(|next| fours(&next) > 1);
        match fours(stretch) {
            _ if stretch.iter().filter(|&&stone| stone).count() < 2 => Patterns::default(),
            _ if five(stretch) => Patterns::new(0, 0, 0, 1),
            0 if three(stretch) => Patterns::new(0, 1, 0, 0),
            0 => Patterns::new(
                moves(stretch).any(|next| fours(&next) > 0 || three(&next)).into(),
                0,
                0,
                0,
            ),
            fours => Patterns::new(0, 0, fours, 0),
        }
    }

    fn recount(position: &Position, side: usize) -> Patterns {
        let mut total = Patterns::default();
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            for start in Cell::all().filter(|cell| cell.offset(-dx, -dy).is_none()) {
                let line: Vec<_> =
                    std::iter::successors(Some(start), |cell| cell.offset(dx, dy)).collect();
                for cells in line.split(|&cell| position.stones[1 - side].contains(cell)) {
                    let stretch: Vec<_> =
                        cells.iter().map(|&cell| position.stones[side].contains(cell)).collect();
                    total = total.plus(judge(&stretch));
                }
            }
        }
        total
    }

    #[test]
    fn the_incremental_count_equals_a_full_recount() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
        for _ in 0..6 {
            let mut position = Position::default();
            while position.count < 225 {
                let free: Vec<_> =
                    Cell::all().filter(|&cell| !position.taken().contains(cell)).collect();
                position.place(free[random.next_u32() as usize % free.len()]);
                if position.count % 15 == 0 {
                    assert_eq!(position.patterns, [0, 1].map(|side| recount(&position, side)));
                }
            }
        }
    }

    #[test]
    fn known_shapes_count_as_players_would_say() {
        let black = |stones: &str, white: &str| {
            Position::set_up(&Cell::list(stones).unwrap(), &Cell::list(white).unwrap(), Side::White)
                .unwrap()
                .patterns[0]
        };
        assert_eq!(black("g8 h8", ""), Patterns::new(1, 0, 0, 0));
        assert_eq!(black("g7 h8 j10", ""), Patterns::new(0, 1, 0, 0));
        assert_eq!(black("g8 h8 i8", "e8 k8"), Patterns::new(1, 0, 0, 0));
        assert_eq!(black("a1 a2 a3 a4", ""), Patterns::new(0, 0, 1, 0));
        assert_eq!(black("k6 j7 i8 h9", ""), Patterns::new(0, 0, 2, 0));
        assert_eq!(black("a1 a2 a3 a4", "a5"), Patterns::default());
        assert!(black("j15 k15 l15 m15 n15 o15", "").has_five());
    }

    #[test]
    fn twins_are_kept_once() {
        let count = |moves| {
            Position::after(&Cell::list(moves).unwrap()).unwrap().candidates().iter().count()
        };
        // Beside the centre or diagonal to it; then ten neighbours, two of them on the mirror line.
        assert_eq!([count(""), count("h8"), count("h8 h9")], [1, 2, 6]);
    }
}
