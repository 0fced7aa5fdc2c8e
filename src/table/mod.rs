//! Tables: a schema, and rows that are computed only while they are written.

pub(crate) mod csv;
pub(crate) mod decimal;
mod schema;

pub(crate) use schema::{Column, Kind, Schema, TablePath};

use crate::scope::Scope;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Cell<'a> {
    Empty,
    Text(&'a str),
    Integer(i64),
    Flag(bool),
    Computed(f64),
    Exact(f64),
}

impl Cell<'_> {
    pub(crate) fn computed(value: Option<f64>) -> Self {
        value.map_or(Self::Empty, Self::Computed)
    }

    pub(crate) fn exact(value: Option<f64>) -> Self {
        value.map_or(Self::Empty, Self::Exact)
    }
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Cell<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

impl From<bool> for Cell<'_> {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

macro_rules! integer_cells {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Cell<'_> {
            fn from(number: $integer) -> Self {
                Self::Integer(number.into())
            }
        }
    )*};
}
integer_cells!(u8, i32, u32, i64);

impl<T: Into<Self>> From<Option<T>> for Cell<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// Takes one row, with a cell for each column.
pub(crate) type RowSink<'s> = &'s mut dyn FnMut(&[Cell<'_>]);

/// Writes one batch of a table as CSV.
type LineWriter<'a> = Box<dyn Fn(usize, &mut csv::Lines<'_>) + Send + Sync + 'a>;

/// A schema and ordered batches of rows, computed when asked for and never all held.
pub(crate) struct Table<'a> {
    pub schema: Schema,
    pub file: TablePath,
    /// What a part comes from, where its path does not say.
    origin: Option<String>,
    pub batches: usize,
    fill: Box<dyn Fn(usize, RowSink<'_>) + Send + Sync + 'a>,
    write_lines: Option<LineWriter<'a>>,
}

impl<'a> Table<'a> {
    /// A small table. `fill` gives the rows in the order of their key.
    pub(crate) fn new(schema: &Schema, fill: impl Fn(RowSink<'_>) + Send + Sync + 'a) -> Self {
        Self::batched(schema, 1, move |_, sink| fill(sink))
    }

    /// A table whose batches are computed in parallel and written in order.
    pub(crate) fn batched(
        schema: &Schema,
        batches: usize,
        fill: impl Fn(usize, RowSink<'_>) + Send + Sync + 'a,
    ) -> Self {
        let file = TablePath {
            scope: Scope::of_game(&schema.game),
            part: None,
        };
        Self {
            schema: schema.clone(),
            file,
            origin: None,
            batches,
            fill: Box::new(fill),
            write_lines: None,
        }
    }

    /// Gives the table a quicker way to write its CSV. `write` must give the same rows as `fill`.
    pub(crate) fn with_lines(
        mut self,
        write: impl Fn(usize, &mut csv::Lines<'_>) + Send + Sync + 'a,
    ) -> Self {
        self.write_lines = Some(Box::new(write));
        self
    }

    /// Says whose table this is, for a schema that is [`Schema::per_rule_set`].
    pub(crate) fn in_scope(mut self, scope: &Scope) -> Self {
        debug_assert_eq!(scope.rules.is_some(), self.schema.is_per_rule_set);
        self.file.scope = scope.clone();
        self
    }

    /// Names this file of a split table, and says what it comes from.
    pub(crate) fn part(mut self, name: String, origin: String) -> Self {
        debug_assert!(self.schema.parts.is_some());
        self.file.part = Some(name);
        self.origin = Some(origin);
        self
    }

    /// Its path without an extension: `kingdoms/crusades/units`.
    pub(crate) fn path(&self) -> String {
        self.schema.path(&self.file)
    }

    /// What it comes from, for the error when two outputs share a path.
    pub(crate) fn source(&self) -> String {
        self.origin
            .clone()
            .unwrap_or_else(|| format!("the table {}", self.path()))
    }

    pub(crate) fn fill(&self, batch: usize, sink: RowSink<'_>) {
        (self.fill)(batch, sink);
    }
}
