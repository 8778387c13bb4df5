//! "Where am I now?": what follows from a player's recent record.

use std::collections::VecDeque;

use ladderlab_rating::{Error, Result, Text, text, typed};
use serde::Serialize;

use crate::{Stay, Window};

/// The longest record read.
const MAX_RECORD: usize = 10_000;

/// What a record leads to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Outlook {
    /// The wins in the window now.
    pub wins: u32,
    /// The losses in the window now.
    pub losses: u32,
    /// The games until the next change, and its direction, unless the window is too long to solve.
    pub next: Option<Stay>,
    /// The fewest wins in a row that promote. There are none if the rule never promotes, or demotes
    /// first whatever happens.
    pub straight_wins: Option<u32>,
    /// Whatever else the reader should know.
    pub notes: Vec<Text>,
}

/// The results in a window.
#[derive(Clone)]
struct Record {
    window: Window,
    results: VecDeque<bool>,
    wins: u32,
}

impl Record {
    fn new(window: Window) -> Self {
        Self { window, results: VecDeque::new(), wins: 0 }
    }

    fn losses(&self) -> u32 {
        self.results.len() as u32 - self.wins
    }

    /// Adds a result, and returns the change of rank.
    fn play(&mut self, won: bool) -> i32 {
        self.results.push_back(won);
        self.wins += u32::from(won);
        if self.results.len() > self.window.games as usize {
            self.wins -= u32::from(self.results.pop_front() == Some(true));
        }
        self.window.verdict(self.wins, self.losses())
    }
}

/// The outlook after `record`, the results at the present rank from the oldest on, for a player who
/// wins each game with this `chance`.
///
/// ```
/// # use ladderlab_ranks::{Preset, outlook};
/// let outlook = outlook(Preset::find("tom", None)?.window, "WWLW 胜负", 0.5)?;
/// assert_eq!((outlook.wins, outlook.straight_wins), (4, Some(14)));
/// # Ok::<(), ladderlab_rating::Error>(())
/// ```
///
/// # Errors
/// If the window is invalid, the chance is not from 0 to 1, or the record has a stray character.
pub fn outlook(window: Window, record: &str, chance: f64) -> Result<Outlook> {
    window.check()?;
    if !(0.0..=1.0).contains(&chance) {
        return Err(Error::new(text!(
            "The win chance must be from 0 to 100%.",
            "胜率须在 0 到 100% 之间。"
        )));
    }
    let (mut now, mut cleared) = (Record::new(window), None);
    for (game, won) in (1..).zip(results(record)?) {
        if now.play(won) != 0 {
            (now, cleared) = (Record::new(window), Some(game));
        }
    }
    let mut notes = Vec::from_iter(cleared.map(|game| {
        text!(
            "The rank already changed at game {game} of this record, so only the games after it count.",
            "这份战绩在第 {game} 局时已经升降过级，因此只计此后的对局。"
        )
    }));

    let mut streak = now.clone();
    let first_change =
        (1..=window.games).map(|wins| (wins, streak.play(true))).find(|game| game.1 != 0);
    if first_change.is_some_and(|(_, change)| change < 0) {
        notes.push(text!(
            "Even straight wins come too late to stop a demotion.",
            "即使连胜也来不及避免降级了。"
        ));
    }
    let solvable = window.check_exact().map_err(|error| notes.push(error.message)).is_ok();
    Ok(Outlook {
        wins: now.wins,
        losses: now.losses(),
        next: solvable.then(|| Stay::after(window, chance, now.results.make_contiguous())),
        straight_wins: first_change.filter(|game| game.1 > 0).map(|game| game.0),
        notes,
    })
}

fn results(record: &str) -> Result<Vec<bool>> {
    let is_separator = |c: &char| c.is_whitespace() || ",;.、-/|".contains(*c);
    let marks = record.chars().map(typed::half_width).filter(|c| !is_separator(c));
    marks
        .enumerate()
        .map(|(index, mark)| match mark {
            _ if index == MAX_RECORD => Err(Error::new(text!(
                "A record may hold at most {MAX_RECORD} games.",
                "战绩最多 {MAX_RECORD} 局。"
            ))),
            'W' | 'w' | '胜' | '勝' | '赢' => Ok(true),
            'L' | 'l' | '负' | '負' | '输' | '败' => Ok(false),
            _ => Err(Error::new(text!(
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
