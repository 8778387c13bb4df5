//! Columns of numbers that no heading calls scores, and what their cells say for that.

use foldhash::HashMap;

use super::{
    outcomes::Proposer,
    proposal::{Basis, Outcome},
};
use crate::{
    calendar,
    heading::Heading,
    marks,
    rivalry::{named_seat, picks_between},
    scores,
    top::{Column, Content, Top},
    words::{Kind, Mark, SIDES, Scheme},
};

/// In fewer rows, any numbers may look like scores.
const TELLING_ROWS: usize = 8;
/// No more columns of numbers are paired.
const MOST_COLUMNS: usize = 24;
/// Goals and points are no larger, and ratings are.
const MOST_POINTS: f64 = 200.0;

/// Two columns that may measure the same thing for the two teams of each game.
struct Measure {
    /// In the order in which the teams stand.
    columns: [usize; 2],
    /// Each row that has both numbers, and those.
    rows: Vec<(usize, [f64; 2])>,
}

impl Measure {
    fn new(top: &Top, columns: [usize; 2]) -> Self {
        let numbers = |row| {
            let [first, second] = columns.map(|at| scores::any(top.cell(row, at)));
            Some((row, [first?, second?]))
        };
        Self { columns, rows: (0..top.lines.len()).filter_map(numbers).collect() }
    }

    fn side(&self, seat: usize) -> impl Iterator<Item = f64> {
        self.rows.iter().map(move |(_, numbers)| numbers[seat])
    }

    /// Who has more in each row, if either does.
    fn leaders(&self) -> impl Iterator<Item = (usize, Option<usize>)> {
        self.rows.iter().map(|&(row, [a, b])| (row, (a != b).then_some(usize::from(b > a))))
    }

    fn holds_counts(&self) -> bool {
        let is_count = |it: f64| (0.0..=MOST_POINTS).contains(&it) && it.fract() == 0.0;
        self.side(0).chain(self.side(1)).all(is_count)
    }

    /// Whether the two are of a size, and not all but always level.
    fn is_even(&self) -> bool {
        let [a, b] = [0, 1].map(|seat| self.side(seat).map(f64::abs).sum::<f64>());
        let decided = self.leaders().filter(|row| row.1.is_some()).count();
        a.max(b) <= 5.0 * a.min(b) && 6 * decided >= self.rows.len() && decided > 0
    }

    /// Whether one side falls from row to row, as it does down a leaderboard.
    fn falls(&self) -> bool {
        (0..2)
            .any(|seat| self.side(seat).is_sorted_by(|a, b| a >= b) && !self.side(seat).is_sorted())
    }

    /// Whether a team's number changes from game to game, as its seed and its id do not.
    fn changes(&self, teams: [&Column; 2]) -> bool {
        let (mut last, mut repeats, mut changes) = (HashMap::default(), 0, 0);
        for (row, numbers) in &self.rows {
            for (team, number) in teams.iter().zip(numbers) {
                if let Some(earlier) = last.insert(&team.cells[*row], number) {
                    repeats += 1;
                    changes += usize::from(earlier != number);
                }
            }
        }
        repeats < 4 || 3 * changes > repeats
    }

    /// Whether `column` shows in every row who has more: by name, or by a code in any language.
    fn is_told_by(&self, column: &Column, teams: [&Column; 2]) -> bool {
        let leads = |seat| self.leaders().filter(|row| row.1 == Some(seat)).count();
        if self.rows.len() < TELLING_ROWS || leads(0) < 2 || leads(1) < 2 {
            return false;
        }
        if picks_between(column, teams) {
            let agrees = |(row, leader): (_, Option<_>)| {
                leader.is_none() || leader == named_seat(column, teams, row)
            };
            return self.leaders().all(agrees);
        }
        self.surprises(column) == Some(0)
    }

    /// In how many rows a column of up to three codes goes with another leader than it mostly does.
    fn surprises(&self, column: &Column) -> Option<usize> {
        let mut tallies = HashMap::<_, [usize; 3]>::default();
        for (row, leader) in self.leaders() {
            tallies.entry(&column.cells[row]).or_default()[leader.unwrap_or(2)] += 1;
        }
        let usual = tallies.values().map(|tally| tally.iter().fold(0, |most, &it| it.max(most)));
        (tallies.len() <= 3).then(|| self.rows.len() - usual.sum::<usize>())
    }

    /// Whether a yes or no follows who has more, but not always, as winning does with kills.
    fn is_overruled_by(&self, column: &Column) -> bool {
        let is_close = |surprises| surprises > 0 && 5 * surprises <= self.rows.len();
        column.distinct().len() == 2
            && column.holds_flags()
            && self.surprises(column).is_some_and(is_close)
    }

    /// Whether these are never less than the `part`'s, as at full time and at half time.
    fn includes(&self, part: &Self) -> bool {
        self.rows.len() == part.rows.len()
            && (0..2).all(|seat| self.side(seat).zip(part.side(seat)).all(|(all, it)| it <= all))
    }
}

impl Proposer<'_> {
    /// Numbers for each team, which are scores if another column bears them out or none could.
    pub(super) fn unheaded_numbers(&mut self) {
        let (teams, numbers) = (self.in_file_order(), self.numbers_in_play());
        let is_telling = self.top.lines.len() >= TELLING_ROWS;
        let is_bare = !self.top.table.has_header()
            && numbers.len() == teams.len()
            && !self.is_label(numbers[0])
            && !self.others(&numbers).any(|at| self.may_decide(at));
        match teams[..] {
            [first, second] if is_telling => self.measures([first, second], &numbers, is_bare),
            _ if numbers.len() < teams.len() => {}
            _ => {
                let are_scores = is_bare || (is_telling && self.look_like_scores(&teams, &numbers));
                let basis = match () {
                    () if are_scores => Basis::Cells,
                    () if numbers.len() == teams.len() || !is_telling => Basis::Hunch,
                    () => Basis::Bare,
                };
                let numbers = numbers[..teams.len()].to_vec();
                self.add_numbers(teams, numbers, basis, Outcome::Unheaded, 0);
            }
        }
    }

    /// The columns of numbers that are not known to be something else.
    fn numbers_in_play(&self) -> Vec<usize> {
        use Kind::{Date, Game, Id, Round, Time};
        let mut numbers = self.top.find(|column| {
            column.holds(Content::Number)
                && !column.is_aside()
                && !column.heading.is_any(&[Id, Game, Round, Date, Time])
                && !column.values().all(calendar::is_instant)
        });
        numbers.retain(|column| !self.teams.columns.contains(column));
        numbers.truncate(MOST_COLUMNS);
        while let Some(label) = numbers.iter().position(|&at| self.is_label(at))
            && numbers.len() > self.teams.columns.len()
        {
            numbers.remove(label);
        }
        numbers
    }

    /// Whether a column counts rows or rounds, where it cannot be a score that happens to rise.
    fn is_label(&self, at: usize) -> bool {
        let (teams, column) = (self.in_file_order(), &self.top.columns[at]);
        let is_apart = at > teams[teams.len() - 1] + teams.len();
        column.is_counter()
            && (at < teams[0]
                || (self.top.lines.len() >= TELLING_ROWS
                    && (is_apart || column.distinct().len() > 3)))
    }

    /// The columns that hold neither teams nor these `numbers`.
    fn others(&self, numbers: &[usize]) -> impl Iterator<Item = usize> {
        let is_other = |at: &usize| !self.teams.columns.contains(at) && !numbers.contains(at);
        (0..self.top.columns.len()).filter(is_other)
    }

    /// Whether a column could say who won.
    fn may_decide(&self, at: usize) -> bool {
        let (top, column) = (self.top, &self.top.columns[at]);
        let names_team = |&row: &usize| {
            self.teams.columns.iter().any(|&team| top.cell(row, team) == top.cell(row, at))
        };
        let picks = match self.teams.columns[..] {
            [first, second] => picks_between(column, [first, second].map(|at| &top.columns[at])),
            _ => 2 * (0..top.lines.len()).filter(names_team).count() > top.lines.len(),
        };
        let is_verdict = |cell| matches!(Mark::leading(cell), Some(Mark::Won | Mark::Lost));
        let has_verdicts = column.distinct().len() > 1
            && !column.holds_flags()
            && 2 * column.values().filter(|cell| is_verdict(cell)).count() > column.filled();
        let is_headed =
            column.heading.is_any(&[Kind::Winner, Kind::Result, Kind::Score, Kind::Points]);
        let is_open = (is_headed && column.filled() > 0) || picks || has_verdicts;
        (is_open && !column.is_aside()) || self.holds_unheaded_scores(at)
    }

    /// Whether a column has words, and no other has either words or numbers that could decide.
    pub(super) fn is_sole_verdict(&self, at: usize) -> bool {
        self.top.columns[at].holds(Content::Text)
            && !self.others(&[at]).any(|other| self.may_decide(other))
            && !self.has_scores()
    }

    /// For three teams or more: one column of small counts for each, and nothing else that decides.
    fn look_like_scores(&self, teams: &[usize], numbers: &[usize]) -> bool {
        let is_score = |seat: usize| {
            let next = (seat + 1) % teams.len();
            let measure = Measure::new(self.top, [numbers[seat], numbers[next]]);
            self.may_belong(numbers[seat], teams[seat])
                && !self.is_foreign(numbers[seat])
                && measure.holds_counts()
                && measure.changes([seat, next].map(|seat| &self.top.columns[teams[seat]]))
        };
        numbers.len() == teams.len()
            && (0..teams.len()).all(is_score)
            && !self.others(numbers).any(|at| self.may_decide(at))
    }

    /// For two teams: the likeliest pair among `numbers`. In a table that `is_bare` they are all.
    fn measures(&mut self, teams: [usize; 2], numbers: &[usize], is_bare: bool) {
        let (top, names) = (self.top, teams.map(|at| &self.top.columns[at]));
        // A score follows its team more often than not.
        let (before, after) = numbers.split_at(numbers.partition_point(|&at| at < teams[0]));
        let pairs = after.iter().chain(before).flat_map(|&a| numbers.iter().map(move |&b| [a, b]));
        let mut all: Vec<_> = pairs
            .filter(|&columns| self.are_paired(teams, columns))
            .map(|columns| Measure::new(top, columns))
            .collect();
        all.retain(|it| {
            3 * it.rows.len() > top.lines.len() && it.is_even() && !it.falls() && it.changes(names)
        });
        let teller = |measure: &Measure| {
            self.others(&measure.columns).find(|&at| measure.is_told_by(&top.columns[at], names))
        };
        let counts: Vec<_> = all.iter().filter(|it| it.holds_counts()).collect();
        let nearest = counts.first().copied().or(all.first());
        let Some(nearest) = nearest else {
            if let [first, second, ..] = *numbers {
                let basis = if numbers.len() == 2 && is_bare { Basis::Hunch } else { Basis::Bare };
                self.add_numbers(teams.into(), vec![first, second], basis, Outcome::Unheaded, 0);
            }
            return;
        };
        let told = counts.iter().copied().take(3).find(|it| teller(it).is_some());
        let best = told.filter(|told| !nearest.includes(told)).unwrap_or(nearest);
        let is_rival = |other: &&&Measure| other.columns != best.columns && !best.includes(other);
        let is_disputed = |at| self.may_decide(at) || best.is_overruled_by(&top.columns[at]);
        // Numbers in front of both teams are more often the round and the table.
        let is_near = best.columns.iter().all(|&at| at + 1 >= teams[0] && at <= teams[1] + 3);
        let is_alone = best.holds_counts()
            && (is_near || self.are_twins(best.columns))
            && !self.is_foreign(best.columns[0])
            && !counts.iter().any(|it| is_rival(&it));
        let is_sure = match teller(best) {
            Some(_) => is_alone || (is_near && best.columns == nearest.columns),
            None => {
                (is_alone || (is_bare && is_near)) && !self.others(&best.columns).any(is_disputed)
            }
        };
        // Only the scores show that a game with no winner was played.
        let shows_draws = |at: usize| {
            let is_lost = |(row, leader): (_, Option<_>)| {
                leader.is_none() && marks::is_unplayed(top.cell(row, at))
            };
            top.columns[at].heading.is(Kind::Winner) && best.leaders().any(is_lost)
        };
        let (basis, outcome) = match () {
            () if is_sure && teller(best).is_some_and(shows_draws) => {
                (Basis::Headings, Outcome::LooseScores)
            }
            () if is_sure => (Basis::Cells, Outcome::Unheaded),
            () if teller(best).is_some()
                || (is_near && best.holds_counts())
                || numbers.len() == 2
                || (self.are_twins(best.columns) && best.holds_counts()) =>
            {
                (Basis::Hunch, Outcome::Unheaded)
            }
            () => (Basis::Bare, Outcome::Unheaded),
        };
        self.add_numbers(teams.into(), best.columns.into(), basis, outcome, 0);
    }

    /// Whether two columns of numbers go with the two `teams`, by their headings or by their places.
    fn are_paired(&self, teams: [usize; 2], numbers: [usize; 2]) -> bool {
        let ([a, b], [x, y]) = (teams, numbers);
        let [first, second] = numbers.map(|at| &self.top.columns[at].heading);
        if x == y || !self.may_belong(x, a) || !self.may_belong(y, b) {
            return false;
        }
        let are_twins = self.are_twins(numbers);
        let is_own = |scheme| first.side(scheme).is_some() && second.side(scheme).is_some();
        if x > y {
            return are_twins && self.teams.scheme.is_some_and(is_own);
        }
        let is_next = (x + 1..y).all(|at| self.top.columns[at].filled() == 0);
        let is_placed = is_next || y - x == b - a || (x + y == a + b && x + 1 >= a);
        are_twins || (is_placed && first.sides.len() == second.sides.len())
    }

    /// Whether two headings say the same of two sides.
    fn are_twins(&self, columns: [usize; 2]) -> bool {
        let [first, second] = columns.map(|at| &self.top.columns[at].heading);
        !first.sides.is_empty() && !second.sides.is_empty() && first.is_like(second)
    }

    /// Whether the teams' headings are understood, and that of the `numbers` names no side. So
    /// `pitch` and `slot` beside `home` and `away` are no pair.
    fn is_foreign(&self, numbers: usize) -> bool {
        let is_understood = |&team: &usize| Heading::read(&self.top.headings[team]).is_known();
        self.top.table.has_header()
            && self.top.columns[numbers].heading.sides.is_empty()
            && self.teams.columns.iter().all(is_understood)
    }

    /// Whether nothing in the heading of a column of `numbers` gives them to another `team`.
    fn may_belong(&self, numbers: usize, team: usize) -> bool {
        let [number, team]: [&Heading; 2] = [numbers, team].map(|at| &self.top.columns[at].heading);
        let differs = |&(scheme, _): &(Scheme, _)| {
            number.side(scheme).zip(team.side(scheme)).is_some_and(|(own, other)| own != other)
        };
        let is_opponent = |it: &Heading| it.side(Scheme::Opponent) == Some(1);
        !number.is(Kind::Place)
            && !SIDES.iter().any(differs)
            && (self.teams.scheme != Some(Scheme::Opponent)
                || is_opponent(number) == is_opponent(team))
    }
}
