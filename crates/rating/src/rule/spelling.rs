//! Finds part of a TOML string in the file, past quotes, escapes and continued lines.

use std::ops::Range;

/// Where `bytes` of `content` stand in `written`, which is that string as the file spells it.
pub(super) fn locate(written: &str, content: &str, bytes: Range<usize>) -> Option<Range<usize>> {
    let has_escapes = written.starts_with('"');
    let mut rest = match written.strip_prefix("\"\"\"").or_else(|| written.strip_prefix("'''")) {
        Some(body) => after_line_break(body).unwrap_or(body),
        None => written.get(1..)?,
    };
    let mut start = None;
    for (offset, c) in content.get(..bytes.end)?.char_indices() {
        while has_escapes && let Some(next_line) = after_continuation(rest) {
            rest = next_line;
        }
        if offset == bytes.start {
            start = Some(written.len() - rest.len());
        }
        rest = match rest.as_bytes() {
            [b'\\', b'U', ..] if has_escapes => rest.get(10..)?,
            [b'\\', b'u', ..] if has_escapes => rest.get(6..)?,
            [b'\\', b'x', ..] if has_escapes => rest.get(4..)?,
            [b'\\', ..] if has_escapes => rest.get(2..)?,
            _ if c == '\n' => after_line_break(rest)?,
            _ => rest.strip_prefix(c)?,
        };
    }
    let end = written.len() - rest.len();
    Some(start.unwrap_or(end)..end)
}

fn after_line_break(text: &str) -> Option<&str> {
    text.strip_prefix('\n').or_else(|| text.strip_prefix("\r\n"))
}

/// What follows a backslash that ends a line, and the white space that it swallows.
fn after_continuation(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('\\')?.trim_ascii_start();
    (rest.len() + 1 < text.len()).then_some(rest)
}
