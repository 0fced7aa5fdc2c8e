//! A pack's table once it is computed.
//!
//! Its rows are held, since a formula can fail in any row and a column's kind depends on them all,
//! and both must be known before a byte is written. They are held by column, in the batches in
//! which they were computed, at four or eight bytes a cell.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::definition::{Words, find_column};
use super::lua::Tokens;
use super::plan::Plan;
use super::value::{Value, whole};
use crate::table::decimal::fixed;
use crate::table::{Cell, Column, Kind, RowSink, Schema, Table};

/// One column of one batch.
#[derive(Debug)]
pub(crate) enum Cells {
    /// Numbers that lose nothing in 32 bits, as small whole ones do. NaN is an empty cell.
    Short(Vec<f32>),
    /// NaN is an empty cell.
    Numbers(Vec<f64>),
    /// Each cell is a position in `values`.
    Coded {
        values: Arc<[Value]>,
        codes: Vec<u32>,
    },
}

impl Cells {
    /// NaN is an empty cell.
    pub(crate) fn of_numbers(numbers: Vec<f64>) -> Self {
        let short: Vec<f32> = numbers.iter().map(|&number| number as f32).collect();
        let mut pairs = numbers.iter().zip(&short);
        if pairs.all(|(&number, &short)| f64::from(short) == number || number.is_nan()) {
            Self::Short(short)
        } else {
            Self::Numbers(numbers)
        }
    }

    #[inline]
    fn get(&self, row: usize) -> Cow<'_, Value> {
        let number = match self {
            Self::Short(numbers) => f64::from(numbers[row]),
            Self::Numbers(numbers) => numbers[row],
            Self::Coded { values, codes } => return Cow::Borrowed(&values[codes[row] as usize]),
        };
        if number.is_nan() {
            Cow::Owned(Value::Empty)
        } else {
            Cow::Owned(Value::Number(number))
        }
    }
}

/// Rows that were computed together.
#[derive(Debug)]
pub(crate) struct Batch {
    rows: usize,
    columns: Vec<Cells>,
    contents: Vec<Contents>,
}

impl Batch {
    pub(crate) fn new(rows: usize, columns: Vec<Cells>) -> Self {
        let mut contents = vec![Contents::default(); columns.len()];
        for (cells, contents) in columns.iter().zip(&mut contents) {
            for row in 0..rows {
                contents.observe(&cells.get(row));
            }
        }
        Self {
            rows,
            columns,
            contents,
        }
    }
}

/// The sorts of value that a column has.
#[derive(Debug, Clone, Copy, Default)]
struct Contents {
    whole_numbers: bool,
    decimals: bool,
    flags: bool,
    text: bool,
    nested: bool,
}

impl Contents {
    #[inline]
    fn observe(&mut self, value: &Value) {
        match value {
            Value::Empty => {}
            Value::Flag(_) => self.flags = true,
            Value::Number(number) if whole(*number).is_some() => self.whole_numbers = true,
            Value::Number(_) => self.decimals = true,
            Value::Text(_) => self.text = true,
            Value::List(_) | Value::Map(_) => self.nested = true,
        }
    }

    fn merge(&mut self, other: Self) {
        self.whole_numbers |= other.whole_numbers;
        self.decimals |= other.decimals;
        self.flags |= other.flags;
        self.text |= other.text;
        self.nested |= other.nested;
    }

    fn is_only_text(self) -> bool {
        !(self.whole_numbers || self.decimals || self.flags || self.nested)
    }

    fn kind(self, is_rounded: bool) -> Kind {
        let has_numbers = self.whole_numbers || self.decimals;
        if self.text || self.nested || self.flags == has_numbers {
            Kind::Text
        } else if self.flags {
            Kind::Flag
        } else if !self.decimals {
            Kind::Integer
        } else if is_rounded {
            Kind::Computed
        } else {
            Kind::Exact
        }
    }
}

/// A table's rows, in the order of their key. Rows and columns go by their position.
#[derive(Debug)]
pub(crate) struct PackTable {
    pub(crate) plan: Arc<Plan>,
    /// The kind of each of the plan's columns.
    pub(crate) kinds: Vec<Kind>,
    /// The decimal places of each column. A figure from the files has `None`, and is kept in full.
    pub(crate) places: Vec<Option<u32>>,
    batches: Vec<Batch>,
    /// For each batch, the number of rows up to its end.
    ends: Vec<usize>,
}

impl PackTable {
    pub(crate) fn new(plan: Arc<Plan>, mut batches: Vec<Batch>) -> Self {
        batches.retain(|batch| batch.rows > 0);
        let mut ends = Vec::new();
        for batch in &batches {
            ends.push(ends.last().unwrap_or(&0) + batch.rows);
        }
        let mut kinds = Vec::new();
        let mut places = Vec::new();
        for (column, name) in plan.columns.iter().enumerate() {
            let mut contents = Contents::default();
            for batch in &batches {
                contents.merge(batch.contents[column]);
            }
            let chosen = plan.definition.places.of_column(name).copied();
            let own = plan.formula(Some(name)).map(|_| chosen.unwrap_or(3));
            kinds.push(contents.kind(own == Some(3)));
            places.push(own);
        }
        Self {
            plan,
            kinds,
            places,
            batches,
            ends,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.plan.name
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    pub(crate) fn cell(&self, row: usize, column: usize) -> Cow<'_, Value> {
        let index = self.ends.partition_point(|&end| end <= row);
        let batch = &self.batches[index];
        batch.columns[column].get(row - (self.ends[index] - batch.rows))
    }

    /// The cells of a row's key.
    pub(crate) fn key(&self, row: usize) -> Vec<Value> {
        let columns = 0..self.plan.key_columns;
        columns
            .map(|column| self.cell(row, column).into_owned())
            .collect()
    }

    /// The column of the files that a column is, or that its formula only passes on, as
    /// `math.floor(maxdamage)` does where every figure is whole.
    pub(crate) fn source_of(&self, column: usize) -> Option<usize> {
        let plan = &self.plan;
        let given = &plan.columns[..plan.given_columns];
        let formula = plan.formula(Some(&plan.columns[column]));
        let Some(formula) = formula else {
            return plan.dimensions.is_empty().then_some(column);
        };
        let names = Tokens::new(&formula.text).value_names();
        let source = find_column(given, names.first().filter(|_| names.len() == 1)?)?;
        let is_passed_on = (0..self.len()).all(|row| {
            let cell = self.cell(row, column);
            cell.is_empty() || cell == self.cell(row, source)
        });
        (is_passed_on && plan.dimensions.is_empty()).then_some(source)
    }

    /// Each language that the table has a `name` for, and the row's name in it if it has one.
    pub(crate) fn names(&self, row: usize) -> Vec<(&str, String)> {
        let mut names = Vec::new();
        for (language, typed) in self.plan.definition.name.iter().flat_map(Words::all) {
            let name = self.plan.column(typed).map(|column| self.cell(row, column));
            if let Some(name) = name.filter(|name| !name.is_empty()) {
                names.push((language, name.to_string()));
            }
        }
        names
    }

    /// Of `rows`, which agree in the key's columns before `column`, those that have `value` there.
    pub(crate) fn narrow(&self, rows: Range<usize>, column: usize, value: &Value) -> Range<usize> {
        let start = first_where(rows.clone(), |row| {
            self.cell(row, column).key_order(value).is_ge()
        });
        let end = first_where(start..rows.end, |row| {
            self.cell(row, column).key_order(value).is_gt()
        });
        start..end
    }

    /// The row with this key.
    pub(crate) fn find(&self, key: &[Value]) -> Option<usize> {
        let mut rows = 0..self.len();
        for (column, value) in key.iter().enumerate() {
            rows = self.narrow(rows, column, value);
        }
        rows.next()
    }

    /// The columns that readers see, as a table for the exports and the diff.
    pub(crate) fn export(&self, game: &str) -> Table<'_> {
        let plan = &self.plan;
        let mut columns = Vec::new();
        for &column in &plan.shown {
            let name = &plan.columns[column];
            let label = plan.definition.labels.of_column(name);
            let about = label.map_or("", |label| label.in_english());
            columns.push(Column::new(name, self.kinds[column], about));
        }
        let about = plan.definition.about.as_ref();
        let about = about.map_or("", |about| about.in_english());
        let schema = Schema::new(game, &plan.name, about, plan.key_columns, columns);
        Table::batched(&schema, self.batches.len(), |batch, sink| {
            self.write_batch(&self.batches[batch], sink);
        })
    }

    fn write_batch(&self, batch: &Batch, sink: RowSink<'_>) {
        // A column of text may also hold numbers and nested values, which are spelt out first.
        let mut spelt_out: Vec<Vec<String>> = vec![Vec::new(); batch.columns.len()];
        for &column in &self.plan.shown {
            if self.kinds[column] == Kind::Text && !batch.contents[column].is_only_text() {
                for row in 0..batch.rows {
                    let value = batch.columns[column].get(row);
                    spelt_out[column].push(spell(&value, self.places[column]));
                }
            }
        }
        let mut cells = Vec::new();
        for row in 0..batch.rows {
            cells.clear();
            for &column in &self.plan.shown {
                cells.push(match spelt_out[column].get(row) {
                    Some(text) if text.is_empty() => Cell::Empty,
                    Some(text) => Cell::Text(text),
                    None => to_cell(batch.columns[column].get(row), self.places[column]),
                });
            }
            sink(&cells);
        }
    }
}

/// The first of `rows` that passes a test which, once passed, all later rows pass too.
fn first_where(mut rows: Range<usize>, test: impl Fn(usize) -> bool) -> usize {
    while !rows.is_empty() {
        let middle = rows.start.midpoint(rows.end);
        if test(middle) {
            rows.end = middle;
        } else {
            rows.start = middle + 1;
        }
    }
    rows.start
}

fn spell(value: &Value, places: Option<u32>) -> String {
    match (value, places) {
        (Value::Number(number), Some(places)) if number.fract() != 0.0 => fixed(*number, places),
        _ => value.to_string(),
    }
}

/// A whole number never has decimals, so that one new fraction does not rewrite its whole column.
#[inline]
fn to_cell(value: Cow<'_, Value>, places: Option<u32>) -> Cell<'_> {
    if let Cow::Borrowed(Value::Text(text)) = value {
        return Cell::Text(text);
    }
    let number = match *value {
        Value::Number(number) => number,
        Value::Flag(flag) => return Cell::Flag(flag),
        _ => return Cell::Empty,
    };
    match (whole(number), places) {
        (Some(integer), _) => Cell::Integer(integer),
        (None, Some(3)) if number.fract() != 0.0 => Cell::Computed(number),
        (None, Some(places)) => Cell::Exact(fixed(number, places).parse().unwrap_or(number)),
        (None, None) => Cell::Exact(number),
    }
}
