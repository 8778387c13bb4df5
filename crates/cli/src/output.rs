//! Writing results to standard output, and notes to standard error.

use std::io::{self, BufWriter, Write};

use ladderlab_text::{ErrorKind, Lang, Text, text, typed::printable};
use serde::Serialize;

use crate::{
    failure::{Failure, Result},
    json,
};

/// A buffered writer. It is a concrete type, so that many small writes cost no dynamic call each.
pub(crate) type Out<'a> = BufWriter<&'a mut dyn Write>;

/// Prints whatever `write` writes.
pub(crate) fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result {
    buffered(&mut io::stdout().lock(), write).map_err(|error| failure("stdout", &error))
}

/// Prints notes on stderr. A closed stderr is no reason to withhold the result.
pub(crate) fn tell<'a>(notes: impl IntoIterator<Item = &'a Text>, lang: Lang) {
    for note in notes {
        let _ = writeln!(io::stderr(), "{}", printable(note.get(lang)));
    }
}

/// Prints `value` as JSON, where what is not finite is `null`.
pub(crate) fn print_json(value: &impl Serialize) -> Result {
    print(|out| {
        json::write_pretty(&mut *out, value)?;
        writeln!(out)
    })
}

pub(crate) fn buffered(
    out: &mut dyn Write,
    write: impl FnOnce(&mut Out) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out)?;
    out.flush()
}

pub(crate) fn failure(name: &str, error: &io::Error) -> Failure {
    if error.kind() == io::ErrorKind::BrokenPipe {
        return Failure::ReaderLeft;
    }
    ErrorKind::Io.error(text!("Cannot write {name}: {error}.", "无法写入 {name}：{error}。")).into()
}
