//! Sets aside the lines that two versions of a file share, since a patch changes few of them.

use polars::prelude::{InitHashMaps, PlHashMap};

use super::CsvText;
use crate::diff::Both;

/// The lines of two files in three texts. Each keeps its lines' numbers, by blanking the others.
pub(super) struct Split {
    pub shared: String,
    pub own: Both<String>,
}

/// `None` where equal lines need not be equal rows: the headers differ, or a quoted cell may
/// span lines.
pub(super) fn split(files: Both<&CsvText<'_>>) -> Option<Split> {
    let has_quotes = files.into_iter().any(|file| file.body.contains('"'));
    if files.old.header != files.new.header || has_quotes {
        return None;
    }
    let old_lines: Vec<&str> = files.old.body.lines().collect();
    let mut unmatched = PlHashMap::with_capacity(old_lines.len());
    unmatched.extend(old_lines.iter().copied().zip(0..));

    let mut split = Split {
        shared: String::with_capacity(files.new.body.len()),
        own: Both::default(),
    };
    let mut is_matched = vec![false; old_lines.len()];
    for line in files.new.body.lines() {
        // Each old line is matched once at most, so a repeated line stays to be reported.
        if let Some(index) = unmatched.remove(line) {
            is_matched[index] = true;
            split.shared.push_str(line);
        } else {
            split.own.new.push_str(line);
        }
        split.shared.push('\n');
        split.own.new.push('\n');
    }
    for (line, is_matched) in old_lines.into_iter().zip(is_matched) {
        if !is_matched {
            split.own.old.push_str(line);
        }
        split.own.old.push('\n');
    }
    Some(split)
}
