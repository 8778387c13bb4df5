//! `ladderlab diff`: what would change if one rule took another's place.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use ladderlab_charts::{Heatmap, Style};
use ladderlab_rating::{Altered, Layer, Plane, Revision};
use ladderlab_season::Move;
use ladderlab_text::{Lang, number, text};
use serde_json::{Value, json};

use crate::{
    args::{RuleArgs, load_rule, rule_file},
    cells::or_dash,
    columns::{
        self,
        Align::{Left, Right},
    },
    destination::Destination,
    failure::Result,
    log_args::{LogArgs, RankingArgs},
    output,
};

/// The most teams that are printed without `--json`.
const FURTHEST: usize = 30;

#[derive(clap::Args)]
#[command(mut_group("LogArgs", |group| group.requires("path")), mut_group("RankingArgs", |group| group.requires("path")))]
// Saved standings hold one rule's state, and this replays under two.
#[command(mut_arg("resume", |arg| arg.hide(true)))]
pub(crate) struct Args {
    /// A match log, to see who moves how far; - for standard input
    #[arg(value_name = "LOG")]
    path: Option<PathBuf>,
    #[command(flatten)]
    rule: RuleArgs,
    /// The rule that it replaces
    #[arg(long, value_name = "ID|FILE", conflicts_with = "resume")]
    previous: String,
    /// Also draw the difference map, as SVG
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    ranking: RankingArgs,
    #[command(flatten)]
    log: LogArgs,
}

impl Args {
    pub(crate) fn run(&self, lang: Lang) -> Result {
        let inputs = [
            self.path.as_deref(),
            self.rule.file(),
            rule_file(&self.previous),
            self.log.starts_file(),
        ];
        let map = self
            .map
            .as_deref()
            .map(|path| Destination::new(path, inputs.into_iter().flatten()))
            .transpose()?;
        let (rule, previous) = (self.rule.load()?, load_rule(&self.previous)?);
        let mut moves = Vec::new();
        if let Some(path) = &self.path {
            let second = Some((&*self.previous, &previous));
            let (_, replay, other) =
                self.log.replay(path, (&self.rule, &rule), second, &self.ranking, lang)?;
            moves.extend(other.iter().flat_map(|other| replay.moves_from(other)));
        }
        let plane = Plane::new(&rule, rule.example(), Layer::Mine)?.minus(&previous);
        let chart = Heatmap::new(&plane, plane.home(), Style { lang, ..Style::default() });
        map.map(|map| map.save(&chart.svg())).transpose()?;
        let (revision, range) = (Revision::new(&previous, &rule), chart.summary().range);
        if self.json {
            return output::print_json(&json!({
                "constants": revision.constants,
                "formulas": revision.formulas,
                "range": range,
                "checks": revision.checks.iter().map(|check| json!(check.0)).collect::<Value>(),
                "teams": moves,
            }));
        }
        output::print(|out| {
            write_rules(out, &revision, lang)?;
            if let Some((least, most)) = range {
                let [least, most] = [least, most].map(number::signed);
                let words = text!(
                    "Across the heatmap, my change differs by {least} to {most}.",
                    "在整张热力图上，我的加减分相差 {least} 至 {most}。"
                );
                writeln!(out, "\n{}", words.get(lang))?;
            }
            if moves.is_empty() { Ok(()) } else { write_moves(out, &moves, lang) }
        })
    }
}

fn row<T>(altered: &Altered<T>, show: impl Fn(&T) -> String) -> [String; 3] {
    let [before, after] =
        [&altered.before, &altered.after].map(|side| or_dash(side.as_ref().map(&show)));
    [altered.name.clone(), before, after]
}

fn write_rules(out: &mut dyn Write, revision: &Revision, lang: Lang) -> io::Result<()> {
    let mut rows = vec![lang.pick(["", "before", "after"], ["", "之前", "之后"]).map(String::from)];
    rows.extend(revision.constants.iter().map(|it| row(it, |&value| number::exact(value))));
    rows.extend(
        revision.checks.iter().map(|it| row(&it.0, |status| status.words(lang).to_lowercase())),
    );
    columns::write(out, [Left, Right, Right], &rows)?;
    for [name, before, after] in revision.formulas.iter().map(|it| row(it, String::clone)) {
        writeln!(out, "\n{name}\n  < {before}\n  > {after}")?;
    }
    Ok(())
}

fn write_moves(out: &mut dyn Write, moves: &[Move], lang: Lang) -> io::Result<()> {
    let (all, moving) = (moves.len(), moves.iter().filter(|it| it.moved != 0).count());
    let summary = text!(
        "With every game rated again, {moving} of {all} teams change places.",
        "重算全部比赛后，{all} 支队伍中有 {moving} 支的名次发生变化。"
    );
    writeln!(out, "\n{}", summary.get(lang))?;
    let header = lang.pick(["team", "moves", "rank", "rating"], ["队伍", "升降", "名次", "天梯分"]);
    let row = |Move { team, ranks, ratings, moved, .. }: &Move| {
        let ranks = ranks.map(|rank| or_dash((rank > 0).then(|| rank.to_string())));
        [
            team.clone(),
            number::signed((*moved).into()),
            ranks.join(" → "),
            ratings.map(number::show).join(" → "),
        ]
    };
    let rows: Vec<_> = [header.map(String::from)]
        .into_iter()
        .chain(moves.iter().take(FURTHEST).map(row))
        .collect();
    columns::write(out, [Left, Right, Right, Right], &rows)?;
    if all > FURTHEST {
        let rest = all - FURTHEST;
        writeln!(
            out,
            "{}",
            text!("--json lists the other {rest}.", "其余 {rest} 支见 --json。").get(lang)
        )?;
    }
    Ok(())
}
