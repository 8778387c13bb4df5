//! Numbers as spreadsheets write them, under either decimal mark.

use ladderlab_text::{
    Error, ErrorKind, Result, number, text,
    typed::{excerpt, half_width},
};
use serde::{Deserialize, Serialize};

/// The mark between a number's whole part and its fraction. The other mark groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Decimal {
    /// As in 1,250.5.
    Point,
    /// As in 1.250,5.
    Comma,
}

/// What a cell says on its own.
pub(crate) enum Reading {
    /// One number, and the decimal mark that it proves, if any.
    Certain(f64, Option<Decimal>),
    /// Either of two, as with 1,250: `mark` may start a fraction or group thousands.
    Either { mark: Decimal, fraction: f64, thousands: f64 },
}

/// A number that a trimmed cell could be under one decimal mark or the other.
pub fn any_number(cell: &str) -> Option<f64> {
    match cell.contains(char::is_numeric).then(|| read(cell, None))?.ok()? {
        Reading::Certain(value, _)
        | Reading::Either { mark: Decimal::Point, fraction: value, .. } => Some(value),
        Reading::Either { thousands, .. } => Some(thousands),
    }
}

/// A cell of one to four digits, as most scores are. A loop would end where the processor cannot foresee.
#[inline]
pub(crate) fn short_whole(cell: &str) -> Option<u32> {
    let last = cell.len().checked_sub(1).filter(|&last| last < 4)?;
    // A byte for each digit, with zeros shifted in before them.
    let bytes = [0, 1, 2, 3].map(|at| cell.as_bytes()[last.min(at)] ^ b'0');
    let digits = (u32::from_le_bytes(bytes) << (8 * (3 - last))).to_le_bytes();
    let are_digits = digits.into_iter().fold(0, u8::max) < 10;
    are_digits.then(|| digits.iter().fold(0, |value, &digit| 10 * value + u32::from(digit)))
}

/// Reads a trimmed cell under the `named` decimal mark, or else under both.
pub(crate) fn read(cell: &str, named: Option<Decimal>) -> Result<Reading> {
    if let Some(reading) = read_plain(cell, named) {
        return Ok(reading);
    }
    if cell.is_empty() {
        return Err(ErrorKind::Missing.error(text!("The cell is empty.", "这一格是空的。")));
    }
    let bare = undressed(cell);
    let under = |decimal| {
        named.is_none_or(|named| named == decimal).then(|| parse(&bare, decimal)).flatten()
    };
    Ok(match (under(Decimal::Point), under(Decimal::Comma)) {
        (Some(point), Some(comma)) if point == comma => Reading::Certain(point, None),
        (Some(fraction), Some(thousands)) if bare.contains('.') => {
            Reading::Either { mark: Decimal::Point, fraction, thousands }
        }
        (Some(thousands), Some(fraction)) => {
            Reading::Either { mark: Decimal::Comma, fraction, thousands }
        }
        (Some(value), None) => Reading::Certain(value, Some(Decimal::Point)),
        (None, Some(value)) => Reading::Certain(value, Some(Decimal::Comma)),
        (None, None) => return Err(refusal(cell, named)),
    })
}

/// Reads what nearly every cell holds, without allocating.
fn read_plain(cell: &str, named: Option<Decimal>) -> Option<Reading> {
    let value = cell.parse::<f64>().ok().filter(|value| value.abs() <= number::MAX)? + 0.0;
    let unsigned = cell.trim_start_matches(['+', '-']);
    let Some((whole, decimals)) = unsigned.split_once('.') else {
        return Some(Reading::Certain(value, None));
    };
    let could_group = (1..=3).contains(&whole.len())
        && !whole.starts_with('0')
        && decimals.len() == 3
        && decimals.bytes().all(|byte| byte.is_ascii_digit());
    (named != Some(Decimal::Comma)).then(|| {
        if could_group {
            let thousands = (value * 1000.0).round();
            Reading::Either { mark: Decimal::Point, fraction: value, thousands }
        } else {
            Reading::Certain(value, Some(Decimal::Point))
        }
    })
}

/// A cell in ASCII, without quotes or the guards that keep it text (`'5`, `="5"`), and with an
/// accountant's `(5)` or `5-` as `-5`.
fn undressed(cell: &str) -> String {
    let ascii: String = cell.chars().map(half_width).collect();
    let bare = ascii.trim_start_matches(['\'', '=']).trim_matches('"').trim();
    let bracketed = bare.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    match bracketed.or_else(|| bare.strip_suffix('-')) {
        Some(debit) => format!("-{debit}"),
        None => bare.to_owned(),
    }
}

fn parse(bare: &str, decimal: Decimal) -> Option<f64> {
    // A space must group thousands like any other separator: "3 1" is no number.
    let standard = bare.chars().map(|c| match (c, decimal) {
        (',', Decimal::Comma) => '.',
        ('.', Decimal::Comma) => ',',
        _ if c.is_whitespace() => ',',
        _ => c,
    });
    let standard: String = standard.collect();
    let has_exponent = standard.contains(['e', 'E']);
    number::parse(&standard).ok().filter(|_| !(has_exponent && standard.contains(',')))
}

fn refusal(cell: &str, named: Option<Decimal>) -> Error {
    let shown = excerpt(cell);
    match (number::parse(cell), named) {
        (Err(error), _) => error,
        (Ok(_), Some(Decimal::Comma)) => ErrorKind::Syntax.error(text!(
            "“{shown}” is not a number with a decimal comma.",
            "“{shown}”不是以逗号作小数点的数字。"
        )),
        (Ok(_), _) => {
            ErrorKind::Syntax.error(text!("“{shown}” is not a number.", "“{shown}”不是数字。"))
        }
    }
}

pub(crate) fn ambiguous(cell: &str, fraction: f64, thousands: f64) -> Error {
    ErrorKind::Decimal.error(text!(
        "“{cell}” could be {fraction} or {thousands}.",
        "“{cell}”可能是 {fraction}，也可能是 {thousands}。"
    ))
    .help(text!(
        "Name the decimal mark (point or comma), or save the numbers without thousands separators.",
        "请指定小数点是点还是逗号，或去掉千位分隔符。"
    ))
}

/// The decimal marks that a table's numbers prove it to use.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    point: bool,
    comma: bool,
}

impl Usage {
    pub(crate) fn note(&mut self, cell: &str) {
        if cell.contains(|c| matches!(half_width(c), '.' | ','))
            && let Ok(Reading::Certain(_, Some(decimal))) = read(cell, None)
        {
            self.point |= decimal == Decimal::Point;
            self.comma |= decimal == Decimal::Comma;
        }
    }

    /// The decimal mark to read by, for a number that `mark` leaves open.
    pub(crate) fn decimal(self, mark: Decimal, separator: u8) -> Option<Decimal> {
        match (self.point, self.comma) {
            (true, false) => Some(Decimal::Point),
            (false, true) => Some(Decimal::Comma),
            (true, true) => None,
            // Where the comma is the decimal mark, spreadsheets separate cells with semicolons.
            (false, false) => match (separator, mark) {
                (b';', _) => None,
                (b',', _) | (_, Decimal::Point) => Some(Decimal::Point),
                (_, Decimal::Comma) => None,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_whole_numbers_read_as_the_standard_library_reads_them() {
        for cell in (0..10_000).flat_map(|number| [format!("{number}"), format!("{number:04}")]) {
            assert_eq!(short_whole(&cell), cell.parse().ok());
        }
        for cell in ["", "12345", "-1", "1.5", "1:", "/1", "1 2", "１", "é1"] {
            assert_eq!(short_whole(cell), None, "{cell}");
        }
    }
}
