//! How a table is computed: its columns in order, and its formulas as Lua functions.
//!
//! A formula becomes a function of its row's cells, with a local variable for each column or
//! dimension that it names. Any other name is a global, which must be set.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::definition::{Definition, Over, TableDefinition, alias, find_column};
use super::lua::{self, Tokens};
use crate::lookup;
use crate::problem::{Error, Problem, Result};

/// What a formula calls its own row, as the files give it.
const ROW: &str = "row";
const MAX_PLACES: u32 = 9;

/// One table's columns and formulas, checked against each other.
#[derive(Debug)]
pub(crate) struct Plan {
    pub(crate) name: String,
    pub(crate) definition: Arc<TableDefinition>,
    /// The key's columns, then the others of the files, then those that formulas add.
    pub(crate) columns: Vec<String>,
    pub(crate) key_columns: usize,
    /// How many of the first columns the files or the dimensions give.
    pub(crate) given_columns: usize,
    /// Empty for a table that is read from files.
    pub(crate) dimensions: Vec<Dimension>,
    /// In the order in which they run.
    pub(crate) formulas: Vec<Formula>,
    /// The positions of the columns that readers see, the key's first.
    pub(crate) shown: Vec<usize>,
}

/// One entry of a table's `over`.
#[derive(Debug)]
pub(crate) struct Dimension {
    pub(crate) name: String,
    pub(crate) over: Over,
    /// The positions of the key's columns that it fills. It has several if its table's key does.
    pub(crate) columns: std::ops::Range<usize>,
}

/// A column's formula, or a table's `where`.
#[derive(Debug)]
pub(crate) struct Formula {
    /// `None` for `where`.
    pub(crate) column: Option<String>,
    /// As it was written.
    pub(crate) text: String,
    /// A chunk of Lua that returns the formula as a function.
    pub(crate) code: String,
}

impl Formula {
    /// The keys that lead to it from its table in `game.toml`.
    pub(crate) fn keys(&self) -> Vec<&str> {
        match &self.column {
            Some(column) => vec!["columns", column],
            None => vec!["where"],
        }
    }
}

impl Plan {
    /// Plans the table after those in `earlier`. `source_columns` starts with the key's columns.
    pub(crate) fn new(
        pack: &Definition,
        earlier: &[Arc<Self>],
        source_columns: &[String],
    ) -> Result<Self> {
        let entry = &pack.tables[earlier.len()];
        let mut plan = Self {
            name: entry.name.clone(),
            definition: Arc::clone(&entry.value),
            columns: source_columns.to_vec(),
            key_columns: entry.value.key.len(),
            given_columns: 0,
            dimensions: Vec::new(),
            formulas: Vec::new(),
            shown: Vec::new(),
        };
        plan.add_dimensions(earlier);
        plan.given_columns = plan.columns.len();
        let mut problems = plan.add_formulas(pack);
        problems.extend(plan.check_settings(pack));
        Error::unless_empty(problems)?;
        plan.choose_shown();
        Ok(plan)
    }

    pub(crate) fn key(&self) -> &[String] {
        &self.columns[..self.key_columns]
    }

    /// The position of the column that a setting or a user calls `typed`.
    pub(crate) fn column(&self, typed: &str) -> Option<usize> {
        find_column(&self.columns, typed)
    }

    /// The formula of a column, or with `None` the table's `where`.
    pub(crate) fn formula(&self, column: Option<&str>) -> Option<&Formula> {
        let mut formulas = self.formulas.iter();
        formulas.find(|formula| formula.column.as_deref() == column)
    }

    /// Where a formula replaces a nested column with one of its fields, that field.
    pub(crate) fn replacing_field(&self, column: &str) -> Option<&str> {
        Tokens::new(&self.formula(Some(column))?.text).field_of(column)
    }

    /// Whether a formula of this table may read the table `name`.
    pub(crate) fn may_read(&self, name: &str) -> bool {
        let mut formulas = self.formulas.iter();
        formulas.any(|formula| Tokens::new(&formula.text).may_read_table(name))
    }

    /// The positions of `results`, and of each column that they are worked out from, directly or
    /// through others.
    pub(crate) fn columns_behind(&self, results: &[&str]) -> Vec<usize> {
        let results = results.iter().filter_map(|name| self.column(name));
        let mut behind: Vec<usize> = results.collect();
        // A formula reads only what came before it, so one pass from the last finds them all.
        for formula in self.formulas.iter().rev() {
            let column = formula.column.as_deref().and_then(|name| self.column(name));
            if column.is_some_and(|column| behind.contains(&column)) {
                let names = Tokens::new(&formula.text).value_names();
                behind.extend(names.iter().filter_map(|name| self.column(name)));
            }
        }
        behind
    }

    fn add_dimensions(&mut self, earlier: &[Arc<Self>]) {
        for entry in self.definition.over.iter() {
            let first = self.columns.len();
            let table = match &entry.value {
                Over::Table(name) => earlier.iter().find(|plan| plan.name == *name),
                Over::Range { .. } | Over::List(_) => None,
            };
            match table.filter(|table| table.key_columns > 1) {
                Some(table) => {
                    for column in table.key() {
                        self.columns.push(format!("{}_{column}", entry.name));
                    }
                }
                None => self.columns.push(entry.name.clone()),
            }
            self.key_columns = self.columns.len();
            self.dimensions.push(Dimension {
                name: entry.name.clone(),
                over: entry.value.clone(),
                columns: first..self.key_columns,
            });
        }
    }

    /// The names that the first formula sees, and the Lua that gives each.
    fn first_variables(&self) -> Variables {
        let mut variables = Variables::default();
        if self.dimensions.is_empty() {
            variables.add(ROW, "__cells[1]".to_owned());
            for column in &self.columns {
                variables.add(column, format!("__cells[1][{}]", lua::quoted(column)));
            }
        }
        for dimension in &self.dimensions {
            variables.add_cell(&dimension.name);
        }
        variables
    }

    fn add_formulas(&mut self, pack: &Definition) -> Vec<Problem> {
        let definition = Arc::clone(&self.definition);
        let mut variables = self.first_variables();
        let mut written: Vec<(Option<&str>, &str)> = Vec::new();
        for entry in definition.columns.iter() {
            written.push((Some(&entry.name), &entry.value));
        }
        if let Some(filter) = &definition.filter {
            written.insert(self.filter_position(filter, &variables), (None, filter));
        }

        let mut problems = Vec::new();
        for (column, text) in written {
            let mut formula = Formula {
                column: column.map(str::to_owned),
                text: text.to_owned(),
                code: String::new(),
            };
            let compiled = lua::formula_code(text, &variables.used_by(text));
            let added = column.map_or(Ok(()), |column| self.add_column(column));
            match added.and(compiled) {
                Ok(code) => formula.code = code,
                Err(problem) => problems.push(pack.locate_in(problem, &self.name, &formula.keys())),
            }
            if let Some(column) = column {
                variables.add_cell(column);
            }
            self.formulas.push(formula);
        }
        problems
    }

    /// `where` runs as early as it can, so that it guards the columns: after the last one it needs.
    fn filter_position(&self, filter: &str, given: &Variables) -> usize {
        let mut needed = Tokens::new(filter).value_names();
        needed.retain(|name| given.get(name).is_none());
        let last = self.definition.columns.iter().rposition(|entry| {
            needed.contains(entry.name.as_str()) || needed.contains(alias(&entry.name).as_str())
        });
        last.map_or(0, |position| position + 1)
    }

    /// A formula with the name of a column of the files takes that column's place.
    fn add_column(&mut self, column: &str) -> Result<(), Problem> {
        let is_dimension = self.dimensions.iter().any(|other| other.name == column);
        if is_dimension || self.key().iter().any(|key| key == column) {
            let message = format!("`{column}` is in the table's key, so a formula cannot set it");
            return Err(Problem::new(message).help("give this column another name"));
        }
        if column.trim().is_empty() {
            return Err(Problem::new("a column needs a name"));
        }
        if !self.columns.iter().any(|known| known == column) {
            self.columns.push(column.to_owned());
        }
        Ok(())
    }

    /// An error for each setting that names a column that the table does not have.
    fn check_settings(&self, pack: &Definition) -> Vec<Problem> {
        let table = &self.definition;
        let listed = table.list.iter().flat_map(|list| list.iter());
        let settings: [(&str, Vec<&str>); 10] = [
            (
                "name",
                table
                    .name
                    .iter()
                    .flat_map(|n| n.all())
                    .map(|(_, name)| name)
                    .collect(),
            ),
            (
                "verdict",
                table.verdict.iter().map(String::as_str).collect(),
            ),
            (
                "show",
                table
                    .show
                    .iter()
                    .flat_map(|show| show.iter())
                    .map(String::as_str)
                    .collect(),
            ),
            ("better", table.better.names().collect()),
            ("places", table.places.names().collect()),
            ("types", table.types.names().collect()),
            ("labels", table.labels.names().collect()),
            ("units", table.units.names().collect()),
            ("list", listed.map(String::as_str).collect()),
            ("references", table.references.names().collect()),
        ];
        let mut problems = Vec::new();
        for (setting, columns) in settings {
            for typed in columns {
                if self.column(typed).is_none() {
                    let known = self.columns.iter().map(String::as_str);
                    let problem = lookup::unknown("column", typed, known);
                    problems.push(pack.locate_in(problem, &self.name, &[setting, typed]));
                }
            }
        }
        if table.places.iter().any(|entry| entry.value > MAX_PLACES) {
            let problem = Problem::new(format!("expected at most {MAX_PLACES} decimal places"));
            problems.push(pack.locate_in(problem, &self.name, &["places"]));
        }
        if !table.verdict.is_empty() && !table.is_published() {
            let problem = Problem::new("a table with a `verdict` must be published");
            problems.push(pack.locate_in(problem, &self.name, &["publish"]));
        }
        problems
    }

    /// The key, the name and the verdicts are always shown.
    fn choose_shown(&mut self) {
        let table = Arc::clone(&self.definition);
        let Some(show) = &table.show else {
            self.shown = (0..self.columns.len()).collect();
            return;
        };
        self.shown = (0..self.key_columns).collect();
        let name = table.name.iter().map(|name| name.in_english());
        for typed in name.chain(show.iter().chain(table.verdict.iter()).map(String::as_str)) {
            if let Some(column) = self.column(typed)
                && !self.shown.contains(&column)
            {
                self.shown.push(column);
            }
        }
    }
}

/// The names that a formula can use, and the Lua that gives each from the list `__cells`.
#[derive(Default)]
struct Variables {
    exact: BTreeMap<String, String>,
    by_alias: BTreeMap<String, String>,
}

impl Variables {
    fn add(&mut self, name: &str, code: String) {
        self.by_alias.insert(alias(name), code.clone());
        self.exact.insert(name.to_owned(), code);
    }

    fn add_cell(&mut self, name: &str) {
        self.add(name, format!("__cells[{}]", lua::quoted(name)));
    }

    fn get(&self, name: &str) -> Option<&String> {
        self.exact.get(name).or_else(|| self.by_alias.get(name))
    }

    fn used_by<'a>(&'a self, formula: &'a str) -> BTreeMap<&'a str, &'a str> {
        let mut used = BTreeMap::new();
        for name in Tokens::new(formula).value_names() {
            if let Some(code) = self.get(name) {
                used.insert(name, code.as_str());
            }
        }
        used
    }
}
