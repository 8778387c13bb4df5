//! A player's recent results, a game at a time.

use std::collections::VecDeque;

use ladderlab_text::{ErrorKind, Result, text, typed};

use crate::Policy;

/// The longest record read.
const MAX_RECORD: usize = 10_000;

/// The results in a window, oldest first, with `true` for a win.
#[derive(Clone)]
pub(crate) struct Record {
    policy: Policy,
    pub(crate) results: VecDeque<bool>,
    pub(crate) wins: u32,
}

impl Record {
    pub(crate) fn new(policy: Policy) -> Self {
        Self { policy, results: VecDeque::new(), wins: 0 }
    }

    pub(crate) fn losses(&self) -> u32 {
        self.results.len() as u32 - self.wins
    }

    /// Adds a result, and returns the change of rank.
    pub(crate) fn play(&mut self, won: bool) -> i32 {
        self.results.push_back(won);
        self.wins += u32::from(won);
        if self.results.len() > self.policy.window.games as usize {
            self.wins -= u32::from(self.results.pop_front() == Some(true));
        }
        self.policy.verdict(self.wins, self.losses())
    }
}

/// Reads results such as `WWL` or `胜胜负`.
pub(crate) fn read(record: &str) -> Result<Vec<bool>> {
    let is_separator = |c: &char| c.is_whitespace() || ",;.、-/|".contains(*c);
    let marks = record.chars().map(typed::half_width).filter(|c| !is_separator(c));
    marks
        .enumerate()
        .map(|(index, mark)| match mark {
            _ if index == MAX_RECORD => Err(ErrorKind::Limit.error(text!(
                "A record may hold at most {MAX_RECORD} games.",
                "战绩最多 {MAX_RECORD} 局。"
            ))),
            'W' | 'w' | '胜' | '勝' | '赢' => Ok(true),
            'L' | 'l' | '负' | '負' | '输' | '败' => Ok(false),
            _ => Err(ErrorKind::Syntax.error(text!(
                "Game {} of the record is “{mark}”, which is not a result.",
                "战绩的第 {} 局是“{mark}”，无法识别。",
                index + 1
            ))
            .help(text!(
                "Write one letter for each game in the order played, since the order matters: W for a win and L for a loss.",
                "顺序会影响结果，请按先后每局写一个字：“胜”或 W，“负”或 L。"
            ))),
        })
        .collect()
}
