//! What changes when the rule takes another's place.

use ladderlab_rating::{Altered, Revision, Rule};
use ladderlab_season::Move;
use ladderlab_text::{Lang, number, text};
use maud::{Markup, html};

use crate::{
    audit::verdict,
    map,
    season::{moved, rank, team_link},
};

/// How many of the teams that move are in view before the rest are unfolded.
const FURTHEST: usize = 15;

pub(crate) fn rules(rule: &Rule, previous: &Rule, lang: Lang) -> Markup {
    let Revision { constants, formulas, checks, .. } = Revision::new(previous, rule);
    let constants: Vec<_> = constants
        .iter()
        .map(|it| row(it, &html! { code { (it.name) } }, |&value| html! { (number::exact(value)) }))
        .collect();
    let checks: Vec<_> = checks
        .iter()
        .map(|(it, title)| row(it, &html! { (title.get(lang)) }, |&status| verdict(status, lang)))
        .collect();
    html! {
        p {
            (lang.pick("This rule takes the place of ", "本规则取代 ")) (previous.name().get(lang))
            (lang.pick(", whose fingerprint is ", "，后者的指纹是 ")) code { (previous.fingerprint()) } (lang.pick(".", "。"))
        }
        @if constants.is_empty() && formulas.is_empty() {
            p { (lang.pick("No constant and no formula differs.", "常数和公式都没有变化。")) }
        }
        (table(lang.pick("Constants", "常数"), &constants, lang))
        @if !formulas.is_empty() {
            h3 { (lang.pick("Formulas and tables", "公式与查表")) }
            dl.rewritten { @for Altered { name, before, after, .. } in &formulas {
                dt { code { (name) } }
                @for (side, text) in sides(lang).into_iter().zip([before, after]) {
                    @if let Some(text) = text { dd { span.hint { (side) } code { (text) } } }
                }
            } }
        }
        h3 { (lang.pick("Where a game pays more or less", "哪些比赛的加减分变了")) }
        (map::render(rule, Some(previous), lang))
        (table(lang.pick("Principles", "原则"), &checks, lang))
    }
}

fn sides(lang: Lang) -> [&'static str; 2] {
    lang.pick(["Before", "After"], ["之前", "之后"])
}

fn row<T>(altered: &Altered<T>, name: &Markup, show: impl Fn(&T) -> Markup) -> Markup {
    html! {
        tr {
            th scope="row" { (name) }
            @for side in [&altered.before, &altered.after] {
                td { @if let Some(value) = side { (show(value)) } @else { "—" } }
            }
        }
    }
}

fn table(heading: &str, rows: &[Markup], lang: Lang) -> Markup {
    html! {
        @if !rows.is_empty() {
            h3 { (heading) }
            table.altered {
                thead { tr { td {} @for side in sides(lang) { th { (side) } } } }
                tbody { @for row in rows { (row) } }
            }
        }
    }
}

pub(crate) fn teams(moves: &[Move], lang: Lang) -> Markup {
    let (all, moving) = (moves.len(), moves.iter().filter(|it| it.moved != 0).count());
    let summary = text!(
        "With every game rated again under the new rule, {moving} of {all} teams change places.",
        "按新规则重算全部比赛后，{all} 支队伍中有 {moving} 支的名次发生变化。"
    );
    let list = |moves: &[Move]| {
        html! {
            table.games {
                thead { tr {
                    th { (lang.pick("Team", "队伍")) }
                    @for heading in lang.pick(["Moves", "Rank", "Rating"], ["升降", "名次", "天梯分"]) { th.number { (heading) } }
                } }
                tbody { @for Move { team, ranks, ratings, moved: places, .. } in moves { tr {
                    th scope="row" { (team_link(team)) }
                    td.number { (moved(*places)) }
                    td.number { (rank(ranks[0])) " → " (rank(ranks[1])) }
                    td.number { (number::typeset(ratings[0])) " → " (number::typeset(ratings[1])) }
                } } }
            }
        }
    };
    let (furthest, rest) = moves.split_at(all.min(FURTHEST));
    html! {
        h3 { (lang.pick("Who moves how far", "谁的名次变了多少")) }
        p { (summary.get(lang)) }
        (list(furthest))
        @if !rest.is_empty() {
            details.card { summary { (lang.pick("The other teams", "其余队伍")) } (list(rest)) }
        }
    }
}
