//! A table as CSV.

use std::borrow::Cow;
use std::io::{self, Write};

use rayon::prelude::*;

use super::decimal::write_fixed;
use super::{Cell, Table};
use crate::output::OutputFile;

/// Batches computed for each thread before any is written. This bounds the memory.
const BATCHES_PER_THREAD: usize = 16;

#[derive(Debug, Clone, Copy)]
pub struct Dialect {
    pub delimiter: u8,
    pub decimal: u8,
    /// Excel reads UTF-8 only after this mark.
    pub byte_order_mark: bool,
}

impl Dialect {
    pub const PLAIN: Self = Self { delimiter: b',', decimal: b'.', byte_order_mark: false };
}

pub fn file(path: String, table: Table<'_>, dialect: Dialect) -> OutputFile<'_> {
    OutputFile::new(path, table.source.clone(), move |out| Ok(write(&table, dialect, out)?))
}

pub fn write(table: &Table<'_>, dialect: Dialect, out: &mut dyn Write) -> io::Result<()> {
    if dialect.byte_order_mark {
        out.write_all("\u{feff}".as_bytes())?;
    }
    let header: Vec<Cell<'_>> = table.schema.columns.iter().map(|column| Cell::Text(column.name)).collect();
    out.write_all(&encode(dialect, |sink| sink(&header))?)?;

    let window = BATCHES_PER_THREAD * rayon::current_num_threads();
    for start in (0..table.batches).step_by(window) {
        let batches = (start..table.batches.min(start + window)).into_par_iter();
        let encoded: Vec<_> = batches.map(|batch| encode(dialect, |sink| table.fill(batch, sink))).collect();
        encoded.into_iter().try_for_each(|bytes| out.write_all(&bytes?))?;
    }
    Ok(())
}

fn encode(dialect: Dialect, rows: impl FnOnce(super::RowSink<'_>)) -> io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().delimiter(dialect.delimiter).from_writer(Vec::new());
    let (mut record, mut field) = (csv::ByteRecord::new(), Vec::new());
    let mut outcome = Ok(());
    rows(&mut |cells| {
        record.clear();
        for cell in cells {
            field.clear();
            write_cell(&mut field, cell, dialect.decimal);
            record.push_field(&field);
        }
        if outcome.is_ok() {
            outcome = writer.write_byte_record(&record);
        }
    });
    outcome?;
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn write_cell(out: &mut Vec<u8>, cell: &Cell<'_>, decimal: u8) {
    match *cell {
        Cell::Empty => {}
        Cell::Text(text) => out.extend_from_slice(defuse(text).as_bytes()),
        Cell::Integer(number) => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
        Cell::Flag(flag) => out.extend_from_slice(if flag { b"true" } else { b"false" }),
        Cell::Computed(value) => write_fixed(out, value, 3),
        Cell::Exact(value) => out.extend_from_slice((value + 0.0).to_string().as_bytes()),
    }
    if decimal != b'.' && matches!(cell, Cell::Computed(_) | Cell::Exact(_)) {
        out.iter_mut().filter(|byte| **byte == b'.').for_each(|byte| *byte = decimal);
    }
}

/// Puts `'` before text that a spreadsheet would run as a formula.
pub fn defuse(text: &str) -> Cow<'_, str> {
    if is_formula(text) { format!("'{text}").into() } else { text.into() }
}

/// Undoes [`defuse`].
pub fn restore(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_formula(text)).unwrap_or(cell)
}

fn is_formula(text: &str) -> bool {
    // Looking past apostrophes keeps `defuse` reversible.
    matches!(
        text.bytes().find(|byte| !matches!(byte, b'\'' | b' ' | b'\n')),
        Some(b'=' | b'+' | b'-' | b'@' | b'\t' | b'\r')
    )
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let text = |dialect| String::from_utf8(encode(dialect, |sink| sink(&row)).unwrap()).unwrap();
        assert_eq!(text(Dialect::PLAIN), "'=1+1,\"a,\"\"b\"\"\",-3,-0.500,0.125,\n");
        assert_eq!(
            text(Dialect { delimiter: b';', decimal: b',', byte_order_mark: true }),
            "'=1+1;\"a,\"\"b\"\"\";-3;-0,500;0,125;\n"
        );
    }

    #[test]
    fn defusing_can_be_undone() {
        for text in ["=x", "'=x", " @x", "'tis", "plain", ""] {
            assert_eq!(restore(&defuse(text)), text);
        }
    }
}
