//! What `ranks` prints.

use std::io::{self, Write};

use ladderlab_ranks::{Change, Outlook, Player, Policy, Run, SteadyState, Window};
use ladderlab_text::{
    Lang, Text, csv,
    number::{self, show},
};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    cells::or_dash,
    columns::{
        self,
        Align::{Left, Right},
    },
};

/// The exact answer, or why there is none.
type Exact = Result<SteadyState, Text>;

pub(super) struct Report {
    pub(super) policy: Policy,
    pub(super) player: Player,
    pub(super) exact: Exact,
    pub(super) compared: Option<(Policy, Exact)>,
    /// What the presets used say of their own reach.
    pub(super) scopes: Vec<Text>,
    pub(super) run: Run,
    pub(super) outlook: Option<Outlook>,
}

/// With enough digits to set a simulated share beside the exact one.
fn percent(share: f64) -> String {
    number::percent(share, 4)
}

/// The JSON report. It borrows the run, whose list of changes may be long.
#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    first: Solved<'a>,
    player: Player,
    simulated: WithShares<'a, Run>,
    outlook: Option<&'a Outlook>,
    compared: Option<Solved<'a>>,
    notes: Vec<&'a str>,
}

#[derive(Serialize)]
struct Solved<'a> {
    window: Window,
    holds: bool,
    exact: Option<WithShares<'a, SteadyState>>,
}

impl<'a> Solved<'a> {
    fn new(policy: Policy, exact: &'a Exact) -> Self {
        let with_shares = |steady: &'a SteadyState| {
            WithShares::new(steady, steady.ranks.iter().map(|rank| (rank.offset, rank.share)))
        };
        Self {
            window: policy.window,
            holds: policy.holds,
            exact: exact.as_ref().ok().map(with_shares),
        }
    }
}

#[derive(Serialize)]
struct WithShares<'a, T> {
    #[serde(flatten)]
    figures: &'a T,
    share_by_rank: Map<String, Value>,
}

impl<'a, T> WithShares<'a, T> {
    fn new(figures: &'a T, shares: impl Iterator<Item = (i32, f64)>) -> Self {
        let share_by_rank =
            shares.map(|(offset, share)| (offset.to_string(), share.into())).collect();
        Self { figures, share_by_rank }
    }
}

impl Report {
    pub(super) fn notes(&self) -> impl Iterator<Item = &Text> {
        let unsolved =
            [&self.exact].into_iter().chain(self.compared.as_ref().map(|other| &other.1));
        let outlook = self.outlook.iter().flat_map(|outlook| &outlook.notes);
        let unsolved = unsolved.filter_map(|exact| exact.as_ref().err());
        unsolved.chain(&self.run.stopped).chain(outlook).chain(&self.scopes)
    }

    pub(super) fn json(&self, lang: Lang) -> impl Serialize {
        Json {
            first: Solved::new(self.policy, &self.exact),
            player: self.player,
            simulated: WithShares::new(
                &self.run,
                self.run.ranks.iter().map(|rank| (rank.offset, rank.share)),
            ),
            outlook: self.outlook.as_ref(),
            compared: self.compared.as_ref().map(|(policy, exact)| Solved::new(*policy, exact)),
            notes: self.notes().map(|note| note.get(lang)).collect(),
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write, lang: Lang) -> io::Result<()> {
        if let Some(outlook) = &self.outlook {
            write_outlook(out, outlook, lang)?;
        }
        self.write_figures(out, lang)?;
        writeln!(out)?;
        self.write_ranks(out, lang)?;
        if !self.run.first_changes.is_empty() {
            writeln!(out)?;
            let headings = lang.pick(["game", "from", "to"], ["局", "从", "到"]);
            let mut rows = csv::Writer::new(out, headings)?;
            for &Change { game, from, to, .. } in &self.run.first_changes {
                rows.write([game.into(), from.into(), to.into()].map(csv::Cell::Number))?;
            }
            rows.finish()?;
        }
        Ok(())
    }

    fn write_figures(&self, out: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let run = &self.run;
        let row =
            |name: &str, simulated: Option<String>, figure: fn(&SteadyState) -> Option<String>| {
                let of = |exact: &Exact| or_dash(exact.as_ref().ok().and_then(figure));
                let compared = self.compared.as_ref().map(|other| of(&other.1)).unwrap_or_default();
                [name.to_owned(), or_dash(simulated), of(&self.exact), compared]
            };
        let second =
            if self.compared.is_some() { lang.pick("compared", "对比规则") } else { "" };
        let won = f64::from(run.wins) / f64::from(run.games);
        let rows = [
            ["", lang.pick("simulated", "模拟"), lang.pick("exact", "精确"), second]
                .map(str::to_owned),
            row(lang.pick("games", "局数"), Some(run.games.to_string()), |_| None),
            row(
                lang.pick("wins-losses", "胜-负"),
                Some(format!("{}-{}", run.wins, run.losses)),
                |_| None,
            ),
            row(lang.pick("games won", "胜率"), Some(percent(won)), |s| {
                Some(percent(s.win_share))
            }),
            row(lang.pick("rank changes", "升降次数"), Some(run.changes.to_string()), |_| None),
            row(
                lang.pick("games per change", "平均每次升降的局数"),
                run.games_per_change.map(show),
                |s| Some(number::fixed(s.games_per_change, 6)),
            ),
            row(
                lang.pick("lowest, highest", "最低，最高"),
                Some(format!("{}, {}", run.lowest, run.highest)),
                |_| None,
            ),
            row(lang.pick("at the wrong rank", "段位不准的时间"), None, |s| {
                Some(percent(s.wrong_share))
            }),
            row(lang.pick("games to catch up", "追上涨棋所需局数"), None, |s| {
                Some(show(s.catch_up))
            }),
        ];
        columns::write(out, [Left, Right, Right, Right], &rows)
    }

    fn write_ranks(&self, out: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let solved = self.exact.as_ref().map_or(&[][..], |steady| &steady.ranks);
        let visible = || solved.iter().filter(|rank| rank.share >= 5e-7).map(|rank| rank.offset);
        let offsets =
            visible().fold(self.run.lowest, i32::min)..=visible().fold(self.run.highest, i32::max);
        let headings = lang.pick(
            ["offset", "win chance", "simulated", "exact", "stay", "+1", "+2", "-1", "-2"],
            ["偏移", "胜率", "模拟占比", "精确占比", "停留局数", "+1", "+2", "-1", "-2"],
        );
        let mut rows = vec![headings.map(str::to_owned)];
        for offset in offsets {
            let played = self.run.ranks.iter().find(|rank| rank.offset == offset);
            let rank = solved.iter().find(|rank| rank.offset == offset);
            let stay = rank.map(|rank| rank.stay);
            rows.push([
                offset.to_string(),
                percent(self.player.win_chance(offset)),
                percent(played.map_or(0.0, |rank| rank.share)),
                or_dash(rank.map(|rank| percent(rank.share))),
                or_dash(stay.map(|stay| show(stay.games))),
                or_dash(stay.map(|stay| percent(stay.up.0))),
                or_dash(stay.map(|stay| percent(stay.up.1))),
                or_dash(stay.map(|stay| percent(stay.down.0))),
                or_dash(stay.map(|stay| percent(stay.down.1))),
            ]);
        }
        columns::write(out, [Right; 9], &rows)
    }
}

fn write_outlook(out: &mut dyn Write, outlook: &Outlook, lang: Lang) -> io::Result<()> {
    let next = outlook.next;
    let rows = [
        (lang.pick("record", "战绩"), Some(format!("{}-{}", outlook.wins, outlook.losses))),
        (
            lang.pick("next change is up", "下次变动是升级"),
            next.map(|next| percent(next.up.0 + next.up.1)),
        ),
        (lang.pick("  by one rank", "  升一级"), next.map(|next| percent(next.up.0))),
        (lang.pick("  by two ranks", "  升两级"), next.map(|next| percent(next.up.1))),
        (
            lang.pick("next change is down", "下次变动是降级"),
            next.map(|next| percent(next.down.0 + next.down.1)),
        ),
        (lang.pick("  by one rank", "  降一级"), next.map(|next| percent(next.down.0))),
        (lang.pick("  by two ranks", "  降两级"), next.map(|next| percent(next.down.1))),
        (lang.pick("games until then", "预计还要几局"), next.map(|next| show(next.games))),
        (
            lang.pick("straight wins to promote", "升级所需连胜"),
            outlook.straight_wins.map(|wins| wins.to_string()),
        ),
    ];
    columns::write(
        out,
        [Left, Right],
        &rows.map(|(name, value)| [name.to_owned(), or_dash(value)]),
    )?;
    writeln!(out)
}
