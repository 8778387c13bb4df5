//! Plays a group of seasons in step, so that every game of a step goes through one batch.
//!
//! Each season has a twin with the same teams, turns and luck, in which the average team also
//! plays extra games. Ratings lie in one list, a table to a season and then a table to a twin.

use std::ops::Range;

use ladderlab_text::Result;

use super::{
    Pairing, Setup,
    dice::Dice,
    field::{Field, Prospect},
    ladder::Ladder,
    measure::History,
    schedule::Schedule,
};

/// One ladder's share of a league.
struct Entry<'a, 'rule> {
    ladder: &'a mut (dyn Ladder + 'rule),
    ratings: Vec<f64>,
    history: History,
}

/// Ladders whose games have the same number of seats, on the same seasons.
pub(super) struct League<'a, 'rule> {
    setup: &'a Setup,
    size: usize,
    schedule: Schedule,
    dice: Vec<Dice>,
    fields: Vec<Field>,
    /// Laid out as the ratings are.
    strengths: Vec<f64>,
    /// For each season, challenger and opponent; empty unless teams look for the best payer.
    prospects: Vec<Prospect>,
    entries: Vec<Entry<'a, 'rule>>,
    /// The step in hand, a game to a table: who was drawn, and each seat's luck.
    drawn: Vec<usize>,
    luck: Vec<f64>,
    /// Who plays under the ladder in hand, and how well.
    seats: Vec<usize>,
    performances: Vec<f64>,
}

impl<'a, 'rule> League<'a, 'rule> {
    pub(super) fn new(
        setup: &'a Setup,
        seasons: Range<usize>,
        ladders: Vec<&'a mut (dyn Ladder + 'rule)>,
    ) -> Self {
        let size = ladders.first().map_or(2, |ladder| ladder.seats());
        let mut dice: Vec<_> = seasons.map(|season| Dice::new(setup.seed, season)).collect();
        let fields: Vec<_> = dice.iter_mut().map(|dice| Field::draw(setup, dice)).collect();
        let strengths: Vec<_> =
            fields.iter().chain(&fields).flat_map(|field| &field.strengths).copied().collect();
        let choosy = fields.iter().filter(|_| setup.pairing == Pairing::BestPayer);
        let entry = |ladder: &'a mut (dyn Ladder + 'rule)| {
            ladder.enrol(strengths.len());
            let (ratings, history) =
                (vec![ladder.start(); strengths.len()], History::new(setup, ladder.start()));
            Entry { ladder, ratings, history }
        };
        let seats = 2 * fields.len() * size;
        Self {
            setup,
            size,
            schedule: Schedule::new(setup, size),
            prospects: choosy.flat_map(|field| field.prospects(setup.luck)).collect(),
            entries: ladders.into_iter().map(entry).collect(),
            drawn: vec![0; seats],
            luck: vec![0.0; seats],
            seats: vec![0; seats],
            performances: vec![0.0; seats],
            dice,
            fields,
            strengths,
        }
    }

    /// Plays to the end, and gives each ladder's history. `watch` sees the teams and performances
    /// of every game of the first season, under the last ladder.
    pub(super) fn play(mut self, mut watch: impl FnMut(&[usize], &[f64])) -> Result<Vec<History>> {
        let (mut games, mut extras) = (0, 0);
        for checkpoint in self.setup.checkpoints() {
            while games < self.schedule.games_until(checkpoint) {
                let (challenger, turn) = self.schedule.next_turn();
                self.draw(Some(challenger), turn);
                self.step(0)?;
                watch(&self.seats[..self.size], &self.performances[..self.size]);
                games += 1;
                while extras < self.schedule.extras_after(games) {
                    self.draw(None, extras);
                    self.step(self.drawn.len() / 2)?;
                    extras += 1;
                }
            }
            for entry in &mut self.entries {
                let merits = entry.ladder.merits(&entry.ratings);
                entry.history.record(
                    &self.fields,
                    &entry.ratings,
                    merits.as_ref().unwrap_or(&entry.ratings),
                );
            }
        }
        Ok(self.entries.into_iter().map(|entry| entry.history).collect())
    }

    /// Draws a game for each season and its twin, started by `challenger` or the average team.
    fn draw(&mut self, challenger: Option<usize>, turn: usize) {
        let (teams, half) = (self.setup.teams, self.drawn.len() / 2);
        for (season, (dice, field)) in self.dice.iter_mut().zip(&self.fields).enumerate() {
            let seats = season * self.size..(season + 1) * self.size;
            self.drawn[seats.start] = challenger.unwrap_or(field.average);
            self.schedule.seat(&mut self.drawn[seats.clone()], turn, dice);
            dice.fill_normal(self.setup.luck, &mut self.luck[seats.clone()]);
            for seat in seats {
                self.drawn[seat] += season * teams;
                self.drawn[half + seat] = self.drawn[seat] + self.fields.len() * teams;
            }
        }
        self.luck.copy_within(..half, half);
    }

    /// Plays the drawn games from seat `first` on, under every ladder.
    fn step(&mut self, first: usize) -> Result<()> {
        let by_rating = matches!(self.setup.pairing, Pairing::Nearest | Pairing::BestPayer);
        for entry in 0..self.entries.len() {
            if by_rating || entry == 0 {
                self.seats.copy_from_slice(&self.drawn);
                if by_rating {
                    self.choose_opponents(entry, first);
                }
                let seats = self.seats.iter().zip(&self.luck);
                for (performance, (&team, luck)) in self.performances.iter_mut().zip(seats) {
                    *performance = self.strengths[team] + luck;
                }
            }
            let Entry { ladder, ratings, .. } = &mut self.entries[entry];
            ladder.play(ratings, &self.seats[first..], &self.performances[first..])?;
        }
        Ok(())
    }

    /// Replaces the drawn opponents with those that each challenger likes best.
    fn choose_opponents(&mut self, entry: usize, first: usize) {
        let Entry { ladder, ratings, .. } = &mut self.entries[entry];
        let teams = self.setup.teams;
        let mut appeal = vec![0.0; teams];
        for game in self.seats[first..].chunks_exact_mut(self.size) {
            let (mine, offset) = (ratings[game[0]], game[0] - game[0] % teams);
            let table = &ratings[offset..offset + teams];
            if self.setup.pairing == Pairing::BestPayer {
                let row = game[0] * teams % self.prospects.len();
                ladder.appraise(
                    ratings,
                    game[0],
                    offset,
                    &self.prospects[row..row + teams],
                    &mut appeal,
                );
                // A game on which the rule is undefined is the last resort.
                for appeal in &mut appeal {
                    *appeal = appeal.max(f64::MIN);
                }
            } else {
                for (appeal, rating) in appeal.iter_mut().zip(table) {
                    *appeal = -(rating - mine).abs();
                }
            }
            for seat in 1..game.len() {
                appeal[game[seat - 1] - offset] = f64::NEG_INFINITY;
                game[seat] = offset + highest(&appeal, game[seat] - offset);
            }
        }
    }
}

/// The index of the highest value; of several, the first going round from `start`.
fn highest(values: &[f64], start: usize) -> usize {
    let round = (start..values.len()).chain(0..start);
    round.fold(start, |best, index| if values[index] > values[best] { index } else { best })
}
