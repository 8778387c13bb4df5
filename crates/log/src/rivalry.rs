//! What the cells of two columns of names show: that they are the two sides of each game.

use crate::top::Column;

/// Every two of `all`, the earlier first.
pub(super) fn pairs<T: Copy>(all: &[T]) -> impl Iterator<Item = (T, T)> {
    (1..).zip(all).flat_map(|(next, &a)| all[next..].iter().map(move |&b| (a, b)))
}

/// In how many rows they have the same name.
pub(super) fn self_meetings(a: &Column, b: &Column) -> usize {
    a.cells.iter().zip(&b.cells).filter(|(a, b)| a == b && !a.is_empty()).count()
}

/// Whether those are few.
pub(super) fn are_opposed(a: &Column, b: &Column) -> bool {
    4 * self_meetings(a, b) <= a.filled()
}

/// Whether a tenth of the names in the column with fewer are in the other too.
pub(super) fn share_names(a: &Column, b: &Column) -> bool {
    let (a, b) = (a.distinct(), b.distinct());
    10 * a.intersection(&b).count() > a.len().min(b.len())
}

/// The seat of the one team that `column` names in a row.
pub(super) fn named_seat(column: &Column, teams: [&Column; 2], row: usize) -> Option<usize> {
    match teams.map(|team| !team.cells[row].is_empty() && team.cells[row] == column.cells[row]) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    }
}

/// Whether `column` names now one of the `teams` and now the other, as that of the winner does.
pub(super) fn picks_between(column: &Column, teams: [&Column; 2]) -> bool {
    let mut picks = [0; 2];
    for seat in (0..column.cells.len()).filter_map(|row| named_seat(column, teams, row)) {
        picks[seat] += 1;
    }
    let all = picks[0] + picks[1];
    2 * all >= column.filled() && picks.iter().all(|&count| 10 * count > all)
}

/// Whether two columns that share names may yet hold something else than the teams: a name meets
/// itself in them while others could, or they follow two that have more, as countries follow players.
pub(super) fn may_be_traits(columns: &[Column], first: usize, second: usize) -> bool {
    const FARTHEST: usize = 16;
    let is_finer = |at: usize, by: usize| {
        let (column, own) = (&columns[at - by], &columns[at]);
        ![first, second].contains(&(at - by))
            && column.holds_names()
            && column.may_name_teams()
            && column.distinct().len() > own.distinct().len()
    };
    let has_others =
        || columns.iter().filter(|it| it.holds_names() && it.may_name_teams()).count() > 3;
    (100 * self_meetings(&columns[first], &columns[second]) > columns[first].cells.len()
        && has_others())
        || (1..=first.min(second).min(FARTHEST))
            .any(|by| is_finer(first, by) && is_finer(second, by))
}
