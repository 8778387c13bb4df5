//! The audit's verdicts.

use ladderlab_rating::{Rule, Status};
use ladderlab_text::{Lang, number::typeset, text};
use maud::{Markup, html};

use crate::parts::{try_link, with_code};

pub(crate) fn verdict(status: Status, lang: Lang) -> Markup {
    html! {
        span.verdict.fails[status == Status::Fails].proved[status == Status::Proved] { (status.words(lang)) }
    }
}

pub(crate) fn render(rule: &Rule, lang: Lang) -> Markup {
    let audit = rule.audit(|_| {});
    let domain = rule.domain();
    let [lowest, highest, gap] = [domain.scores.0, domain.scores.1, domain.gap].map(typeset);
    let scope = text!(
        "Each principle was checked for scores from {lowest} to {highest} and ratings up to {gap} \
         apart. One that is only “not refuted” may still fail in a game that was not tried.",
        "每条原则都在得分 {lowest} 至 {highest}、天梯分差不超过 {gap} 的范围内检验。\
         “未发现反例”的原则，仍可能在没试过的比赛中不成立。"
    );
    html! {
        p { (scope.get(lang)) }
        @for check in audit.all() {
            div.finding {
                div.toolbar {
                    h3 { (check.title.get(lang)) }
                    (verdict(check.status(), lang))
                }
                p { (with_code(check.statement.get(lang))) }
                p.hint { (with_code(check.summary.get(lang))) }
                @for example in &check.examples {
                    p.instance {
                        (with_code(example.words.get(lang))) " " (try_link(&example.game(), &example.with, lang))
                    }
                }
            }
        }
    }
}
