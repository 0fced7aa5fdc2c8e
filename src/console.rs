//! The terminal: results on standard output, everything else on standard error.
//!
//! `anstream` drops colour where it is unwanted (`NO_COLOR`, a pipe) and enables it on Windows.

use std::io::{self, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::problem::{Error, Problem, Result, printable};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const CAUTION: Style = AnsiColor::Yellow.on_default();

/// Writes a result, which may hold styles, to standard output.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())
        .and_then(|()| out.flush())
        .map_err(|cause| match cause.kind() {
            io::ErrorKind::BrokenPipe => Error::ClosedPipe,
            _ => Problem::new(format!("cannot write to standard output: {cause}")).into(),
        })
}

/// Writes a line of progress or summary to standard error.
pub fn status(line: &str) {
    to_stderr(&printable(line));
}

pub fn warnings(problems: &[Problem]) {
    labelled(CAUTION.bold(), "warning", problems);
}

pub fn errors(problems: &[Problem]) {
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

/// A progress bar, which draws only on a terminal and clears itself.
pub fn progress(label: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(steps as u64)
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}

/// Text from a game file can neither steer the terminal nor start a line of its own.
pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", printable(text).replace('\n', " "))
}

/// "1 unit", "2 units".
pub fn count(number: usize, singular: &str, plural: &str) -> String {
    format!("{number} {}", if number == 1 { singular } else { plural })
}

/// Lines up rows of plain text, the first column to the left and the others to the right.
pub fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells =
            row.iter()
                .zip(&widths)
                .enumerate()
                .map(|(index, (cell, &width))| match index {
                    0 => format!("{cell:<width$}"),
                    _ => format!("  {cell:>width$}"),
                });
        printable(cells.collect::<String>().trim_end()) + "\n"
    };
    rows.iter().map(line).collect()
}
