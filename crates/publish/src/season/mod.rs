//! A season: its [`standings`], and the [`views`] of a team and a game that a script fills from the
//! [`data`].

mod data;
mod standings;
mod views;

use ladderlab_rating::Rule;
use ladderlab_season::{Ending, SeasonReport};
use ladderlab_text::{Lang, text};
use maud::{Markup, PreEscaped, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// The size of the season, and the fingerprint of its games.
pub(crate) fn summary(season: &SeasonReport, lang: Lang) -> Markup {
    let (teams, games) = (season.standings.len(), season.dates.len());
    let plural = if games == 1 { "" } else { "s" };
    html! {
        p.lead {
            (lang.pick(format!("{teams} teams, {games} game{plural}"), format!("{teams} 支队伍，{games} 场比赛")))
            @if let Some([first, last]) = &season.span {
                " · " span.span { (text!("{first} to {last}", "{first} 至 {last}").get(lang)) }
            }
        }
    }
}

/// The standings' section, and the views that take its place.
pub(crate) fn body(rule: &Rule, season: &SeasonReport, lang: Lang, is_live: bool) -> Markup {
    html! {
        (standings::render(rule, season, lang))
        (views::render(rule, season, lang, is_live))
    }
}

pub(crate) fn scripts(rule: &Rule, season: &SeasonReport) -> Markup {
    html! {
        script id="season-data" type="text/plain" { (data::pack(rule, season)) }
        script type="module" { (PreEscaped(include_str!("../../assets/season.js"))) }
    }
}

pub(crate) fn team_link(team: &str) -> Markup {
    html! { a.name href={ "#team=" (utf8_percent_encode(team, NON_ALPHANUMERIC)) } dir="auto" { (team) } }
}

pub(crate) fn rank(rank: usize) -> String {
    if rank == 0 { "—".to_owned() } else { rank.to_string() }
}

/// Places gained or lost.
pub(crate) fn moved(places: i32) -> Markup {
    html! {
        @if places > 0 { span.gain { "▲" (places) } }
        @if places < 0 { span.loss { "▼" (-places) } }
    }
}

/// The letter for each ending, and its class.
fn spell(ending: Ending, lang: Lang) -> (&'static str, &'static str) {
    match ending {
        Ending::Win => (lang.pick("W", "胜"), "win"),
        Ending::Draw => (lang.pick("D", "平"), "draw"),
        Ending::Loss => (lang.pick("L", "负"), "loss"),
    }
}
