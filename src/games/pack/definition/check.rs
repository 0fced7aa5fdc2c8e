//! The checks of `game.toml` that need no data.

use super::{Definition, Over, RESERVED_IDS, find_column};
use crate::games::pack::lua;
use crate::games::pack::sources::Pattern;
use crate::lookup;
use crate::problem::{Problem, Result};

impl Definition {
    pub(super) fn check_id(&self, problems: &mut Vec<Problem>) {
        let id = &self.id;
        let is_plain = id.starts_with(|first: char| first.is_ascii_lowercase())
            && id
                .bytes()
                .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'));
        let problem = if !is_plain {
            Problem::new(format!(
                "`{id}` cannot be a pack's id, which names its folders"
            ))
            .help("start with a letter, and use only a to z, digits, `-` and `_`")
        } else if RESERVED_IDS.contains(&id.as_str()) {
            Problem::new(format!("statwright itself uses the id `{id}`"))
                .help(format!("choose another, such as `my-{id}`"))
        } else {
            return;
        };
        problems.push(self.locate(problem, &["id"]));
    }

    pub(super) fn check_path(&self, path: &str, keys: &[&str], problems: &mut Vec<Problem>) {
        let leaves_inputs = path.starts_with(['/', '\\', '~'])
            || path.contains(':')
            || path.split(['/', '\\']).any(|part| part == "..");
        if leaves_inputs {
            let problem = Problem::new(format!("the path `{path}` leads outside the inputs"))
                .help("write the path from the top of an input, and give that folder as an input");
            problems.push(self.locate(problem, keys));
        } else if let Err(why) = Pattern::new(path) {
            problems.push(self.locate(Problem::new(why), keys));
        }
    }

    pub(super) fn check_table(&self, index: usize, problems: &mut Vec<Problem>) {
        let name = &self.tables[index].name;
        let table = &self.tables[index].value;
        let earlier = &self.tables[..index];
        let mut found = Vec::new();
        if !is_table_name(name) {
            let problem = Problem::new(format!(
                "`{name}` cannot name a table, since it names a file"
            ));
            found.push(problem.help("use only letters, digits, `_` and `-`"));
        } else if name == crate::games::pack::stored::TABLE {
            found.push(Problem::new(format!(
                "statwright itself writes a table `{name}`"
            )));
        } else if earlier
            .iter()
            .any(|other| other.name.eq_ignore_ascii_case(name))
        {
            found.push(Problem::new(format!(
                "two tables are called `{name}`, in some letter case"
            )));
        }
        if table.from.is_empty() == table.over.is_empty() {
            let message = format!("the table `{name}` needs either `from` or `over`, and not both");
            let help = "`from` reads rows from files, and `over` makes a row for each combination";
            found.push(Problem::new(message).help(help));
        } else if table.over.is_empty() && table.key.is_empty() {
            let message = format!("the table `{name}` has no `key`");
            let help = r#"name the column that tells its rows apart: key = "id""#;
            found.push(Problem::new(message).help(help));
        }
        for problem in found {
            problems.push(self.locate_in(problem, name, &[]));
        }

        for path in table.from.iter() {
            self.check_path(path, &["tables", name, "from"], problems);
        }
        for pattern in table.ignore.iter() {
            if let Err(why) = Pattern::new(pattern) {
                problems.push(self.locate_in(Problem::new(why), name, &["ignore"]));
            }
        }
        for reference in table.references.iter() {
            if let Err(problem) = self.check_reference(&reference.value) {
                problems.push(self.locate_in(problem, name, &["references", &reference.name]));
            }
        }
        if table
            .key
            .iter()
            .enumerate()
            .any(|(at, key)| find_column(&table.key[..at], key).is_some())
        {
            problems.push(self.locate_in(
                Problem::new("this key has a column twice"),
                name,
                &["key"],
            ));
        }
        if !table.over.is_empty() {
            self.check_over(index, problems);
        }
    }

    fn check_reference(&self, target: &str) -> Result<(), Problem> {
        match self.tables.get(target) {
            None => Err(lookup::unknown("table", target, self.tables.names())),
            Some(table) if table.key.len() != 1 => Err(Problem::new(format!(
                "a column can refer only to a table that has `from` and a key of one column, \
                 and `{target}` is none"
            ))),
            Some(_) => Ok(()),
        }
    }

    fn check_over(&self, index: usize, problems: &mut Vec<Problem>) {
        let name = &self.tables[index].name;
        let table = &self.tables[index].value;
        let earlier: Vec<&str> = self.tables.names().take(index).collect();
        for dimension in table.over.iter() {
            let problem = match &dimension.value {
                _ if !lua::is_name(&dimension.name) => Problem::new(format!(
                    "a formula could not use the name `{}`",
                    dimension.name
                ))
                .help("start with a letter, and use only letters, digits and `_`"),
                Over::Table(other) if !earlier.contains(&other.as_str()) => {
                    self.unknown_table(other, &earlier)
                }
                _ => continue,
            };
            problems.push(self.locate_in(problem, name, &["over", &dimension.name]));
        }
        let settings_for_files = [
            (
                "key",
                !table.key.is_empty() && !table.over.names().eq(table.key.iter()),
            ),
            ("sheet", table.sheet.is_some()),
            ("path", !table.path.is_empty()),
            ("records", table.records.is_some()),
            ("ignore", !table.ignore.is_empty()),
            ("optional", !table.optional.is_empty()),
            ("defaults", !table.defaults.is_empty()),
            ("types", !table.types.is_empty()),
        ];
        for (setting, is_given) in settings_for_files {
            if is_given {
                let message =
                    format!("`{setting}` is for a table with `from`, and this has `over`");
                problems.push(self.locate_in(Problem::new(message), name, &[setting]));
            }
        }
    }
}

fn is_table_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_alphanumeric())
        && name
            .chars()
            .all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '-'))
}
