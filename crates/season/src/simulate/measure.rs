//! How well a table of ratings matches the truth. Ties never count in a rule's favour.

use super::{Setup, field::Field, mean::RunningMean};

/// What is measured at a checkpoint: one season's values, or their means over many.
#[derive(Clone, Copy)]
pub(super) struct Figures<T = f64> {
    pub(super) correlation: T,
    pub(super) best_first: T,
    pub(super) mean_rating: T,
    pub(super) near_gap: T,
    pub(super) far_gap: T,
    pub(super) busy_gain: T,
    /// How far the mean rating has risen since mid-season.
    pub(super) late_rise: T,
    /// How many places a team has moved since the previous checkpoint.
    pub(super) movement: T,
}

impl Figures {
    pub(super) const COUNT: usize = 8;

    fn to_array(self) -> [f64; Self::COUNT] {
        [
            self.correlation,
            self.best_first,
            self.mean_rating,
            self.near_gap,
            self.far_gap,
            self.busy_gain,
            self.late_rise,
            self.movement,
        ]
    }
}

impl From<&[RunningMean; Figures::COUNT]> for Figures<RunningMean> {
    fn from(all: &[RunningMean; Figures::COUNT]) -> Self {
        Self {
            correlation: all[0],
            best_first: all[1],
            mean_rating: all[2],
            near_gap: all[3],
            far_gap: all[4],
            busy_gain: all[5],
            late_rise: all[6],
            movement: all[7],
        }
    }
}

/// The ranks that a team shares with those rated the same. The lowest rating has rank 0.
#[derive(Clone, Copy)]
struct Rank {
    lowest: f64,
    highest: f64,
}

impl Rank {
    fn of(rating: f64, table: &[f64]) -> Self {
        let (mut below, mut above) = (0_u32, 0_u32);
        for &other in table {
            below += u32::from(other < rating);
            above += u32::from(other > rating);
        }
        Self { lowest: f64::from(below), highest: (table.len() - 1) as f64 - f64::from(above) }
    }

    /// The rank to expect if ties are broken by lot.
    fn mean(self) -> f64 {
        self.lowest.midpoint(self.highest)
    }

    /// The furthest that the team may have moved, however ties are broken.
    fn distance(self, other: Self) -> f64 {
        (self.highest - other.lowest).max(other.highest - self.lowest)
    }
}

/// Spearman's correlation, as it is on average if ties are broken by lot. `ranks` is in true order.
fn correlation(ranks: &[Rank]) -> f64 {
    let teams = ranks.len() as f64;
    let middle = (teams - 1.0) / 2.0;
    let products = ranks.iter().enumerate().map(|(i, r)| (i as f64 - middle) * (r.mean() - middle));
    12.0 * products.sum::<f64>() / (teams * (teams * teams - 1.0))
}

/// The chance that the best team is first, if ties are broken by lot. `ranks` is in true order.
fn best_first(ranks: &[Rank]) -> f64 {
    let top = ranks.len() - 1;
    let Rank { lowest, highest } = ranks[top];
    if highest == top as f64 { 1.0 / (highest - lowest + 1.0) } else { 0.0 }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// The mean of `changes` from `start`, or zero if rounding could account for it, as it does under a
/// rule whose winner gains what the loser pays.
fn net_change(changes: impl ExactSizeIterator<Item = f64> + Clone, start: f64) -> f64 {
    let noise = 1e-11 * (start.abs() + mean(changes.clone().map(f64::abs)));
    Some(mean(changes)).filter(|net| net.abs() > noise).unwrap_or(0.0)
}

/// One ladder's figures at every checkpoint so far, over a group of seasons.
pub(super) struct History {
    start: f64,
    /// The checkpoint at mid-season.
    halfway: usize,
    means: Vec<[RunningMean; Figures::COUNT]>,
    /// For each season, the ranks at the previous checkpoint and the mean rating at mid-season.
    earlier: Vec<(Vec<Rank>, f64)>,
}

impl History {
    pub(super) fn new(setup: &Setup, start: f64) -> Self {
        let halfway = (setup.checkpoints().len() - 1) / 2;
        Self { start, halfway, means: Vec::new(), earlier: Vec::new() }
    }

    /// Measures the next checkpoint. `ratings` holds the tables of `fields`, then their twins'.
    /// So does `merits`, by which teams are ranked.
    pub(super) fn record(&mut self, fields: &[Field], ratings: &[f64], merits: &[f64]) {
        let teams = ratings.len() / fields.len() / 2;
        let (tables, twins) = merits.split_at(merits.len() / 2);
        let tables = tables.chunks_exact(teams).zip(twins.chunks_exact(teams));
        let seasons = fields.iter().zip(ratings.chunks_exact(teams)).zip(tables);
        let mut means = [RunningMean::default(); Figures::COUNT];
        self.earlier.resize(fields.len(), (Vec::new(), 0.0));
        for (((field, ratings), (table, twin)), (before, at_halfway)) in
            seasons.zip(&mut self.earlier)
        {
            let sorted: Vec<_> = field.order.iter().map(|&team| ratings[team]).collect();
            let ranks: Vec<_> =
                field.order.iter().map(|&team| Rank::of(table[team], table)).collect();
            let leads = |apart: usize| sorted[apart..].iter().zip(&sorted).map(|(a, b)| a - b);
            let place = |table: &[f64]| Rank::of(table[field.average], table).mean();
            let mean_rating =
                net_change(sorted.iter().map(|rating| rating - self.start), self.start);
            if self.means.len() <= self.halfway {
                *at_halfway = mean_rating;
            }
            let moves = ranks.iter().zip(&*before).map(|(now, then)| now.distance(*then));
            let figures = Figures {
                correlation: correlation(&ranks),
                best_first: best_first(&ranks),
                mean_rating,
                near_gap: mean(leads(1).map(f64::abs)),
                far_gap: mean(leads(teams / 2)),
                busy_gain: place(twin) - place(table),
                late_rise: mean_rating - *at_halfway,
                movement: moves.sum::<f64>() / teams as f64,
            };
            for (running, value) in means.iter_mut().zip(figures.to_array()) {
                running.merge(RunningMean::of(value));
            }
            *before = ranks;
        }
        self.means.push(means);
    }

    pub(super) fn means(self) -> Vec<RunningMean> {
        self.means.into_flattened()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranks(table: &[f64]) -> Vec<Rank> {
        table.iter().map(|&rating| Rank::of(rating, table)).collect()
    }

    #[test]
    fn spearman_matches_the_textbook_formula() {
        // Two neighbours swap twice: 1 - 6 * 4 / (5 * 24).
        assert_eq!(correlation(&ranks(&[20.0, 10.0, 30.0, 55.0, 40.0])), 0.8);
        assert_eq!(correlation(&ranks(&[4.0, 3.0, 2.0, 1.0])), -1.0);
    }

    #[test]
    fn a_tie_counts_as_the_mean_of_its_orders() {
        // The two orders of the leaders give 1 and 1 - 6 * 2 / (4 * 15).
        let tied = ranks(&[1.0, 2.0, 7.0, 7.0]);
        assert_eq!((correlation(&tied), best_first(&tied)), (0.9, 0.5));
        let level = ranks(&[5.0; 4]);
        assert_eq!((correlation(&level), best_first(&level)), (0.0, 0.25));
        assert_eq!(level[0].distance(level[0]), 3.0);
    }
}
