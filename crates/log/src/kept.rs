//! The columns that are kept for a rule's game inputs.

use ladderlab_rating::Variable;
use ladderlab_table::{Row, key};
use ladderlab_text::{Error, ErrorKind, Result, Text, number::show, text, typed::excerpt};

use crate::{Log, texts::Texts};

#[derive(Clone, Debug)]
pub(super) struct Kept {
    column: usize,
    pub(super) texts: Texts,
    /// The number that each stored text is, if any.
    numbers: Vec<Option<f64>>,
}

impl Kept {
    /// One for each of the `wanted` columns that is among `headings`.
    pub(super) fn all(headings: &[String], wanted: &[String]) -> Vec<Self> {
        let keys: Vec<_> = wanted.iter().map(|name| key(name)).collect();
        let is_wanted = |&column: &usize| keys.contains(&key(&headings[column]));
        let empty = |column| Self { column, texts: Texts::default(), numbers: Vec::new() };
        (0..headings.len()).filter(is_wanted).map(empty).collect()
    }

    pub(super) fn push(&mut self, row: Row) {
        let cell = row.text(self.column);
        if self.texts.push(cell) {
            self.numbers
                .push(cell.contains(char::is_numeric).then(|| row.figure(cell).ok()).flatten());
        }
    }
}

#[doc(hidden)]
impl Log {
    /// Each game's value of a game input, unless the log has no column for it.
    pub fn values_of(&self, input: &Variable) -> Result<Option<Vec<f64>>> {
        let Some(column) = self.column_of(input)? else { return Ok(None) };
        let (name, heading) = (&input.name, excerpt(&self.headings[column]));
        let kept = self.games.kept.iter().find(|kept| kept.column == column).ok_or_else(|| {
            Error::new(text!(
                "The log was read without its column `{heading}`, which the rule needs.",
                "读取对局记录时没有保留规则所需的 `{heading}` 列。"
            ))
            .help(text!(
                "Read it with `LogOptions::keep_for`.",
                "请用 `LogOptions::keep_for` 读取。"
            ))
        })?;
        let stored = kept.texts.stored().zip(&kept.numbers);
        let values: Vec<_> = stored.map(|(cell, &number)| input.in_cell(cell, number)).collect();
        let value = |(game, &index): (usize, &u32)| {
            values[index as usize].ok_or_else(|| {
                let cell = excerpt(kept.texts.get(index as usize));
                let error = ErrorKind::Syntax.error(text!(
                    "“{cell}” in column `{heading}` is not a clear number, yes or no, as the rule's `{name}` must be.",
                    "`{heading}` 列中的“{cell}”不是明确的数字、是或否，无法作为规则的 `{name}`。"
                ));
                self.blame(game, error.help(text!(
                    "Mend the cell, or say in the rule what each word stands for, with `values`.",
                    "请修正这一格，或在规则中用 `values` 写明每个词代表的数。"
                )))
            })
        };
        kept.texts.games.iter().enumerate().map(value).collect::<Result<_>>().map(Some)
    }

    /// A note on the words in a game input's column that its `values` do not list.
    pub fn unlisted(&self, input: &Variable) -> Option<Text> {
        const SHOWN: usize = 4;
        let column = self.column_of(input).ok().flatten().filter(|_| !input.values.is_empty())?;
        let kept = self.games.kept.iter().find(|kept| kept.column == column)?;
        let mut words = Vec::new();
        for (cell, &number) in kept.texts.stored().zip(&kept.numbers) {
            let is_unlisted = || {
                input.named(cell).is_none() && input.in_cell(cell, number) == Some(input.default)
            };
            if words.len() <= SHOWN && !cell.is_empty() && !words.contains(&cell) && is_unlisted() {
                words.push(cell);
            }
        }
        let shown = |(at, word): (usize, &&str)| {
            if at < SHOWN { format!("“{}”", excerpt(word)) } else { "…".into() }
        };
        let (list, name, default) = (
            words.iter().enumerate().map(shown).collect::<Vec<_>>().join(", "),
            &input.name,
            show(input.default),
        );
        (!words.is_empty()).then(|| {
            text!(
                "`{name}` takes its default, {default}, for what its `values` do not list: {list}.",
                "`{name}` 的 `values` 没有列出以下内容，它们都取默认值 {default}：{list}。"
            )
        })
    }

    /// The column with just that heading, or else with that heading in any case or spacing.
    fn column_of(&self, input: &Variable) -> Result<Option<usize>> {
        let (name, columns) = (&input.column, || 0..self.headings.len());
        let mut found: Vec<_> =
            columns().filter(|&column| self.headings[column] == *name).collect();
        if found.is_empty() {
            found.extend(columns().filter(|&column| key(&self.headings[column]) == key(name)));
        }
        let [first, second, ..] = found[..] else { return Ok(found.pop()) };
        let (first, second, name) = (first + 1, second + 1, excerpt(name));
        Err(Error::new(text!(
            "Columns {first} and {second} are both called `{name}`, which the rule reads.",
            "第 {first} 列和第 {second} 列都叫 `{name}`，而规则要读取这一列。"
        ))
        .help(text!("Rename or remove one of them.", "请重命名或删除其中一列。")))
    }
}
