//! The calculator run backwards: what would it take?
//!
//! No rule is assumed to pay more for more. Every score in range is tried.

use ladderlab_text::{Result, number};
use serde::Serialize;

use crate::{Batch, Game, Rater, Rule};

/// The most scores tried for one question.
const MAX_TRIES: usize = 2_000_001;

/// The answer to "what is the least score that…", with everyone else's score held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LeastScore {
    /// The least score that does it, if any of those tried does.
    pub score: Option<f64>,
    /// A higher score that fails again, if there is one.
    pub fails_again: Option<f64>,
    /// The lowest and the highest score tried.
    pub tried: (f64, f64),
    /// The distance between the scores tried. It is above 1 only in a vast domain.
    pub step: f64,
}

impl LeastScore {
    fn less(self, banked: f64) -> Self {
        let rest = |total: f64| number::round_to(total - banked, 14);
        Self {
            score: self.score.map(rest),
            fails_again: self.fails_again.map(rest),
            tried: (rest(self.tried.0), rest(self.tried.1)),
            ..self
        }
    }
}

/// What a win earns and a loss costs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stakes {
    /// My signed change if I win.
    pub win: f64,
    /// My signed change if I lose.
    pub loss: f64,
    /// When the challenge is worth making.
    pub break_even: BreakEven,
}

/// The win chances at which the expected change is not negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "when", content = "chance", rename_all = "kebab-case")]
pub enum BreakEven {
    /// This chance or more.
    AtLeast(f64),
    /// This chance or less, because losing pays better.
    AtMost(f64),
    /// Any: neither result costs anything.
    Always,
    /// None: neither result gains anything, and at least one costs.
    Never,
}

impl Stakes {
    /// The stakes of a game that changes my rating by `win` or by `loss`.
    pub fn new(win: f64, loss: f64) -> Self {
        let chance = loss / (loss - win);
        let break_even = if win >= 0.0 && loss >= 0.0 {
            BreakEven::Always
        } else if win <= 0.0 && loss <= 0.0 {
            BreakEven::Never
        } else if win > loss {
            BreakEven::AtLeast(chance)
        } else {
            BreakEven::AtMost(chance)
        };
        Self { win, loss, break_even }
    }
}

/// The answers to a contestant's three questions about a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Answers {
    /// The least score that gains the points asked for.
    pub gain: LeastScore,
    /// The least score that leaves me rated above the opponent.
    pub overtake: LeastScore,
    /// The stakes if the game's two scores could fall either way. A draw has none.
    pub stakes: Option<Stakes>,
}

impl Rule {
    /// Answers the three questions for the first team of `game`, who would like to gain `points`.
    ///
    /// ```
    /// # use ladderlab_rating::{BreakEven, Game, Rule};
    /// let answers = Rule::builtin("elo")?.ask(&Game::new([1500.0, 1500.0], [2.0, 3.0]), 10.0)?;
    /// assert_eq!(answers.gain.score, Some(4.0));
    /// assert_eq!(answers.stakes.map(|stakes| stakes.break_even), Some(BreakEven::AtLeast(0.5)));
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Rule::calculate`], for the game and for its scores swapped.
    pub fn ask(&self, game: &Game, points: f64) -> Result<Answers> {
        game.check(self)?;
        self.answer(game, points, self.scores_to_try(game))
    }

    /// The same for a game in legs, of which the first team has played all but the last and scored
    /// `banked` in them. The scores in the answers are those of the last leg alone.
    ///
    /// # Errors
    /// As [`Rule::ask`].
    pub fn ask_of_last_leg(&self, game: &Game, points: f64, banked: f64) -> Result<Answers> {
        game.check(self)?;
        let (lowest, highest) = self.scores_to_try(game);
        // A leg takes points away only where scores can be negative.
        let least = lowest.max(number::check(banked)? + lowest.min(0.0));
        let answers = self.answer(game, points, (least, highest.max(least)))?;
        let [gain, overtake] = [answers.gain, answers.overtake].map(|total| total.less(banked));
        Ok(Answers { gain, overtake, ..answers })
    }

    fn answer(&self, game: &Game, points: f64, range: (f64, f64)) -> Result<Answers> {
        let [mine, theirs] = [game.ratings[0], game.ratings[1]];
        let gains = |change: &[f64]| change[0] >= points;
        let overtakes = |change: &[f64]| mine + change[0] > theirs + change[1];
        let batch = &mut Batch::of_changes(self, game.scores.len());
        let [gain, overtake] =
            self.least_scores(batch, game, range, MAX_TRIES, [&gains, &overtakes]);
        Ok(Answers { gain, overtake, stakes: self.stakes(game)? })
    }

    /// The first team's least score at which the game's changes meet `goal`. About `most_tries`
    /// scores are tried, evenly spaced, and then those just below the first that does.
    ///
    /// # Errors
    /// If the game has the wrong number of teams or a number out of range.
    pub fn least_score(
        &self,
        game: &Game,
        most_tries: usize,
        goal: impl Fn(&[f64]) -> bool,
    ) -> Result<LeastScore> {
        game.check(self)?;
        let batch = &mut Batch::of_changes(self, game.scores.len());
        let [answer] =
            self.least_scores(batch, game, self.scores_to_try(game), most_tries, [&goal]);
        Ok(answer)
    }

    /// The same for a `goal` that is shown what each team in turn is [ranked by](crate::Roster::ranks)
    /// after the game.
    ///
    /// # Errors
    /// As [`Rule::least_score`].
    pub fn least_score_to_rank(
        &self,
        game: &Game,
        most_tries: usize,
        goal: &dyn Fn(&[f64]) -> bool,
    ) -> Result<LeastScore> {
        game.check(self)?;
        let batch = &mut Batch::of_ranks(self, game.scores.len());
        let [answer] = self.least_scores(batch, game, self.scores_to_try(game), most_tries, [goal]);
        Ok(answer)
    }

    fn stakes(&self, game: &Game) -> Result<Option<Stakes>> {
        let mut scores = game.scores.clone();
        if scores[0] == scores[1] {
            return Ok(None);
        }
        if scores[0] < scores[1] {
            scores.swap(0, 1);
        }
        let mut rater = Rater::new(self);
        let win = rater.rate(&game.ratings, &scores)?[0];
        scores.swap(0, 1);
        Ok(Some(Stakes::new(win, rater.rate(&game.ratings, &scores)?[0])))
    }

    fn least_scores<const N: usize>(
        &self,
        batch: &mut Batch,
        game: &Game,
        range: (f64, f64),
        most_tries: usize,
        goals: [Goal; N],
    ) -> [LeastScore; N] {
        let step_over = |(lowest, highest): (f64, f64)| {
            let coarsest = (highest - lowest) / self.affordable(most_tries).max(1) as f64;
            self.domain().score_step().max(number::round_step(coarsest))
        };
        let mut answers = scan(batch, game, range, step_over(range), goals);
        for (answer, goal) in answers.iter_mut().zip(goals) {
            if let Some(score) = answer.score.filter(|&score| score > range.0) {
                let skipped = (score - answer.step, score);
                let [closer] = scan(batch, game, skipped, step_over(skipped), [goal]);
                answer.score = closer.score.or(answer.score);
            }
        }
        answers
    }

    /// The domain, stretched as far again past any score of `game` that lies outside it.
    fn scores_to_try(&self, game: &Game) -> (f64, f64) {
        let domain = self.domain();
        let (mut lowest, mut highest) = domain.scores;
        for &score in &game.scores {
            if score < domain.scores.0 {
                lowest = lowest.min((score - domain.score_span()).floor().max(-number::MAX));
            } else if score > domain.scores.1 {
                highest = highest.max((score + domain.score_span()).min(number::MAX));
            }
        }
        (lowest, highest)
    }
}

/// Whether a game's changes are what someone hoped for.
type Goal<'a> = &'a dyn Fn(&[f64]) -> bool;

/// For each goal, the first team's least score in the range whose results meet it.
fn scan<const N: usize>(
    batch: &mut Batch,
    game: &Game,
    (lowest, highest): (f64, f64),
    step: f64,
    goals: [Goal; N],
) -> [LeastScore; N] {
    const GAMES_AT_ONCE: usize = 256;
    let count = ((highest - lowest) / step + 1e-6) as usize + 1;
    let tidy = |score: f64| if step < 1.0 { number::round_to(score, 14) } else { score };
    let nth = |n: usize| tidy(lowest + n as f64 * step);
    let tried = (lowest, nth(count - 1));
    let mut answers = [LeastScore { score: None, fails_again: None, tried, step }; N];

    let (teams, each) = (game.scores.len(), batch.results);
    let ratings = game.ratings.repeat(GAMES_AT_ONCE);
    let mut scores = game.scores.repeat(GAMES_AT_ONCE);
    let mut results = vec![0.0; each * GAMES_AT_ONCE];
    for first in (0..count).step_by(GAMES_AT_ONCE) {
        let games = (count - first).min(GAMES_AT_ONCE);
        let scores = &mut scores[..games * teams];
        for (n, scores) in (first..).zip(scores.chunks_mut(teams)) {
            scores[0] = nth(n);
        }
        batch.rate(&ratings[..scores.len()], scores, &mut results[..games * each]);
        for (scores, results) in scores.chunks(teams).zip(results.chunks(each)) {
            let defined = results.iter().all(|result| result.is_finite());
            for (answer, goal) in answers.iter_mut().zip(goals) {
                if defined && goal(results) {
                    answer.score.get_or_insert(scores[0]);
                } else if answer.score.is_some() {
                    answer.fails_again.get_or_insert(scores[0]);
                }
            }
        }
    }
    answers
}
