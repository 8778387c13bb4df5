//! Text in aligned columns, where a Chinese character is two wide.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

/// Writes `rows` with each column as wide as its widest cell.
pub(crate) fn write<const N: usize>(
    out: &mut dyn Write,
    aligns: [Align; N],
    rows: &[[String; N]],
) -> io::Result<()> {
    let widths: [_; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(widths).zip(aligns).map(|((cell, width), align)| {
            let padding = " ".repeat(width - cell.width());
            match align {
                Align::Left => format!("{cell}{padding}"),
                Align::Right => format!("{padding}{cell}"),
            }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())
    })
}
