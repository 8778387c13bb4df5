//! A spreadsheet's row of sums, which under a column for each team looks just like a game.

use ladderlab_table::{Row, any_number, key};

/// What stands beside a figure that sums up the others.
const LABELS: &str = "total totals sum subtotal grandtotal average avg mean summe gesamt \
    合计 总计 总和 总分 小计 累计 平均 平均分 合計";
/// Fewer games or columns than this can add up to a real game by chance.
const TELLING: usize = 3;

/// Whether a cell is a word such as `Total`.
pub fn is_total(cell: &str) -> bool {
    let word = key(cell);
    LABELS.split_ascii_whitespace().any(|label| label == word)
}

pub(super) struct Totals<'a> {
    /// The teams' columns, and the first of the others.
    teams: &'a [usize],
    label: Option<usize>,
    /// For each column, the sum of its numbers so far and how many of them were not zero.
    sums: Vec<(f64, usize)>,
}

impl<'a> Totals<'a> {
    pub(super) fn new(teams: &'a [usize], width: usize) -> Self {
        let label = (0..width).find(|column| !teams.contains(column));
        Self { teams, label, sums: vec![(0.0, 0); teams.iter().max().map_or(0, |last| last + 1)] }
    }

    pub(super) fn add(&mut self, column: usize, number: f64) {
        let (sum, terms) = &mut self.sums[column];
        (*sum, *terms) = (*sum + number, *terms + usize::from(number != 0.0));
    }

    /// Whether `row` is labelled as a total, or else holds every team's sum and no date or game number.
    pub(super) fn are_in(&self, row: Row) -> bool {
        let label = self.label.map(|column| row.text(column));
        if label.is_some_and(|label| label.contains(char::is_numeric)) {
            return false;
        }
        let is_sum = |&column: &usize| {
            (any_number(row.text(column)).unwrap_or(0.0) - self.sums[column].0).abs() < 1e-6
        };
        let telling = || self.teams.iter().filter(|&&team| self.sums[team].1 >= TELLING).count();
        label.is_some_and(is_total)
            || (self.teams.iter().all(is_sum)
                && telling() + usize::from(label.is_some()) >= TELLING)
    }
}
