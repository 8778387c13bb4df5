//! From a file's bytes to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use ladderlab_text::{ErrorKind, Result, text, typed::excerpt};

/// The size of the largest table, in bytes.
pub const MAX_BYTES: usize = 256 << 20;

/// Decodes a file as its byte-order mark says, else as the `encoding` named, else as UTF-8.
/// UTF-8 is not copied.
///
/// # Errors
/// If the file is over [`MAX_BYTES`], the encoding is unknown, or the bytes are not text in it.
pub fn decode<'a>(bytes: &'a [u8], encoding: Option<&str>) -> Result<Cow<'a, str>> {
    check_size(bytes.len())?;
    let (text, used, malformed) = encoding.map_or(Ok(UTF_8), named)?.decode(bytes);
    if malformed || text.contains('\0') {
        let used = used.name();
        return Err(ErrorKind::Encoding
            .error(text!("The file is not {used} text.", "文件不是 {used} 文本。"))
            .help(text!(
                "Name its encoding (Chinese Excel saves gbk), or save it as CSV in UTF-8.",
                "请指定文件的编码（中文版 Excel 保存为 gbk），或另存为 UTF-8 的 CSV。"
            )));
    }
    Ok(text)
}

/// Refuses a file by its size, before it is loaded.
pub fn check_size(bytes: usize) -> Result<()> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let limit = MAX_BYTES >> 20;
    Err(ErrorKind::Limit
        .error(text!("A table may be at most {limit} MiB.", "表格不能超过 {limit} MiB。")))
}

fn named(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let label = excerpt(label);
        ErrorKind::Unknown
            .error(text!("There is no encoding `{label}`.", "没有名为 `{label}` 的编码。"))
            .help(text!(
                "Usual ones are utf-8, gbk, big5, utf-16le and windows-1252.",
                "常见的有 utf-8、gbk、big5、utf-16le 和 windows-1252。"
            ))
    })
}
