//! Lists the crates that are compiled into a module, for the site's licence notices.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;

use crate::config::Module;
use crate::process::Run;
use crate::toolchain::{TARGET, Toolchain};

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    /// Our own crates have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// Others' crates in `module`, as the JSON that `www/build/notices.mjs` reads.
pub(crate) fn listed(toolchain: &Toolchain, module: &Module) -> Result<String> {
    let tree = toolchain
        .cargo()?
        .args(["tree", "--quiet", "--package=ladderlab-wasm", "--target", TARGET, "--prefix=none"])
        .args(["--edges=normal,no-proc-macro", "--no-default-features", "--features"])
        .arg(module.features.join(","))
        .read()?;
    let linked: HashSet<_> = tree
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .filter_map(|(name, rest)| Some((name, rest.split(' ').next()?)))
        .collect();
    let metadata = toolchain
        .cargo()?
        .args(["metadata", "--quiet", "--format-version=1", "--all-features"])
        .args(["--filter-platform", TARGET])
        .read()?;
    let Metadata { packages } = serde_json::from_str(&metadata)?;
    let crates = packages
        .iter()
        .filter(|it| it.source.is_some() && linked.contains(&(&it.name, &it.version)))
        .map(|Package { name, license, authors, manifest_path, .. }| {
            json!({ "name": name, "license": license, "authors": authors, "folder": manifest_path.parent() })
        });
    let library = json!({
        "name": "the Rust standard library",
        "license": "MIT OR Apache-2.0",
        "authors": ["Copyright (c) The Rust Project Contributors"],
        "folder": "",
    });
    Ok(serde_json::to_string(&crates.chain([library]).collect::<Vec<_>>())?)
}
