//! The shapes that a class has in JSON, reduced to one, with its line.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::problem::Problem;

/// This many words are enough to know an element by in a message.
const EXCERPT_WORDS: usize = 30;
/// Only classes have these keys. `hit_dice` is not among them, since monsters have it too.
const CLASS_KEYS: [&str; 3] = ["hit_die", "subclass_of", "hp_at_1st_level"];

/// One class or subclass of a file.
pub(super) struct Entry {
    /// Its identifier, without Open5e's prefix.
    pub key: Option<String>,
    pub name: Option<String>,
    /// Its hit die as a spreadsheet would have it: `8` or `1d8`.
    pub die: Option<String>,
    pub is_subclass: bool,
    /// A problem with an empty message, which says where the entry stands.
    pub place: Problem,
}

/// The keys that we read, of all the forms. Naming them here makes a repeated one an error.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a class between { and }")]
struct Element {
    model: Value,
    index: Value,
    pk: Value,
    name: Value,
    class: Value,
    hit_die: Value,
    hit_dice: Value,
    hd: Value,
    subclass_of: Value,
    fields: Option<Box<Element>>,
}

/// An object around the list: 5etools calls the list `class`, and Open5e's API `results`.
#[derive(Deserialize)]
struct Wrapper<'a> {
    #[serde(borrow)]
    class: Option<&'a RawValue>,
    #[serde(borrow)]
    results: Option<&'a RawValue>,
}

/// Each class of a file; none if it holds something else.
pub(super) fn read_all(file: &str, text: &str) -> Result<Vec<Entry>, Problem> {
    let sources = class_sources(text).map_err(|error| explain(&error, file, text, 1))?;
    let mut entries = Vec::new();
    let mut offset = 0;
    let mut line = 1;
    for source in sources.into_iter().map(RawValue::get) {
        // A raw value is a slice of the text, so its address tells where it starts.
        let start = source.as_ptr().addr() - text.as_ptr().addr();
        line += text[offset..start].matches('\n').count();
        offset = start;
        let element: Element =
            serde_json::from_str(source).map_err(|error| explain(&error, file, text, line))?;
        // A dump of a whole Open5e database mixes models. Any other list holds one kind of thing.
        if element.model.as_str().is_none_or(is_class_model) {
            let words: Vec<&str> = source.split_whitespace().take(EXCERPT_WORDS).collect();
            entries.push(element.entry(Problem::new("").at(file, line, &words.join(" "))));
        }
    }
    Ok(entries)
}

/// Places an error that came from parsing the part of `text` that starts on `first_line`.
fn explain(error: &serde_json::Error, file: &str, text: &str, first_line: usize) -> Problem {
    let message = error.to_string();
    let cause = match message.rsplit_once(" at line ") {
        Some((cause, _)) => cause,
        None => &message,
    };
    let line = first_line + error.line().saturating_sub(1);
    Problem::new(format!("cannot read these classes as JSON: {cause}")).at_line(file, text, line)
}

/// The text of each element of the file's list, if that is a list of classes.
fn class_sources(text: &str) -> serde_json::Result<Vec<&RawValue>> {
    let sources = if text.trim_start().starts_with('{') {
        let wrapper: Wrapper<'_> = serde_json::from_str(text)?;
        if let Some(classes) = wrapper.class.and_then(as_list) {
            return Ok(classes);
        }
        match wrapper.results.and_then(as_list) {
            Some(results) => results,
            None => vec![serde_json::from_str(text)?],
        }
    } else {
        serde_json::from_str(text)?
    };
    if sources.iter().any(|source| is_class(source.get())) {
        Ok(sources)
    } else {
        Ok(Vec::new())
    }
}

fn as_list(raw: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(raw.get()).ok()
}

fn is_class(source: &str) -> bool {
    let object: Map<String, Value> = serde_json::from_str(source).unwrap_or_default();
    match object.get("model").and_then(Value::as_str) {
        Some(model) => is_class_model(model),
        None => CLASS_KEYS.into_iter().any(|key| object.contains_key(key)),
    }
}

fn is_class_model(model: &str) -> bool {
    model.to_lowercase().ends_with("class")
}

impl Element {
    fn entry(&self, place: Problem) -> Entry {
        let fields = self.fields.as_deref().unwrap_or(self);
        let key = self.index.as_str().or(self.pk.as_str().map(without_prefix));
        let name = fields.name.as_str().or(fields.class.as_str());
        let dice = [&fields.hit_die, &fields.hit_dice, &fields.hd];
        Entry {
            key: key.map(str::to_owned),
            name: name.map(str::to_owned),
            die: dice.into_iter().find(|die| is_given(die)).map(die_text),
            is_subclass: is_given(&fields.subclass_of),
            place,
        }
    }
}

/// `srd-2024_wizard` is `wizard`.
fn without_prefix(key: &str) -> &str {
    key.split_once('_').map_or(key, |(_, rest)| rest)
}

fn is_given(value: &Value) -> bool {
    !value.is_null() && value != ""
}

/// 5etools writes a die as `{"number": 1, "faces": 8}`.
fn die_text(die: &Value) -> String {
    match die.get("faces") {
        Some(faces) => {
            let number = die.get("number").map(unquoted).unwrap_or_default();
            format!("{number}d{}", unquoted(faces))
        }
        None => unquoted(die),
    }
}

fn unquoted(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
