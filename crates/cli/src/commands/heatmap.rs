//! `ladderlab heatmap`: the rating change over rating gap and score gap.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

use ladderlab_charts::{Heatmap, Style, Theme};
use ladderlab_rating::{Axis, Game, Layer, Plane};
use ladderlab_text::{Error, ErrorKind, Lang, text};
use serde_json::{Value, json};

use crate::{
    args::{self, GameArgs, RuleArgs, one_of},
    destination::Destination,
    failure::Result,
    output,
};

/// The lengths that a side of a chart may have, in pixels.
const SIDES: RangeInclusive<u32> = 200..=4096;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// Where to write: FILE.svg for the chart, FILE.csv for the numbers, - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What to write [default: what the file's extension says, or svg if it has none]
    #[arg(long)]
    format: Option<Format>,
    /// Whose change to show
    #[arg(long, default_value = "mine")]
    #[arg(value_parser = one_of(&[("mine", Layer::Mine), ("theirs", Layer::Theirs), ("sum", Layer::Sum)]))]
    layer: Layer,
    #[command(flatten)]
    game: GameArgs,
    /// The loser's score all over the map [default: the game's]
    #[arg(long, value_name = "SCORE", allow_hyphen_values = true)]
    loser_score: Option<String>,
    /// Subtract this rule, to map where the two differ
    #[arg(long, value_name = "ID|FILE")]
    minus: Option<String>,
    /// Hatch the games that fail this check of `audit`, such as winner-outgains
    #[arg(long, value_name = "ID")]
    shade: Option<String>,
    /// The chart's size in pixels
    #[arg(long, value_name = "WxH", default_value = "900x700")]
    size: String,
    /// The chart's colours
    #[arg(long, default_value = "light")]
    #[arg(value_parser = one_of(&[("light", Theme::Light), ("dark", Theme::Dark)]))]
    theme: Theme,
    /// Also print the map's axes and range as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Svg,
    Csv,
}

impl Args {
    pub(crate) fn run(self, lang: Lang) -> Result {
        let inputs = [self.rule.file(), self.minus.as_deref().and_then(args::rule_file)];
        let destination = Destination::new(&self.output, inputs.into_iter().flatten())?;
        if self.json && destination.is_stdout() {
            let message = text!(
                "The map and --json cannot both go to standard output.",
                "热力图和 --json 不能同时写到标准输出。"
            );
            return Err(Error::new(message).into());
        }
        let (format, style) = (self.format()?, self.style(lang)?);
        let (game, rule) = self.game.game(self.rule.load()?)?;
        let baseline = self.minus.as_deref().map(args::load_rule).transpose()?;
        let baseline = baseline.map(|baseline| baseline.given_like(&rule));
        let mut plane = Plane::new(&rule, &self.moved(game)?, self.layer)?;
        if let Some(baseline) = &baseline {
            plane = plane.minus(baseline);
        }

        let mut heatmap = Heatmap::new(&plane, plane.home(), style);
        if let Some(id) = &self.shade {
            heatmap = heatmap.shaded(&plane, id.parse()?);
        }
        let contents = match format {
            Format::Svg => heatmap.svg(),
            Format::Csv => heatmap.csv(&plane),
        };
        destination.save(&contents)?;
        for note in heatmap.notes() {
            // A warning that nobody can hear is no reason to fail.
            let _ = writeln!(io::stderr(), "{note}");
        }
        if self.json { output::print_json(&self.describe(&plane, &heatmap)) } else { Ok(()) }
    }

    fn format(&self) -> Result<Format> {
        let extension = self.output.extension().map(|name| name.to_string_lossy().to_lowercase());
        match (self.format, extension.as_deref()) {
            (Some(format), _) => Ok(format),
            (None, None | Some("svg")) => Ok(Format::Svg),
            (None, Some("csv")) => Ok(Format::Csv),
            (None, Some(other)) => Err(Error::new(text!(
                "A heatmap is saved as .svg or .csv, not .{other}.",
                "热力图只能保存为 .svg 或 .csv，不支持 .{other}。"
            ))
            .into()),
        }
    }

    fn style(&self, lang: Lang) -> Result<Style> {
        let side = |typed: &str| {
            typed.trim().parse().ok().filter(|length| SIDES.contains(length)).map(f64::from)
        };
        let sides = self.size.split_once(['x', 'X', '×', '*']);
        let (width, height) = sides.and_then(|(w, h)| side(w).zip(side(h))).ok_or_else(|| {
            let (least, most) = SIDES.into_inner();
            ErrorKind::Limit.error(text!(
                "--size takes a width and a height from {least} to {most}, as in 900x700.",
                "--size 的宽和高须在 {least} 到 {most} 之间，例如 900x700。"
            ))
        })?;
        Ok(Style { width, height, lang, theme: self.theme, ..Style::default() })
    }

    /// The game that the map goes through. `--loser-score` moves both scores and keeps their gap.
    fn moved(&self, game: Game) -> Result<Game> {
        let Some(typed) = &self.loser_score else { return Ok(game) };
        Ok(game.with_loser_score(args::parse_number("--loser-score", typed)?)?)
    }

    fn describe(&self, plane: &Plane, heatmap: &Heatmap) -> Value {
        let axis = |axis: Axis| {
            let count = axis.count();
            json!({ "from": axis.at(0), "to": axis.at(count - 1), "step": axis.step(), "count": count })
        };
        json!({
            "output": self.output.to_string_lossy(),
            "layer": plane.layer(),
            "ratings": plane.game().ratings,
            "scores": plane.game().scores,
            "rating_gap": axis(heatmap.grid().x()),
            "score_gap": axis(heatmap.grid().y()),
            "range": heatmap.summary().range,
            "notes": heatmap.notes(),
        })
    }
}
