//! The rule itself: in words, as formulas, and its parameters.

use ladderlab_rating::{Formula, Formulas, Rule, Word};
use ladderlab_text::{Lang, Text, number::typeset, text};
use maud::{Markup, PreEscaped, html};

use crate::parts::{scrolling, with_code};

pub(crate) fn in_words(rule: &Rule, formulas: &Formulas, lang: Lang) -> Markup {
    let inputs = formulas.words.iter().filter(|word| word.arguments.is_empty());
    let sentences =
        if rule.format() == 1 { by_winner(rule, formulas) } else { by_team(rule, formulas) };
    html! {
        ul { @for sentence in sentences { li { (with_code(sentence.get(lang))) } } }
        (glossary(inputs, lang.pick("Input", "输入"), lang))
    }
}

fn legs(rule: &Rule) -> Option<Text> {
    let legs = rule.legs();
    (legs > 1).then(|| text!("A score is the sum of {legs} legs.", "得分是 {legs} 局得分之和。"))
}

/// How a rule of format 2 is to be read.
fn by_team(rule: &Rule, formulas: &Formulas) -> Vec<Text> {
    let (start, Text { en, zh }) = (typeset(rule.start()), rule.teams_in_words());
    let mut sentences = vec![
        text!(
            "A new team's rating is {start}. A game has {en} teams.",
            "新队伍的天梯分为 {start}。每场 {zh} 支队伍。"
        ),
        text!(
            "Each formula is worked out for every team, from the values before the game. A name marked `new` is a value after it.",
            "每个公式都对每支队伍各算一遍，用的是赛前的数值。标有“新”的量是赛后的值。"
        ),
        if *rule.team_range().end() == 2 {
            text!("A name marked `other` is the opponent's.", "标有“对手”的量属于对手。")
        } else {
            text!(
                "A sum, a highest or a lowest runs over the game's other teams, and a name marked `other` is each of theirs in turn.",
                "求和、取最大值和取最小值都遍历同场的其他队伍，标有“对手”的量依次指其中每一队的。"
            )
        },
    ];
    sentences.extend(legs(rule));
    sentences.extend((!formulas.rank_by.is_empty()).then(|| text!(
        "Teams are ranked by the formulas under “Ranking”, highest first. A later one breaks ties.",
        "各队按“排名依据”中的公式从高到低排名，相同时再比下一个。"
    )));
    sentences
}

/// How a rule of format 1 is to be read.
fn by_winner(rule: &Rule, formulas: &Formulas) -> Vec<Text> {
    let (start, teams) = (typeset(rule.start()), rule.teams());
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
    sentences.extend(legs(rule));
    sentences.push(if formulas.draw.is_some() {
        text!(
            "A draw has formulas of its own. The lower-rated side, the underdog, takes the \
             winner's place in the inputs. If the ratings are equal too, both sides get the \
             underdog's change.",
            "平局另有公式。天梯分较低的一方（弱方）在输入中按胜者计。若天梯分也相同，双方都得到弱方的变化量。"
        )
    } else {
        text!(
            "A draw uses the same formulas, with a margin of 0 and the lower-rated side in the \
             winner's place. If the ratings are equal too, nothing changes.",
            "平局使用同样的公式：分差为 0，天梯分较低的一方代入胜者的位置。若天梯分也相同，则双方不变。"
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

pub(crate) fn formulas(rule: &Rule, formulas: &Formulas, lang: Lang) -> Markup {
    let group = |heading: &str, group: &[Formula]| {
        html! {
            @if !group.is_empty() {
                h3 { (heading) }
                div.equations { @for formula in group { (equation(formula, lang)) } }
            }
        }
    };
    let functions = formulas.words.iter().filter(|word| !word.arguments.is_empty());
    html! {
        @if rule.format() == 1 { (group(lang.pick("A win", "分出胜负时"), &formulas.win)) }
        (group(lang.pick("After a game", "赛后"), &formulas.next))
        @if let Some(draw) = &formulas.draw { (group(lang.pick("A draw", "平局时"), draw)) }
        (group(lang.pick("Where", "其中"), &formulas.steps))
        (group(lang.pick("Ranking", "排名依据"), &formulas.rank_by))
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
