//! Numbers as people type and read them.

use crate::{
    Error, Result, text,
    typed::{excerpt, half_width},
};

/// The largest rating, score or parameter accepted. Whole numbers up to here are exact in an `f64`.
pub const MAX: f64 = 1e15;

/// Reads a number typed with full-width digits or thousands separators, which may be spaces.
///
/// ```
/// # use ladderlab_rating::number;
/// assert_eq!(number::parse("－１，２５０．５")?, -1250.5);
/// assert!(number::parse("1,5").is_err());
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
///
/// # Errors
/// If the text is no number or may be two, is beyond [`MAX`], or has a comma that may be a decimal
/// point.
pub fn parse(typed: &str) -> Result<f64> {
    let plain: String = typed.chars().filter(|c| !c.is_whitespace()).map(half_width).collect();
    if plain.is_empty() {
        return Err(Error::new(text!("Enter a number.", "请输入数字。")));
    }
    let shown = excerpt(typed.trim());
    let value = plain
        .replace(SEPARATORS, "")
        .parse::<f64>()
        .ok()
        .filter(|_| plain.contains(|c: char| c.is_ascii_digit()))
        .ok_or_else(|| Error::new(text!("“{shown}” is not a number.", "“{shown}”不是数字。")))?;
    if may_be_several(typed) {
        return Err(Error::new(text!(
            "“{shown}” looks like more than one number.",
            "“{shown}”看起来不止一个数字。"
        ))
        .help(text!("Enter one number, without spaces.", "请只输入一个数字，中间不要有空格。")));
    }
    if !is_grouped_in_thousands(&plain) {
        return Err(Error::new(text!(
            "The separator in “{shown}” does not mark thousands.",
            "“{shown}”中的分隔符不在千位上。"
        ))
        .help(text!("Write decimals with a point, as in 1.5.", "小数请用小数点，例如 1.5。")));
    }
    check(value)
}

const SEPARATORS: [char; 3] = [',', '\'', '_'];

/// Whether spaces between digits may part numbers: `1400 600` and `300 200`, but not `1 400`.
fn may_be_several(typed: &str) -> bool {
    let ascii: String = typed.chars().map(half_width).collect();
    let words: Vec<_> = ascii.trim().trim_start_matches(['+', '-']).split_whitespace().collect();
    match words[..] {
        [] | [_] => false,
        // Typesetters group with narrow or no-break spaces, which nobody types between numbers.
        [first, second]
            if first.len() == 3
                && !second.starts_with('0')
                && ascii.trim().contains([' ', '\t', '\u{3000}']) =>
        {
            true
        }
        _ => !is_grouped_in_thousands(&words.join(",")),
    }
}

fn is_grouped_in_thousands(number: &str) -> bool {
    let unsigned = number.trim_start_matches(['+', '-']);
    let (whole, rest) = unsigned.split_at(unsigned.find(['.', 'e', 'E']).unwrap_or(unsigned.len()));
    let whole_is_sound = whole.split_once(SEPARATORS).is_none_or(|(first, others)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && others.split(SEPARATORS).all(|group| group.len() == 3)
    });
    whole_is_sound && !rest.contains(SEPARATORS)
}

/// Passes a number on if it is finite and within [`MAX`].
pub(crate) fn check(value: f64) -> Result<f64> {
    if value.abs() <= MAX {
        Ok(value + 0.0)
    } else {
        Err(Error::new(text!("Numbers must lie within ±1e15.", "数字须在 ±1e15 以内。")))
    }
}

/// Writes a number for reading: to six significant digits, or to two decimals if that shows more.
///
/// ```
/// # use ladderlab_rating::number::show;
/// assert_eq!([show(1250.0), show(2.0 / 3.0), show(8e-5)], ["1250", "0.666667", "8e-5"]);
/// assert_eq!(show(1_234_567.5), "1234567.5");
/// ```
pub fn show(value: f64) -> String {
    let whole_digits =
        if value.abs() <= MAX { (value.abs() as u64).checked_ilog10() } else { None };
    exact(round_to(value, whole_digits.map_or(0, |log| log as usize + 3).max(6)))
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
#[doc(hidden)]
pub fn round_to(value: f64, digits: usize) -> f64 {
    let rounded = format!("{value:.*e}", digits - 1).parse();
    rounded.ok().filter(|rounded: &f64| rounded.is_finite()).unwrap_or(value)
}

/// The least of 1, 2 and 5 times a power of ten that is at least `value`.
#[doc(hidden)]
pub fn round_step(value: f64) -> f64 {
    let decade = libm::pow(10.0, libm::floor(libm::log10(value)));
    let fits = |step: &f64| *step >= value * (1.0 - 1e-9);
    round_to([1.0, 2.0, 5.0].map(|m| m * decade).into_iter().find(fits).unwrap_or(10.0 * decade), 1)
}
