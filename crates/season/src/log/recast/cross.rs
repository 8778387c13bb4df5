//! A cross table: the same teams down and across, and in each cell how the row's did.

use ladderlab_table::{Source, SourceBuilder, Unit, key};
use ladderlab_text::{Error, ErrorKind, Result, text};

use crate::log::{heading::Heading, is_total, marks, scores, verdict::points};

const MAX_TEAMS: usize = 200;

struct Cross {
    teams: Vec<String>,
    /// For each team, how it did against each.
    cells: Vec<Vec<String>>,
}

/// The question that a cross table raises, if `source` is one.
pub(crate) fn doubt(source: &Source) -> Option<Error> {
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
    let Cross { teams, cells } = Cross::find(source).ok_or_else(|| {
        ErrorKind::Layout.error(text!("This is not a cross table.", "这不是对阵交叉表。")).help(text!(
            "One has a row and a column for each of 3 to {MAX_TEAMS} teams, and no result where a team meets itself.",
            "交叉表中每支队伍（3 至 {MAX_TEAMS} 支）各占一行一列，自己对自己的格子里没有结果。"
        ))
    })?;
    let count = teams.len();
    let round = |round| (0..count).map(move |own| (own, (count + round - own) % count));
    let pairs = || (0..count).flat_map(round);
    let (mut builder, mut records) = (SourceBuilder::default(), 1..);
    let ordered =
        pairs().filter(|(own, other)| own < other).chain(pairs().filter(|it| it.0 > it.1));
    for (own, other) in ordered {
        for (result, record) in
            games(&cells[own][other], &cells[other][own]).into_iter().zip(&mut records)
        {
            for (column, cell) in [&teams[own], &teams[other], &result].into_iter().enumerate() {
                builder.put(record, column, cell)?;
            }
        }
    }
    let note = text!(
        "A cross table gives no order of games. They were rated in rounds that are made up, and another order would give other ratings.",
        "交叉表没有比赛的先后顺序。这里按假定的轮次计算；顺序不同，天梯分也会不同。"
    );
    let table = builder.finish(&["team", "opponent", "result"], source.decimal)?;
    Ok(Source { unit: Unit::Record, notes: vec![note], ..table })
}

/// The results in a cell. A lone number is a score, and the other team's is in the `mirror` cell.
fn games(cell: &str, mirror: &str) -> Vec<String> {
    let is_share = |part: &&str| ["0", "½", "0.5", "1"].contains(part);
    let parts: Vec<_> = cell.split_whitespace().collect();
    let share = |part: &&str| points(part).map(|own| format!("{own}:{}", 1.0 - own));
    match (scores::any(cell), scores::any(mirror)) {
        _ if marks::is_unplayed(cell) => Vec::new(),
        _ if parts.len() > 1 && parts.iter().all(is_share) => {
            parts.iter().filter_map(share).collect()
        }
        (Some(own), Some(other)) => vec![format!("{own}:{other}")],
        _ => vec![cell.to_owned()],
    }
}

impl Cross {
    fn find(source: &Source) -> Option<Self> {
        let grid = grid(source)?;
        let (header, rows) = grid.split_first()?;
        let is_team = |row: &&Vec<String>| {
            let (first, rest) = row.split_at(row.len().min(2));
            let is_named = first.iter().any(|cell| !cell.is_empty() && header.contains(cell));
            (is_named || rest.iter().any(|cell| !cell.is_empty()))
                && !first.iter().any(|it| is_total(it))
        };
        let rows: Vec<_> = rows.iter().filter(is_team).collect();
        let has_names = |&at: &usize| {
            2 * rows.iter().filter(|row| row[at].contains(char::is_alphabetic)).count() > rows.len()
        };
        let names = (0..header.len().min(2)).find(has_names).filter(|_| rows.len() > 2)?;
        let teams: Vec<_> = rows.iter().map(|row| row[names].clone()).collect();
        let columns = columns_of(&teams, header)?;
        let cells = |row: &&Vec<String>| columns.iter().map(|&at| row[at].clone()).collect();
        Some(Self { cells: rows.iter().map(cells).collect(), teams }).filter(Self::is_square)
    }

    /// Whether no team has a result against itself, and there are as many results as teams.
    fn is_square(&self) -> bool {
        let is_void = |cell: &str| {
            marks::is_unplayed(cell)
                || cell.chars().all(|c| !c.is_alphanumeric() || "xX".contains(c))
        };
        let diagonal = || self.cells.iter().enumerate().map(|(team, row)| &*row[team]);
        self.cells.iter().flatten().filter(|cell| !is_void(cell)).count() >= self.teams.len()
            && (diagonal().all(is_void) || diagonal().all(|cell| cell == "0"))
    }
}

/// The header and the rows, each as wide as the header, unless they are too many.
fn grid(source: &Source) -> Option<Vec<Vec<String>>> {
    let table = source.table_by_shape(|key| Heading::read(key).is_known()).ok()?;
    let (mut table, mut grid) = (table.without_header().ok()?, Vec::new());
    let width = table.headings().count().min(2 * MAX_TEAMS);
    while let Some(row) = table.next_row().ok()? {
        if grid.len() > MAX_TEAMS {
            return None;
        }
        grid.push((0..width).map(|at| row.text(at).to_owned()).collect());
    }
    Some(grid)
}

/// Each team's column: headed by its name or else, in the order of the rows, by its number or a
/// short form.
fn columns_of(teams: &[String], header: &[String]) -> Option<Vec<usize>> {
    let is_for = |(index, (team, heading)): (usize, (&String, &String))| {
        let (team, heading) = (key(team), key(heading));
        heading == (index + 1).to_string() || heading.starts_with(|first| team.contains(first))
    };
    let in_order = || {
        let merit =
            |run: &[String]| teams.iter().zip(run).enumerate().filter(|&it| is_for(it)).count();
        let (first, run) =
            header.windows(teams.len()).enumerate().skip(1).max_by_key(|it| merit(it.1))?;
        (10 * merit(run) >= 9 * teams.len()).then(|| (first..first + teams.len()).collect())
    };
    let by_name = teams.iter().map(|team| header.iter().position(|heading| heading == team));
    by_name.collect::<Option<_>>().or_else(in_order)
}
