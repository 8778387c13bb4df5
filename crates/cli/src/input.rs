//! Reading files, never further than a limit.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use ladderlab_text::{Error, ErrorKind, Result, text};

/// The bytes of `path`, or of standard input for `-`, if there are at most `limit`.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let name = path.display();
    let bytes = read_within(path, limit as u64).map_err(|error| {
        ErrorKind::Io.error(text!("Cannot read {name}: {error}.", "无法读取 {name}：{error}。"))
    })?;
    bytes.ok_or_else(|| {
        let limit = match limit >> 20 {
            0 => format!("{} KiB", limit >> 10),
            mebibytes => format!("{mebibytes} MiB"),
        };
        ErrorKind::Limit
            .error(text!("{name} is over the limit of {limit}.", "{name} 超过了 {limit} 的上限。"))
    })
}

/// The same as text, for a file whose command has no option to name an encoding.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String> {
    let (name, bytes) = (path.display(), read(path, limit)?);
    ladderlab_table::decode(&bytes, None).map(String::from).map_err(|error| {
        Error::new(error.message).help(text!("Save {name} as UTF-8.", "请将 {name} 保存为 UTF-8。"))
    })
}

fn read_within(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let (source, size): (Box<dyn Read>, _) = if path == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    if size > limit {
        return Ok(None);
    }
    // Pipes and devices state no size, and may never end.
    let mut bytes = Vec::with_capacity(size as usize);
    let size = source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((size as u64 <= limit).then_some(bytes))
}
