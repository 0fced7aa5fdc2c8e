//! A table as CSV. Its rows are computed and encoded in parallel, and written in order.

mod line;
mod rows;

use std::borrow::Cow;
use std::io::{self, Write};

pub(crate) use line::{Line, PlainText};
use rayon::prelude::*;
use rows::Encoded;
pub(crate) use rows::Lines;

use super::{Cell, Table};

/// A piece is what one thread computes as one task, and what is written with one call.
const BATCHES_PER_PIECE: usize = 4;
/// A window is the pieces that are computed before any is written. Its size bounds the memory.
const PIECES_PER_THREAD: usize = 4;
const MAX_PIECES_PER_WINDOW: usize = 32;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Dialect {
    pub delimiter: u8,
    pub decimal: u8,
    /// Excel reads UTF-8 only after this mark.
    pub byte_order_mark: bool,
}

impl Dialect {
    pub(crate) const PLAIN: Self = Self {
        delimiter: b',',
        decimal: b'.',
        byte_order_mark: false,
    };

    fn with_decimal_mark(self, number: &str) -> String {
        number.replace('.', &char::from(self.decimal).to_string())
    }
}

pub(crate) fn write(table: &Table<'_>, dialect: Dialect, out: &mut dyn Write) -> io::Result<()> {
    if dialect.byte_order_mark {
        out.write_all("\u{feff}".as_bytes())?;
    }
    let header: Vec<Cell<'_>> = table
        .schema
        .columns
        .iter()
        .map(|column| Cell::Text(&column.name))
        .collect();
    let mut heading = Encoded::default();
    heading.encode(dialect, |sink| sink(&header))?;

    let pieces = table.batches.div_ceil(BATCHES_PER_PIECE);
    let window = (PIECES_PER_THREAD * rayon::current_num_threads()).min(MAX_PIECES_PER_WINDOW);
    // One window is written while the next is computed, and then they trade buffers.
    let mut ready = vec![heading];
    let mut coming = Vec::new();
    for first_piece in (0..pieces).step_by(window) {
        coming.resize_with(window.min(pieces - first_piece), Encoded::default);
        let mut encoded = Ok(());
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| encoded = encode_window(table, dialect, first_piece, &mut coming));
            write_window(&ready, out)
        })?;
        encoded?;
        std::mem::swap(&mut ready, &mut coming);
    }
    write_window(&ready, out)
}

fn write_window(pieces: &[Encoded], out: &mut dyn Write) -> io::Result<()> {
    for piece in pieces {
        out.write_all(piece.bytes())?;
    }
    Ok(())
}

/// Fills each buffer with one piece of the table, in parallel.
fn encode_window(
    table: &Table<'_>,
    dialect: Dialect,
    first_piece: usize,
    buffers: &mut [Encoded],
) -> io::Result<()> {
    let buffers = buffers.par_iter_mut().enumerate().with_max_len(1);
    buffers.try_for_each(|(index, piece)| {
        let start = (first_piece + index) * BATCHES_PER_PIECE;
        let end = table.batches.min(start + BATCHES_PER_PIECE);
        if let Some(write_lines) = &table.write_lines {
            piece.encode_lines(dialect, |lines| {
                for batch in start..end {
                    write_lines(batch, lines);
                }
            });
            return Ok(());
        }
        piece.encode(dialect, |sink| {
            for batch in start..end {
                table.fill(batch, sink);
            }
        })
    })
}

/// Puts `'` before text that a spreadsheet would run as a formula.
pub(crate) fn escape_formula(text: &str) -> Cow<'_, str> {
    if is_formula(text) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

/// Undoes [`escape_formula`].
pub(crate) fn restore(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|text| is_formula(text))
        .unwrap_or(cell)
}

#[inline]
fn is_formula(text: &str) -> bool {
    // Looking past apostrophes keeps `escape_formula` reversible.
    matches!(
        text.bytes()
            .find(|byte| !matches!(byte, b'\'' | b' ' | b'\n')),
        Some(b'=' | b'+' | b'-' | b'@' | b'\t' | b'\r')
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaping_can_be_undone() {
        for text in ["=x", "'=x", " @x", "'tis", "plain", ""] {
            assert_eq!(restore(&escape_formula(text)), text);
        }
    }
}
