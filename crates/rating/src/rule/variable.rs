//! What a rule reads of a game besides its ratings and scores.

use ladderlab_text::{ErrorKind, Result, Text, number, text, typed};
use serde::Serialize;

use super::{fields::Field, param::slider};

const MAX_VALUES: usize = 256;

/// Something that a team carries from game to game, or that is known of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Variable {
    /// Its name in formulas.
    pub name: String,
    /// What sort it is.
    pub kind: VariableKind,
    /// The author's explanation.
    pub about: Option<Text>,
    /// A new team's value, or a game's where none is given.
    pub default: f64,
    /// The low end of its slider. This is no limit on the value.
    pub min: f64,
    /// The high end.
    pub max: f64,
    /// A round step for its slider.
    pub step: f64,
    /// Whether the file gives either end, so that audits cover the range.
    pub has_range: bool,
    /// Whether any result or rank depends on it.
    pub is_read: bool,
    /// For a game input, the heading of its column in a log.
    pub column: String,
    /// For a game input, what each word in that column stands for.
    pub values: Vec<(String, f64)>,
}

/// What sort of thing a [`Variable`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum VariableKind {
    /// A team's, which the rule gives a new value in each game.
    State,
    /// The number of games that a team has played.
    Games,
    /// The days since a team's previous game.
    IdleDays,
    /// The game's, and the same for all its teams.
    Game,
}

impl Variable {
    fn new(
        name: &str,
        kind: VariableKind,
        about: Option<Text>,
        default: f64,
        ends: [Option<f64>; 2],
    ) -> Self {
        let [min, max, step] = slider(default, ends);
        // A count has no fractions.
        let is_whole = [default, min, max].iter().all(|it| it.fract() == 0.0) && max - min > 1.0;
        Self {
            name: name.to_owned(),
            kind,
            about,
            default,
            min,
            max,
            step: if is_whole { step.max(1.0) } else { step },
            has_range: ends != [None; 2],
            is_read: false,
            column: name.to_owned(),
            values: Vec::new(),
        }
    }

    /// The two that every team has under format 2, after its states.
    pub(super) fn counters() -> [Self; 2] {
        let games = text!("The games played before this one", "本场之前已赛的场数");
        let idle =
            text!("The days since the previous game, or 0", "距上一场比赛的天数；没有则为 0");
        [
            Self::new("games", VariableKind::Games, Some(games), 0.0, [Some(0.0), Some(100.0)]),
            Self::new(
                "idle_days",
                VariableKind::IdleDays,
                Some(idle),
                0.0,
                [Some(0.0), Some(365.0)],
            ),
        ]
    }

    pub(super) fn read_state(field: &Field) -> Result<Self> {
        if !field.is_table() {
            return Ok(Self::new(field.key, VariableKind::State, None, field.number()?, [None; 2]));
        }
        let record = field.record(&["start", "about", "min", "max"])?;
        let (start, about) =
            (record.required("start")?.number()?, record.optional("about", Field::text)?);
        Ok(Self::new(field.key, VariableKind::State, about, start, record.ends()?))
    }

    pub(super) fn read_game_input(field: &Field) -> Result<Self> {
        if !field.is_table() {
            return Ok(Self::new(field.key, VariableKind::Game, None, field.number()?, [None; 2]));
        }
        let record = field.record(&["default", "about", "column", "values"])?;
        let (default, about) =
            (record.required("default")?.number()?, record.optional("about", Field::text)?);
        let entries = record.optional("values", Field::entries)?.unwrap_or_default();
        if let Some(extra) = entries.get(MAX_VALUES) {
            let error = text!(
                "`values` may have at most {MAX_VALUES} entries.",
                "`values` 最多只能有 {MAX_VALUES} 项。"
            );
            return Err(extra.blame_key(ErrorKind::Limit.error(error)));
        }
        let values = entries
            .iter()
            .map(|entry| Ok((typed::printable(entry.key).into_owned(), entry.number()?)));
        Ok(Self {
            column: typed::printable(
                record.optional("column", Field::string)?.unwrap_or(field.key),
            )
            .into_owned(),
            values: values.collect::<Result<_>>()?,
            ..Self::new(field.key, VariableKind::Game, about, default, [None; 2])
        })
    }

    /// Whether each team has its own value.
    pub fn is_per_team(&self) -> bool {
        self.kind != VariableKind::Game
    }

    /// What a word stands for: one that `values` lists or, without those, yes or no.
    pub fn named(&self, word: &str) -> Option<f64> {
        const ANSWERS: [(&str, f64); 6] =
            [("true", 1.0), ("yes", 1.0), ("是", 1.0), ("false", 0.0), ("no", 0.0), ("否", 0.0)];
        let listed = self.values.iter().map(|(word, value)| (word.as_str(), *value));
        let mut known = listed.chain(ANSWERS.into_iter().filter(|_| self.values.is_empty()));
        let is_alike = |known: &str| known.trim().to_lowercase() == word.trim().to_lowercase();
        known
            .clone()
            .find(|it| it.0 == word)
            .or_else(|| known.find(|it| is_alike(it.0)))
            .map(|it| it.1)
    }

    /// What a cell of a log stands for, given the `number` that it is, if any. An empty one has the
    /// default, as has text that `values` does not list. Without `values`, other text means nothing.
    pub fn in_cell(&self, cell: &str, number: Option<f64>) -> Option<f64> {
        if cell.is_empty() {
            Some(self.default)
        } else if self.values.is_empty() {
            number.or_else(|| self.named(cell))
        } else {
            let is_same = |word: &str| number.is_some() && number::parse(word).ok() == number;
            let as_number = || self.values.iter().find(|it| is_same(&it.0)).map(|it| it.1);
            self.named(cell).or_else(as_number).or(Some(self.default))
        }
    }
}
