//! The file that a command writes. It is checked before the work, and replaced whole or not at all.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process,
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use ladderlab_text::{Error, text};
use same_file::Handle;
use tempfile::{Builder, TempPath};

use crate::{
    failure::Result,
    output::{self, Out},
};

/// A place that can be written and is none of the command's inputs.
pub(crate) struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    /// Checks `path` against every file that the command reads, where `-` is standard input.
    pub(crate) fn new<'i>(
        path: &'a Path,
        inputs: impl IntoIterator<Item = &'i Path>,
    ) -> Result<Self> {
        let destination = Self(path);
        if destination.is_stdout() || destination.is_stream() {
            return Ok(destination);
        }
        if let Some(own) = regular_file(path)
            && inputs.into_iter().filter_map(regular_file).any(|input| input == own)
        {
            let name = path.display();
            return Err(Error::new(text!(
                "{name} is an input of this command, and the output would replace it.",
                "{name} 是这条命令的输入文件，输出会把它覆盖掉。"
            ))
            .help(text!("Write to another file.", "请写入另一个文件。"))
            .into());
        }
        destination.blame(PartialFile::of(path).map(drop))?;
        Ok(destination)
    }

    pub(crate) fn is_stdout(&self) -> bool {
        ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].iter().any(|&name| self.0 == name)
    }

    pub(crate) fn save(&self, text: &str) -> Result {
        self.save_with(|out| out.write_all(text.as_bytes()))
    }

    /// Saves whatever `write` writes or, on failure, leaves the old file as it was.
    pub(crate) fn save_with(&self, write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result {
        if self.is_stdout() {
            return output::print(write);
        }
        self.blame(if self.is_stream() {
            File::options()
                .append(true)
                .open(self.0)
                .and_then(|mut out| output::buffered(&mut out, write))
        } else {
            PartialFile::of(self.0).and_then(|draft| draft.finish(write))
        })
    }

    /// Whether it is a device, a pipe or an open descriptor, which a rename would not reach.
    fn is_stream(&self) -> bool {
        ["/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|name| self.0.starts_with(name))
            || fs::metadata(self.0).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
    }

    fn blame(&self, outcome: io::Result<()>) -> Result {
        outcome.map_err(|error| output::failure(&self.0.display().to_string(), &error))
    }
}

/// The file at `path` under any of its names. A pipe is left alone, since opening one waits.
fn regular_file(path: &Path) -> Option<Handle> {
    if path == "-" {
        return Handle::stdin().ok();
    }
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// The temporary file's path, where an interrupt can reach it.
fn unfinished() -> MutexGuard<'static, Option<TempPath>> {
    static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A temporary file beside its target. It is removed unless finished, even on Ctrl-C.
struct PartialFile {
    file: File,
    target: PathBuf,
}

impl PartialFile {
    fn of(path: &Path) -> io::Result<Self> {
        /// What shells report for a command that Ctrl-C ended.
        const INTERRUPTED: i32 = 130;
        static HANDLER: Once = Once::new();
        // Without a handler, all that is lost is the tidying up.
        HANDLER.call_once(|| {
            _ = ctrlc::try_set_handler(|| {
                let mut draft = unfinished();
                *draft = None;
                process::exit(INTERRUPTED);
            });
        });

        // Through a link, it is the target that is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let permissions = match fs::metadata(&target) {
            Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(old) if old.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            old => old.ok().map(|old| old.permissions()),
        };
        let draft = {
            let mut registered = unfinished();
            // tempfile's own files are private, and this one should be like any new file.
            let made = Builder::new()
                .prefix(".ladderlab")
                .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path));
            let (file, path) = made?.into_parts();
            *registered = Some(path);
            Self { file, target }
        };
        permissions.map_or(Ok(()), |permissions| draft.file.set_permissions(permissions))?;
        Ok(draft)
    }

    fn finish(mut self, write: impl FnOnce(&mut Out) -> io::Result<()>) -> io::Result<()> {
        output::buffered(&mut self.file, write)?;
        self.file.sync_all()?;
        unfinished().take().map_or(Ok(()), |path| Ok(path.persist(&self.target)?))
    }
}

impl Drop for PartialFile {
    fn drop(&mut self) {
        *unfinished() = None;
    }
}
