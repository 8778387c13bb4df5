//! "Where am I now?": what follows from a player's recent record.

use ladderlab_text::{ErrorKind, Result, Text, text};
use serde::Serialize;

use crate::{
    Policy, Stay, Window,
    record::{self, Record},
    stay::SAMPLED_GAMES,
};

/// What a record leads to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Outlook {
    /// The wins in the window now.
    pub wins: u32,
    /// The losses in the window now.
    pub losses: u32,
    /// The games until the next change, and its direction and size. A long window has none if no
    /// change came in its simulation.
    pub next: Option<Stay>,
    /// The number of simulated changes behind `next`, if that is an estimate.
    pub sampled: Option<u32>,
    /// The fewest wins in a row that promote. There are none if the rule never promotes, or demotes
    /// first whatever happens.
    pub straight_wins: Option<u32>,
    /// Whatever else the reader should know.
    pub notes: Vec<Text>,
}

/// [`Policy::outlook`] for a window alone.
///
/// # Errors
/// As there.
pub fn outlook(window: Window, record: &str, chance: f64) -> Result<Outlook> {
    Policy::from(window).outlook(record, chance)
}

impl Policy {
    /// The outlook after `record`, the results at the present rank from the oldest on, for a player
    /// who wins each game with this `chance`.
    ///
    /// ```
    /// # use ladderlab_ranks::Preset;
    /// let outlook = Preset::find("tom", None)?.policy().outlook("WWLW 胜负", 0.5)?;
    /// assert_eq!((outlook.wins, outlook.straight_wins), (4, Some(14)));
    /// # Ok::<(), ladderlab_text::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the window is invalid, the chance is not from 0 to 1, or the record has a stray character.
    pub fn outlook(self, record: &str, chance: f64) -> Result<Outlook> {
        self.window.check()?;
        if !(0.0..=1.0).contains(&chance) {
            return Err(ErrorKind::Limit.error(text!(
                "The win chance must be from 0 to 100%.",
                "胜率须在 0 到 100% 之间。"
            )));
        }
        let (mut now, mut changes) = (Record::new(self), Vec::new());
        for (game, won) in (1..).zip(record::read(record)?) {
            let ranks = now.play(won);
            if ranks != 0 {
                changes.push((game, ranks));
                now = Record::new(self);
            }
        }
        let mut streak = now.clone();
        let first_change =
            (1..=self.window.games).map(|wins| (wins, streak.play(true))).find(|game| game.1 != 0);
        let mut notes = Vec::from_iter(already_changed(&changes));
        notes.extend(self.on_the_way(&now, first_change));

        let (next, sampled) = if self.window.games <= Window::MAX_EXACT_GAMES {
            (Some(Stay::after(self, chance, now.results.make_contiguous())), None)
        } else {
            let sample = Stay::sampled(chance, &now).unzip();
            notes.push(estimated(sample.1));
            sample
        };
        Ok(Outlook {
            wins: now.wins,
            losses: now.losses(),
            next,
            sampled,
            straight_wins: first_change.filter(|game| game.1 > 0).map(|game| game.0),
            notes,
        })
    }

    /// What is already certain. `streak` is the first change that straight wins bring: when, and what.
    fn on_the_way(self, now: &Record, streak: Option<(u32, i32)>) -> Option<Text> {
        let unheld = Self::from(self.window).verdict(now.wins, now.losses());
        let to_secure = self.window.least_up().map(|least| least.saturating_sub(now.wins));
        Some(match (unheld, streak, to_secure) {
            (1.., ..) => text!(
                "Promotion is certain. It is held back while two ranks are still in reach.",
                "已经确定升级。因为还有机会升两级，所以暂不结算。"
            ),
            (..=-1, ..) => text!(
                "Demotion is certain. It is held back while it could still be by two ranks.",
                "已经确定降级。因为还有可能降两级，所以暂不结算。"
            ),
            (_, Some((_, ..0)), _) => text!(
                "Even straight wins come too late to stop a demotion.",
                "即使连胜也来不及避免降级了。"
            ),
            (_, Some((wins, 2)), Some(sure)) if self.holds && self.window.early && sure < wins => {
                text!(
                    "Straight wins make promotion certain after {sure}, and bring two ranks after {wins}.",
                    "连胜 {sure} 局即可确保升级，连胜 {wins} 局则升两级。"
                )
            }
            _ => return None,
        })
    }
}

/// A note on the last of the changes within a record, each a game and a number of ranks.
fn already_changed(changes: &[(u32, i32)]) -> Option<Text> {
    let &(game, change) = changes.last()?;
    let Text { en, zh } = match change {
        2 => text!("up two ranks", "升了两级"),
        1 => text!("up one rank", "升了一级"),
        -1 => text!("down one rank", "降了一级"),
        _ => text!("down two ranks", "降了两级"),
    };
    let (count, net) = (changes.len(), changes.iter().map(|change| change.1).sum::<i32>());
    Some(if count == 1 {
        text!(
            "The rank already changed at game {game} of this record: it went {en}. Only the games after that count.",
            "这份战绩在第 {game} 局时已经{zh}，因此只计此后的对局。"
        )
    } else {
        text!(
            "The rank already changed {count} times in this record, by {net:+} in all. It last went {en} at game {game}, and only the games after that count.",
            "这份战绩已经升降过 {count} 次，合计 {net:+} 级。最近一次是在第 {game} 局{zh}，因此只计此后的对局。"
        )
    })
}

fn estimated(stays: Option<u32>) -> Text {
    let (most, millions) = (Window::MAX_EXACT_GAMES, SAMPLED_GAMES / 1_000_000);
    let Some(stays) = stays else {
        return text!(
            "A window of over {most} games is estimated by simulation, and in {millions} million games the rank never changed.",
            "超过 {most} 局的窗口靠模拟估计，而模拟 {millions}00 万局后段位仍未变动。"
        );
    };
    // The widest that a 95% interval of a share can be.
    let margin = (1000.0 / f64::from(stays).sqrt()).round() / 10.0;
    text!(
        "A window of over {most} games is too long to solve, so this outlook is estimated by simulation. Changes simulated: {stays}, which puts the chances within about {margin} percentage points.",
        "超过 {most} 局的窗口无法精确求解，以上是模拟得到的估计：共模拟 {stays} 次升降，概率的误差约在 {margin} 个百分点以内。"
    )
}
