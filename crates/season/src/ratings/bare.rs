//! Ratings typed one to a line, where names may hold the very spaces and commas that end them.

use ladderlab_rating::{
    Error, Result, text,
    typed::{excerpt, half_width},
};

use super::{RATING, is_among, with_example};
use crate::table::{Decimal, Draft, Source, Unit, declared_separator, key};

/// What may stand between a name and its rating, the most telling first.
const MARKS: [char; 7] = ['\t', ';', '|', ':', '=', ',', ' '];

/// The lines of `text`, which starts on `first_line` of its file, as a table.
pub(super) fn tabulate(
    text: &str,
    first_line: usize,
    decimal: Option<Decimal>,
) -> Result<Source<'static>> {
    let text = text.replace("\r\n", "\n");
    let mut lines: Vec<_> = (first_line..)
        .zip(text.split(['\r', '\n']))
        .map(|(number, line)| {
            (number, line.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c)))
        })
        .filter(|(_, line)| !line.is_empty() && declared_separator(line).is_none())
        .collect();
    // A header without separators, as in `rank team rating`.
    if lines
        .first()
        .and_then(|(_, line)| line.split_whitespace().last())
        .is_some_and(|word| is_among(RATING, &key(word)))
    {
        lines.remove(0);
    }
    let splits = |mark| lines.iter().take_while(|(_, line)| split(line, mark).is_some()).count();
    let mark = MARKS.into_iter().min_by_key(|&mark| lines.len() - splits(mark)).unwrap_or(' ');
    let refusal = |(number, line): (usize, &str), message: fn(String) -> _| {
        Unit::Line.blame(number, with_example(Error::new(message(excerpt(line)))))
    };
    if let Some(&line) = lines.get(splits(mark)) {
        return Err(refusal(line, |line| {
            text!("“{line}” is not a name and a rating.", "“{line}”不是一个队名加一个天梯分。")
        }));
    }
    let mut pairs: Vec<_> = lines.iter().filter_map(|(_, line)| split(line, mark)).collect();
    // `Red 1,200` may be Red with 1200, or Red 1 with 200.
    let is_open = |(name, rating): &(&str, &str)| rating.len() <= 3 && split(name, ' ').is_some();
    if mark == ','
        && pairs.iter().all(is_open)
        && lines.iter().all(|(_, line)| !line.contains(", "))
    {
        return Err(refusal(lines[0], |line| {
            text!(
                "It is unclear where the name ends in “{line}”.",
                "无法确定“{line}”中的队名到哪里结束。"
            )
        }));
    }
    strip_ranks(&mut pairs, mark);

    let mut draft = Draft::default();
    for (&line, (name, rating)) in lines.iter().zip(pairs) {
        let quoted = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
        if quoted.is_none() && mark != ' ' && split(name, mark).is_some() {
            return Err(refusal(line, |line| {
                text!("“{line}” has several numbers.", "“{line}”中有多个数字。")
            }));
        }
        draft.put(
            line.0,
            0,
            &quoted.map_or_else(|| name.to_owned(), |name| name.replace("\"\"", "\"")),
        )?;
        draft.put(line.0, 1, rating)?;
    }
    draft.finish(&["team", "rating"], decimal)
}

fn is_mark(c: char, mark: char) -> bool {
    half_width(c) == mark || (mark == ' ' && c.is_whitespace())
}

/// The name and the figure after the last `mark`.
fn split(line: &str, mark: char) -> Option<(&str, &str)> {
    let (name, rating) = line.rsplit_once(|c| is_mark(c, mark))?;
    let (name, rating) = (name.trim(), rating.trim());
    let is_figure = rating.contains(char::is_numeric)
        && !rating.contains(|c: char| c.is_alphabetic() || c == '"');
    (is_figure && !name.is_empty()).then_some((name, rating))
}

/// Drops the `1.`, `2.` and so on before the names, if every line has its rank or shares the last.
fn strip_ranks(pairs: &mut [(&str, &str)], mark: char) {
    let mut previous = 1;
    let names = (1..).zip(pairs.iter()).map(|(place, (name, _))| {
        let (rank, name) = name.split_once(|c| is_mark(c, mark) || c == '、')?;
        let rank: usize =
            rank.trim().trim_start_matches('#').trim_end_matches(['.', ')']).parse().ok()?;
        let follows = rank == place || rank == previous;
        previous = rank;
        follows.then(|| name.trim())
    });
    let Some(names) = names.collect::<Option<Vec<_>>>() else { return };
    for (pair, name) in pairs.iter_mut().zip(names) {
        pair.0 = name;
    }
}
