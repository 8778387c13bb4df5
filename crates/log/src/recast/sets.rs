//! The points of each set in columns of their own, as tennis, table tennis and volleyball are kept.

use ladderlab_table::Source;
use ladderlab_text::Result;

use super::extend::{extended, headings_and};
use crate::{
    marks, scores,
    top::{Content, Top},
    words::{Kind, SIDES, Scheme},
};

const MAX_SETS: usize = 7;

/// For each set, the two sides' columns, or twice the one that has both.
type Sets = Vec<[usize; 2]>;

/// The table with two columns added for the sets that each side won, if some of its columns are the
/// sets of finished matches.
pub(super) fn count(top: &Top, source: &Source, rows: usize) -> Result<Option<Source<'static>>> {
    let merit = |sets: &Sets| {
        let tallies =
            (0..top.lines.len()).filter_map(|row| tally(top, sets, |at| top.cell(row, at)));
        (tallies.map(|[first, second]| first + second).filter(|&sets| sets > 1).count(), sets.len())
    };
    let best = arrangements(top).into_iter().max_by_key(merit);
    let Some(sets) = best.filter(|sets| 3 * merit(sets).0 > 2 * top.lines.len()) else {
        return Ok(None);
    };
    let [first, second] = sides(top, &sets).map(|side| format!("sets {side}"));
    let table =
        extended(top, source, rows, &headings_and(top, &[&first, &second]), |row, cells| {
            if let Some(won) = tally(top, &sets, |at| row.text(at)) {
                cells.extend(won.map(|count| count.to_string()));
            } else if played(&sets, |at| row.text(at)).next().is_some() {
                // That is no number, so the row is odd.
                cells.push(played(&sets, |at| row.text(at)).collect::<Vec<_>>().join(" "));
            }
        });
    table.map(Some)
}

/// How the columns might make sets: one to a cell, side by side, or one side's before the other's.
fn arrangements(top: &Top) -> Vec<Sets> {
    const MOST_COLUMNS: usize = 40;
    let runs = |content: Content, length: usize| {
        let columns = top.find(|column| column.filled() == 0 || column.holds(content));
        let runs = columns.windows(length).take(MOST_COLUMNS);
        runs.filter(|run| run[length - 1] - run[0] < length).map(<[_]>::to_vec).collect::<Vec<_>>()
    };
    let mut all: Vec<Sets> = Vec::new();
    for count in 2..=MAX_SETS {
        all.extend(
            runs(Content::Scores, count).iter().map(|run| run.iter().map(|&at| [at; 2]).collect()),
        );
        all.extend(runs(Content::Number, 2 * count).iter().map(|run| run.as_chunks().0.to_vec()));
        let runs = runs(Content::Number, count);
        for first in &runs {
            // A name and a seed may stand between them.
            let is_next =
                |second: &&Vec<usize>| (count..=count + 2).any(|gap| second[0] == first[0] + gap);
            let paired =
                |second: &Vec<usize>| first.iter().zip(second).map(|(&a, &b)| [a, b]).collect();
            all.extend(runs.iter().filter(is_next).map(paired));
        }
    }
    all.retain(|sets| is_whole(top, sets));
    all
}

/// Whether no column is a period's, and no neighbour looks like one more.
fn is_whole(top: &Top, sets: &Sets) -> bool {
    let used = sets.as_flattened();
    used.iter().all(|&at| {
        let own = &top.columns[at];
        let is_left_out = |next: usize| {
            top.columns.get(next).filter(|_| !used.contains(&next)).is_some_and(|it| {
                it.heading.is_like(&own.heading)
                    && [Content::Number, Content::Scores]
                        .iter()
                        .any(|&kind| it.holds(kind) && own.holds(kind))
                    && !(next < at && it.is_counter())
            })
        };
        !own.heading.is(Kind::Period) && !is_left_out(at.wrapping_sub(1)) && !is_left_out(at + 1)
    })
}

/// Each set that was played, as in `11-7`.
fn played<'a>(sets: &Sets, cell: impl Fn(usize) -> &'a str) -> impl Iterator<Item = String> {
    let written = move |&[first, second]: &[usize; 2]| {
        if first == second {
            cell(first).to_owned()
        } else {
            format!("{}:{}", cell(first), cell(second))
        }
    };
    sets.iter().map(written).filter(|set| !marks::is_nil(set))
}

/// The sets that each side won, if they make a finished match. Unless a heading calls them sets,
/// each must end as one does, which halves and quarters do not.
fn tally<'a>(top: &Top, sets: &Sets, cell: impl Fn(usize) -> &'a str) -> Option<[usize; 2]> {
    let are_named =
        sets[..2].as_flattened().iter().all(|&at| top.columns[at].heading.is(Kind::Set));
    let first_won = |set: String| {
        let points = scores::pair(&set).filter(|&points| are_named || scores::ends_set(points))?;
        (points[0] != points[1]).then_some(points[0] > points[1])
    };
    scores::sets_won(&played(sets, cell).map(first_won).collect::<Option<Vec<_>>>()?)
}

/// A word for each side, from the headings of the sets if they have one.
fn sides(top: &Top, sets: &Sets) -> [&'static str; 2] {
    let under = |&(scheme, words): &(Scheme, &[&'static str])| {
        let side = |seat: usize| {
            let mut all = sets.iter().map(|set| top.heading(set[seat]).any_side(scheme));
            all.next()?.filter(|&first| all.all(|other| other == Some(first)))
        };
        let [first, second] = [side(0)?, side(1)?].map(|side| words[side].split(' ').next());
        (first != second).then_some([first?, second?])
    };
    SIDES.iter().rev().find_map(under).unwrap_or(["1", "2"])
}
