//! Text as people type it.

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
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
