//! `match`: configurations, and outside engines, playing each other.

mod external_engine;

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use indicatif::ProgressBar;
use ladderlab_search::{Config, Contender, Ending, Played, Score, Tournament};
use ladderlab_text::{Lang, number::fixed, text};
use rayon::prelude::*;
use serde_json::json;

use crate::{
    cells::percent,
    columns::{
        self,
        Align::{Left, Right},
    },
    destination::Destination,
    failure::Result,
    output::{self, tell},
};
use external_engine::ExternalEngine;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A player: our engine with these switches, as for `search`; may be repeated
    #[arg(short, long, value_name = "SWITCHES")]
    config: Vec<String>,
    /// A player: a program that speaks the Gomocup protocol; may be repeated
    #[arg(long, value_name = "PROGRAM")]
    engine: Vec<PathBuf>,
    /// How many openings each pair plays, once with each colour
    #[arg(long, default_value_t = 20)]
    openings: u32,
    /// The nodes that our engine adds to its tree for a move
    #[arg(long, default_value_t = 50_000)]
    nodes: u32,
    /// An outside engine's time for a move. It forfeits after twice that and five seconds
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    move_time: u32,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Write the games as a match log for `replay`
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(&self, lang: Lang) -> Result {
        let engines = self.engine.iter().map(PathBuf::as_path);
        let log = self.log.as_deref().map(|path| Destination::new(path, engines)).transpose()?;
        let ours = self.config.iter().map(|text| Ok(text.parse::<Config>()?.to_string()));
        let theirs = self
            .engine
            .iter()
            .map(|path| Ok(path.file_stem().unwrap_or_default().display().to_string()));
        let players = ours.chain(theirs).collect::<Result<_>>()?;
        let tournament =
            Tournament { players, openings: self.openings, nodes: self.nodes, seed: self.seed };
        let engine = |player: usize| {
            let program = player.checked_sub(self.config.len()).map(|index| &self.engine[index]);
            let started = program.map(|program| {
                ExternalEngine::start(program, Duration::from_millis(self.move_time.into()))
            });
            Ok(started.transpose()?.map(|engine| Box::new(engine) as Box<dyn Contender>))
        };

        let fixtures = tournament.fixtures()?;
        let bar = ProgressBar::new(fixtures.len() as u64);
        let play = |&fixture| tournament.play(fixture, engine).inspect(|_| bar.inc(1));
        let games: ladderlab_rating::Result<Vec<Played>> = fixtures.par_iter().map(play).collect();
        bar.finish_and_clear();
        let games = games?;

        if let Some(log) = log {
            log.save(&tournament.log(&games))?;
        }
        let forfeits = games.iter().filter(|game| game.forfeit).count();
        let warning = text!(
            "{forfeits} game(s) were lost by a late, missing or illegal move.",
            "有 {forfeits} 局因超时、未落子或违规落子而判负。"
        );
        tell((forfeits > 0).then_some(&warning), lang);
        let scores = tournament.scores(&games);
        if self.json {
            return output::print_json(
                &json!({ "players": tournament.players, "scores": scores, "games": games }),
            );
        }
        output::print(|out| write(out, &scores, &games, lang))
    }
}

fn write(out: &mut dyn Write, scores: &[Score], games: &[Played], lang: Lang) -> io::Result<()> {
    let headings = lang.pick(
        ["player", "against", "W-D-L", "win rate", "95% interval"],
        ["选手", "对手", "胜-平-负", "胜率", "95% 区间"],
    );
    let row = |score: &Score| {
        let [low, high] = [score.interval.0, score.interval.1].map(|share| 100.0 * share);
        [
            score.player.clone(),
            score.opponent.as_deref().unwrap_or(lang.pick("all", "全部")).to_owned(),
            format!("{}-{}-{}", score.wins, score.draws, score.losses),
            percent(score.rate),
            format!("{}-{}%", fixed(low, 1), fixed(high, 1)),
        ]
    };
    let rows: Vec<_> =
        [headings.map(str::to_owned)].into_iter().chain(scores.iter().map(row)).collect();
    columns::write(out, [Left, Left, Right, Right, Right], &rows)?;
    let [black, white] = [Ending::Black, Ending::White]
        .map(|side| games.iter().filter(|game| game.ending == side).count());
    let count = games.len();
    let colours = text!(
        "Of {count} games, Black won {black} and White {white}.",
        "共 {count} 局，黑胜 {black} 局，白胜 {white} 局。"
    );
    writeln!(out, "\n{}", colours.get(lang))
}
