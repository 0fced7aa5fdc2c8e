//! The terminal: results on standard output, everything else on standard error.
//!
//! `anstream` drops colour where it is unwanted (`NO_COLOR`, a pipe) and enables it on Windows.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::ProgressStyle;

use crate::output::Progress;
use crate::paths::Shown;
use crate::problem::{ErrorKind, Log, Problem, Result, printable};

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default();
pub(super) const BAD: Style = AnsiColor::Red.on_default();
pub(super) const CAUTION: Style = AnsiColor::Yellow.on_default();

/// Writes a result, which may hold styles, to standard output.
pub(super) fn print(text: &str) -> Result<()> {
    print_with(|out| out.write_all(text.as_bytes()))
}

/// Like [`print`], for a result that is made while it is written.
pub(super) fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = io::BufWriter::new(anstream::stdout().lock());
    let Err(cause) = write(&mut out).and_then(|()| out.flush()) else {
        return Ok(());
    };
    let kind = match cause.kind() {
        io::ErrorKind::BrokenPipe => ErrorKind::ClosedPipe,
        _ => ErrorKind::Io,
    };
    Err(Problem::of_kind(kind, format!("cannot write to standard output: {cause}")).into())
}

/// Writes a line of progress or summary to standard error.
pub(super) fn status(line: &str) {
    to_stderr(&printable(line));
}

pub(super) fn warnings(problems: &[Problem]) {
    labelled(CAUTION.bold(), "warning", problems);
}

pub(super) fn errors(problems: &[Problem]) {
    labelled(BAD.bold(), "error", problems);
    if problems.len() > 1 {
        status(&format!("{} errors", problems.len()));
    }
}

fn labelled(style: Style, label: &str, problems: &[Problem]) {
    for problem in problems {
        to_stderr(&format!("{style}{label}:{style:#} {problem}"));
    }
}

fn to_stderr(line: &str) {
    // With standard error gone there is nowhere left to report that.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Runs `work`, and prints the warnings that it logs, and its notes too unless it fails.
pub(super) fn with_warnings<T>(work: impl FnOnce(&mut Log) -> Result<T>) -> Result<T> {
    let mut log = Log::default();
    let outcome = work(&mut log);
    warnings(&log.warnings);
    if outcome.is_ok() {
        for note in &log.notes {
            status(note);
        }
    }
    outcome
}

/// A progress bar, which draws only on a terminal and clears itself.
pub(super) struct ProgressBar(indicatif::ProgressBar);

impl Default for ProgressBar {
    fn default() -> Self {
        let style = ProgressStyle::with_template("Building {wide_bar} {pos}/{len} {elapsed}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(indicatif::ProgressBar::no_length().with_style(style))
    }
}

impl Progress for ProgressBar {
    fn waiting_for(&self, folder: &Path) {
        status(&format!(
            "Waiting for another build into {}",
            folder.shown()
        ));
    }

    fn start(&self, files: usize) {
        self.0.set_length(files as u64);
        self.0.reset();
        if !self.0.is_hidden() {
            self.0.enable_steady_tick(Duration::from_millis(250));
        }
    }

    fn file_done(&self) {
        self.0.inc(1);
    }

    fn finish(&self) {
        self.0.disable_steady_tick();
        self.0.finish_and_clear();
    }
}

/// Text from a game file can neither steer the terminal nor start a line of its own.
pub(super) fn styled(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", printable(text).replace('\n', " "))
}

/// Lines up rows of plain text, the first column to the left and the others to the right.
pub(super) fn columns(rows: &[Vec<String>]) -> String {
    let mut widths: Vec<usize> = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (index, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            if index == 0 {
                line += &format!("{cell:<width$}");
            } else {
                line += &format!("  {cell:>width$}");
            }
        }
        text += &printable(line.trim_end());
        text.push('\n');
    }
    text
}
