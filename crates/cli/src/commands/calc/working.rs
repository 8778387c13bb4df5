//! A game's result and its working, as text.

use std::io::{self, Write};

use ladderlab_rating::{Game, Outcome, Pairing, StepValue};
use ladderlab_text::{
    Lang, Text,
    number::{show, signed},
    text,
};

use crate::columns::{
    self,
    Align::{Left, Right},
};

pub(super) fn write(
    out: &mut dyn Write,
    game: &Game,
    outcome: &Outcome,
    lang: Lang,
) -> io::Result<()> {
    write_teams(out, game, outcome, lang)?;
    for pairing in &outcome.pairings {
        writeln!(out, "\n{}", headline(pairing).get(lang))?;
        write_steps(out, pairing.steps.iter())?;
    }
    for (team, working) in outcome.working.iter().enumerate() {
        writeln!(out, "\n{} {}", lang.pick("Team", "队伍"), letter(team))?;
        write_steps(out, working.steps.iter().chain(&working.next))?;
    }
    Ok(())
}

fn write_teams(out: &mut dyn Write, game: &Game, outcome: &Outcome, lang: Lang) -> io::Result<()> {
    let header = lang.pick(
        ["team", "score", "old", "change", "new"],
        ["队伍", "得分", "原天梯分", "变化", "新天梯分"],
    );
    let states =
        outcome.state.iter().map(|state| format!("{} {}", lang.pick("new", "新"), state.name));
    let mut rows = vec![header.map(String::from).into_iter().chain(states).collect::<Vec<_>>()];
    rows.extend((0..outcome.new.len()).map(|team| {
        let cells = [
            letter(team).into(),
            show(game.scores[team]),
            show(game.ratings[team]),
            signed(outcome.change[team]),
            show(outcome.new[team]),
        ];
        cells
            .into_iter()
            .chain(outcome.state.iter().map(|state| show(state.values[team])))
            .collect()
    }));
    let mut aligns = vec![Right; rows[0].len()];
    aligns[0] = Left;
    columns::write(out, aligns, &rows)
}

fn write_steps<'a>(
    out: &mut dyn Write,
    steps: impl Iterator<Item = &'a StepValue>,
) -> io::Result<()> {
    let rows = steps.flat_map(|step| {
        let [formula, numbers] = [&step.formula, &step.substituted]
            .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
        let says_more = numbers != formula && numbers != show(step.value);
        let second = says_more.then(|| [String::new(), String::new(), format!("= {numbers}")]);
        let against = step.other.map(|other| format!(" ({})", letter(other))).unwrap_or_default();
        [[format!("  {}{against}", step.name), show(step.value), formula]].into_iter().chain(second)
    });
    columns::write(out, [Left, Right, Left], &rows.collect::<Vec<_>>())
}

fn headline(pairing: &Pairing) -> Text {
    let [winner, loser] = [pairing.winner, pairing.loser].map(letter);
    let [margin, gap] = [pairing.margin, pairing.gap].map(show);
    if pairing.level {
        text!(
            "{winner} and {loser} draw at equal ratings.",
            "{winner} 与 {loser} 战平，且天梯分相同。"
        )
    } else if pairing.draw {
        text!(
            "{winner}, rated lower, draws with {loser} (gap {gap}).",
            "天梯分较低的 {winner} 与 {loser} 战平（gap {gap}）。"
        )
    } else {
        text!(
            "{winner} beats {loser} (margin {margin}, gap {gap}).",
            "{winner} 胜 {loser}（margin {margin}，gap {gap}）。"
        )
    }
}

/// A for the first team, B for the second, and so on.
fn letter(team: usize) -> char {
    char::from(b'A' + team as u8)
}
