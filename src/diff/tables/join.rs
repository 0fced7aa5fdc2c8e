//! Finds the rows that differ. polars joins them on their key, compares them and sorts them.

use polars::prelude::{
    BooleanChunked, ChunkCompareEq, ChunkTake, DataFrame, DataFrameJoinOps, DataType, IdxCa,
    IntoColumn, JoinArgs, JoinCoalesce, JoinType, PolarsResult, SortMultipleOptions,
};

use super::Rows;
use crate::diff::Both;
use crate::table::{Kind, Schema};

/// The index of one key's row on each side. `None` where that side lacks the key.
pub(super) type RowIndices = Both<Option<usize>>;

/// The rows that were added, removed or changed, in the order of their key.
pub(super) fn changed_rows(schema: &Schema, rows: Both<&Rows>) -> PolarsResult<Vec<RowIndices>> {
    if rows.old.len == 0 && rows.new.len == 0 {
        return Ok(Vec::new());
    }
    let key: Vec<String> = (0..schema.key_columns)
        .map(|index| format!("key{index}"))
        .collect();
    let old = key_frame(schema, &key, rows.old)?.with_row_index("old".into(), None)?;
    let new = key_frame(schema, &key, rows.new)?.with_row_index("new".into(), None)?;
    let mut full_join = JoinArgs::new(JoinType::Full).with_coalesce(JoinCoalesce::CoalesceColumns);
    // An empty cell of a numeric key is a null, and it is the same key on both sides.
    full_join.nulls_equal = true;
    let joined = old.join(&new, &key, &key, full_join, None)?;

    let changed = joined.filter(&differs(indices(&joined)?, rows)?)?;
    let sorted = changed.sort(&key, SortMultipleOptions::default())?;
    let indices = indices(&sorted)?;
    let mut pairs = Vec::with_capacity(sorted.height());
    for (old, new) in indices.old.iter().zip(indices.new.iter()) {
        pairs.push(Both { old, new }.map(|index| index.map(|index| index as usize)));
    }
    Ok(pairs)
}

/// The key of every row, under the column names in `key`.
fn key_frame(schema: &Schema, key: &[String], rows: &Rows) -> PolarsResult<DataFrame> {
    let mut columns = Vec::new();
    for (declared, name) in schema.key().iter().zip(key) {
        // A side with no file has no columns either.
        let cells = rows
            .column(&declared.name)
            .map(|column| column.cells.clone());
        let column = cells
            .unwrap_or_default()
            .with_name(name.into())
            .into_column();
        columns.push(match declared.kind {
            Kind::Text | Kind::Flag => column,
            // Numbers sort as numbers: level 2 comes before level 10.
            _ => column.cast(&DataType::Float64)?,
        });
    }
    DataFrame::new_infer_height(columns)
}

fn indices(joined: &DataFrame) -> PolarsResult<Both<&IdxCa>> {
    Ok(Both {
        old: joined.column("old")?.idx()?,
        new: joined.column("new")?.idx()?,
    })
}

/// For each joined row, whether one side lacks it or a column that both have differs.
fn differs(indices: Both<&IdxCa>, rows: Both<&Rows>) -> PolarsResult<BooleanChunked> {
    let mut differs = indices.old.is_null() | indices.new.is_null();
    for new in &rows.new.columns {
        if let Some(old) = rows.old.column(&new.name) {
            // A null cell compares as null, which the filter takes as no difference.
            differs = differs
                | old
                    .cells
                    .take(indices.old)?
                    .not_equal(&new.cells.take(indices.new)?);
        }
    }
    Ok(differs)
}
