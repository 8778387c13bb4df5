//! Lists of teams and their ratings: starting ratings, and standings pasted from anywhere.

mod bare;
mod spaced;

use foldhash::HashSet;
use ladderlab_rating::{Error, Result, text, typed::excerpt};
use serde::{Deserialize, Serialize};

use crate::{
    ReadOptions,
    table::{Source, Table, key, names},
};

/// Headings of the team and of the rating, the likeliest first.
const TEAM: &str =
    "team teamname 队伍 队名 队伍名称 队伍名 战队 战队名称 name player club 名称 选手 teamid id";
const RATING: &str = "rating ratings elo startingrating startrating initialrating start ladderscore \
    天梯分 天梯分数 天梯积分 初始分 初始天梯分 等级分 积分 score points pts 分数 得分";

/// A team and its rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rated {
    /// The team's name.
    pub team: String,
    /// Its rating.
    pub rating: f64,
}

/// Reads a table with a team and a rating column, or bare lines that each end in a rating.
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
    let fits =
        |source: &Source| source.table(is_known).is_ok_and(|table| columns(&table).is_some());
    let mut source = Source::open(bytes, options, usize::MAX, fits, &mut |_| ())?;
    if !fits(&source) {
        source = bare::tabulate(&source.text, source.first_line, source.decimal)?;
    }
    let mut table = source.table(is_known)?;
    let [team, rating] = columns(&table).ok_or_else(no_ratings)?;
    // Looking a column up by name refuses a heading that stands twice.
    for column in [team, rating] {
        table.column(table.headings().nth(column).unwrap_or_default())?;
    }

    let (mut ratings, mut seen) = (Vec::new(), HashSet::default());
    while let Some(row) = table.next_row()? {
        let name = names::tidy(names::unguard(row.text(team))).map_err(|error| row.blame(error))?;
        if !seen.insert(name.clone()) {
            let error = text!("“{}” is listed twice.", "“{}”出现了两次。", excerpt(&name));
            return Err(row.blame(Error::new(error)));
        }
        ratings.push(Rated { team: name, rating: row.number(rating)? });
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
        is_among("total totals sum grandtotal 合计 总计 总和", &key(&last.team))
            && (last.rating - sum).abs() < 0.5
    })
}

fn no_ratings() -> Error {
    with_example(Error::new(text!("There are no ratings.", "没有找到天梯分。")))
}

fn with_example(error: Error) -> Error {
    error.help(text!(
        "Give a name and a rating on each line, or a table headed team,rating.",
        "请每行写一个队名和一个天梯分，或使用表头为“队伍,天梯分”的表格。"
    ))
}

fn is_among(words: &str, key: &str) -> bool {
    words.split(' ').any(|word| word == key)
}

/// Which of `keys` is the earliest of `words`.
fn likeliest(words: &str, keys: &[String]) -> Option<usize> {
    words.split(' ').find_map(|word| keys.iter().position(|key| key == word))
}

fn is_known(key: &str) -> bool {
    is_among(TEAM, key) || is_among(RATING, key)
}

fn columns(table: &Table) -> Option<[usize; 2]> {
    let keys: Vec<_> = table.headings().map(key).collect();
    Some([likeliest(TEAM, &keys)?, likeliest(RATING, &keys)?])
}
