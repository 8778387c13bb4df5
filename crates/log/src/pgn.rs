//! PGN as a table. Only the tags are read, so the moves may be of any game.
//!
//! The libraries for PGN are under the GPL, and refuse moves that are not chess.

use ladderlab_table::{Decimal, Source, SourceBuilder, key};
use ladderlab_text::Result;

/// How many games show whether results are counts of discs.
const SAMPLED_GAMES: usize = 100;

/// Whether a game's tags stand near the top. Those in a cell of CSV have their quotes doubled.
pub(super) fn is_pgn(text: &str) -> bool {
    let top = &text[..text.floor_char_boundary(1 << 16)];
    games(top).next().is_some_and(|game| {
        game.position("Black").is_some() && !game.tag(&["Black"]).starts_with('"')
    })
}

/// The first `rows` games, with a column too for each tag that is `wanted`.
pub(super) fn convert(text: &str, rows: usize, wanted: &[String]) -> Result<Source<'static>> {
    // `1-0` is a win for White whatever the order of the tags. Counts of discs follow that order.
    let sample: Vec<_> = games(text).take(SAMPLED_GAMES).collect();
    let is_count = |result: &str| {
        result.split(['-', ':']).any(|part| part.trim().parse::<u32>().is_ok_and(|count| count > 1))
    };
    let has_counts = sample.iter().any(|game| is_count(game.tag(&["Result"])));
    let mut teams = [
        if sample.iter().any(|game| game.position("Red").is_some()) { "Red" } else { "White" },
        "Black",
    ];
    if has_counts
        && sample.first().is_some_and(|game| game.position(teams[1]) < game.position(teams[0]))
    {
        teams.reverse();
    }
    let mut headings = vec!["Date", "Time", teams[0], teams[1], "Result", "Event", "Round"];
    let usual = headings.len();
    for &(tag, _) in sample.iter().flat_map(|game| &game.pairs) {
        if wanted.iter().any(|name| key(name) == key(tag)) && !headings.contains(&tag) {
            headings.push(tag);
        }
    }
    let columns: [&[&str]; 7] = [
        &["UTCDate", "Date"],
        &["UTCTime", "Time", "StartTime"],
        &teams[..1],
        &teams[1..],
        &["Result"],
        &["Event"],
        &["Round"],
    ];
    let mut builder = SourceBuilder::default();
    for game in games(text).take(rows) {
        for (column, names) in columns.into_iter().chain(headings[usual..].chunks(1)).enumerate() {
            builder.put(
                game.line,
                column,
                &game.tag(names).replace("\\\"", "\"").replace("\\\\", "\\"),
            )?;
        }
    }
    builder.finish(&headings, Some(Decimal::Point))
}

/// A game's tags, and the line of the first.
struct Tags<'a> {
    line: usize,
    pairs: Vec<(&'a str, &'a str)>,
}

impl<'a> Tags<'a> {
    fn position(&self, name: &str) -> Option<usize> {
        self.pairs.iter().position(|pair| pair.0.eq_ignore_ascii_case(name))
    }

    /// The first of these tags that has a value. `????.??.??` is none.
    fn tag(&self, names: &[&str]) -> &'a str {
        let mut values = names.iter().filter_map(|name| Some(self.pairs[self.position(name)?].1));
        values.find(|value| !value.trim_matches(['?', '.', ':']).is_empty()).unwrap_or_default()
    }
}

fn games(text: &str) -> impl Iterator<Item = Tags<'_>> {
    const MOST_TAGS: usize = 100;
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = (1..)
        .zip(
            text.split(ending)
                .map(|line| line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')),
        )
        .peekable();
    std::iter::from_fn(move || {
        let (mut in_comment, mut after_blank) = (false, true);
        // A comment may quote a tag, but one that is never closed must not swallow the next game.
        while let Some((_, line)) =
            lines.next_if(|(_, line)| pair(line).is_none() || (in_comment && !after_blank))
        {
            in_comment =
                line.rfind(['{', '}']).map_or(in_comment, |at| line[at..].starts_with('{'));
            after_blank = line.is_empty();
        }
        let mut game = Tags { line: lines.peek()?.0, pairs: Vec::new() };
        let goes_on = |game: &Tags, line: &str| {
            line.is_empty() || pair(line).is_some_and(|(name, ..)| game.position(name).is_none())
        };
        while let Some((_, mut line)) = lines.next_if(|(_, line)| goes_on(&game, line)) {
            while let Some((name, value, rest)) =
                pair(line).filter(|_| game.pairs.len() < MOST_TAGS)
            {
                game.pairs.push((name, value));
                line = rest;
            }
        }
        Some(game)
    })
}

/// The name and the value of the tag that starts `line`, and the rest of the line.
fn pair(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = line.trim_start().strip_prefix('[')?.split_once('"')?;
    let name = name.trim();
    // Many programs leave a quotation mark within a value unescaped.
    let end = rest
        .match_indices('"')
        .map(|found| found.0)
        .find(|&at| rest[at + 1..].trim_start().starts_with(']'))?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then(|| (name, rest[..end].trim(), &rest[end + 1..].trim_start()[1..]))
}
