//! A heatmap as a file.

use std::fmt::Write;

use ladderlab_rating::{Given, Plane};
use ladderlab_text::csv::{self, Cell};

use super::Heatmap;

impl Heatmap {
    /// The chart as an SVG document. Its cells are vector shapes, one path for each colour.
    pub fn svg(&self) -> String {
        let (columns, rows) = (self.grid.x().count(), self.grid.y().count());
        let mut paths = Vec::<([u8; 4], String)>::new();
        for (y, row) in self.pixels(columns, rows).chunks(columns).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let colour = paths.binary_search_by_key(&run[0], |path| path.0);
                let colour = colour.inspect_err(|&at| paths.insert(at, (run[0], String::new())));
                let (Ok(at) | Err(at)) = colour;
                let _ = write!(paths[at].1, "M{x} {y}.5h{}", run.len());
                x += run.len();
            }
        }

        let [(left, top), (right, bottom)] = self.figure.corners(self.plot());
        let (width, height) = (right - left, bottom - top);
        let mut cells = format!(
            "\n<svg x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {columns} {rows}\" preserveAspectRatio=\"none\" \
             shape-rendering=\"crispEdges\" fill=\"none\">\n"
        );
        for ([red, green, blue, _], path) in paths {
            let _ =
                writeln!(cells, r##"<path stroke="#{red:02x}{green:02x}{blue:02x}" d="{path}"/>"##);
        }
        self.figure.svg(&(cells + "</svg>"))
    }

    /// The cells as CSV, one to a row: `rating_gap`, `score_gap`, `value` (empty where undefined),
    /// then the cell's game in the columns that `ladderlab calc --batch` reads. `plane` is the one
    /// that the chart was made from.
    pub fn csv(&self, plane: &Plane) -> String {
        let mut headings = ["rating_gap", "score_gap", "value"].map(str::to_owned).to_vec();
        let teams = plane.game().scores.len();
        headings.extend(csv::seat_headings(&["rating", "score"], teams));
        let mut given = Vec::new();
        for Given { name, values, .. } in plane.rule().departures(teams) {
            headings.extend(if values.len() > 1 {
                csv::seat_headings(&[&name], teams)
            } else {
                vec![name]
            });
            given.extend(values);
        }
        csv::to_string(headings, |rows| {
            for (row, y) in self.grid.y().positions().enumerate() {
                for (column, x) in self.grid.x().positions().enumerate() {
                    let value = self.grid.value(column, row).map_or(Cell::Empty, Cell::Number);
                    let game = plane.game_at(x, y);
                    let game = game
                        .ratings
                        .into_iter()
                        .chain(game.scores)
                        .chain(given.iter().copied())
                        .map(Cell::Number);
                    rows.write([Cell::Number(x), Cell::Number(y), value].into_iter().chain(game))?;
                }
            }
            Ok(())
        })
    }
}
