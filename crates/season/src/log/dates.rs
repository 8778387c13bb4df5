//! The dates of a log, kept as written and read only to put games in order.

use jiff::{
    Timestamp,
    civil::{Date, Time, date},
    fmt::strtime,
};
use ladderlab_text::{
    Error, ErrorKind, text,
    typed::{excerpt, printable},
};

use super::clocks::{DAY, time_of_day};

/// Each game's date. Games in a row with the same date share it, so it is stored and read once.
#[derive(Clone, Debug, Default)]
pub(super) struct Dates {
    text: String,
    /// Where each date ends in `text`.
    ends: Vec<u32>,
    /// Each game's index into `ends`.
    games: Vec<u32>,
}

/// A game, and what is wrong with its date.
type Fault = (usize, Error);

impl Dates {
    pub(super) fn push(&mut self, cell: &str) {
        if self.ends.len().checked_sub(1).is_none_or(|last| self.get(last) != cell) {
            self.text.push_str(&printable(cell));
            self.ends.push(self.text.len() as u32);
        }
        self.games.push(self.ends.len() as u32 - 1);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn of(&self, game: usize) -> Option<&str> {
        self.games.get(game).map(|&index| self.get(index as usize)).filter(|date| !date.is_empty())
    }

    pub(super) fn reorder(&mut self, order: &[usize]) {
        self.games = order.iter().filter_map(|&game| self.games.get(game)).copied().collect();
    }

    fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.text[start as usize..self.ends[index] as usize]
    }

    /// The games' times, if every layout that reads all the dates puts them in the same order.
    pub(super) fn timeline(&self) -> Result<Timeline, Fault> {
        let game_of = |index: usize| {
            self.games.iter().position(|&other| other as usize >= index).unwrap_or(0)
        };
        let is_open = |index: &usize| {
            let mut times = LAYOUTS.iter().filter_map(|&layout| seconds(self.get(*index), layout));
            times.next().is_some_and(|first| times.any(|other| other != first))
        };
        let (mut readings, mut unread) = (Vec::<Timeline>::new(), 0);
        for layout in LAYOUTS {
            let times: Vec<_> =
                (0..self.ends.len()).map_while(|index| seconds(self.get(index), layout)).collect();
            if times.len() < self.ends.len() {
                unread = unread.max(times.len());
                continue;
            }
            readings
                .push(Timeline(self.games.iter().map(|&index| times[index as usize]).collect()));
            if (0..self.ends.len()).all(|index| starts_with_year(self.get(index))) {
                break;
            }
        }
        let Some(timeline) = readings.pop() else {
            return Err((game_of(unread), unreadable(self.get(unread))));
        };
        if readings.iter().any(|other| other.order() != timeline.order()) {
            let index = (0..self.ends.len()).find(is_open).unwrap_or(0);
            let error = ErrorKind::Syntax.error(text!(
                "In “{}” the day cannot be told from the month.",
                "无法分辨“{}”中哪个是月、哪个是日。",
                excerpt(self.get(index))
            ));
            return Err((game_of(index), with_example(error)));
        }
        Ok(timeline)
    }
}

fn unreadable(cell: &str) -> Error {
    with_example(ErrorKind::Syntax.error(if cell.is_empty() {
        text!("The date is missing.", "缺少日期。")
    } else {
        text!("“{}” cannot be read as a date.", "无法将“{}”读作日期。", excerpt(cell))
    }))
}

fn with_example(error: Error) -> Error {
    error.help(text!(
        "Write dates year first, as in 2024-05-13.",
        "日期请按年月日书写，例如 2024-05-13。"
    ))
}

/// Each game's time in seconds.
pub(super) struct Timeline(Vec<f64>);

impl Timeline {
    /// Adds each game's time of day, in seconds or NaN, to dates that have none. A day on which
    /// some game lacks one is left as it is, and the first such game is returned.
    pub(super) fn add_clocks(&mut self, clocks: &[f64]) -> Option<usize> {
        let mut first_lacking = None;
        let order = self.order();
        let days: Vec<_> = order.chunk_by(|&a, &b| self.0[a] == self.0[b]).collect();
        for games in days.into_iter().filter(|games| games.len() > 1) {
            match games.iter().find(|&&game| clocks[game].is_nan()) {
                Some(&game) => first_lacking = first_lacking.or(Some(game)),
                None if self.0[games[0]] % DAY == 0.0 => {
                    for &game in games {
                        self.0[game] += clocks[game];
                    }
                }
                None => {}
            }
        }
        first_lacking
    }

    /// The first game that is earlier than the one before it.
    pub(super) fn first_step_back(&self) -> Option<usize> {
        (1..self.0.len()).find(|&game| self.0[game] < self.0[game - 1])
    }

    /// The games from first to last. Those at one time keep their order.
    pub(super) fn order(&self) -> Vec<usize> {
        crate::order::ascending(&self.0)
    }
}

/// Which of a date's three fields are the year, the month and the day.
type Layout = [usize; 3];
const YEAR_FIRST: Layout = [0, 1, 2];
const DAY_FIRST: Layout = [2, 1, 0];
const MONTH_FIRST: Layout = [2, 0, 1];
const LAYOUTS: [Layout; 3] = [YEAR_FIRST, DAY_FIRST, MONTH_FIRST];

fn starts_with_year(cell: &str) -> bool {
    cell.bytes().take_while(u8::is_ascii_digit).count() >= 4
}

/// A date as seconds since 1970. `layout` applies unless the date starts with a full year.
fn seconds(cell: &str, layout: Layout) -> Option<f64> {
    let since_1970 = |day: Date, time| {
        day.to_datetime(time).duration_since(date(1970, 1, 1).into()).as_secs_f64()
    };
    if let Ok(number) = cell.parse::<f64>() {
        return match number {
            1e11..1e15 => Some(number / 1000.0),
            1e8..1e11 => Some(number),
            1e7..1e8 => Some(since_1970(cell.parse().ok()?, Time::midnight())),
            // A spreadsheet's count of days, in which 1970 starts here.
            0.0..1e7 => Some((number - 25_569.0) * DAY),
            _ => None,
        };
    }
    let mut rest = cell;
    let fields: [_; 3] = std::array::from_fn(|_| {
        let from = rest.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
        let is_digits = from.starts_with(|c: char| c.is_ascii_digit());
        rest = from.trim_start_matches(|c: char| {
            c.is_ascii_alphanumeric() && c.is_ascii_digit() == is_digits
        });
        &from[..from.len() - rest.len()]
    });
    let layout = if starts_with_year(cell) { YEAR_FIRST } else { layout };
    let [year, month, day] = layout.map(|field| fields[field]);
    let year = match year.len() {
        4 => year.parse().ok()?,
        2 => strtime::parse("%y", year).ok()?.year()?,
        _ => return None,
    };
    let month =
        month.parse().ok().or_else(|| strtime::parse("%b", month.get(..3)?).ok()?.month())?;
    let day = Date::new(year, month, day.parse().ok()?).ok()?;

    let clock = rest.trim_start_matches(['T', '日', ',', ' ']).trim_end_matches(" UTC");
    if clock.is_empty() {
        return Some(since_1970(day, Time::midnight()));
    }
    if clock.contains(['Z', '+', '-']) {
        let instant: Timestamp = format!("{day}T{}", clock.replace(' ', "")).parse().ok()?;
        return Some(instant.as_duration().as_secs_f64());
    }
    Some(since_1970(day, Time::midnight()) + time_of_day(clock)?)
}
