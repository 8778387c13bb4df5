//! `cargo xtask test`: every check the project has, the quickest first.

use std::ffi::OsString;

use anyhow::Result;

use crate::browser;
use crate::build::{self, Mode};
use crate::npm::Npm;
use crate::pack;
use crate::process::{Run, say};
use crate::project::Project;
use crate::toolchain::{Part, Toolchain};

/// The page, the service worker and the site build each have their own globals.
const TYPESCRIPT_PROJECTS: [&str; 4] = [".", "src/platform/service-worker", "bench", "build"];
const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];

pub(crate) fn run(project: &Project, playwright_args: &[OsString]) -> Result<()> {
    let lock = project.lock()?;
    let npm = Npm::install(project)?;
    let browser = browser::find_or_install(&npm)?;
    let linter = Toolchain::with(project, &[Part::Rustfmt, Part::Clippy])?;
    let wasm_linter = Toolchain::with(project, &[Part::Clippy, Part::Wasm])?;
    drop(lock);

    say("checking the layout of the Rust code");
    linter.cargo()?.args(["fmt", "--all", "--check"]).run()?;

    say("linting the front end");
    npm.tool("@biomejs/biome/bin/biome")?
        .args(["ci", "--error-on-warnings"])
        .current_dir(&project.root)
        .run()?;

    say("linting the Rust code");
    linter.cargo()?.args(["clippy", "--workspace", "--all-targets"]).args(DENY_WARNINGS).run()?;
    for module in &project.config.modules {
        let mut cargo = wasm_linter.wasm_cargo()?;
        cargo.arg("clippy").args(module.cargo_args()).args(DENY_WARNINGS).run()?;
    }

    say("running the Rust tests");
    Toolchain::own(project).cargo()?.args(["test", "--workspace"]).run()?;

    // The type check reads the declarations that the build generates.
    build::run(project, Mode::Release)?;
    say("checking types");
    for folder in TYPESCRIPT_PROJECTS {
        npm.tool("typescript/bin/tsc")?.args(["--project", folder]).run()?;
    }

    pack::run(project, Mode::Release)?;
    // Some browser tests compare the page with the command, and should not spend their time on this.
    Toolchain::own(project).cargo()?.args(["build", "--package", "ladderlab"]).run()?;
    say(format_args!("running the browser tests in {}", browser.display()));
    npm.playwright()?.arg("test").args(playwright_args).env(browser::VARIABLE, browser).run()?;

    say("all checks passed");
    Ok(())
}
