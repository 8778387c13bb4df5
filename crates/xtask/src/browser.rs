//! Finds a Chromium: an installed one, else Debian's when running as root, else Playwright's.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::npm::Npm;
use crate::process::{Run, program, say};
use crate::project::path_in;

/// Tells xtask, the tests and the benchmark which browser to start.
pub(crate) const VARIABLE: &str = "LADDERLAB_BROWSER";

/// The headless shell opens a page in half the time of the whole browser.
const SHELL: &str = "chromium-headless-shell";
const CANDIDATES: [&str; 10] = [
    SHELL,
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];

pub(crate) fn find_or_install(npm: &Npm) -> Result<PathBuf> {
    if let Some(chosen) = path_in(VARIABLE) {
        return which::which(&chosen)
            .with_context(|| format!("{VARIABLE} is {}, which is no program", chosen.display()));
    }
    if let Some(found) = installed() {
        return Ok(found);
    }
    if is_root_on_debian() {
        match install_from_debian() {
            Ok(browser) => return Ok(browser),
            Err(error) => say(format_args!("{error:#}")),
        }
    }
    install_from_playwright(npm)
        .with_context(|| format!("no browser: install Chromium, or set {VARIABLE} to its path"))
}

fn installed() -> Option<PathBuf> {
    // Ubuntu's `chromium-browser` can be a script that only says to install a snap. Windows
    // browsers answer `--version` by opening a window.
    let starts =
        |path: &PathBuf| cfg!(windows) || Command::new(path).arg("--version").read().is_ok();
    CANDIDATES.iter().filter_map(|name| which::which(name).ok()).find(starts)
}

fn is_root_on_debian() -> bool {
    let user = program("id").and_then(|mut id| id.arg("-u").read());
    user.is_ok_and(|user| user == "0") && program("apt-get").is_ok()
}

fn install_from_debian() -> Result<PathBuf> {
    say("no browser found; installing Debian's Chromium, and fonts for Chinese");
    program("apt-get")?.args(["update", "-qq"]).run()?;
    program("apt-get")?
        .args(["install", "-qq", "--yes", "--no-install-recommends", SHELL, "fonts-noto-cjk"])
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?;
    installed().context("the Chromium that apt-get installed does not start")
}

fn install_from_playwright(npm: &Npm) -> Result<PathBuf> {
    let ask = "require('@playwright/test').chromium.executablePath()";
    let path = PathBuf::from(npm.node()?.args(["--print", ask]).read()?);
    if !path.is_file() {
        say("no browser found; downloading Playwright's Chromium");
        npm.playwright()?.args(["install", "--no-shell", "chromium"]).run()?;
    }
    Ok(path)
}
