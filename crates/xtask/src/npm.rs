//! Node.js, and the npm packages of `www/`.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::process::{Run, program, say};
use crate::project::Project;

const OLDEST_NODE: u32 = 20;

/// A project whose packages are installed.
pub(crate) struct Npm<'a>(&'a Project);

impl<'a> Npm<'a> {
    /// Runs `npm ci` unless what is installed already matches the lock file.
    pub(crate) fn install(project: &'a Project) -> Result<Self> {
        check_node().with_context(|| {
            format!("the site needs Node.js {OLDEST_NODE} or later (https://nodejs.org)")
        })?;
        let wanted = Lock::read(&project.www.join("package-lock.json"))?;
        let installed = Lock::read(&project.www.join("node_modules/.package-lock.json"));
        if !installed.is_ok_and(|installed| installed.satisfies(&wanted)) {
            say("installing the npm packages");
            program("npm")?
                .args(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"])
                .current_dir(&project.www)
                .run()?;
        }
        Ok(Self(project))
    }

    /// Node in `www/`, told where the built site is.
    pub(crate) fn node(&self) -> Result<Command> {
        let mut node = program("node")?;
        node.current_dir(&self.0.www).env("LADDERLAB_DIST", &self.0.dist);
        Ok(node)
    }

    /// Runs a package's script, given as a path in `node_modules`.
    pub(crate) fn tool(&self, script: &str) -> Result<Command> {
        let mut node = self.node()?;
        node.arg(self.0.www.join("node_modules").join(script));
        Ok(node)
    }

    pub(crate) fn playwright(&self) -> Result<Command> {
        self.tool("@playwright/test/cli.js")
    }
}

fn check_node() -> Result<()> {
    let version = program("node")?.arg("--version").read()?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    ensure!(major >= Some(OLDEST_NODE), "found {version}");
    Ok(())
}

/// The project's lock file, or npm's record of what it installed, which has the same form.
#[derive(Deserialize)]
struct Lock {
    packages: HashMap<String, Package>,
}

#[derive(Deserialize)]
struct Package {
    version: Option<String>,
    /// Set on the binaries that only one platform gets.
    #[serde(default)]
    optional: bool,
}

impl Lock {
    fn read(path: &Path) -> Result<Self> {
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(path)?)?);
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    fn satisfies(&self, lock: &Self) -> bool {
        lock.packages.iter().all(|(path, wanted)| match self.packages.get(path) {
            Some(installed) => installed.version == wanted.version,
            // The empty path is the project itself.
            None => wanted.optional || path.is_empty(),
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn lock(packages: &Value) -> Lock {
        serde_json::from_value(json!({ "packages": packages })).unwrap()
    }

    #[test]
    fn packages_are_reinstalled_only_when_they_differ_from_the_lock() {
        let wanted = lock(&json!({
            "": {},
            "lit": { "version": "3.3.3" },
            "fsevents": { "version": "2.3.2", "optional": true },
        }));
        assert!(lock(&json!({ "lit": { "version": "3.3.3" } })).satisfies(&wanted));
        assert!(!lock(&json!({ "lit": { "version": "3.3.2" } })).satisfies(&wanted));
        assert!(!lock(&json!({})).satisfies(&wanted));
    }
}
