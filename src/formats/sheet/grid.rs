//! The filled cells of a worksheet, which may lie anywhere in it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{MAX_CELLS, Row, too_many_cells};
use crate::problem::Problem;

/// A cell's place. Rows and columns count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Position {
    pub row: u32,
    pub column: u32,
}

impl From<(u32, u32)> for Position {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

/// A rectangle of cells.
#[derive(Debug, Clone, Default)]
pub(super) struct Block {
    pub rows: Range<u32>,
    pub columns: Range<u32>,
}

impl Block {
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let rows = self.rows.clone();
        rows.flat_map(|row| {
            self.columns
                .clone()
                .map(move |column| Position { row, column })
        })
    }
}

/// The text of each filled cell.
pub(super) type Grid = BTreeMap<Position, String>;

/// Copies each merged cell's value to the cells that it covers.
///
/// A value holds for each row that it covers. A number holds for each column too, but text does
/// not, since text across several columns is a title.
pub(super) fn spread_merged(grid: &mut Grid, merged: &[Block]) {
    // Past this many cells the table is refused anyway.
    let mut room = MAX_CELLS + 1;
    for block in merged {
        let corner = Position {
            row: block.rows.start,
            column: block.columns.start,
        };
        let Some(text) = grid.get(&corner).cloned() else {
            continue;
        };
        let mut covered = block.clone();
        if text.trim_end_matches('%').parse::<f64>().is_err() {
            covered.columns.end = covered.columns.end.min(corner.column.saturating_add(1));
        }
        for position in covered.positions().take(room) {
            grid.insert(position, text.clone());
            room -= 1;
        }
    }
}

/// The rows that have any text, all of the same width.
pub(super) fn into_rows(file: &str, mut grid: Grid) -> Result<Vec<Row>, Problem> {
    grid.retain(|_, text| !text.is_empty());
    let last_column = grid.keys().map(|position| position.column).max();
    let width = last_column.map_or(0, |column| column as usize + 1);
    let mut rows: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for (position, text) in &grid {
        let cells = rows.entry(position.row).or_insert_with(|| vec![""; width]);
        cells[position.column as usize] = text;
        if rows.len() * width > MAX_CELLS {
            return Err(too_many_cells(file));
        }
    }
    Ok(rows
        .into_iter()
        .map(|(index, cells)| Row::new(index as usize + 1, cells))
        .collect())
}
