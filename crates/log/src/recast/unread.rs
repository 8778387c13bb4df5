//! The lines of a text that went into no game.

use ladderlab_table::Unit;
use ladderlab_text::Text;

use crate::odd::{LISTED, name_lines};

#[derive(Default)]
pub(super) struct Unread<'a> {
    pub(super) count: usize,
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

    /// `lines 3, 8`, unless there are none.
    pub(super) fn list(&self, unit: Unit) -> Option<Text> {
        let numbers: Vec<_> = self.first.iter().map(|line| line.0 as u32).collect();
        (self.count > 0).then(|| name_lines(unit, &numbers))
    }
}
