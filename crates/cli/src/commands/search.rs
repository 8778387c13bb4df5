//! `search`: how a five-in-a-row search's ratings settle.

use std::io::{self, Write};

use indicatif::ProgressBar;
use ladderlab_search::{Config, CullGrid, Experiment, Metrics};
use ladderlab_text::{
    Lang,
    number::{fixed, show},
};
use serde_json::json;

use crate::{
    args::{parse_list, parse_number},
    columns::{self, Align},
    failure::Result,
    output,
};

#[derive(clap::Args)]
#[allow(clippy::struct_excessive_bools, reason = "they are flags")]
pub(crate) struct Args {
    /// How many nodes to grow from X in the centre
    #[arg(long, default_value = "1000000")]
    nodes: String,
    /// The switches, joined by +: lar, ld, freeze, frd-rK[:STEP] or frd-tnK[:STEP], exp; or none.
    /// Repeat it to compare [default: ld+freeze+frd-r5+exp]
    #[arg(short, long, value_name = "SWITCHES")]
    config: Vec<String>,
    /// The cull buckets' least sizes [default: 1000,2000,4000,8000,16000]
    #[arg(long, value_name = "N,N")]
    cull_sizes: Option<String>,
    /// The cull buckets' least falls in rating [default: 4000,8000]
    #[arg(long, value_name = "R,R")]
    cull_ratings: Option<String>,
    /// Count a rise to +R as a cull too
    #[arg(long)]
    absolute: bool,
    /// Also count the nodes that merging transpositions would remove
    #[arg(long)]
    transpositions: bool,
    /// Refuse a budget that needs more memory than this
    #[arg(long, value_name = "MB", default_value = "2000")]
    memory: String,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print JSON: the first configuration's metrics, and every one's under `runs`
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(&self, lang: Lang) -> Result {
        let mut configs =
            self.config.iter().map(|text| Ok(text.parse()?)).collect::<Result<Vec<Config>>>()?;
        if configs.is_empty() {
            configs.push(Config::default());
        }
        let experiment = self.experiment()?;
        let bar = ProgressBar::new(100 * configs.len() as u64);
        let runs: Result<Vec<_>> =
            configs.iter().map(|&config| Ok(experiment.run(config, |_| bar.inc(1))?)).collect();
        bar.finish_and_clear();
        let runs = runs?;

        if self.json {
            let mut report = json!(runs[0]);
            report["grid"] = json!(experiment.grid);
            report["runs"] = json!(runs);
            return output::print_json(&report);
        }
        output::print(|out| {
            if self.csv {
                out.write_all(experiment.csv(&runs).as_bytes())
            } else {
                write(out, &experiment.grid, &runs, lang)
            }
        })
    }

    fn experiment(&self) -> Result<Experiment> {
        let CullGrid { sizes, ratings, .. } = CullGrid::default();
        let list = |option, typed: &Option<String>, default| {
            typed.as_deref().map_or(Ok(default), |typed| parse_list(option, typed, None))
        };
        Ok(Experiment {
            nodes: parse_number("--nodes", &self.nodes)?,
            memory_mb: parse_number("--memory", &self.memory)?,
            grid: CullGrid {
                sizes: list("--cull-sizes", &self.cull_sizes, sizes)?,
                ratings: list("--cull-ratings", &self.cull_ratings, ratings)?,
                absolute: self.absolute,
            },
            transpositions: self.transpositions,
        })
    }
}

fn write(out: &mut dyn Write, grid: &CullGrid, runs: &[Metrics], lang: Lang) -> io::Result<()> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    let mut row = |name: &str, cell: &dyn Fn(&Metrics) -> String| {
        rows.push([name.to_owned()].into_iter().chain(runs.iter().map(cell)).collect());
    };
    let ratings: Vec<_> = grid.ratings.iter().copied().map(show).collect();
    row("", &|run| run.config.clone());
    row(lang.pick("nodes", "节点数"), &|run| run.nodes.to_string());
    for (index, &size) in grid.sizes.iter().enumerate() {
        let name =
            format!("{} N {}, R {}", lang.pick("culls", "剔除"), show(size), ratings.join(" / "));
        row(&name, &|run| {
            run.culls[index].iter().map(u32::to_string).collect::<Vec<_>>().join(" / ")
        });
    }
    row(lang.pick("all culls", "剔除总数"), &|run| run.total_culls.to_string());
    row(lang.pick("updates / skips", "更新 / 跳过"), &|run| {
        format!("{} / {}", run.updates, run.skips)
    });
    row(lang.pick("update frequency", "更新频率"), &|run| fixed(run.update_frequency, 3));
    row(lang.pick("size at last update", "末次更新时的规模"), &|run| {
        run.max_childs_updated.to_string()
    });
    row(lang.pick("mean change", "平均变化"), &|run| fixed(run.mean_change, 2));
    row(lang.pick("mean absolute change", "平均绝对变化"), &|run| {
        fixed(run.mean_absolute_change, 1)
    });
    row(lang.pick("longest path", "最长路径"), &|run| run.max_path_length.to_string());
    row(lang.pick("rating", "最终评分"), &|run| run.rating.to_string());
    if runs[0].transpositions.is_some() {
        row(lang.pick("repeated: all / expanded", "重复局面：全部 / 已展开"), &|run| {
            let shares =
                run.transpositions.map(|shares| (100.0 * shares.nodes, 100.0 * shares.expanded));
            shares
                .map(|(all, expanded)| format!("{}% / {}%", fixed(all, 0), fixed(expanded, 0)))
                .unwrap_or_default()
        });
    }
    let aligns: Vec<_> =
        [Align::Left].into_iter().chain(runs.iter().map(|_| Align::Right)).collect();
    columns::write(out, aligns, &rows)
}
