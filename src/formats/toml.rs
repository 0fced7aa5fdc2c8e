//! TOML into typed values, with errors that have a line and a suggestion.

use serde::de::DeserializeOwned;
use toml::de::{DeTable, ValueDeserializer};

use crate::lookup;
use crate::problem::Problem;

/// A TOML file's name and text.
#[derive(Debug, Clone)]
pub struct Document {
    pub file: String,
    pub text: String,
}

impl Document {
    /// Reads the whole file. Give `T` `#[serde(deny_unknown_fields)]`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        toml::from_str(&self.text).map_err(|error| self.explain(&error))
    }

    /// Reads the value of one top-level key.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Problem> {
        let value = self.table()?.remove(key);
        value
            .map(|value| T::deserialize(ValueDeserializer::from(value)))
            .transpose()
            .map_err(|error| self.explain(&error))
    }

    /// A problem for each top-level key that is not in `known`.
    pub fn unknown_keys(&self, known: &[&str]) -> Result<Vec<Problem>, Problem> {
        let table = self.table()?;
        let strangers = table
            .keys()
            .filter(|key| !known.contains(&key.get_ref().as_ref()));
        let report = |key: &toml::Spanned<std::borrow::Cow<'_, str>>| {
            lookup::unknown("setting", key.get_ref(), known.iter().copied()).at_offset(
                &self.file,
                &self.text,
                key.span().start,
            )
        };
        Ok(strangers.map(report).collect())
    }

    /// Refuses a `format` above `newest`. A file without one is format 1.
    pub fn check_format(&self, newest: u32) -> Result<(), Problem> {
        match self.get::<u32>("format")? {
            Some(format) if !(1..=newest).contains(&format) => {
                let problem = Problem::new(format!(
                    "this file has format {format}; expected 1 to {newest}"
                ));
                Err(self
                    .place(problem, "format")
                    .help("a newer statwright may have written it; upgrade to read it"))
            }
            _ => Ok(()),
        }
    }

    /// Places a problem on the first line outside a comment that holds `needle`.
    pub fn place(&self, problem: Problem, needle: &str) -> Problem {
        match self
            .text
            .lines()
            .position(|line| !line.trim_start().starts_with('#') && line.contains(needle))
        {
            Some(index) => problem.at_line(&self.file, &self.text, index + 1),
            None => problem.in_file(&self.file),
        }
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
        match problem.line().map(|line| &line.text) {
            Some(line) if line.contains(['“', '”']) => problem.help("use straight quotes: \""),
            Some(line) if line.contains(is_unusual_space) => problem.help(
                "this line has a no-break or other special space; type a plain space in its place",
            ),
            Some(line) if line.contains('\\') => {
                problem.help("write a Windows path with / or between single quotes")
            }
            _ => problem,
        }
    }
}

/// Text pasted from a web page brings these, and they look like any space.
fn is_unusual_space(character: char) -> bool {
    !character.is_ascii() && character.is_whitespace()
}

#[cfg(test)]
mod tests {
    use super::Document;

    #[test]
    fn a_slip_that_is_hard_to_see_is_named() {
        let cases = [
            ("title = “Wiki”", "straight quotes"),
            ("title =\u{a0}\"Wiki\"", "no-break"),
            ("title\u{202f}= \"Wiki\"", "no-break"),
            ("title = \"C:\\Games\"", "Windows path"),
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
