//! Identifiers for a rule's names: legal, distinct, and as near to the author's as can be.

use std::collections::HashSet;

use super::Language;
use crate::Rule;

/// What exported code declares in every language, besides helpers, for a rule of each format.
const OWN: [&str; 2] = [
    "rate pair win draw winner loser underdog favourite",
    "rate_game rating_changes play given team game count seats me other changes total pairs len range zip api",
];

pub(super) struct Names {
    language: Language,
    taken: HashSet<String>,
}

impl Names {
    pub(super) fn new(language: Language, rule: &Rule) -> Self {
        let is_free = ["place", "result", "games", "idle_days"];
        let words =
            rule.words().into_iter().map(|word| word.name).filter(|word| !is_free.contains(word));
        let own = OWN[rule.format() as usize - 1].split(' ');
        Self::beside(language, language.reserved().chain(own).chain(words))
    }

    /// For the fields of a struct, which only keywords can clash with.
    pub(super) fn of_fields(language: Language) -> Self {
        Self::beside(language, language.reserved().chain(["score"]))
    }

    fn beside<'a>(language: Language, taken: impl Iterator<Item = &'a str>) -> Self {
        Self { language, taken: taken.chain(["and", "or", "not"]).map(str::to_owned).collect() }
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
