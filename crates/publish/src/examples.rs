//! Worked examples: variations on the rule's own example game, with every step.

use ladderlab_rating::{Formulas, Game, Kind, Outcome, Pairing, Rule, StepValue, TeamWorking};
use ladderlab_text::{
    Lang, Text,
    number::{self, typeset},
    text,
};
use maud::{Markup, html};

use crate::parts::{letter, scrolling, signed, try_link, with_code};

/// How many pairs of teams fit side by side on paper.
const PAIRS_PER_TABLE: usize = 6;

pub(crate) fn render(rule: &Rule, formulas: &Formulas, lang: Lang) -> Markup {
    let uses_ratings =
        formulas.words.iter().any(|word| word.name == "gap" || word.name.ends_with("rating"))
            && (rule.format() == 1 || rule.kind() == Kind::Ladder);
    let as_new = text!(
        "Every team here is new but for its rating, and every game input has its default.",
        "以下各队除天梯分外都按新队伍计，比赛输入均取默认值。"
    );
    html! {
        @if rule.variables().iter().any(|it| it.is_read) { p.hint { (as_new.get(lang)) } }
        div.examples."two-teams"[rule.teams() == 2] {
            @for (title, game) in games(rule, uses_ratings) {
                div.example {
                    div.toolbar { h3 { (title.get(lang)) } (try_link(&game, &[], lang)) }
                    @match rule.calculate(&game) {
                        Ok(outcome) => {
                            (teams(&game, Some(&outcome), lang))
                            @for pairs in outcome.pairings.chunks(PAIRS_PER_TABLE) {
                                (working(pairs, rule.teams() > 2, lang))
                            }
                            @if !outcome.working.is_empty() { (working_by_team(&outcome.working, lang)) }
                        }
                        Err(error) => {
                            (teams(&game, None, lang))
                            p.notice { (with_code(error.message.get(lang))) }
                        }
                    }
                }
            }
        }
    }
}

/// Games in which the first team scores most.
fn games(rule: &Rule, uses_ratings: bool) -> Vec<(Text, Game)> {
    let (example, domain) = (rule.example(), rule.domain());
    let scores = descending(&example.scores, domain.score_span() / 10.0);
    let falling = descending(&example.ratings, domain.gap / 10.0);
    let rising: Vec<_> = falling.iter().rev().copied().collect();
    let level = vec![rising[0]; rising.len()];
    let led_by = |margin: f64| [&[scores[1] + margin], &scores[1..]].concat();

    let draw = text!("A draw", "平局");
    if uses_ratings {
        vec![
            (text!("The favourite wins", "强队获胜"), Game::new(falling, &*scores)),
            (text!("An upset", "爆冷"), Game::new(&*rising, &*scores)),
            (text!("A win between equals", "同分队伍分出胜负"), Game::new(level, &*scores)),
            (draw, Game::new(rising, led_by(0.0))),
        ]
    } else {
        vec![
            (text!("A win", "获胜"), Game::new(&*level, &*scores)),
            (text!("A narrow win", "险胜"), Game::new(&*level, led_by(domain.score_step()))),
            (draw, Game::new(level, led_by(0.0))),
        ]
    }
}

/// `values` from the highest down, with the first raised by about `lead` if it does not lead.
fn descending(values: &[f64], lead: f64) -> Vec<f64> {
    let mut values = values.to_vec();
    values.sort_by(|a, b| b.total_cmp(a));
    if values[0] == values[1] {
        values[0] += number::round_step(lead);
    }
    values
}

fn teams(game: &Game, outcome: Option<&Outcome>, lang: Lang) -> Markup {
    let headings = lang.pick(
        ["Team", "Rating", "Score", "Change", "After"],
        ["队伍", "天梯分", "得分", "变化", "赛后"],
    );
    let columns = if outcome.is_some() { 5 } else { 3 };
    scrolling(&html! {
        table.reckoning {
            thead { tr { @for heading in &headings[..columns] { th { (heading) } } } }
            tbody {
                @for (team, (&rating, &score)) in game.ratings.iter().zip(&game.scores).enumerate() {
                    tr {
                        th scope="row" { (letter(team)) }
                        td { (typeset(rating)) }
                        td { (typeset(score)) }
                        @if let Some(outcome) = outcome {
                            td { (signed(outcome.change[team])) }
                            td { (typeset(outcome.new[team])) }
                        }
                    }
                }
            }
        }
    })
}

/// A row for each step and a column for each pair of teams.
fn working(pairs: &[Pairing], name_pairs: bool, lang: Lang) -> Markup {
    let mut names = Vec::new();
    for step in pairs.iter().flat_map(|pair| &pair.steps) {
        if !names.contains(&step.name.as_str()) {
            names.push(&step.name);
        }
    }
    names.sort_by_key(|name| change_label(name, lang).is_some());
    let row = |label: Markup, value: &dyn Fn(&Pairing) -> Option<f64>| {
        html! {
            tr {
                th scope="row" { (label) }
                @for pair in pairs { td { @if let Some(value) = value(pair) { (typeset(value)) } } }
            }
        }
    };
    scrolling(&html! {
        table.reckoning.working {
            @if name_pairs {
                thead { tr {
                    th { (lang.pick("Pair", "对阵")) }
                    @for pair in pairs { th { (letter(pair.winner)) "–" (letter(pair.loser)) } }
                } }
            }
            tbody {
                (row(html! { code { "margin" } }, &|pair| Some(pair.margin)))
                (row(html! { code { "gap" } }, &|pair| Some(pair.gap)))
                @for name in names {
                    @let label = html! { code { (change_label(name, lang).unwrap_or(name)) } };
                    (row(label, &|pair| Some(pair.steps.iter().find(|step| step.name == name)?.value)))
                }
            }
        }
    })
}

/// A column for each team, and a row for each step or, if that is about a pair, for each other team.
fn working_by_team(teams: &[TeamWorking], lang: Lang) -> Markup {
    fn lines(team: &TeamWorking) -> impl Iterator<Item = &StepValue> {
        team.steps.iter().chain(&team.next)
    }
    let mut rows = Vec::new();
    for step in lines(&teams[0]) {
        if step.other.is_none() {
            rows.push((&step.name, None));
        } else if rows.last().is_none_or(|row| *row.0 != step.name) {
            rows.extend((0..teams.len()).map(|other| (&step.name, Some(other))));
        }
    }
    scrolling(&html! {
        table.reckoning.working {
            thead { tr {
                th { (lang.pick("Step", "步骤")) }
                @for team in 0..teams.len() { th { (letter(team)) } }
            } }
            tbody {
                @for (name, other) in rows {
                    tr {
                        th scope="row" {
                            code { (name.trim_start_matches("next.")) }
                            @if name.starts_with("next.") { sub { (lang.pick("new", "新")) } }
                            @if let Some(other) = other { (lang.pick(" against ", " 对 ")) (letter(other)) }
                        }
                        @for team in teams {
                            @let step = lines(team).find(|step| (&step.name, step.other) == (name, other));
                            td { @if let Some(step) = step { (typeset(step.value)) } }
                        }
                    }
                }
            }
        }
    })
}

/// What the formulas call a change, given its key in the rule file.
fn change_label(key: &str, lang: Lang) -> Option<&'static str> {
    Some(match key {
        "win.winner" => lang.pick("Δwinner", "Δ胜者"),
        "win.loser" => lang.pick("Δloser", "Δ负者"),
        "draw.underdog" => lang.pick("Δunderdog", "Δ弱方"),
        "draw.favourite" => lang.pick("Δfavourite", "Δ强方"),
        _ => return None,
    })
}
