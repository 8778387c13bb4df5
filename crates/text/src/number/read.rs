//! Numbers as people type them.

use lexical_parse_float::FromLexical;

use crate::{
    ErrorKind, Result, text,
    typed::{excerpt, half_width},
};

/// The largest rating, score or parameter accepted. Whole numbers up to here are exact in an `f64`.
pub const MAX: f64 = 1e15;

/// Reads a number as programs write it. This is `str::parse` without its 10 KB of tables, which the
/// page would have to load.
pub fn literal(written: &str) -> Option<f64> {
    f64::from_lexical(written.as_bytes()).ok()
}

/// Reads a number typed with full-width digits or thousands separators, which may be spaces.
///
/// ```
/// # use ladderlab_text::number;
/// assert_eq!(number::parse("－１，２５０．５")?, -1250.5);
/// assert!(number::parse("1,5").is_err());
/// # Ok::<(), ladderlab_text::Error>(())
/// ```
///
/// # Errors
/// If the text is no number or may be two, is beyond [`MAX`], or has a comma that may be a decimal
/// point.
pub fn parse(typed: &str) -> Result<f64> {
    let plain: String = typed.chars().filter(|c| !c.is_whitespace()).map(half_width).collect();
    if plain.is_empty() {
        return Err(ErrorKind::Missing.error(text!("Enter a number.", "请输入数字。")));
    }
    let shown = excerpt(typed.trim());
    let value = literal(&plain.replace(SEPARATORS, ""))
        .filter(|_| plain.contains(|c: char| c.is_ascii_digit()))
        .ok_or_else(|| {
            ErrorKind::Syntax.error(text!("“{shown}” is not a number.", "“{shown}”不是数字。"))
        })?;
    if may_be_several(typed) {
        return Err(ErrorKind::Syntax
            .error(text!(
                "“{shown}” looks like more than one number.",
                "“{shown}”看起来不止一个数字。"
            ))
            .help(text!(
                "Enter one number, without spaces.",
                "请只输入一个数字，中间不要有空格。"
            )));
    }
    if !is_grouped_in_thousands(&plain) {
        return Err(ErrorKind::Syntax
            .error(text!(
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
///
/// # Errors
/// If it is not.
pub fn check(value: f64) -> Result<f64> {
    if value.abs() <= MAX {
        Ok(value + 0.0)
    } else {
        Err(ErrorKind::Limit
            .error(text!("Numbers must lie within ±1e15.", "数字须在 ±1e15 以内。")))
    }
}

#[cfg(test)]
mod tests {
    use super::literal;

    #[test]
    fn a_literal_reads_as_the_standard_library_reads_it() {
        let odd = ". .5 5. +5 -0 1e 1e+5 1E5 e5 --1 1_0 0x1 inf -Infinity NaN 1e999 1e-999 007 \
                   9007199254740993 9007199254740993.000000000000000000001 2.2250738585072011e-308";
        let spread = (1..20_000_u64).map(|i| f64::from_bits(i.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        let written =
            spread.flat_map(|x| [format!("{x:e}"), format!("{x:.5e}"), format!("{x:.30e}")]);
        for text in odd.split(' ').chain(["", " 1"]).map(str::to_owned).chain(written) {
            let expected = text.parse().ok().map(f64::to_bits);
            assert_eq!(literal(&text).map(f64::to_bits), expected, "{text}");
        }
    }
}
