//! A cross table: the same teams down and across, and in each cell how the row's did.

use foldhash::HashSet;
use ladderlab_table::{Source, SourceBuilder, key};
use ladderlab_text::{Error, ErrorKind, Result, text};

use super::grid::{self, Line, MAX_TEAMS};
use crate::{marks, scores, verdict::points, words::Mark};

/// How many columns may say who a row is: a rank, a number, a title and the name.
const LEADING: usize = 4;

struct Cross {
    /// A row for each team.
    rows: Vec<Line>,
    /// The column of their names, and each one's own.
    names: usize,
    columns: Vec<usize>,
}

/// The question that a cross table raises, if `source` is one.
pub(super) fn doubt(source: &Source) -> Option<Error> {
    Cross::find(source)?;
    let error = text!(
        "This is a cross table, which does not say in what order the games were played.",
        "这是一张对阵交叉表，看不出各场比赛的先后顺序。"
    );
    Some(ErrorKind::Layout.error(error).help(text!(
        "List the games one to a row, or choose the layout `cross-table` to rate them in rounds that are made up.",
        "请把比赛按每场一行列出；或选择布局“交叉表”（`cross-table`），按假定的轮次计算。"
    )))
}

/// A row for each game, in rounds in which no team plays twice. Those above the diagonal come first.
pub(super) fn convert(source: &Source) -> Result<Source<'static>> {
    let cross = Cross::find(source).ok_or_else(|| {
        ErrorKind::Layout.error(text!("This is not a cross table.", "这不是对阵交叉表。")).help(text!(
            "The file must hold just one, with a row and a column for each of 3 to {MAX_TEAMS} teams, and no result where a team meets itself.",
            "文件中只能有一张交叉表：每支队伍（3 至 {MAX_TEAMS} 支）各占一行一列，自己对自己的格子里没有结果。"
        ))
    })?;
    let count = cross.rows.len();
    let round = |round| (0..count).map(move |own| (own, (count + round - own) % count));
    let (above, below): (Vec<_>, _) =
        (0..count).flat_map(round).filter(|it| it.0 != it.1).partition(|it| it.0 < it.1);
    let is_copied =
        above.iter().all(|&(own, other)| cross.cell(own, other) == cross.cell(other, own));
    if is_copied {
        return Err(Error::new(text!(
            "Both halves of the cross table are the same, so they do not show whose result each is.",
            "交叉表的上下两半完全相同，看不出每个结果属于哪一方。"
        ))
        .help(text!("Clear the half in which the row's team is not first.", "请清空不是按本行队伍的角度填写的那一半。")));
    }
    let mut builder = SourceBuilder::default();
    for (own, other) in above.into_iter().chain(below) {
        let [team, opponent] = [own, other].map(|row| &*cross.rows[row].cells[cross.names]);
        for result in games(cross.cell(own, other), cross.cell(other, own)) {
            builder.push(cross.rows[own].number, [team, opponent, &result])?;
        }
    }
    let note = text!(
        "A cross table gives no order of games. They were rated in rounds that are made up, and another order would give other ratings.",
        "交叉表没有比赛的先后顺序。这里按假定的轮次计算；顺序不同，天梯分也会不同。"
    );
    Ok(Source {
        notes: vec![note],
        ..builder.finish(&["team", "opponent", "score"], source.decimal)?
    })
}

/// The results in a cell. A lone number is a score whose counterpart is in the `mirror` cell, or
/// else what the game there earned. So is one after a slash.
fn games(cell: &str, mirror: &str) -> Vec<String> {
    let is_share = |part: &&str| ["0", "½", "0.5", "1"].contains(part);
    let parts: Vec<_> = cell.split_whitespace().collect();
    let share = |part: &&str| points(part).map(|own| format!("{own}:{}", 1.0 - own));
    let [cell, mirror] = [cell, mirror].map(|cell| {
        cell.split_once('/')
            .map(|parts| parts.0)
            .filter(|it| scores::pair(it).is_some())
            .unwrap_or(cell)
    });
    match (scores::any(cell), scores::any(mirror)) {
        _ if marks::is_unplayed(cell) => Vec::new(),
        _ if parts.len() > 1 && parts.iter().all(is_share) => {
            parts.iter().filter_map(share).collect()
        }
        (Some(own), Some(other)) => vec![format!("{own}:{other}")],
        (Some(_), None) if scores::pair(mirror).is_some() => Vec::new(),
        _ => vec![cell.to_owned()],
    }
}

impl Cross {
    fn find(source: &Source) -> Option<Self> {
        let (Line { cells: header, .. }, mut rows) = grid::read(source)?;
        let leading = 0..header.len().min(LEADING);
        let count_names = |&at: &usize| {
            let cells =
                rows.iter().map(|row| &row.cells[at]).filter(|it| it.contains(char::is_alphabetic));
            cells.collect::<HashSet<_>>().len()
        };
        let names = leading.rev().max_by_key(count_names)?;
        // Without a name, a row has the points for the one above. With nothing else, it is a remark.
        rows.retain(|row| {
            let name = &row.cells[names];
            !name.is_empty()
                && (header.contains(name) || row.cells[names + 1..].iter().any(|it| !it.is_empty()))
        });
        if !(3..=MAX_TEAMS).contains(&rows.len()) {
            return None;
        }
        let headed_by = |at: usize| {
            let column = |row: &Line| header.iter().rposition(|heading| *heading == row.cells[at]);
            rows.iter().map(column).collect::<Option<Vec<_>>>()
        };
        let mut all =
            (0..=names).rev().filter_map(headed_by).chain(in_order(&rows, names, &header));
        let columns = all.find(|columns| is_square(&rows, columns))?;
        Some(Self { rows, names, columns })
    }

    fn cell(&self, own: usize, other: usize) -> &str {
        &self.rows[own].cells[self.columns[other]]
    }
}

/// The columns that stand in the order of the rows, each under its number or a short form of the name.
fn in_order(rows: &[Line], names: usize, header: &[String]) -> Option<Vec<usize>> {
    let teams: Vec<_> = rows.iter().map(|row| key(&row.cells[names])).collect();
    let keys: Vec<_> = header.iter().map(|heading| key(heading)).collect();
    let is_for = |&(index, heading): &(usize, &String)| {
        heading.parse() == Ok(index + 1)
            || heading.starts_with(|first| teams[index].contains(first))
    };
    let merit = |run: &[String]| run.iter().enumerate().filter(is_for).count();
    let (first, run) =
        keys.windows(rows.len()).enumerate().skip(names + 1).max_by_key(|it| merit(it.1))?;
    (10 * merit(run) >= 9 * rows.len()).then(|| (first..first + rows.len()).collect())
}

/// Whether each team has its own column and no result against itself, and there are as many results as teams.
fn is_square(rows: &[Line], columns: &[usize]) -> bool {
    let is_void = |cell: &String| {
        let is_sign = cell.chars().all(|c| !c.is_alphanumeric() || "xX".contains(c));
        marks::is_unplayed(cell) || is_sign
    };
    let is_result = |cell: &&String| !is_void(cell) || Mark::of(cell) == Some(Mark::Won);
    let diagonal = || rows.iter().zip(columns).map(|(row, &at)| &row.cells[at]);
    let cells = rows.iter().flat_map(|row| columns.iter().map(|&at| &row.cells[at]));
    columns.iter().collect::<HashSet<_>>().len() == rows.len()
        && cells.filter(is_result).count() >= rows.len()
        && (diagonal().all(is_void) || diagonal().all(|cell| cell == "0"))
}
