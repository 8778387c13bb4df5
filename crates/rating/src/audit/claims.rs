//! The principles as claims about a graph, over every game of the domain.

use ladderlab_expr::{Builder, Claim, Graph, Op, Region, Relation, Term};

use super::{
    count::Case,
    principle::{Principle, narrow_margin},
    scenarios,
    seating::Seating,
    space::{self, SearchSpace},
};
use crate::{Game, Rule, VariableKind, model::Viewpoint};

/// How far what has no range in the rule's file is taken.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// As far as the audit's samples go.
    Sampled,
    /// Further than any season could take it.
    Far,
}

/// How far that is for a rating or a state, and for a count of games or of days.
pub(super) const FAR: f64 = 1e9;
pub(super) const FAR_COUNT: f64 = 1e6;

/// The game that a claim compares a game with.
#[derive(Clone, Copy)]
enum Rival {
    /// It is so many points away in the winner's score, the loser's and the winner's rating.
    Moved([f64; 3]),
    /// It is between equals.
    Even,
    /// It is between new teams.
    New,
}

/// A claim about each game and perhaps a rival.
pub(super) struct Assertion {
    pub(super) claim: Claim,
    rival: Option<Rival>,
    /// Whether it is the rival that breaks the principle, if the claim fails.
    rival_offends: bool,
}

/// A game that breaks a principle, with all that goes with it.
#[derive(Clone)]
pub(super) struct Witness {
    pub(super) rule: Rule,
    pub(super) seating: Seating,
    pub(super) case: Case,
    pub(super) rival: Option<Case>,
}

/// The games with one number of teams and the winner in one seat. Scores and ratings are in points,
/// as the samples count them.
pub(super) struct Games<'a> {
    rule: &'a Rule,
    space: &'a SearchSpace,
    teams: usize,
    winner: usize,
    /// From the model's inputs to what the winner and the loser get, and their new states.
    pair: Graph,
    region: Region,
    /// For each further team, the inputs of its rating and its score.
    others: Vec<[usize; 2]>,
    /// For each variable and seat, its input, and the values that this counts through if it does.
    variables: Vec<(usize, Vec<[f64; 2]>)>,
}

/// The region's first inputs.
const LOSER: usize = 0;
const MARGIN: usize = 1;
const WINNER: usize = 2;
const GAP: usize = 3;
const LEVEL: usize = 4;
const RATING: usize = 5;

impl<'a> Games<'a> {
    pub(super) fn new(
        rule: &'a Rule,
        space: &'a SearchSpace,
        [teams, winner]: [usize; 2],
        reach: Reach,
    ) -> Self {
        let mut region = Region::default();
        let ((low, high), (_, widest)) = (space.scores.ends(), space.gaps.ends());
        let parts = [region.whole(low, high), region.whole(0.0, high - low)];
        region.sum(parts, low, high);
        let [least, most] = levels(rule, space, reach).map(|level| space.gaps.points(level));
        let parts = [region.whole(-widest, widest), region.whole(least, most)];
        let room = if space.reads_levels && rule.domain().ratings.is_some() { 0.0 } else { widest };
        region.sum(parts, least - room, most + room);
        let others = (2..teams)
            .map(|_| [region.whole(least - room, most + room), region.whole(low, high)])
            .collect();
        let mut variables = Vec::new();
        for (index, variable) in rule.variables().iter().enumerate() {
            for seat in 0..teams {
                let first =
                    variables.last().cloned().filter(|_| seat > 0 && !variable.is_per_team());
                variables
                    .push(first.unwrap_or_else(|| add_variable(&mut region, rule, index, reach)));
            }
        }
        Self {
            rule,
            space,
            teams,
            winner,
            pair: pair(rule, teams, winner),
            region,
            others,
            variables,
        }
    }

    /// All that must hold for `principle` to, unless it is about games past the domain.
    pub(super) fn assertions(&self, principle: Principle) -> Option<Vec<Assertion>> {
        use Relation::{Above, AtLeast, NearlyAtLeast};
        let (any, widest) = (f64::INFINITY, self.space.gaps.ends().1);
        let wins = self.region.within(MARGIN, 1.0, any);
        let below_top = |input| wins.within(input, -any, self.region.ends(input)[1] - 1.0);
        let can_rise = below_top(RATING).within(GAP, -any, widest - 1.0);
        let [stronger, conceding, scoring] =
            [[0.0, 0.0, 1.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]].map(Rival::Moved);
        let of = |region: &Region, relation, sides: fn(&mut Sides) -> [Term; 2]| {
            self.assertion(region, relation, None, sides)
        };
        let against = |region: &Region, relation, rival, sides: fn(&mut Sides) -> [Term; 2]| {
            self.assertion(region, relation, Some(rival), sides)
        };
        let falls = |region: &Region, rival, sides| Assertion {
            rival_offends: true,
            ..against(region, AtLeast, rival, sides)
        };
        Some(match principle {
            Principle::WinnerOutgains => vec![of(&wins, NearlyAtLeast, |it| [it.gain, it.loss])],
            Principle::StompPaysLittle => vec![
                falls(&can_rise, stronger, |it| [it.gain, it.rival_gain]),
                against(&wins.within(GAP, widest, any), NearlyAtLeast, Rival::Even, |it| {
                    let share = it.apply(Op::Div, it.rival_gain, Term::Constant(20.0));
                    [it.apply(Op::Max, share, Term::Constant(1.0)), it.gain]
                }),
            ],
            Principle::NarrowWinPaysLess => {
                vec![falls(&wins.within(MARGIN, 2.0, any), conceding, |it| {
                    [it.gain, it.rival_gain]
                })]
            }
            Principle::UpsetCostsMore => {
                vec![falls(&can_rise, stronger, |it| [it.loss, it.rival_loss])]
            }
            Principle::NarrowUpsetConverges => {
                let narrow =
                    (narrow_margin(self.rule.domain()) / self.space.scores.point() + 1e-9).floor();
                let upsets = wins.within(MARGIN, 1.0, narrow).within(GAP, -any, -1.0);
                vec![
                    of(&upsets, NearlyAtLeast, |it| [it.gain, it.apply(Op::Neg, it.loss, it.loss)]),
                    of(&upsets, NearlyAtLeast, |it| {
                        [
                            it.apply(Op::Mul, it.gap, Term::Constant(-2.0)),
                            it.apply(Op::Add, it.gain, it.loss),
                        ]
                    }),
                ]
            }
            Principle::WinnerNeverDrops => vec![
                of(&wins, NearlyAtLeast, |it| [it.gain, Term::Constant(0.0)]),
                of(&wins, NearlyAtLeast, |it| [it.loss, Term::Constant(0.0)]),
            ],
            Principle::MoreScorePaysMore | Principle::MarginPaysMore => {
                vec![falls(&below_top(WINNER), scoring, |it| [it.rival_gain, it.gain])]
            }
            Principle::HistoryFree => vec![
                against(&wins, NearlyAtLeast, Rival::New, |it| [it.gain, it.rival_gain]),
                against(&wins, NearlyAtLeast, Rival::New, |it| [it.rival_gain, it.gain]),
                against(&wins, NearlyAtLeast, Rival::New, |it| [it.loss, it.rival_loss]),
                against(&wins, NearlyAtLeast, Rival::New, |it| [it.rival_loss, it.loss]),
            ],
            Principle::BaseReward => {
                vec![of(&wins, Above, |it| [it.gain, it.apply(Op::Neg, it.loss, it.loss)])]
            }
            Principle::WinBeatsDraw => {
                let drawing = Rival::Moved([-1.0, 0.0, 0.0]);
                vec![against(&wins.within(MARGIN, 1.0, 1.0), NearlyAtLeast, drawing, |it| {
                    [it.gain, it.rival_gain]
                })]
            }
            Principle::Defined => {
                vec![of(&self.region, Relation::Finite, |it| [it.doubt, it.doubt])]
            }
            Principle::Bounded => return None,
        })
    }

    /// The most that a win can pay, if that is the same however far scores run.
    pub(super) fn cap(&self) -> Option<f64> {
        let ceiling = |furthest: f64| {
            let mut region = self.region.clone();
            let scores = [(); 2]
                .map(|()| Term::Input(region.real(self.rule.domain().scores.0, furthest, 1.0)));
            let mut builder = Builder::new(region.inputs());
            let ratings = self.game(&mut builder, None).0;
            let gain = self.results(&mut builder, ratings, scores)[0];
            let claim =
                Claim { graph: builder.finish(&[gain; 2]), region, relation: Relation::Finite };
            claim.bounds().ends().map(|ends| ends.1)
        };
        ceiling(1e100).filter(|&cap| ceiling(1e15) == Some(cap) && self.teams == 2)
    }

    fn assertion(
        &self,
        region: &Region,
        relation: Relation,
        rival: Option<Rival>,
        sides: fn(&mut Sides) -> [Term; 2],
    ) -> Assertion {
        let mut builder = Builder::new(region.inputs());
        let [(gap, own), (_, other)] = [None, rival].map(|rival| {
            let (ratings, scores) = self.game(&mut builder, rival);
            (builder.apply(Op::Sub, &ratings), self.results(&mut builder, ratings, scores))
        });
        let [loss, rival_loss] = [own[1], other[1]].map(|change| builder.apply(Op::Neg, &[change]));
        // Zero where every result is finite.
        let doubt = own.iter().fold(Term::Constant(0.0), |all, &result| {
            let zero = builder.apply(Op::Mul, &[result, Term::Constant(0.0)]);
            builder.apply(Op::Add, &[all, zero])
        });
        let mut all =
            Sides { builder, gap, gain: own[0], loss, rival_gain: other[0], rival_loss, doubt };
        let outputs = sides(&mut all);
        let claim = Claim { graph: all.builder.finish(&outputs), region: region.clone(), relation };
        Assertion { claim, rival, rival_offends: false }
    }

    /// The winner's and the loser's ratings and scores, in a game or in its rival.
    fn game(&self, builder: &mut Builder, rival: Option<Rival>) -> ([Term; 2], [Term; 2]) {
        let moves = if let Some(Rival::Moved(by)) = rival { by } else { [0.0; 3] };
        let mut value = |input, by: f64, point: f64| {
            let sum = builder.apply(Op::Add, &[Term::Input(input), Term::Constant(by)]);
            if point == 1.0 {
                sum
            } else {
                builder.apply(Op::Div, &[sum, Term::Constant(point.recip().round())])
            }
        };
        let [score, rating] = [self.space.scores.point(), self.space.gaps.point()];
        let ratings = match rival {
            Some(Rival::New) => [Term::Constant(self.rule.start()); 2],
            Some(Rival::Even) => [value(LEVEL, 0.0, rating); 2],
            _ => [value(RATING, moves[2], rating), value(LEVEL, 0.0, rating)],
        };
        (ratings, [value(WINNER, moves[0], score), value(LOSER, moves[1], score)])
    }

    fn results(&self, builder: &mut Builder, ratings: [Term; 2], scores: [Term; 2]) -> Vec<Term> {
        let mut inputs = Vec::new();
        for (field, (pair, point)) in
            [(ratings, self.space.gaps.point()), (scores, self.space.scores.point())]
                .into_iter()
                .enumerate()
        {
            inputs.extend([pair[self.winner], pair[1 - self.winner]]);
            for other in &self.others {
                let (points, per_one) =
                    (Term::Input(other[field]), Term::Constant(point.recip().round()));
                inputs.push(if point == 1.0 {
                    points
                } else {
                    builder.apply(Op::Div, &[points, per_one])
                });
            }
        }
        for (input, values) in &self.variables {
            inputs.push(if values.is_empty() {
                Term::Input(*input)
            } else {
                builder.lookup(values, Term::Input(*input))
            });
        }
        builder.include(&self.pair, &inputs)
    }

    /// The games at a `point` where an assertion fails.
    pub(super) fn witness(&self, assertion: &Assertion, point: &[f64]) -> Witness {
        let (scores, gaps) = (self.space.scores, self.space.gaps);
        let moved = |[winner, loser, rating]: [f64; 3]| Case {
            scores: [point[WINNER] + winner, point[LOSER] + loser].map(|it| scores.value(it)),
            level: gaps.value(point[LEVEL]),
            gap: gaps.value(point[GAP] + rating),
        };
        let own = moved([0.0; 3]);
        let rival = assertion.rival.map(|rival| match rival {
            Rival::Moved(by) => moved(by),
            Rival::Even => Case { gap: 0.0, ..own },
            Rival::New => Case { level: self.rule.start(), gap: 0.0, ..own },
        });
        let (case, rival) =
            rival.filter(|_| assertion.rival_offends).map_or((own, rival), |it| (it, Some(own)));
        let mut rule = self.rule.clone();
        for (at, (input, values)) in self.variables.iter().enumerate() {
            rule.given[at / self.teams][at % self.teams] =
                values.get(point[*input] as usize).map_or(point[*input], |row| row[1]);
        }
        let others = self
            .others
            .iter()
            .map(|&[rating, score]| (gaps.value(point[rating]), scores.value(point[score])));
        let (ratings, scores): (Vec<_>, Vec<_>) = others.unzip();
        let seating =
            Seating { winner: self.winner, others: Game::new(ratings, scores), are_between: false };
        Witness { rule, seating, case, rival }
    }
}

/// What a claim's two sides are made of.
struct Sides {
    builder: Builder,
    gap: Term,
    gain: Term,
    loss: Term,
    rival_gain: Term,
    rival_loss: Term,
    doubt: Term,
}

impl Sides {
    fn apply(&mut self, op: Op, a: Term, b: Term) -> Term {
        self.builder.apply(op, &[a, b])
    }
}

fn pair(rule: &Rule, teams: usize, winner: usize) -> Graph {
    let (mut expansion, outputs) = (rule.model.expand(teams, None), &rule.model.outputs);
    let view = Viewpoint { me: winner, other: 1 - winner };
    let steps = [outputs.share.filter(|_| teams > 2).unwrap_or(outputs.change)]
        .into_iter()
        .chain(outputs.states.iter().copied());
    let results: Vec<_> = steps
        .flat_map(|step| [view, view.swapped()].map(|view| expansion.step(step, view)))
        .collect();
    expansion.builder.finish(&results)
}

/// The lowest and the highest rating of the loser.
fn levels(rule: &Rule, space: &SearchSpace, reach: Reach) -> [f64; 2] {
    if space.reads_levels && reach == Reach::Far && rule.domain().ratings.is_none() {
        return [-FAR, FAR];
    }
    scenarios::ends(&space::levels(rule, space.reads_levels))
}

fn add_variable(
    region: &mut Region,
    rule: &Rule,
    index: usize,
    reach: Reach,
) -> (usize, Vec<[f64; 2]>) {
    let variable = &rule.variables()[index];
    let values = scenarios::every_value(rule, index);
    let [low, high] = scenarios::ends(&values);
    let input = match (variable.kind, reach) {
        _ if !variable.is_read => region.real(variable.default, variable.default, 1.0),
        (VariableKind::Game, _) => {
            let rows =
                (0..).zip(values).map(|(at, value)| [f64::from(at), value]).collect::<Vec<_>>();
            return (region.whole(0.0, (rows.len() - 1) as f64), rows);
        }
        (VariableKind::Games, Reach::Sampled) => region.whole(low, high),
        (VariableKind::Games, Reach::Far) => region.whole(0.0, FAR_COUNT),
        (VariableKind::IdleDays, Reach::Far) => region.real(0.0, FAR_COUNT, 1.0),
        (VariableKind::State, Reach::Far) if !variable.has_range => {
            region.real(-FAR, FAR, variable.step)
        }
        _ => region.real(low, high, variable.step),
    };
    (input, Vec::new())
}
