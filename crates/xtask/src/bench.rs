//! `cargo xtask bench`: measures the release build against its peers, in Chromium.

use std::ffi::OsString;

use anyhow::Result;

use crate::browser;
use crate::build;
use crate::npm::Npm;
use crate::process::Run;
use crate::project::Project;
use crate::wasm::Mode;

pub(crate) fn run(project: &Project, args: &[OsString]) -> Result<()> {
    build::run(project, Mode::Release)?;
    let lock = project.lock()?;
    let npm = Npm::install(project)?;
    let browser = browser::find_or_install(&npm)?;
    drop(lock);
    npm.node()?.arg("bench/run.mjs").args(args).env(browser::VARIABLE, browser).run()
}
