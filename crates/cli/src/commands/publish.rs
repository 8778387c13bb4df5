//! `ladderlab publish`: a rule as one HTML file.

use std::path::{Path, PathBuf};

use ladderlab_publish::{MAX_BYTES, Options, publish};
use ladderlab_text::{Error, Lang, text};

use crate::{args::RuleArgs, destination::Destination, failure::Result, input};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// The built site, whose calculator goes into the page: its index.html, or its folder
    #[arg(long, value_name = "FILE|DIR", default_value = "dist")]
    template: PathBuf,
    /// Where to write the page; - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The page's title [default: the rule's name]
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    /// A Markdown file to put before the formulas; - for standard input
    #[arg(long, value_name = "FILE")]
    prose: Option<PathBuf>,
    /// Include the audit
    #[arg(long)]
    audit: bool,
}

impl Args {
    pub(crate) fn run(mut self, lang: Lang) -> Result {
        let rule = self.rule.load()?;
        if self.template.is_dir() {
            self.template.push("index.html");
        }
        let inputs = [self.rule.file(), Some(&*self.template), self.prose.as_deref()];
        let destination = Destination::new(&self.output, inputs.into_iter().flatten())?;
        let template = read_text(&self.template).map_err(|error| {
            error.help(text!(
                "--template takes the site's index.html, which `cargo xtask build` writes in dist.",
                "--template 应为网站的 index.html，`cargo xtask build` 会在 dist 中生成它。"
            ))
        })?;
        let options = Options {
            title: self.title.unwrap_or_default(),
            prose: self.prose.as_deref().map(read_text).transpose()?.unwrap_or_default(),
            lang,
            audit: self.audit,
        };
        destination.save(&publish(&rule, &options, &template)?)
    }
}

/// The page's own limit is checked once it is made. This only stops a file that could never fit.
fn read_text(path: &Path) -> Result<String, Error> {
    input::read_text(path, MAX_BYTES.next_power_of_two())
}
