//! A cell for each game. Games in a row with the same text share it, so it is stored and read once.

use ladderlab_text::typed::printable;

#[derive(Clone, Debug, Default)]
pub(super) struct Texts {
    text: String,
    /// Where each stored text ends in `text`.
    ends: Vec<u32>,
    /// Each game's index into `ends`.
    pub(super) games: Vec<u32>,
}

impl Texts {
    /// Adds the next game's, and says whether it had to be stored.
    #[inline]
    pub(super) fn push(&mut self, cell: &str) -> bool {
        let last = if let [.., start, _] = self.ends[..] { start as usize } else { 0 };
        let is_new = self.ends.is_empty() || self.text.as_bytes()[last..] != *cell.as_bytes();
        if is_new {
            self.text.push_str(&printable(cell));
            self.ends.push(self.text.len() as u32);
        }
        self.games.push(self.ends.len() as u32 - 1);
        is_new
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn of(&self, game: usize) -> Option<&str> {
        self.games.get(game).map(|&index| self.get(index as usize)).filter(|text| !text.is_empty())
    }

    pub(super) fn reorder(&mut self, order: &[usize]) {
        self.games = order.iter().filter_map(|&game| self.games.get(game)).copied().collect();
    }

    pub(super) fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.text[start as usize..self.ends[index] as usize]
    }

    pub(super) fn stored(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.ends.len()).map(|index| self.get(index))
    }

    /// The first game that has this stored text or a later one.
    pub(super) fn game_of(&self, index: usize) -> usize {
        self.games.iter().position(|&other| other as usize >= index).unwrap_or(0)
    }
}
