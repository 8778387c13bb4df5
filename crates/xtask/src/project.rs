//! Where things are, and the lock that lets several tasks share one checkout.

use std::env;
use std::fs::{self, File, TryLockError};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use crate::config::Config;
use crate::process::say;

pub(crate) struct Project {
    pub(crate) root: PathBuf,
    pub(crate) www: PathBuf,
    /// Cargo's build folder.
    pub(crate) target: PathBuf,
    /// Where the built site goes.
    pub(crate) dist: PathBuf,
    pub(crate) config: Config,
}

impl Project {
    pub(crate) fn open(out: Option<PathBuf>) -> Result<Self> {
        // Read at run time, so that a moved or copied checkout does not build the original.
        let this_crate = path_in("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = this_crate.ancestors().nth(2).context("xtask is not in crates/")?;
        let or_in_root = |chosen: Option<PathBuf>, default: &str| {
            path::absolute(chosen.unwrap_or_else(|| root.join(default)))
        };
        Ok(Self {
            root: root.into(),
            www: root.join("www"),
            target: or_in_root(path_in("CARGO_TARGET_DIR"), "target")?,
            dist: or_in_root(out.or_else(|| path_in("LADDERLAB_DIST")), "dist")?,
            config: Config::read(&root.join("wasm-pack.toml"))?,
        })
    }

    /// The folder for xtask's own files, made if need be.
    pub(crate) fn scratch(&self) -> Result<PathBuf> {
        let folder = self.target.join("xtask");
        create_folder(&folder)?;
        Ok(folder)
    }

    /// Keeps other tasks from building or installing until the file is dropped.
    pub(crate) fn lock(&self) -> Result<File> {
        let file = File::create(self.scratch()?.join("lock"))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                say("waiting for another build to finish");
                file.lock()?;
            }
            result => result.context("cannot lock the build folder")?,
        }
        Ok(file)
    }
}

/// The path in an environment variable, unless that is unset or empty.
pub(crate) fn path_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}
