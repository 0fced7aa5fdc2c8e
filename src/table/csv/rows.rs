//! Turns rows into CSV text.
//!
//! Nearly every row of the big tables is short words and numbers, which need no quotes. Those are
//! copied straight into a buffer, which is over twice as fast as the csv crate. One search of the
//! result then shows whether any cell needed quotes after all. If so, the csv crate writes those
//! rows again.

use std::borrow::Cow;
use std::io;

use super::line::{Line, MAX_LINE_BYTES};
use super::{Dialect, escape_formula, is_formula};
use crate::table::decimal::{ShortNumber, fixed};
use crate::table::{Cell, RowSink};

/// The text of some rows. It is used again for later rows, so that its memory is too.
#[derive(Default)]
pub(super) struct Encoded {
    /// The text, and after it spare bytes that can be written without growing the vector.
    buffer: Vec<u8>,
    len: usize,
}

impl Encoded {
    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[..self.len]
    }

    /// Replaces the text with that of `rows`.
    pub(super) fn encode(
        &mut self,
        dialect: Dialect,
        rows: impl Fn(RowSink<'_>),
    ) -> io::Result<()> {
        self.len = 0;
        let mut cell_count = 0;
        let mut has_lone_cells = false;
        rows(&mut |cells| {
            cell_count += cells.len();
            // A row of one empty cell must be written as `""`, or it would read as no row.
            has_lone_cells |= cells.len() == 1;
            self.push_plain_row(cells, dialect);
        });
        if has_lone_cells || needs_quotes(self.bytes(), cell_count, dialect) {
            self.buffer = with_quotes(dialect, &rows)?;
            self.len = self.buffer.len();
        }
        Ok(())
    }

    /// Replaces the text with the lines that `write` adds.
    pub(super) fn encode_lines(&mut self, dialect: Dialect, write: impl Fn(&mut Lines<'_>)) {
        self.len = 0;
        write(&mut Lines {
            text: self,
            dialect,
        });
    }

    #[inline(always)]
    fn push_plain_row(&mut self, cells: &[Cell<'_>], dialect: Dialect) {
        // The end is kept in a local, which the processor need not store after each cell.
        let mut end = self.len;
        for cell in cells {
            end = self.put_cell(end, cell, dialect);
            self.buffer[end] = dialect.delimiter;
            end += 1;
        }
        self.buffer[end - 1] = b'\n';
        self.len = end;
    }

    /// Writes a cell at `start` and returns where it ends. There is room for a byte after it.
    #[inline(always)]
    fn put_cell(&mut self, start: usize, cell: &Cell<'_>, dialect: Dialect) -> usize {
        match *cell {
            Cell::Empty => self.put(start, b""),
            Cell::Flag(true) => self.put(start, b"true"),
            Cell::Flag(false) => self.put(start, b"false"),
            Cell::Text(text) if !is_formula(text) => self.put(start, text.as_bytes()),
            Cell::Integer(number) if let Some(short) = ShortNumber::integer(number) => {
                self.put_number(start, short)
            }
            Cell::Computed(value)
                if let Some(short) = ShortNumber::three_places(value, dialect.decimal) =>
            {
                self.put_number(start, short)
            }
            _ => self.put(start, text_of(cell, dialect).as_bytes()),
        }
    }

    /// Copies all eight bytes, which takes one instruction. The next cell overwrites the spare
    /// ones.
    #[inline(always)]
    fn put_number(&mut self, start: usize, number: ShortNumber) -> usize {
        self.put(start, &number.bytes);
        start + number.len
    }

    #[inline(always)]
    fn put(&mut self, start: usize, text: &[u8]) -> usize {
        let end = start + text.len();
        if end >= self.buffer.len() {
            self.grow(end);
        }
        self.buffer[start..end].copy_from_slice(text);
        end
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        self.buffer.resize(needed + needed / 4 + 256, 0);
    }
}

/// Takes the rows of a table that writes its own [`Line`]s.
pub(crate) struct Lines<'a> {
    text: &'a mut Encoded,
    dialect: Dialect,
}

impl Lines<'_> {
    /// Adds a row, to which `fill` must give a cell for each column.
    #[inline(always)]
    pub(crate) fn push(&mut self, fill: impl FnOnce(&mut Line<'_>)) {
        let text = &mut *self.text;
        if text.len + MAX_LINE_BYTES > text.buffer.len() {
            text.grow(text.len + MAX_LINE_BYTES);
        }
        let room = text.buffer[text.len..].first_chunk_mut();
        let mut line = Line::new(room.expect("the buffer has grown"), self.dialect);
        fill(&mut line);
        text.len += line.end();
    }
}

/// Each cell is followed by one separator, so any more than that are inside cells.
fn needs_quotes(plain: &[u8], cell_count: usize, dialect: Dialect) -> bool {
    let delimiters = memchr::memchr_iter(dialect.delimiter, plain).count();
    let line_feeds = memchr::memchr_iter(b'\n', plain).count();
    delimiters + line_feeds != cell_count || memchr::memchr2(b'"', b'\r', plain).is_some()
}

/// The rows as the csv crate writes them.
fn with_quotes(dialect: Dialect, rows: &dyn Fn(RowSink<'_>)) -> io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(dialect.delimiter)
        .from_writer(Vec::new());
    let mut outcome = Ok(());
    rows(&mut |cells| {
        let texts = cells.iter().map(|cell| text_of(cell, dialect).into_owned());
        if outcome.is_ok() {
            outcome = writer.write_record(texts);
        }
    });
    outcome?;
    writer.into_inner().map_err(|failed| failed.into_error())
}

#[cold]
fn text_of<'a>(cell: &Cell<'a>, dialect: Dialect) -> Cow<'a, str> {
    let number = match *cell {
        Cell::Empty => return "".into(),
        Cell::Flag(flag) => return flag.to_string().into(),
        Cell::Text(text) => return escape_formula(text),
        Cell::Integer(number) => return number.to_string().into(),
        Cell::Computed(value) => fixed(value, 3),
        // Adding 0 takes the sign off a zero.
        Cell::Exact(value) => (value + 0.0).to_string(),
    };
    dialect.with_decimal_mark(&number).into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const PORTUGUESE: Dialect = Dialect {
        delimiter: b';',
        decimal: b',',
        byte_order_mark: true,
    };

    fn text(dialect: Dialect, row: &[Cell<'_>]) -> String {
        let mut encoded = Encoded::default();
        encoded
            .encode(dialect, |sink| sink(&["stale".into(), "text".into()]))
            .unwrap();
        encoded.encode(dialect, |sink| sink(row)).unwrap();
        String::from_utf8(encoded.bytes().to_vec()).unwrap()
    }

    #[test]
    fn each_special_character_alone_gets_its_cell_quoted() {
        let cases = [
            ("a,b", "\"a,b\""),
            ("a\nb", "\"a\nb\""),
            ("a\rb", "\"a\rb\""),
            ("a\"", "\"a\"\"\""),
            ("a;b", "a;b"),
        ];
        for (cell, written) in cases {
            let row = [Cell::Text(cell), Cell::Computed(1.5)];
            assert_eq!(text(Dialect::PLAIN, &row), format!("{written},1.500\n"));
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
            text(PORTUGUESE, &row),
            "'=1+1;\"a,\"\"b\"\"\";-3;-0,500;0,125;\n"
        );
    }

    fn computed((digits, power): (f64, i32)) -> Cell<'static> {
        Cell::Computed(digits * 10_f64.powi(power))
    }

    fn cell() -> impl Strategy<Value = Cell<'static>> {
        let plain = &[
            "",
            "a",
            "win",
            "é ü",
            "=1",
            " -x",
            "'+",
            "a longer name than most",
        ][..];
        let special = &["a,b", "a;b", "\"", "a\nb", "\r"][..];
        prop_oneof![
            4 => Just(Cell::Empty),
            8 => prop::sample::select(plain).prop_map(Cell::Text),
            1 => prop::sample::select(special).prop_map(Cell::Text),
            4 => any::<bool>().prop_map(Cell::Flag),
            6 => (any::<i64>(), 0..64).prop_map(|(number, shift)| Cell::Integer(number >> shift)),
            6 => (-1.0..10.0, -4..7).prop_map(computed),
            2 => (-1e6..1e6).prop_map(Cell::Exact),
        ]
    }

    fn table() -> impl Strategy<Value = Vec<Vec<Cell<'static>>>> {
        (1..6_usize).prop_flat_map(|width| {
            prop::collection::vec(prop::collection::vec(cell(), width), 0..5)
        })
    }

    fn write_all(rows: &[Vec<Cell<'_>>], sink: RowSink<'_>) {
        for row in rows {
            sink(row);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_rows_are_written_as_the_csv_crate_writes_them(rows in table()) {
            for dialect in [Dialect::PLAIN, PORTUGUESE] {
                let mut ours = Encoded::default();
                ours.encode(dialect, |sink| write_all(&rows, sink)).unwrap();
                let theirs = with_quotes(dialect, &|sink| write_all(&rows, sink)).unwrap();
                prop_assert_eq!(ours.bytes(), theirs);
            }
        }
    }
}
