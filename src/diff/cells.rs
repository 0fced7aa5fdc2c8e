//! Two versions of one CSV by key and cell, for `git diff`.

use std::collections::HashSet;

use anstyle::Style;

use super::side::{TableFile, schema_of_file};
use super::tables::{CsvText, Layout, TableDiff};
use super::{Row, RowChange, Status};
use crate::console::{self, BAD, BOLD, CAUTION, GOOD, styled};
use crate::problem::{Result, printable};

/// A file that is not there is empty. One that cannot be read by key is shown by line, since git stops at an error.
pub fn describe(path: &str, old: &str, new: &str) -> String {
    let schema = schema_of_file(path);
    // A report has no schema, and starts with what it is about.
    let first_column =
        || CsvText::names(new.lines().chain(old.lines()).next().unwrap_or_default()).swap_remove(0);
    let layout = schema.map_or_else(
        || Layout {
            key: vec![first_column()],
            columns: &[],
        },
        Layout::from,
    );
    let lines = by_key(path, layout, [old, new]).unwrap_or_else(|error| {
        if schema.is_some() {
            console::warnings(&error.into_problems());
        }
        by_line(old, new)
    });
    let mut text = format!("{BOLD}{}{BOLD:#}\n", printable(path));
    if lines.is_empty() {
        text.push_str("  no cell changed\n");
    }
    for (sign, line) in lines {
        let style = match sign {
            '+' => GOOD,
            '-' => BAD,
            _ => CAUTION,
        };
        text += &format!("{style}{sign}{style:#} {}\n", styled(Style::new(), &line));
    }
    text
}

fn by_key(path: &str, layout: Layout, texts: [&str; 2]) -> Result<Vec<(char, String)>> {
    let [old, new] = [("a", texts[0]), ("b", texts[1])].map(|(side, text)| {
        (!text.is_empty()).then(|| TableFile::loose(format!("{side}/{path}"), text))
    });
    let diff = TableDiff::new(layout, &Vec::from_iter(&old), &Vec::from_iter(&new))?;
    let columns = [('+', &diff.added_columns), ('-', &diff.removed_columns)].into_iter();
    let columns = columns.flat_map(|(sign, names)| {
        names
            .iter()
            .map(move |name| (sign, format!("column {name}")))
    });
    Ok(columns
        .chain(diff.rows().map(|row| describe_row(&diff.layout, row)))
        .collect())
}

fn describe_row(layout: &Layout, change: RowChange<'_>) -> (char, String) {
    let shown = |row: Row<'_>, column| {
        Some(row.text(column))
            .filter(|cell| !cell.is_empty())
            .unwrap_or("(empty)")
            .to_owned()
    };
    let cells: Vec<String> = match change.both() {
        Some((old, new)) => change
            .changed_columns()
            .map(|column| format!("{column} {} → {}", shown(old, column), shown(new, column)))
            .collect(),
        None => {
            let is_news = |(column, cell): &(&str, &str)| {
                !cell.is_empty() && !layout.key.iter().any(|key| key == column)
            };
            change
                .latest
                .cells()
                .filter(is_news)
                .map(|(column, cell)| format!("{column} {cell}"))
                .collect()
        }
    };
    let sign = match Status::of(&change) {
        Status::Added => '+',
        Status::Removed => '-',
        Status::Changed => '~',
    };
    (
        sign,
        format!(
            "{}: {}",
            change.latest.key().collect::<Vec<_>>().join(", "),
            cells.join("; ")
        ),
    )
}

fn by_line(old: &str, new: &str) -> Vec<(char, String)> {
    let only = |sign: char, own: &str, other: &str| {
        let mut unmatched: HashSet<&str> = other.lines().collect();
        own.lines()
            .filter(|line| !unmatched.remove(line))
            .map(|line| (sign, line.to_owned()))
            .collect::<Vec<_>>()
    };
    [only('-', old, new), only('+', new, old)].concat()
}
