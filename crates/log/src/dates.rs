//! The dates of a log as times.

use ladderlab_text::{Error, ErrorKind, text, typed::excerpt};

use crate::{
    calendar::{DateOrder, seconds, starts_with_year},
    clocks::DAY,
    texts::Texts,
};

/// A game, and what is wrong with its date.
type Fault = (usize, Error);

/// The games' times under the `named` order, or else if all the orders that read every date give
/// timelines that `agree`.
pub(super) fn timeline(
    dates: &Texts,
    named: Option<DateOrder>,
    agree: fn(&Timeline, &Timeline) -> bool,
) -> Result<Timeline, Fault> {
    let (mut readings, mut unread) = (Vec::<Timeline>::new(), 0);
    for order in DateOrder::ALL.into_iter().filter(|&order| named.is_none_or(|it| it == order)) {
        let times: Vec<_> = dates.stored().map_while(|date| seconds(date, order)).collect();
        if times.len() < dates.stored().len() {
            unread = unread.max(times.len());
            continue;
        }
        readings.push(Timeline(dates.games.iter().map(|&index| times[index as usize]).collect()));
        if dates.stored().all(starts_with_year) {
            break;
        }
    }
    // A season's days, taken for years, would spread it over decades.
    if readings.len() > 1 {
        let shortest = readings.iter().map(Timeline::span).fold(f64::MAX, f64::min);
        readings.retain(|reading| reading.span() <= 3.0 * shortest + 3.0 * 365.0 * DAY);
    }
    let Some(timeline) = readings.pop() else {
        return Err((dates.game_of(unread), unreadable(dates.get(unread))));
    };
    if readings.iter().all(|other| agree(other, &timeline)) {
        return Ok(timeline);
    }
    let differs = |&game: &usize| readings.iter().any(|other| other.0[game] != timeline.0[game]);
    let game = (0..dates.games.len()).find(differs).unwrap_or(0);
    let error = ErrorKind::Dates.error(text!(
        "In “{}” the day cannot be told from the month.",
        "无法分辨“{}”中哪个是月、哪个是日。",
        excerpt(dates.of(game).unwrap_or_default())
    ));
    Err((
        game,
        error.help(text!(
            "Name their order (dmy, mdy or ymd), or write dates as in 2024-05-13.",
            "请指定年月日的顺序（dmy、mdy 或 ymd），或把日期写成 2024-05-13 的形式。"
        )),
    ))
}

/// Whether the dates all start with their year and never fall, which needs no [`Timeline`] to tell.
pub(super) fn plainly_rise(dates: &Texts) -> bool {
    let times: Option<Vec<_>> = dates.stored().map(year_first).collect();
    times.is_some_and(|times| times.is_sorted()) && dates.games.is_sorted()
}

/// The time in seconds of one date that starts with its year.
///
/// # Errors
/// If it is not one.
pub fn moment(date: &str) -> Result<f64, Error> {
    let date = date.trim();
    year_first(date).map(to_milliseconds).ok_or_else(|| unreadable(date))
}

fn year_first(date: &str) -> Option<f64> {
    starts_with_year(date).then(|| seconds(date, DateOrder::Ymd))?
}

pub(super) fn to_milliseconds(time: f64) -> f64 {
    (time * 1e3).round() / 1e3
}

/// A time in seconds as a date that [`moment`] reads back.
pub fn spell(time: f64) -> String {
    let epoch = jiff::civil::date(1970, 1, 1).at(0, 0, 0, 0);
    let since = jiff::SignedDuration::from_millis((time * 1e3).round() as i64);
    let moment = epoch.saturating_add(since);
    if time % DAY == 0.0 { moment.date().to_string() } else { moment.to_string() }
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
pub(super) struct Timeline(pub(super) Vec<f64>);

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
        ladderlab_text::number::ascending(&self.0)
    }
}
