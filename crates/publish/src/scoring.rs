//! The rule itself: in words, as formulas, and its parameters.

use ladderlab_rating::{Formula, Formulas, Rule, Word};
use ladderlab_text::{Lang, Text, number::typeset, text};
use maud::{Markup, PreEscaped, html};

use crate::parts::{scrolling, with_code};

pub(crate) fn in_words(rule: &Rule, formulas: &Formulas, lang: Lang) -> Markup {
    let inputs = formulas.words.iter().filter(|word| word.arguments.is_empty());
    html! {
        ul { @for sentence in sentences(rule, formulas) { li { (sentence.get(lang)) } } }
        (glossary(inputs, lang.pick("Input", "输入"), lang))
    }
}

fn sentences(rule: &Rule, formulas: &Formulas) -> Vec<Text> {
    let (start, teams, legs) = (typeset(rule.start()), rule.teams(), rule.legs());
    let mut sentences = vec![text!(
        "A new team's rating is {start}. After each game, its change Δ is added to its rating.",
        "新队伍的天梯分为 {start}。每场比赛后，把变化量 Δ 加到天梯分上。"
    )];
    sentences.push(if teams == 2 {
        text!("Two teams play, and the higher score wins.", "每场两支队伍，得分高者获胜。")
    } else {
        text!(
            "{teams} teams play. Every pair of them is scored as a game that the higher score \
             wins, from the ratings before the game, and each team's changes are added up.",
            "每场 {teams} 支队伍。各队以赛前天梯分两两结算，得分高者为胜者，再把每队的变化量相加。"
        )
    });
    if legs > 1 {
        sentences.push(text!("A score is the sum of {legs} legs.", "得分是 {legs} 局得分之和。"));
    }
    sentences.push(if formulas.draw.is_some() {
        text!(
            "A draw has formulas of its own. The lower-rated side, the underdog, takes the \
             winner's place in the inputs. If the ratings are equal too, both sides get the \
             underdog's change.",
            "平局另有公式。天梯分较低的一方（弱方）在输入中按胜者计。若天梯分也相同，双方都得到弱方的变化量。"
        )
    } else {
        text!(
            "A draw counts as a win for the lower-rated side. If the ratings are equal too, \
             nothing changes.",
            "平局按天梯分较低的一方获胜计算。若天梯分也相同，则双方不变。"
        )
    });
    sentences
}

/// A table of those of `words` that need explaining, if any do.
fn glossary<'a>(words: impl Iterator<Item = &'a Word>, heading: &str, lang: Lang) -> Markup {
    let rows: Vec<_> = words.filter_map(|word| Some((word.name, word.about.as_ref()?))).collect();
    html! {
        @if !rows.is_empty() {
            table.terms {
                thead { tr { th { (heading) } th { (lang.pick("Meaning", "含义")) } } }
                tbody {
                    @for (name, about) in rows {
                        tr { th scope="row" { code { (name) } } td { (about.get(lang)) } }
                    }
                }
            }
        }
    }
}

pub(crate) fn formulas(formulas: &Formulas, lang: Lang) -> Markup {
    let group = |heading: &str, group: &[Formula]| {
        html! {
            h3 { (heading) }
            div.equations { @for formula in group { (equation(formula, lang)) } }
        }
    };
    let functions = formulas.words.iter().filter(|word| !word.arguments.is_empty());
    html! {
        (group(lang.pick("A win", "分出胜负时"), &formulas.win))
        @if let Some(draw) = &formulas.draw { (group(lang.pick("A draw", "平局时"), draw)) }
        @if !formulas.steps.is_empty() { (group(lang.pick("Where", "其中"), &formulas.steps)) }
        (glossary(functions, lang.pick("Function", "函数"), lang))
    }
}

fn equation(formula: &Formula, lang: Lang) -> Markup {
    html! {
        div.equation style={ "--ems:" (formula.width.ceil()) } {
            (scrolling(&PreEscaped(formula.mathml.clone())))
            @if let Some(about) = &formula.about { p.hint { (with_code(about.get(lang))) } }
        }
    }
}

pub(crate) fn parameters(rule: &Rule, lang: Lang) -> Markup {
    let explained = rule.params().iter().any(|param| param.about.is_some());
    html! {
        table.terms.parameters {
            thead { tr {
                th { (lang.pick("Name", "名称")) }
                th.number { (lang.pick("Value", "取值")) }
                @if explained { th.meaning { (lang.pick("Meaning", "含义")) } }
            } }
            tbody {
                @for param in rule.params() {
                    tr {
                        th scope="row" { code { (param.name) } }
                        td.number { (PreEscaped(param.mathml())) }
                        @if explained {
                            td.meaning {
                                @if let Some(about) = &param.about { (with_code(about.get(lang))) }
                            }
                        }
                    }
                }
            }
        }
    }
}
