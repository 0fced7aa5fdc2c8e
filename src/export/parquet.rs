//! A table as Parquet, through polars.

use std::io::{self, Write};

use polars::prelude::{
    AnyValue, Column as FrameColumn, DataFrame, DataType, ParquetWriter, PolarsError, PolarsResult,
    Series,
};

use crate::export::in_order;
use crate::output::{OutputFile, WriteError};
use crate::problem::Problem;
use crate::table::decimal::three_places;
use crate::table::{Cell, Kind, RowSink, Schema, Table};

/// A row group ends with the batch that takes it past this many rows.
/// That does not depend on the number of threads, so the file is the same on every machine.
const ROWS_PER_GROUP: usize = 100_000;

pub(crate) fn file(table: Table<'_>) -> OutputFile<'_> {
    OutputFile::new(
        format!("{}.parquet", table.path()),
        table.source(),
        move |out| {
            let mut out = KeepsError { out, error: None };
            write(&table, ROWS_PER_GROUP, &mut out).map_err(|cause| match out.error {
                Some(error) => WriteError::Io(error),
                None => Problem::new(format!("cannot write {} as Parquet: {cause}", table.path()))
                    .into(),
            })
        },
    )
}

fn write(table: &Table<'_>, rows_per_group: usize, out: impl Write) -> Result<(), PolarsError> {
    let empty = frame(&table.schema, |_| {})?;
    // Files and batches already keep our threads busy.
    let mut writer = ParquetWriter::new(out)
        .set_parallel(false)
        .batched(empty.schema())?;
    let mut group = empty.clone();
    for batch in in_order(table.batches, |batch| {
        frame(&table.schema, |sink| table.fill(batch, sink))
    }) {
        group.vstack_mut_owned(batch?)?;
        if group.height() >= rows_per_group {
            writer.write_batch(std::mem::replace(&mut group, empty.clone()).rechunk_mut())?;
        }
    }
    writer.write_batch(group.rechunk_mut())?;
    writer.finish().map(drop)
}

fn frame(schema: &Schema, rows: impl FnOnce(RowSink<'_>)) -> PolarsResult<DataFrame> {
    let mut values = vec![Vec::new(); schema.columns.len()];
    rows(&mut |cells| {
        for (column, cell) in values.iter_mut().zip(cells) {
            column.push(value(cell));
        }
    });
    let mut columns = Vec::new();
    for (column, values) in schema.columns.iter().zip(&values) {
        let name = column.name.as_str().into();
        // A pack's column of decimals may hold whole numbers too.
        let is_strict = data_type(column.kind) != DataType::Float64;
        let series =
            Series::from_any_values_and_dtype(name, values, &data_type(column.kind), is_strict)?;
        columns.push(FrameColumn::from(series));
    }
    DataFrame::new_infer_height(columns)
}

fn data_type(kind: Kind) -> DataType {
    match kind {
        Kind::Text => DataType::String,
        Kind::Integer => DataType::Int64,
        Kind::Flag => DataType::Boolean,
        Kind::Computed | Kind::Exact => DataType::Float64,
    }
}

/// The value that the CSV shows, so that a query gives one answer from either.
fn value(cell: &Cell<'_>) -> AnyValue<'static> {
    match *cell {
        Cell::Empty | Cell::Text("") => AnyValue::Null,
        Cell::Text(text) => AnyValue::StringOwned(text.into()),
        Cell::Integer(number) => AnyValue::Int64(number),
        Cell::Flag(flag) => AnyValue::Boolean(flag),
        Cell::Computed(value) => AnyValue::Float64(three_places(value)),
        Cell::Exact(value) => AnyValue::Float64(value + 0.0),
    }
}

/// polars turns a full disk into text of its own, but the publisher needs the error itself.
struct KeepsError<'a> {
    out: &'a mut dyn Write,
    error: Option<io::Error>,
}

impl Write for KeepsError<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out
            .write_all(bytes)
            .map(|()| bytes.len())
            .map_err(|error| self.error.insert(error).kind().into())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use polars::prelude::{ParquetReader, SerReader};

    use super::*;
    use crate::table::Column;

    fn schema() -> Schema {
        Schema::new(
            "game",
            "numbers",
            "",
            1,
            vec![Column::new("n", Kind::Integer, "")],
        )
    }

    fn numbers(batches: usize) -> Table<'static> {
        Table::batched(&schema(), batches, |batch, sink| {
            (0..3).for_each(|row| sink(&[(batch as i64 * 3 + row).into()]))
        })
    }

    fn bytes(threads: usize) -> Vec<u8> {
        let pool = crate::threads::pool(threads).unwrap();
        let mut bytes = Vec::new();
        pool.install(|| write(&numbers(100), 70, &mut bytes))
            .unwrap();
        bytes
    }

    #[test]
    fn rows_keep_their_order_across_groups_on_any_number_of_threads() {
        assert_eq!(bytes(1), bytes(3));
        let mut reader = ParquetReader::new(io::Cursor::new(bytes(2)));
        assert_eq!(reader.get_metadata().unwrap().row_groups.len(), 5);
        let read = reader.finish().unwrap();
        assert!(
            read.column("n")
                .unwrap()
                .i64()
                .unwrap()
                .iter()
                .eq((0..300).map(Some))
        );
    }

    #[test]
    fn a_table_with_no_rows_keeps_its_columns() {
        let read = ParquetReader::new(io::Cursor::new(file(numbers(0)).to_bytes().unwrap()))
            .finish()
            .unwrap();
        assert_eq!(
            (read.height(), read.column("n").unwrap().dtype()),
            (0, &DataType::Int64)
        );
    }

    #[test]
    fn a_full_disk_stays_an_io_error() {
        let outcome = file(numbers(1)).write_to(&mut [0_u8; 8].as_mut_slice());
        assert!(matches!(outcome, Err(WriteError::Io(_))), "{outcome:?}");
    }
}
