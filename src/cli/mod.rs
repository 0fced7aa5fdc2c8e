//! The command line. Each command parses, calls the library and prints.

mod arena;
mod balance;
mod battle;
mod build;
mod check;
mod completions;
mod console;
mod counter;
mod diff;
mod edit;
mod git_diff;
mod hp;
mod import;
mod init;
mod query;
mod release;
mod serve;
mod shared;
mod stoneshard;
mod sweep;
mod targets;
mod versus;

use std::ffi::OsString;
use std::num::NonZeroU16;
use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches, Subcommand};

use crate::output::{self, Outcome};
use crate::problem::{ErrorKind, Problem, Result};
use crate::project::{Project, Registry};

/// The status with which shells report a program that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

const EXAMPLES: &str = "\
Examples:
  statwright build                          tables and a wiki from ./raw_data, or from the sample
  statwright build \"C:/Games/Kingdoms\"      the same from a game install
  statwright serve                          preview the wiki while you edit
  statwright diff HEAD:raw_data raw_data    what a patch changes, and which fights it flips
  statwright versus swordsman warrior
  statwright battle swordsman:10 vs troll:6
  statwright hp wizard:15 --con 18

Exit status:
  0  done
  1  `check` found stale tables, or `diff --exit-code` found changes
  2  bad input or usage";

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "a run makes only one")]
enum Command {
    Build(build::Args),
    Serve(serve::Args),
    Import(import::Args),
    Release(release::Args),
    Init(init::Args),
    Check(check::Args),
    Diff(diff::Args),
    Versus(versus::Versus),
    Battle(battle::Args),
    Counter(counter::Args),
    Edit(edit::Args),
    Balance(balance::Args),
    Sweep(sweep::Args),
    Survive(stoneshard::Survive),
    Plan(stoneshard::Plan),
    Hp(hp::Args),
    Completions(completions::Args),
    GitDiff(git_diff::Args),
}

/// How a command that did its work ends.
enum Finish {
    Done,
    FoundDifferences,
}

/// The program's arguments, parsed.
#[derive(Debug)]
pub struct CommandLine(Result<ArgMatches, clap::Error>);

impl CommandLine {
    /// The first argument is the program's name. Bad usage is reported by [`Self::run`].
    pub fn parse(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> Self {
        Self(definition().try_get_matches_from(arguments))
    }

    /// The value of `--jobs`.
    /// To bound polars' threads too, put it in `POLARS_MAX_THREADS` before [`Self::run`].
    pub fn jobs(&self) -> Option<NonZeroU16> {
        let (_, arguments) = self.0.as_ref().ok()?.subcommand()?;
        arguments.try_get_one("jobs").ok()?.copied()
    }

    /// Makes Ctrl+C remove the temporary folders before it ends the process.
    pub fn clean_up_on_interrupt() {
        // Without the handler Ctrl+C still ends the process, so a failure here is no error.
        let _ = ctrlc::set_handler(|| output::clean_up_and_exit(INTERRUPTED));
    }

    /// Runs the command. The status is 0 when done, 1 when `check` or `diff --exit-code` found
    /// differences, and 2 on bad input or usage.
    pub fn run(self) -> ExitCode {
        let matches = match self.0 {
            Ok(matches) => matches,
            Err(usage) => {
                // If help cannot be printed, there is nowhere to report that.
                let _ = usage.print();
                return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
            }
        };
        match dispatch(&matches) {
            Ok(Finish::Done) => ExitCode::SUCCESS,
            Ok(Finish::FoundDifferences) => ExitCode::from(1),
            Err(error) if error.kind() == ErrorKind::ClosedPipe => ExitCode::SUCCESS,
            Err(error) => {
                console::errors(&error.into_problems());
                ExitCode::from(2)
            }
        }
    }
}

/// The closing summary: what was read, passed over and written.
fn summarise(project: &Project, outcomes: &[Outcome]) {
    for line in project.summary() {
        console::status(&line);
    }
    for outcome in outcomes {
        console::status(&outcome.to_string());
    }
}

fn definition() -> clap::Command {
    Command::augment_subcommands(clap::Command::new("statwright"))
        .version(env!("CARGO_PKG_VERSION"))
        .about("Turns a game's own files into its reference tables, its wiki and its patch notes")
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn dispatch(matches: &ArgMatches) -> Result<Finish> {
    let command =
        Command::from_arg_matches(matches).map_err(|usage| Problem::new(usage.to_string()))?;
    let registry = &Registry::built_in();
    match command {
        Command::Build(args) => build::run(&args, registry),
        Command::Serve(args) => serve::run(&args, registry),
        Command::Import(args) => import::run(&args, registry),
        Command::Release(args) => release::run(&args, registry),
        Command::Init(args) => init::run(&args, registry),
        Command::Check(args) => check::run(&args, registry),
        Command::Diff(args) => diff::run(&args, registry),
        Command::Versus(args) => args.run(registry),
        Command::Battle(args) => battle::run(&args, registry),
        Command::Counter(args) => counter::run(&args, registry),
        Command::Edit(args) => edit::run(&args, registry),
        Command::Balance(args) => balance::run(&args, registry),
        Command::Sweep(args) => sweep::run(&args, registry),
        Command::Survive(args) => args.run(registry),
        Command::Plan(args) => args.run(registry),
        Command::Hp(args) => args.run(registry),
        Command::Completions(args) => completions::run(&args),
        Command::GitDiff(args) => git_diff::run(&args, registry),
    }
}
