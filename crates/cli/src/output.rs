//! Writing results to standard output and to files, and notes to standard error.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    path::Path,
};

use ladderlab_rating::{Error, Lang, Text, text};
use serde::Serialize;
use tempfile::{Builder, NamedTempFile};

use crate::{
    failure::{Failure, Result},
    json,
};

/// Prints whatever `write` writes.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    buffered(io::stdout().lock(), write).map_err(|error| failure("stdout", &error))
}

/// Prints notes on stderr. A closed stderr is no reason to withhold the result.
pub(crate) fn tell<'a>(notes: impl IntoIterator<Item = &'a Text>, lang: Lang) {
    for note in notes {
        let _ = writeln!(io::stderr(), "{}", note.get(lang));
    }
}

/// Prints `value` as JSON, where what is not finite is `null`.
pub(crate) fn print_json(value: &impl Serialize) -> Result {
    print(|out| {
        let mut value = serde_json::to_value(value)?;
        json::drop_points(&mut value);
        serde_json::to_writer_pretty(&mut *out, &value)?;
        writeln!(out)
    })
}

/// Whether `path` names standard output.
pub(crate) fn is_stdout(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].iter().any(|&name| path == name)
}

/// Saves `text` as a file.
pub(crate) fn save(path: &Path, text: &str) -> Result {
    save_with(path, |out| out.write_all(text.as_bytes()))
}

/// Saves whatever `write` writes or, on failure, leaves the old file as it was.
pub(crate) fn save_with(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result {
    if is_stdout(path) {
        return print(write);
    }
    let saved = if is_stream(path) {
        File::options().append(true).open(path).and_then(|out| buffered(out, write))
    } else {
        replace(path, write)
    };
    saved.map_err(|error| failure(&path.display().to_string(), &error))
}

fn buffered(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write(&mut out)?;
    out.flush()
}

/// Whether `path` is a device, a pipe or an open descriptor, which a rename would not reach.
fn is_stream(path: &Path) -> bool {
    ["/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|name| path.starts_with(name))
        || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Through a link, it is the target that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let draft = draft_in(path.parent().unwrap_or(&path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    buffered(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// A temporary file with the permissions of any new file; tempfile's own are private.
fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    Builder::new().prefix(".ladderlab").make_in(folder, |path| File::create_new(path))
}

fn failure(name: &str, error: &io::Error) -> Failure {
    if error.kind() == ErrorKind::BrokenPipe {
        return Failure::ReaderLeft;
    }
    Error::new(text!("Cannot write {name}: {error}.", "无法写入 {name}：{error}。")).into()
}
