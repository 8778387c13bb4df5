//! The arguments of commands that read a match log.

use std::path::{Path, PathBuf};

use ladderlab_rating::Rule;
use ladderlab_season::{Columns, Leaderboard, Log, Rated, ReadOptions, survey};
use ladderlab_text::{Lang, Text, text};

use crate::{
    args::{COMMAS, TableArgs},
    failure::Result,
    input,
    output::tell,
};

// How to read a log. A doc comment here would replace the command's own.
#[derive(clap::Args)]
pub(crate) struct LogArgs {
    #[command(flatten)]
    table: TableArgs,
    /// The workbook's sheet, by name or number [default: the first that holds games]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The teams, then their scores or the one cell that holds them, then perhaps the date; each by
    /// heading or by number from 1
    #[arg(long, value_name = "TEAM,TEAM,SCORE,SCORE")]
    columns: Option<String>,
    /// Rate the games in date order rather than file order
    #[arg(long)]
    by_date: bool,
    /// Starting ratings: a table of team and rating, or a name and a rating on each line
    #[arg(long, value_name = "FILE")]
    starts: Option<PathBuf>,
}

impl LogArgs {
    /// Reads the log of a contest under `rule`, and tells of its columns and notes on stderr.
    pub(crate) fn read(&self, path: &Path, rule: &Rule, lang: Lang) -> Result<Log> {
        let bytes = input::read(path, Log::MAX_BYTES)?;
        let mut options =
            ReadOptions { sheet: self.sheet.clone(), by_date: self.by_date, ..self.text_options() };
        if let Some(names) = &self.columns {
            let names: Vec<_> = names.split(COMMAS).collect();
            let headings = survey(&bytes, &options)?.headings;
            options.columns = Some(Columns::named(&headings, &names, rule.teams())?);
        }
        let log = Log::read(&bytes, &options, |_| ())?;
        let summary = log.summary();
        let offer = (summary.backwards && !self.by_date)
            .then(|| text!("Add --by-date for date order.", "加上 --by-date 可按日期排序。"));
        tell([&summary.columns].into_iter().chain(&summary.notes).chain(&offer), lang);
        Ok(log)
    }

    /// The file of `--starts`, if any.
    pub(crate) fn starts_file(&self) -> Option<&Path> {
        self.starts.as_deref()
    }

    /// The ratings in it.
    pub(crate) fn starts(&self, lang: Lang) -> Result<Vec<Rated>> {
        self.starts_file().map_or(Ok(Vec::new()), |path| self.ratings(path, lang))
    }

    /// The teams and ratings in a file. Tells of its columns on stderr.
    pub(crate) fn ratings(&self, path: &Path, lang: Lang) -> Result<Vec<Rated>> {
        let bytes = input::read(path, Log::MAX_BYTES)?;
        let name = path.to_string_lossy();
        let read = Leaderboard::read(&bytes, &self.text_options());
        let board = read.map_err(|error| error.within(&Text::from(&*name)))?;
        let Text { en, zh } = &board.columns;
        tell([&text!("{name}: {en}", "{name}：{zh}")], lang);
        Ok(board.ratings)
    }

    fn text_options(&self) -> ReadOptions {
        ReadOptions {
            encoding: self.table.encoding.clone(),
            decimal: self.table.decimal,
            ..ReadOptions::default()
        }
    }
}
