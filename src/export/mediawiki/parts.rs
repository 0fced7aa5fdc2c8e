//! Where a table is cut so that each part fits on a page.

use super::{lua, wikitext};
use crate::export::in_order;
use crate::table::{RowSink, Table};

/// A row's place: its batch, and its position in it.
type Place = (usize, usize);

/// The rows from `start` up to, but without, `end`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Part {
    start: Place,
    end: Place,
    pub rows: usize,
    bytes: usize,
}

pub struct Split<'a> {
    pub table: Table<'a>,
    /// At least one. A part holds the same rows as a module and as a wikitable.
    pub parts: Vec<Part>,
}

impl<'a> Split<'a> {
    /// Cuts between batches where it can, so that one attacker's or class's rows stay together.
    pub fn new(table: Table<'a>, most_bytes: usize) -> Self {
        let (mut parts, mut part) = (Vec::new(), Part::default());
        for (batch, sizes) in in_order(table.batches, |batch| row_sizes(&table, batch)).enumerate()
        {
            let whole_batch = sizes.iter().sum();
            for (row, size) in sizes.into_iter().enumerate() {
                if part.rows > 0
                    && part.bytes + if row == 0 { whole_batch } else { size } > most_bytes
                {
                    parts.push(std::mem::replace(
                        &mut part,
                        Part {
                            start: (batch, row),
                            ..Part::default()
                        },
                    ));
                }
                part = Part {
                    end: (batch, row + 1),
                    rows: part.rows + 1,
                    bytes: part.bytes + size,
                    ..part
                };
            }
        }
        parts.push(part);
        Self { table, parts }
    }

    pub fn rows(&self) -> usize {
        self.parts.iter().map(|part| part.rows).sum()
    }

    /// The table's path, with the part's number if there are several.
    pub fn part_name(&self, part: usize) -> String {
        if self.parts.len() == 1 {
            self.table.path()
        } else {
            format!("{}/{}", self.table.path(), part + 1)
        }
    }

    pub fn fill(&self, part: usize, sink: RowSink<'_>) {
        let Part { start, end, .. } = self.parts[part];
        for batch in start.0..self.table.batches.min(end.0 + 1) {
            let mut row = 0;
            self.table.fill(batch, &mut |cells| {
                if (start..end).contains(&(batch, row)) {
                    sink(cells);
                }
                row += 1;
            });
        }
    }
}

/// The length of each row in the longer of its two forms.
fn row_sizes(table: &Table<'_>, batch: usize) -> Vec<usize> {
    let (mut sizes, mut as_lua, mut as_wikitext) = (Vec::new(), String::new(), String::new());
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
        let rows = |part| {
            let mut rows = Vec::new();
            split.fill(part, &mut |cells| {
                rows.extend(if let Cell::Integer(digit) = cells[0] {
                    Some(digit)
                } else {
                    None
                })
            });
            rows
        };
        (0..split.parts.len()).map(rows).collect()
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
