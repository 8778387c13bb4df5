//! The heatmap as a picture, for paper and for where no script runs.

use ladderlab_charts::{Heatmap, Style};
use ladderlab_rating::{Layer, Plane, Rule};
use ladderlab_text::{Lang, number::typeset, text};
use maud::{Markup, PreEscaped, html};

/// The most columns and rows. Finer cells would outweigh the rest of a document.
const CELLS: (usize, usize) = (200, 130);

/// The map through the rule's example, or that of its difference from a `previous` rule.
pub(crate) fn render(rule: &Rule, previous: Option<&Rule>, lang: Lang) -> Markup {
    let Ok(plane) = Plane::new(rule, rule.example(), Layer::Mine) else { return html! {} };
    let plane = previous.into_iter().fold(plane, Plane::minus);
    let style = Style { width: 680.0, height: 460.0, lang, titled: false, ..Style::default() };
    let chart = Heatmap::of_grid(&plane, plane.grid(plane.home(), CELLS.0, CELLS.1), style);
    let [rating, score] = [rule.example().ratings[1], plane.loser_score()].map(typeset);
    let what = if previous.is_some() {
        text!(
            "My change under the new rule, less that under the old",
            "新规则下我的加减分，减去旧规则下的"
        )
    } else {
        text!("My change in one game", "一场比赛中我的加减分")
    };
    let caption = text!(
        "{}. The opponent is rated {rating}, and the loser scores {score}.",
        "{}。对手的天梯分为 {rating}，负方得 {score} 分。",
        what.get(lang)
    );
    html! {
        figure.still {
            div role="img" aria-label=(what.get(lang)) { (PreEscaped(chart.svg())) }
            figcaption.hint { (caption.get(lang)) }
        }
    }
}
