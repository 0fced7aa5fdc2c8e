//! Where a table is cut so that each part fits on a page.

use super::{lua, wikitext};
use crate::export::in_order;
use crate::table::{RowSink, Table};

/// Where a row is in its table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    batch: usize,
    row: usize,
}

/// The rows from `start` up to, but without, `end`.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Part {
    start: Position,
    end: Position,
    pub rows: usize,
    bytes: usize,
}

/// A table, and where it is cut.
pub(super) struct Split<'a> {
    pub table: Table<'a>,
    /// At least one. A part holds the same rows as a module and as a wikitable.
    pub parts: Vec<Part>,
}

impl<'a> Split<'a> {
    /// Cuts between batches where it can, so that one attacker's or class's rows stay together.
    pub(super) fn new(table: Table<'a>, max_bytes: usize) -> Self {
        let mut parts = Vec::new();
        let mut part = Part::default();
        let batches = in_order(table.batches, |batch| row_sizes(&table, batch));
        for (batch, sizes) in batches.enumerate() {
            let whole_batch = sizes.iter().sum();
            for (row, size) in sizes.into_iter().enumerate() {
                let needed = if row == 0 { whole_batch } else { size };
                if part.rows > 0 && part.bytes + needed > max_bytes {
                    parts.push(part);
                    part = Part {
                        start: Position { batch, row },
                        ..Part::default()
                    };
                }
                part.end = Position {
                    batch,
                    row: row + 1,
                };
                part.rows += 1;
                part.bytes += size;
            }
        }
        parts.push(part);
        Self { table, parts }
    }

    pub(super) fn rows(&self) -> usize {
        self.parts.iter().map(|part| part.rows).sum()
    }

    /// The table's path, with the part's number if there are several.
    pub(super) fn part_name(&self, part: usize) -> String {
        if self.parts.len() == 1 {
            self.table.path()
        } else {
            format!("{}/{}", self.table.path(), part + 1)
        }
    }

    pub(super) fn fill(&self, part: usize, sink: RowSink<'_>) {
        let Part { start, end, .. } = self.parts[part];
        for batch in start.batch..self.table.batches.min(end.batch + 1) {
            let mut row = 0;
            self.table.fill(batch, &mut |cells| {
                if (start..end).contains(&Position { batch, row }) {
                    sink(cells);
                }
                row += 1;
            });
        }
    }
}

/// The length of each row in the longer of its two forms.
fn row_sizes(table: &Table<'_>, batch: usize) -> Vec<usize> {
    let mut sizes = Vec::new();
    let mut as_lua = String::new();
    let mut as_wikitext = String::new();
    table.fill(batch, &mut |cells| {
        as_lua.clear();
        as_wikitext.clear();
        lua::push_row(&mut as_lua, &table.schema, cells);
        wikitext::push_row(&mut as_wikitext, cells);
        sizes.push(as_lua.len().max(as_wikitext.len()));
    });
    sizes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Cell, Column, Kind, Schema};

    fn schema() -> Schema {
        Schema::new(
            "game",
            "digits",
            "",
            1,
            vec![Column::new("n", Kind::Integer, "")],
        )
    }

    /// The parts of a table with these batches, where four rows fill a page.
    fn parts(batches: &[&[i64]]) -> Vec<Vec<i64>> {
        let table = Table::batched(&schema(), batches.len(), |batch, sink| {
            batches[batch]
                .iter()
                .for_each(|&digit| sink(&[digit.into()]));
        });
        let one_row = row_sizes(&Table::new(&schema(), |sink| sink(&[0.into()])), 0)[0];
        let split = Split::new(table, 4 * one_row);
        let mut parts = vec![Vec::new(); split.parts.len()];
        for (part, digits) in parts.iter_mut().enumerate() {
            split.fill(part, &mut |cells| {
                if let Cell::Integer(digit) = cells[0] {
                    digits.push(digit);
                }
            });
        }
        parts
    }

    #[test]
    fn every_row_is_in_one_part_and_a_batch_that_fits_stays_whole() {
        assert_eq!(
            parts(&[&[1], &[], &[2, 3], &[4, 5], &[6]]),
            [[1, 2, 3], [4, 5, 6]]
        );
        assert_eq!(
            parts(&[&[1], &[2, 3, 4, 5, 6, 7], &[8]]),
            [vec![1], vec![2, 3, 4, 5], vec![6, 7, 8]]
        );
        assert_eq!(parts(&[]), [[0; 0]]);
    }
}
