//! Ratings typed one to a line, where names may hold the very spaces and commas that end them.

use ladderlab_table::{Decimal, Source, SourceBuilder, Unit};
use ladderlab_text::{
    Error, ErrorKind, Result, Text, text,
    typed::{excerpt, half_width},
};

use super::{
    cells::{are_ranks, figure, split_rank, without_trend, without_unit},
    copied,
    entries::Entries,
    spaced::Header,
    with_example,
};

/// What may stand between a name and its rating, the most telling first.
const MARKS: [char; 7] = ['\t', ';', '|', ':', '=', ',', ' '];

/// A line's number in its file, and its text.
type Line<'a> = (usize, &'a str);
/// A name and a rating.
type Pair<'a> = (&'a str, &'a str);

/// The entries of a line such as `Today: Ann 1620, Bo 1580, Cy 1490`, or else the line.
pub(super) fn listed(line: &str) -> impl Iterator<Item = &str> {
    const COMMAS: &[char] = &['、', '，', ',', '；'];
    let is_entry = |entry: &str| {
        entry.trim_start().starts_with(char::is_alphabetic)
            && without_unit(entry).ends_with(char::is_numeric)
    };
    let is_list =
        |list: &&str| list.split(COMMAS).nth(2).is_some() && list.split(COMMAS).all(is_entry);
    let whole = line.trim_end_matches(['。', '.']);
    let after_title = whole
        .split_once([':', '：'])
        .filter(|parts| !parts.0.contains(COMMAS))
        .map(|parts| parts.1);
    let list = after_title.into_iter().chain([whole]).find(is_list);
    list.map_or(line.split(&COMMAS[..0]), |list| list.split(COMMAS))
}

/// The lines as a table, and a sentence on how they were read.
pub(super) fn tabulate(
    lines: &[Line],
    decimal: Option<Decimal>,
) -> Result<(Source<'static>, Text)> {
    let is_padding = |c: char| c.is_whitespace() || ",;|".contains(c);
    let lines = lines.iter().map(|&(number, line)| (number, line.trim_matches(is_padding)));
    let mut lines: Vec<_> = lines.filter(|(_, line)| !line.is_empty()).collect();
    let header = (0..lines.len().min(5)).find_map(|at| Some((at, Header::read(lines[at].1)?)));
    let header = header
        .filter(|&(at, _)| lines[..at].iter().all(|line| !line.1.ends_with(char::is_numeric)));
    let header = header.map(|(at, header)| {
        lines.drain(..=at);
        header
    });
    let left_out = drop_chatter(&mut lines);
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
        builder.push(number, [quoted.as_deref().unwrap_or(name), rating])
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
        let may_fall = lines
            .iter()
            .any(|line| line.1.contains(" +") && without_trend(line.1, false) != line.1);
        let bare: Vec<_> = lines
            .iter()
            .map(|&(at, line)| (at, without_unit(without_trend(without_record(line), may_fall))))
            .collect();
        let pairs = match in_brackets(&lines).map_or_else(|| pairs(&bare), Ok) {
            Ok(pairs) => pairs,
            Err(error) => {
                return Entries::by_figures(&lines)
                    .and_then(|it| copied::tabulate(it, decimal).ok())
                    .ok_or(error);
            }
        };
        for (line, pair) in lines.iter().zip(pairs) {
            put(line.0, pair)?;
        }
    }
    let (Text { en, zh }, left_out) = (&columns, left_out.join(", "));
    let said = text!("{en} Lines left out: {left_out}.", "{zh}未读取的行：{left_out}。");
    Ok((
        builder.finish(&["team", "rating"], decimal)?,
        if left_out.is_empty() { columns } else { said },
    ))
}

/// Drops a title above the list and, if the list is ranked, any words below it. Gives their numbers.
fn drop_chatter(lines: &mut Vec<Line>) -> Vec<String> {
    let rank = |line: &Line| split_rank(line.1, |_| false).map(|it| it.0);
    let top = lines
        .windows(2)
        .take(10)
        .position(|pair| rank(&pair[0]) == Some(1) && matches!(rank(&pair[1]), Some(1 | 2)));
    let is_title = |line: &&Line| {
        line.1.ends_with([':', '：'])
            || !line.1.contains(char::is_numeric)
            || is_dated_title(line.1)
    };
    let start = top.unwrap_or_else(|| {
        lines.iter().take_while(is_title).count().min(lines.len().saturating_sub(1))
    });
    // Where all the rest have ranks, a last line without one is a footer even if it has figures.
    let is_ranked =
        top.is_some() && lines[start..].iter().rev().skip(1).all(|it| rank(it).is_some());
    let is_footer = |line: &&Line| match top {
        Some(_) => rank(line).is_none() && (is_ranked || is_title(line)),
        None => is_dated_title(line.1),
    };
    let below = lines[start..].iter().skip(1).rev().take_while(is_footer).count();
    let below = lines.split_off(lines.len() - below);
    lines.drain(..start).chain(below).take(20).map(|line| line.0.to_string()).collect()
}

/// Whether a line is like `Club ladder, March 2025`, whose year is no rating.
fn is_dated_title(line: &str) -> bool {
    const WORDS: [&str; 11] = [
        "season",
        "ladder",
        "leaderboard",
        "ranking",
        "ratings",
        "standings",
        "updated",
        "榜",
        "排名",
        "赛季",
        "更新",
    ];
    let (words, year) = line.split_at(line.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let words = words.to_lowercase();
    year.parse().is_ok_and(|year: u32| (2015..2050).contains(&year))
        && WORDS.iter().any(|word| words.contains(word))
}

fn refusal((number, line): Line, message: fn(String) -> Text) -> Error {
    Unit::Line.blame(number, ErrorKind::Syntax.error(message(excerpt(line))))
}

/// Splits every line at the one mark that suits the most of them.
fn pairs<'a>(lines: &[Line<'a>]) -> Result<Vec<Pair<'a>>> {
    let splits = |mark| lines.iter().take_while(|(_, line)| split(line, mark).is_some()).count();
    let mark = MARKS.into_iter().min_by_key(|&mark| lines.len() - splits(mark)).unwrap_or(' ');
    if let Some(&line) = lines.get(splits(mark)) {
        if let Some(mut pairs) = run_together(lines) {
            strip_ranks(&mut pairs, ' ');
            return Ok(pairs);
        }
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

/// Lines such as `Ann (1620)`, unless most have a figure before the brackets too.
fn in_brackets<'a>(lines: &[Line<'a>]) -> Option<Vec<Pair<'a>>> {
    let pair = |&(_, line): &Line<'a>| {
        let (name, rating) = line.strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
        Some((name.trim(), figure(rating).filter(|it| it.starts_with(char::is_numeric))?))
    };
    let mut pairs: Vec<_> = lines.iter().map(pair).collect::<Option<_>>()?;
    strip_ranks(&mut pairs, ':');
    let has_figure = |pair: &&Pair| MARKS.iter().any(|&mark| split(pair.0, mark).is_some());
    (2 * pairs.iter().filter(has_figure).count() <= pairs.len()).then_some(pairs)
}

/// Lines such as `张伟1620`, if every rating has three or four digits.
fn run_together<'a>(lines: &[Line<'a>]) -> Option<Vec<Pair<'a>>> {
    let pair = |&(_, line): &Line<'a>| {
        let (name, rating) =
            line.split_at(line.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let is_apart = name.ends_with(|c: char| !c.is_ascii() || c == ' ');
        (is_apart && (3..=4).contains(&rating.len())).then_some((name.trim(), rating))
    };
    lines.iter().map(pair).collect()
}

/// A line without the `20胜4负` or `20W-4L` that ends it.
fn without_record(line: &str) -> &str {
    let is_record = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            && word.contains(['胜', 'W'])
            && word.chars().all(|c| c.is_ascii_digit() || "胜平和负败WDL-/".contains(c))
    };
    line.rsplit_once(' ')
        .filter(|parts| is_record(parts.1))
        .map_or(line, |parts| parts.0.trim_end())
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
    let name = name.trim();
    let name = [" -", "—", " –", " •", " ·", " →"]
        .iter()
        .find_map(|dash| name.strip_suffix(dash))
        .unwrap_or(name);
    Some((name.trim_end_matches(['—', ' ']), figure(rating)?)).filter(|(name, _)| !name.is_empty())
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
    let ranked = pairs
        .iter()
        .map(|(name, _)| split_rank(name, |c| is_mark(c, mark)).filter(|it| !it.1.is_empty()));
    let Some(ranked) = ranked.collect::<Option<Vec<_>>>() else { return };
    if are_ranks(&ranked.iter().map(|it| it.0).collect::<Vec<_>>()) {
        for (pair, (_, name)) in pairs.iter_mut().zip(ranked) {
            pair.0 = name;
        }
    }
}
