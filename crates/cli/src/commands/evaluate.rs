//! `ladderlab evaluate`: how well each rule's ratings foretold a log's games.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use ladderlab_charts::{LineChart, Lines, Series, Style};
use ladderlab_season::{Band, Difference, Evaluation, Forecaster, Replay};
use ladderlab_text::{Lang, number, text};
use serde_json::{Value, json};

use crate::{
    args,
    cells::percent,
    columns::{
        self,
        Align::{Left, Right},
    },
    destination::Destination,
    failure::{Failure, Result},
    log_args::LogArgs,
    output,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The match log; - for standard input
    #[arg(value_name = "LOG")]
    path: PathBuf,
    /// A built-in rule's id, or the path of a rule file; may be repeated
    #[arg(short, long, value_name = "ID|FILE", required = true)]
    rule: Vec<String>,
    /// Override a parameter in every rule; may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Score the games from this date on, such as 2024-05-13 [default: the second half]
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    #[command(flatten)]
    log: LogArgs,
    /// Also draw the calibration chart, as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(&self, lang: Lang) -> Result {
        let files = self.rule.iter().filter_map(|name| args::rule_file(name));
        let files = files.chain([&*self.path]).chain(self.log.starts_file());
        let chart = self.chart.as_deref().map(|path| Destination::new(path, files)).transpose()?;
        let rules =
            self.rule.iter().map(|name| args::override_all(&args::load_rule(name)?, &self.set));
        let rules = rules.collect::<Result<Vec<_>>>()?;
        let all: Vec<_> = rules.iter().collect();
        let (starts, log) = (self.log.starts(&all, lang)?, self.log.read(&self.path, &all, lang)?);
        let replays = rules.iter().zip(&self.rule).map(|(rule, name)| {
            Replay::run_from(&log, rule, &starts, |_| ())
                .map_err(|error| Failure::in_rule(error, name, rule.source()))
        });
        let evaluation =
            Evaluation::new(&log, &replays.collect::<Result<Vec<_>>>()?, self.from.as_deref())?;
        output::tell(&evaluation.notes, lang);
        if let Some(chart) = chart {
            let style = Style { width: 700.0, height: 560.0, lang, ..Style::default() };
            chart.save(&LineChart::new(calibration(&evaluation, lang), style).svg())?;
        }
        if self.json {
            let entrants: Value = evaluation.entrants.iter().map(|it| describe(it, lang)).collect();
            let notes: Value = evaluation.notes.iter().map(|note| note.get(lang)).collect();
            return output::print_json(
                &json!({ "entrants": entrants, "baseline": describe(&evaluation.baseline, lang), "notes": notes }),
            );
        }
        output::print(|out| {
            write(out, &evaluation, lang).and_then(|()| write_calibration(out, &evaluation, lang))
        })
    }
}

fn describe(forecaster: &Forecaster, lang: Lang) -> Value {
    let mut value = json!(forecaster);
    value["name"] = forecaster.name.get(lang).into();
    value
}

fn write(out: &mut dyn Write, evaluation: &Evaluation, lang: Lang) -> io::Result<()> {
    let header = lang.pick(
        ["rule", "games", "log loss", "Brier", "accuracy", "vs. baseline", "vs. first rule"],
        ["规则", "场数", "对数损失", "Brier", "准确率", "与基准之差", "与第一条之差"],
    );
    let difference = |Difference { mean, high, .. }: Difference| {
        if high == 0.0 { "-".to_owned() } else { format!("{mean:+.5} ±{:.5}", high - mean) }
    };
    let row = |it: &Forecaster| {
        let [loss, brier] = [it.log_loss, it.brier].map(|value| number::fixed(value, 5));
        let [baseline, first] = [it.against_baseline, it.against_first].map(difference);
        let accuracy = if it.accuracy.is_nan() { "-".to_owned() } else { percent(it.accuracy) };
        [it.name.get(lang).to_owned(), it.games.to_string(), loss, brier, accuracy, baseline, first]
    };
    let rows = evaluation.entrants.iter().chain([&evaluation.baseline]).map(row);
    let rows: Vec<_> = [header.map(String::from)].into_iter().chain(rows).collect();
    columns::write(out, [Left, Right, Right, Right, Right, Right, Right], &rows)?;
    let key = text!(
        "Less is better for both losses. ± gives the 95% interval of a difference in log loss.",
        "两种损失都是越小越好。± 为对数损失之差的 95% 置信区间。"
    );
    writeln!(out, "\n{}", key.get(lang))
}

fn write_calibration(out: &mut dyn Write, evaluation: &Evaluation, lang: Lang) -> io::Result<()> {
    let Lines { x_title, y_title, xs, series, .. } = calibration(evaluation, lang);
    let series = &series[..evaluation.entrants.len()];
    let mut rows = vec![
        [x_title].into_iter().chain(series.iter().map(|it| it.name.clone())).collect::<Vec<_>>(),
    ];
    for (band, x) in
        xs.iter().enumerate().filter(|it| series.iter().any(|line| !line.ys[it.0].is_nan()))
    {
        let cell = |line: &Series| {
            if line.ys[band].is_nan() { "-".to_owned() } else { number::fixed(line.ys[band], 1) }
        };
        rows.push([number::fixed(*x, 1)].into_iter().chain(series.iter().map(cell)).collect());
    }
    if rows.len() > 1 {
        writeln!(out, "\n{y_title}")?;
        columns::write(out, vec![Right; 1 + series.len()], &rows)?;
    }
    Ok(())
}

/// A line for each rule, and then the diagonal.
fn calibration(evaluation: &Evaluation, lang: Lang) -> Lines {
    let xs: Vec<_> =
        evaluation.baseline.calibration.iter().map(|band| 100.0 * band.chance).collect();
    let share = |band: &Band| band.result.map_or(f64::NAN, |result| 100.0 * result);
    let line = |it: &Forecaster| Series {
        name: it.name.get(lang).to_owned(),
        ys: it.calibration.iter().map(share).collect(),
        band: None,
    };
    let perfect = Series {
        name: lang.pick("As forecast", "与预测一致").to_owned(),
        ys: xs.clone(),
        band: None,
    };
    Lines {
        x_title: lang.pick("Chance given (%)", "预测胜率（%）").to_owned(),
        y_title: lang.pick("Share won (%)", "实际胜率（%）").to_owned(),
        series: evaluation.entrants.iter().map(line).chain([perfect]).collect(),
        xs,
        ..Lines::default()
    }
}
