//! `cargo xtask serve`: the built site, on the loopback interface only.

use anyhow::Result;

use crate::build;
use crate::npm::Npm;
use crate::process::Run;
use crate::project::Project;
use crate::wasm::Mode;

pub(crate) fn run(project: &Project, mode: Mode, port: u16) -> Result<()> {
    build::run(project, mode)?;
    let mut node = Npm::install(project)?.node()?;
    node.arg("build/serve.mjs").arg(&project.dist).arg(port.to_string()).run()
}
