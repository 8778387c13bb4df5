//! A log's first game in words, by which the user can tell that it was read rightly.

use ladderlab_text::{
    Text,
    number::{ascending, show},
    text,
    typed::excerpt,
};

use crate::games::Games;

/// There must be one.
pub(super) fn first_game(games: &Games, names: &[String], has_margins: bool) -> Text {
    let (teams, scores) = games.get(0);
    let order = ascending(&scores.iter().map(|score| -score).collect::<Vec<_>>());
    let name = |seat: usize| excerpt(&names[teams[seat] as usize]);
    let Text { en, zh } = if let [best, worst] = order[..] {
        let score = if has_margins {
            format!(" {}:{}", show(scores[best]), show(scores[worst]))
        } else {
            String::new()
        };
        let (first, second) = (name(best), name(worst));
        if scores[best] == scores[worst] {
            text!("{first} drew with {second}{score}", "{first}{score} 战平 {second}")
        } else {
            text!("{first} beat {second}{score}", "{first}{score} 战胜 {second}")
        }
    } else {
        let entry = |&seat: &usize| {
            let place = 1 + scores.iter().filter(|&&other| other > scores[seat]).count();
            let score =
                if has_margins { format!(" ({})", show(scores[seat])) } else { String::new() };
            format!("{place}. {}{score}", name(seat))
        };
        let entries: Vec<_> = order.iter().map(entry).collect();
        Text { en: entries.join(", "), zh: entries.join("，") }
    };
    text!("First game: {en}.", "第一场：{zh}。")
}
