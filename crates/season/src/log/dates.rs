//! The dates of a log, kept as written and read only to put games in order.

use ladderlab_text::{
    Error, ErrorKind, text,
    typed::{excerpt, printable},
};

use super::{
    calendar::{DateOrder, seconds, starts_with_year},
    clocks::DAY,
};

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

    /// The games' times under the `named` order, or else if every order that reads all the dates puts
    /// the games in the same sequence.
    pub(super) fn timeline(&self, named: Option<DateOrder>) -> Result<Timeline, Fault> {
        let game_of = |index: usize| {
            self.games.iter().position(|&other| other as usize >= index).unwrap_or(0)
        };
        let (mut readings, mut unread) = (Vec::<Timeline>::new(), 0);
        for order in
            DateOrder::ALL.into_iter().filter(|&order| named.is_none_or(|named| named == order))
        {
            let times: Vec<_> =
                (0..self.ends.len()).map_while(|index| seconds(self.get(index), order)).collect();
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
        // A season's days, taken for years, would spread it over decades.
        let shortest = readings.iter().map(Timeline::span).fold(f64::MAX, f64::min);
        readings.retain(|reading| reading.span() <= 3.0 * shortest + 3.0 * 365.0 * DAY);
        let Some(timeline) = readings.pop() else {
            return Err((game_of(unread), unreadable(self.get(unread))));
        };
        if readings.iter().all(|other| other.order() == timeline.order()) {
            return Ok(timeline);
        }
        let differs =
            |&game: &usize| readings.iter().any(|other| other.0[game] != timeline.0[game]);
        let game = (0..self.games.len()).find(differs).unwrap_or(0);
        let error = ErrorKind::Dates.error(text!(
            "In “{}” the day cannot be told from the month.",
            "无法分辨“{}”中哪个是月、哪个是日。",
            excerpt(self.of(game).unwrap_or_default())
        ));
        Err((
            game,
            error.help(text!(
                "Name their order (dmy, mdy or ymd), or write dates as in 2024-05-13.",
                "请指定年月日的顺序（dmy、mdy 或 ymd），或把日期写成 2024-05-13 的形式。"
            )),
        ))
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

    /// The seconds from the earliest game to the latest.
    fn span(&self) -> f64 {
        let (first, last) = self
            .0
            .iter()
            .fold((f64::MAX, f64::MIN), |(first, last), &time| (first.min(time), last.max(time)));
        last - first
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
