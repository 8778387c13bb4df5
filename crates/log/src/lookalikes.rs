//! Names that are probably one team spelt twice.

use foldhash::{HashMap, HashSet};
use ladderlab_text::{Text, text, typed::excerpt};

use crate::{decorations::undecorated, games::Games, names::likeness};

const LISTED: usize = 5;
/// A slip is made in this many games at most.
const RARE: usize = 2;
/// The most pairs of names that are compared for slips.
const COMPARED: usize = 1_000_000;

/// A note on names that differ only in how they are written, or by a slip, and that never met.
pub(super) fn note(teams: &[String], games: &Games) -> Option<Text> {
    let plain: Vec<_> = teams.iter().map(|team| without_suffix(likeness(team))).collect();
    let have_met = |pair: [usize; 2]| {
        games.iter().any(|game| pair.iter().all(|&team| game.0.contains(&(team as u32))))
    };
    let mut pairs: Vec<_> = repeats(plain.iter().map(String::as_str)).take(LISTED).collect();
    let decorated = repeats(teams.iter().map(|team| undecorated(team)));
    pairs.extend(decorated.take(LISTED).filter(|&pair| !have_met(pair)));

    let mut played = vec![0; teams.len()];
    games.seated.iter().for_each(|&team| played[team as usize] += 1);
    let rare = (0..teams.len()).filter(|&team| played[team] <= RARE);
    // A habit such as `gg` at the end of a line is not rare.
    let places: HashMap<_, _> = teams.iter().map(String::as_str).zip(0..).collect();
    let habits = teams.iter().zip(0..).filter_map(|(name, team)| {
        let (bare, word) = name.rsplit_once(' ')?;
        Some([*places.get(bare).filter(|_| word.chars().all(|c| c.is_ascii_lowercase()))?, team])
    });
    let habits: Vec<_> = habits.take(LISTED).collect();
    pairs.extend(habits.iter().filter(|&&pair| habits.len() > 1 && !have_met(pair)));
    let all = rare.flat_map(|rare| (0..teams.len()).map(move |usual| [usual, rare])).take(COMPARED);
    let slips = all.filter(|&[usual, rare]| {
        played[usual] > played[rare]
            && is_slip([&teams[usual], &teams[rare]], [&plain[usual], &plain[rare]])
    });
    pairs.extend(slips.take(4 * LISTED).filter(|&pair| !have_met(pair)));

    let mut listed = HashSet::default();
    pairs.retain(|&[a, b]| listed.insert([a.min(b), a.max(b)]));
    let quoted = pairs.iter().take(LISTED).map(|pair| pair.map(|team| excerpt(&teams[team])));
    let (en, zh): (Vec<_>, Vec<_>) =
        quoted.map(|[a, b]| (format!("“{a}” and “{b}”"), format!("“{a}”和“{b}”"))).unzip();
    let (en, zh) = (en.join("; "), zh.join("、"));
    (!pairs.is_empty()).then(|| {
        text!(
            "{en} count as different teams, but may be one team spelt twice.",
            "{zh}被当作不同的队伍，但可能是同一支队伍的两种写法。"
        )
    })
}

/// The places of each key that comes again, and of the last like it.
fn repeats<'a>(keys: impl Iterator<Item = &'a str>) -> impl Iterator<Item = [usize; 2]> {
    let mut seen = HashMap::default();
    keys.enumerate().filter_map(move |(team, key)| Some([seen.insert(key, team)?, team]))
}

fn without_suffix(mut name: String) -> String {
    let bare = ["战队", "队", "fc"].iter().find_map(|suffix| name.strip_suffix(suffix));
    name.truncate(bare.filter(|bare| !bare.is_empty()).map_or(name.len(), str::len));
    name
}

/// How many letters of the first lie between the start and the end that it shares with the second.
fn differing_letters([first, second]: [&str; 2]) -> usize {
    let start = first.chars().zip(second.chars()).take_while(|(a, b)| a == b).count();
    let end = first.chars().rev().zip(second.chars().rev()).take_while(|(a, b)| a == b).count();
    first.chars().count().saturating_sub(start + end)
}

/// Whether the second name is the first with a remark beside it, or with one letter wrong. `Team A`
/// and `Team B`, or `bot12` and `bot13`, differ on purpose.
fn is_slip([usual, rare]: [&str; 2], plain: [&str; 2]) -> bool {
    let tags = |name: &str| -> Vec<String> {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() <= 3);
        words.chain(name.matches(char::is_numeric)).map(str::to_lowercase).collect()
    };
    // In Chinese a space ends a name, but `Guinea` and `Equatorial Guinea` are two teams.
    let is_aside = |rest: &str| rest.bytes().all(|byte| byte == b' ' || byte.is_ascii_lowercase());
    let is_remark = |rest: &str, mark: Option<char>| match mark {
        Some(' ') => {
            !rest.is_ascii() || rest.starts_with(" (") || rest.ends_with(": ") || is_aside(rest)
        }
        mark => mark.is_some_and(|mark| ",，!！:：（".contains(mark)),
    };
    let after = rare.strip_prefix(usual).is_some_and(|rest| is_remark(rest, rest.chars().next()));
    let before = rare.strip_suffix(usual).is_some_and(|rest| is_remark(rest, rest.chars().last()));
    after
        || before
        || (plain[0].len().abs_diff(plain[1].len()) <= 1
            && plain[0].chars().count() >= 4
            && differing_letters(plain) <= 2
            && strsim::osa_distance(plain[0], plain[1]) == 1
            && tags(usual) == tags(rare))
}
