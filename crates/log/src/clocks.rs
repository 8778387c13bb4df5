//! Times of day, which a log may keep in a column beside its dates.

use jiff::civil::Time;
use ladderlab_text::typed::half_width;

/// The seconds in a day.
pub const DAY: f64 = 86_400.0;

/// The seconds since midnight in a cell. A workbook puts a date before every time.
pub(super) fn in_cell(cell: &str) -> Option<f64> {
    time_of_day(cell).or_else(|| match cell.split_once([' ', 'T']) {
        Some((date, time)) => date.parse::<jiff::civil::Date>().ok().and(time_of_day(time)),
        None => cell.parse::<jiff::civil::Date>().ok().map(|_| 0.0),
    })
}

/// The seconds since midnight of `15:30`, `3:30 PM`, `15h30`, `1530` or `下午3点30分`.
pub(super) fn time_of_day(written: &str) -> Option<f64> {
    const FORMATS: [&str; 7] =
        ["%H:%M:%S%.f", "%H:%M", "%I:%M:%S%p", "%I:%M%p", "%I%p", "%H:", "%I:%p"];
    const HALVES: [(&str, &str); 5] =
        [("上午", "AM"), ("早上", "AM"), ("凌晨", "AM"), ("下午", "PM"), ("晚上", "PM")];
    let written = written.trim_end_matches("UTC").trim_end_matches('Z');
    let colons = |c| if matches!(c, 'h' | '点' | '时' | '分') { ':' } else { half_width(c) };
    let mut clock: String = written
        .trim_end_matches(['分', '秒'])
        .chars()
        .filter(|c| !c.is_whitespace())
        .map(colons)
        .collect();
    if let Some((rest, half)) =
        HALVES.iter().find_map(|&(word, half)| Some((clock.strip_prefix(word)?, half)))
    {
        clock = format!("{rest}{half}");
    } else if clock.len() == 4 && clock.bytes().all(|byte| byte.is_ascii_digit()) {
        clock.insert(2, ':');
    }
    let time = FORMATS.iter().find_map(|format| Time::strptime(format, &clock).ok())?;
    Some(time.duration_since(Time::midnight()).as_secs_f64())
}
