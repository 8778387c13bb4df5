//! Ratings typed one to a line, where names may hold the very spaces and commas that end them.

use ladderlab_table::{Decimal, Source, SourceBuilder, Unit, declared_separator};
use ladderlab_text::{
    Error, ErrorKind, Result, Text, text,
    typed::{excerpt, half_width},
};

use super::{MAX_RATINGS, figure::figure, spaced::Header, too_many, with_example};

/// What may stand between a name and its rating, the most telling first.
const MARKS: [char; 7] = ['\t', ';', '|', ':', '=', ',', ' '];
const MEDALS: [char; 3] = ['🥇', '🥈', '🥉'];

/// A line's number in its file, and its text.
type Line<'a> = (usize, &'a str);
/// A name and a rating.
type Pair<'a> = (&'a str, &'a str);

/// The lines of `text`, which starts on `first_line` of its file, as a table, and a sentence on how
/// they were read.
pub(super) fn tabulate(
    text: &str,
    first_line: usize,
    decimal: Option<Decimal>,
) -> Result<(Source<'static>, Text)> {
    let text = text.replace("\r\n", "\n");
    let is_padding = |c: char| c.is_whitespace() || ",;|".contains(c);
    let mut lines: Vec<Line> = (first_line..)
        .zip(text.split(['\r', '\n']).map(|line| line.trim_matches(is_padding)))
        .filter(|(_, line)| !line.is_empty() && declared_separator(line).is_none())
        .skip_while(|(_, title)| title.ends_with([':', '：']))
        .take(MAX_RATINGS + 2)
        .collect();
    if lines.len() > MAX_RATINGS + 1 {
        return Err(too_many());
    }
    let header = lines.first().and_then(|(_, line)| Header::read(line));
    lines.drain(..usize::from(header.is_some()));
    let columns = header.as_ref().map_or_else(
        || {
            text!(
                "Each line was read as a name and then its rating.",
                "每一行按队名、天梯分的顺序读取。"
            )
        },
        |header| header.columns.clone(),
    );

    let mut builder = SourceBuilder::default();
    let mut put = |number, (name, rating): Pair| {
        let quoted = unquoted(name).map(|name| name.replace("\"\"", "\""));
        builder.put(number, 0, quoted.as_deref().unwrap_or(name))?;
        builder.put(number, 1, rating)
    };
    if let Some(header) = header.filter(Header::has_other_figures) {
        for &line in &lines {
            let (name, rating) = header.pick(line.1).ok_or_else(|| {
                with_example(refusal(line, |line| {
                    text!("“{line}” does not fit the header.", "“{line}”与表头对不上。")
                }))
            })?;
            put(line.0, (&name, rating))?;
        }
    } else {
        for (line, pair) in lines.iter().zip(pairs(&lines)?) {
            put(line.0, pair)?;
        }
    }
    Ok((builder.finish(&["team", "rating"], decimal)?, columns))
}

fn refusal((number, line): Line, message: fn(String) -> Text) -> Error {
    Unit::Line.blame(number, ErrorKind::Syntax.error(message(excerpt(line))))
}

/// Splits every line at the one mark that suits the most of them.
fn pairs<'a>(lines: &[Line<'a>]) -> Result<Vec<Pair<'a>>> {
    let splits = |mark| lines.iter().take_while(|(_, line)| split(line, mark).is_some()).count();
    let mark = MARKS.into_iter().min_by_key(|&mark| lines.len() - splits(mark)).unwrap_or(' ');
    if let Some(&line) = lines.get(splits(mark)) {
        return Err(with_example(refusal(line, |line| {
            text!("“{line}” is not a name and a rating.", "“{line}”不是一个队名加一个天梯分。")
        })));
    }
    let mut pairs: Vec<_> = lines.iter().filter_map(|(_, line)| split(line, mark)).collect();
    // `Red 1,200` may be Red with 1200, or Red 1 with 200.
    let is_open = |(name, rating): &Pair| rating.len() <= 3 && split(name, ' ').is_some();
    if mark == ','
        && pairs.iter().all(is_open)
        && lines.iter().all(|(_, line)| !line.contains(", "))
    {
        let error = refusal(lines[0], |line| {
            text!(
                "It is unclear where the name ends in “{line}”.",
                "无法确定“{line}”中的队名到哪里结束。"
            )
        });
        return Err(error.help(text!(
            "Leave the commas out of the ratings, or put a space after the one that ends each name.",
            "请去掉天梯分中的逗号，或在队名后的逗号之后加一个空格。"
        )));
    }
    strip_ranks(&mut pairs, mark);
    match pairs.iter().position(|&pair| has_two_figures(pair, mark)) {
        None => Ok(pairs),
        Some(index) => Err(refusal(lines[index], |line| {
            text!("“{line}” has several numbers.", "“{line}”中有多个数字。")
        })
        .help(text!(
            "Put a header above the lines, such as `rank team rating games`, or put the name in \"quotes\".",
            "请在最上面加一行表头，例如 `排名 队名 积分 场次`，或给队名加上英文 \"引号\"。"
        ))),
    }
}

fn unquoted(name: &str) -> Option<&str> {
    name.strip_prefix('"')?.strip_suffix('"')
}

fn is_mark(c: char, mark: char) -> bool {
    half_width(c) == mark || (mark == ' ' && c.is_whitespace())
}

/// The name and the figure after the last `mark`.
fn split(line: &str, mark: char) -> Option<Pair<'_>> {
    let (name, rating) = line.rsplit_once(|c| is_mark(c, mark))?;
    Some((name.trim(), figure(rating)?)).filter(|(name, _)| !name.is_empty())
}

/// Whether the name ends in a figure that could be the rating. The 2 of `Team 2 1500` could not.
fn has_two_figures((name, rating): Pair, mark: char) -> bool {
    let Some((_, last)) = split(name, mark) else { return false };
    let size = |figure: &str| {
        let whole = figure.chars().map(half_width).take_while(|&c| c != '.');
        whole.filter(char::is_ascii_digit).collect::<String>().parse().unwrap_or(u64::MAX)
    };
    mark != ' ' || size(last) >= size(rating).min(100)
}

/// Drops the ranks before the names, if each line has the next rank or shares the last.
fn strip_ranks(pairs: &mut [Pair], mark: char) {
    let ranked = pairs.iter().map(|(name, _)| ranked(name, mark));
    let Some(ranked) = ranked.collect::<Option<Vec<_>>>() else { return };
    // An extract may start at any rank, but one line alone shows no sequence.
    let first = if ranked.len() > 1 { ranked[0].0 } else { 1 };
    let follows = |i: usize| ranked[i].0 == first + i || (i > 0 && ranked[i].0 == ranked[i - 1].0);
    if (0..ranked.len()).all(follows) {
        for (pair, (_, name)) in pairs.iter_mut().zip(ranked) {
            pair.0 = name;
        }
    }
}

/// The rank and the name in `3. Red`, `#3 Red`, `第3名 Red` or `🥉Red`.
fn ranked(name: &str, mark: char) -> Option<(usize, &str)> {
    if let Some(medal) = MEDALS.iter().position(|&medal| name.starts_with(medal)) {
        return Some((medal + 1, name.trim_start_matches(MEDALS).trim_start()));
    }
    let from_rank = name.trim_start_matches(['#', '第']);
    let (rank, rest) = from_rank.split_at(from_rank.find(|c: char| !c.is_ascii_digit())?);
    let is_gap =
        |c| is_mark(c, mark) || is_mark(c, ' ') || matches!(half_width(c), '.' | ')' | '、');
    let name = rest.strip_prefix('名').unwrap_or(rest).trim_start_matches(is_gap);
    (name.len() < rest.len()).then_some((rank.parse::<u32>().ok()? as usize, name))
}
