//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use lexopt::prelude::*;

use crate::build::Mode;

pub(crate) const USAGE: &str = "\
Usage: cargo xtask TASK [OPTIONS]

Tasks:
  build       Build the site
  serve       Build the site and serve it on this computer
  pack        Build the npm package, and pack it into target/npm
  test        Run the linters, the type check, the Rust tests and the browser tests
  bench       Build the site and measure it in Chromium

Options:
  --out DIR   Where the site goes [default: $LADDERLAB_DIST, else dist]
  --quick     build, serve, pack: skip the slow optimisations and the size budgets
  --port N    serve: the port [default: 8000; a free one if it is busy]
  -- ARGS     test: passed to Playwright; bench: passed to the benchmark

Set LADDERLAB_BROWSER to the path of a Chromium to use that one.";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Task {
    Build,
    Serve,
    Pack,
    Test,
    Bench,
}

#[derive(Debug)]
pub(crate) struct Options {
    pub(crate) task: Task,
    pub(crate) out: Option<PathBuf>,
    pub(crate) mode: Mode,
    pub(crate) port: u16,
    /// Arguments for the program that the task ends with.
    pub(crate) rest: Vec<OsString>,
}

impl Options {
    /// Returns `None` when the arguments ask for help.
    pub(crate) fn parse(
        args: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Option<Self>> {
        let mut parser = lexopt::Parser::from_args(args);
        let task = match parser.next()? {
            None | Some(Short('h') | Long("help")) => return Ok(None),
            Some(Value(name)) => match name.string()?.as_str() {
                "build" => Task::Build,
                "serve" => Task::Serve,
                "pack" => Task::Pack,
                "test" => Task::Test,
                "bench" => Task::Bench,
                "help" => return Ok(None),
                other => bail!("there is no task `{other}`\n\n{USAGE}"),
            },
            Some(other) => bail!("{}\n\n{USAGE}", other.unexpected()),
        };
        let mut options = Self { task, out: None, mode: Mode::Release, port: 8000, rest: vec![] };
        while let Some(argument) = parser.next()? {
            match (argument, task) {
                (Short('h') | Long("help"), _) => return Ok(None),
                (Long("out"), _) => options.out = Some(parser.value()?.into()),
                (Long("quick"), Task::Build | Task::Serve | Task::Pack) => {
                    options.mode = Mode::Quick;
                }
                (Long("port"), Task::Serve) => {
                    options.port = parser.value()?.parse().context("--port takes 0 to 65535")?;
                }
                (Value(value), Task::Test | Task::Bench) => options.rest.push(value),
                (other, _) => bail!("{}\n\n{USAGE}", other.unexpected()),
            }
        }
        Ok(Some(options))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_after_two_dashes_are_passed_on() {
        let options = Options::parse(["test", "--out", "x", "--", "--grep", "a"]).unwrap().unwrap();
        assert_eq!(options.out, Some("x".into()));
        assert_eq!(options.rest, ["--grep", "a"]);
    }

    #[test]
    fn only_a_release_build_is_tested_or_measured() {
        assert!(Options::parse(["test", "--quick"]).is_err());
        assert!(Options::parse(["bench", "--quick"]).is_err());
    }
}
