//! The plane behind a heatmap: the rating change over rating gap and score gap.

mod axis;
mod grid;
mod sweep;
mod window;

pub use axis::Axis;
use ladderlab_expr::Interval;
use ladderlab_text::{ErrorKind, Result, number, text};
use serde::{Deserialize, Serialize};

use crate::{Game, Rule};
use grid::Extent;

pub use grid::Grid;
pub use window::Window;

/// The most cells in a grid.
const MAX_CELLS: usize = 2048 * 2048;

/// Whose change a plane shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    /// The first team's.
    #[default]
    Mine,
    /// The second team's.
    Theirs,
    /// The two added up.
    Sum,
}

/// Every game that differs from a given one in my rating and in the score gap.
///
/// Across is my rating minus the opponent's, and up is my score minus theirs. The opponent's
/// rating, the lower of our two scores and any other teams stay as they are in the given game.
///
/// ```
/// # use ladderlab_rating::{Game, Layer, Plane, Rule};
/// let rule = Rule::builtin("thuai4")?;
/// let plane = Plane::new(&rule, &Game::new([300.0, 300.0], [250.0, 150.0]), Layer::Mine)?;
/// let grid = plane.grid(plane.home(), 800, 500);
/// assert_eq!(grid.value(grid.x().nearest(0.0), grid.y().nearest(-100.0)), Some(-14.0));
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plane<'a> {
    rule: &'a Rule,
    baseline: Option<&'a Rule>,
    game: Game,
    layer: Layer,
}

impl<'a> Plane<'a> {
    /// The plane through `game`.
    ///
    /// # Errors
    /// If the game has the wrong number of teams or a number out of range.
    pub fn new(rule: &'a Rule, game: &Game, layer: Layer) -> Result<Self> {
        game.check(rule)?;
        Ok(Self { rule, baseline: None, game: game.clone(), layer })
    }

    /// This plane less the same one under `baseline`: a map of where two rules differ.
    #[must_use]
    pub fn minus(self, baseline: &'a Rule) -> Self {
        Self { baseline: Some(baseline), ..self }
    }

    /// The rule shown.
    pub fn rule(&self) -> &'a Rule {
        self.rule
    }

    /// The rule subtracted, if any.
    pub fn baseline(&self) -> Option<&'a Rule> {
        self.baseline
    }

    /// Whose change is shown.
    pub fn layer(&self) -> Layer {
        self.layer
    }

    /// The game that the plane goes through.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where that game lies.
    pub fn position(&self) -> (f64, f64) {
        let Game { ratings, scores } = &self.game;
        (ratings[0] - ratings[1], scores[0] - scores[1])
    }

    /// The lower of our two scores, which is the same all over the plane.
    pub fn loser_score(&self) -> f64 {
        self.game.scores[0].min(self.game.scores[1])
    }

    /// The game at a point.
    pub fn game_at(&self, x: f64, y: f64) -> Game {
        let mut game = self.game.clone();
        game.ratings[0] = self.rating_at(x);
        game.scores[..2].copy_from_slice(&self.scores_at(y));
        game
    }

    fn rating_at(&self, x: f64) -> f64 {
        self.game.ratings[1] + x
    }

    fn scores_at(&self, y: f64) -> [f64; 2] {
        [self.loser_score() + y.max(0.0), self.loser_score() + (-y).max(0.0)]
    }

    /// The window that shows the rule's domain, widened if need be to hold the game.
    pub fn home(&self) -> Window {
        let domain = self.rule.domain();
        let (x, y) = self.position();
        let headroom = (domain.scores.1 - self.loser_score()).max(domain.score_span() / 10.0);
        let both_ways = |reach: f64, game: f64| {
            let reach =
                if game.abs() > reach { number::round_to(game.abs() * 1.2, 2) } else { reach };
            (-reach, reach)
        };
        let (left, right) = both_ways(domain.gap, x);
        // My rating stays among those that the rule is for, if both teams' are.
        let allowed = domain
            .ratings
            .map(|(low, high)| (low - self.game.ratings[1], high - self.game.ratings[1]));
        let allowed = allowed.filter(|&(low, high)| low <= x.min(0.0) && x.max(0.0) <= high);
        let x = allowed.map_or((left, right), |(low, high)| (left.max(low), right.min(high)));
        Window { x, y: both_ways(headroom, y) }
    }

    /// The nearest window to `window` that can be drawn.
    pub fn tame(&self, window: Window) -> Window {
        let domain = self.rule.domain();
        window.tamed((2.0 * domain.rating_step(), 2.0 * domain.score_step()))
    }

    /// Cells at round positions over `window`: about `columns` by `rows`, or fewer where finer
    /// cells would split whole points.
    pub fn grid(&self, window: Window, columns: usize, rows: usize) -> Grid {
        let (x, y) = self.axes(window, columns, rows);
        self.grid_on(x, y)
    }

    /// The positions of that [`grid`](Self::grid)'s columns and rows.
    pub fn axes(&self, window: Window, columns: usize, rows: usize) -> (Axis, Axis) {
        let (window, domain) = (self.tame(window), self.rule.domain());
        let excess = (columns as f64 * rows as f64 / self.most_cells() as f64).max(1.0).sqrt();
        let fewer = |count: usize| ((count as f64 / excess) as usize).min(self.most_cells() / 3);
        (
            Axis::round(window.x, fewer(columns), domain.rating_step()),
            Axis::round(window.y, fewer(rows), domain.score_step()),
        )
    }

    /// Exactly `columns` by `rows` cells over `window`, wherever they fall.
    ///
    /// # Errors
    /// If that is no cells, or too many.
    pub fn exact_grid(&self, window: Window, columns: usize, rows: usize) -> Result<Grid> {
        let most = self.most_cells();
        if !(1..=most).contains(&columns.saturating_mul(rows)) {
            return Err(ErrorKind::Limit.error(text!(
                "A grid for this rule has 1 to {most} cells.",
                "这条规则的网格须有 1 到 {most} 个格子。"
            )));
        }
        let window = self.tame(window);
        Ok(self.grid_on(Axis::exact(window.x, columns), Axis::exact(window.y, rows)))
    }

    fn most_cells(&self) -> usize {
        let most = self.rule.affordable(MAX_CELLS);
        self.baseline.map_or(most, |baseline| most.min(baseline.affordable(MAX_CELLS)))
    }

    fn grid_on(&self, x: Axis, y: Axis) -> Grid {
        let mut extent = Extent::EMPTY;
        let values = self.rows(&listed(x), &listed(y), &mut |row, span| extent.include(row, span));
        Grid { x, y, values, extent }
    }

    /// The value at every pair of `xs` and `ys`, row after row. NaN stands for undefined.
    pub fn values(&self, xs: &[f64], ys: &[f64]) -> Vec<f64> {
        self.rows(xs, ys, &mut |_, _| ())
    }

    /// The same, showing each row and its span to `on_row` as it is finished.
    fn rows(
        &self,
        xs: &[f64],
        ys: &[f64],
        on_row: &mut dyn FnMut(&mut [f64], Interval),
    ) -> Vec<f64> {
        let Some(rule) = self.baseline else { return self.sweep(xs, ys, on_row) };
        let baseline = Self { rule, baseline: None, game: self.game.seated_for(rule), ..*self };
        let mut subtracted = baseline.values(xs, ys).into_iter();
        self.sweep(xs, ys, &mut |row, _| {
            for (value, other) in row.iter_mut().zip(&mut subtracted) {
                let difference = *value - other;
                *value = if difference.is_finite() { difference } else { f64::NAN };
            }
            on_row(row, Interval::spanning(row));
        })
    }
}

fn listed(axis: Axis) -> Vec<f64> {
    axis.positions().collect()
}
