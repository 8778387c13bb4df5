//! Identifiers for a rule's names: legal, distinct, and as near to the author's as can be.

use std::collections::HashSet;

use super::Language;
use crate::Word;

/// What exported code declares in every language, besides helpers.
const OWN: [&str; 8] = ["rate", "pair", "win", "draw", "winner", "loser", "underdog", "favourite"];

pub(super) struct Names {
    language: Language,
    taken: HashSet<String>,
}

impl Names {
    pub(super) fn new(language: Language) -> Self {
        let words = Word::all().into_iter().map(|word| word.name).chain(["and", "or", "not"]);
        let taken = language.reserved().chain(OWN).chain(words);
        Self { language, taken: taken.map(str::to_owned).collect() }
    }

    pub(super) fn constant(&mut self, name: &str) -> String {
        self.claim(&self.language.constant_case(&snake_case(name)))
    }

    pub(super) fn local(&mut self, name: &str) -> String {
        self.claim(&snake_case(name))
    }

    fn claim(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let mut attempt = 1;
        while !self.taken.insert(name.clone()) {
            name = if attempt == 1 { format!("{wanted}_") } else { format!("{wanted}_{attempt}") };
            attempt += 1;
        }
        name
    }
}

/// Lower case keeps a name clear of most macros and classes, and single inner underscores of the
/// names that compilers keep for themselves. Chinese and small Greek letters stay, since every
/// language takes them unchanged; other letters become code points.
fn snake_case(name: &str) -> String {
    let mut spelled = String::new();
    let mut after_small = false;
    for c in name.chars() {
        if after_small && c.is_ascii_uppercase() {
            spelled.push('_');
        }
        if c.is_ascii() || matches!(c, '\u{4E00}'..='\u{9FA5}' | 'α'..='ω') {
            spelled.push(c.to_ascii_lowercase());
        } else {
            spelled.extend([format!("_u{:04x}_", u32::from(c))]);
        }
        after_small = c.is_ascii_lowercase();
    }
    let mut words: Vec<_> = spelled.split('_').filter(|word| !word.is_empty()).collect();
    if words.first().is_none_or(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        words.insert(0, "value");
    }
    words.join("_")
}
