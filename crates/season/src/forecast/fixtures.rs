//! A log's games with all that one rule reads of them, parted into those to learn from and to foretell.

use ladderlab_log::{moment, spell};
use ladderlab_rating::{Lockstep, Round, Rule};
use ladderlab_text::{Error, ErrorKind, Result, Text, text};

use super::fit::Pairs;
use crate::{Log, Replay};

/// The games of a replay, ready to be played again under other parameters.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Fixtures {
    /// For each game, its number of teams and whether it is to be foretold.
    seats: Vec<u8>,
    is_later: Vec<bool>,
    /// For each seat. There may be no idle days.
    teams: Vec<usize>,
    scores: Vec<f64>,
    idle_days: Vec<f64>,
    /// The inputs of each game in turn.
    inputs: Vec<f64>,
    /// For each team, how it starts.
    ratings: Vec<f64>,
    carried: Vec<f64>,
    /// How the games were parted, in words.
    pub(crate) parting: Text,
}

impl Replay {
    /// The games from the date `from` on are those to foretell or, without it, the second half.
    ///
    /// # Errors
    /// If a date cannot be read, or either part has no game.
    pub fn fixtures(&self, log: &Log, from: Option<&str>) -> Result<Fixtures> {
        let (is_later, parting) = part(log, from)?;
        let course = self.course();
        Ok(Fixtures {
            seats: log.games().map(|game| game.0.len() as u8).collect(),
            is_later,
            teams: log.games().flat_map(|game| game.0).map(|&team| team as usize).collect(),
            scores: log.scores().to_vec(),
            idle_days: course.facts.idle_days.clone(),
            inputs: course.facts.inputs.clone(),
            ratings: course.start.ratings.clone(),
            carried: course.start.carried.clone(),
            parting,
        })
    }
}

fn part(log: &Log, from: Option<&str>) -> Result<(Vec<bool>, Text)> {
    let (count, from) = (log.games().len(), from.map(moment).transpose()?);
    let times = if from.is_some() { log.times()? } else { None };
    let is_later: Vec<_> = match from.zip(times.as_ref()) {
        Some((from, times)) => times.iter().map(|&time| time >= from).collect(),
        None => (0..count).map(|game| game >= count / 2).collect(),
    };
    let later = is_later.iter().filter(|&&is_later| is_later).count();
    let earlier = count - later;
    let words = match (from.map(spell), &times) {
        (Some(date), Some(_)) => text!(
            "{earlier} games are before {date}, and {later} from then on.",
            "{date} 之前有 {earlier} 场比赛，此后有 {later} 场。"
        ),
        (Some(_), None) => text!(
            "The log has no dates, so it is split in half: {earlier} games, and then {later}.",
            "对局记录没有日期，因此对半分开：前 {earlier} 场，后 {later} 场。"
        ),
        (None, _) => text!(
            "The log is split in half: {earlier} games, and then {later}.",
            "对局记录对半分开：前 {earlier} 场，后 {later} 场。"
        ),
    };
    if earlier == 0 || later == 0 {
        let error: Error = ErrorKind::Missing.error(words);
        return Err(error.help(text!(
            "There must be games to learn from and games to foretell.",
            "既要有用来学习的比赛，也要有用来预测的比赛。"
        )));
    }
    Ok((is_later, words))
}

impl Fixtures {
    /// The number of pairs of teams in the games to learn from.
    pub(crate) fn earlier_pairs(&self) -> usize {
        let earlier = self.seats.iter().zip(&self.is_later).filter(|game| !game.1);
        earlier.map(|(&seats, _)| usize::from(seats * (seats - 1) / 2)).sum()
    }

    /// The earlier and the later pairs under each of the `versions` of `rule`.
    pub(crate) fn pairs(&self, rule: &Rule, varied: &[usize], versions: &[Vec<f64>]) -> [Pairs; 2] {
        self.play(Lockstep::new(rule, varied, versions, &self.ratings, &self.carried), true)
    }

    /// The earlier pairs alone, as if there were no later games, and not to the last digit.
    pub(crate) fn earlier(&self, rule: &Rule, varied: &[usize], versions: &[Vec<f64>]) -> Pairs {
        let season = Lockstep::new(rule, varied, versions, &self.ratings, &self.carried);
        let [earlier, _] = self.play(season.hastened(), false);
        earlier
    }

    fn play(&self, mut season: Lockstep, plays_later: bool) -> [Pairs; 2] {
        let lanes = season.ratings(0).len();
        let mut parts = [self.earlier_pairs(), 0].map(|pairs| Pairs::new(lanes, pairs));
        let (mut start, inputs) = (0, self.inputs.len() / self.seats.len());
        for (game, (&seats, &is_later)) in self.seats.iter().zip(&self.is_later).enumerate() {
            let span = start..start + usize::from(seats);
            start = span.end;
            if is_later && !plays_later {
                continue;
            }
            let mut round =
                Round::new(seats.into(), &self.teams[span.clone()], &self.scores[span.clone()]);
            round.idle_days = self.idle_days.get(span).unwrap_or_default();
            round.inputs = &self.inputs[game * inputs..][..inputs];
            for second in 1..round.seats {
                for first in 0..second {
                    let [a, b] = [first, second].map(|seat| round.scores[seat]);
                    let [mine, theirs] =
                        [first, second].map(|seat| season.ratings(round.teams[seat]));
                    parts[usize::from(is_later)].push(
                        game,
                        if a == b { 0.5 } else { f64::from(a > b) },
                        mine,
                        theirs,
                    );
                }
            }
            season.play(&round);
        }
        parts
    }
}
