//! Typed access to a TOML document, with errors that point into it.
//!
//! Serde's messages are English only and carry no suggestion, so the tree is walked directly.

use std::ops::Range;

use ladderlab_text::{Error, ErrorKind, Result, Text, number, text, typed};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
use toml_parser::{Source, lexer::TokenKind};

use super::spelling;

/// How deep TOML's brackets may nest. No format needs more than four levels.
const MAX_BRACKETS: usize = 4;

/// Parses a document, or explains the slips that people make in a rule file's syntax.
pub(super) fn document(source: &str) -> Result<Spanned<DeValue<'_>>> {
    check_depth(source)?;
    let root = DeTable::parse(source).map_err(|error| {
        let span = error.span().unwrap_or(0..0);
        let detail = error.message();
        if detail.contains("duplicate key") {
            return ErrorKind::Syntax
                .error(text!("This key is given twice.", "这个键重复了。"))
                .help(text!("Remove or rename one of them.", "请删除或重命名其中一个。"))
                .at(source, span);
        }
        let message = text!("This is not valid TOML: {detail}.", "这里的 TOML 语法有误。");
        ErrorKind::Syntax.error(message).help(syntax_help(source, span.start)).at(source, span)
    })?;
    Ok(Spanned::new(root.span(), DeValue::Table(root.into_inner())))
}

/// The likeliest cause of a syntax error at this byte.
fn syntax_help(source: &str, at: usize) -> Text {
    let at = source.floor_char_boundary(at);
    let start = source[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = source[start..].lines().next().unwrap_or_default();
    if line.trim_start().starts_with("```") {
        text!("Remove the ``` lines around the rule.", "请删掉规则前后的 ``` 行。")
    } else if line.contains('\r') {
        text!("Save the file with LF or CRLF line ends.", "请用 LF 或 CRLF 换行符保存文件。")
    } else if line.contains(['\u{A0}', '\u{3000}']) {
        text!(
            "This line has a no-break or full-width space. Type a plain one.",
            "这一行含有不间断空格或全角空格，请换成普通空格。"
        )
    } else if line.contains(['“', '”', '，', '＝']) {
        text!(
            "Outside a string, use the plain characters \" , and =.",
            "字符串之外请使用半角的 \" , 和 =。"
        )
    } else if let Some(name) = unquoted_name(line) {
        text!(
            "A name with letters beyond A to Z needs quotes here: write `\"{name}\"`. Formulas use it without them.",
            "含有汉字等字符的名称在这里要加引号：请写成 `\"{name}\"`。在公式中使用时不加引号。"
        )
    } else {
        text!(
            "Write `key = value`, with formulas and text in \"quotes\".",
            "请写成 `键 = 值`，公式和文字要放在半角 \"引号\" 里。"
        )
    }
}

/// The first key on `line` that TOML takes only in quotes, such as that of `[params.系数]`.
fn unquoted_name(line: &str) -> Option<String> {
    let is_wide = |word: &&str| !word.is_ascii();
    let tokens: Vec<_> =
        Source::new(line).lex().filter(|token| token.kind() != TokenKind::Whitespace).collect();
    let keys = tokens.windows(2).filter(|pair| {
        pair[0].kind() == TokenKind::Atom
            && matches!(
                pair[1].kind(),
                TokenKind::Equals | TokenKind::Dot | TokenKind::RightSquareBracket
            )
    });
    keys.map(|pair| &line[pair[0].span().start()..pair[0].span().end()])
        .find(is_wide)
        .map(typed::excerpt)
}

/// `toml` allows 80 brackets with 80 dotted keys in each, a tree deep enough to exhaust the stack.
fn check_depth(source: &str) -> Result<()> {
    let mut closers = Vec::new();
    for token in Source::new(source).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket => closers.push(TokenKind::RightSquareBracket),
            TokenKind::LeftCurlyBracket => closers.push(TokenKind::RightCurlyBracket),
            kind => _ = closers.pop_if(|closer| *closer == kind),
        }
        if closers.len() > MAX_BRACKETS {
            let error = ErrorKind::Limit.error(text!(
                "Tables and lists nest over {MAX_BRACKETS} levels deep.",
                "表和列表嵌套超过了 {MAX_BRACKETS} 层。"
            ));
            let help = text!("Look for a missing `}}` or `]`.", "请检查是否漏了 `}}` 或 `]`。");
            return Err(error.help(help).at(source, token.span().start()..token.span().end()));
        }
    }
    Ok(())
}

/// A value and where it stands.
#[derive(Clone)]
pub(super) struct Field<'a> {
    source: &'a str,
    /// Its dotted key, such as `domain.gap`.
    pub(super) path: String,
    pub(super) key: &'a str,
    pub(super) key_span: Range<usize>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    pub(super) fn root(source: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { source, path: String::new(), key: "", key_span: 0..0, value }
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.value.span()
    }

    /// An error that says what this field should have been.
    pub(super) fn must_be(&self, expected: &Text) -> Error {
        let (path, Text { en, zh }) = (&self.path, expected);
        Error::new(text!("`{path}` must be {en}.", "`{path}` 必须是{zh}。"))
            .at(self.source, self.span())
    }

    /// Puts an error at this field's value.
    pub(super) fn blame(&self, error: Error) -> Error {
        error.at(self.source, self.span())
    }

    /// Refuses a table that has any of these keys, which belong to another format.
    pub(super) fn refuse_any(&self, keys: &[&str], help: &Text) -> Result<()> {
        let Some(stranger) = self.entries()?.into_iter().find(|entry| keys.contains(&entry.key))
        else {
            return Ok(());
        };
        let error =
            ErrorKind::Unknown.error(text!("Unknown key `{}`.", "未知的键 `{}`。", stranger.key));
        Err(stranger.blame_key(error.help(help.clone())))
    }

    /// The items of a list.
    pub(super) fn items(&self) -> Result<Vec<Self>> {
        let items = self
            .value
            .get_ref()
            .as_array()
            .ok_or_else(|| self.must_be(&text!("a list", "一个列表")))?;
        Ok(items.iter().map(|value| Self { value, ..self.clone() }).collect())
    }

    /// Puts an error at this field's key.
    pub(super) fn blame_key(&self, error: Error) -> Error {
        error.at(self.source, self.key_span.clone())
    }

    /// Puts an error at some bytes of this field's string.
    pub(super) fn blame_inside(&self, error: Error, bytes: Range<usize>) -> Error {
        let span = self.span();
        let exact = self.value.get_ref().as_str().and_then(|content| {
            spelling::locate(&self.source[span.clone()], content, bytes)
                .map(|inside| span.start + inside.start..span.start + inside.end)
        });
        error.at(self.source, exact.unwrap_or(span))
    }

    pub(super) fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    /// The entries of a table, in file order.
    pub(super) fn entries(&self) -> Result<Vec<Self>> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.must_be(&text!("a table", "一个表")))?;
        let mut entries: Vec<Self> = Vec::new();
        for (key, value) in table {
            let dot = if self.path.is_empty() { "" } else { "." };
            let path = format!("{}{dot}{}", self.path, typed::excerpt(key.get_ref()));
            let field = Self { path, key: key.get_ref(), key_span: key.span(), value, ..*self };
            let place = entries.partition_point(|entry| entry.key_span.start < key.span().start);
            entries.insert(place, field);
        }
        Ok(entries)
    }

    /// A table that may hold these keys and no others.
    pub(super) fn record(&self, keys: &[&str]) -> Result<Record<'a>> {
        let entries = self.entries()?;
        if let Some(stranger) = entries.iter().find(|entry| !keys.contains(&entry.key)) {
            let path = &stranger.path;
            let error =
                ErrorKind::Unknown.error(text!("Unknown key `{path}`.", "未知的键 `{path}`。"));
            let error = error.suggest(&typed::excerpt(stranger.key), keys.iter().copied());
            return Err(stranger.blame_key(error));
        }
        Ok(Record { table: self.clone(), entries })
    }

    pub(super) fn number(&self) -> Result<f64> {
        let value = match self.value.get_ref() {
            DeValue::Integer(n) if n.radix() == 10 => number::literal(n.as_str()),
            DeValue::Integer(n) => {
                i64::from_str_radix(n.as_str(), n.radix()).ok().map(|n| n as f64)
            }
            DeValue::Float(x) => number::literal(x.as_str()),
            _ => None,
        };
        let value = value.ok_or_else(|| {
            let error = self.must_be(&text!("a number", "数字"));
            match self.value.get_ref().as_str().map(number::parse) {
                Some(Ok(meant)) => {
                    let meant = number::exact(meant);
                    error.help(text!(
                        "Write {meant}, without quotes.",
                        "请直接写 {meant}，不加引号。"
                    ))
                }
                _ => error
                    .help(text!("Write it in digits, without quotes.", "请直接写数字，不加引号。")),
            }
        })?;
        number::check(value).map_err(|error| error.at(self.source, self.span()))
    }

    pub(super) fn count(&self, lowest: usize, highest: usize) -> Result<usize> {
        let value = self.number()?;
        (lowest..=highest).find(|&n| n as f64 == value).ok_or_else(|| {
            self.must_be(&text!(
                "a whole number from {lowest} to {highest}",
                " {lowest} 到 {highest} 的整数"
            ))
        })
    }

    pub(super) fn numbers(&self, count: usize) -> Result<Vec<f64>> {
        let items = self.items().ok().filter(|items| items.len() == count);
        let expected = || text!("a list of {count} numbers", " {count} 个数字组成的列表");
        let items = items.ok_or_else(|| self.must_be(&expected()))?;
        items.iter().map(Self::number).collect()
    }

    pub(super) fn flag(&self) -> Result<bool> {
        let flag = self.value.get_ref().as_bool();
        flag.ok_or_else(|| self.must_be(&text!("true or false", " true 或 false")))
    }

    pub(super) fn string(&self) -> Result<&'a str> {
        let string = self.value.get_ref().as_str();
        string.ok_or_else(|| self.must_be(&text!("text in quotes", "带引号的文字")))
    }

    /// A formula's text. A bare number is the formula for that number.
    pub(super) fn formula(&self) -> Result<String> {
        let string = self.string().map(str::to_owned);
        string.or_else(|error| self.number().map(number::exact).map_err(|_| error))
    }

    /// A plain string, or one for each language. A missing language borrows the other.
    pub(super) fn text(&self) -> Result<Text> {
        Ok(self.wordings()?.map(|wording| typed::printable(wording).into_owned()))
    }

    fn wordings(&self) -> Result<Text> {
        if !self.is_table() {
            return self.string().map(Text::from);
        }
        let record = self.record(&["en", "zh"])?;
        let (en, zh) = (record.optional("en", Self::string)?, record.optional("zh", Self::string)?);
        let either = en.or(zh).map_or_else(|| record.required("en")?.string(), Ok)?;
        Ok(Text { en: en.unwrap_or(either).to_owned(), zh: zh.unwrap_or(either).to_owned() })
    }
}

/// A table whose keys are all known.
pub(super) struct Record<'a> {
    table: Field<'a>,
    entries: Vec<Field<'a>>,
}

impl<'a> Record<'a> {
    pub(super) fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    pub(super) fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Field<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Its `min` and `max`.
    pub(super) fn ends(&self) -> Result<[Option<f64>; 2]> {
        match [self.optional("min", Field::number)?, self.optional("max", Field::number)?] {
            [Some(low), Some(high)] if low > high => {
                Err(self.required("max")?.must_be(&text!("at least `min`", "不小于 `min` 的数")))
            }
            ends => Ok(ends),
        }
    }

    pub(super) fn required(&self, key: &str) -> Result<&Field<'a>> {
        self.get(key).ok_or_else(|| {
            let (table, value) = (&self.table.path, sample_value(key));
            let help = match key {
                "domain" | "win" | "next" => {
                    text!("Add a `[{key}]` table.", "请添加 `[{key}]` 表。")
                }
                _ if table.is_empty() => text!(
                    "Add `{key} = {value}` above the first table.",
                    "请在第一个表之前添加 `{key} = {value}`。"
                ),
                _ => text!(
                    "Add `{key} = {value}` to `{table}`.",
                    "请在 `{table}` 中添加 `{key} = {value}`。"
                ),
            };
            self.table.blame_key(
                ErrorKind::Missing.error(text!("`{key}` is missing.", "缺少 `{key}`。")).help(help),
            )
        })
    }
}

/// What a missing key might be given.
fn sample_value(key: &str) -> &'static str {
    match key {
        "format" => "1",
        "kind" => "\"ladder\"",
        "name" | "en" | "formula" | "winner" | "loser" | "underdog" | "favourite" => "\"…\"",
        "scores" | "ratings" => "[…, …]",
        _ => "…",
    }
}
