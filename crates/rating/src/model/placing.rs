//! The order in which a game's teams finish. Knowing it saves most of a rule's comparisons.

/// For each team, how many scored more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placing(Vec<usize>);

fn places(scores: &[f64]) -> impl Iterator<Item = usize> {
    scores.iter().map(|own| scores.iter().filter(|&other| other > own).count())
}

impl Placing {
    pub(crate) fn of(scores: &[f64]) -> Self {
        Self(places(scores).collect())
    }

    /// A number that compares with the other teams' as this team's score does with theirs.
    pub(super) fn stand_in(&self, team: usize) -> f64 {
        -(self.0[team] as f64)
    }

    /// The first team that has the same score as this one.
    pub(super) fn first_level_with(&self, team: usize) -> usize {
        self.0.iter().position(|&place| place == self.0[team]).unwrap_or(team)
    }
}

/// Something for each placing that has come up.
pub(crate) struct ByPlacing<T>(Vec<(Placing, T)>);

impl<T> ByPlacing<T> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn get(&mut self, scores: &[f64], make: impl FnOnce(&Placing) -> T) -> &mut T {
        let fits = |(placing, _): &(Placing, T)| places(scores).eq(placing.0.iter().copied());
        let index = self.0.iter().position(fits).unwrap_or_else(|| {
            let placing = Placing::of(scores);
            let value = make(&placing);
            self.0.push((placing, value));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}
