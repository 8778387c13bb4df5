//! A season's teams with all that they carry from game to game.

use ladderlab_expr::Rows;
use ladderlab_text::{Error, ErrorKind, Result, text};

use crate::{Given, Rater, Rule, model::MAX_TEAMS};

/// So many games' working stays in the first-level cache.
const MOST_TOGETHER: usize = 64;
/// Fewer games than this are quicker one by one.
const FEWEST_TOGETHER: usize = 4;

/// Games of one size. Each list holds one game after another.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Round<'a> {
    /// The number of teams in each game.
    pub seats: usize,
    /// The team in each seat.
    pub teams: &'a [usize],
    /// Its score.
    pub scores: &'a [f64],
    /// The days since its previous game. If this is empty, they are 0.
    pub idle_days: &'a [f64],
    /// Each game's value for each of the rule's game inputs. If this is empty, they are the defaults.
    pub inputs: &'a [f64],
}

impl<'a> Round<'a> {
    /// Games of which only the teams and the scores are known.
    pub fn new(seats: usize, teams: &'a [usize], scores: &'a [f64]) -> Self {
        Self { seats, teams, scores, idle_days: &[], inputs: &[] }
    }
}

/// Each team's state and count of games under a rule. The ratings are the caller's to keep.
///
/// ```
/// # use ladderlab_rating::{Roster, Round, Rule};
/// let rule = Rule::builtin("thuai10")?;
/// let (mut roster, mut points) = (Roster::new(&rule, 4), [0.0; 4]);
/// let round = Round::new(2, &[0, 1, 2, 3], &[5.0, 2.0, 1.0, 1.0]);
/// roster.play(&mut points, &round, &mut [0.0; 4]).map_err(|(_game, error)| error)?;
/// assert_eq!((points, roster.carried(1)), ([3.0, 0.0, 1.0, 1.0], &[-3.0, 2.0, 1.0][..]));
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
pub struct Roster<'a> {
    inputs: Inputs<'a>,
    rater: Rater<'a>,
    /// For each number of seats, made when first wanted.
    rows: [Option<Rows>; MAX_TEAMS + 1],
    /// Each of the model's results after the change, for every seat of the round in hand.
    later: Vec<Vec<f64>>,
}

/// Where a graph's inputs come from.
struct Inputs<'a> {
    rule: &'a Rule,
    /// How many values a team carries, and those of each team in turn.
    width: usize,
    carried: Vec<f64>,
}

impl Inputs<'_> {
    /// A variable's value for the seat with this index among all of the round's.
    #[inline]
    fn variable(&self, variable: usize, round: &Round, seat: usize) -> f64 {
        let shared = self.rule.variables().len() - self.width - 1;
        let found = match variable.checked_sub(self.width) {
            None => self.carried.get(round.teams[seat] * self.width + variable),
            Some(0) => round.idle_days.get(seat),
            Some(after) => round.inputs.get(seat / round.seats * shared + after - 1),
        };
        found.map_or(self.rule.variables()[variable].default, |value| value + 0.0)
    }
}

impl<'a> Roster<'a> {
    /// This many new teams.
    pub fn new(rule: &'a Rule, teams: usize) -> Self {
        let width = rule.variables().len().min(rule.states().len() + 1);
        let start: Vec<_> =
            rule.variables()[..width].iter().map(|variable| variable.default).collect();
        Self {
            inputs: Inputs { rule, width, carried: start.repeat(teams) },
            rater: Rater::new(rule),
            rows: Default::default(),
            later: vec![Vec::new(); rule.model.results().count() - 1],
        }
    }

    /// A team's value of each state and then its count of games: the rule's first
    /// [variables](Rule::variables). Under format 1 there are none.
    pub fn carried(&self, team: usize) -> &[f64] {
        &self.inputs.carried[team * self.inputs.width..][..self.inputs.width]
    }

    /// The same, to be changed.
    pub fn carried_mut(&mut self, team: usize) -> &mut [f64] {
        &mut self.inputs.carried[team * self.inputs.width..][..self.inputs.width]
    }

    /// The value of each variable that the rule reads, in a round of one game.
    pub(crate) fn given(&self, round: &Round) -> Vec<Given> {
        let mut given = Vec::new();
        for (index, variable) in self.inputs.rule.variables().iter().enumerate() {
            let seats = if variable.is_per_team() { round.seats } else { 1 };
            let values = (0..seats).map(|seat| self.inputs.variable(index, round, seat));
            given.extend(
                variable.is_read.then(|| Given::new(&*variable.name, values.collect::<Vec<_>>())),
            );
        }
        given
    }

    /// Plays games that share no team, and writes the change for each seat.
    ///
    /// # Errors
    /// The first game that has no finite result, and why. None is then played.
    pub fn play(
        &mut self,
        ratings: &mut [f64],
        round: &Round,
        changes: &mut [f64],
    ) -> Result<(), (usize, Error)> {
        self.weigh(ratings, round, changes);
        if let Some(seat) = self
            .later
            .iter()
            .filter_map(|it| first_undefined(it))
            .chain(first_undefined(changes))
            .min()
        {
            let game = seat / round.seats;
            self.rate_alone(ratings, round, game, true).map_err(|error| (game, error))?;
        }
        let (new, states) =
            self.later.split_at(usize::from(self.inputs.rule.model.outputs.new.is_some()));
        let teams = || round.teams.iter().copied();
        match new.first() {
            Some(new) => teams().zip(new).for_each(|(team, &new)| ratings[team] = new),
            None => teams().zip(&*changes).for_each(|(team, change)| ratings[team] += change),
        }
        let Inputs { width, carried, .. } = &mut self.inputs;
        for (index, state) in states.iter().enumerate() {
            teams().zip(state).for_each(|(team, &value)| carried[team * *width + index] = value);
        }
        if *width > states.len() {
            teams().for_each(|team| carried[team * *width + states.len()] += 1.0);
        }
        Ok(())
    }

    /// Writes the change that each seat would get, and changes nothing. It may not be finite.
    pub fn weigh(&mut self, ratings: &[f64], round: &Round, changes: &mut [f64]) {
        let (seats, mut done) = (round.seats, 0);
        self.later.iter_mut().for_each(|result| result.resize(changes.len(), 0.0));
        while let left @ 1.. = changes.len() / seats - done {
            if left < FEWEST_TOGETHER {
                _ = self.rate_alone(ratings, round, done, false);
                let all =
                    [&mut *changes].into_iter().chain(self.later.iter_mut().map(Vec::as_mut_slice));
                all.zip(self.rater.results.chunks(seats))
                    .for_each(|(to, from)| to[done * seats..][..seats].copy_from_slice(from));
                done += 1;
            } else {
                done += self.rate_together(ratings, round, done..done + left, changes);
            }
        }
    }

    fn rate_alone(
        &mut self,
        ratings: &[f64],
        round: &Round,
        game: usize,
        is_checked: bool,
    ) -> Result<()> {
        let (span, mut before) = (game * round.seats..(game + 1) * round.seats, [0.0; MAX_TEAMS]);
        for (seat, index) in span.clone().enumerate() {
            before[seat] = ratings[round.teams[index]];
            for variable in 0..self.inputs.rule.variables().len() {
                self.rater.give(variable, seat, self.inputs.variable(variable, round, index));
            }
        }
        if is_checked {
            return self.rater.rate(&before, &round.scores[span]).map(drop);
        }
        self.rater.evaluate(&before, &round.scores[span]);
        Ok(())
    }

    /// Rates the first of `games`, and says how many.
    fn rate_together(
        &mut self,
        ratings: &[f64],
        round: &Round,
        games: std::ops::Range<usize>,
        changes: &mut [f64],
    ) -> usize {
        let (seats, inputs, count) = (round.seats, &self.inputs, games.len().min(MOST_TOGETHER));
        let make = || Rows::new(&inputs.rule.model.for_any_scores(seats), count, &|_| true);
        let rows = self.rows[seats].get_or_insert_with(make);
        let span = games.start * seats..(games.start + count) * seats;
        rows.resize(count);
        rows.load_columns(&mut |input, column| {
            let first = span.start + input % seats;
            let cells =
                column.iter_mut().enumerate().map(|(game, cell)| (cell, first + game * seats));
            match input / seats {
                0 => cells.for_each(|(cell, seat)| *cell = ratings[round.teams[seat]] + 0.0),
                1 => cells.for_each(|(cell, seat)| *cell = round.scores[seat] + 0.0),
                field => {
                    cells.for_each(|(cell, seat)| *cell = inputs.variable(field - 2, round, seat));
                }
            }
        });
        rows.compute(&[]);
        let all = [changes].into_iter().chain(self.later.iter_mut().map(Vec::as_mut_slice));
        for (result, to) in all.enumerate() {
            for seat in 0..seats {
                for (game, value) in
                    to[span.clone()].chunks_exact_mut(seats).zip(rows.output(result * seats + seat))
                {
                    game[seat] = value + 0.0;
                }
            }
        }
        count
    }

    /// What each team is ranked by, highest first: the same number of values for each team in turn.
    ///
    /// # Errors
    /// The first team for which one has no finite value, and why.
    pub fn ranks(&self, ratings: &[f64]) -> Result<Vec<f64>, (usize, Error)> {
        let keys = self.keys(ratings);
        let Some(at) = keys.iter().position(|key| !key.is_finite()) else { return Ok(keys) };
        let error = ErrorKind::Undefined
            .error(text!("`rank_by` has no finite value.", "`rank_by` 算不出有限的值。"))
            .help(text!(
                "Look for a division by zero, as by `games` before the first game.",
                "请检查是否有除以零，例如第一场比赛之前除以 `games`。"
            ));
        Err((at / (keys.len() / ratings.len()), error))
    }

    /// The same, finite or not.
    pub fn keys(&self, ratings: &[f64]) -> Vec<f64> {
        let (rule, mut scratch) = (self.inputs.rule, Vec::new());
        let mut expansion = rule.model.expand(1, None);
        let outputs = expansion.ranks(0);
        let (graph, mut keys) = (expansion.builder.finish(&outputs), Vec::new());
        for (team, &rating) in ratings.iter().enumerate() {
            let known = [rating, 0.0].into_iter().chain(self.carried(team).iter().copied());
            let inputs = known.chain(std::iter::repeat(0.0)).take(2 + rule.variables().len());
            keys.extend(graph.evaluate(inputs, &mut scratch).map(|key| key + 0.0));
        }
        keys
    }
}

/// Nearly always there is none, and a pass that cannot stop early runs on SIMD lanes.
fn first_undefined(values: &[f64]) -> Option<usize> {
    let are_finite = values.iter().fold(true, |all, value| all & value.is_finite());
    if are_finite { None } else { values.iter().position(|value| !value.is_finite()) }
}

impl Rule {
    /// Whether teams are ranked by their ratings alone.
    pub fn ranks_by_rating(&self) -> bool {
        self.model.outputs.rank_by.is_empty()
    }
}
