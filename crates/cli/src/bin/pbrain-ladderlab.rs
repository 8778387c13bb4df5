//! The five-in-a-row engine behind the Gomocup protocol, on standard input and output.
//!
//! Its one optional argument is the switches, as for `ladderlab search`.

use std::{
    env,
    io::{self, BufRead, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

use ladderlab_search::{Cell, Config, Engine, Position, Side};

const ABOUT: &str = concat!(
    r#"name="ladderlab", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="The ladderlab contributors""#
);
/// Gomocup's usual allowance, which also applies when the manager sets none.
const DEFAULT_MEMORY: u64 = 350_000_000;
/// What the program takes before it has any tree.
const BASE_MEMORY: u64 = 6_000_000;

/// An answer to send, or the words of an `ERROR`.
type Reply = Result<Option<String>, String>;

/// In milliseconds and bytes.
struct Limits {
    turn: u64,
    left: Option<u64>,
    unlimited_match: bool,
    memory: u64,
}

impl Limits {
    /// The time to think. The rest is for copying the tree and for a busy machine.
    fn thinking_time(&self) -> Duration {
        let share_of_match =
            self.left.filter(|_| !self.unlimited_match).map_or(u64::MAX, |left| left / 15);
        Duration::from_millis((self.turn.min(share_of_match) / 10 * 7).saturating_sub(10))
    }

    /// The largest tree. A move copies its subtree, so for a moment there are two.
    fn nodes(&self) -> usize {
        let bytes =
            if self.memory == 0 { DEFAULT_MEMORY } else { self.memory.min(4 * DEFAULT_MEMORY) };
        (bytes.saturating_sub(BASE_MEMORY) / 9 * 4) as usize / Engine::BYTES_PER_NODE
    }
}

struct Brain {
    config: Config,
    limits: Limits,
    engine: Engine,
    /// The game's rule as the protocol numbers it. Only 0, free-style, is played.
    rule: u64,
    /// While a `BOARD` is being sent: our stones and theirs, or its first fault.
    board: Option<Result<[Vec<Cell>; 2], String>>,
}

impl Brain {
    fn obey(&mut self, line: &str) -> Reply {
        let started = Instant::now();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = command.to_ascii_uppercase();
        if let Some(board) = self.board.take() {
            if command != "DONE" {
                self.board = Some(board.and_then(|stones| add_stone(stones, line)));
                return Ok(None);
            }
            let [ours, theirs] = board?;
            let position = Position::set_up(&ours, &theirs, Side::Black);
            self.engine = Engine::new(self.config, position.map_err(|error| error.to_string())?);
            return self.answer(started);
        }
        match command.as_str() {
            "START" if rest.trim() != "15" => Err("only the 15 x 15 board is supported".to_owned()),
            "START" | "RESTART" => {
                self.engine = Engine::new(self.config, Position::default());
                Ok(Some("OK".to_owned()))
            }
            "BEGIN" => self.answer(started),
            "TURN" => {
                self.engine.play(cell(rest)?).map_err(|error| error.to_string())?;
                self.answer(started)
            }
            "BOARD" => {
                self.board = Some(Ok(Default::default()));
                Ok(None)
            }
            "INFO" => {
                self.note(rest);
                Ok(None)
            }
            "ABOUT" => Ok(Some(ABOUT.to_owned())),
            _ => Ok(Some(format!("UNKNOWN {command}"))),
        }
    }

    /// The protocol allows no answer to `INFO`, so what is wrong with it waits for the next move.
    fn note(&mut self, info: &str) -> Option<()> {
        let (key, value) = info.trim().split_once(char::is_whitespace)?;
        // A manager may report time left below zero.
        let value = value.trim().parse::<i64>().ok()?.max(0) as u64;
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.limits.turn = value,
            "timeout_match" => {
                (self.limits.left, self.limits.unlimited_match) = (Some(value), value == 0);
            }
            "time_left" => self.limits.left = Some(value),
            "max_memory" => self.limits.memory = value,
            "rule" => self.rule = value,
            _ => {}
        }
        Some(())
    }

    fn answer(&mut self, started: Instant) -> Reply {
        if self.rule != 0 {
            return Err(format!("rule {} is not supported, only 0 (free-style)", self.rule));
        }
        let time = self.limits.thinking_time();
        let room = self.limits.nodes().saturating_sub(self.engine.nodes());
        // If the system refuses that much memory, a glance is better than no move.
        let thought = self.engine.think_while(room, |_| started.elapsed() < time);
        thought.or_else(|_| self.engine.think(0)).map_err(|error| error.to_string())?;
        let best = self.engine.best_move().ok_or("the game is over")?;
        self.engine.play(best).map_err(|error| error.to_string())?;
        self.limits.left =
            self.limits.left.map(|left| left.saturating_sub(started.elapsed().as_millis() as u64));
        Ok(Some(format!("{},{}", best.x(), best.y())))
    }
}

fn cell(text: &str) -> Result<Cell, String> {
    let read = |(x, y): (&str, &str)| Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?);
    text.split_once(',').and_then(read).ok_or_else(|| format!("{text} is not a cell"))
}

fn add_stone(mut stones: [Vec<Cell>; 2], line: &str) -> Result<[Vec<Cell>; 2], String> {
    match line.rsplit_once(',').map(|(place, owner)| (place, owner.trim())) {
        Some((place, "1")) => stones[0].push(cell(place)?),
        Some((place, "2")) => stones[1].push(cell(place)?),
        _ => return Err(format!("{line} is not x,y,1 or x,y,2")),
    }
    Ok(stones)
}

fn main() -> ExitCode {
    let config = match env::args_os()
        .nth(1)
        .map_or(Ok(Config::default()), |text| text.to_string_lossy().parse())
    {
        Ok(config) => config,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    let limits = Limits { turn: 5000, left: None, unlimited_match: false, memory: 0 };
    let engine = Engine::new(config, Position::default());
    let mut brain = Brain { config, limits, engine, rule: 0, board: None };
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let reply = match String::from_utf8_lossy(&line).trim() {
            "" => None,
            line if line.eq_ignore_ascii_case("END") => break,
            line => brain.obey(line).unwrap_or_else(|fault| Some(format!("ERROR {fault}"))),
        };
        if reply.is_some_and(|reply| writeln!(io::stdout(), "{reply}").is_err()) {
            break;
        }
    }
    ExitCode::SUCCESS
}
