//! `selfplay`: whether the engine wins set positions against itself.

use std::{io::Write, path::PathBuf};

use ladderlab_search::{Cell, Config, Finish, Position, Side, self_play};
use ladderlab_table::{self as table, Table};
use ladderlab_text::{Error, Lang, text, typed};
use serde::Serialize;

use crate::{
    columns::{self, Align::Left},
    failure::Result,
    input, output,
};

const COLUMNS: [&str; 4] = ["id", "black", "white", "to_move"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A table with the columns `id`, `black`, `white` (cells such as "h8 i9") and `to_move`
    #[arg(value_name = "POSITIONS")]
    path: PathBuf,
    /// The nodes added to each side's tree for a move
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..=5_000_000))]
    nodes: u32,
    /// The switches, as for `search`
    #[arg(short, long, value_name = "SWITCHES")]
    config: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Outcome {
    id: String,
    /// Whether the side to move went on to win.
    won: bool,
    moves: Vec<Cell>,
}

impl Args {
    pub(crate) fn run(&self, lang: Lang) -> Result {
        let config = self.config.as_deref().map_or(Ok(Config::default()), str::parse)?;
        let play = |(id, position): (String, Position)| {
            let Finish { ending, moves, .. } = self_play(&position, config, self.nodes as usize);
            Outcome { id, won: ending == position.to_move().into(), moves }
        };
        let outcomes: Vec<_> = self.positions()?.into_iter().map(play).collect();
        if self.json {
            return output::print_json(&outcomes);
        }
        let row = |Outcome { id, won, moves }: &Outcome| {
            let verdict =
                if *won { lang.pick("won", "获胜") } else { lang.pick("not won", "未胜") };
            [
                id.clone(),
                verdict.to_owned(),
                moves.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "),
            ]
        };
        let won = outcomes.iter().filter(|outcome| outcome.won).count();
        output::print(|out| {
            columns::write(out, [Left; 3], &outcomes.iter().map(row).collect::<Vec<_>>())?;
            writeln!(out, "\n{} {won} / {}", lang.pick("Won:", "获胜："), outcomes.len())
        })
    }

    fn positions(&self) -> Result<Vec<(String, Position)>> {
        let text = input::read_text(&self.path, table::MAX_BYTES)?;
        let mut table =
            Table::open(&text, |key| COLUMNS.iter().any(|name| table::key(name) == key))?;
        let [id, black, white, to_move] = COLUMNS.map(|name| table.column(name));
        let [id, black, white, to_move] = [id?, black?, white?, to_move?];
        let mut positions = Vec::new();
        while let Some(row) = table.next_row()? {
            let cells = |column| Cell::list(row.text(column)).map_err(|error| row.blame(error));
            let side = match row.text(to_move).to_lowercase().as_str() {
                "black" | "黑" => Side::Black,
                "white" | "白" => Side::White,
                other => {
                    let other = typed::excerpt(other);
                    let message = text!(
                        "`to_move` must be black or white, not “{other}”.",
                        "`to_move` 须为 black 或 white，而不是“{other}”。"
                    );
                    return Err(row.blame(Error::new(message)).into());
                }
            };
            let position = Position::set_up(&cells(black)?, &cells(white)?, side);
            positions.push((row.text(id).to_owned(), position.map_err(|error| row.blame(error))?));
        }
        Ok(positions)
    }
}
