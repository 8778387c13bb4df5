//! From a file's bytes to the top of its table of games.

use ladderlab_table::{Request, Source};
use ladderlab_text::{Result, Text, text};

use super::{Layout, guess, heading::Heading, matchups, pgn, top::Top, typed};
use crate::LogOptions;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Table,
    Pgn,
    Matchups,
    Typed,
}

/// A log of any form, as a table.
pub(super) struct File<'a> {
    pub(super) source: Source<'a>,
    form: Form,
}

impl<'a> File<'a> {
    /// Converts at least the first `rows` of a file that is not delimited text.
    pub(super) fn open(
        bytes: &'a [u8],
        options: &LogOptions,
        rows: usize,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self> {
        let holds_games = |source: &Source| {
            let options = LogOptions::default();
            top_of(source, None)
                .is_ok_and(|top| guess::choose(&top, source, &options).is_promising())
        };
        let request = Request { rows, ..options.file.request(&holds_games) };
        let source = Source::open(bytes, &request, progress)?;
        if pgn::is_pgn(&source.text) {
            let source = pgn::convert(&source.text, rows, &options.keep)?;
            return Ok(Self { source, form: Form::Pgn });
        }
        let is_typed =
            (source.first_line == 1 || source.sheet.is_some()) && typed::fits(&source.text);
        if !(is_typed || typed::joins_teams(&source.text)) || holds_games(&source) {
            return Ok(Self { source, form: Form::Table });
        }
        let top = top_of(&source, None).ok();
        let (converted, form) = match top.map(|top| matchups::split(&top, &source, rows)) {
            Some(Ok(Some(table))) => (table, Form::Matchups),
            Some(Err(error)) => return Err(error),
            _ if is_typed => (typed::convert(&source, rows)?, Form::Typed),
            _ => return Ok(Self { source, form: Form::Table }),
        };
        let Source { sheets, sheet, unit, .. } = source;
        Ok(Self { source: Source { sheets, sheet, unit, ..converted }, form })
    }

    pub(super) fn top(&self, options: &LogOptions) -> Result<Top<'_>> {
        top_of(&self.source, if self.form == Form::Table { options.header } else { Some(true) })
    }

    /// A sentence that names the layout.
    pub(super) fn describe(&self, layout: Layout, top: &Top) -> Text {
        let Text { en, zh } = layout.describe();
        match self.form {
            Form::Pgn => text!("Layout: PGN, read as {en}.", "布局：PGN，读作{zh}。"),
            Form::Matchups => text!(
                "Layout: the teams in one cell, read as {en}.",
                "布局：双方写在同一格，读作{zh}。"
            ),
            Form::Typed => {
                text!("Layout: typed lines, read as {en}.", "布局：手写的对局，读作{zh}。")
            }
            Form::Table if top.table.has_header() => text!("Layout: {en}.", "布局：{zh}。"),
            Form::Table => text!("Layout: {en}, and no header.", "布局：{zh}，没有表头。"),
        }
    }

    pub(super) fn sheet_note(&self) -> Option<Text> {
        let sheet = self.source.sheet.as_ref().filter(|_| self.source.sheets.len() > 1)?;
        Some(text!(
            "The games are from the sheet “{sheet}”. No other sheet was read.",
            "对局取自工作表“{sheet}”。其他工作表未被读取。"
        ))
    }
}

/// Known words make a header only if they name a layout: teams are called `Red` too. Otherwise the
/// table starts at its first full line, which is a game if it reads like those under it.
fn top_of<'a>(source: &'a Source, has_header: Option<bool>) -> Result<Top<'a>> {
    let is_known = |key: &str| Heading::read(key).is_known();
    let by_words = Top::of(source.table(is_known)?)?;
    if has_header != Some(false)
        && guess::is_named_by_headings(&by_words)
        && (has_header.is_some() || as_first_game(&by_words, true)?.is_none())
    {
        return Ok(by_words);
    }
    let top = Top::of(source.table_by_shape(is_known)?)?;
    match has_header {
        Some(true) => Ok(top),
        None if top.table.figures_in_header() == 0 => {
            Ok(as_first_game(&top, false)?.unwrap_or(top))
        }
        _ => Top::of(top.table.without_header()?),
    }
}

/// The same table without a header, if that is really its first game.
fn as_first_game<'a>(top: &Top<'a>, is_named: bool) -> Result<Option<Top<'a>>> {
    let recurs = top.headings.iter().take(top.columns.len()).any(|heading| {
        !heading.is_empty()
            && top.columns.iter().take(32).any(|column| column.cells.contains(heading))
    });
    if !recurs && top.columns.iter().any(|column| column.heading.is_known()) {
        return Ok(None);
    }
    let headless = Top::of(top.table.without_header()?)?;
    Ok(guess::starts_with_game(&headless, recurs && !is_named).then_some(headless))
}
