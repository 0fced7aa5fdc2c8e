//! The keyed join, which is polars' job.

use polars::prelude::{Column, DataFrame, DataFrameJoinOps, JoinArgs, JoinType, PolarsResult};

use super::{RowIndex, Rows};
use crate::problem::Problem;
use crate::table::Schema;

type Pairs = Vec<(Option<RowIndex>, Option<RowIndex>)>;

/// Pairs the rows that share a key. A row with no partner is paired with `None`.
pub fn on_key(schema: &Schema, old: &[Rows], new: &[Rows]) -> Result<Pairs, Problem> {
    let (old_rows, new_rows) = (indices(old), indices(new));
    if old_rows.is_empty() || new_rows.is_empty() {
        let removed = old_rows.into_iter().map(|row| (Some(row), None));
        return Ok(removed
            .chain(new_rows.into_iter().map(|row| (None, Some(row))))
            .collect());
    }
    let join = || -> PolarsResult<Pairs> {
        let key: Vec<String> = (0..schema.key_names().len())
            .map(|position| format!("key{position}"))
            .collect();
        let (left, right) = (frame("old", &key, old)?, frame("new", &key, new)?);
        let joined = left.join(&right, &key, &key, JoinArgs::new(JoinType::Full), None)?;
        let pairs = joined
            .column("old")?
            .u32()?
            .iter()
            .zip(joined.column("new")?.u32()?.iter());
        let find =
            |rows: &[RowIndex], number: Option<u32>| number.map(|number| rows[number as usize]);
        Ok(pairs
            .map(|(old, new)| (find(&old_rows, old), find(&new_rows, new)))
            .collect())
    };
    join().map_err(|cause| {
        Problem::new(format!(
            "cannot join the tables on {}: {cause}",
            schema.key_names().join(", ")
        ))
    })
}

fn indices(files: &[Rows]) -> Vec<RowIndex> {
    files
        .iter()
        .enumerate()
        .flat_map(|(file, rows)| (0..rows.iter().len()).map(move |row| (file, row)))
        .collect()
}

/// The key of every row, and its number in a column called `side`.
fn frame(side: &str, key: &[String], files: &[Rows]) -> PolarsResult<DataFrame> {
    let column = |(position, name): (usize, &String)| {
        let cells: Vec<_> = files
            .iter()
            .flat_map(Rows::iter)
            .map(|row| row.key().nth(position))
            .collect();
        Column::new(name.into(), cells)
    };
    DataFrame::new_infer_height(key.iter().enumerate().map(column).collect())?
        .with_row_index(side.into(), None)
}
