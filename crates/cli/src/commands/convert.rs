//! `ladderlab convert`: a rule file in format 2.

use std::path::PathBuf;

use crate::{args::RuleArgs, destination::Destination, failure::Result};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// Where to write; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

impl Args {
    pub(crate) fn run(&self) -> Result {
        let destination = Destination::new(&self.output, self.rule.file())?;
        destination.save(self.rule.load()?.in_format_2()?.source())
    }
}
