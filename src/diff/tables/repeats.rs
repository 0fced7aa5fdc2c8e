//! Refuses a table in which two rows have the same key.
//!
//! A table can have millions of rows, so only a hash of each key is kept. Two equal hashes say
//! where to look, and the files are then read again to compare the keys themselves.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

use csv::StringRecord;
use polars::prelude::{PlFixedStateQuality, PlHashSet};
use rayon::prelude::*;

use super::{CsvText, MAX_ERRORS};
use crate::diff::TableFile;
use crate::problem::{Error, Problem, Result};
use crate::table::Schema;

/// A hash of the key of each row of `body`.
pub(super) fn key_hashes(file: &CsvText<'_>, body: &str) -> Vec<u64> {
    let mut hashes = Vec::new();
    file.for_each_record(body, |record| hashes.push(key_hash(file, record.cells)));
    hashes
}

fn key_hash(file: &CsvText<'_>, cells: &StringRecord) -> u64 {
    let mut hasher = PlFixedStateQuality::default().build_hasher();
    for cell in file.key_cells(cells) {
        cell.hash(&mut hasher);
    }
    hasher.finish()
}

/// `hashes` are those of every row of `files`.
pub(super) fn refuse(
    schema: &Schema,
    files: &[&TableFile<'_>],
    mut hashes: Vec<u64>,
) -> Result<()> {
    hashes.par_sort_unstable();
    let neighbours = hashes.windows(2).filter(|two| two[0] == two[1]);
    let repeated: PlHashSet<u64> = neighbours.map(|two| two[0]).collect();
    if repeated.is_empty() {
        return Ok(());
    }

    let mut first_seen: HashMap<Vec<String>, String> = HashMap::new();
    let mut problems = Vec::new();
    for file in files {
        let text = file.text()?;
        let file = CsvText::new(&file.shown, &text, schema)?;
        file.for_each_record(file.body, |record| {
            if problems.len() == MAX_ERRORS || !repeated.contains(&key_hash(&file, record.cells)) {
                return;
            }
            let key: Vec<String> = file.key_cells(record.cells).map(String::from).collect();
            if let Some(first) = first_seen.get(&key) {
                let problem = repeated_key(&key, &schema.key_names(), first);
                problems.push(problem.at(file.shown, record.line, record.source));
            } else {
                first_seen.insert(key, format!("{}:{}", file.shown, record.line));
            }
        });
    }
    Error::unless_empty(problems)
}

/// `first` is the file and line of the first row with this key.
pub(crate) fn repeated_key(key: &[String], columns: &[String], first: &str) -> Problem {
    let message = format!(
        "the key `{}` is repeated; expected one row for each {}",
        key.join(", "),
        columns.join(", ")
    );
    Problem::new(message).help(format!("it is also at {first}"))
}
