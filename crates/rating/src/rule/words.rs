//! The words that every formula may use, explained for an editor.

use ladderlab_expr::Vocabulary;
use ladderlab_text::{Text, text};
use serde::Serialize;

use super::{
    Rule, format2,
    roles::{self, FUNCTIONS},
};

/// An input or a function of the formula language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Word {
    /// How it is spelled.
    pub name: &'static str,
    /// A function's arguments. An input has none.
    pub arguments: Vec<&'static str>,
    /// What it means, where the name does not say.
    pub about: Option<Text>,
}

impl Word {
    /// Every input of format 1, then every function.
    pub fn all() -> Vec<Self> {
        let functions =
            Vocabulary::<()> { names: Vec::new(), functions: FUNCTIONS, folds: &[], tables: None };
        Self::list(roles::inputs(), functions.calls())
    }

    fn list(
        inputs: impl Iterator<Item = &'static str>,
        calls: impl Iterator<Item = (&'static str, &'static [&'static str])>,
    ) -> Vec<Self> {
        let word = |(name, arguments): (_, &[_])| Self {
            name,
            arguments: arguments.to_vec(),
            about: about(name),
        };
        inputs.map(|name| (name, &[][..])).chain(calls).map(word).collect()
    }
}

impl Rule {
    /// Every input of this rule's format, then every function.
    pub fn words(&self) -> Vec<Word> {
        let inputs =
            ["rating", "score", "place", "seat", "games", "idle_days", "result", "teams", "pi"];
        if self.format() == 1 {
            Word::all()
        } else {
            Word::list(inputs.into_iter(), format2::vocabulary(0).calls())
        }
    }
}

fn about(word: &str) -> Option<Text> {
    Some(match word {
        "winner_score" => text!("The winner's score", "胜者的得分"),
        "loser_score" => text!("The loser's score", "负者的得分"),
        "winner_rating" => text!("The winner's rating before the game", "胜者赛前的天梯分"),
        "loser_rating" => text!("The loser's rating before the game", "负者赛前的天梯分"),
        "margin" => text!("The winner's score minus the loser's", "胜者得分减负者得分"),
        "gap" => text!("The winner's rating minus the loser's", "胜者天梯分减负者天梯分"),
        "spread" => text!("The game's highest score minus its lowest", "全场最高分减最低分"),
        "rating" => text!("The team's rating before the game", "本队赛前的天梯分"),
        "score" => text!("The team's score", "本队的得分"),
        "place" => {
            text!("1 plus the number of teams that scored more", "名次：得分更高的队伍数加 1")
        }
        "seat" => text!(
            "The team's position in the game as listed, from 1",
            "本队在比赛中的座次，从 1 起"
        ),
        "games" => text!("The games that the team had played before", "本队此前已赛的场数"),
        "idle_days" => text!("The days since the team's previous game", "距本队上一场比赛的天数"),
        "result" => text!(
            "1 for a win over the other team, 0.5 for a draw, 0 for a loss",
            "对另一队获胜为 1，平局为 0.5，失败为 0"
        ),
        "teams" => text!("The number of teams in the game", "本场的队伍数"),
        "sum" => text!("Adds up over the other teams", "对其他各队求和"),
        "highest" => text!("The highest over the other teams", "对其他各队取最大值"),
        "lowest" => text!("The lowest over the other teams", "对其他各队取最小值"),
        "lookup" => text!(
            "The value of the table's last row that starts at or below x, or else its first",
            "表中起点不大于 x 的最后一行的值；没有则取第一行"
        ),
        "erfc" => "1 - erf(x)".into(),
        "round" => text!("Halves go away from zero", "四舍五入（.5 远离零）"),
        "round_even" => text!("Halves go to the even neighbour", "四舍六入五成双"),
        "sigmoid" => "1 / (1 + exp(-x))".into(),
        _ => return None,
    })
}
