//! From a table's rows to a log's games.

use foldhash::HashMap;
use ladderlab_table::{Row, Source, key};
use ladderlab_text::{Error, ErrorKind, Result, Text, csv::unguard, text, typed::excerpt};

use super::{
    Log, clocks,
    columns::list,
    dates::{Dates, Timeline},
    headings, scores,
    twins::{self, Evidence},
};
use crate::{Columns, ReadOptions, names};

const MAX_GAMES: usize = 5_000_000;
const MAX_TEAMS: usize = 200_000;

pub(super) fn read(
    source: &Source,
    options: &ReadOptions,
    progress: &mut dyn FnMut(f64),
) -> Result<Log> {
    let (mut table, headings) = super::open(source)?;
    let columns = Columns::choose(&headings, source, options)?;
    let clock = clocks::column(&headings, &columns, super::open(source)?.0.next_row()?);
    let id = headings.iter().position(|heading| headings::is_game_id(&key(heading)));
    let mut log = Log {
        teams: Vec::new(),
        seats: columns.teams.len(),
        seated: Vec::new(),
        scores: Vec::new(),
        lines: Vec::new(),
        unit: source.unit,
        dates: Dates::default(),
        clocks: Vec::new(),
        skipped: 0,
        backwards: false,
        notes: table.passed_over().into_iter().collect(),
        columns: columns.describe(&headings, clock),
    };
    let (mut ids, mut odd_clock) = (Vec::new(), None);
    let (mut indices, mut first_skipped) = (HashMap::default(), None);
    while let Some(row) = table.next_row()? {
        if is_beside(row, &columns) {
            continue;
        }
        if is_unplayed(row, &columns) {
            log.skipped += 1;
            first_skipped.get_or_insert(row.line());
        } else {
            log.add(row, &columns, &mut indices)?;
            ids.extend(id.map(|column| twins::hash(row.text(column))));
            if let Some(column) = clock {
                let (cell, time) = (row.text(column), clocks::in_cell(row.text(column)));
                log.clocks.push(time.unwrap_or(f64::NAN));
                if time.is_none() && !scores::is_unplayed(cell) && odd_clock.is_none() {
                    odd_clock = Some(row.blame_cell(column, unreadable_time(cell)));
                }
            }
        }
        if (log.lines.len() + log.skipped).is_multiple_of(1 << 15) {
            progress(table.progress());
        }
    }
    if log.lines.is_empty() {
        return Err(ErrorKind::Missing
            .error(text!("The log has no played games.", "对局记录中没有已完成的比赛。"))
            .help(log.columns));
    }

    if let (Some(sheet), 2..) = (&source.sheet, source.sheets.len()) {
        log.notes
            .push(text!("The games are from the sheet “{sheet}”.", "对局取自工作表“{sheet}”。"));
    }
    if let Some(line) = first_skipped {
        let (count, Text { en, zh }) = (log.skipped, log.unit.name(line));
        let (games, en) = (if count == 1 { "game" } else { "games" }, en.to_lowercase());
        log.notes.push(Text {
            en: format!("Skipped {count} unplayed {games}, starting at {en}."),
            zh: format!("跳过了 {count} 场未进行的比赛，始于{zh}。"),
        });
    }
    log.notes.extend(lookalikes(&log.teams));
    log.check_scores(&headings, &columns)?;
    if columns.scores.len() == 1 && !columns.teams.is_sorted() {
        log.notes.push(text!(
            "The first score in a cell goes to {}, as chosen, though that is not the first team in the file.",
            "按所选的顺序，同一格中的第一个得分属于 {}，尽管它不是文件中排在前面的队伍。",
            list(&headings, [columns.teams[0]])
        ));
    }
    let used =
        columns.teams.len() + columns.scores.len() + columns.date.iter().chain(&clock).count();
    log.drop_twins(&Evidence {
        scheme: columns.scheme(&headings),
        ids,
        has_other_columns: headings.len() > used,
        is_chosen: options.columns.is_some(),
    })?;
    // A column without a single time of day holds something else, such as each game's length.
    let has_times = log.clocks.iter().any(|time| !time.is_nan());
    if let Some(error) = odd_clock.filter(|_| options.by_date && has_times) {
        return Err(error);
    }
    log.settle_order(options.by_date)?;
    Ok(log)
}

fn unreadable_time(cell: &str) -> Error {
    ErrorKind::Syntax
        .error(text!("“{}” cannot be read as a time.", "无法将“{}”读作时间。", excerpt(cell)))
        .help(text!("Write times as in 15:30.", "时间请写成 15:30 的形式。"))
}

/// Whether a row of a sheet has nothing but a remark beside the table.
fn is_beside(row: Row, columns: &Columns) -> bool {
    row.is_in_grid()
        && columns.teams.iter().chain(&columns.scores).all(|&column| row.text(column).is_empty())
}

/// A row that stops short of its teams is malformed, not unplayed.
fn is_unplayed(row: Row, columns: &Columns) -> bool {
    columns.scores.iter().all(|&column| scores::is_unplayed(row.text(column)))
        && columns.teams.iter().all(|&column| column < row.width())
}

impl Log {
    fn add(
        &mut self,
        row: Row,
        columns: &Columns,
        indices: &mut HashMap<Box<str>, u32>,
    ) -> Result<()> {
        let start = self.seated.len();
        for &column in &columns.teams {
            let name = unguard(row.text(column));
            let team = match indices.get(name) {
                Some(&team) => team,
                None => self.enrol(name, indices).map_err(|error| row.blame_cell(column, error))?,
            };
            if self.seated[start..].contains(&team) {
                let error = text!("“{}” plays itself.", "“{}”的对手是它自己。", excerpt(name));
                return Err(row.blame(Error::new(error)));
            }
            self.seated.push(team);
        }
        scores::read(row, &columns.scores, self.seats, &mut self.scores)?;
        self.lines.push(row.line() as u32);
        if let Some(column) = columns.date {
            self.dates.push(row.text(column));
        }
        if self.lines.len() > MAX_GAMES || self.teams.len() > MAX_TEAMS {
            return Err(row.blame(ErrorKind::Limit.error(text!(
                "A log may have at most {MAX_GAMES} games and {MAX_TEAMS} teams.",
                "对局记录最多包含 {MAX_GAMES} 场比赛、{MAX_TEAMS} 支队伍。"
            ))));
        }
        Ok(())
    }

    /// The team for a spelling not seen before.
    fn enrol(&mut self, written: &str, indices: &mut HashMap<Box<str>, u32>) -> Result<u32> {
        let name = names::tidy(written)?;
        let team = *indices.entry(name.as_str().into()).or_insert_with(|| {
            self.teams.push(name);
            self.teams.len() as u32 - 1
        });
        indices.insert(written.into(), team);
        Ok(team)
    }

    /// Sorts the games by date if asked to, and otherwise says whether that would change anything.
    fn settle_order(&mut self, by_date: bool) -> Result<()> {
        if self.dates.is_empty() {
            let error = text!("Date order needs a column of dates.", "按日期排序需要有日期列。");
            return if by_date { Err(Error::new(error)) } else { Ok(()) };
        }
        match self.dates.timeline() {
            Err((game, error)) if by_date => return Err(self.blame(game, error)),
            Err((game, error)) => {
                let Text { en, zh } = self.blame(game, error).message;
                self.notes.push(Text {
                    en: en + " The order of the dates was not checked.",
                    zh: zh + "因此未检查日期顺序。",
                });
            }
            Ok(timeline) => self.follow(timeline, by_date),
        }
        Ok(())
    }

    fn follow(&mut self, mut timeline: Timeline, by_date: bool) {
        if !self.clocks.is_empty()
            && let Some(game) = timeline.add_clocks(&self.clocks)
            && by_date
        {
            self.remark(game, text!(
                "This game has no time of day, so the games of such a day keep their order in the file.",
                "这场比赛没有具体时间，因此这样的日子里各场比赛保持文件中的顺序。"
            ));
        }
        let Some(game) = timeline.first_step_back() else { return };
        self.backwards = true;
        if by_date {
            self.reorder(&timeline.order());
            self.notes.push(text!("The games were put in date order.", "比赛已按日期重新排序。"));
        } else {
            self.remark(
                game,
                text!(
                    "The dates run backwards here. The games are rated in file order.",
                    "日期在此处倒退。比赛仍按文件中的顺序计算。"
                ),
            );
        }
    }
}

/// A note on the first two names that differ only in case or spacing.
fn lookalikes(teams: &[String]) -> Option<Text> {
    let mut seen = HashMap::default();
    teams.iter().find_map(|team| {
        let other = seen.insert(names::likeness(team), team)?;
        Some(text!(
            "“{}” and “{}” count as different teams.",
            "“{}”和“{}”被当作两支不同的队伍。",
            excerpt(other),
            excerpt(team)
        ))
    })
}
