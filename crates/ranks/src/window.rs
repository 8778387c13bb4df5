//! The rule that moves a rank.

use ladderlab_text::{Error, ErrorKind, Result, Text, text};
use serde::{Deserialize, Serialize};

/// The last `games` results at the present rank are judged after every game. A change of rank
/// clears the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "RankWindow"))]
pub struct Window {
    /// How many results count.
    pub games: u32,
    /// The wins that promote by one rank, and by two.
    pub up: (Option<u32>, Option<u32>),
    /// The losses that demote by one rank, and by two.
    pub down: (Option<u32>, Option<u32>),
    /// Whether a threshold counts before the window is full.
    pub early: bool,
}

impl Window {
    /// The longest window.
    pub(crate) const MAX_GAMES: u32 = 1000;
    /// The longest window that is solved exactly. Each game more doubles the time and memory.
    pub(crate) const MAX_EXACT_GAMES: u32 = 22;

    /// Checks that the thresholds make sense together, and names those that do not.
    pub(crate) fn check(self) -> Result<()> {
        let (games, most) = (self.games, Self::MAX_GAMES);
        if !(1..=most).contains(&games) {
            return Err(ErrorKind::Limit.error(text!(
                "The window must be 1 to {most} games, not {games}.",
                "窗口须为 1 到 {most} 局，而不是 {games} 局。"
            )));
        }
        let [up, up_two, down, down_two] = self.named();
        let clash = |a: &Text, b: &Text, why: Text| {
            Err(Error::new(Text {
                en: format!("“{}” contradicts “{}”: {}.", a.en, b.en, why.en),
                zh: format!("“{}”与“{}”矛盾：{}。", a.zh, b.zh, why.zh),
            }))
        };
        for (count, name) in [&up, &up_two, &down, &down_two].into_iter().flatten() {
            if !(1..=games).contains(count) {
                let window = text!("a window of {games}", "窗口 {games} 局");
                return clash(
                    name,
                    &window,
                    text!("it must be from 1 to {games}", "门槛须在 1 到 {games} 之间"),
                );
            }
        }
        for pair in [(&up, &up_two), (&down, &down_two)] {
            if let (Some((one, small)), Some((two, large))) = pair
                && two <= one
            {
                return clash(
                    large,
                    small,
                    text!("two ranks must take more than one", "跳两级的门槛必须高于一级的"),
                );
            }
        }
        match (up.or(up_two), down.or(down_two)) {
            (Some((wins, up)), Some((losses, down))) if wins + losses <= games => clash(
                &up,
                &down,
                text!("both fit in {games} games", "{games} 局之内两者可以同时满足"),
            ),
            _ => Ok(()),
        }
    }

    /// Each threshold, with its name in a message.
    fn named(self) -> [Option<(u32, Text)>; 4] {
        [
            self.up.0.map(|n| (n, text!("up one at {n} wins", "{n} 胜升一级"))),
            self.up.1.map(|n| (n, text!("up two at {n} wins", "{n} 胜升两级"))),
            self.down.0.map(|n| (n, text!("down one at {n} losses", "{n} 负降一级"))),
            self.down.1.map(|n| (n, text!("down two at {n} losses", "{n} 负降两级"))),
        ]
    }

    /// Checks that the window is also short enough to solve.
    pub(crate) fn check_exact(self) -> Result<()> {
        self.check()?;
        let (games, most) = (self.games, Self::MAX_EXACT_GAMES);
        if games > most {
            return Err(ErrorKind::Limit.error(text!(
                "A window of {games} games has 2^{games} possible records. Past {most} games that is too many to solve exactly, so it is only simulated.",
                "{games} 局的窗口有 2^{games} 种战绩。超过 {most} 局就多到无法精确求解，因此只做模拟。"
            )));
        }
        Ok(())
    }

    /// The fewest wins that promote, if any do.
    pub(crate) fn least_up(self) -> Option<u32> {
        self.up.0.or(self.up.1)
    }

    /// The fewest losses that demote, if any do.
    pub(crate) fn least_down(self) -> Option<u32> {
        self.down.0.or(self.down.1)
    }
}
