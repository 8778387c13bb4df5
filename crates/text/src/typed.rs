//! Text as people type it.

use std::borrow::Cow;

/// The ASCII character that an input method or a word processor replaced with `c`.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '。' => '.',
        '−' | '–' => '-',
        '’' => '\'',
        _ => c,
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let (start, more) =
        text.char_indices().nth(40).map_or((text, ""), |(end, _)| (&text[..end], "…"));
    printable(start).replace('\n', " ") + more
}

/// `text` with a visible sign for each character that a terminal or a page would obey instead of
/// showing, such as ␛ for Escape. Tabs and line feeds stay, and CRLF becomes LF.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_command) {
        return text.into();
    }
    let sign = |c: char| match c {
        '\0'..' ' => char::from_u32(0x2400 + u32::from(c)).unwrap_or(c),
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.replace("\r\n", "\n").chars().map(|c| if is_command(c) { sign(c) } else { c }).collect()
}

/// Whether `c` is a control character, or one that reverses the text after it.
pub fn is_command(c: char) -> bool {
    (c.is_control() && !matches!(c, '\t' | '\n'))
        || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
