//! `ladderlab export`: a rule as a server's source code, or as test vectors.

use std::path::PathBuf;

use ladderlab_rating::Language;

use crate::{
    args::{RuleArgs, one_of},
    destination::Destination,
    failure::Result,
};

const LANGUAGES: &[(&str, Language)] = &[
    ("cpp", Language::Cpp),
    ("csharp", Language::Csharp),
    ("js", Language::Js),
    ("python", Language::Python),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// The programming language
    #[arg(long, value_parser = one_of(LANGUAGES), required_unless_present = "vectors")]
    lang: Option<Language>,
    /// Write games and their results as CSV instead, for the server's tests
    #[arg(long, conflicts_with = "lang")]
    vectors: bool,
    /// Where to write; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

impl Args {
    pub(crate) fn run(&self) -> Result {
        let destination = Destination::new(&self.output, self.rule.file())?;
        let rule = self.rule.load()?;
        let text = self.lang.map_or_else(|| rule.test_vectors(), |language| rule.export(language));
        destination.save(&text)
    }
}
