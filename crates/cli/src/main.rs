//! The `ladderlab` command. It reads arguments and files and prints; the other crates do the work.

mod args;
mod cells;
mod columns;
mod commands;
mod destination;
mod failure;
mod input;
mod json;
mod log_args;
mod output;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use ladderlab_text::Lang;

use crate::{
    commands::{
        audit, calc, convert, diff, evaluate, export, heatmap, plan, publish, ranks, replay, rules,
        search, selfplay, simulate, tournament, tune,
    },
    failure::Failure,
};

/// See what a contest's rating rule does.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of results, charts and errors
    #[arg(long, global = true, default_value = "en", display_order = 100)]
    #[arg(value_parser = args::one_of(&[("en", Lang::En), ("zh", Lang::Zh)]))]
    locale: Lang,
}

#[derive(Subcommand)]
enum Command {
    /// List the built-in rules, or print one rule's file
    Rules(rules::Args),
    /// Rate one game, or a table of games
    Calc(calc::Args),
    /// Map the rating change over rating gap and score gap
    Heatmap(heatmap::Args),
    /// Rate a match log and print the standings
    Replay(replay::Args),
    /// List what a game against each opponent stands to win or cost
    Plan(plan::Args),
    /// Play seasons between teams of known strength, to see how well rules rank them
    Simulate(simulate::Args),
    /// Prove or refute the organisers' principles for a rule
    Audit(audit::Args),
    /// Score how well rules' ratings foretold a match log's games
    Evaluate(evaluate::Args),
    /// Search a rule's parameters for ones that keep the principles, foretell a log or rank well
    Tune(tune::Args),
    /// Report what would change if one rule took another's place
    Diff(diff::Args),
    /// Rewrite a rule file in format 2, with the same results to the bit
    Convert(convert::Args),
    /// Write a rule as C++, C#, JavaScript or Python, or write its test vectors
    Export(export::Args),
    /// Write a rule, or a whole season under it, as one HTML page
    Publish(publish::Args),
    /// Solve and simulate a Go server's promotion window
    Ranks(ranks::Args),
    /// Grow a five-in-a-row search tree, and measure how its ratings settle
    Search(search::Args),
    /// Play search configurations, or outside engines, against each other
    Match(tournament::Args),
    /// Let the five-in-a-row engine play set positions against itself
    Selfplay(selfplay::Args),
}

fn main() -> ExitCode {
    let Cli { command, locale } = Cli::parse();
    let result = match command {
        Command::Rules(args) => args.run(locale),
        Command::Calc(args) => args.run(locale),
        Command::Heatmap(args) => args.run(locale),
        Command::Replay(args) => args.run(locale),
        Command::Plan(args) => args.run(locale),
        Command::Simulate(args) => args.run(locale),
        Command::Audit(args) => args.run(locale),
        Command::Evaluate(args) => args.run(locale),
        Command::Tune(args) => args.run(locale),
        Command::Diff(args) => args.run(locale),
        Command::Publish(args) => args.run(locale),
        Command::Ranks(args) => args.run(locale),
        Command::Search(args) => args.run(locale),
        Command::Match(args) => args.run(locale),
        Command::Selfplay(args) => args.run(locale),
        Command::Convert(args) => args.run(),
        Command::Export(args) => args.run(),
    };
    match result {
        Ok(()) | Err(Failure::ReaderLeft) => ExitCode::SUCCESS,
        Err(Failure::Fault(fault)) => {
            // If stderr is closed too, the exit code is all that can be said.
            let _ = write!(io::stderr(), "{:?}", fault.report(locale));
            ExitCode::FAILURE
        }
    }
}
