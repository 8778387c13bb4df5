//! The principles and the extent of a check, in words.

use ladderlab_text::{
    Text,
    number::{self, typeset},
    text,
};

use super::{
    count::Breaches,
    principle::Principle,
    proof::{self, Attempt},
    space::SearchSpace,
};
use crate::Rule;

/// A principle's title and its statement.
pub(super) fn describe(principle: Principle) -> [Text; 2] {
    let [title, title_zh, statement, statement_zh] = match principle {
        Principle::WinnerOutgains => [
            "Winners gain more than losers pay",
            "胜方所得不少于负方所失",
            "The winner gains at least as much as the loser pays.",
            "胜方加的分不少于负方扣的分。",
        ],
        Principle::StompPaysLittle => [
            "Beating the weak pays little",
            "虐菜收益小",
            "The further ahead the winner is rated, the less a win pays, or the same. At the \
             widest gap it pays at most 1 point or 5% of what it pays between equals.",
            "胜方的天梯分领先越多，加分只能持平或减少；领先最多时，加分不超过 1 分或同分对局加分的 5%。",
        ],
        Principle::NarrowWinPaysLess => [
            "Narrow wins pay less",
            "险胜加分少",
            "For the same winning score, the winner never gains more because the loser scored more.",
            "胜方得分不变时，负方得分越高，胜方的加分不会越多。",
        ],
        Principle::UpsetCostsMore => [
            "Upsets cost more",
            "爆冷扣分多",
            "Losing to a stronger team never costs more than losing to a weaker one.",
            "输给更强的队伍，扣分不会多于输给更弱的队伍。",
        ],
        Principle::NarrowUpsetConverges => [
            "Narrow upsets close the gap",
            "小胜强队不拉大差距",
            "When the lower-rated team wins by at most 5% of the score range, or by the least \
             margin there is, the two ratings end no further apart.",
            "天梯分较低的队伍以不超过得分范围 5% 的分差（或最小的分差）获胜时，两队的天梯分差距不会拉大。",
        ],
        Principle::WinnerNeverDrops => [
            "Winners never drop",
            "胜不扣分，负不加分",
            "The winner's rating never falls, and the loser's never rises.",
            "胜方的天梯分不会下降，负方的不会上升。",
        ],
        Principle::MoreScorePaysMore => [
            "Scoring more pays more",
            "得分越高加分越多",
            "Against the same losing score, the winner never gains less for scoring more.",
            "负方得分不变时，胜方得分越高，加分不会越少。",
        ],
        Principle::HistoryFree => [
            "Ratings play no part",
            "与历史积分无关",
            "What a win gives each side does not depend on the ratings before the game.",
            "分出胜负时，双方的加减分与赛前积分无关。",
        ],
        Principle::BaseReward => [
            "Every win is rewarded",
            "获胜必有奖励",
            "Every win, however narrow, pays the winner more than the loser.",
            "无论分差多小，胜方所得都多于负方。",
        ],
        Principle::MarginPaysMore => [
            "Wider wins pay more",
            "分差越大加分越多",
            "Against the same losing score, the winner never gains less for a wider margin.",
            "负方得分不变时，分差越大，胜方的加分不会越少。",
        ],
        Principle::Bounded => [
            "Gains level off",
            "加分有上限",
            "The winner's gain levels off when scores run far past the domain.",
            "得分远超设定范围时，胜方的加分趋于平稳。",
        ],
        Principle::WinBeatsDraw => [
            "A win beats a draw",
            "获胜不亏于平局",
            "Scoring one point more than a draw never pays less than the draw.",
            "比平局多得一分，所得不会少于平局。",
        ],
        Principle::Defined => [
            "Every game has a result",
            "每场比赛都有结果",
            "The rule gives a finite result for every game in the domain, draws included.",
            "对设定范围内的每场比赛（含平局），规则都能算出有限的结果。",
        ],
    };
    [(title, title_zh), (statement, statement_zh)]
        .map(|(en, zh)| Text { en: en.to_owned(), zh: zh.to_owned() })
}

/// The summary of the samples, `sampled`, with what came of a proof.
pub(super) fn with_proof(
    sampled: Text,
    attempt: &Attempt,
    rule: &Rule,
    space: &SearchSpace,
) -> Text {
    let Text { en, zh } = &sampled;
    match *attempt {
        Attempt::Proved => {
            let Text { en, zh } = proof::extent(rule, space);
            text!(
                "Proved for every game with {en}. That holds for the results as they are computed, rounding included.",
                "已证明，适用于以下全部比赛：{zh}。证明针对实际算出的结果，已计入取整和舍入。"
            )
        }
        Attempt::Capped(cap) => text!(
            "Proved: whatever the scores, no win pays more than {}.",
            "已证明：无论得分多高，获胜的加分都不超过 {}。",
            typeset(cap)
        ),
        Attempt::Refuted(_) => text!(
            "Fails in so few games that the samples met none. A search of the whole domain found this one.",
            "不满足的比赛极少，抽样时没有遇到；对整个范围的搜索找到了下面这一场。"
        ),
        Attempt::Open(share) => text!(
            "{en} A proof left {} of the domain open.",
            "{zh}证明未能覆盖范围内的 {}。",
            if share < 1e-6 { "<0.0001%".to_owned() } else { percent(share) }
        ),
        Attempt::Unbounded => text!(
            "{en} It is proved only as far as these were tried, for want of a range: `{}`.",
            "{zh}以下各量没有给出范围，只在试过的区间内得到了证明：`{}`。",
            proof::unranged(rule, space).join("`, `")
        ),
        Attempt::OutOfReach => sampled,
    }
}

/// One sentence on what a check found and how far it looked.
pub(super) fn summary(
    found: &Breaches,
    space: &SearchSpace,
    exhaustive: bool,
    varied: &[Text],
) -> Text {
    let mut parts = vec![if found.example.is_some() {
        failure(found, exhaustive)
    } else {
        pass(found, space, exhaustive)
    }];
    if found.open > 0 {
        let open = number::grouped(found.open.into());
        parts.push(text!(
            "{open} more could not be judged for want of a finite result",
            "另有 {open} 种情形因算不出结果而无法判断"
        ));
    }
    let list =
        |values: &[f64], comma| values.iter().map(|&v| typeset(v)).collect::<Vec<_>>().join(comma);
    if space.reads_levels {
        let (en, zh) = (list(&space.levels, ", "), list(&space.levels, "、"));
        parts.push(text!("the loser's rating was one of {en}", "负方天梯分只取了 {zh}"));
    }
    let others = &space.seating.others.scores;
    if !others.is_empty() && space.seating.are_between {
        parts.push(text!(
            "the first and the last team were judged, with the others halfway between their scores",
            "只判断第一名和最后一名，其余队伍的得分取两者的中点"
        ));
    } else if !others.is_empty() {
        let (en, zh) = (list(others, ", "), list(others, "、"));
        parts.push(text!(
            "one pair of teams was judged, with the other scores held at {en}",
            "只判断一对队伍之间的结算，其余队伍的得分固定为 {zh}"
        ));
    }
    parts.extend_from_slice(varied);
    let (en, zh): (Vec<_>, Vec<_>) = parts.into_iter().map(|part| (part.en, part.zh)).unzip();
    Text { en: en.join("; ") + ".", zh: zh.join("；") + "。" }
}

fn pass(found: &Breaches, space: &SearchSpace, exhaustive: bool) -> Text {
    let [score, gap] = [space.scores.point(), space.gaps.point()];
    let tried = number::grouped(found.tried.into());
    let cases = if found.tried == 1 { "case" } else { "cases" };
    let Text { en, zh } = match found.tried {
        0 => {
            return text!(
                "No case could be tried, so this shows nothing",
                "没有可检查的情形，无法下结论"
            );
        }
        _ if exhaustive && score == 1.0 && gap == 1.0 => {
            text!("every whole-number case in the domain", "已穷尽设定范围内的全部整数情形")
        }
        _ if exhaustive => text!(
            "every case in the domain with scores in steps of {score} and gaps in steps of {gap}",
            "已按得分步长 {score}、天梯分差步长 {gap} 穷尽设定范围"
        ),
        _ => text!("a sample and not every possible case", "并未穷尽所有情形"),
    };
    Text {
        en: format!("No failure in {tried} {cases}, which is {en}"),
        zh: format!("检查了 {tried} 种情形，未发现反例，{zh}"),
    }
}

fn failure(found: &Breaches, exhaustive: bool) -> Text {
    let share = |weight: f64| {
        let percent = percent(found.failed_weight / weight);
        if exhaustive {
            text!("{percent}", " {percent}")
        } else {
            text!("about {percent}", "约 {percent}")
        }
    };
    let (whole, part) = (share(found.domain_weight), share(found.relevant_weight));
    let among = |games: Text| Text {
        en: format!("Fails in {} of {}, or {} of the domain's wins", part.en, games.en, whole.en),
        zh: format!("{}中有{} 不满足，占范围内胜负对局的{}", games.zh, part.zh, whole.zh),
    };
    let Text { en, zh } = &whole;
    match found.principle {
        Principle::NarrowUpsetConverges => among(text!("narrow upsets", "小胜强队的对局")),
        Principle::WinBeatsDraw => among(text!("one-point wins", "一分险胜的对局")),
        Principle::Bounded => text!(
            "The gain keeps growing from {en} of the starting points tried",
            "在所试的起点中，有{zh} 的加分持续增长"
        ),
        Principle::Defined => text!(
            "There is no finite result in {en} of the domain's games",
            "设定范围内有{zh} 的对局算不出有限的结果"
        ),
        _ => text!("Fails in {en} of the domain's wins", "设定范围内有{zh} 的胜负对局不满足"),
    }
}

/// Two significant digits, or as many as it takes not to round a part up to the whole.
fn percent(share: f64) -> String {
    let percent = number::round_to(100.0 * share, 10).min(100.0);
    let mut rounded = (2..10).map(|digits| number::round_to(percent, digits));
    format!("{}%", rounded.find(|&rounded| rounded < 100.0).unwrap_or(percent))
}
