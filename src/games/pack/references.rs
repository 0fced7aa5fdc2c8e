//! Checks that each cell of a column under `references` names a row.

use std::collections::HashMap;

use super::definition::{Definition, find_column};
use super::sources::Source;
use super::value::Value;
use crate::lookup;
use crate::problem::{Log, Problem};
use crate::scope::Scope;

/// The keys of a table with a key of one column.
struct Keys {
    by_id: HashMap<String, Value>,
}

impl Keys {
    fn new(source: &Source) -> Self {
        let mut by_id = HashMap::new();
        // An exact spelling goes in last, so that it wins over one that differs in letter case.
        for record in &source.records {
            by_id.insert(record.id.to_lowercase(), record.cells[0].clone());
        }
        for record in &source.records {
            by_id.insert(record.id.clone(), record.cells[0].clone());
        }
        Self { by_id }
    }

    /// The cell with each key spelt as its row spells it, or else the key that names no row.
    fn resolve(&self, cell: &Value) -> Result<Value, String> {
        match cell {
            Value::Empty => Ok(Value::Empty),
            Value::List(items) => {
                let items: Result<_, _> = items.iter().map(|item| self.resolve(item)).collect();
                items.map(Value::List)
            }
            _ => {
                let id = cell.to_string();
                let found = self
                    .by_id
                    .get(&id)
                    .or_else(|| self.by_id.get(&id.to_lowercase()));
                found.cloned().ok_or(id)
            }
        }
    }
}

/// Leaves out each record that names a row which does not exist. `sources` is by table.
pub(super) fn check(pack: &Definition, sources: &mut [Option<Source>], log: &mut Log) {
    for (index, table) in pack.tables.iter().enumerate() {
        for reference in table.value.references.iter() {
            let target = pack.tables.names().position(|name| name == reference.value);
            let target = target.and_then(|target| sources[target].as_ref());
            if let Some(keys) = target.map(Keys::new)
                && let Some(source) = &mut sources[index]
            {
                check_column(
                    &pack.id,
                    source,
                    &reference.name,
                    (&reference.value, &keys),
                    log,
                );
            }
        }
    }
}

fn check_column(
    pack_id: &str,
    source: &mut Source,
    column: &str,
    (target, keys): (&str, &Keys),
    log: &mut Log,
) {
    // A column that a formula computes only gives links.
    let Some(position) = find_column(&source.columns, column) else {
        return;
    };
    let column = &source.columns[position];
    source
        .records
        .retain_mut(|record| match keys.resolve(&record.cells[position]) {
            Ok(resolved) => {
                record.cells[position] = resolved;
                true
            }
            Err(unknown) => {
                let mut known: Vec<String> = keys.by_id.values().map(Value::to_string).collect();
                known.sort();
                known.dedup();
                let mut problem = Problem::new(format!(
                    "{column}: `{unknown}` is not in the table `{target}`"
                ));
                problem.help =
                    lookup::unknown("row", &unknown, known.iter().map(String::as_str)).help;
                let problem = record.origin.locate(problem, Some(column));
                log.skip(&Scope::of_game(pack_id), &record.id, [problem]);
                false
            }
        });
}
