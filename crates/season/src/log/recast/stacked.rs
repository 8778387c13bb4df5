//! A scoreboard copied from a page, with each name and each score on a line of its own.

use foldhash::HashSet;
use ladderlab_table::{Source, SourceBuilder, Unit};
use ladderlab_text::{ErrorKind, Result, text};

use crate::log::{calendar, chat, heading::Heading, scores, typed::lines, words::Kind};

/// How many cells show the order of names and scores.
const SAMPLED_CELLS: usize = 200;
/// For each of a game's four lines, whether it is a score.
const ORDERS: [[bool; 4]; 3] =
    [[false, true, false, true], [false, false, true, true], [false, true, true, false]];

/// `007` is a name.
fn is_score(line: &str) -> bool {
    line.parse::<u32>().is_ok() && (line.len() < 3 || !line.starts_with('0'))
}

/// Whether a line has the round, the date or the state of a game, or is only a dash.
fn is_label(line: &str) -> bool {
    let words = Heading::read(&line.replace(char::is_numeric, ""));
    let day = line.rsplit([' ', ',']).next().filter(|time| chat::is_time(time));
    let kinds = [Kind::Final, Kind::Round, Kind::Game, Kind::Time];
    let is_stage = words.is_any(&kinds) && words.is_only(&[&kinds[..], &[Kind::Aside]].concat());
    !line.contains(char::is_alphanumeric)
        || ["已结束", "完场"].contains(&line)
        || day.is_some()
        || calendar::is_written_date(line)
        || calendar::is_day_and_month(line)
        || scores::is_overtime(line)
        || (is_stage && words.sides.is_empty())
}

fn cells(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text).filter(|(_, line)| is_score(line) || !is_label(line))
}

/// A row for each of the first `rows` games, if the top is nothing but games in one order, among
/// teams that play again. The names of a leaderboard, which looks the same, never do.
pub(super) fn convert(source: &Source, rows: usize) -> Result<Option<Source<'static>>> {
    let sample: Vec<_> = cells(&source.text).take(SAMPLED_CELLS).map(|cell| cell.1).collect();
    let fits = |order: &[bool; 4], game: &[&str]| game.iter().map(|it| is_score(it)).eq(*order);
    let names: HashSet<_> = sample.iter().filter(|cell| !is_score(cell)).collect();
    let order = ORDERS.iter().find(|order| sample.chunks(4).all(|game| fits(order, game)));
    let Some(order) = order.filter(|_| 2 * names.len() < sample.len()) else { return Ok(None) };

    let mut builder = SourceBuilder::default();
    let mut all = cells(&source.text).peekable();
    for _ in 0..rows {
        let Some(&(line, _)) = all.peek() else { break };
        let line = line + source.first_line - 1;
        let game: Vec<_> = all.by_ref().take(4).map(|cell| cell.1).collect();
        // From here on, each name could get another's score.
        if !fits(order, &game) {
            return Err(Unit::Line.blame(line, ErrorKind::Syntax.error(text!(
                "The game that starts here does not have two names and two scores, as those above do.",
                "从这里开始的比赛不像上面各场那样有两个队名和两个得分。"
            ))));
        }
        for (column, cell) in game.iter().enumerate() {
            builder.put(line, column, cell)?;
        }
    }
    let headings = order.map(|is_score| if is_score { "score" } else { "team" });
    builder.finish(&headings, source.decimal).map(Some)
}
