//! Text in aligned columns, where a Chinese character is two wide.

use std::io::{self, Write};

use ladderlab_text::typed::printable;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

/// Writes `rows` with each column as wide as its widest cell.
pub(crate) fn write(
    out: &mut dyn Write,
    aligns: impl AsRef<[Align]>,
    rows: &[impl AsRef<[String]>],
) -> io::Result<()> {
    let aligns = aligns.as_ref();
    let widest = |column: usize| rows.iter().map(|row| row.as_ref()[column].width()).max();
    let widths: Vec<_> = (0..aligns.len()).filter_map(widest).collect();
    rows.iter().try_for_each(|row| {
        let cells = row.as_ref().iter().zip(&widths).zip(aligns).map(|((cell, width), align)| {
            let padding = " ".repeat(width - cell.width());
            match align {
                Align::Left => format!("{cell}{padding}"),
                Align::Right => format!("{padding}{cell}"),
            }
        });
        writeln!(out, "{}", printable(cells.collect::<Vec<_>>().join("  ").trim_end()))
    })
}
