//! The words that every formula may use, explained for an editor.

use serde::Serialize;

use super::{Input, Op};
use crate::{Text, text};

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
        let inputs = Input::ALL.map(|(name, input)| Self {
            name,
            arguments: Vec::new(),
            about: Some(input.about()),
        });
        let functions = Op::FUNCTIONS.map(|(name, arguments, op)| Self {
            name,
            arguments: arguments.to_vec(),
            about: about(op),
        });
        inputs.into_iter().chain(functions).collect()
    }
}

impl Input {
    fn about(self) -> Text {
        match self {
            Self::WinnerScore => text!("The winner's score", "胜者的得分"),
            Self::LoserScore => text!("The loser's score", "负者的得分"),
            Self::WinnerRating => text!("The winner's rating before the game", "胜者赛前的天梯分"),
            Self::LoserRating => text!("The loser's rating before the game", "负者赛前的天梯分"),
            Self::Margin => text!("The winner's score minus the loser's", "胜者得分减负者得分"),
            Self::Gap => text!("The winner's rating minus the loser's", "胜者天梯分减负者天梯分"),
            Self::Spread => {
                text!("The game's highest score minus its lowest", "全场最高分减最低分")
            }
        }
    }
}

fn about(function: Op) -> Option<Text> {
    match function {
        Op::Round => Some(text!("Halves go away from zero", "四舍五入（.5 远离零）")),
        Op::RoundEven => Some(text!("Halves go to the even neighbour", "四舍六入五成双")),
        Op::Sigmoid => Some("1 / (1 + exp(-x))".into()),
        _ => None,
    }
}
