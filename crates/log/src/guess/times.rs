//! Which columns hold a game's date and its time of day.

use crate::{
    Roles, calendar, clocks,
    top::{Column, Content, Top},
    words::Kind,
};

/// Gives `roles` the likeliest date and time among the columns that it leaves free.
pub(super) fn assign(top: &Top, roles: &mut Roles) {
    let used = roles.used();
    let free = (0..top.columns.len()).filter(|column| !used.contains(column));
    roles.date = free
        .filter_map(|column| Some((date_rank(&top.columns[column])?, column)))
        .min()
        .map(|best| best.1);
    assign_clock(top, roles);
}

fn date_rank(column: &Column) -> Option<u8> {
    let heading = &column.heading;
    let is_written = column.holds(Content::Date);
    let is_plain =
        heading.is_only(&[Kind::Date, Kind::Time, Kind::Game]) && heading.sides.is_empty();
    // Small numbers under `time` are how long a game took.
    let is_instant = || column.values().next().is_some_and(calendar::is_instant);
    match () {
        () if column.filled() == 0 || column.is_aside() => None,
        () if is_written && is_plain && heading.is(Kind::Date) => Some(0),
        () if is_written && heading.is_any(&[Kind::Date, Kind::Time]) => Some(1),
        () if heading.is_any(&[Kind::Date, Kind::Time]) && is_instant() => Some(2),
        () if is_written && heading.is_only_unknown() => Some(3),
        () if is_plain
            && heading.is(Kind::Date)
            && column.values().any(|cell| cell.contains(char::is_numeric)) =>
        {
            Some(4)
        }
        () => None,
    }
}

/// The same for the time alone: one headed as such, or else the column after the date.
pub(super) fn assign_clock(top: &Top, roles: &mut Roles) {
    let (Some(date), used) = (roles.date, roles.used()) else { return };
    let holds_time = |column: &Column| {
        column
            .values()
            .next()
            .is_some_and(|cell| cell.contains([':', '：']) && clocks::in_cell(cell).is_some())
    };
    let is_headed = |column: &Column| {
        column.heading.is(Kind::Time) && !column.is_aside() && column.filled() > 0
    };
    let is_plain =
        |column: &Column| is_headed(column) && column.heading.is_only(&[Kind::Time, Kind::Game]);
    let next = top.columns.get(date + 1).filter(|column| holds_time(column)).map(|_| date + 1);
    let likely = top.find(|column| is_headed(column) && holds_time(column)).into_iter().chain(next);
    roles.time = likely.chain(top.find(is_plain)).find(|column| !used.contains(column));
}
