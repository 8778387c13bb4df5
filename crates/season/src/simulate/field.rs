//! The teams of one season: the truth that a rule is meant to find.

use std::f64::consts::{SQRT_2, TAU};

use super::{Setup, dice::Dice};

pub(super) struct Field {
    /// Each team's mean score, as a share of the score range.
    pub(super) strengths: Vec<f64>,
    /// The teams from weakest to strongest.
    pub(super) order: Vec<usize>,
    /// The team that plays more in the twin season: of those not busy, the nearest to the median.
    pub(super) average: usize,
}

impl Field {
    pub(super) fn draw(setup: &Setup, dice: &mut Dice) -> Self {
        let mut strengths = vec![0.0; setup.teams];
        dice.fill_normal(setup.strength, &mut strengths);
        for strength in &mut strengths {
            *strength += setup.typical;
        }
        let order = crate::order::ascending(&strengths);
        let ordinary = order.iter().enumerate().filter(|&(_, &team)| team >= setup.busy_teams());
        let middle = ordinary.min_by_key(|&(rank, _)| (2 * rank + 1).abs_diff(setup.teams));
        let average = middle.map_or(0, |(_, &team)| team);
        Self { strengths, order, average }
    }

    /// What each team can expect from each other: one row for each challenger.
    pub(super) fn prospects(&self, luck: f64) -> impl Iterator<Item = Prospect> {
        let against =
            move |&mine| self.strengths.iter().map(move |&s| Prospect::new(mine, s, luck));
        self.strengths.iter().flat_map(against)
    }
}

/// What a challenger can expect from one opponent.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// The chance of a win.
    pub(super) chance: f64,
    /// The mean of the two teams' strengths.
    level: f64,
    /// The challenger's mean lead in a win, and in a loss.
    leads: [f64; 2],
}

impl Prospect {
    fn new(mine: f64, theirs: f64, luck: f64) -> Self {
        let (level, lead, deviation) = (mine.midpoint(theirs), mine - theirs, luck * SQRT_2);
        let z = lead / deviation;
        if z.is_nan() || z.abs() > 6.0 {
            return Self { chance: f64::from(lead > 0.0), level, leads: [lead; 2] };
        }
        // The means of a normal distribution cut at zero.
        let chance = 0.5 * libm::erfc(-z / SQRT_2);
        let shift = deviation * libm::exp(-0.5 * z * z) / TAU.sqrt();
        Self { chance, level, leads: [lead + shift / chance, lead - shift / (1.0 - chance)] }
    }

    /// The challenger's performance and the opponent's in a mean win, and in a mean loss.
    pub(super) fn games(&self) -> [[f64; 2]; 2] {
        self.leads.map(|lead| [self.level + lead / 2.0, self.level - lead / 2.0])
    }
}
