//! The empty views of a team and of a game, with all their words. The script fills each `data-slot`.

use ladderlab_rating::Rule;
use ladderlab_season::{Ending, SeasonReport};
use ladderlab_text::Lang;
use maud::{Markup, html};

use super::spell;
use crate::parts::with_code;

fn slot(name: &str) -> Markup {
    html! { bdi data-slot=(name) {} }
}

pub(super) fn render(rule: &Rule, season: &SeasonReport, lang: Lang, is_live: bool) -> Markup {
    let back = html! { p.back { a href="#standings" { "← " (lang.pick("Standings", "排行榜")) } } };
    html! {
        section #view {}
        template #team-view { (back) (team(rule, season, lang, is_live)) }
        template #game-view {
            p.back { a data-slot="back" { "← " (slot("name")) } }
            h2 tabindex="-1" {
                span data-slot="played" { (lang.pick("Game ", "第 ")) (slot("number")) (lang.pick("", " 场")) " " small { (slot("date")) } }
                span data-slot="planned" { (lang.pick("If you win", "假如获胜")) }
            }
            p {
                (lang.pick("“Me” is ", "“我”是 ")) b { (slot("me")) }
                (lang.pick(", against ", "，对阵 ")) b { (slot("others")) } (lang.pick(".", "。"))
            }
        }
        template #missing-view {
            (back)
            h2 tabindex="-1" { (lang.pick("Not in this season", "本赛季中没有找到")) }
            p { (lang.pick("The link is to a team or a game that this page does not have.", "这个链接指向的队伍或比赛不在本页中。")) }
        }
        template #failed-view {
            (back)
            p.notice role="alert" { (lang.pick("This browser cannot show a team's page. Try a newer one.", "此浏览器无法显示队伍详情，请换用较新的浏览器。")) }
        }
        template #endings { @for ending in [Ending::Win, Ending::Draw, Ending::Loss] {
            @let (letter, class) = spell(ending, lang);
            i.(class) { (letter) }
        } }
    }
}

fn team(rule: &Rule, season: &SeasonReport, lang: Lang, is_live: bool) -> Markup {
    let figures = lang.pick(["Rank", "Rating", "W-D-L"], ["名次", "天梯分", "胜-平-负"]);
    html! {
        div.toolbar {
            h2 tabindex="-1" { (slot("name")) }
            label.check { input data-slot="own" type="checkbox"; (lang.pick("This is my team", "这是我的队伍")) }
        }
        dl.facts data-slot="figures" {
            @for name in figures { div { dt { (name) } dd {} } }
            @for state in rule.states() { div { dt { code { (state.name) } } dd {} } }
        }
        h3 { (lang.pick("Rating over time", "天梯分走势")) }
        figure.history data-slot="history" {
            div.plot {
                svg preserveAspectRatio="none" role="img" aria-label=(lang.pick("The rating after each of the games listed below", "下列每场比赛之后的天梯分")) { polyline {} }
                span.high data-slot="high" {} span.low data-slot="low" {} i.dot data-slot="dot" {}
            }
            figcaption.toolbar.hint { (slot("first")) b data-slot="reading" {} (slot("last")) }
        }
        h3 { (lang.pick("Games", "比赛")) }
        @if is_live { p.hint.screen { (lang.pick("A change opens its game in the calculator, with the working.", "点击加减分，可在计算器中查看这场比赛的计算过程。")) } }
        (list("games", &lang.pick(["Game", "Against", "Change", "Rating"], ["场次", "对手", "加减分", "天梯分"]), 2, lang))
        h3 { (lang.pick("Whom to challenge", "该挑战谁")) }
        (list("prospects", &lang.pick(["Opponent", "Win", "Lose", "Chance", "Expect"], ["对手", "若胜", "若负", "胜率", "期望"]), 1, lang))
        p.hint { @for note in &season.prospects.notes { (with_code(note.get(lang))) (lang.pick(" ", "")) } }
        h3 { (lang.pick("Head to head", "交手记录")) }
        (list("rivals", &lang.pick(["Opponent", "Games", "W-D-L"], ["对手", "场次", "胜-平-负"]), 1, lang))
    }
}

/// A table whose columns after the first `texts` hold numbers, and a button for its further rows.
fn list(name: &str, headings: &[&str], texts: usize, lang: Lang) -> Markup {
    html! {
        div data-slot=(name) {
            table.games {
                thead { tr { @for (column, heading) in headings.iter().enumerate() { th.number[column >= texts] { (heading) } } } }
                tbody {}
            }
            button type="button" { (lang.pick("Show more", "显示更多")) " " span.hint {} }
        }
    }
}
