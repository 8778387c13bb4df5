//! The windows of real servers.

use ladderlab_text::{ErrorKind, Result, Text, text, typed};
use serde::Serialize;

use crate::{Policy, Window};

/// One server's window for one band of ranks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Preset {
    /// `tom`, `tygem` or `fox`.
    pub server: &'static str,
    /// The server's name.
    pub name: Text,
    /// The band's lowest rank and its highest, such as `5k` and `3k`.
    pub band: (&'static str, &'static str),
    /// The thresholds. [`Preset::policy`] is the whole rule.
    #[cfg_attr(feature = "typescript", tsify(type = "RankWindow"))]
    pub window: Window,
    /// See [`Policy::holds`].
    pub holds: bool,
    /// A warning that this band's rule stands in for all others, if the server has others.
    pub scope: Option<Text>,
    /// Where the figures come from.
    pub source: Text,
}

/// Server, band, window, then wins for +1 and +2 and losses for -1 and -2. A zero is no threshold.
type Row = (&'static str, (&'static str, &'static str), u32, [u32; 4]);

const TABLE: [Row; 15] = [
    ("tom", ("30k", "9d"), 20, [14, 18, 14, 18]),
    ("tygem", ("1d", "4d"), 20, [14, 18, 14, 18]),
    ("tygem", ("5d", "9d"), 20, [15, 20, 13, 17]),
    ("fox", ("18k", "18k"), 10, [6, 8, 0, 0]),
    ("fox", ("17k", "17k"), 10, [6, 8, 7, 0]),
    ("fox", ("16k", "16k"), 10, [6, 8, 7, 9]),
    ("fox", ("15k", "13k"), 12, [7, 10, 8, 10]),
    ("fox", ("12k", "10k"), 14, [8, 12, 10, 12]),
    ("fox", ("9k", "6k"), 17, [10, 14, 11, 14]),
    ("fox", ("5k", "3k"), 18, [11, 15, 12, 16]),
    ("fox", ("2k", "2d"), 19, [12, 16, 13, 17]),
    ("fox", ("3d", "4d"), 20, [14, 18, 13, 17]),
    ("fox", ("5d", "7d"), 20, [15, 20, 13, 17]),
    ("fox", ("8d", "8d"), 20, [15, 0, 13, 17]),
    ("fox", ("9d", "9d"), 20, [0, 0, 13, 17]),
];

impl Preset {
    /// Every band of every server.
    pub fn all() -> Vec<Self> {
        let preset = |(server, band, games, thresholds): Row| {
            let [up, up_two, down, down_two] = thresholds.map(|n| (n > 0).then_some(n));
            let window =
                Window { games, up: (up, up_two), down: (down, down_two), early: server == "fox" };
            let (name, source) = describe(server);
            let scope = (server != "tom").then(|| scope(band));
            Self { server, name, band, window, holds: server == "fox", scope, source }
        };
        TABLE.map(preset).into()
    }

    /// The band's whole rule.
    pub fn policy(&self) -> Policy {
        Policy { window: self.window, holds: self.holds }
    }

    /// The band of `server` that holds `rank`, such as `3k` or `5d`. The default rank is `1d`.
    ///
    /// # Errors
    /// If there is no such server, or it has no such rank.
    pub fn find(server: &str, rank: Option<&str>) -> Result<Self> {
        let mut bands = Self::all();
        bands.retain(|preset| preset.server.eq_ignore_ascii_case(server));
        let (Some(first), Some(last)) = (bands.first(), bands.last()) else {
            let server = typed::excerpt(server);
            return Err(ErrorKind::Unknown
                .error(text!("There is no preset `{server}`.", "没有名为 `{server}` 的预设。"))
                .suggest(&server, ["tom", "tygem", "fox"]));
        };
        let rank = rank.unwrap_or("1d");
        let (lowest, highest, shown) = (first.band.0, last.band.1, typed::excerpt(rank));
        let holds =
            |preset: &Self| (level(preset.band.0)..=level(preset.band.1)).contains(&level(rank));
        bands.into_iter().find(holds).ok_or_else(|| {
            ErrorKind::Unknown
                .error(text!(
                    "This preset has no rank `{shown}`.",
                    "这个预设没有 `{shown}` 这一段位。"
                ))
                .help(text!("It covers {lowest} to {highest}.", "它适用于 {lowest} 到 {highest}。"))
        })
    }
}

/// A number that rises with the rank.
fn level(rank: &str) -> Option<i32> {
    let rank: String = rank.trim().chars().map(typed::half_width).collect();
    let count = |digits: &str| digits.trim().parse::<u8>().ok().filter(|&n| n > 0).map(i32::from);
    match rank.strip_suffix(['k', 'K', '级']) {
        Some(kyu) => count(kyu).map(|kyu| -kyu),
        None => count(rank.strip_suffix(['d', 'D', '段'])?),
    }
}

fn scope((lowest, highest): (&str, &str)) -> Text {
    let band = if lowest == highest { lowest.to_owned() } else { format!("{lowest}–{highest}") };
    text!(
        "The rule for {band} is applied to every rank, even beyond the server's lowest and highest. On the server, other ranks have other rules.",
        "这里把 {band} 的规则用于所有段位，甚至超出平台的最低和最高段位。实际上，其他段位另有规则。"
    )
}

fn describe(server: &str) -> (Text, Text) {
    match server {
        "tygem" => (
            text!("Tygem", "弈城（Tygem）"),
            text!(
                "From one unofficial source: lifein19x19.com/viewtopic.php?p=195118",
                "仅据一个非官方来源：lifein19x19.com/viewtopic.php?p=195118"
            ),
        ),
        "fox" => (
            text!("Fox", "野狐（Fox）"),
            text!(
                "From one unofficial source: github.com/openfoxwq/openfoxwq_client at 10b0666 (2023)",
                "仅据一个非官方来源：github.com/openfoxwq/openfoxwq_client 的 10b0666（2023）"
            ),
        ),
        _ => (
            "TOM".into(),
            text!("The TOM promotion model, the same at every rank", "TOM 升降级模型，各段位相同"),
        ),
    }
}
