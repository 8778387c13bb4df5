//! Names on their way into and out of a spreadsheet, which would run `=1+1` as a formula.

use std::borrow::Cow;

use ladderlab_rating::{
    Error, Result, text,
    typed::{excerpt, half_width, printable},
};
use unicode_normalization::UnicodeNormalization;

/// The most characters in a name.
const MAX_NAME: usize = 256;

/// A name with an apostrophe in front, if it would otherwise be run or be read back as another.
pub(crate) fn guard(name: &str) -> Cow<'_, str> {
    if needs_guard(name) { format!("'{name}").into() } else { name.into() }
}

/// The name in a cell, without the apostrophe of [`guard`] or the wrapping of `="007"`.
pub(crate) fn unguard(cell: &str) -> &str {
    let guarded = cell.strip_prefix('\'').filter(|name| needs_guard(name));
    guarded.or_else(|| cell.strip_prefix("=\"")?.strip_suffix('"').map(str::trim)).unwrap_or(cell)
}

fn needs_guard(name: &str) -> bool {
    let bare = name.trim_start_matches('\'');
    let is_negative_number = bare.starts_with('-') && bare.parse().is_ok_and(f64::is_finite);
    bare.starts_with(|c| matches!(half_width(c), '=' | '+' | '-' | '@')) && !is_negative_number
}

/// A team's name in one spelling for all that look the same: accents composed, spaces plain and
/// single, and control characters made visible.
pub(crate) fn tidy(name: &str) -> Result<String> {
    let composed: String =
        name.nfc().filter(|c| !['\0', '\u{200b}', '\u{feff}'].contains(c)).collect();
    let words: Vec<_> = composed.split_whitespace().collect();
    if words.is_empty() {
        return Err(Error::new(text!("The team has no name.", "缺少队伍名称。")));
    }
    let name = words.join(" ");
    if name.chars().count() > MAX_NAME {
        return Err(Error::new(text!(
            "A name may have at most {MAX_NAME} characters, and “{}” has more.",
            "队名最多 {MAX_NAME} 个字符，而“{}”超过了。",
            excerpt(&name)
        )));
    }
    Ok(printable(&name).into_owned())
}

/// A name without its case and spacing, to find those that were probably meant as one.
pub(crate) fn likeness(name: &str) -> String {
    let visible = name.chars().filter(|c| !c.is_whitespace());
    visible.map(half_width).flat_map(char::to_lowercase).collect()
}
