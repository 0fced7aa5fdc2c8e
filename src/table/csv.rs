//! A table as CSV. Its rows are computed and encoded in parallel, and written in order.

use std::borrow::Cow;
use std::io::{self, Write};

use csv::{ByteRecord, QuoteStyle, WriterBuilder};
use rayon::prelude::*;

use super::decimal::{Short, fixed};
use super::{Cell, RowSink, Table};

/// A piece is what one thread computes as one task, and what is written with one call.
const BATCHES_PER_PIECE: usize = 4;
/// A window is the pieces that are computed before any is written. Its size bounds the memory.
const PIECES_PER_THREAD: usize = 12;
const MAX_PIECES_PER_WINDOW: usize = 32;
/// The csv crate takes a slow path for the last row that each filling of its buffer has room for.
const WRITER_BUFFER_BYTES: usize = 32 << 10;

#[derive(Debug, Clone, Copy)]
pub struct Dialect {
    pub delimiter: u8,
    pub decimal: u8,
    /// Excel reads UTF-8 only after this mark.
    pub byte_order_mark: bool,
}

impl Dialect {
    pub const PLAIN: Self = Self {
        delimiter: b',',
        decimal: b'.',
        byte_order_mark: false,
    };
}

pub fn write(table: &Table<'_>, dialect: Dialect, out: &mut dyn Write) -> io::Result<()> {
    if dialect.byte_order_mark {
        out.write_all("\u{feff}".as_bytes())?;
    }
    let header: Vec<Cell<'_>> = table
        .schema
        .columns
        .iter()
        .map(|column| Cell::Text(&column.name))
        .collect();
    let mut heading = Vec::new();
    encode(&mut heading, dialect, |sink| sink(&header))?;

    let pieces = table.batches.div_ceil(BATCHES_PER_PIECE);
    let window = (PIECES_PER_THREAD * rayon::current_num_threads()).min(MAX_PIECES_PER_WINDOW);
    // One window is written while the next is computed, and then they trade buffers.
    let mut ready = vec![heading];
    let mut coming = Vec::new();
    for first_piece in (0..pieces).step_by(window) {
        coming.resize_with(window.min(pieces - first_piece), Vec::new);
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

fn write_window(pieces: &[Vec<u8>], out: &mut dyn Write) -> io::Result<()> {
    for bytes in pieces {
        out.write_all(bytes)?;
    }
    Ok(())
}

/// Fills each buffer with one piece of the table, in parallel.
fn encode_window(
    table: &Table<'_>,
    dialect: Dialect,
    first_piece: usize,
    buffers: &mut [Vec<u8>],
) -> io::Result<()> {
    let buffers = buffers.par_iter_mut().enumerate().with_max_len(1);
    buffers.try_for_each(|(index, bytes)| {
        let start = (first_piece + index) * BATCHES_PER_PIECE;
        let end = table.batches.min(start + BATCHES_PER_PIECE);
        encode(bytes, dialect, |sink| {
            for batch in start..end {
                table.fill(batch, sink);
            }
        })
    })
}

/// Replaces `bytes` with `rows`, first without quotes and then again with them if a cell needs any.
/// Few cells do, and one search of the result costs far less than a search of each cell.
fn encode(bytes: &mut Vec<u8>, dialect: Dialect, rows: impl Fn(RowSink<'_>)) -> io::Result<()> {
    let cells = encode_with(QuoteStyle::Never, bytes, dialect, &rows)?;
    let separators = memchr::memchr_iter(dialect.delimiter, bytes).count()
        + memchr::memchr_iter(b'\n', bytes).count();
    if separators != cells || memchr::memchr2(b'"', b'\r', bytes).is_some() {
        encode_with(QuoteStyle::Necessary, bytes, dialect, &rows)?;
    }
    Ok(())
}

/// Returns the number of cells.
fn encode_with(
    style: QuoteStyle,
    bytes: &mut Vec<u8>,
    dialect: Dialect,
    rows: &dyn Fn(RowSink<'_>),
) -> io::Result<usize> {
    bytes.clear();
    let mut writer = WriterBuilder::new()
        .delimiter(dialect.delimiter)
        .quote_style(style)
        .buffer_capacity(WRITER_BUFFER_BYTES)
        .from_writer(bytes);
    let mut record = ByteRecord::new();
    let mut count = 0;
    let mut failure = None;
    rows(&mut |cells| {
        record.clear();
        for cell in cells {
            push_cell(&mut record, cell, dialect.decimal);
        }
        count += cells.len();
        if let Err(error) = writer.write_byte_record(&record) {
            failure.get_or_insert(error);
        }
    });
    writer.flush()?;
    failure.map_or(Ok(count), |error| Err(error.into()))
}

#[inline]
fn push_cell(record: &mut ByteRecord, cell: &Cell<'_>, point: u8) {
    match *cell {
        Cell::Empty => record.push_field(b""),
        Cell::Flag(true) => record.push_field(b"true"),
        Cell::Flag(false) => record.push_field(b"false"),
        Cell::Text(text) if !is_formula(text) => record.push_field(text.as_bytes()),
        Cell::Integer(number) if let Some(short) = Short::integer(number) => {
            record.push_field(short.bytes())
        }
        Cell::Computed(value) if let Some(short) = Short::three_places(value, point) => {
            record.push_field(short.bytes());
        }
        _ => record.push_field(uncommon_text(cell, point).as_bytes()),
    }
}

#[cold]
fn uncommon_text(cell: &Cell<'_>, point: u8) -> String {
    match *cell {
        Cell::Empty => String::new(),
        Cell::Flag(flag) => flag.to_string(),
        Cell::Text(text) => escape_formula(text).into_owned(),
        Cell::Integer(number) => number.to_string(),
        Cell::Computed(value) => with_point(&fixed(value, 3), point),
        Cell::Exact(value) => with_point(&(value + 0.0).to_string(), point),
    }
}

fn with_point(number: &str, point: u8) -> String {
    number.replace('.', &char::from(point).to_string())
}

/// Puts `'` before text that a spreadsheet would run as a formula.
pub fn escape_formula(text: &str) -> Cow<'_, str> {
    if is_formula(text) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

/// Undoes [`escape_formula`].
pub fn restore(cell: &str) -> &str {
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

    fn text(dialect: Dialect, row: &[Cell<'_>]) -> String {
        let mut bytes = b"stale".to_vec();
        encode(&mut bytes, dialect, |sink| sink(row)).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn each_special_character_alone_gets_its_cell_quoted() {
        for (cell, written) in [
            ("a,b", "\"a,b\""),
            ("a\nb", "\"a\nb\""),
            ("a\rb", "\"a\rb\""),
            ("a\"", "\"a\"\"\""),
            ("a;b", "a;b"),
        ] {
            assert_eq!(
                text(Dialect::PLAIN, &[Cell::Text(cell), Cell::Computed(1.5)]),
                format!("{written},1.500\n")
            );
        }
    }

    #[test]
    fn text_is_never_a_formula_and_numbers_stay_numbers() {
        let row = [
            Cell::Text("=1+1"),
            Cell::Text("a,\"b\""),
            Cell::Integer(-3),
            Cell::Computed(-0.5),
            Cell::Exact(0.125),
            Cell::Empty,
        ];

        assert_eq!(
            text(Dialect::PLAIN, &row),
            "'=1+1,\"a,\"\"b\"\"\",-3,-0.500,0.125,\n"
        );
        assert_eq!(
            text(
                Dialect {
                    delimiter: b';',
                    decimal: b',',
                    byte_order_mark: true
                },
                &row
            ),
            "'=1+1;\"a,\"\"b\"\"\";-3;-0,500;0,125;\n"
        );
    }

    #[test]
    fn defusing_can_be_undone() {
        for text in ["=x", "'=x", " @x", "'tis", "plain", ""] {
            assert_eq!(restore(&escape_formula(text)), text);
        }
    }
}
