//! Turns the records that layering left into a table's typed and sorted rows.

use super::raw::RawCell;
use super::typing::Typing;
use super::{Aligned, Loader, Record, Source, id_of, typing};
use crate::games::pack::definition::{Type, alias};
use crate::games::pack::value::Value;
use crate::problem::{Log, Problem};
use crate::scope::Scope;

impl Loader<'_> {
    pub(super) fn into_source(
        self,
        records: Vec<Aligned>,
        mut typings: Vec<Typing>,
        log: &mut Log,
    ) -> Source {
        let table = self.reader.table;
        let key_columns = typings.len();
        for (position, column) in self.columns.iter().enumerate().skip(key_columns) {
            let cells = records.iter().map(|record| record.cell(position));
            let typing = Typing::new(table, column, false, cells);
            if typing.of == Type::Text && table.declared_type(column).is_none() {
                self.warn_of_stray_text(position, &records, log);
            }
            typings.push(typing);
        }
        let defaults: Vec<_> = self
            .columns
            .iter()
            .map(|column| table.defaults.of_column(column))
            .collect();

        let mut typed = Vec::new();
        for record in records {
            let mut cells = Vec::new();
            let mut errors = Vec::new();
            for (position, column) in self.columns.iter().enumerate() {
                let value = typings[position]
                    .read(record.cell(position))
                    .unwrap_or_else(|why| {
                        let problem = Problem::new(format!("{column}: {why}"));
                        errors.push(record.origin.locate(problem, Some(column)));
                        Value::Empty
                    });
                cells.push(
                    defaults[position]
                        .filter(|_| value.is_empty())
                        .cloned()
                        .unwrap_or(value),
                );
            }
            let id = id_of(&cells[..key_columns]);
            if errors.is_empty() {
                typed.push(Record {
                    id,
                    cells,
                    origin: record.origin,
                });
            } else {
                log.skip(&Scope::of_game(&self.pack.id), &id, errors);
            }
        }
        typed.sort_by(|a, b| {
            let parts = a.cells.iter().zip(&b.cells).take(key_columns);
            parts.fold(std::cmp::Ordering::Equal, |order, (a, b)| {
                order.then(a.key_order(b))
            })
        });
        Source {
            columns: self.columns,
            records: typed,
            files: Vec::new(),
        }
    }

    /// One typo turns a column of numbers into text, in which `"9" > "10"` and `"5" ~= 5`.
    fn warn_of_stray_text(&self, position: usize, records: &[Aligned], log: &mut Log) {
        let column = &self.columns[position];
        let filled = records
            .iter()
            .filter(|record| matches!(record.cell(position), RawCell::Untyped { .. }));
        let (numbers, others): (Vec<_>, Vec<_>) =
            filled.partition(|record| typing::is_number(record.cell(position)));
        let is_named = self.pack.document.text.contains(column.as_str())
            || self.pack.document.text.contains(&alias(column));
        let may_be_used = is_named || self.pack.script.is_some();
        if let Some(stray) = others.first()
            && let RawCell::Untyped { text, .. } = stray.cell(position)
            && numbers.len() > others.len()
            && may_be_used
        {
            let message =
                format!("{column}: `{text}` is not a number, so the whole column is text");
            let help =
                format!("mend the cell; or give the table types = {{ \"{column}\" = \"text\" }}");
            log.warn(
                stray
                    .origin
                    .locate(Problem::new(message).help(help), Some(column)),
            );
        }
    }
}
