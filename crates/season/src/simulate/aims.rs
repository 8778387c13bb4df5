//! The organisers' two aims, judged at the end of the season.

use ladderlab_text::{Text, number, text};
use serde::Serialize;

use super::{Setup, mean::RunningMean, measure::Figures};

/// The least rise of the mean rating in the second half, as a share of the far gap.
const LEAST_RISE: f64 = 0.01;
/// The least rank correlation.
const LEAST_CORRELATION: f64 = 0.8;
/// The widest near gap, as a share of the far gap.
const WIDEST_NEAR_GAP: f64 = 0.5;
/// The most that a team moves between the last two checkpoints, as a share of the table.
const MOST_MOVEMENT: f64 = 0.05;

/// The verdict on one aim.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Aim {
    /// Whether the aim is met.
    pub holds: bool,
    /// Why, with the numbers and the criteria.
    pub words: Text,
    /// How far it is from being met, from 1 to 5, or 0 if it is.
    #[serde(skip)]
    pub(crate) shortfall: f64,
}

/// How far `value` is below `least`, from 0 to 1.
fn lack(value: f64, least: f64) -> f64 {
    ((least - value) / (least.abs() + value.abs() + 1e-9)).max(0.0)
}

pub(super) fn judge(end: &Figures<RunningMean>, setup: &Setup) -> Vec<Aim> {
    vec![mean_rises(end), ranking_forms(end, setup)]
}

fn show(value: f64) -> String {
    let value = if value.abs() < 1e-6 { 0.0 } else { value };
    number::show(if value.abs() < 100.0 { number::round_to(value, 3) } else { value.round() })
}

fn mean_rises(end: &Figures<RunningMean>) -> Aim {
    let least = LEAST_RISE * end.far_gap.mean.abs();
    let holds = end.mean_rating.low() > 0.0 && end.late_rise.low() > least;
    let shortfall = f64::from(!holds)
        * (1.0 + lack(end.mean_rating.low(), 0.0) + lack(end.late_rise.low(), least));
    let [whole, late, least] = [end.mean_rating.mean, end.late_rise.mean, least].map(show);
    let words = if holds {
        text!(
            "The mean rating rises with the games played: by {whole} over the season, {late} of \
             it in the second half.",
            "平均天梯分随场次上升：整个赛季上升 {whole}，其中后半程上升 {late}。"
        )
    } else {
        text!(
            "The mean rating does not keep rising: it changes by {whole} over the season and by \
             {late} in the second half. To count as rising, it must end above its start and \
             still gain clearly over {least} in the second half.",
            "平均天梯分没有持续上升：整个赛季变化 {whole}，后半程变化 {late}。\
             达标要求全程上升，且后半程的升幅明显超过 {least}。"
        )
    };
    Aim { holds, words, shortfall }
}

fn ranking_forms(end: &Figures<RunningMean>, setup: &Setup) -> Aim {
    let widest = WIDEST_NEAR_GAP * end.far_gap.mean.max(0.0);
    let most = MOST_MOVEMENT * setup.teams as f64;
    let separate = end.far_gap.low() > 0.0 && end.correlation.mean >= LEAST_CORRELATION;
    let close = end.near_gap.mean < widest;
    let settled = end.movement.mean <= most;
    let holds = separate && close && settled;
    let lacks = lack(end.correlation.mean, LEAST_CORRELATION)
        + lack(widest, end.near_gap.mean)
        + lack(most, end.movement.mean);

    let [far, correlation, near, movement, widest, most] = [
        end.far_gap.mean,
        end.correlation.mean,
        end.near_gap.mean,
        end.movement.mean,
        widest,
        most,
    ]
    .map(show);
    let stretch = setup.games - setup.checkpoints().iter().rev().nth(1).unwrap_or(&0);
    let say = |holds, yes: (&'static str, &'static str), no| if holds { yes } else { no };

    let (en, zh) =
        say(separate, ("separate", "拉开了差距"), ("do not separate well", "区分得不够"));
    let first = text!(
        "Teams of different strength {en}: those half the field apart differ by {far}, and the \
         rank correlation is {correlation} (the bar is {LEAST_CORRELATION}).",
        "实力不同的队伍{zh}：实力相隔半个榜单的两队相差 {far} 分，\
         秩相关系数为 {correlation}（要求不低于 {LEAST_CORRELATION}）。"
    );
    let (en, zh) = say(close, ("stay close", "保持接近"), ("do not stay close", "未能保持接近"));
    let second = text!(
        "Similar teams {en}: neighbours in strength differ by {near} (the limit is {widest}).",
        "实力相近的队伍{zh}：实力相邻的两队相差 {near} 分（要求低于 {widest}）。"
    );
    let (en, zh) = say(settled, ("settles", "趋于稳定"), ("has not settled", "尚未稳定"));
    let games = if stretch == 1 { "game".to_owned() } else { format!("{stretch} games") };
    let third = text!(
        "The ranking {en}: a team moves {movement} places in its last {games} (the limit is \
         {most}).",
        "排名{zh}：最后 {stretch} 场里，每队平均变动 {movement} 名（要求不超过 {most}）。"
    );
    let words = Text {
        en: [first.en, second.en, third.en].join(" "),
        zh: [first.zh, second.zh, third.zh].concat(),
    };
    Aim { holds, words, shortfall: f64::from(!holds) * (1.0 + lacks) }
}
