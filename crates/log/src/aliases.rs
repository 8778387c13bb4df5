//! A winner who is named by something else than the name: an id, a code or a colour.

use foldhash::HashSet;
use ladderlab_table::key;

use crate::{
    heading::Heading,
    top::{Column, Top},
    words::{Kind, Mark, Scheme},
};

/// Where a row says what its teams may be called.
#[derive(Clone)]
pub(super) enum Aliases {
    /// A column for each seat.
    Each(Vec<usize>),
    /// The colour of one of two teams. The other has the other of `colours`.
    Colour { column: usize, seat: usize, colours: [String; 2] },
}

/// The seat of the team that has the same side as `heading`.
fn seat_of(top: &Top, teams: &[usize], scheme: Scheme, heading: &Heading) -> Option<usize> {
    teams.iter().position(|&team| top.heading(team).side(scheme) == heading.side(scheme))
}

/// The column that says who had White, if the result is `1-0` and the teams' headings do not.
pub(super) fn chess_colour(
    top: &Top,
    teams: &[usize],
    scheme: Scheme,
    result: usize,
) -> Option<Aliases> {
    let colour = |cell: &str| Heading::read(cell).sides_under(Scheme::Colour).last();
    let is_chess = top.columns.get(result)?.values().any(|cell| cell == "1-0" || cell == "0-1");
    let colours = |(column, own): (usize, &Column)| {
        let values = own.distinct();
        let of = |side| Some(key(values.iter().find(|cell| colour(cell) == Some(side))?));
        let colours = (values.len() == 2 && column != result).then(|| Some([of(2)?, of(3)?]))??;
        let seat = seat_of(top, teams, scheme, &own.heading);
        let is_winner = own.heading.any_side(Scheme::Outcome).is_some();
        (!is_winner).then_some(Aliases::Colour { column, seat: seat.unwrap_or(0), colours })
    };
    let is_open = is_chess && teams.len() == 2 && scheme != Scheme::Colour;
    is_open.then(|| top.columns.iter().enumerate().find_map(colours))?
}

/// Those that the `result` column might use for `teams`, whose headings differ under `scheme`.
pub(super) fn find(top: &Top, teams: &[usize], scheme: Scheme, result: usize) -> Vec<Aliases> {
    let seat_of = |heading: &Heading| seat_of(top, teams, scheme, heading);
    let Some(results) = top.columns.get(result) else { return Vec::new() };
    let winners: HashSet<_> = results.distinct();
    let others = || top.columns.iter().enumerate().filter(|(at, _)| *at != result);

    let may_name = |column: &Column| {
        !column.heading.is_any(&[
            Kind::Score,
            Kind::Points,
            Kind::Place,
            Kind::Result,
            Kind::Winner,
        ]) && column.values().any(|cell| winners.contains(cell))
    };
    let named: Vec<_> =
        others().filter(|(at, it)| !teams.contains(at) && may_name(it)).take(16).collect();
    let each = named.iter().filter_map(|(_, first)| {
        let of_seat = |seat| {
            let is_own = |column: &Column| {
                seat_of(&column.heading) == Some(seat) && column.heading.is_like(&first.heading)
            };
            others().find(|(_, column)| is_own(column)).map(|(at, _)| at)
        };
        (0..teams.len()).map(of_seat).collect::<Option<_>>().map(Aliases::Each)
    });

    let colour = others()
        .filter(|(_, it)| teams.len() == 2 && it.heading.is_any(&[Kind::Colour, Kind::Side]));
    let colour = colour.filter_map(|(column, own)| {
        let won = results
            .values()
            .filter(|cell| cell.len() == 1 || Mark::leading(cell) != Some(Mark::Drawn));
        let colours: HashSet<_> = own.values().chain(won).map(key).collect();
        let colours = Vec::from_iter(colours).try_into().ok()?;
        Some(Aliases::Colour { column, seat: seat_of(&own.heading)?, colours })
    });
    each.chain(colour).collect()
}
