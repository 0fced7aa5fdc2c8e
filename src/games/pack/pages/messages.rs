//! Hands the site what `game.toml` says of the pack, as the messages that every game has.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::wiki::as_label;
use crate::games::pack::Pack;
use crate::games::pack::definition::{Definition, Words};
use crate::input::SourceFile;
use crate::lookup::fold;

/// The site's own languages. A pack's text may be in others too.
const BUILT_IN_LANGUAGES: [&str; 2] = ["en", "pt-br"];

/// The file that makes the pack inherit `templates/pack/`, and a catalogue for each language.
pub(crate) fn templates(pack: &Pack) -> Vec<SourceFile> {
    let definition = &pack.definition;
    let messages = messages(definition);
    let mut languages = BTreeSet::from(BUILT_IN_LANGUAGES);
    for words in messages.values() {
        languages.extend(words.all().map(|(language, _)| language));
    }
    let mut files = vec![file(definition, "inherits", "pack".to_owned())];
    for language in languages {
        let mut catalogue = String::new();
        for (key, words) in &messages {
            let text = literal(words.in_language(language));
            catalogue += &format!("{}-{key} = {text}\n", definition.id);
        }
        files.push(file(
            definition,
            &format!("locales/{language}.ftl"),
            catalogue,
        ));
    }
    files
}

/// Each text by the key of its message, without the pack's id.
fn messages(definition: &Definition) -> BTreeMap<String, Words> {
    let untitled = Words::english(as_label(&definition.id));
    let title = definition.title.clone().unwrap_or(untitled);
    let mut given = vec![
        ("title".to_owned(), Some(title.clone())),
        ("full-title".to_owned(), Some(title)),
        ("summary".to_owned(), definition.summary.clone()),
        ("credit".to_owned(), definition.credit.clone()),
    ];
    // The page of downloads reads these. A message's key can hold only ASCII.
    for table in definition
        .tables
        .iter()
        .filter(|table| table.name.is_ascii())
    {
        given.push((format!("table-{}", table.name), table.value.label.clone()));
        given.push((
            format!("table-{}-about", table.name),
            table.value.about.clone(),
        ));
    }
    // Live figures and embedded tables read these.
    for table in definition.tables.iter() {
        for label in table.value.labels.iter() {
            let key = format!("column-{}-{}", fold(&table.name), fold(&label.name));
            given.push((key, Some(label.value.clone())));
        }
        for (value, words) in &table.value.words {
            given.push((format!("value-{}", fold(value)), Some(words.clone())));
        }
    }
    let mut messages = BTreeMap::new();
    for (key, words) in given {
        let is_valid_key = key
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        if let Some(words) = words.filter(|_| is_valid_key) {
            messages.insert(key, words);
        }
    }
    messages
}

fn file(definition: &Definition, path: &str, text: String) -> SourceFile {
    let path = format!("{}/{path}", definition.id);
    SourceFile::of_bytes(
        path,
        definition.document.file.clone(),
        text.into_bytes().into(),
    )
}

/// Any text as a Fluent string, in which no character has a meaning.
fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_control() || matches!(character, '"' | '\\') {
            write!(escaped, "\\u{:04X}", u32::from(character)).expect("a String takes any write");
        } else {
            escaped.push(character);
        }
    }
    format!("{{ \"{escaped}\" }}")
}
