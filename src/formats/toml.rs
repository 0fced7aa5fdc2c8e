//! TOML into typed values, with errors that have a line and a suggestion.

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::lookup;
use crate::problem::{Problem, shorten};

/// A TOML file's name and text.
#[derive(Debug, Clone)]
pub(crate) struct Document {
    pub file: String,
    pub text: String,
}

impl Document {
    /// Reads the whole file. Give `T` `#[serde(deny_unknown_fields)]`.
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        toml::from_str(&self.text).map_err(|error| self.explain(&error))
    }

    /// Reads the value of one top-level key.
    pub(crate) fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Problem> {
        let Some(value) = self.table()?.remove(key) else {
            return Ok(None);
        };
        match T::deserialize(ValueDeserializer::from(value)) {
            Ok(value) => Ok(Some(value)),
            Err(error) => Err(self.explain(&error)),
        }
    }

    /// A problem for each top-level key that is not in `known`.
    pub(crate) fn unknown_keys(&self, known: &[&str]) -> Result<Vec<Problem>, Problem> {
        let mut problems = Vec::new();
        for key in self.table()?.keys() {
            if !known.contains(&key.get_ref().as_ref()) {
                let problem = lookup::unknown("setting", key.get_ref(), known.iter().copied());
                problems.push(problem.at_offset(&self.file, &self.text, key.span().start));
            }
        }
        Ok(problems)
    }

    /// Refuses a `format` above `newest`. A file without one is format 1.
    pub(crate) fn check_format(&self, newest: u32) -> Result<(), Problem> {
        match self.get::<u32>("format")? {
            Some(format) if !(1..=newest).contains(&format) => {
                let problem = Problem::new(format!(
                    "this file has format {format}; expected 1 to {newest}"
                ));
                let help = "a newer statwright may have written it; upgrade to read it";
                Err(self.locate(problem.help(help), &["format"]))
            }
            _ => Ok(()),
        }
    }

    /// Puts a problem on the line of the key that `path` leads to, such as `["odds", "at_most"]`.
    ///
    /// A step into an array is the text of an element, or else its index from 0.
    /// Where the file lacks the last steps, the line is that of the last one that it has.
    pub(crate) fn locate(&self, problem: Problem, path: &[&str]) -> Problem {
        match self.offsets(path).last() {
            Some(&offset) => problem.at_offset(&self.file, &self.text, offset),
            None => problem.in_file(&self.file),
        }
    }

    /// Where each step of `path` starts in the text, for as many steps as the file has.
    pub(crate) fn offsets(&self, path: &[&str]) -> Vec<usize> {
        let root = DeValue::Table(self.table().unwrap_or_default());
        let mut parent = &root;
        let mut offsets = Vec::new();
        for step in path {
            let Some((offset, value)) = child(parent, step) else {
                break;
            };
            offsets.push(offset);
            parent = value;
        }
        offsets
    }

    fn table(&self) -> Result<DeTable<'_>, Problem> {
        DeTable::parse(&self.text)
            .map(toml::Spanned::into_inner)
            .map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &toml::de::Error) -> Problem {
        let message = error.message().trim_end();
        // Serde lists the found name and then the expected ones, each between backticks.
        let mut names = message.split('`').skip(1).step_by(2);
        let problem = match names.next() {
            Some(found) if message.starts_with("unknown field") => {
                lookup::unknown("setting", found, names)
            }
            _ => Problem::new(message),
        };
        let Some(span) = error.span() else {
            return problem.in_file(&self.file);
        };
        let problem = problem.at_offset(&self.file, &self.text, span.start);
        let value = self.text.get(span).unwrap_or_default();
        let line = problem.line().map_or("", |line| &line.text);
        match hint(message, line, value) {
            Some(hint) => problem.help(hint),
            None => problem,
        }
    }
}

/// One step down, with the offset at which that key or element starts.
fn child<'a, 'i>(parent: &'a DeValue<'i>, step: &str) -> Option<(usize, &'a DeValue<'i>)> {
    // Ids and language codes are read in any case, so the caller may not know their spelling.
    let folded = lookup::fold(step);
    match parent {
        DeValue::Table(table) => {
            let exact = table.iter().find(|(key, _)| key.get_ref() == step);
            let (key, value) = exact.or_else(|| {
                table
                    .iter()
                    .find(|(key, _)| lookup::fold(key.get_ref()) == folded)
            })?;
            Some((key.span().start, value.get_ref()))
        }
        DeValue::Array(elements) => {
            let by_text = elements
                .iter()
                .find(|element| element.get_ref().as_str() == Some(step));
            let element = by_text.or_else(|| elements.get(step.parse::<usize>().ok()?))?;
            Some((element.span().start, element.get_ref()))
        }
        _ => None,
    }
}

/// The likely cause of an error, where it is hard to see. `value` is the text that it points at.
fn hint(message: &str, line: &str, value: &str) -> Option<String> {
    let is_bare = !value.is_empty() && !value.starts_with(['"', '\'', '[', '{']);
    let hint = if line.contains(['“', '”']) {
        "use straight quotes: \""
    } else if line.contains(is_unusual_space) {
        "this line has a no-break or other special space; type a plain space in its place"
    } else if is_bare && message.ends_with("expected a string") {
        return Some(format!("put it in quotes: \"{}\"", shorten(value)));
    } else if line.contains('\\') {
        "write a Windows path with / or between single quotes"
    } else {
        return None;
    };
    Some(hint.to_owned())
}

/// Text pasted from a web page brings these, and they look like any space.
fn is_unusual_space(character: char) -> bool {
    !character.is_ascii() && character.is_whitespace()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_is_on_the_line_of_its_key_and_not_on_one_that_holds_the_same_letters() {
        let text = "title = 'hide a'\n[one]\nhide = 1\n\
                    [Two]\nhide = [\n'aa',\n'a']\n[[rows]]\n[[rows]]\nx = 1";
        let document = Document {
            file: "statwright.toml".into(),
            text: text.into(),
        };
        let cases: [(&[&str], usize); 4] = [
            (&["two", "hide"], 5),
            (&["two", "hide", "a"], 7),
            (&["rows", "1", "x"], 10),
            (&["one", "absent"], 2),
        ];
        for (path, line) in cases {
            let problem = document.locate(Problem::new(""), path);
            assert_eq!(problem.line().unwrap().number, line, "{path:?}");
        }
    }

    #[test]
    fn a_typo_that_is_hard_to_see_is_named() {
        let cases = [
            ("title = “Wiki”", "straight quotes"),
            ("title =\u{a0}\"Wiki\"", "no-break"),
            ("title\u{202f}= \"Wiki\"", "no-break"),
            ("title = \"C:\\Games\"", "Windows path"),
            ("title = 1.0", "in quotes: \"1.0\""),
            ("title = 2026-01-31", "in quotes: \"2026-01-31\""),
        ];
        for (text, cause) in cases {
            let document = Document {
                file: "statwright.toml".into(),
                text: text.into(),
            };
            let help = document.get::<String>("title").unwrap_err().help;
            assert!(
                help.as_ref().is_some_and(|help| help.contains(cause)),
                "{text}: {help:?}"
            );
        }
    }
}
