//! A language: its messages, from Fluent catalogues.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use super::catalogue::{Catalogue, Heir};
use super::templates::Layer;
use super::{Templates, message_check};
use crate::input::Input;
use crate::lookup;
use crate::problem::{Problem, Result};

/// The language whose messages stand in for those that another lacks.
pub(crate) const FALLBACK: &str = "en";

type Bundle = FluentBundle<Arc<FluentResource>>;

/// A value for a message's `{ $name }`.
#[derive(Debug, Clone)]
pub(crate) enum Argument {
    Text(String),
    /// Written in the language's way. One called `count` selects a plural instead, and is written
    /// as `$n`.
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

pub(crate) struct Language {
    /// In lower case, as in addresses: `pt-br`.
    pub code: String,
    /// As HTML wants it: `pt-BR`.
    pub tag: String,
    pub decimal: String,
    pub group: String,
    /// The built-in messages that only the fallback language has.
    pub untranslated: BTreeSet<String>,
    /// What is wrong with the catalogues of the project and its games.
    pub warnings: Vec<Problem>,
    /// The messages of all layers, then without the topmost layer, and so on. When a message
    /// cannot be written, the next bundle's stands in.
    bundles: Vec<Bundle>,
    broken_keys: BTreeSet<String>,
    keys: BTreeSet<String>,
    variables: BTreeSet<String>,
}

impl Language {
    /// One of the languages that we ship.
    pub(crate) fn built_in(code: &str) -> Result<Self> {
        Self::load(code, &Templates::built_in())
    }

    /// A language with the project's `locales/CODE.ftl` laid over ours, message by message.
    pub(crate) fn of(inputs: &[Input], code: &str) -> Result<Self> {
        Self::load(code, &Templates::of(inputs))
    }

    /// The codes of the languages that have a catalogue.
    pub(crate) fn available(templates: &Templates) -> BTreeSet<String> {
        let files = templates.layers().iter();
        files.filter_map(|each| each.language()).collect()
    }

    /// Our catalogues of one language, joined, as the start of a translation.
    pub(crate) fn catalogue(code: &str) -> Result<String, Problem> {
        let mut texts = Vec::new();
        for each in Templates::built_in().layers() {
            if each.language().as_deref() == Some(code) {
                texts.push(each.file.text()?);
            }
        }
        Ok(texts.join("\n"))
    }

    pub(crate) fn load(code: &str, templates: &Templates) -> Result<Self> {
        let identifier = identify(code, templates)?;
        let catalogues = read_catalogues(code, templates)?;
        let inherited = inherit(&catalogues, templates)?;
        let findings = message_check::check(&catalogues, &inherited, templates);

        // A language overrides the fallback, and within it a game's own overrides what it inherits.
        let mut ordered: Vec<&Catalogue> = inherited.iter().chain(&catalogues).collect();
        ordered.sort_by_key(|catalogue| catalogue.language != FALLBACK);
        let messages: Vec<_> = ordered.iter().flat_map(|each| each.messages()).collect();
        let variables = messages.iter().flat_map(|each| &each.variables);

        let mut language = Self {
            code: code.to_owned(),
            tag: identifier.to_string(),
            decimal: String::new(),
            group: String::new(),
            untranslated: untranslated(code, &catalogues),
            warnings: findings.warnings,
            bundles: bundles(&identifier, &ordered),
            broken_keys: findings.broken_keys,
            keys: messages.iter().map(|each| each.name.key.clone()).collect(),
            variables: variables.cloned().collect(),
        };
        language.read_number_marks(&catalogues);
        Ok(language)
    }

    /// With one mark for both jobs, 12,500 could be read in two ways, so the other mark groups.
    fn read_number_marks(&mut self, catalogues: &[Catalogue]) {
        self.decimal = self.text("number-decimal");
        self.group = self.text("number-group");
        if self.decimal != self.group {
            return;
        }
        self.group = if self.decimal == "." { "," } else { "." }.to_owned();
        let text = format!(
            "number-decimal and number-group are both `{}` in the language {}",
            self.decimal, self.code
        );
        let help = format!("set both; until then `{}` marks thousands", self.group);
        let problem = Problem::new(text).help(help);
        let last_setting = catalogues.iter().rev().find_map(|catalogue| {
            let mut names = catalogue.messages().map(|each| &each.name);
            let name = names.find(|name| name.key.starts_with("number-"))?;
            Some(catalogue.place(problem.clone(), name))
        });
        self.warnings.push(last_setting.unwrap_or(problem));
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    /// A message, or why it cannot be written.
    pub(crate) fn try_format(
        &self,
        key: &str,
        arguments: &[(&str, Argument)],
    ) -> Result<String, String> {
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
        format_with(&self.bundles, key, &values)
    }

    /// A message. One of ours that is broken shows as `⟦why⟧`, which the tests look for.
    pub(crate) fn format(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        self.try_format(key, arguments)
            .unwrap_or_else(|why| format!("⟦{why}⟧"))
    }

    pub(crate) fn text(&self, key: &str) -> String {
        self.format(key, &[])
    }

    /// The messages whose key starts with `prefix`, for a script to fill in. `{ $name }` becomes
    /// `{name}`, and a plural takes its default form.
    pub(crate) fn patterns(&self, prefix: &str) -> Vec<(String, String)> {
        let mut placeholders = FluentArgs::new();
        for name in &self.variables {
            placeholders.set(name.as_str(), format!("{{{name}}}"));
        }
        let mut patterns = Vec::new();
        for key in self.keys.iter().filter(|key| key.starts_with(prefix)) {
            // Here an unknown variable would get a placeholder too, and fail only in the browser.
            let first_sound = usize::from(self.broken_keys.contains(key));
            if let Ok(text) = format_with(&self.bundles[first_sound..], key, &placeholders) {
                patterns.push((key.clone(), text));
            }
        }
        patterns
    }
}

fn identify(code: &str, templates: &Templates) -> Result<LanguageIdentifier, Problem> {
    let available = Language::available(templates);
    if let Ok(identifier) = code.parse()
        && available.contains(code)
    {
        return Ok(identifier);
    }
    let problem = lookup::unknown("language", code, available.iter().map(String::as_str));
    let hint = problem.help.clone().unwrap_or_default();
    Err(problem.help(format!(
        "{hint} (to add a language, put locales/{code}.ftl in the project)"
    )))
}

/// The catalogues of the fallback language and then those of `code`, each from the lowest layer up.
fn read_catalogues(code: &str, templates: &Templates) -> Result<Vec<Catalogue>> {
    let mut catalogues = Vec::new();
    for each in templates.layers() {
        if let Some(language) = each.language()
            && (language == FALLBACK || language == code)
        {
            let text = each.file.text()?;
            catalogues.push(Catalogue::parse(
                each.layer,
                &language,
                &each.file.shown,
                text,
            )?);
        }
    }
    catalogues.sort_by_key(|catalogue| catalogue.language != FALLBACK);
    Ok(catalogues)
}

/// Each game's copies of the shared catalogues, in the order in which they override each other.
fn inherit(catalogues: &[Catalogue], templates: &Templates) -> Result<Vec<Catalogue>> {
    let own_keys = catalogues
        .iter()
        .filter(|catalogue| catalogue.layer != Layer::Project)
        .flat_map(|catalogue| &catalogue.definitions)
        .map(|definition| definition.name.key.as_str())
        .collect();
    let mut inherited = Vec::new();
    for (game, folders) in templates.parents() {
        let heir = Heir {
            game,
            folders,
            own_keys: &own_keys,
        };
        for folder in folders.iter().rev() {
            for catalogue in catalogues {
                inherited.extend(catalogue.inherited_by(&heir, folder)?);
            }
        }
    }
    Ok(inherited)
}

/// A bundle for each layer that has a catalogue, the topmost first. Each holds the lower ones too.
fn bundles(identifier: &LanguageIdentifier, catalogues: &[&Catalogue]) -> Vec<Bundle> {
    let layers: BTreeSet<Layer> = catalogues.iter().map(|each| each.layer).collect();
    let mut bundles = Vec::new();
    for &top in layers.iter().rev() {
        let mut bundle = Bundle::new_concurrent(vec![identifier.clone()]);
        bundle.set_use_isolating(false);
        for catalogue in catalogues.iter().filter(|each| each.layer <= top) {
            bundle.add_resource_overriding(Arc::clone(&catalogue.resource));
        }
        bundles.push(bundle);
    }
    bundles
}

/// The message from the first bundle that can write it.
fn format_with(bundles: &[Bundle], key: &str, values: &FluentArgs<'_>) -> Result<String, String> {
    let mut first_error = None;
    for bundle in bundles {
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            continue;
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(values), &mut errors);
        if errors.is_empty() {
            return Ok(text.into_owned());
        }
        first_error = first_error.or(errors.into_iter().next());
    }
    Err(match first_error {
        Some(error) => format!("the message `{key}`: {error}"),
        None => format!("there is no message `{key}`"),
    })
}

/// A pack's or a project's own message may well be in one language only, so only ours count.
fn untranslated(code: &str, catalogues: &[Catalogue]) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for catalogue in catalogues {
        for message in catalogue.messages() {
            if catalogue.language == code {
                keys.remove(&message.name.key);
            } else if catalogue.layer == Layer::BuiltIn {
                keys.insert(message.name.key.clone());
            }
        }
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::SourceFile;

    fn files(texts: &[(&str, &str)]) -> Vec<(String, SourceFile)> {
        let mut files = Vec::new();
        for &(path, text) in texts {
            let file = SourceFile::of_bytes(path.into(), path.into(), text.as_bytes().into());
            files.push((path.to_owned(), file));
        }
        files
    }

    /// A game `moon` that inherits from `war`, and has its own word for cost in English only.
    fn with_a_pack() -> Templates {
        let pack = files(&[
            ("moon/inherits", "war"),
            ("moon/locales/en.ftl", "moon-cost = metal"),
            ("war/unit.html", "shared"),
            (
                "war/locales/en.ftl",
                "war-cost = cost\nwar-price = { $amount } { war-cost }\nwar-win = win",
            ),
            (
                "war/locales/pt-br.ftl",
                "war-cost = custo\nwar-price = { $amount } de { war-cost }\nwar-win = vitória",
            ),
        ]);
        Templates::built_in().with(Layer::Game, pack)
    }

    #[test]
    fn portuguese_has_every_message_and_no_other() {
        let english = Language::built_in("en").unwrap();
        let portuguese = Language::built_in("pt-br").unwrap();
        assert_eq!(portuguese.untranslated, BTreeSet::new());
        assert_eq!(portuguese.keys, english.keys);
    }

    #[test]
    fn an_inherited_message_holds_the_games_own_words() {
        let templates = with_a_pack();
        let portuguese = Language::load("pt-br", &templates).unwrap();
        let amount = [("amount", Argument::Number(1.5))];
        assert_eq!(portuguese.format("moon-price", &amount), "1,5 de metal");
        assert_eq!(portuguese.format("war-price", &amount), "1,5 de custo");
        assert_eq!(portuguese.patterns("moon-price")[0].1, "{amount} de metal");
        assert_eq!(
            templates.get("moon/unit.html").unwrap().text().unwrap(),
            "shared"
        );
    }

    #[test]
    fn a_projects_english_override_of_an_inherited_message_stays_in_english() {
        let own = files(&[("locales/en.ftl", "moon-win = victory")]);
        let templates = with_a_pack().with(Layer::Project, own);
        let english = Language::load("en", &templates).unwrap();
        let portuguese = Language::load("pt-br", &templates).unwrap();
        assert_eq!(english.text("moon-win"), "victory");
        assert_eq!(portuguese.text("moon-win"), "vitória");
        assert!(english.warnings.is_empty());
    }
}
