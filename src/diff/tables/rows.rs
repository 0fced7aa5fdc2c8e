//! Parsed rows, whose cells are found by the name of their column.

use std::cmp::Ordering;

use super::text::{CsvText, MOST_ERRORS};
use crate::diff::Figure;
use crate::problem::{Error, Problem, Result, shorten};
use crate::table::Kind;

/// Some rows of one file, with all their cells in one string.
pub struct Rows {
    columns: Vec<String>,
    kinds: Vec<Kind>,
    key: Vec<usize>,
    text: String,
    /// Where each cell starts, and then where the last one ends.
    bounds: Vec<usize>,
}

impl Rows {
    pub fn parse<'a>(file: &CsvText<'a>, lines: &[&'a str]) -> Result<Self> {
        let (columns, kinds, key) = (file.columns.clone(), file.kinds.clone(), file.key.clone());
        let mut rows = Self {
            columns,
            kinds,
            key,
            text: String::new(),
            bounds: vec![0],
        };
        let problems = file.numbered(lines).filter_map(|(number, line)| {
            rows.push(file, line)
                .err()
                .map(|message| Problem::new(message).at(file.shown, number, line))
        });
        Error::unless_empty(problems.take(MOST_ERRORS).collect()).map(|()| rows)
    }

    fn push(&mut self, file: &CsvText<'_>, line: &str) -> Result<(), String> {
        if line.matches('"').count() % 2 == 1 {
            return Err("a quote opens here and never closes".to_owned());
        }
        let found = file.cells(line).count();
        if found != self.columns.len() {
            return Err(format!(
                "expected {} cells, as in the header, found {found}",
                self.columns.len()
            ));
        }
        for ((cell, &kind), column) in file.cells(line).zip(&self.kinds).zip(&self.columns) {
            let refuse =
                |expected| format!("{column}: expected {expected}, found `{}`", shorten(cell));
            self.text.push_str(&file.value(cell, kind).map_err(refuse)?);
            self.bounds.push(self.text.len());
        }
        Ok(())
    }

    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        Row {
            rows: self,
            first_cell: index * self.columns.len(),
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        (0..(self.bounds.len() - 1) / self.columns.len()).map(|index| self.row(index))
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    rows: &'a Rows,
    first_cell: usize,
}

impl<'a> Row<'a> {
    fn at(self, position: usize) -> &'a str {
        let bounds = &self.rows.bounds[self.first_cell + position..];
        &self.rows.text[bounds[0]..bounds[1]]
    }

    fn position(self, column: &str) -> Option<usize> {
        self.rows.columns.iter().position(|name| name == column)
    }

    /// `None` where the file has no such column.
    pub fn find(self, column: &str) -> Option<&'a str> {
        self.position(column).map(|position| self.at(position))
    }

    /// Empty where the file has no such column.
    pub fn text(self, column: &str) -> &'a str {
        self.find(column).unwrap_or_default()
    }

    pub fn number(self, column: &str) -> Option<f64> {
        self.text(column).parse().ok()
    }

    pub fn flag(self, column: &str) -> bool {
        self.text(column) == "true"
    }

    pub fn figure(self, column: &str) -> Figure {
        let Some(position) = self.position(column) else {
            return Figure::Empty;
        };
        match (self.at(position), self.rows.kinds[position]) {
            ("", _) => Figure::Empty,
            (text, Kind::Text) => Figure::Text(text.to_owned()),
            (text, Kind::Flag) => Figure::Flag(text == "true"),
            (text, _) => text.parse().map_or(Figure::Empty, Figure::Number),
        }
    }

    /// Each column's name and cell.
    pub fn cells(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let named = self
            .rows
            .columns
            .iter()
            .enumerate()
            .filter(|(_, column)| !column.is_empty());
        named.map(move |(position, column)| (column.as_str(), self.at(position)))
    }

    pub fn key(self) -> impl Iterator<Item = &'a str> {
        self.rows.key.iter().map(move |&position| self.at(position))
    }

    /// The order of the tables: by key, and numbers as numbers.
    pub fn key_order(self, other: Self) -> Ordering {
        let compare =
            |((own, theirs), &position): ((&str, &str), &usize)| match self.rows.kinds[position] {
                Kind::Text | Kind::Flag => own.cmp(theirs),
                _ => own
                    .parse()
                    .unwrap_or(f64::MIN)
                    .total_cmp(&theirs.parse().unwrap_or(f64::MIN)),
            };
        let mut orders = self.key().zip(other.key()).zip(&self.rows.key).map(compare);
        orders
            .find(|order| order.is_ne())
            .unwrap_or(Ordering::Equal)
    }
}
