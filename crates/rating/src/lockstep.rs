//! One season under many sets of parameters at once, each in a SIMD lane of its own.

use ladderlab_expr::Rows;

use crate::{
    Round, Rule,
    model::{ByPlacing, MAX_TEAMS, Placing},
};

/// A season's teams as they stand under each of several versions of a rule.
///
/// ```
/// # use ladderlab_rating::{Lockstep, Round, Rule};
/// let elo = Rule::builtin("elo")?;
/// let mut season = Lockstep::new(&elo, &[0], &[vec![10.0], vec![30.0]], &[1500.0; 2], &[]);
/// season.play(&Round::new(2, &[0, 1], &[1.0, 0.0]));
/// assert_eq!(season.ratings(0), [1505.0, 1515.0]);
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
pub struct Lockstep<'a> {
    shape: Shape<'a>,
    /// Each varied parameter in every lane.
    params: Vec<f64>,
    /// For each team, its rating and then each state, in every lane.
    values: Vec<f64>,
    /// Each team's count of games.
    games: Vec<f64>,
    for_two: ByPlacing<Rows>,
    for_more: [Option<Rows>; MAX_TEAMS + 1],
    /// The inputs of the game in hand that are the same in every lane.
    shared: Vec<f64>,
}

/// What the graphs are made from.
struct Shape<'a> {
    rule: &'a Rule,
    varied: &'a [usize],
    lanes: usize,
    is_exact: bool,
}

impl Shape<'_> {
    fn rows(&self, seats: usize, placing: Option<&Placing>) -> Rows {
        let mut expansion = self.rule.model.expand(seats, placing);
        expansion.vary(self.varied);
        let outputs = expansion.new_values();
        let graph = expansion.builder.finish(&outputs);
        let (states, fields) = (self.rule.states().len(), 2 + self.rule.variables().len());
        let is_own =
            |input: usize| input / seats != 1 && !(2 + states..fields).contains(&(input / seats));
        Rows::new(&if self.is_exact { graph } else { graph.hastened() }, self.lanes, &is_own)
    }
}

impl<'a> Lockstep<'a> {
    /// Each of the `versions` has a value for each of the parameters that are `varied`. The teams
    /// start with these `ratings`, and each in turn with what it [carries](crate::Roster::carried).
    pub fn new(
        rule: &'a Rule,
        varied: &'a [usize],
        versions: &[Vec<f64>],
        ratings: &[f64],
        carried: &[f64],
    ) -> Self {
        let (lanes, width) = (versions.len(), carried.len() / ratings.len().max(1));
        let (mut values, mut games) = (Vec::new(), Vec::new());
        for (team, rating) in ratings.iter().enumerate() {
            let (states, count) = carried[team * width..][..width].split_at(rule.states().len());
            values.extend(
                [rating].into_iter().chain(states).flat_map(|&it| std::iter::repeat_n(it, lanes)),
            );
            games.push(count.first().copied().unwrap_or_default());
        }
        Self {
            shape: Shape { rule, varied, lanes, is_exact: true },
            params: (0..varied.len())
                .flat_map(|param| versions.iter().map(move |it| it[param]))
                .collect(),
            values,
            games,
            for_two: ByPlacing::new(),
            for_more: Default::default(),
            shared: Vec::new(),
        }
    }

    /// The same, but quicker at the cost of the last digits.
    #[must_use]
    pub fn hastened(mut self) -> Self {
        self.shape.is_exact = false;
        self
    }

    /// A team's rating under each version. Once a version is undefined, they may not be finite.
    #[inline]
    pub fn ratings(&self, team: usize) -> &[f64] {
        &self.values[team * (1 + self.shape.rule.states().len()) * self.shape.lanes..]
            [..self.shape.lanes]
    }

    /// Plays a round of one game.
    pub fn play(&mut self, game: &Round) {
        let Self { shape, params, values, shared, .. } = self;
        let (seats, lanes, variables) = (game.seats, shape.lanes, shape.rule.variables());
        let (states, fields) = (shape.rule.states().len(), 2 + variables.len());
        shared.resize(fields * seats, 0.0);
        for (seat, &team) in game.teams.iter().enumerate() {
            shared[seats + seat] = game.scores[seat] + 0.0;
            if !variables.is_empty() {
                shared[(2 + states) * seats + seat] = self.games[team];
                shared[(3 + states) * seats + seat] =
                    game.idle_days.get(seat).copied().unwrap_or_default();
            }
            self.games[team] += 1.0;
        }
        for (index, input) in variables.iter().skip(states + 2).enumerate() {
            shared[(4 + states + index) * seats] =
                game.inputs.get(index).copied().unwrap_or(input.default);
        }
        let rows = if seats == 2 {
            self.for_two.get(game.scores, |placing| shape.rows(2, Some(placing)))
        } else {
            self.for_more[seats].get_or_insert_with(|| shape.rows(seats, None))
        };
        let home = |seat: usize, value: usize| (game.teams[seat] * (1 + states) + value) * lanes;
        rows.load_columns(&mut |input, column| {
            column.copy_from_slice(match input.checked_sub(fields * seats) {
                Some(param) => &params[param * lanes..][..lanes],
                None => &values[home(input % seats, (input / seats).saturating_sub(1))..][..lanes],
            });
        });
        rows.compute(shared);
        for value in 0..=states {
            for seat in 0..seats {
                values[home(seat, value)..][..lanes]
                    .copy_from_slice(rows.output(value * seats + seat));
            }
        }
    }
}
