//! Which cells of a copied table's entries are the name and the rating.

use foldhash::HashSet;
use ladderlab_table::{Decimal, Source, SourceBuilder, Unit, key};
use ladderlab_text::{ErrorKind, Result, Text, text, typed::excerpt};

use super::{
    cells::{are_ranks, name, split_rank, without_label},
    columns_used,
    entries::{Entries, Entry, is_words, number},
    headings::{as_name, as_rating, is_rank, likeliest},
};

/// Ratings are seldom smaller, and counts of games seldom larger.
const LARGE: f64 = 100.0;

/// The entries as a table of names and ratings, and a sentence on how they were read.
pub(super) fn tabulate(
    Entries { header, mut all }: Entries,
    decimal: Option<Decimal>,
) -> Result<(Source<'static>, Text)> {
    let widths = all.iter().map(|entry| entry.cells.len());
    let is_even = widths.clone().min() == widths.max();
    let keys: Vec<_> = header.iter().map(|heading| key(heading)).collect();
    let lead = all[0].cells.len();
    strip_ranks(&mut all);
    if !is_even {
        all.iter_mut().for_each(compact);
    }
    let width = all.iter().map(|entry| entry.cells.len()).min().unwrap_or(0);
    // Headings are counted from the right, since ranks and pictures often have none.
    let headed = |rank| {
        let [heading] = likeliest(rank, &keys)[..] else { return None };
        Some((heading, (width + heading).checked_sub(keys.len()).filter(|_| is_even)?))
    };
    let is_aligned =
        keys.len() == if keys.first().is_some_and(|key| is_rank(key)) { lead } else { width };
    let names = (0..width).filter(|&column| holds_names(&all, column));
    let team =
        headed(as_name).filter(|it| is_aligned && names.clone().any(|column| column == it.1));
    let team =
        team.map(|it| it.1).or_else(|| names.min_by_key(|&column| holds_schools(&all, column)));
    let rating = pick_rating(&all, width, headed(as_rating).map(|it| it.1), is_aligned);
    let (Some(team), Some(rating)) = (team, rating) else {
        let odd = all.iter().min_by_key(|entry| entry.cells.len()).unwrap_or(&all[0]);
        let cells = excerpt(&odd.cells.join(" "));
        let error = ErrorKind::Syntax.error(text!(
            "It is unclear which part of “{cells}” is the name and which the rating.",
            "无法确定“{cells}”中哪一项是队名、哪一项是天梯分。"
        ));
        return Err(Unit::Line.blame(odd.line, error.help(text!(
            "Copy the header too, with the two columns headed `team` and `rating`, or keep only those two.",
            "请连同表头一起复制，并把这两列的表头写成 队伍 和 天梯分；或者只保留这两列。"
        ))));
    };

    let mut builder = SourceBuilder::default();
    for entry in &all {
        let [team, rating] = [entry.cells[team], entry.cells[rating]];
        let has_labels = without_label(rating, as_rating) != rating;
        let team = if has_labels { without_label(team, as_name) } else { team };
        builder.push(entry.line, [&name(team, true), rating])?;
    }
    let said = if is_aligned && is_even && keys.len() + team >= width {
        let headings: Vec<_> = header.iter().map(|&heading| heading.to_owned()).collect();
        columns_used(
            &headings,
            [team, rating].map(|column| (keys.len() + column).saturating_sub(width)),
        )
    } else {
        let [team, rating] = [team, rating].map(|column| excerpt(all[0].cells[column]));
        text!(
            "The first entry was read as “{team}” with {rating}.",
            "第一条读作“{team}”，天梯分 {rating}。"
        )
    };
    Ok((builder.finish(&["team", "rating"], decimal)?, said))
}

/// Drops a rank that starts every entry, whether it has its own cell or shares the name's.
fn strip_ranks(all: &mut [Entry]) {
    let ranked = all.iter().map(|entry| split_rank(entry.cells[0], |_| false));
    let Some(ranked) = ranked.collect::<Option<Vec<_>>>() else { return };
    if are_ranks(&ranked.iter().map(|it| it.0).collect::<Vec<_>>()) {
        for (entry, (_, rest)) in all.iter_mut().zip(ranked) {
            entry.cells[0] = rest;
            entry.cells.drain(..usize::from(rest.is_empty()));
        }
    }
}

/// Where entries differ in length, only the first words and the numbers are sure to line up.
fn compact(entry: &mut Entry) {
    let is_initial = |pair: &[&str]| pair[0].chars().count() == 1 && pair[1].starts_with(pair[0]);
    let cells = &entry.cells[usize::from(entry.cells.get(..2).is_some_and(is_initial))..];
    let Some(first) = cells.iter().position(|cell| is_words(cell)) else {
        return entry.cells.clear();
    };
    let numbers = cells[first..].iter().filter(|cell| number(cell).is_some());
    entry.cells = [&cells[first]].into_iter().chain(numbers).copied().collect();
}

/// Whether a column has words, mostly different ones, that are not just the next one's initials.
fn holds_names(all: &[Entry], column: usize) -> bool {
    let cells = || all.iter().map(|entry| entry.cells[column]);
    let is_initial = |entry: &Entry| {
        let (cell, next) = (
            entry.cells[column].to_lowercase(),
            entry.cells.get(column + 1).unwrap_or(&"").to_lowercase(),
        );
        cell.chars().count() <= 2 && cell.chars().next() == next.chars().next()
    };
    2 * cells().filter(|cell| is_words(cell)).count() > all.len()
        && 10 * cells().collect::<HashSet<_>>().len() >= 9 * all.len()
        && !all.iter().all(is_initial)
}

fn holds_schools(all: &[Entry], column: usize) -> bool {
    let is_school = |cell: &str| {
        ["大学", "学院", "中学", "Universi", "College", "School"]
            .iter()
            .any(|word| cell.contains(word))
    };
    2 * all.iter().filter(|entry| is_school(entry.cells[column])).count() > all.len()
}

/// The `headed` column if the header lines up. Otherwise the only numbers, or the only large ones
/// that fall from each entry to the next, or the only large ones where none do.
fn pick_rating(
    all: &[Entry],
    width: usize,
    headed: Option<usize>,
    is_aligned: bool,
) -> Option<usize> {
    let numbers = |column: usize| {
        all.iter().map(|entry| number(entry.cells[column])).collect::<Option<Vec<_>>>()
    };
    let columns: Vec<_> =
        (0..width).filter_map(|column| Some((column, numbers(column)?))).collect();
    let such = |test: &dyn Fn(&[f64]) -> bool| -> Vec<_> {
        columns.iter().filter(|it| test(&it.1)).map(|it| it.0).collect()
    };
    let falls = |numbers: &[f64]| {
        numbers.is_sorted_by(|a, b| a >= b) && numbers[0] > numbers[numbers.len() - 1]
    };
    let is_large = |numbers: &[f64]| numbers[numbers.len() / 2] >= LARGE;
    let likely = match () {
        () if is_aligned && headed.is_some() => return headed,
        () if columns.len() == 1 => such(&|_| true),
        () if such(&falls).is_empty() && all.len() > 1 => such(&is_large),
        () => such(&|numbers| falls(numbers) && is_large(numbers)),
    };
    if let [only] = likely[..] {
        Some(only)
    } else {
        headed.filter(|column| likely.contains(column))
    }
}
