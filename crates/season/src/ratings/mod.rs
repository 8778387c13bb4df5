//! Lists of teams and their ratings: starting ratings, and standings pasted from anywhere.

mod bare;
mod carried;
mod cells;
mod copied;
mod entries;
mod headings;
mod saved;
mod spaced;

pub(crate) use carried::state_heading;
use foldhash::HashSet;
use ladderlab_log::names;
use ladderlab_rating::{Given, Rule};
use ladderlab_table::{Source, Table, any_number, declared_separator, key};
use ladderlab_text::{Error, ErrorKind, Result, Text, csv::unguard, text, typed::excerpt};
pub(crate) use saved::Record;
use serde::{Deserialize, Serialize};

use self::{
    carried::Carried,
    cells::figure,
    entries::Entries,
    headings::{as_name, as_rating, is_known, likeliest},
};
use crate::ReadOptions;

/// The most teams in a list.
const MAX_RATINGS: usize = 1_000_000;

/// A team and its rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rated {
    /// The team's name.
    pub team: String,
    /// Its rating.
    pub rating: f64,
}

/// A list of ratings, and how it was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Leaderboard {
    /// The teams, in the order given.
    pub ratings: Vec<Rated>,
    /// A sentence that names the columns used.
    pub columns: Text,
    /// States and counts of games, with a value for each team. NaN stands for a new team's.
    pub carried: Vec<Given>,
    /// Each team's season so far, if these are [saved standings](Self::read_saved).
    #[serde(skip)]
    pub(crate) records: Vec<Record>,
}

impl From<&[Rated]> for Leaderboard {
    fn from(ratings: &[Rated]) -> Self {
        Self { ratings: ratings.to_vec(), ..Self::default() }
    }
}

/// The ratings of [`Leaderboard::read`].
///
/// ```
/// use ladderlab_season::{ReadOptions, read_ratings};
///
/// let ratings = read_ratings(b"Null Pointer 632\n007 925", &ReadOptions::default())?;
/// assert_eq!((ratings[0].team.as_str(), ratings[0].rating), ("Null Pointer", 632.0));
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
///
/// # Errors
/// If a line has no team or no rating, or a team is listed twice.
pub fn read_ratings(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Rated>> {
    Ok(Leaderboard::read(bytes, options)?.ratings)
}

impl Leaderboard {
    /// Reads a table with a team and a rating column, one as a browser copies it from a page, or
    /// bare lines that each end in a rating.
    ///
    /// # Errors
    /// If the columns are unclear, a line has no team or no rating, or a team is listed twice.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        Self::read_for(bytes, options, &[])
    }

    /// The same, with any columns that are named after the state of `rules`, and `games` if one of
    /// them reads that.
    ///
    /// # Errors
    /// As for [`Leaderboard::read`].
    pub fn read_for(bytes: &[u8], options: &ReadOptions, rules: &[&Rule]) -> Result<Self> {
        let mut board = Self::read_any(bytes, options, rules)?;
        board.mention_carried(rules);
        Ok(board)
    }

    fn read_any(bytes: &[u8], options: &ReadOptions, rules: &[&Rule]) -> Result<Self> {
        let mut source = Source::open(bytes, &options.request(&has_columns), &mut |_| ())?;
        if let Some(text) = without_bullets(&source.text) {
            source.text = text.into();
        }
        let mut board = Self::of_source(&source, rules)?;
        for note in source.notes {
            let Text { en, zh } = &board.columns;
            board.columns =
                Text { en: format!("{en} {}", note.en), zh: format!("{zh}{}", note.zh) };
        }
        Ok(board)
    }

    fn of_source(source: &Source, rules: &[&Rule]) -> Result<Self> {
        if !has_columns(source) {
            return Self::of_lines(source);
        }
        let table = source.table(is_known)?;
        let headings: Vec<_> = table.headings().map(str::to_owned).collect();
        let chosen = choose(source, &headings)?;
        let is_markdown =
            source.text.contains("|-") || source.text.contains("| -") || source.text.contains("|:");
        let mut carried = Carried::find(&headings, chosen, rules);
        match ratings(table, chosen, &mut carried, is_markdown) {
            Ok(ratings) => {
                let columns = columns_used(&headings, chosen);
                Ok(Self { ratings, columns, carried: carried.values, records: Vec::new() })
            }
            // A page's rows need not line up with its header.
            Err(error)
                if source.text.contains('\t')
                    && matches!(error.kind, ErrorKind::Syntax | ErrorKind::Missing)
                    && !is_even(&source.text) =>
            {
                Self::of_lines(source).or(Err(error))
            }
            Err(error) => Err(error),
        }
    }

    fn of_lines(source: &Source) -> Result<Self> {
        let text = source.text.replace("\r\n", "\n");
        let lines = (source.first_line..).zip(text.split(['\r', '\n']));
        let lines = lines.filter(|(_, line)| {
            !line.trim().is_empty()
                && declared_separator(line).is_none()
                && !line.starts_with("```")
        });
        let mut lines: Vec<_> = lines.take(MAX_RATINGS + 2).collect();
        // A title or one name may have commas too, but a list written so ends in such a line.
        if lines.last().is_some_and(|last| bare::listed(last.1).count() > 1) {
            let entries = |(number, line)| bare::listed(line).map(move |entry| (number, entry));
            lines = lines.into_iter().flat_map(entries).take(MAX_RATINGS + 2).collect();
        }
        if lines.len() > MAX_RATINGS + 1 {
            return Err(too_many());
        }
        let (table, columns) = match Entries::cut(&lines) {
            // Columns of figures may be closer than a name's words, and then a header tells them apart.
            Some(entries) => copied::tabulate(entries, source.decimal).or_else(|error| {
                let is_headed = spaced::Header::read(lines[0].1).is_some();
                is_headed
                    .then(|| bare::tabulate(&lines, source.decimal).ok())
                    .flatten()
                    .ok_or(error)
            })?,
            None => bare::tabulate(&lines, source.decimal)?,
        };
        let (table, is_markdown) = (table.table(is_known)?, text.contains("**"));
        let ratings = ratings(table, [0, 1], &mut Carried::default(), is_markdown)?;
        Ok(Self { ratings, columns, ..Self::default() })
    }
}

/// The text of a list in which every line starts with a bullet.
fn without_bullets(text: &str) -> Option<String> {
    let bare = |line| ["- ", "* ", "• "].iter().find_map(|bullet| str::strip_prefix(line, bullet));
    let lines = text.lines().map(|line| bare(line).or(line.is_empty().then_some("")));
    Some(lines.collect::<Option<Vec<_>>>()?.join("\n"))
}

/// Whether the next lines have as many tabs as the first that has any.
fn is_even(text: &str) -> bool {
    let mut tabs =
        text.lines().map(|line| line.matches('\t').count()).skip_while(|&tabs| tabs == 0).take(4);
    tabs.next().is_none_or(|first| tabs.all(|tabs| tabs == first))
}

fn has_columns(source: &Source) -> bool {
    source.table(is_known).is_ok_and(|table| {
        let keys: Vec<_> = table.headings().map(key).collect();
        // One long heading is a header with spaces between its columns.
        keys.len() > 1
            && [as_name, as_rating].iter().all(|rank| keys.iter().any(|key| rank(key).is_some()))
    })
}

/// The columns of the name and of the rating.
fn choose(source: &Source, headings: &[String]) -> Result<[usize; 2]> {
    let keys: Vec<_> = headings.iter().map(|heading| key(heading)).collect();
    let mut table = source.table(is_known)?;
    let only = |rank| match likeliest(rank, &keys)[..] {
        [] => Err(no_ratings()),
        [column] => Ok(column),
        [first, second, ..] => Err(table.blame_header(
            Error::new(text!(
                "Columns {} and {}, `{}` and `{}`, could each be the one to read.",
                "第 {} 列和第 {} 列（`{}` 和 `{}`）都可能是要读取的那一列。",
                first + 1,
                second + 1,
                excerpt(&headings[first]),
                excerpt(&headings[second])
            ))
            .help(text!(
                "Head the columns to use `team` and `rating`.",
                "请把要用的两列的表头写成 队伍 和 天梯分。"
            )),
        )),
    };
    let (mut team, rating) = (only(as_name)?, only(as_rating)?);
    if as_name(&keys[team]).is_some_and(headings::is_id)
        && let Some(row) = table.next_row()?
        && figure(row.text(team)).is_some()
    {
        team = (0..rating)
            .find(|&column| row.text(column).contains(char::is_alphabetic))
            .unwrap_or(team);
    }
    Ok([team, rating])
}

fn columns_used(headings: &[String], chosen: [usize; 2]) -> Text {
    let [team, rating] =
        chosen.map(|column| format!("`{}` ({})", excerpt(&headings[column]), column + 1));
    text!("Columns used: team {team}; rating {rating}.", "所用的列：队伍 {team}；天梯分 {rating}。")
}

fn ratings(
    mut table: Table,
    [team, rating]: [usize; 2],
    carried: &mut Carried,
    is_markdown: bool,
) -> Result<Vec<Rated>> {
    let (mut ratings, mut seen, mut bracketed) = (Vec::new(), HashSet::default(), 0);
    while let Some(row) = table.next_row()? {
        if row.is_in_grid() && row.text(team).is_empty() && row.text(rating).is_empty() {
            continue;
        }
        if ratings.len() == MAX_RATINGS {
            return Err(too_many());
        }
        let name = names::tidy(&cells::name(unguard(row.text(team)), is_markdown))
            .map_err(|error| row.blame(error))?;
        if !seen.insert(name.clone()) {
            return Err(row.blame(listed_twice(&name)));
        }
        let cell = cells::rating(row.text(rating));
        bracketed += usize::from(cell.starts_with(['(', '（']));
        // As a rating, 1,520 is no one and a half.
        let thousands = |error: Error| {
            any_number(cell)
                .filter(|it| error.kind == ErrorKind::Decimal && (1e3..1e4).contains(it))
                .ok_or(error)
        };
        let number =
            row.figure(cell).or_else(thousands).map_err(|error| row.blame_cell(rating, error))?;
        ratings.push(Rated { team: name, rating: number });
        carried.push(row)?;
    }
    // Brackets round every rating are no accountant's minus.
    if bracketed == ratings.len() {
        for rated in &mut ratings {
            rated.rating = rated.rating.abs();
        }
    }
    if let [stamp] = ratings.iter().filter(|it| it.rating > 1e6).collect::<Vec<_>>()[..]
        && ratings.len() > 2
        && stamp.rating > 1e9
    {
        let name = excerpt(&stamp.team);
        return Err(Error::new(text!(
            "The number for “{name}” looks like a time stamp, and not like the other ratings.",
            "“{name}”的数值像是时间戳，与其他天梯分不像。"
        )));
    }
    if ends_in_total(&ratings) {
        ratings.pop();
    }
    if ratings.is_empty() { Err(no_ratings()) } else { Ok(ratings) }
}

/// Whether the last row is a spreadsheet's sum: named like one, and equal to the rest added up.
fn ends_in_total(ratings: &[Rated]) -> bool {
    ratings.split_last().is_some_and(|(last, teams)| {
        let sum: f64 = teams.iter().map(|team| team.rating).sum();
        ladderlab_log::is_total(&last.team) && (last.rating - sum).abs() < 0.5
    })
}

fn listed_twice(team: &str) -> Error {
    Error::new(text!("“{}” is listed twice.", "“{}”出现了两次。", excerpt(team)))
}

fn too_many() -> Error {
    ErrorKind::Limit.error(text!(
        "A list may have at most {MAX_RATINGS} teams.",
        "名单最多包含 {MAX_RATINGS} 支队伍。"
    ))
}

fn no_ratings() -> Error {
    with_example(ErrorKind::Missing.error(text!("There are no ratings.", "没有找到天梯分。")))
}

fn with_example(error: Error) -> Error {
    error.help(text!(
        "Give a name and a rating on each line, or a table headed team,rating.",
        "请每行写一个队名和一个天梯分，或使用表头为“队伍,天梯分”的表格。"
    ))
}
