//! The audit's verdicts.

use ladderlab_rating::{Finding, Rule};
use ladderlab_text::{Lang, number::typeset, text};
use maud::{Markup, html};

use crate::parts::{try_link, with_code};

pub(crate) fn render(rule: &Rule, lang: Lang) -> Markup {
    let audit = rule.audit(|_| {});
    let domain = rule.domain();
    let [lowest, highest, gap] = [domain.scores.0, domain.scores.1, domain.gap].map(typeset);
    let scope = text!(
        "Each principle was tested on games with scores from {lowest} to {highest} and ratings up \
         to {gap} apart.",
        "每条原则都在得分 {lowest} 至 {highest}、天梯分差不超过 {gap} 的比赛上检验。"
    );
    html! {
        p { (scope.get(lang)) }
        @for check in audit.all() {
            @let (fails, untried) = (check.finding == Finding::Fails, check.finding == Finding::Untried);
            div.finding.fails[fails].open[!fails && !check.proved] {
                div.toolbar {
                    h3 { (check.title.get(lang)) }
                    span.verdict {
                        @if fails { (lang.pick("Fails", "不满足")) }
                        @else if untried { (lang.pick("Not tried", "未检验")) }
                        @else if check.proved { (lang.pick("Proved", "已证明")) }
                        @else { (lang.pick("Not refuted", "未发现反例")) }
                    }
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
