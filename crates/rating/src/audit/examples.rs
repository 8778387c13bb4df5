//! Turns a breach into games that can be typed into the calculator, and tells their story.

use ladderlab_expr::Graph;
use ladderlab_text::{
    Text,
    number::{self, typeset, typeset_signed},
    text,
};

use super::{
    Example,
    count::Case,
    growth::{self, Ray},
    payouts::Payouts,
    principle::{Principle, excess, stomp_allowance},
    samples::Samples,
    space::SearchSpace,
};
use crate::{Game, Rule, model};

pub(super) struct ExampleWriter<'a> {
    rule: &'a Rule,
    space: &'a SearchSpace,
    /// What the first two teams get from each other.
    pair: Graph,
}

impl<'a> ExampleWriter<'a> {
    pub(super) fn new(rule: &'a Rule, space: &'a SearchSpace) -> Self {
        Self { rule, space, pair: space.seating.graph(rule, None) }
    }

    /// The offending game, then the one that it is compared with, if any.
    pub(super) fn examples(
        &self,
        principle: Principle,
        case: Case,
        rival: Option<Case>,
    ) -> Vec<Example> {
        // Where only the gap matters, an example need not have a negative rating.
        let least_gap = rival.map_or(case.gap, |rival| rival.gap.min(case.gap));
        let exact = case.level.fract() == 0.0 && self.rule.domain().gap.fract() == 0.0;
        let movable = exact && !self.space.reads_levels && self.space.gaps.high() < 1e14;
        let lift = if movable && case.level + least_gap < 0.0 { -least_gap } else { 0.0 };
        let case = Case { level: case.level + lift, ..case };
        let lift = if principle == Principle::HistoryFree { 0.0 } else { lift };
        let rival = rival.map(|rival| Case { level: rival.level + lift, ..rival });

        let story = self.story(principle, case, rival.unwrap_or(case));
        let mut examples = vec![self.example(case, &story)];
        examples.extend(rival.map(|rival| self.example(rival, &self.plain_story(rival))));
        examples
    }

    /// The winner's gain and the loser's loss, both NaN if the rule is undefined.
    pub(super) fn result(&self, case: Case) -> [f64; 2] {
        let Game { ratings, scores } = self.game(case);
        let shares: Vec<_> = self
            .pair
            .evaluate(model::inputs(&ratings, &scores, &self.rule.given), &mut Vec::new())
            .collect();
        let is_defined = shares.iter().all(|share| share.is_finite());
        if is_defined { [shares[0], -shares[1]] } else { [f64::NAN; 2] }
    }

    fn gain(&self, case: Case) -> f64 {
        self.result(case)[0]
    }

    /// The game to show for a breach at `case`, and the game that shows it to be one.
    pub(super) fn compared(&self, principle: Principle, case: Case) -> (Case, Option<Case>) {
        let SearchSpace { scores, gaps, .. } = *self.space;
        let ([winner, loser], [gain, loss]) = (case.scores, self.result(case));
        let at_lower_gap = |side: usize, value: f64| {
            let under = self.space.columns_at(case.level).into_iter().map(|sample| sample.at);
            let breach = |gap| excess(value, self.result(Case { gap, ..case })[side]);
            best(gaps, under.filter(|&gap| gap < case.gap), breach).map(|gap| Case { gap, ..case })
        };
        let rival = match principle {
            Principle::StompPaysLittle if self.overpays_stomp(case) => {
                Some(Case { gap: 0.0, ..case })
            }
            Principle::StompPaysLittle => at_lower_gap(0, gain),
            Principle::UpsetCostsMore => at_lower_gap(1, loss),
            Principle::MoreScorePaysMore | Principle::MarginPaysMore => {
                let scoring = |winner| Case { scores: [winner, loser], ..case };
                let under = self.space.wins(loser).into_iter().filter(|&under| under < winner);
                best(scores, under, |under| excess(self.gain(scoring(under)), gain)).map(scoring)
            }
            Principle::NarrowWinPaysLess => return self.narrow_and_wide(case),
            Principle::HistoryFree => Some(Case { level: self.rule.start(), gap: 0.0, ..case }),
            Principle::WinBeatsDraw => Some(Case { scores: [loser; 2], ..case }),
            Principle::Bounded => return self.far_and_near(case),
            _ => None,
        };
        (case, rival)
    }

    fn overpays_stomp(&self, case: Case) -> bool {
        let allowance = stomp_allowance(self.gain(Case { gap: 0.0, ..case }));
        case.gap == self.space.gaps.high() && excess(self.gain(case), allowance) > 0.0
    }

    /// Prefers a wider win that the heatmap's shading also tries, so that the example is shaded.
    fn narrow_and_wide(&self, case: Case) -> (Case, Option<Case>) {
        let (scores, [winner, loser]) = (self.space.scores, case.scores);
        let conceding = |loser| Case { scores: [winner, loser], ..case };
        let gain = self.gain(case);
        let breach = |under| excess(gain, self.gain(conceding(under)));
        if let Some(under) = best(scores, scores.below(loser), breach) {
            return (case, Some(conceding(under)));
        }
        let mut narrow = case;
        for under in scores.all().iter().rev().map(|sample| sample.at).filter(|&at| at < loser) {
            match breach(under) {
                breach if breach > 0.0 => return (narrow, Some(conceding(under))),
                breach if breach <= 0.0 => narrow = conceding(under),
                _ => {}
            }
        }
        (case, None)
    }

    /// The nearest runaway game that pays double what one at the domain's edge does, or failing
    /// that the furthest.
    fn far_and_near(&self, case: Case) -> (Case, Option<Case>) {
        let (domain, loser, gaps) = (self.rule.domain(), case.scores[1], [case.gap]);
        let mut payouts = Payouts::new(self.rule, &self.space.seating, &gaps, |_| ratings(case));
        let ray = Ray::ALL.into_iter().find(|ray| ray.breaches(&mut payouts, loser)[0] > 0.0);
        let ray = ray.unwrap_or(Ray::WinnerAlone);
        let at = |distance| Case { scores: ray.scores(loser, distance), ..case };
        let near = at(domain.score_span().ceil());
        let first = growth::nearest(domain.scores);
        let far = || (first..=growth::FURTHEST).map(|power| at(growth::decade(power)));
        let base = self.gain(near);
        let doubled = far().find(|&far| self.gain(far) - base > base.abs());
        let risen = || far().rfind(|&far| self.gain(far) > base);
        let overflowing = || far().find(|&far| self.gain(far).is_nan());
        let furthest = at(growth::decade(growth::FURTHEST));
        (doubled.or_else(risen).or_else(overflowing).unwrap_or(furthest), Some(near))
    }

    fn game(&self, case: Case) -> Game {
        self.space.seating.game(ratings(case), case.scores)
    }

    fn example(&self, case: Case, story: &Text) -> Example {
        let ([mine, theirs], Text { en, zh }) = (ratings(case).map(typeset), story);
        let (Game { ratings, scores }, seating) = (self.game(case), &self.space.seating);
        let Text { en, zh } = if seating.teams() == 2 {
            text!("Rated {mine} against {theirs}, {en}.", "天梯分 {mine} 对 {theirs}，{zh}。")
        } else if seating.are_between {
            let teams = seating.teams();
            text!(
                "Between the first and the last of {teams} teams, rated {mine} against {theirs}, {en}.",
                "{teams} 支队伍中的第一名与最后一名：天梯分 {mine} 对 {theirs}，{zh}。"
            )
        } else {
            text!(
                "Between the first two teams alone, rated {mine} against {theirs}, {en}.",
                "只看前两队之间的结算：天梯分 {mine} 对 {theirs}，{zh}。"
            )
        };
        let with = self.rule.departures(scores.len());
        let listed = with.iter().map(|it| {
            format!(
                "`{}` = {}",
                it.name,
                it.values.iter().map(|&it| typeset(it)).collect::<Vec<_>>().join(" / ")
            )
        });
        let listed = listed.collect::<Vec<_>>().join(", ");
        let seat = (seating.winner == 1)
            .then(|| text!(" The winner has the second seat.", "胜方坐在第二个座次。"));
        let given = (!with.is_empty()).then(|| text!(" Here {listed}.", "其中 {listed}。"));
        let words = seat.iter().chain(&given).fold(Text { en, zh }, |all, more| Text {
            en: all.en + &more.en,
            zh: all.zh + &more.zh,
        });
        Example { ratings, scores, with, words }
    }

    /// What a game earns the first team.
    fn plain_story(&self, case: Case) -> Text {
        let (score, [gain, loss]) = (scoreline(case), self.result(case));
        let Text { en, zh } = if case.scores[0] == case.scores[1] {
            text!("drawing {score}", "以 {score} 战平")
        } else {
            text!("winning {score}", "以 {score} 获胜")
        };
        if gain.is_nan() {
            return text!("{en} has no finite result", "{zh}时算不出有限的结果");
        }
        let (gain, change) = (typeset_signed(gain), typeset_signed(-loss));
        text!("{en} earns {gain}, and the opponent gets {change}", "{zh}得 {gain}，对手得 {change}")
    }

    fn story(&self, principle: Principle, case: Case, rival: Case) -> Text {
        let ([gained, forfeit], [rival_gained, rival_forfeit]) =
            (self.result(case), self.result(rival));
        if gained.is_nan() {
            let Text { en, zh } = self.plain_story(case);
            let Err(error) = self.rule.calculate(&self.game(case)) else { return Text { en, zh } };
            let reason = error.message.en.trim_end_matches('.');
            let reason_zh = error.message.zh.trim_end_matches('。');
            return Text { en: format!("{en}. {reason}"), zh: format!("{zh}。{reason_zh}") };
        }
        let (score, other_score) = (scoreline(case), scoreline(rival));
        let [gain, change, other_gain, other_change] =
            [gained, -forfeit, rival_gained, -rival_forfeit].map(typeset_signed);
        let [other_rating, loss, other_loss] =
            [ratings(rival)[0], forfeit, rival_forfeit].map(typeset);
        let Text { en, zh } = match principle {
            Principle::WinnerOutgains if forfeit > 0.0 => {
                text!(", but the loser pays {loss}", "，负方却要扣 {loss}")
            }
            Principle::StompPaysLittle if self.overpays_stomp(case) => {
                let most = typeset(stomp_allowance(rival_gained));
                text!(
                    ", where the {other_gain} earned between equals allows at most {most}",
                    "；同分对手之间得 {other_gain}，此时至多应得 {most}"
                )
            }
            Principle::StompPaysLittle => text!(
                ", but a weaker winner, rated {other_rating}, earns only {other_gain}",
                "，而天梯分更低（{other_rating}）的胜方只得 {other_gain}"
            ),
            Principle::UpsetCostsMore => text!(
                " and costs the loser {loss}, but losing to a weaker team, rated {other_rating}, \
                 costs only {other_loss}",
                "，负方扣 {loss}；而输给天梯分更低（{other_rating}）的队伍只扣 {other_loss}"
            ),
            Principle::NarrowWinPaysLess => text!(
                ", but the wider win {other_score} earns only {other_gain}",
                "，而分差更大的 {other_score} 只得 {other_gain}"
            ),
            Principle::MoreScorePaysMore | Principle::MarginPaysMore => text!(
                ", but winning only {other_score} earns {other_gain}",
                "，而只赢 {other_score} 却得 {other_gain}"
            ),
            Principle::NarrowUpsetConverges => {
                let [before, after] = [-case.gap, (case.gap + gained + forfeit).abs()].map(typeset);
                text!(
                    " and the loser gets {change}, so the gap grows from {before} to {after}",
                    "，负方得 {change}，两队的天梯分差距从 {before} 拉大到 {after}"
                )
            }
            Principle::HistoryFree => text!(
                " and the loser gets {change}, but two new teams get {other_gain} and {other_change}",
                "，负方得 {change}；而两支新队伍分别得 {other_gain} 和 {other_change}"
            ),
            Principle::WinBeatsDraw => text!(
                ", but drawing {other_score} earns {other_gain}",
                "，而 {other_score} 战平却得 {other_gain}"
            ),
            Principle::Bounded if !rival_gained.is_nan() => text!(
                ", up from {other_gain} for {other_score}, and the gain keeps growing",
                "（{other_score} 时为 {other_gain}），且仍在增长"
            ),
            Principle::Bounded => text!(", and the gain keeps growing", "，且仍在增长"),
            _ => text!(", and the loser gets {change}", "，负方得 {change}"),
        };
        text!("winning {score} earns {gain}{en}", "以 {score} 获胜得 {gain}{zh}")
    }
}

/// The value with the best mix of a large breach and a round number, if any has a breach.
fn best(
    samples: Samples,
    values: impl IntoIterator<Item = f64>,
    breach: impl Fn(f64) -> f64,
) -> Option<f64> {
    let merits = values.into_iter().map(|value| (breach(value) * samples.appeal(value), value));
    merits.filter(|merit| merit.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

fn ratings(case: Case) -> [f64; 2] {
    [case.level + case.gap, case.level]
}

fn scoreline(case: Case) -> String {
    let [winner, loser] = case.scores.map(|score| number::exact(score).replace('-', "−"));
    // A dash would run into a minus sign.
    format!("{winner}{}{loser}", if case.scores[1] < 0.0 { " : " } else { "–" })
}
