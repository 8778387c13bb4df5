//! The built command, run as a user runs it.
#![cfg(test)]

mod audit;
mod batch;
mod calc;
mod cure;
mod export;
mod format2;
mod heatmap;
mod plan;
mod publish;
mod ranks;
mod replay;
mod rules;
mod safety;
mod search;
mod season;
mod simulate;

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

/// Pays the winner `prize / margin`, which a draw leaves undefined.
const RULE: &str = r#"format = 1
name = "Close games pay"
kind = "ladder"
start = 100
domain = { scores = [0, 10], gap = 20 }
params = { prize = 12 }
steps = { share = "prize / margin" }
win = { winner = "share", loser = "-1" }
"#;

/// A scratch folder to run commands in, holding `close.toml`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("close.toml", RULE);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ladderlab"));
        command.args(line.split(' ')).current_dir(&self.0).env("NO_COLOR", "1");
        command
    }

    /// What a command prints, which must succeed.
    fn ok(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        assert!(status.success(), "{line}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }

    /// Checks that a command fails, prints no result and says all of `words`.
    #[track_caller]
    fn refuses(&self, line: &str, words: &[&str]) {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        let message = String::from_utf8(stderr).unwrap();
        assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{line}: {message}");
        assert!(words.iter().all(|word| message.contains(word)), "{line}: {message}");
    }
}

/// The rows of a CSV table of numbers.
fn rows(csv: &str) -> Vec<Vec<f64>> {
    let row = |line: &str| line.split(',').map(|cell| cell.parse().unwrap()).collect();
    csv.lines().skip(1).map(row).collect()
}
