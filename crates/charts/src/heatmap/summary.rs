//! What a grid holds, in numbers and in words.

use ladderlab_rating::Grid;
use ladderlab_text::{Lang, number, text};
use serde::Serialize;

/// The extent of a grid's values.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Summary {
    /// The lowest and the highest value, unless no cell has one.
    pub range: Option<(f64, f64)>,
    /// The share of cells in which the rule is undefined.
    pub undefined: f64,
}

impl Summary {
    pub(super) fn of(grid: &Grid) -> Self {
        Self {
            range: grid.range(),
            undefined: grid.undefined() as f64 / grid.values().len() as f64,
        }
    }

    /// What a reader must be told when the picture alone would puzzle them.
    pub(super) fn notes(self, is_difference: bool, lang: Lang) -> Vec<String> {
        let flat = match self.range {
            None => {
                Some(text!("The rule is undefined everywhere here", "规则在此范围内处处无定义"))
            }
            Some((0.0, 0.0)) if is_difference => {
                Some(text!("The two rules agree here", "两条规则在此范围内完全一致"))
            }
            Some((low, high)) if low == high => {
                Some(text!("Every value here is {}", "此范围内的值均为 {}", number::show(low)))
            }
            Some(_) => None,
        };
        let share = match self.undefined * 100.0 {
            ..1.0 => "<1".to_owned(),
            99.0.. => ">99".to_owned(),
            percent => percent.round().to_string(),
        };
        let partly = (self.range.is_some() && self.undefined > 0.0)
            .then(|| text!("Grey: undefined ({share}%)", "灰色：无定义（{share}%）"));
        flat.into_iter().chain(partly).map(|note| note.get(lang).to_owned()).collect()
    }
}
