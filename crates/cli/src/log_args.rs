//! The arguments of commands that read a match log.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use ladderlab_rating::{Error, Lang, Rule, Text, text};
use ladderlab_season::{Columns, Log, Rated, ReadOptions, read_ratings, survey};

use crate::{args::TableArgs, failure::Result, input};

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
            let names: Vec<_> = names.split([',', '，']).collect();
            let headings = survey(&bytes, &options).map_err(with_option)?.headings;
            options.columns = Some(Columns::named(&headings, &names, rule.teams())?);
        }
        let log = Log::read(&bytes, &options, |_| ()).map_err(with_option)?;
        let summary = log.summary();
        let offer = (summary.backwards && !self.by_date)
            .then(|| text!("Add --by-date for date order.", "加上 --by-date 可按日期排序。"));
        tell([log.columns_used()].into_iter().chain(&summary.notes).chain(&offer), lang);
        Ok(log)
    }

    /// The ratings of `--starts`, if any.
    pub(crate) fn starts(&self) -> Result<Vec<Rated>> {
        self.starts.as_deref().map_or(Ok(Vec::new()), |path| self.ratings(path))
    }

    /// The teams and ratings in a file.
    pub(crate) fn ratings(&self, path: &Path) -> Result<Vec<Rated>> {
        let bytes = input::read(path, Log::MAX_BYTES)?;
        read_ratings(&bytes, &self.text_options()).map_err(|mut error| {
            let (name, Text { en, zh }) = (path.display(), error.message);
            error.message = Text { en: format!("{name}: {en}"), zh: format!("{name}：{zh}") };
            with_option(error).into()
        })
    }

    fn text_options(&self) -> ReadOptions {
        ReadOptions {
            encoding: self.table.encoding.clone(),
            decimal: self.table.decimal,
            ..ReadOptions::default()
        }
    }
}

/// Prints notes on stderr. A closed stderr is no reason to withhold the result.
pub(crate) fn tell<'a>(notes: impl IntoIterator<Item = &'a Text>, lang: Lang) {
    for note in notes {
        let _ = writeln!(io::stderr(), "{}", note.get(lang));
    }
}

/// Adds the option's name to help that asks for a choice.
fn with_option(error: Error) -> Error {
    let Text { en, zh } = error.help.as_deref().cloned().unwrap_or_default();
    let choices =
        [("encoding", "--encoding"), ("decimal mark", "--decimal"), ("the columns", "--columns")];
    match choices.iter().find(|(words, _)| en.contains(words)) {
        Some((_, option)) => error.help(Text {
            en: format!("{en} The option is {option}."),
            zh: format!("{zh}对应的选项是 {option}。"),
        }),
        None => error,
    }
}
