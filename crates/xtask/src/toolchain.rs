//! Finds a Rust toolchain with the parts a task needs: the user's own, completed by rustup if
//! necessary, or else one from conda-forge.

use std::env;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::process::{Run, program, say};
use crate::project::{Project, path_in};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
/// rustup retries for many minutes on a network that drops its packets.
const RUSTUP_LIMIT: Duration = Duration::from_secs(90);

/// A part that a Rust installation may come without.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Wasm,
    /// The source of the standard library.
    Source,
    Rustfmt,
    Clippy,
}

impl Part {
    fn rustup_args(self) -> [&'static str; 3] {
        match self {
            Self::Wasm => ["target", "add", TARGET],
            Self::Source => ["component", "add", "rust-src"],
            Self::Rustfmt => ["component", "add", "rustfmt"],
            Self::Clippy => ["component", "add", "clippy"],
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [kind, _, name] = self.rustup_args();
        write!(f, "the {name} {kind}")
    }
}

pub(crate) struct Toolchain {
    root: PathBuf,
    /// Each compiler has its own, since one discards what another has cached.
    pub(crate) target: PathBuf,
    /// Folders that go before `PATH`.
    bins: Vec<PathBuf>,
}

impl Toolchain {
    /// The toolchain that is running this task.
    pub(crate) fn own(project: &Project) -> Self {
        Self { root: project.root.clone(), target: project.target.clone(), bins: vec![] }
    }

    /// A toolchain that has all of `parts`, installing what is missing.
    pub(crate) fn with(project: &Project, parts: &[Part]) -> Result<Self> {
        let own = Self::own(project);
        if own.missing(parts).is_none() {
            return Ok(own);
        }
        let prefix = cache_folder(project).join(format!("rust-{CONDA_RUST}"));
        let conda = Self {
            root: project.root.clone(),
            target: project.target.join("conda"),
            bins: vec![prefix.join("bin"), prefix.join("Library").join("bin")],
        };
        if conda.missing(parts).is_some() {
            let Err(rustup) = own.complete(parts) else { return Ok(own) };
            say(format_args!("{rustup:#}; trying conda-forge"));
            if let Err(conda) = install_from_conda(&prefix) {
                bail!(
                    "{rustup:#}, and {conda:#}.\nInstall rustup (https://rustup.rs) or micromamba \
                     (https://mamba.readthedocs.io), check the network, and run this again."
                );
            }
            if let Some(part) = conda.missing(parts) {
                bail!("{} lacks {part}; delete that folder and run this again", prefix.display());
            }
        }
        say(format_args!("using Rust {CONDA_RUST} from {}", prefix.display()));
        Ok(conda)
    }

    pub(crate) fn cargo(&self) -> Result<Command> {
        self.command("cargo")
    }

    /// Cargo for the wasm target, where the user's flags would replace those that turn SIMD on.
    pub(crate) fn wasm_cargo(&self) -> Result<Command> {
        let mut cargo = self.cargo()?;
        cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        Ok(cargo)
    }

    fn command(&self, name: &str) -> Result<Command> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(self.bins.iter().cloned().chain(env::split_paths(&inherited)))?;
        let file = which::which_in(name, Some(&path), &self.root).ok();
        let mut command = Command::new(file.with_context(|| format!("{name} is not on PATH"))?);
        command.current_dir(&self.root).env("PATH", path).env("CARGO_TARGET_DIR", &self.target);
        if !self.bins.is_empty() {
            // These name the toolchain that started xtask.
            for variable in ["CARGO", "RUSTC", "RUSTUP_TOOLCHAIN"] {
                command.env_remove(variable);
            }
        }
        Ok(command)
    }

    fn missing(&self, parts: &[Part]) -> Option<Part> {
        parts.iter().copied().find(|&part| !self.has(part))
    }

    fn has(&self, part: Part) -> bool {
        let ask = |name, args: &[&str]| self.command(name)?.args(args).read();
        match part {
            Part::Wasm => ask("rustc", &["--print", "target-libdir", "--target", TARGET])
                .is_ok_and(|folder| Path::new(&folder).is_dir()),
            Part::Source => ask("rustc", &["--print", "sysroot"])
                .is_ok_and(|root| Path::new(&root).join("lib/rustlib/src/rust/library").is_dir()),
            Part::Rustfmt => ask("cargo-fmt", &["--version"]).is_ok(),
            Part::Clippy => ask("cargo-clippy", &["--version"]).is_ok(),
        }
    }

    fn complete(&self, parts: &[Part]) -> Result<()> {
        while let Some(part) = self.missing(parts) {
            say(format_args!("{part} is missing; adding it with rustup"));
            self.command("rustup")
                .and_then(|mut rustup| rustup.args(part.rustup_args()).run_within(RUSTUP_LIMIT))
                .with_context(|| format!("cannot add {part}"))?;
            ensure!(self.has(part), "rustup added {part}, but not to the Rust on PATH");
        }
        Ok(())
    }
}

fn install_from_conda(prefix: &Path) -> Result<()> {
    let mut micromamba = program("micromamba")?;
    say(format_args!("installing Rust {CONDA_RUST} into {}", prefix.display()));
    micromamba
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(prefix)
        .args(
            ["rust", "rust-src", &format!("rust-std-{TARGET}")]
                .map(|it| format!("{it}={CONDA_RUST}")),
        )
        .run()
}

/// The user's cache folder, which outlives `cargo clean`.
fn cache_folder(project: &Project) -> PathBuf {
    path_in("XDG_CACHE_HOME")
        .or_else(|| path_in("LOCALAPPDATA"))
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .unwrap_or_else(|| project.target.clone())
        .join("ladderlab")
}
