//! The lines of a text that went into no game.

use ladderlab_table::Unit;
use ladderlab_text::{Text, text};

use crate::odd::{LISTED, name_lines};

#[derive(Default)]
pub(super) struct Unread<'a> {
    count: usize,
    /// More than a note lists, each with its number.
    first: Vec<(usize, &'a str)>,
}

impl<'a> Unread<'a> {
    pub(super) fn extend(&mut self, lines: impl IntoIterator<Item = (usize, &'a str)>) {
        for line in lines {
            self.count += 1;
            self.first.extend((self.first.len() <= LISTED).then_some(line));
        }
    }

    /// One that is unlikely to be a title.
    pub(super) fn example(&self) -> &'a str {
        self.first.get(self.first.len() / 2).map_or("", |line| line.1)
    }

    /// A note that lists them, unless there are none. Each `fails` as in `does not fit the pattern`.
    pub(super) fn notes(&self, unit: Unit, fails: Text) -> Vec<Text> {
        if self.count == 0 {
            return Vec::new();
        }
        let numbers: Vec<_> = self.first.iter().map(|line| line.0 as u32).collect();
        let (count, Text { en, zh }) = (self.count, name_lines(unit, &numbers));
        let Text { en: fails_en, zh: fails_zh } = fails;
        vec![text!(
            "What {fails_en} was not read: {count} in all ({en}).",
            "有 {count} 行{fails_zh}，未被读取（{zh}）。"
        )]
    }
}
