//! CSV that reads back exactly, and that a spreadsheet shows without running any of it.
//!
//! ```
//! use ladderlab_text::csv::{self, Cell};
//!
//! let written = csv::to_string(["team", "rating"], |rows| {
//!     rows.write([Cell::Text("=Red, Blue"), Cell::Number(0.1 + 0.2)])
//! });
//! assert_eq!(written, "team,rating\n\"'=Red, Blue\",0.30000000000000004\n");
//! ```

use std::{
    borrow::Cow,
    io::{self, Write},
    mem,
};

use crate::{number, typed::half_width};

/// One value of a row.
#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    /// Someone's text, which is [`guard`]ed.
    Text(&'a str),
    /// A number, which is written in full.
    Number(f64),
    /// No value.
    Empty,
}

/// Writes rows under a header.
pub struct Writer<'a> {
    out: &'a mut dyn Write,
    /// The csv crate's own writer, which wraps this one, would add 4 KB to the page's first load.
    quoting: csv_core::Writer,
    unwritten: Vec<u8>,
    /// How many cells each row has, and how many the present one has so far.
    width: Option<usize>,
    cells: usize,
}

#[expect(clippy::missing_errors_doc, reason = "each fails only if the output does")]
impl<'a> Writer<'a> {
    /// Writes the header.
    pub fn new(
        out: &'a mut dyn Write,
        headings: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> io::Result<Self> {
        let quoting = csv_core::Writer::new();
        let mut writer = Self { out, quoting, unwritten: Vec::new(), width: None, cells: 0 };
        for heading in headings {
            writer.cell(Cell::Text(heading.as_ref()));
        }
        writer.end_row()?;
        Ok(writer)
    }

    /// Writes a row, which has a cell for each heading.
    pub fn write<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> io::Result<()> {
        cells.into_iter().for_each(|cell| self.cell(cell));
        self.end_row()
    }

    /// Writes what is still buffered.
    pub fn finish(self) -> io::Result<()> {
        self.out.write_all(&self.unwritten)?;
        self.out.flush()
    }

    fn cell(&mut self, cell: Cell) {
        let text = match cell {
            Cell::Text(text) => guard(text),
            Cell::Empty => "".into(),
            Cell::Number(value) => number::exact(value).into(),
        };
        if self.cells > 0 {
            self.append(2, |quoting, room| quoting.delimiter(room).1);
        }
        self.append(2 * text.len() + 1, |quoting, room| quoting.field(text.as_bytes(), room).2);
        self.cells += 1;
    }

    fn end_row(&mut self) -> io::Result<()> {
        let cells = mem::take(&mut self.cells);
        if *self.width.get_or_insert(cells) != cells {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        self.append(3, |quoting, room| quoting.terminator(room).1);
        if self.unwritten.len() >= 1 << 13 {
            self.out.write_all(self.unwritten.drain(..).as_slice())?;
        }
        Ok(())
    }

    /// Lets `write` add up to `most` bytes. It says how many it did.
    fn append(
        &mut self,
        most: usize,
        write: impl FnOnce(&mut csv_core::Writer, &mut [u8]) -> usize,
    ) {
        let start = self.unwritten.len();
        self.unwritten.resize(start + most, 0);
        let added = write(&mut self.quoting, &mut self.unwritten[start..]);
        self.unwritten.truncate(start + added);
    }
}

/// The table that `write` fills.
///
/// # Panics
/// If a row has more or fewer cells than there are headings.
pub fn to_string(
    headings: impl IntoIterator<Item = impl AsRef<str>>,
    write: impl FnOnce(&mut Writer) -> io::Result<()>,
) -> String {
    let mut bytes = Vec::new();
    let written = Writer::new(&mut bytes, headings)
        .and_then(|mut rows| write(&mut rows).and_then(|()| rows.finish()));
    written.ok().and_then(|()| String::from_utf8(bytes).ok()).expect("rows fit the header")
}

/// Each stem with each seat's letter: `rating_a`, `rating_b`, `score_a` and so on.
pub fn seat_headings(stems: &[&str], seats: usize) -> Vec<String> {
    let of = |stem| ('a'..).take(seats).map(move |seat| format!("{stem}_{seat}"));
    stems.iter().flat_map(of).collect()
}

/// Text with an apostrophe in front, if it would otherwise be run or be read back as other text.
pub fn guard(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

/// The text in a cell, without the apostrophe of [`guard`] or the wrapping of `="007"`.
pub fn unguard(cell: &str) -> &str {
    let guarded = cell.strip_prefix('\'').filter(|text| needs_guard(text));
    guarded.or_else(|| cell.strip_prefix("=\"")?.strip_suffix('"').map(str::trim)).unwrap_or(cell)
}

fn needs_guard(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    let is_negative_number =
        bare.starts_with('-') && number::literal(bare).is_some_and(f64::is_finite);
    bare.starts_with(|c| matches!(half_width(c), '=' | '+' | '-' | '@')) && !is_negative_number
}
