//! Running other programs, with errors that say which one failed.

use std::fmt::Display;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// Tells the user what happens next.
pub(crate) fn say(news: impl Display) {
    eprintln!("xtask: {news}");
}

/// A command for a program on `PATH`. Unlike `Command::new`, this finds Windows's `npm.cmd`.
pub(crate) fn program(name: &str) -> Result<Command> {
    which::which(name).map(Command::new).ok().with_context(|| format!("{name} is not on PATH"))
}

/// Does two things at once. Both finish, even if one fails.
pub(crate) fn side_by_side<A, B: Send>(
    first: impl FnOnce() -> Result<A>,
    second: impl FnOnce() -> Result<B> + Send,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        let first = first();
        let second = second.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        Ok((first?, second?))
    })
}

pub(crate) trait Run {
    /// Runs to the end; a failure is an error.
    fn run(&mut self) -> Result<()>;

    /// Like [`Run::run`], but prints all of the output at the end, so that no other is mixed in.
    fn run_aside(&mut self) -> Result<()>;

    /// Like [`Run::run`], but stops the program once `limit` has passed.
    fn run_within(&mut self, limit: Duration) -> Result<()>;

    /// Runs silently, and returns what was printed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        check(self, status)
    }

    fn run_aside(&mut self) -> Result<()> {
        let output = self.output().with_context(|| cannot_start(self))?;
        eprint!("{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
        check(self, output.status)
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let mut child = self.stdin(Stdio::null()).spawn().with_context(|| cannot_start(self))?;
        let start = Instant::now();
        while start.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                return check(self, status);
            }
            thread::sleep(Duration::from_millis(50));
        }
        child.kill()?;
        child.wait()?;
        bail!("`{}` did not finish in {limit:?}", describe(self))
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| cannot_start(self))?;
        check(self, output.status)?;
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }
}

fn check(command: &Command, status: ExitStatus) -> Result<()> {
    ensure!(status.success(), "`{}` failed ({status})", describe(command));
    Ok(())
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start `{}`", describe(command))
}

fn describe(command: &Command) -> String {
    let name = Path::new(command.get_program()).file_stem();
    let words: Vec<_> =
        name.into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}
