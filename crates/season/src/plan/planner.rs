//! Weighs one game after another for a contestant.

use ladderlab_rating::{Game, Given, Roster, Round, Rule, Stakes, VariableKind};
use ladderlab_text::{Result, Text, number, text};

use super::{Challenge, Chances, Contestant};
use crate::{Leaderboard, order};

/// The scores tried over all opponents, which keeps a plan to a fraction of a second.
const TRIES: usize = 10_000_000;

/// Teams are indices into the board.
pub(super) struct Planner<'a> {
    rule: &'a Rule,
    board: &'a Leaderboard,
    me: &'a Contestant,
    chances: Option<&'a Chances>,
    own: usize,
    /// The nearest team above.
    pub(super) next: Option<usize>,
    /// The team with the median rating, whose like fill the other seats of a larger game.
    bystander: usize,
    roster: Roster<'a>,
    /// What each team in turn is ranked by, and the teams from first to last.
    keys: Vec<f64>,
    order: Vec<usize>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(
        rule: &'a Rule,
        board: &'a Leaderboard,
        own: usize,
        me: &'a Contestant,
        chances: Option<&'a Chances>,
    ) -> Result<Self> {
        let ratings: Vec<_> = board.ratings.iter().map(|team| team.rating).collect();
        let teams = ratings.len();
        let roster = board.roster(rule, &(0..teams).map(Some).collect::<Vec<_>>());
        let keys = roster.ranks(&ratings).map_err(|(_, error)| error)?;
        let ranks = order::ranks(&keys, teams);
        let above = (0..teams).rev().filter(|&team| ranks[team] < ranks[own]);
        let next = above.max_by_key(|&team| ranks[team]);
        let order = order::sorted_by((0..teams).collect(), |&team: &usize| ranks[team] as f64);
        let bystander = order::ascending(&ratings)[teams / 2];
        Ok(Self { rule, board, me, chances, own, next, bystander, roster, keys, order })
    }

    fn key(&self, team: usize) -> &[f64] {
        let width = self.keys.len() / self.order.len();
        &self.keys[team * width..][..width]
    }

    fn ranked_above(&self, key: &[f64]) -> usize {
        self.order.partition_point(|&team| self.key(team) > key)
    }

    pub(super) fn rank(&self) -> usize {
        1 + self.ranked_above(self.key(self.own))
    }

    fn game(&self, seated: &[usize], scores: [f64; 2]) -> Game {
        let ratings: Vec<_> = seated.iter().map(|&team| self.board.ratings[team].rating).collect();
        let mut game = Game::new(ratings, scores);
        game.scores.resize(seated.len(), self.me.losing);
        game
    }

    /// My change in `game`, and my rank once the two of us have moved.
    fn play(&self, seated: &[usize], game: &Game) -> Result<(f64, usize)> {
        let (seats, mut ratings) = (seated.len(), game.ratings.clone());
        let (mut roster, mut changes) = (Roster::new(self.rule, seats), vec![0.0; seats]);
        for (seat, &team) in seated.iter().enumerate() {
            roster.carried_mut(seat).copy_from_slice(self.roster.carried(team));
        }
        let teams: Vec<_> = (0..seats).collect();
        let played =
            roster.play(&mut ratings, &Round::new(seats, &teams, &game.scores), &mut changes);
        let keys = played.and_then(|()| roster.ranks(&ratings[..2])).map_err(|(_, error)| error)?;
        let (mine, theirs) = keys.split_at(keys.len() / 2);
        let stale = seated[..2].iter().filter(|&&team| self.key(team) > mine).count();
        Ok((changes[0], 1 + self.ranked_above(mine) - stale + usize::from(theirs > mine)))
    }

    /// The rule for a game between these teams as they stand.
    fn rule_for(&self, seated: &[usize]) -> Result<Rule> {
        let carried = self.rule.variables().iter().take(self.roster.carried(0).len()).enumerate();
        let given = carried.map(|(index, variable)| {
            let values = seated.iter().map(|&team| self.roster.carried(team)[index]);
            Given::new(&*variable.name, values.collect::<Vec<_>>())
        });
        self.rule.clone().given(&given.collect::<Vec<_>>(), seated.len())
    }

    pub(super) fn weigh(&self, opponent: usize) -> Result<Challenge> {
        let Contestant { winning, losing, .. } = *self.me;
        let mut seated = vec![self.own, opponent];
        seated.resize(self.rule.teams(), self.bystander);
        let (rule, game) = (self.rule_for(&seated)?, self.game(&seated, [winning, losing]));
        let to_pass = self.next.map(|next| {
            let width = self.key(next).len();
            let passes = |keys: &[f64]| {
                &keys[..width]
                    > if next == opponent { &keys[width..][..width] } else { self.key(next) }
            };
            rule.least_score_to_rank(&game, TRIES / self.order.len(), &passes)
        });
        let to_pass = to_pass.transpose()?;
        let (win, rank_if_won) = self.play(&seated, &game)?;
        let (loss, rank_if_lost) = self.play(&seated, &self.game(&seated, [losing, winning]))?;
        let [own, opponent] = [self.own, opponent].map(|team| &self.board.ratings[team].team);
        let chance = self.chances.map(|chances| chances.of(own, opponent));
        Ok(Challenge {
            opponent: opponent.clone(),
            with: rule.departures(seated.len()),
            stakes: Stakes::new(win, loss),
            rank_if_won,
            rank_if_lost,
            to_pass,
            chance,
            expected: chance.map(|chance| chance * win + (1.0 - chance) * loss),
            game,
        })
    }

    pub(super) fn notes(&self, challenges: &[Challenge]) -> Vec<Text> {
        let mut notes = Vec::from_iter(self.chances.map(|_| Chances::method()));
        notes.extend(assumptions(
            self.rule,
            self.board.ratings[self.bystander].rating,
            self.me.losing,
        ));
        if let Some(search) = challenges.first().and_then(|challenge| challenge.to_pass) {
            let [low, high, step] = [search.tried.0, search.tried.1, search.step].map(number::show);
            notes.push(text!(
                "The score to pass was sought from {low} to {high}, in steps of {step}.",
                "反超所需得分在 {low} 到 {high} 之间查找，步长为 {step}。"
            ));
        }
        notes
    }
}

/// What is assumed of a game that is yet to be played, in which any further teams have this `rating`
/// and `score`.
pub(super) fn assumptions(rule: &Rule, rating: f64, score: f64) -> impl Iterator<Item = Text> {
    let [rating, score] = [rating, score].map(number::show);
    let others = (rule.teams() > 2).then(|| text!(
        "The game's other teams are taken to have the median rating, {rating}, and to score {score}.",
        "假定同场的其他队伍天梯分为中位数 {rating}，得分为 {score}。"
    ));
    others.into_iter().chain(assumed(rule).map(|list| {
        text!(
            "The game is taken to have {list}, with you listed first.",
            "假定这场比赛中 {list}，且你排在首位。"
        )
    }))
}

/// The defaults of what a rule reads that no table of teams can say, if there is any such thing.
pub(crate) fn assumed(rule: &Rule) -> Option<String> {
    let kinds = [VariableKind::IdleDays, VariableKind::Game];
    let unknown = rule.variables().iter().filter(|it| it.is_read && kinds.contains(&it.kind));
    let list: Vec<_> =
        unknown.map(|it| format!("`{}` = {}", it.name, number::show(it.default))).collect();
    (!list.is_empty()).then(|| list.join(", "))
}
