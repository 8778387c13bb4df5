//! The table, which needs no script.

use ladderlab_rating::Rule;
use ladderlab_season::{Apart, Ending, Recent, SeasonReport, Standing};
use ladderlab_text::{Lang, Text, number, text};
use maud::{Markup, html};

use super::{moved, rank, spell, team_link};
use crate::parts::signed;

/// How many games make a team's form.
const FORM: usize = 5;

struct Table<'a> {
    season: &'a SeasonReport,
    lang: Lang,
    /// Each team's endings, in order.
    endings: Vec<Vec<Ending>>,
    /// Which of the keys that teams are ranked by are not just their ratings.
    shown_keys: Vec<usize>,
}

pub(super) fn render(rule: &Rule, season: &SeasonReport, lang: Lang) -> Markup {
    let table = Table::new(season, lang);
    let has = |apart| season.standings.iter().any(|line| line.apart == apart);
    let groups = [
        (Apart::New, lang.pick("New teams", "新队伍")),
        (Apart::Idle, lang.pick("Idle teams", "久未参赛的队伍")),
    ];
    html! {
        section #standings {
            div.toolbar {
                h2 { (lang.pick("Standings", "排行榜")) }
                input #search hidden type="text" role="searchbox" enterkeyhint="search" autocomplete="off" spellcheck="false"
                    aria-label=(lang.pick("Find a team", "查找队伍")) placeholder=(lang.pick("Find a team", "查找队伍"));
            }
            p #own hidden { (lang.pick("My team: ", "我的队伍：")) a dir="auto" {} }
            p #unmatched hidden role="status" { (lang.pick("No team has that in its name.", "没有队名包含这些字。")) }
            @if has(None) { div.group { (table.of(None)) } }
            @for (apart, heading) in groups.into_iter().filter(|it| has(Some(it.0))) {
                div.group {
                    h3 { (heading) }
                    p.hint { (season.eligibility.explain(apart).get(lang)) }
                    (table.of(Some(apart)))
                }
            }
            @for note in key(rule, season).iter().chain(&season.notes) { p.hint { (note.get(lang)) } }
            noscript { p.hint { (lang.pick("Each team's own page needs JavaScript.", "各队的详情页需要启用 JavaScript。")) } }
        }
    }
}

/// How to read the table.
fn key(rule: &Rule, season: &SeasonReport) -> Vec<Text> {
    let movement = season.recent.as_ref().map(|Recent { games, since, .. }| match since {
        Some(since) => {
            text!("Movement is over the games from {since} on.", "升降按 {since} 起的比赛计算。")
        }
        None if *games == 1 => text!("Movement is over the last game.", "升降按最近一场比赛计算。"),
        None => {
            text!("Movement is over the last {games} games.", "升降按最近 {games} 场比赛计算。")
        }
    });
    let form = text!(
        "Form is a team's last {FORM} games, the latest on the right.",
        "近况为各队最近 {FORM} 场比赛，最新的在右。"
    );
    let order = (!rule.ranks_by_rating()).then(|| {
        text!("The order follows the formulas under “Ranking”.", "名次按“排名依据”中的公式排定。")
    });
    [movement, Some(form), order].into_iter().flatten().collect()
}

impl<'a> Table<'a> {
    fn new(season: &'a SeasonReport, lang: Lang) -> Self {
        let mut endings = vec![Vec::new(); season.standings.len()];
        for (&team, &ending) in season.transcript.teams.iter().zip(&season.endings) {
            endings[team].push(ending);
        }
        let width = season.keys.len() / season.standings.len();
        let says_more = |&key: &usize| {
            season
                .keys
                .chunks(width)
                .zip(&season.standings)
                .any(|(keys, line)| keys[key] != line.rating)
        };
        Self { season, lang, endings, shown_keys: (0..width).filter(says_more).collect() }
    }

    fn of(&self, apart: Option<Apart>) -> Markup {
        let (lang, lines) = (self.lang, self.season.standings.iter().enumerate());
        html! {
            table.standings {
                thead { tr {
                    @if apart.is_none() { th.rank { (lang.pick("Rank", "名次")) } }
                    th { (lang.pick("Team", "队伍")) }
                    @if !self.shown_keys.is_empty() { th.number.keys { (lang.pick("Ranked by", "排名依据")) } }
                    th.number { (lang.pick("Rating", "天梯分")) }
                    th.number.record { (lang.pick("W-D-L, form", "胜-平-负，近况")) }
                } }
                tbody { @for (team, line) in lines.filter(|it| it.1.apart == apart) { (self.row(team, line)) } }
            }
        }
    }

    fn row(&self, team: usize, line: &Standing) -> Markup {
        let Self { season, lang, endings, shown_keys } = self;
        let earlier = season.recent.as_ref().map(|recent| recent.teams[team]);
        let width = season.keys.len() / season.standings.len();
        let keys: Vec<_> =
            shown_keys.iter().map(|key| number::typeset(season.keys[team * width + key])).collect();
        let form = &endings[team][endings[team].len().saturating_sub(FORM)..];
        html! {
            tr {
                @if line.apart.is_none() {
                    td.rank {
                        (rank(line.rank)) " "
                        small { @match earlier.map(|it| it.rank) {
                            Some(0) => (lang.pick("new", "新")),
                            Some(earlier) => (moved(earlier as i32 - line.rank as i32)),
                            None => {}
                        } }
                    }
                }
                th scope="row" { (team_link(&line.team)) }
                @if !keys.is_empty() { td.number.keys { (keys.join(" / ")) } }
                td.number {
                    b { (number::typeset(line.rating)) } " "
                    small { @if let Some(earlier) = earlier.filter(|it| it.rating != line.rating) { (signed(line.rating - earlier.rating)) } }
                }
                td.number.record {
                    (line.wins) "-" (line.draws) "-" (line.losses) " "
                    span.form { @for (letter, class) in form.iter().map(|&it| spell(it, *lang)) { i.(class) { (letter) } } }
                }
            }
        }
    }
}
