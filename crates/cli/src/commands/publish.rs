//! `ladderlab publish`: a rule, or a season under it, as one HTML file.

use std::path::{Path, PathBuf};

use ladderlab_publish::{Extras, MAX_BYTES, Options, is_template, publish_with};
use ladderlab_rating::Rule;
use ladderlab_season::SeasonReport;
use ladderlab_text::{Error, Lang, text};

use crate::{
    args::{RuleArgs, load_rule, rule_file},
    destination::Destination,
    failure::Result,
    input,
    log_args::{LogArgs, RankingArgs},
    output::tell,
};

/// The site's page, or nothing if that had not been built when this was.
const CARRIED: &str = include_str!(concat!(env!("OUT_DIR"), "/site.html"));
/// Where a checkout has it.
const BUILT: &str = "dist/index.html";

#[derive(clap::Args)]
#[command(mut_group("LogArgs", |group| group.requires("path")), mut_group("RankingArgs", |group| group.requires("path")))]
pub(crate) struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// Where to write the page; - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Publish the season in this match log: its standings, and every team's games
    #[arg(long = "log", value_name = "LOG")]
    path: Option<PathBuf>,
    /// The rule that this one replaces, to show what changes
    #[arg(long, value_name = "ID|FILE", conflicts_with = "resume")]
    previous: Option<String>,
    /// The page's title [default: the rule's name]
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    /// A Markdown file to open the page with; - for standard input
    #[arg(long, value_name = "FILE")]
    prose: Option<PathBuf>,
    /// Include the audit
    #[arg(long)]
    audit: bool,
    /// Take the live calculator from this built site: its index.html, or its folder
    #[arg(long, value_name = "FILE|DIR")]
    template: Option<PathBuf>,
    /// Leave the live calculator out
    #[arg(long, conflicts_with = "template")]
    no_calculator: bool,
    #[command(flatten)]
    ranking: RankingArgs,
    #[command(flatten)]
    log: LogArgs,
}

impl Args {
    pub(crate) fn run(mut self, lang: Lang) -> Result {
        let rule = self.rule.load()?;
        if let Some(folder) = self.template.as_mut().filter(|path| path.is_dir()) {
            folder.push("index.html");
        }
        let files = [&self.template, &self.prose, &self.path].map(Option::as_deref);
        let more = [
            self.rule.file(),
            self.previous.as_deref().and_then(rule_file),
            self.log.starts_file(),
        ];
        let destination = Destination::new(&self.output, files.into_iter().chain(more).flatten())?;
        let template = self.template(lang)?;
        let previous = self.previous.as_deref().map(load_rule).transpose()?;
        let options = Options {
            title: self.title.clone().unwrap_or_default(),
            prose: self.prose.as_deref().map(read_text).transpose()?.unwrap_or_default(),
            lang,
            audit: self.audit,
        };
        let season = self
            .path
            .as_deref()
            .map(|path| self.season(path, &rule, previous.as_ref(), lang))
            .transpose()?;
        let mut extras = Extras::default();
        (extras.season, extras.previous) = (season.as_ref(), previous.as_ref());
        destination.save(&publish_with(&rule, &options, extras, template.as_deref())?)
    }

    fn season(
        &self,
        path: &Path,
        rule: &Rule,
        previous: Option<&Rule>,
        lang: Lang,
    ) -> Result<SeasonReport> {
        let second = self.previous.as_deref().zip(previous);
        let (log, replay, other) =
            self.log.replay(path, (&self.rule, rule), second, &self.ranking, lang)?;
        let report = SeasonReport::new(&log, &replay, other.as_ref())?;
        let (teams, games) = (report.standings.len(), report.dates.len());
        let warning = text!(
            "The page will hold every team's name and every game ({teams} and {games}). Anyone who has the file can read them.",
            "页面将包含全部队名和全部比赛（{teams} 支队伍，{games} 场）。拿到文件的人都能看到。"
        );
        tell([&warning], lang);
        Ok(report)
    }

    /// The page that lends its calculator, if one is wanted and can be had.
    fn template(&self, lang: Lang) -> Result<Option<String>> {
        if let Some(path) = &self.template {
            let help = text!(
                "--template takes the site's index.html, which `cargo xtask build` writes in dist.",
                "--template 应为网站的 index.html，`cargo xtask build` 会在 dist 中生成它。"
            );
            return Ok(Some(read_text(path).map_err(|error| error.help(help))?));
        } else if self.no_calculator {
            return Ok(None);
        }
        let carried = Some(CARRIED.to_owned()).filter(|page| is_template(page));
        let found =
            carried.or_else(|| read_text(BUILT.as_ref()).ok().filter(|page| is_template(page)));
        let advice = text!(
            "This ladderlab was built without the site, so the page has all but the live calculator. To add that, give --template the index.html of any ladderlab site, or run `cargo xtask build` in a checkout and install from there.",
            "这个 ladderlab 构建时没有带上网站，因此页面中除可交互的计算器外一应俱全。若要加上计算器，请用 --template 指定任一 ladderlab 网站的 index.html，或在源码目录运行 `cargo xtask build` 后从那里安装。"
        );
        tell(found.is_none().then_some(&advice), lang);
        Ok(found)
    }
}

/// The page's own limit is checked once it is made. This only stops a file that could never fit.
fn read_text(path: &Path) -> Result<String, Error> {
    input::read_text(path, MAX_BYTES.next_power_of_two())
}
