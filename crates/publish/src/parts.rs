//! Small pieces of markup that several sections use.

use ladderlab_rating::{Game, Given};
use ladderlab_text::{Lang, number};
use maud::{Markup, html};

/// Text with its `quoted names` set as code.
pub(crate) fn with_code(text: &str) -> Markup {
    html! {
        @for (i, piece) in text.split('`').enumerate() {
            @if i % 2 == 1 { code { (piece) } } @else { (piece) }
        }
    }
}

/// A change, with its sign and its colour.
pub(crate) fn signed(value: f64) -> Markup {
    html! {
        b.gain[value > 0.0].loss[value < 0.0] { (number::typeset_signed(value)) }
    }
}

pub(crate) fn section(id: &str, heading: &str, body: &Markup) -> Markup {
    html! { section id=(id) { h2 { (heading) } (body) } }
}

/// A box for what may be wider than a phone. The keyboard can scroll it too.
pub(crate) fn scrolling(content: &Markup) -> Markup {
    html! { div.scroll tabindex="0" { (content) } }
}

/// A for the first team, B for the second, and so on.
pub(crate) fn letter(team: usize) -> char {
    char::from(b'A' + team as u8)
}

/// A link that loads a game into the calculator, `with` its state and inputs.
pub(crate) fn try_link(game: &Game, with: &[Given], lang: Lang) -> Markup {
    let list = |values: &[f64], mark| {
        values.iter().map(|&v| number::exact(v)).collect::<Vec<_>>().join(mark)
    };
    let with: Vec<_> =
        with.iter().map(|it| format!("{}:{}", it.name, list(&it.values, ":"))).collect();
    let with = (!with.is_empty()).then(|| with.join(","));
    html! {
        a.try href="#calculator" data-ratings=(list(&game.ratings, ",")) data-scores=(list(&game.scores, ",")) data-with=[with] {
            (lang.pick("Try it", "试一试"))
        }
    }
}
