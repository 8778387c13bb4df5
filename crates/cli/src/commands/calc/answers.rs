//! `calc --gain`: what would it take?

use std::io::{self, Write};

use ladderlab_rating::{Answers, BreakEven, LeastScore, Stakes};
use ladderlab_text::{
    Lang, Text,
    number::{show, signed},
    text,
};

use crate::cells::percent;

pub(super) fn write(
    out: &mut dyn Write,
    points: f64,
    answers: &Answers,
    lang: Lang,
) -> io::Result<()> {
    let points = show(points);
    let lines = [
        (
            text!("Least score for A to gain {points}: ", "A 加 {points} 分所需的最低得分："),
            least(answers.gain),
        ),
        (
            text!("Least score for A to overtake B: ", "A 反超 B 所需的最低得分："),
            least(answers.overtake),
        ),
        (text!("Win chance for A to break even: ", "A 不亏分所需的胜率："), chance(answers.stakes)),
    ];
    writeln!(out)?;
    lines
        .iter()
        .try_for_each(|(ask, answer)| writeln!(out, "{}{}", ask.get(lang), answer.get(lang)))
}

fn least(least: LeastScore) -> Text {
    let [from, to, step] = [least.tried.0, least.tried.1, least.step].map(show);
    let mut answer = match (least.score.map(show), least.fails_again.map(show)) {
        (Some(score), None) => score.as_str().into(),
        (Some(score), Some(again)) => {
            text!("{score}, but {again} fails again", "{score}，但得 {again} 分时又不行")
        }
        (None, _) => text!("none from {from} to {to}", "{from} 到 {to} 之间没有"),
    };
    if least.step > 1.0 {
        let Text { en, zh } = answer;
        answer = text!("{en} (tried in steps of {step})", "{zh}（每隔 {step} 分试算）");
    }
    answer
}

fn chance(stakes: Option<Stakes>) -> Text {
    let Some(stakes) = stakes else {
        return text!("unknown; give two different scores", "无法计算，请给出两个不同的得分");
    };
    let Text { en, zh } = match stakes.break_even {
        BreakEven::AtLeast(chance) => text!("at least {}", "至少 {}", percent(chance)),
        BreakEven::AtMost(chance) => text!("at most {}", "至多 {}", percent(chance)),
        BreakEven::Always => text!("any", "任何胜率都不亏"),
        BreakEven::Never => text!("none", "任何胜率都不会加分"),
    };
    let [win, loss] = [stakes.win, stakes.loss].map(signed);
    text!("{en} (win {win}, loss {loss})", "{zh}（胜 {win}，负 {loss}）")
}
