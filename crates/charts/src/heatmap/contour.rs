//! Contour lines by marching squares.
//!
//! The squares are those of a coarse lattice, but each crossing is found among the grid's own
//! cells, so a line is placed as exactly as the picture under it for a fraction of the work.

use ladderlab_rating::Grid;

/// About how many squares the lattice has along a side.
const SQUARES: usize = 72;

/// The columns and rows of a grid that contours are traced over.
pub(super) struct Lattice<'a> {
    grid: &'a Grid,
    columns: Vec<usize>,
    rows: Vec<usize>,
    /// The value at each point, row after row.
    values: Vec<f64>,
    squares: Vec<Square>,
    /// While a level is traced: for each edge by which a line enters a square, the edge by which it
    /// leaves, and whether a line leaves some square by it.
    next: Vec<Option<Edge>>,
    is_exit: Vec<bool>,
}

/// A square that some level may cross: its lower left point, and the extremes of its corners.
struct Square {
    point: usize,
    lowest: f64,
    highest: f64,
}

/// An edge is numbered twice the point at its lower or left end, plus one if it is upright.
type Edge = usize;

impl<'a> Lattice<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        let every_few = |count: usize, also: &[usize]| -> Vec<usize> {
            let stride = count.div_ceil(SQUARES);
            (0..count).filter(|i| i % stride == 0 || *i == count - 1 || also.contains(i)).collect()
        };
        let draws = grid.y().nearest(0.0);
        let columns = every_few(grid.x().count(), &[]);
        let rows = every_few(grid.y().count(), &[draws.saturating_sub(1), draws + 1]);
        let values: Vec<_> = rows
            .iter()
            .flat_map(|row| columns.iter().map(move |column| row * grid.x().count() + column))
            .map(|cell| grid.values()[cell])
            .collect();
        let (next, is_exit) = (vec![None; 2 * values.len()], vec![false; 2 * values.len()]);
        let mut lattice = Self { grid, columns, rows, values, squares: Vec::new(), next, is_exit };
        lattice.squares = lattice.uneven_squares();
        lattice
    }

    fn uneven_squares(&self) -> Vec<Square> {
        let width = self.columns.len();
        let mut squares = Vec::new();
        for (row, pair) in self.rows.windows(2).enumerate() {
            // Values jump between a win, a draw and a loss. Every level would pile up there.
            if self.grid.y().at(pair[0]) * self.grid.y().at(pair[1]) <= 0.0 {
                continue;
            }
            for point in row * width..(row + 1) * width - 1 {
                let [a, b, c, d] = [0, 1, width, width + 1].map(|step| self.values[point + step]);
                let (lowest, highest) = (a.min(b).min(c).min(d), a.max(b).max(c).max(d));
                if lowest < highest && !(a + b + c + d).is_nan() {
                    squares.push(Square { point, lowest, highest });
                }
            }
        }
        squares
    }

    /// The lines around the cells that are at least as far from zero as `level`, on its side.
    pub(super) fn trace(&mut self, level: f64) -> Vec<Vec<(f64, f64)>> {
        let beyond = |value: f64| if level > 0.0 { value >= level } else { value <= level };
        let entries = self.link(beyond);
        let mut lines = Vec::new();
        // Open lines are followed from their starts. What is left after that is loops.
        for is_loop in [false, true] {
            for &start in &entries {
                if self.next[start].is_some() && self.is_exit[start] == is_loop {
                    let (mut line, mut next) = (Vec::new(), Some(start));
                    while let Some(edge) = next {
                        line.push(self.crossing(edge, beyond));
                        (next, self.is_exit[edge]) = (self.next[edge].take(), false);
                    }
                    lines.push(line);
                }
            }
        }
        lines
    }

    /// Joins up the edges that lines cross, and returns those by which they enter a square.
    fn link(&mut self, beyond: impl Fn(f64) -> bool) -> Vec<Edge> {
        let width = self.columns.len();
        let mut entries = Vec::new();
        for &Square { point, lowest, highest } in &self.squares {
            if beyond(lowest) != beyond(highest) {
                let corners = [point, point + 1, point + width + 1, point + width];
                let inside = corners.map(|corner| beyond(self.values[corner]));
                let edges = [2 * point, 2 * point + 3, 2 * (point + width), 2 * point + 1];
                for side in (0..4).filter(|&side| inside[side] && !inside[(side + 1) % 4]) {
                    let exit = (side + 1..side + 4).find(|&later| inside[(later + 1) % 4]);
                    let Some(exit) = exit.map(|exit| edges[exit % 4]) else { continue };
                    (self.next[edges[side]], self.is_exit[exit]) = (Some(exit), true);
                    entries.push(edges[side]);
                }
            }
        }
        entries
    }

    /// The first boundary between two cells along `edge` at which `beyond` changes.
    fn crossing(&self, edge: Edge, beyond: impl Fn(f64) -> bool) -> (f64, f64) {
        let (point, width) = (edge / 2, self.columns.len());
        let (column, row) = (self.columns[point % width], self.rows[point / width]);
        let (across, up) = (1 - edge % 2, edge % 2);
        let (x, y) = (self.grid.x(), self.grid.y());
        let is_beyond =
            |n: usize| beyond(self.grid.values()[(row + n * up) * x.count() + column + n * across]);
        let length = if up == 1 {
            self.rows[point / width + 1] - row
        } else {
            self.columns[point % width + 1] - column
        };
        let same = (1..length).take_while(|&n| is_beyond(n) == is_beyond(0)).count() as f64;
        (
            x.at(column) + (same + 0.5) * across as f64 * x.step(),
            y.at(row) + (same + 0.5) * up as f64 * y.step(),
        )
    }
}

#[cfg(test)]
mod tests {
    use ladderlab_rating::{Game, Layer, Plane, Rule};

    use super::*;

    #[test]
    fn a_cone_gives_one_closed_circle() {
        let rule = Rule::parse(
            r#"format = 1
            name = "Cone"
            kind = "ladder"
            start = 0
            domain = { scores = [0, 400], gap = 400 }
            win = { winner = "200 - sqrt(gap^2 + (margin - 200)^2)", loser = 0 }"#,
        )
        .unwrap();
        let plane = Plane::new(&rule, &Game::new([0.0; 2], [0.0; 2]), Layer::Mine).unwrap();
        let grid = plane.grid(plane.home(), 800, 800);
        let [circle] = Lattice::new(&grid).trace(50.0).try_into().unwrap();
        assert_eq!(circle.first(), circle.last());
        assert!(circle.len() > 50);
        for (x, y) in circle {
            assert!((x.hypot(y - 200.0) - 150.0).abs() <= 0.5, "({x}, {y})");
        }
    }
}
