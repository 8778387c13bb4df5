//! Columns of numbers that no heading calls scores.

use foldhash::HashMap;

use super::{
    outcomes::Proposer,
    proposal::{Basis, Outcome},
};
use crate::{
    calendar,
    heading::Heading,
    top::{Column, Content},
    words::{Kind, Scheme},
};

/// In fewer rows, any numbers may look like scores.
const TELLING_ROWS: usize = 8;

impl Proposer<'_> {
    /// As many columns of numbers as teams, which are scores if nothing else could decide the games.
    pub(super) fn unheaded_numbers(&mut self) {
        use Kind::{Date, Game, Id, Round, Time};
        let (top, teams) = (self.top, self.in_file_order());
        let is_telling = top.lines.len() >= TELLING_ROWS;
        let mut numbers = top.find(|column| {
            let is_date = column.values().all(calendar::is_instant);
            column.holds(Content::Number)
                && !column.is_aside()
                && !column.heading.is_any(&[Id, Game, Round, Date, Time])
                && !is_date
        });
        numbers.retain(|column| !teams.contains(column));
        let is_label = |&column: &usize| {
            top.columns[column].is_counter()
                && (column < teams[0]
                    || (is_telling && column > teams[teams.len() - 1] + teams.len()))
        };
        while let Some(label) =
            numbers.iter().position(is_label).filter(|_| numbers.len() > teams.len())
        {
            numbers.remove(label);
        }
        // One column of larger numbers beside them is the crowd, or the year.
        let mut counts = numbers.clone();
        counts.retain(|&column| holds_counts(&top.columns[column]));
        if is_telling && counts.len() == teams.len() && numbers.len() == teams.len() + 1 {
            numbers = counts;
        }
        if numbers.len() >= teams.len() {
            let is_plain = numbers.len() == teams.len()
                && !is_label(&numbers[0])
                && (!top.table.has_header()
                    || (is_telling && self.look_like_scores(&teams, &numbers)));
            numbers.truncate(teams.len());
            let basis = if is_plain { Basis::Cells } else { Basis::Hunch };
            self.add_numbers(teams, numbers, basis, Outcome::Unheaded, 0);
        }
    }

    /// Whether nothing in a `number`'s heading gives it to another `team`.
    fn may_belong(&self, number: &Heading, team: &Heading) -> bool {
        let counts = [Scheme::Number, Scheme::Letter].iter().any(|&it| number.side(it).is_some());
        match self.teams.scheme {
            Some(scheme) if number.side(scheme).is_some() => {
                number.side(scheme) == team.side(scheme)
            }
            Some(Scheme::Opponent) => false,
            // Where the teams' headings are understood, `pitch` and `slot` are no pair.
            Some(_) => counts,
            None => counts || number.sides.is_empty(),
        }
    }

    /// Whether numbers under unknown headings are small counts that change from game to game, as
    /// seeds and ratings do not, in a table where no other column could say who won.
    fn look_like_scores(&self, teams: &[usize], numbers: &[usize]) -> bool {
        let (top, mut first, mut repeats, mut changes) = (self.top, HashMap::default(), 0, 0);
        for (&team, &number) in teams.iter().zip(numbers) {
            let (team, number) = (&top.columns[team], &top.columns[number]);
            if !self.may_belong(&number.heading, &team.heading)
                || number.heading.is(Kind::Place)
                || !holds_counts(number)
            {
                return false;
            }
            for (name, cell) in team.cells.iter().zip(&number.cells) {
                if let Some(earlier) = first.insert(name, cell) {
                    repeats += 1;
                    changes += usize::from(earlier != cell);
                }
            }
        }
        let may_decide = |&at: &usize| {
            let column = &top.columns[at];
            let names_team =
                |row| teams.iter().any(|&team| top.cell(row, team) == top.cell(row, at));
            column.heading.is_any(&[Kind::Winner, Kind::Result, Kind::Score, Kind::Points])
                || column.holds(Content::Scores) && !self.is_clock(at)
                || (0..top.lines.len()).any(names_team)
        };
        let mut others =
            (0..top.columns.len()).filter(|at| !teams.contains(at) && !numbers.contains(at));
        3 * changes > repeats && !others.any(|at| may_decide(&at))
    }
}

/// Whether a column has only small whole numbers, as goals and points are and ratings are not.
fn holds_counts(column: &Column) -> bool {
    column.values().all(|cell| cell.parse().is_ok_and(|count: u8| count <= 200))
}
