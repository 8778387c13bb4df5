//! A row for each team: the rows of one game, gathered wherever they stand.

use foldhash::HashMap;
use ladderlab_table::Row;
use ladderlab_text::typed::half_width;

use crate::{Roles, odd::Skip, twins::hash};

/// One team's row.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) team: u32,
    pub(super) number: f64,
}

/// The rows that share a game.
pub(super) struct Group {
    /// Where its first row stands.
    pub(super) line: u32,
    /// The index of its date and time among those that were kept.
    pub(super) first: usize,
    /// The first of its entries, each of which leads to the next, and the last.
    ends: Option<[u32; 2]>,
    /// Why some row of it could not be read, which spoils the game.
    pub(super) skip: Option<Box<Skip>>,
}

pub(super) struct Groups {
    /// The columns that a game's rows share, and the hash of the last cell filled in each.
    key: Vec<(usize, u64)>,
    indices: HashMap<u64, u32>,
    pub(super) all: Vec<Group>,
    entries: Vec<(Entry, Option<u32>)>,
}

impl Groups {
    pub(super) fn new(roles: &Roles, is_dated: bool) -> Self {
        let dated = roles.date.iter().chain(&roles.time).filter(|_| is_dated);
        let key = roles.game.iter().chain(dated).map(|&column| (column, 0)).collect();
        Self { key, indices: HashMap::default(), all: Vec::new(), entries: Vec::new() }
    }

    /// Adds a row, and says whether it is the first of its game. An empty cell repeats the one above
    /// it, as merged cells do.
    pub(super) fn add(&mut self, row: Row, read: Result<Entry, Skip>) -> bool {
        for (column, last) in
            self.key.iter_mut().filter(|(column, _)| !row.text(*column).is_empty())
        {
            let cell = row.text(*column);
            *last = if cell.is_ascii() {
                hash(cell)
            } else {
                hash(&*cell.chars().map(half_width).collect::<String>())
            };
        }
        let first = self.all.len();
        let index = *self.indices.entry(hash(&self.key)).or_insert(first as u32) as usize;
        if index == first {
            self.all.push(Group { line: row.line() as u32, first, ends: None, skip: None });
        }
        let (group, next) = (&mut self.all[index], self.entries.len() as u32);
        match read {
            Ok(entry) => {
                self.entries.push((entry, None));
                if let Some([_, last]) = group.ends {
                    self.entries[last as usize].1 = Some(next);
                }
                group.ends = Some([group.ends.map_or(next, |ends| ends[0]), next]);
            }
            Err(skip) => _ = group.skip.get_or_insert(Box::new(skip)),
        }
        index == first
    }

    pub(super) fn entries(&self, group: &Group) -> impl Iterator<Item = Entry> {
        let indices = std::iter::successors(group.ends.map(|ends| ends[0]), |&at| {
            self.entries[at as usize].1
        });
        indices.map(|at| self.entries[at as usize].0)
    }
}
