//! Another program as a player, through the Gomocup protocol.

use std::{
    fmt::Write as _,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use ladderlab_search::{Cell, Contender};
use ladderlab_text::{ErrorKind, Result, text};

/// Time to load weights, and the slack on every move.
const GRACE: Duration = Duration::from_secs(5);
/// A program that never ends its line is read in pieces of this size.
const LONGEST_LINE: u64 = 1 << 16;

pub(super) struct ExternalEngine {
    process: Child,
    lines: Receiver<String>,
    move_time: Duration,
    moves: Vec<Cell>,
    has_board: bool,
}

impl ExternalEngine {
    pub(super) fn start(program: &Path, move_time: Duration) -> Result<Self> {
        let name = program.display();
        let mut process = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|error| {
                ErrorKind::Io
                    .error(text!("Cannot start {name}: {error}.", "无法启动 {name}：{error}。"))
            })?;
        let mut output = BufReader::new(process.stdout.take().expect("it was piped"));
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut line = Vec::new();
            while (&mut output)
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|read| read > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });

        let mut engine = Self { process, lines, move_time, moves: Vec::new(), has_board: false };
        if engine
            .ask("START 15\n", 2 * GRACE, |line| line.eq_ignore_ascii_case("OK").then_some(()))
            .is_none()
        {
            return Err(ErrorKind::Io.error(text!(
                "{name} did not answer START 15 with OK, as a Gomocup engine should.",
                "{name} 没有按 Gomocup 协议对 START 15 回答 OK。"
            )));
        }
        let milliseconds = move_time.as_millis();
        engine.send(&format!(
            "INFO timeout_turn {milliseconds}\nINFO timeout_match 0\nINFO rule 0\n"
        ));
        Ok(engine)
    }

    /// A program that has stopped listening will fail to answer, and that is handled there.
    fn send(&mut self, text: &str) {
        if let Some(input) = &mut self.process.stdin {
            let _ = input.write_all(text.as_bytes());
        }
    }

    /// Sends `text` and waits for a line that `read` accepts, past any MESSAGE or DEBUG lines.
    fn ask<T>(
        &mut self,
        text: &str,
        patience: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        self.send(text);
        let deadline = Instant::now() + patience;
        loop {
            let line =
                self.lines.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()?;
            if let Some(answer) = read(&line) {
                return Some(answer);
            }
        }
    }
}

impl Contender for ExternalEngine {
    fn hear(&mut self, cell: Cell) {
        self.moves.push(cell);
    }

    fn choose(&mut self) -> Option<Cell> {
        let mut request = String::new();
        if let Some(last) = self.moves.last().filter(|_| self.has_board) {
            let _ = writeln!(request, "TURN {},{}", last.x(), last.y());
        } else {
            request.push_str("BOARD\n");
            for (number, cell) in self.moves.iter().enumerate() {
                let owner = 1 + (self.moves.len() - number) % 2;
                let _ = writeln!(request, "{},{},{owner}", cell.x(), cell.y());
            }
            request.push_str("DONE\n");
        }
        self.has_board = true;
        let (x, y) = self.ask(&request, 2 * self.move_time + GRACE, |line| {
            let (x, y) = line.split_once(',')?;
            x.trim().parse().ok().zip(y.trim().parse().ok())
        })?;
        Cell::new(x, y)
    }
}

impl Drop for ExternalEngine {
    fn drop(&mut self) {
        self.send("END\n");
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
