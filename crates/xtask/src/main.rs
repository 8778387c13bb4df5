//! The project's tasks, run as `cargo xtask TASK`. Each installs what it lacks, and says so.

mod bench;
mod browser;
mod build;
mod config;
mod npm;
mod options;
mod pack;
mod process;
mod project;
mod serve;
mod test;
mod toolchain;
mod wasm;

use std::process::ExitCode;

use anyhow::Result;

use options::{Options, Task, USAGE};
use project::Project;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let Some(options) = Options::parse(std::env::args_os().skip(1))? else {
        println!("{USAGE}");
        return Ok(());
    };
    let project = Project::open(options.out)?;
    match options.task {
        Task::Build => build::run(&project, options.mode),
        Task::Serve => serve::run(&project, options.mode, options.port),
        Task::Pack => pack::run(&project, options.mode),
        Task::Test => test::run(&project, &options.rest),
        Task::Bench => bench::run(&project, &options.rest),
    }
}
