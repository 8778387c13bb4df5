//! A short name for a season's games. The form that is hashed is defined in `docs/season.md`, and must
//! never change.

use std::fmt::Write;

use ladderlab_text::number::exact;
use sha2::{Digest, Sha256};

use crate::{Log, Replay};

const BYTES: usize = 8;

impl Replay {
    /// Sixteen hexadecimal digits that stand for the games as they were read: their order, teams and
    /// scores, and whatever else the rule reads of them. How the file was saved has no part in it.
    pub fn fingerprint(&self, log: &Log) -> String {
        let (facts, mut hash) = (&self.course().facts, Sha256::new());
        let inputs = facts.inputs.len() / log.games().len();
        for (game, (teams, scores)) in log.games().enumerate() {
            let idle_days = facts.idle_days.get(log.span(game)).unwrap_or_default();
            let numbers = [scores, idle_days, &facts.inputs[game * inputs..][..inputs]].concat();
            let names = teams.iter().map(|&team| log.teams()[team as usize].clone());
            let cells: Vec<_> = names.chain(numbers.into_iter().map(exact)).collect();
            hash.update(cells.join("\t") + "\n");
        }
        hash.finalize()[..BYTES].iter().fold(String::new(), |mut digits, byte| {
            _ = write!(digits, "{byte:02x}");
            digits
        })
    }
}
