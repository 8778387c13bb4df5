//! The numbers that a rule names: its parameters, state, game inputs and tables.

use ladderlab_rating::{Rule, Table, Variable};
use ladderlab_text::{Lang, Text, number::typeset};
use maud::{Markup, PreEscaped, html};

use crate::parts::with_code;

/// A name, its value, and what it means.
type Entry<'a> = (&'a str, Markup, Option<&'a Text>);

pub(crate) fn parameters(rule: &Rule, lang: Lang) -> Markup {
    let params =
        rule.params().iter().map(|it| (&*it.name, PreEscaped(it.mathml()), it.about.as_ref()));
    listing(&params.collect::<Vec<_>>(), lang.pick("Value", "取值"), lang)
}

fn entry(variable: &Variable) -> Entry<'_> {
    (&variable.name, html! { (typeset(variable.default)) }, variable.about.as_ref())
}

pub(crate) fn states(rule: &Rule, lang: Lang) -> Markup {
    let states: Vec<_> = rule.states().iter().map(entry).collect();
    html! {
        p { (lang.pick("Besides its rating, a team carries these from game to game.", "除天梯分外，每支队伍还把以下数值带到下一场。")) }
        (listing(&states, lang.pick("At first", "初始值"), lang))
    }
}

pub(crate) fn game_inputs(inputs: &[&Variable], lang: Lang) -> Markup {
    let entries: Vec<_> = inputs.iter().map(|input| entry(input)).collect();
    html! {
        p { (lang.pick("These are facts about the game, and the same for all its teams.", "以下是关于比赛本身的信息，对同场各队都一样。")) }
        (listing(&entries, lang.pick("Default", "默认值"), lang))
        @for input in inputs.iter().filter(|input| !input.values.is_empty()) {
            @let listed = input.values.iter().map(|(word, value)| (word.clone(), *value));
            @let rest = (lang.pick("Any other", "其他").to_owned(), input.default);
            (pairs([&input.column, &input.name], listed.chain([rest])))
        }
    }
}

pub(crate) fn tables(rule: &Rule, lang: Lang) -> Markup {
    html! {
        @for Table { name, about, rows, .. } in rule.tables() {
            h3 { code { (name) } }
            @if let Some(about) = about { p.hint { (with_code(about.get(lang))) } }
            (pairs(["x", &format!("{name}(x)")], rows.iter().enumerate().map(|(at, row)| (band(rows, at, lang), row[1]))))
        }
    }
}

/// The values of x for which `lookup` gives this row.
fn band(rows: &[[f64; 2]], row: usize, lang: Lang) -> String {
    let from = (row > 0).then(|| typeset(rows[row][0]));
    match (from, rows.get(row + 1).map(|next| typeset(next[0]))) {
        (None, None) => lang.pick("Any", "任意").to_owned(),
        (None, Some(to)) => format!("x < {to}"),
        (Some(from), None) => format!("{from} ≤ x"),
        (Some(from), Some(to)) => format!("{from} ≤ x < {to}"),
    }
}

fn pairs(headings: [&str; 2], rows: impl Iterator<Item = (String, f64)>) -> Markup {
    html! {
        table.terms {
            thead { tr { @for heading in headings { th { code { (heading) } } } } }
            tbody { @for (key, value) in rows { tr { th scope="row" { (key) } td { (typeset(value)) } } } }
        }
    }
}

fn listing(entries: &[Entry], value_heading: &str, lang: Lang) -> Markup {
    let explained = entries.iter().any(|entry| entry.2.is_some());
    html! {
        table.terms.parameters {
            thead { tr {
                th { (lang.pick("Name", "名称")) }
                th.number { (value_heading) }
                @if explained { th.meaning { (lang.pick("Meaning", "含义")) } }
            } }
            tbody {
                @for (name, value, about) in entries {
                    tr {
                        th scope="row" { code { (name) } }
                        td.number { (value) }
                        @if explained {
                            td.meaning { @if let Some(about) = about { (with_code(about.get(lang))) } }
                        }
                    }
                }
            }
        }
    }
}
