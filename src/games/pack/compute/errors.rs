//! The error for a formula that failed.

use super::{Axis, Given, Task};
use crate::games::pack::definition::alias;
use crate::games::pack::lua::{FailureKind, RowFailure};
use crate::lookup;
use crate::problem::{Problem, shorten};

impl Task<'_> {
    /// The error for a formula that failed: on its line, with its row, and with the script's line.
    pub(super) fn explain(&self, axes: &[Axis], failed: &RowFailure) -> Problem {
        let formula = &self.plan.formulas[failed.formula];
        let mut failure = failed.failure.clone();
        match &failure.kind {
            FailureKind::UnknownName { name, globals } if failure.script_line.is_none() => {
                *failure.problem = self.unknown_name(name, globals);
            }
            FailureKind::UnknownTable { name } => {
                let earlier: Vec<&str> = self.earlier.iter().map(|table| table.name()).collect();
                *failure.problem = self.pack.unknown_table(name, &earlier);
            }
            _ => {}
        }
        let column = formula.column.as_deref().unwrap_or("where");
        let name = format!("`{column}` of the table `{}`", self.plan.name);
        let row = self.describe_row(axes, failed.combination);
        let problem = failure.of_formula(&name, &formula.text, &row, self.script);
        self.pack
            .locate_in(problem, &self.plan.name, &formula.keys())
    }

    fn unknown_name(&self, name: &str, globals: &[String]) -> Problem {
        let mut computed = self.plan.definition.columns.names();
        if computed.any(|column| column == name) {
            return Problem::new(format!("the column `{name}` is not computed yet"))
                .help("a formula can use only the columns above it");
        }
        let mut names = Vec::new();
        for column in &self.plan.columns {
            let is_usable = crate::games::pack::lua::is_name(column);
            names.push(if is_usable {
                column.clone()
            } else {
                alias(column)
            });
        }
        // The row's own columns are the likeliest, and the ones to list if nothing is near.
        let own = names.iter().map(String::as_str);
        if lookup::nearest(name, own.clone()).is_none()
            && let Some(global) = lookup::nearest(name, globals.iter().map(String::as_str))
        {
            return lookup::unknown("name", name, [global]);
        }
        lookup::unknown("column", name, own)
    }

    fn describe_row(&self, axes: &[Axis], combination: usize) -> String {
        if let Some(source) = self.source {
            let record = &source.records[combination];
            return format!("`{}`, from {}", shorten(&record.id), record.origin());
        }
        let mut values = Vec::new();
        for axis in axes {
            let position = axis.position(combination);
            for column in &axis.columns {
                values.push(match column {
                    Given::Values(values) => values[position].to_string(),
                    Given::Range { first, step } => (first + step * position as i64).to_string(),
                });
            }
        }
        let named = self.plan.key().iter().zip(values);
        let named: Vec<String> = named
            .map(|(name, value)| format!("{name} `{value}`"))
            .collect();
        shorten(&named.join(", "))
    }
}
