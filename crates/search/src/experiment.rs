//! Growing one tree from X in the centre, and reporting on it.

use ladderlab_text::{ErrorKind, Result, csv, number, text};
use serde::Deserialize;

use crate::{Cell, Config, CullGrid, Metrics, Position, tree::Tree};

/// What to measure. The same experiment and configuration always give the same metrics.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Experiment {
    /// How many nodes to grow.
    pub nodes: f64,
    /// The most memory that the tree may take, in MB.
    pub memory_mb: f64,
    /// The buckets for culls.
    pub grid: CullGrid,
    /// Whether to count transpositions at the end, which takes 8 more bytes a node.
    pub transpositions: bool,
}

impl Experiment {
    /// Grows the tree under `config`. `progress` gets the metrics after each hundredth of it.
    ///
    /// # Errors
    /// Before any work, if the grid is unsound or the nodes would not fit in memory.
    pub fn run(&self, config: Config, mut progress: impl FnMut(&Metrics)) -> Result<Metrics> {
        self.check()?;
        let mut tree = Tree::new(config, &Position::after(&[Cell::CENTRE])?, self.grid.clone());
        tree.reserve(self.nodes as usize)?;
        let mut history = Vec::new();
        for hundredth in 1..=100 {
            tree.grow_to((self.nodes * f64::from(hundredth) / 100.0).ceil() as usize);
            history.push(tree.root().rating);
            progress(&measure(&tree, &history));
        }
        Ok(Metrics {
            transpositions: self.transpositions.then(|| tree.transpositions()),
            ..measure(&tree, &history)
        })
    }

    fn check(&self) -> Result<()> {
        self.grid.check()?;
        let bytes = Tree::BYTES_PER_NODE + if self.transpositions { 8 } else { 0 };
        let most = (self.memory_mb * 1e6 / bytes as f64).floor().max(0.0);
        if (1.0..=most).contains(&self.nodes) && self.nodes.fract() == 0.0 {
            return Ok(());
        }
        let [nodes, limit, most] = [self.nodes, self.memory_mb, most].map(number::show);
        Err(ErrorKind::Limit.error(text!(
            "The budget must be 1 to {most} whole nodes, not {nodes}: each takes {bytes} bytes, and the memory limit is {limit} MB.",
            "节点预算须为 1 到 {most} 的整数，而不是 {nodes}：每个节点占 {bytes} 字节，内存上限为 {limit} MB。"
        )))
    }

    /// The results of some runs as CSV, one to a row.
    pub fn csv(&self, runs: &[Metrics]) -> String {
        let mut headings = vec!["config".to_owned()];
        headings.extend(FIGURES.map(|(heading, _)| heading.to_owned()));
        for size in &self.grid.sizes {
            headings.extend(self.grid.ratings.iter().map(|rating| format!("cull_{size}_{rating}")));
        }
        csv::to_string(headings, |rows| {
            runs.iter().try_for_each(|run| {
                let culls = run.culls.iter().flatten().map(|&count| count.into());
                let figures = FIGURES.iter().map(|(_, of)| of(run)).chain(culls);
                rows.write(
                    [csv::Cell::Text(&run.config)]
                        .into_iter()
                        .chain(figures.map(csv::Cell::Number)),
                )
            })
        })
    }
}

/// A column's heading, and its value for a run.
type Figure = (&'static str, fn(&Metrics) -> f64);

const FIGURES: [Figure; 10] = [
    ("nodes", |run| run.nodes.into()),
    ("rating", |run| run.rating.into()),
    ("max_path_length", |run| run.max_path_length.into()),
    ("updates", |run| run.updates.into()),
    ("skips", |run| run.skips.into()),
    ("update_frequency", |run| run.update_frequency),
    ("max_childs_updated", |run| run.max_childs_updated.into()),
    ("mean_change", |run| run.mean_change),
    ("mean_absolute_change", |run| run.mean_absolute_change),
    ("total_culls", |run| run.total_culls.into()),
];

fn measure(tree: &Tree, history: &[i16]) -> Metrics {
    let counts = &tree.counts;
    let per_update = |sum: f64| sum / f64::from(counts.updates.max(1));
    Metrics {
        config: tree.config.to_string(),
        nodes: tree.root().size(),
        rating: tree.root().rating,
        max_path_length: counts.longest_path,
        culls: counts.culls.clone(),
        total_culls: counts.culls.iter().flatten().sum(),
        updates: counts.updates,
        skips: counts.skips,
        update_frequency: f64::from(counts.updates)
            / f64::from((counts.updates + counts.skips).max(1)),
        max_childs_updated: counts.size_at_update,
        mean_change: per_update(counts.change),
        mean_absolute_change: per_update(counts.absolute_change),
        exhausted: tree.is_exhausted(),
        history: history.to_vec(),
        transpositions: None,
    }
}
