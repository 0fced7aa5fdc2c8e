//! A language: its messages, from Fluent catalogues.

use std::collections::BTreeSet;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use super::Templates;
use crate::input::{Input, SourceFile, site_files};
use crate::lookup;
use crate::problem::{Error, Problem, Result};

/// The language whose messages stand in for those that another lacks.
pub const FALLBACK: &str = "en";

/// A value for a message's `{ $name }`.
#[derive(Debug, Clone)]
pub enum Argument {
    Text(String),
    /// Written in the language's way. One called `count` selects a plural instead, and is written as `$n`.
    Number(f64),
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<f64> for Argument {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

pub struct Language {
    /// In lower case, as in addresses: `pt-br`.
    pub code: String,
    /// As HTML wants it: `pt-BR`.
    pub tag: String,
    pub decimal: String,
    pub group: String,
    /// The messages that only the fallback language has.
    pub untranslated: BTreeSet<String>,
    bundle: FluentBundle<FluentResource>,
    keys: BTreeSet<String>,
    variables: BTreeSet<String>,
}

impl Language {
    /// One of the languages that we ship.
    pub fn built_in(code: &str) -> Result<Self> {
        Self::load(code, &Templates::built_in(), &[])
    }

    /// A language with the project's `locales/CODE.ftl` laid over ours, message by message.
    pub fn of(inputs: &[Input], code: &str) -> Result<Self> {
        Self::load(code, &Templates::of(inputs), &site_files(inputs, "locales"))
    }

    /// Our catalogues of one language, joined, as the start of a translation.
    pub fn catalogue(code: &str) -> Result<String, Problem> {
        let templates = Templates::built_in();
        let texts = catalogues(&templates, &[])
            .filter(|(found, _)| found == code)
            .map(|(_, file)| file.text());
        Ok(texts.collect::<Result<Vec<_>, _>>()?.join("\n"))
    }

    fn load(code: &str, templates: &Templates, own: &[(&str, &SourceFile)]) -> Result<Self> {
        let all: Vec<_> = catalogues(templates, own).collect();
        let identifier = code
            .parse::<LanguageIdentifier>()
            .ok()
            .filter(|_| all.iter().any(|(found, _)| found == code))
            .ok_or_else(|| {
                let problem = lookup::unknown(
                    "language",
                    code,
                    all.iter()
                        .map(|(found, _)| found.as_str())
                        .collect::<BTreeSet<_>>(),
                );
                let hint = problem.help.clone().unwrap_or_default();
                problem.help(format!(
                    "{hint} (to add a language, put locales/{code}.ftl in the project)"
                ))
            })?;
        let mut language = Self {
            code: code.to_owned(),
            tag: identifier.to_string(),
            decimal: String::new(),
            group: String::new(),
            untranslated: BTreeSet::new(),
            bundle: FluentBundle::new_concurrent(vec![identifier]),
            keys: BTreeSet::new(),
            variables: BTreeSet::new(),
        };
        language.bundle.set_use_isolating(false);
        let layers = if code == FALLBACK {
            &[FALLBACK][..]
        } else {
            &[FALLBACK, code]
        };
        for layer in layers {
            language.untranslated = language.keys.clone();
            all.iter()
                .filter(|(found, _)| found == layer)
                .try_for_each(|(_, file)| language.add(file))?;
        }
        language.decimal = language.text("number-decimal");
        language.group = language.text("number-group");
        Ok(language)
    }

    fn add(&mut self, file: &SourceFile) -> Result<()> {
        let text = file.text()?;
        let is_name = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        let keys = text
            .lines()
            .filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
            .filter(|key| !key.is_empty() && key.chars().all(is_name));
        for key in keys {
            self.untranslated.remove(key);
            self.keys.insert(key.to_owned());
        }
        self.variables.extend(
            text.split('$')
                .skip(1)
                .filter_map(|rest| rest.split(|c| !is_name(c)).next())
                .map(str::to_owned),
        );
        let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
            let place = |error: &_| -> Problem {
                let fluent_syntax::parser::ParserError { pos, kind, .. } = error;
                Problem::new(format!("not a Fluent message: {kind}")).at_offset(
                    &file.shown,
                    resource.source(),
                    pos.start,
                )
            };
            errors.iter().map(place).collect::<Error>()
        })?;
        self.bundle.add_resource_overriding(resource);
        Ok(())
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// A message, or why it cannot be written.
    pub fn try_format(&self, key: &str, arguments: &[(&str, Argument)]) -> Result<String, String> {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match *argument {
                Argument::Text(ref text) => values.set(*name, text.as_str()),
                Argument::Number(number) if *name == "count" => {
                    values.set("count", number);
                    values.set("n", self.number(number));
                }
                Argument::Number(number) => values.set(*name, self.number(number)),
            }
        }
        let pattern = self
            .bundle
            .get_message(key)
            .and_then(|message| message.value())
            .ok_or_else(|| format!("there is no message `{key}`"))?;
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut errors);
        match errors.first() {
            Some(error) => Err(format!("the message `{key}` in {}.ftl: {error}", self.code)),
            None => Ok(text.into_owned()),
        }
    }

    /// A message. A broken one shows as `⟦why⟧`, which the tests look for.
    pub fn format(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        self.try_format(key, arguments)
            .unwrap_or_else(|why| format!("⟦{why}⟧"))
    }

    pub fn text(&self, key: &str) -> String {
        self.format(key, &[])
    }

    /// The messages whose key starts with `prefix`, for a script: `{ $name }` becomes `{name}`, and a plural takes its default.
    pub fn patterns(&self, prefix: &str) -> Vec<(String, String)> {
        let holes: Vec<(&str, Argument)> = self
            .variables
            .iter()
            .map(|name| (name.as_str(), format!("{{{name}}}").into()))
            .collect();
        self.keys
            .iter()
            .filter(|key| key.starts_with(prefix))
            .map(|key| (key.clone(), self.format(key, &holes)))
            .collect()
    }
}

/// Each catalogue with its language's code: every `locales/CODE.ftl` among the templates, then the project's own.
fn catalogues<'a>(
    templates: &'a Templates,
    own: &'a [(&str, &SourceFile)],
) -> impl Iterator<Item = (String, &'a SourceFile)> {
    let ours = templates
        .under("")
        .filter(|(path, _)| path.contains("locales/"))
        .map(|(_, file)| file);
    ours.chain(own.iter().map(|(_, file)| *file))
        .filter_map(|file| {
            Some((
                crate::input::settings::language_code(file.name().strip_suffix(".ftl")?),
                file,
            ))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn portuguese_has_every_message_and_no_other() {
        let (english, portuguese) = (
            Language::built_in("en").unwrap(),
            Language::built_in("pt-br").unwrap(),
        );
        assert_eq!(portuguese.untranslated, BTreeSet::new());
        assert_eq!(portuguese.keys, english.keys);
    }
}
