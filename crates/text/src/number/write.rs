//! Numbers as people read them.

use super::read::{MAX, literal};

/// Writes a number for reading: to six significant digits, or to two decimals if that shows more.
///
/// ```
/// # use ladderlab_text::number::show;
/// assert_eq!([show(1250.0), show(2.0 / 3.0), show(8e-5)], ["1250", "0.666667", "8e-5"]);
/// assert_eq!(show(1_234_567.5), "1234567.5");
/// ```
pub fn show(value: f64) -> String {
    let whole_digits =
        if value.abs() <= MAX { (value.abs() as u64).checked_ilog10() } else { None };
    exact(round_to(value, whole_digits.map_or(0, |log| log as usize + 3).max(6)))
}

/// The same for a change, which has a plus sign if it is a gain.
pub fn signed(change: f64) -> String {
    format!("{}{}", if change > 0.0 { "+" } else { "" }, show(change))
}

/// [`show`] for a page: with a true minus sign, and a dash where there is no finite value.
///
/// ```
/// # use ladderlab_text::number::{typeset, typeset_signed};
/// assert_eq!([typeset(-8e-5), typeset(f64::NAN), typeset_signed(3.0)], ["−8e-5", "—", "+3"]);
/// ```
pub fn typeset(value: f64) -> String {
    if !value.is_finite() {
        return "—".into();
    }
    format!("{}{}", if value < 0.0 { "−" } else { "" }, show(value.abs()))
}

/// [`signed`] for a page.
pub fn typeset_signed(change: f64) -> String {
    format!("{}{}", if change > 0.0 && change.is_finite() { "+" } else { "" }, typeset(change))
}

/// Writes a number to so many decimals, for a column. What rounds to zero has no sign.
///
/// ```
/// # use ladderlab_text::number::{fixed, percent};
/// assert_eq!([fixed(-1.26, 1), fixed(-0.004, 2), percent(0.125, 1)], ["-1.3", "0.00", "12.5%"]);
/// ```
pub fn fixed(value: f64, decimals: usize) -> String {
    let written = format!("{value:.decimals$}");
    if literal(&written) == Some(0.0) { written.replace('-', "") } else { written }
}

/// Writes a share of 1 as a percentage to so many decimals.
pub fn percent(share: f64, decimals: usize) -> String {
    fixed(100.0 * share, decimals) + "%"
}

/// Writes a count with commas between its thousands.
pub fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// Writes a number so that it reads back as the same number.
pub fn exact(value: f64) -> String {
    if value.fract() == 0.0 && value.abs() <= MAX {
        (value as i64).to_string()
    } else if (1e-3..=MAX).contains(&value.abs()) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

/// Rounds to `digits` significant digits, unless that would pass the largest float.
pub fn round_to(value: f64, digits: usize) -> f64 {
    let rounded = literal(&format!("{value:.*e}", digits - 1));
    rounded.filter(|rounded| rounded.is_finite()).unwrap_or(value)
}

/// The least of 1, 2 and 5 times a power of ten that is at least `value`.
pub fn round_step(value: f64) -> f64 {
    let decade = libm::pow(10.0, libm::floor(libm::log10(value)));
    let fits = |step: &f64| *step >= value * (1.0 - 1e-9);
    round_to([1.0, 2.0, 5.0].map(|m| m * decade).into_iter().find(fits).unwrap_or(10.0 * decade), 1)
}
