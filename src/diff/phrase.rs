//! Words that are not yet in any language, so that one report serves them all.

use std::sync::Arc;

use crate::render::{Argument, Language};

/// What a project calls its entities in each language.
pub(crate) trait Names: Sync {
    /// The name that its settings give.
    fn chosen_name(&self, game: &str, id: &str, language: &str) -> Option<&str>;

    /// The name that the game's own files give.
    fn translated_name(&self, game: &str, id: &str, language: &str) -> Option<&str>;
}

/// Puts phrases into one language.
pub(crate) struct Translator<'a> {
    pub language: Arc<Language>,
    /// The versions that may have their own names in it, the latest last.
    pub names: Vec<&'a dyn Names>,
}

impl Translator<'_> {
    fn name(&self, game: &str, id: &str) -> Option<&str> {
        let code = &self.language.code;
        let latest_first = self.names.iter().rev();
        let chosen = latest_first
            .clone()
            .find_map(|names| names.chosen_name(game, id, code));
        chosen.or_else(|| {
            latest_first
                .into_iter()
                .find_map(|names| names.translated_name(game, id, code))
        })
    }
}

/// A unit, item or class, which the project may call something else in a language.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Name {
    pub id: String,
    pub name: String,
    /// Another has the same name, so the id is shown too.
    pub is_shared: bool,
}

impl Name {
    /// The id stands in for an empty name.
    pub(crate) fn new(id: &str, name: &str) -> Self {
        Self {
            id: id.to_owned(),
            name: if name.is_empty() { id } else { name }.to_owned(),
            is_shared: false,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Phrase {
    /// Text that is the same in every language.
    Text(String),
    /// A number with all its places.
    Number(f64),
    Signed(f64),
    Percent(f64),
    Name(Name),
    /// A sign that the legend explains.
    Mark(&'static str),
    /// A message's key and arguments. A number called `count` selects a plural.
    Message(&'static str, Vec<(&'static str, Phrase)>),
    /// Like `Message`, with a key that follows the game's id: `GAME-KEY`.
    OfGame(&'static str, Vec<(&'static str, Phrase)>),
    /// A message that a catalogue may have, and the text for when none does.
    Label(String, String),
    /// A message that a catalogue may have, and the phrase for when none does.
    MessageOr(String, Box<Phrase>),
    /// A pack's own text: in English, and by the code of each language that it has.
    Translated(String, std::collections::BTreeMap<String, String>),
    /// A heading's words, for the middle of a sentence.
    Uncapitalised(Box<Phrase>),
    Joined(Vec<Phrase>, &'static str),
}

impl Phrase {
    pub(crate) fn message<const N: usize>(
        key: &'static str,
        arguments: [(&'static str, Self); N],
    ) -> Self {
        Self::Message(key, arguments.into())
    }

    /// The message `GAME-KEY`, which games may inherit from a shared catalogue.
    pub(crate) fn of_game<const N: usize>(
        key: &'static str,
        arguments: [(&'static str, Self); N],
    ) -> Self {
        Self::OfGame(key, arguments.into())
    }

    /// This phrase, unless a catalogue has the message `key`.
    pub(crate) fn unless_defined(self, key: String) -> Self {
        Self::MessageOr(key, Box::new(self))
    }

    pub(crate) fn counted(key: &'static str, count: usize) -> Self {
        Self::message(key, [("count", Self::Number(count as f64))])
    }

    /// The message `PREFIX-NAME`, else the name itself.
    pub(crate) fn label(prefix: &str, name: &str) -> Self {
        Self::Label(
            format!("{prefix}-{}", name.to_lowercase().replace('_', "-")),
            name.to_owned(),
        )
    }

    pub(crate) fn holds(&self, mark: &str) -> bool {
        match self {
            Self::Mark(own) => *own == mark,
            Self::Message(_, arguments) | Self::OfGame(_, arguments) => {
                arguments.iter().any(|(_, part)| part.holds(mark))
            }
            Self::Joined(parts, _) => parts.iter().any(|part| part.holds(mark)),
            _ => false,
        }
    }

    pub(crate) fn say(&self, game: &str, translator: &Translator<'_>) -> String {
        let language = &translator.language;
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => in_full(*number, language),
            Self::Signed(number) => language.signed(*number),
            Self::Mark(mark) => (*mark).to_owned(),
            Self::Percent(percent) => {
                let places = if percent.abs() < 0.05 { 3 } else { 1 };
                let sign = if *percent < 0.0 { "−" } else { "+" };
                format!("{sign}{}%", language.rounded(percent.abs(), places))
            }
            Self::Name(Name {
                id,
                name,
                is_shared,
            }) => {
                let name = translator.name(game, id).unwrap_or(name);
                if *is_shared {
                    format!("{name} ({id})")
                } else {
                    name.to_owned()
                }
            }
            Self::Message(key, arguments) => say_message(key, arguments, game, translator),
            Self::OfGame(key, arguments) => {
                say_message(&format!("{game}-{key}"), arguments, game, translator)
            }
            Self::MessageOr(key, otherwise) => language
                .try_format(key, &[])
                .unwrap_or_else(|_| otherwise.say(game, translator)),
            Self::Uncapitalised(heading) => uncapitalise(&heading.say(game, translator)),
            Self::Translated(english, by_language) => {
                let without_region = language.code.split('-').next().unwrap_or_default();
                let found = by_language
                    .get(&language.code)
                    .or(by_language.get(without_region));
                found.unwrap_or(english).clone()
            }
            Self::Label(key, text) => language
                .try_format(key, &[])
                .unwrap_or_else(|_| text.clone()),
            Self::Joined(parts, glue) => parts
                .iter()
                .map(|part| part.say(game, translator))
                .collect::<Vec<_>>()
                .join(glue),
        }
    }
}

/// A number with all its places, because rounding could make a change read "0.5 → 0.5".
fn in_full(number: f64, language: &Language) -> String {
    let digits = number.to_string();
    match digits.split_once('.') {
        Some((_, places)) if places.len() > 6 => {
            digits.replace('.', &language.decimal).replace('-', "−")
        }
        _ => language.number(number),
    }
}

fn say_message(
    key: &str,
    arguments: &[(&'static str, Phrase)],
    game: &str,
    translator: &Translator<'_>,
) -> String {
    let mut said = Vec::new();
    for (name, value) in arguments {
        said.push(match value {
            Phrase::Number(count) if *name == "count" => (*name, Argument::Number(*count)),
            _ => (*name, value.say(game, translator).into()),
        });
    }
    translator.language.format(key, &said)
}

/// Puts the first letter in lower case, unless it starts an abbreviation such as "HP".
fn uncapitalise(heading: &str) -> String {
    let mut letters = heading.chars();
    match letters.next() {
        Some(first) if !letters.as_str().starts_with(char::is_uppercase) => {
            first.to_lowercase().chain(letters).collect()
        }
        _ => heading.to_owned(),
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Name> for Phrase {
    fn from(name: Name) -> Self {
        Self::Name(name)
    }
}
