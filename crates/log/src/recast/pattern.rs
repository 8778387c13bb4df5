//! Lines that follow the user's pattern, such as `{team} vs {team}: {winner} wins`.

use std::{collections::VecDeque, ops::Range};

use ladderlab_table::{Source, SourceBuilder};
use ladderlab_text::{
    Error, ErrorKind, Result, Text, text,
    typed::{excerpt, half_width},
};

use super::unread::Unread;
use crate::{
    heading::Heading,
    typed::{LONGEST, lines},
    words::Kind,
};

/// The longest pattern and the longest number, in bytes.
const MAX_PATTERN: usize = 300;
const MAX_NUMBER: usize = 32;

/// How Cute Chess and fastchess report a game, among much else.
const ENGINE_MATCH: &str = "Finished game {} ({white} vs {black}): {result} {}";

#[derive(Clone, Copy, PartialEq)]
enum Piece<'a> {
    Letter(char),
    /// One space or more, or the end of the line.
    Gap,
    /// A field under this heading.
    Number(&'a str),
    Text(&'a str),
    /// `{}`, which is anything or nothing.
    Rest,
}

impl<'a> Piece<'a> {
    fn field(heading: &'a str) -> Self {
        if heading.is_empty() {
            Self::Rest
        } else if Heading::read(heading).is_any(&[Kind::Score, Kind::Points, Kind::Place]) {
            Self::Number(heading)
        } else {
            Self::Text(heading)
        }
    }

    fn heading(self) -> Option<&'a str> {
        if let Self::Number(heading) | Self::Text(heading) = self { Some(heading) } else { None }
    }

    /// How much of the start of `text` it takes. Only free text can later take more.
    fn least(self, text: &str) -> Option<usize> {
        let length = match self {
            Self::Rest => return Some(0),
            Self::Letter(letter) => {
                text.chars().next().filter(|&it| half_width(it) == half_width(letter))?.len_utf8()
            }
            Self::Gap if text.is_empty() => return Some(0),
            Self::Gap => text.len() - text.trim_start().len(),
            Self::Text(_) => text.chars().next()?.len_utf8(),
            Self::Number(_) => {
                let text = &text[..text.floor_char_boundary(MAX_NUMBER)];
                let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
                let rest = digits.trim_start_matches(|c: char| c.is_numeric() || c == '.');
                let number = text[..text.len() - rest.len()].trim_end_matches('.');
                if number.ends_with(char::is_numeric) { number.len() } else { 0 }
            }
        };
        (length > 0).then_some(length)
    }
}

/// The pieces of one line of a pattern.
fn parse(mut line: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some(first) = line.chars().next() {
        let field = line.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let (piece, rest) = match field.filter(|(heading, _)| !heading.contains('{')) {
            Some((heading, rest)) => (Piece::field(heading.trim()), rest),
            None if first.is_whitespace() => (Piece::Gap, line.trim_start()),
            None => (Piece::Letter(first), &line[first.len_utf8()..]),
        };
        pieces.push(piece);
        line = rest;
    }
    pieces
}

/// The fields of a line that fits. As in matching a glob, free text takes as little as it can, and
/// only the last of it is ever made longer, so the time is at most the product of the two lengths.
fn fields<'a>(pieces: &[Piece], line: &'a str) -> Option<Vec<&'a str>> {
    if line.len() > LONGEST {
        return None;
    }
    let mut spans: Vec<Range<usize>> = Vec::new();
    loop {
        let at = spans.last().map_or(0, |span| span.end);
        match pieces.get(spans.len()).map(|piece| piece.least(&line[at..])) {
            None if at == line.len() => break,
            Some(Some(length)) => spans.push(at..at + length),
            _ => {
                let is_free = |piece: &Piece| matches!(piece, Piece::Text(_) | Piece::Rest);
                let free = pieces[..spans.len()].iter().rposition(is_free)?;
                spans.truncate(free + 1);
                spans[free].end += line[spans[free].end..].chars().next()?.len_utf8();
            }
        }
    }
    let headed = pieces.iter().zip(spans).filter(|(piece, _)| piece.heading().is_some());
    Some(headed.map(|(_, span)| line[span].trim()).collect())
}

/// A row for each of the first `rows` stretches of lines that fit `pattern`, and a column for each field.
pub(super) fn convert(pattern: &str, source: &Source, rows: usize) -> Result<Source<'static>> {
    if pattern.len() > MAX_PATTERN {
        return Err(ErrorKind::Limit.error(text!(
            "A pattern may take at most {MAX_PATTERN} bytes.",
            "模板不能超过 {MAX_PATTERN} 字节。"
        )));
    }
    let pattern: Vec<_> =
        pattern.split("\\n").map(str::trim).filter(|line| !line.is_empty()).map(parse).collect();
    let headings: Vec<_> = pattern.iter().flatten().filter_map(|piece| piece.heading()).collect();
    if headings.len() < 2 {
        return Err(unfit(text!(
            "The pattern has fewer than two fields.",
            "模板中的字段不足两个。"
        )));
    }
    let (mut builder, mut window) = (SourceBuilder::default(), VecDeque::new());
    let (mut games, mut unread) = (0, Unread::default());
    for (number, line) in lines(&source.text) {
        window.push_back((number + source.first_line - 1, line));
        let parts =
            pattern.iter().enumerate().map(|(at, pieces)| fields(pieces, window.get(at)?.1));
        if let Some(game) = parts.collect::<Option<Vec<_>>>() {
            builder.push(window[0].0, game.concat())?;
            window.clear();
            games += 1;
        } else if window.len() == pattern.len() {
            unread.extend(window.pop_front());
        }
        if games == rows {
            break;
        }
    }
    unread.extend(window);
    if games == 0 {
        let line = excerpt(unread.example());
        return Err(unfit(text!(
            "No line fits the pattern. One reads “{line}”.",
            "没有一行符合模板。其中一行是“{line}”。"
        )));
    }
    let notes = unread.notes(source.unit, text!("does not fit the pattern", "不符合模板"));
    Ok(Source { notes, ..builder.finish(&headings, source.decimal)? })
}

/// The games in the output of an engine match, if `source` is that.
pub(super) fn engine_match(source: &Source, rows: usize) -> Result<Option<Source<'static>>> {
    const SAMPLED_LINES: usize = 200;
    let pieces = parse(ENGINE_MATCH);
    if !lines(&source.text).take(SAMPLED_LINES).any(|line| fields(&pieces, line.1).is_some()) {
        return Ok(None);
    }
    Ok(Some(Source { notes: Vec::new(), ..convert(ENGINE_MATCH, source, rows)? }))
}

fn unfit(error: Text) -> Error {
    ErrorKind::Syntax.error(error).help(text!(
        "Copy a whole line, and put fields for what changes: `{{team}} beat {{team}} by {{score}} to {{score}} {{}}`. `{{}}` is anything, and `\\n` starts the next line.",
        "请抄下完整的一行，把会变的部分换成字段：`{{队伍}} 以 {{得分}}:{{得分}} 战胜 {{队伍}}{{}}`。`{{}}` 表示任意内容，`\\n` 表示换行。"
    ))
}
