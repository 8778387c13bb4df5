//! A log's games, stored by column.

use std::{mem::take, ops::Range};

use foldhash::HashMap;

use crate::{kept::Kept, texts::Texts};

#[derive(Clone, Debug)]
pub(super) struct Games {
    /// Each game's teams, end to end.
    pub(super) seated: Vec<u32>,
    /// Their scores.
    pub(super) scores: Vec<f64>,
    /// Where each game starts among those, and where the last one ends.
    bounds: Vec<u32>,
    /// Each game's line in the file.
    pub(super) lines: Vec<u32>,
    pub(super) dates: Texts,
    /// Each game's time of day in seconds, or NaN, if the times have a column of their own.
    pub(super) clocks: Vec<f64>,
    pub(super) kept: Vec<Kept>,
}

impl Default for Games {
    fn default() -> Self {
        let (seated, scores, lines, dates, clocks, kept) = Default::default();
        Self { seated, scores, bounds: vec![0], lines, dates, clocks, kept }
    }
}

impl Games {
    #[inline]
    pub(super) fn push(&mut self, teams: &[u32], scores: &[f64], line: usize) {
        for (&team, &score) in teams.iter().zip(scores) {
            self.seated.push(team);
            self.scores.push(score);
        }
        self.bounds.push(self.seated.len() as u32);
        self.lines.push(line as u32);
    }

    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    /// Where a game's seats lie among all seats.
    pub(super) fn span(&self, game: usize) -> Range<usize> {
        self.bounds[game] as usize..self.bounds[game + 1] as usize
    }

    /// The number of teams in each game from the `first` on.
    pub(super) fn sizes(&self, first: usize) -> impl Iterator<Item = u32> {
        self.bounds[first..].array_windows().map(|[start, end]| end - start)
    }

    pub(super) fn get(&self, game: usize) -> (&[u32], &[f64]) {
        (&self.seated[self.span(game)], &self.scores[self.span(game)])
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (&[u32], &[f64])> {
        self.bounds.array_windows().map(|&[start, end]| {
            let span = start as usize..end as usize;
            (&self.seated[span.clone()], &self.scores[span])
        })
    }

    /// Whether no team's number ever falls and many rise, as its points before each round do.
    pub(super) fn are_running_totals(&self) -> bool {
        const TELLING_RISES: usize = 6;
        let (mut last, mut rises) = (HashMap::default(), 0);
        let never_falls = self.seated.iter().zip(&self.scores).all(|(team, &score)| {
            let before = last.insert(team, score).unwrap_or(score);
            rises += usize::from(score > before);
            score >= before
        });
        never_falls && rises >= TELLING_RISES
    }

    /// Whether no game has a winner.
    pub(super) fn are_all_level(&self) -> bool {
        self.iter().all(|(_, scores)| scores.iter().all(|&score| score == scores[0]))
    }

    /// Keeps these games, in this order.
    pub(super) fn reorder(&mut self, order: &[usize]) {
        self.reorder_facts(order);
        let mut old = take(self);
        (self.dates, self.clocks) = (take(&mut old.dates), take(&mut old.clocks));
        self.kept = take(&mut old.kept);
        for &game in order {
            let (teams, scores) = old.get(game);
            self.push(teams, scores, old.lines[game] as usize);
        }
    }

    /// The same for the dates, times and kept columns alone.
    pub(super) fn reorder_facts(&mut self, order: &[usize]) {
        self.clocks = order.iter().filter_map(|&game| self.clocks.get(game)).copied().collect();
        self.dates.reorder(order);
        self.kept.iter_mut().for_each(|kept| kept.texts.reorder(order));
    }
}
