//! The words that every formula may use, explained for an editor.

use ladderlab_expr::Op;
use ladderlab_text::{Text, text};
use serde::Serialize;

use super::roles::{self, FUNCTIONS};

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
    /// Every input, then every function.
    pub fn all() -> Vec<Self> {
        let inputs = roles::inputs().map(|name| (name, &[][..]));
        let functions = FUNCTIONS.iter().map(|op: &Op| (op.name(), op.arguments()));
        let word = |(name, arguments): (_, &[_])| Self {
            name,
            arguments: arguments.to_vec(),
            about: about(name),
        };
        inputs.chain(functions).map(word).collect()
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
        "round" => text!("Halves go away from zero", "四舍五入（.5 远离零）"),
        "round_even" => text!("Halves go to the even neighbour", "四舍六入五成双"),
        "sigmoid" => "1 / (1 + exp(-x))".into(),
        _ => return None,
    })
}
