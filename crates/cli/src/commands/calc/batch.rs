//! `calc --batch`: a table of unrelated games. Nothing is printed until every row is rated.

use std::{
    io::{self, Write},
    path::Path,
};

use ladderlab_rating::{Rater, Result, Rule, number};
use ladderlab_season::table::{self, Table};
use serde_json::json;

use super::{Args, letter};
use crate::{failure, input, json, output};

pub(super) fn run(args: &Args, rule: &Rule, path: &Path) -> failure::Result {
    let bytes = input::read(path, table::MAX_BYTES)?;
    let text = table::decode(&bytes, args.table.encoding.as_deref())?;
    let games = rate(args, rule, &text).map_err(|error| args.rule.blame(rule, error))?;
    output::print(|out| if args.json { games.write_json(out) } else { games.write_csv(out) })
}

/// `rating_a`, `rating_b`, `score_a` and so on.
fn headings(stems: &[&str], teams: usize) -> Vec<String> {
    let heading = |stem, team| format!("{stem}_{}", letter(team).to_ascii_lowercase());
    stems.iter().flat_map(|stem| (0..teams).map(move |team| heading(stem, team))).collect()
}

fn rate(args: &Args, rule: &Rule, text: &str) -> Result<Games> {
    let teams = rule.teams();
    let wanted = headings(&["rating", "score"], teams);
    let keys: Vec<_> = wanted.iter().map(|heading| table::key(heading)).collect();
    let mut table = Table::open(text, |key| keys.iter().any(|known| known == key))?
        .with_decimal(args.table.decimal);
    let columns = wanted.iter().map(|name| table.column(name)).collect::<Result<Vec<_>>>()?;

    let (mut rater, mut values) = (Rater::new(rule), Vec::new());
    while let Some(row) = table.next_row()? {
        let start = values.len();
        for &column in &columns {
            values.push(row.number(column)?);
        }
        let (ratings, scores) = values[start..].split_at(teams);
        let changes = rater.rate(ratings, scores).map_err(|error| row.blame(error))?;
        values.extend_from_slice(changes);
    }
    Ok(Games { teams, values })
}

struct Games {
    teams: usize,
    /// Each game's ratings, scores and changes, end to end.
    values: Vec<f64>,
}

impl Games {
    fn iter(&self) -> impl Iterator<Item = [&[f64]; 3]> {
        let teams = self.teams;
        let games = self.values.chunks(3 * teams);
        games.map(move |game| std::array::from_fn(|part| &game[part * teams..][..teams]))
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", headings(&["rating", "score", "new"], self.teams).join(","))?;
        for [ratings, scores, changes] in self.iter() {
            let cells = ratings.iter().chain(scores).copied().chain(new_ratings(ratings, changes));
            for (column, value) in cells.enumerate() {
                write!(out, "{}{}", if column == 0 { "" } else { "," }, number::exact(value))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// An array with a game to a line.
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "[")?;
        for (index, [ratings, scores, changes]) in self.iter().enumerate() {
            let new: Vec<_> = new_ratings(ratings, changes).collect();
            let mut game =
                json!({ "ratings": ratings, "scores": scores, "new": new, "change": changes });
            json::drop_points(&mut game);
            write!(out, "{}\n  ", if index == 0 { "" } else { "," })?;
            serde_json::to_writer(&mut *out, &game)?;
        }
        writeln!(out, "\n]")
    }
}

fn new_ratings(ratings: &[f64], changes: &[f64]) -> impl Iterator<Item = f64> {
    ratings.iter().zip(changes).map(|(old, change)| old + change)
}
