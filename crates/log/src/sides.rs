//! A log's own words for its two sides, learnt from the columns that they head.
//!
//! If `Borta` stands opposite `Home`, then `Goals Borta` are the away team's in any language.

use crate::{
    heading::{Heading, words_of},
    rivalry::{are_opposed, may_be_traits, pairs, share_names},
    top::{Column, Content},
    words::{Kind, SIDES, Scheme},
};

/// No more columns of a kind are compared with one another.
const MOST_COLUMNS: usize = 24;

/// The words in which two headings differ, as `radiant_name` and `dire_name` do in their first.
#[derive(Clone, Copy, PartialEq)]
struct Contrast<'a>([&'a [String]; 2]);

impl<'a> Contrast<'a> {
    fn between(first: &'a [String], second: &'a [String]) -> Option<Self> {
        let start = first.iter().zip(second).take_while(|(a, b)| a == b).count();
        let (first, second) = (&first[start..], &second[start..]);
        let end = first.iter().rev().zip(second.iter().rev()).take_while(|(a, b)| a == b).count();
        let words = [first, second].map(|words| &words[..words.len() - end]);
        words.iter().all(|words| (1..=4).contains(&words.len())).then_some(Self(words))
    }

    /// A known word to read in place of each, unless it is known already.
    fn meanings(self) -> Option<[Option<&'static str>; 2]> {
        let read = self.0.map(|words| Heading::read(&words.join(" ")));
        let is_letter = self.0.map(|words| matches!(words, [word] if word.len() == 1));
        match read.each_ref().map(Heading::is_only_unknown) {
            [true, true] => Some([Some("1"), Some("2")]),
            [true, false] if !is_letter[1] => Some([Some(opposite(&read[1])?), None]),
            [false, true] if !is_letter[0] => Some([None, Some(opposite(&read[0])?)]),
            _ => None,
        }
    }
}

/// The word for the other side, if a heading names one of just two.
fn opposite(heading: &Heading) -> Option<&'static str> {
    SIDES.iter().find_map(|&(scheme, words)| {
        let side = heading.side(scheme).filter(|_| heading.unknown.is_empty())?;
        let has_other = words.len() == 2 || (scheme == Scheme::Colour && side < 4);
        words[side ^ 1..].first()?.split(' ').next().filter(|_| has_other)
    })
}

/// Reads the headings again if two columns of names show what words they have for the sides.
pub(super) fn learn(columns: &mut [Column], headings: &[String]) {
    let of = |test: fn(&Column) -> bool| -> Vec<usize> {
        (0..columns.len()).filter(|&at| test(&columns[at])).take(MOST_COLUMNS).collect()
    };
    let is_known =
        |it: &Column| it.heading.is_known() && !it.heading.sides.is_empty() && it.may_name_teams();
    if of(is_known).len() > 1 {
        return;
    }
    let (names, numbers) = (
        of(|it| it.holds_names() && it.may_name_teams() && 2 * it.filled() > it.cells.len()),
        of(|it| it.holds(Content::Number)),
    );
    let words: Vec<_> = headings.iter().take(columns.len()).map(|it| words_of(it)).collect();
    let contrast = |(a, b): (usize, usize)| Contrast::between(&words[a], &words[b]);
    let meet = |a: usize, b: usize| {
        are_opposed(&columns[a], &columns[b]) && share_names(&columns[a], &columns[b])
    };
    let is_echoed = |own| pairs(&numbers).filter_map(contrast).any(|other| other == own);
    let are_sides = |&(a, b): &(usize, usize)| {
        let is_echoed =
            || are_opposed(&columns[a], &columns[b]) && contrast((a, b)).is_some_and(is_echoed);
        meet(a, b) || is_echoed()
    };
    let Some((a, b)) = pairs(&names).find(are_sides) else { return };
    let has_third = names.iter().any(|&c| c != a && c != b && meet(a, c) && meet(b, c));
    // What stands among the names is one, in a table that has no header.
    let is_name =
        |at: usize| [a, b].iter().any(|&side| columns[side].cells.contains(&headings[at]));
    let own = contrast((a, b))
        .filter(|_| !has_third && !is_name(a) && !is_name(b) && !may_be_traits(columns, a, b));
    let Some((Contrast(unknown), meanings)) = own.zip(own.and_then(Contrast::meanings)) else {
        return;
    };
    let taught = |at: usize| {
        let text = (0..2).find_map(|side| replaced(&words[at], unknown[side], meanings[side]?));
        Some(Heading::read(&text?))
    };
    // Under `AnnDeck` and `BoDeck`, it is Ann and Bo who play.
    let is_team = |it: Heading| it.is_only(&[Kind::Team, Kind::Id]);
    if meanings.contains(&None) || taught(a).is_some_and(is_team) {
        for (at, column) in columns.iter_mut().enumerate() {
            if let Some(heading) = taught(at) {
                column.heading = heading;
            }
        }
    }
}

fn replaced(words: &[String], old: &[String], new: &str) -> Option<String> {
    let at = words.windows(old.len()).position(|it| it == old)?;
    Some([&words[..at].join(" "), new, &words[at + old.len()..].join(" ")].join(" "))
}
