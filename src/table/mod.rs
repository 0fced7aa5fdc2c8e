//! A table's name, key and typed columns, declared once. Every export and the diff read this.

pub mod csv;
pub mod decimal;
#[cfg(test)]
mod reference;

use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Integer,
    Flag,
    /// A result, written with three places.
    Computed,
    /// An input figure, written in full.
    Exact,
}

#[derive(Debug)]
pub struct Column {
    pub name: &'static str,
    pub kind: Kind,
    /// One line for the docs.
    pub about: &'static str,
}

impl Column {
    pub const fn new(name: &'static str, kind: Kind, about: &'static str) -> Self {
        Self { name, kind, about }
    }
}

#[derive(Debug)]
pub struct Schema {
    /// The path without an extension. A part in capitals varies: `kingdoms/RULES/matchups/SIDE-SIDE`.
    pub path: &'static str,
    /// One line for the docs.
    pub about: &'static str,
    /// How many of the first columns make the key.
    pub key_columns: usize,
    pub columns: &'static [Column],
}

impl Schema {
    pub fn key(&self) -> &'static [Column] {
        &self.columns[..self.key_columns]
    }

    /// Whether a table at `path`, which has no extension, follows this schema.
    pub fn matches(&self, path: &str) -> bool {
        let fits = |(pattern, part): (&str, &str)| {
            pattern == part || pattern.starts_with(|c: char| c.is_ascii_uppercase())
        };
        self.path.split('/').count() == path.split('/').count()
            && self.path.split('/').zip(path.split('/')).all(fits)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cell<'a> {
    Empty,
    Text(&'a str),
    Integer(i64),
    Flag(bool),
    Computed(f64),
    Exact(f64),
}

impl Cell<'_> {
    pub fn computed(value: Option<f64>) -> Self {
        value.map_or(Self::Empty, Self::Computed)
    }

    pub fn exact(value: Option<f64>) -> Self {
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
pub type RowSink<'s> = &'s mut dyn FnMut(&[Cell<'_>]);

/// A schema and ordered batches of rows, computed when asked for and never all held.
pub struct Table<'a> {
    pub schema: &'static Schema,
    /// Without an extension.
    pub path: Cow<'static, str>,
    /// What it comes from, for the error when two outputs share a path.
    pub source: String,
    pub batches: usize,
    fill: Box<dyn Fn(usize, RowSink<'_>) + Send + Sync + 'a>,
}

impl<'a> Table<'a> {
    /// A small table. `fill` gives the rows in the order of their key.
    pub fn new(schema: &'static Schema, fill: impl Fn(RowSink<'_>) + Send + Sync + 'a) -> Self {
        Self::batched(schema, 1, move |_, sink| fill(sink))
    }

    /// A table whose batches are computed in parallel and written in order.
    pub fn batched(
        schema: &'static Schema,
        batches: usize,
        fill: impl Fn(usize, RowSink<'_>) + Send + Sync + 'a,
    ) -> Self {
        Self {
            schema,
            path: schema.path.into(),
            source: format!("the table {}", schema.path),
            batches,
            fill: Box::new(fill),
        }
    }

    /// Sets the path, for a schema whose path varies.
    pub fn at(mut self, path: String, source: String) -> Self {
        debug_assert!(
            self.schema.matches(&path),
            "{path} is not a {}",
            self.schema.path
        );
        (self.path, self.source) = (path.into(), source);
        self
    }

    pub fn fill(&self, batch: usize, sink: RowSink<'_>) {
        (self.fill)(batch, sink);
    }
}
