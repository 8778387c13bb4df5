//! Rows that hold no game that can be rated, and how many of them a log may have.

use ladderlab_table::Unit;
use ladderlab_text::{Error, ErrorKind, Result, Text, text};

/// How many byes, forfeits and remarks do not count against a log.
const EXCUSED: usize = 5;
/// How many lines a note lists for each cause.
pub(super) const LISTED: usize = 50;
/// More than any log within the limits could make up for.
const HOPELESS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Bye,
    Forfeit,
    /// A round or a date, above its games.
    Title,
    /// Other words between the games, or a footer.
    Remark,
    SelfPlay,
    Unreadable,
}

impl Cause {
    const ALL: [Self; 6] =
        [Self::Bye, Self::Forfeit, Self::Title, Self::Remark, Self::SelfPlay, Self::Unreadable];

    pub(super) fn because(self, error: Error) -> Skip {
        Skip::Odd(self, error)
    }

    fn name(self) -> Text {
        match self {
            Self::Bye => text!("a bye", "轮空"),
            Self::Forfeit => text!("a forfeit", "弃权"),
            Self::Title => text!("a title", "小标题"),
            Self::Remark => text!("no game", "不是比赛"),
            Self::SelfPlay => text!("a team against itself", "自己对自己"),
            Self::Unreadable => text!("a missing or unreadable result", "结果缺失或无法读取"),
        }
    }
}

/// Why a row gives no game.
pub(super) enum Skip {
    /// It has nothing in the table's columns.
    Blank,
    Unplayed,
    Odd(Cause, Error),
    /// To go on without it would give a wrong table.
    Fatal(Error),
}

impl From<Error> for Skip {
    fn from(error: Error) -> Self {
        match error.kind {
            ErrorKind::Syntax | ErrorKind::Missing => Self::Odd(Cause::Unreadable, error),
            _ => Self::Fatal(error),
        }
    }
}

/// The rows that were skipped.
#[derive(Default)]
pub(super) struct Skipped {
    pub(super) unplayed: usize,
    first_unplayed: Option<usize>,
    /// For each cause, the lines.
    lines: [Vec<u32>; Cause::ALL.len()],
    /// What is wrong with the first odd row, and with the first that nothing excuses.
    first: [Option<Error>; 2],
}

impl Skipped {
    /// Counts a row, or refuses it.
    pub(super) fn add(&mut self, line: usize, skip: Skip, is_strict: bool) -> Result<()> {
        match skip {
            Skip::Blank => {}
            Skip::Unplayed => {
                self.unplayed += 1;
                self.first_unplayed.get_or_insert(line);
            }
            Skip::Odd(cause, error) if !is_strict => {
                self.lines[cause as usize].push(line as u32);
                let is_grave = matches!(cause, Cause::SelfPlay | Cause::Unreadable);
                self.first[usize::from(is_grave)].get_or_insert(error);
                if self.odd() > HOPELESS {
                    return Err(self.refusal());
                }
            }
            Skip::Odd(_, error) | Skip::Fatal(error) => return Err(error),
        }
        Ok(())
    }

    pub(super) fn odd(&self) -> usize {
        self.lines.iter().map(Vec::len).sum()
    }

    /// Refuses if over a fifth of the rows are odd, beside games on these `lines`. Titles and a
    /// footer that is not far longer than the log do not count, nor do a few rows that say what
    /// they are. If the user chose the columns, no such row does, and no team against itself.
    pub(super) fn check(&self, lines: &[u32], is_chosen: bool) -> Result<()> {
        let [byes, forfeits, titles, remarks, own, _] = &self.lines;
        let below = remarks.iter().filter(|&line| lines.last().is_some_and(|last| line > last));
        let footer = below.count().min(EXCUSED + 2 * lines.len());
        let named = byes.len() + forfeits.len() + remarks.len() - footer;
        let excused =
            titles.len() + footer + if is_chosen { named + own.len() } else { named.min(EXCUSED) };
        let is_too_many = 5 * (self.odd() - excused) > lines.len() + self.odd();
        if is_too_many || (lines.is_empty() && self.odd() > 0) {
            Err(self.refusal())
        } else {
            Ok(())
        }
    }

    fn refusal(&self) -> Error {
        let first = self.first.iter().rev().flatten().next();
        let Text { en, zh } = first.map(|error| error.message.clone()).unwrap_or_default();
        let count = self.odd();
        let error = ErrorKind::Columns.error(text!(
            "{en} More than a fifth of the rows are odd ({count}), so the log is probably being read wrongly.",
            "{zh}超过五分之一的行有异常（共 {count} 行），很可能是读法不对。"
        ));
        let Text { en, zh } =
            first.and_then(|error| error.help.as_deref()).map_or_else(Text::default, |help| Text {
                en: format!("{} ", help.en),
                zh: help.zh.clone(),
            });
        error.help(text!(
            "{en}Mend those rows, or choose the columns.",
            "{zh}请修正这些行，或自行指定各列。"
        ))
    }

    pub(super) fn notes(&self, unit: Unit) -> Vec<Text> {
        let unplayed = self.first_unplayed.map(|line| {
            let (count, Text { en, zh }) = (self.unplayed, unit.name(line));
            let (games, en) = (if count == 1 { "game" } else { "games" }, en.to_lowercase());
            text!(
                "Skipped {count} unplayed {games}, starting at {en}.",
                "跳过了 {count} 场未进行的比赛，始于{zh}。"
            )
        });
        let causes = Cause::ALL.into_iter().zip(&self.lines).filter(|(_, lines)| !lines.is_empty());
        let (en, zh): (Vec<_>, Vec<_>) = causes
            .map(|(cause, lines)| {
                let (name, lines) = (cause.name(), name_lines(unit, lines));
                (format!("{} ({})", name.en, lines.en), format!("{}（{}）", name.zh, lines.zh))
            })
            .unzip();
        let (count, en, zh) = (self.odd(), en.join("; "), zh.join("；"));
        let rows = if count == 1 { "row" } else { "rows" };
        let odd = (count > 0).then(|| {
            text!("Skipped {count} odd {rows}: {en}.", "跳过了 {count} 个异常的行：{zh}。")
        });
        unplayed.into_iter().chain(odd).collect()
    }
}

/// `lines 3, 8`, to stand within a sentence.
pub(super) fn name_lines(unit: Unit, lines: &[u32]) -> Text {
    let more = (lines.len() > LISTED).then(|| "…".to_owned());
    let numbers: Vec<_> = lines.iter().take(LISTED).map(u32::to_string).chain(more).collect();
    let (en, zh, s) =
        (numbers.join(", "), numbers.join("、"), if lines.len() == 1 { "" } else { "s" });
    match unit {
        Unit::Line => text!("line{s} {en}", "第 {zh} 行"),
        Unit::Record => text!("record{s} {en}", "第 {zh} 条记录"),
    }
}
