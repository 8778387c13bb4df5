//! Games with their results, for a server's own tests.

use std::collections::HashSet;

use ladderlab_text::{
    csv::{self, Cell},
    number,
};

use crate::{Game, Rater, Rule, Variable};

/// How many scattered games follow the chosen ones.
const SCATTERED: u32 = 200;

impl Rule {
    /// Games and their new ratings as CSV, in the columns of `calc --batch`: the rule's example,
    /// draws, zeros, the domain's edges, scores beyond them, and games scattered over the domain.
    /// Games for which the rule is undefined are left out.
    ///
    /// ```
    /// # use ladderlab_rating::Rule;
    /// let vectors = Rule::builtin("thuai4")?.test_vectors();
    /// assert!(vectors.starts_with("rating_a,rating_b,score_a,score_b,new_a,new_b\n"));
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    pub fn test_vectors(&self) -> String {
        let games = [self.example().clone()].into_iter().chain(edges(self)).chain(scattered(self));
        let (mut rater, teams, mut seen) = (Rater::new(self), self.teams(), HashSet::new());
        let read = || {
            self.variables()
                .iter()
                .enumerate()
                .filter(|it| it.1.is_read || it.0 < self.states().len())
        };
        let results = games.zip(0_u32..).filter_map(|(game, number)| {
            game.check(self).ok()?;
            let mut row = [game.ratings.as_slice(), &game.scores].concat();
            for (index, variable) in read() {
                for seat in 0..if variable.is_per_team() { teams } else { 1 } {
                    row.push(value_in(variable, number, row.len()));
                    rater.give(index, seat, row[row.len() - 1]);
                }
            }
            rater.rate(&game.ratings, &game.scores).ok()?;
            row.extend(
                game.ratings.iter().enumerate().map(|(team, &old)| rater.new_rating(team, old)),
            );
            row.extend(rater.new_states().flatten());
            let bits: Vec<_> = row.iter().map(|value| (value + 0.0).to_bits()).collect();
            seen.insert(bits).then_some(row)
        });
        let mut headings = csv::seat_headings(&["rating", "score"], teams);
        for (_, variable) in read() {
            let name = &*variable.name;
            headings.extend(if variable.is_per_team() {
                csv::seat_headings(&[name], teams)
            } else {
                vec![name.to_owned()]
            });
        }
        headings.extend(csv::seat_headings(&["new"], teams));
        headings.extend(
            self.states()
                .iter()
                .flat_map(|it| csv::seat_headings(&[&format!("new_{}", it.name)], teams)),
        );
        csv::to_string(headings, |rows| {
            results.into_iter().try_for_each(|row| rows.write(row.into_iter().map(Cell::Number)))
        })
    }
}

/// A value for a variable in one game and one column: its default, or one from across its range.
fn value_in(variable: &Variable, game: u32, column: usize) -> f64 {
    let share = (f64::from(game) * (column as f64 + 0.5).sqrt()).fract();
    let listed =
        variable.values.get((share * variable.values.len() as f64) as usize).map(|value| value.1);
    let steps = (share * (variable.max - variable.min) / variable.step).round();
    let within = number::round_to(variable.min + steps * variable.step, 12);
    let other = if variable.has_range { within } else { variable.default + share.round() };
    if game.is_multiple_of(4) { variable.default } else { listed.unwrap_or(other) }
}

/// Every pair of notable scores at every notable gap. Further teams take the two sides in turn.
fn edges(rule: &Rule) -> Vec<Game> {
    let domain = rule.domain();
    let ((low, high), span, step) = (domain.scores, domain.score_span(), domain.score_step());
    let scores = [0.0, low, low + step, low.midpoint(high), high, high + span, low - span];
    let gaps = [0.0, domain.rating_step(), domain.gap, -domain.gap, -3.0 * domain.gap];
    let seat = |pair: [f64; 2]| pair.into_iter().cycle().take(rule.teams()).collect::<Vec<_>>();
    let mut games = Vec::new();
    for gap in gaps {
        let ratings = seat([rule.start() + gap, rule.start()]);
        for a in scores {
            games.extend(scores.map(|b| Game::new(ratings.clone(), seat([a, b]))));
        }
    }
    games
}

/// Games spread evenly over the domain: each column steps by the root of its own prime, modulo 1.
fn scattered(rule: &Rule) -> impl Iterator<Item = Game> {
    const PRIMES: [[u8; 8]; 2] = [[2, 3, 5, 7, 11, 13, 17, 19], [23, 29, 31, 37, 41, 43, 47, 53]];
    let domain = rule.domain();
    (1..=SCATTERED).map(move |game| {
        let columns = |primes: [u8; 8], low: f64, span: f64, step: f64| -> Vec<f64> {
            // One game in eight has fractions.
            let step = if game % 8 == 0 { step / 4.0 } else { step };
            let value = |&prime: &u8| {
                let share = (f64::from(game) * f64::from(prime).sqrt()).fract();
                number::round_to(low + (share * span / step).round() * step, 15)
            };
            primes[..rule.teams()].iter().map(value).collect()
        };
        Game::new(
            columns(PRIMES[0], rule.start(), domain.gap, domain.rating_step()),
            columns(PRIMES[1], domain.scores.0, domain.score_span(), domain.score_step()),
        )
    })
}
