//! The shapes that a class has in JSON, reduced to one, with its line.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::problem::Problem;

/// Enough to know an element by in a message.
const EXCERPT_WORDS: usize = 30;

pub struct Entry {
    /// Its identifier, without Open5e's prefix.
    pub key: Option<String>,
    pub name: Option<String>,
    /// As a spreadsheet would have it: `8` or `1d8`.
    pub die: Option<String>,
    pub is_subclass: bool,
    /// A problem with no message yet, which says where the entry stands.
    pub place: Problem,
}

/// The keys that we read, of all the forms. Naming them makes a repeated one an error.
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

/// Each class of a file; none if it holds something else.
pub fn read_all(file: &str, text: &str) -> Result<Vec<Entry>, Problem> {
    let broken = |error: serde_json::Error, first_line: usize| {
        let message = error.to_string();
        let cause = message
            .rsplit_once(" at line ")
            .map_or(&*message, |(cause, _)| cause);
        Problem::new(format!("cannot read these classes as JSON: {cause}")).at_line(
            file,
            text,
            first_line + error.line().saturating_sub(1),
        )
    };
    let (sources, is_class_list) = sources(text).map_err(|error| broken(error, 1))?;
    if !is_class_list && !sources.iter().any(|source| is_class(source.get())) {
        return Ok(Vec::new());
    }
    let (mut entries, mut offset, mut line) = (Vec::new(), 0, 1);
    for source in sources.into_iter().map(RawValue::get) {
        // A raw value is a slice of the text.
        let start = source.as_ptr().addr() - text.as_ptr().addr();
        (line, offset) = (line + text[offset..start].matches('\n').count(), start);
        let element: Element = serde_json::from_str(source).map_err(|error| broken(error, line))?;
        // A dump of a whole Open5e database mixes models; any other list holds one kind of thing.
        if element.model.as_str().is_none_or(is_class_model) {
            let excerpt = source
                .split_whitespace()
                .take(EXCERPT_WORDS)
                .collect::<Vec<_>>()
                .join(" ");
            entries.push(element.entry(Problem::new("").at(file, line, &excerpt)));
        }
    }
    Ok(entries)
}

/// The text of each element that may be a class, and whether the file says that they all are.
fn sources(text: &str) -> serde_json::Result<(Vec<&RawValue>, bool)> {
    #[derive(Deserialize)]
    struct Wrapper<'a> {
        #[serde(borrow)]
        class: Option<&'a RawValue>,
        #[serde(borrow)]
        results: Option<&'a RawValue>,
    }
    fn list(raw: Option<&RawValue>) -> Option<Vec<&RawValue>> {
        serde_json::from_str(raw?.get()).ok()
    }
    if !text.trim_start().starts_with('{') {
        return Ok((serde_json::from_str(text)?, false));
    }
    let wrapper: Wrapper<'_> = serde_json::from_str(text)?;
    Ok(match (list(wrapper.class), list(wrapper.results)) {
        (Some(classes), _) => (classes, true),
        (None, Some(results)) => (results, false),
        (None, None) => (vec![serde_json::from_str(text)?], false),
    })
}

/// Monsters have `hit_dice` too, so that alone proves nothing.
fn is_class(source: &str) -> bool {
    let object: Map<String, Value> = serde_json::from_str(source).unwrap_or_default();
    match object.get("model").and_then(Value::as_str) {
        Some(model) => is_class_model(model),
        None => ["hit_die", "subclass_of", "hp_at_1st_level"]
            .into_iter()
            .any(|key| object.contains_key(key)),
    }
}

fn is_class_model(model: &str) -> bool {
    model.to_lowercase().ends_with("class")
}

/// `srd-2024_wizard` is `wizard`.
fn without_prefix(key: &str) -> &str {
    key.split_once('_').map_or(key, |(_, rest)| rest)
}

impl Element {
    fn entry(&self, place: Problem) -> Entry {
        let fields = self.fields.as_deref().unwrap_or(self);
        let is_given = |value: &Value| !value.is_null() && value != "";
        let plain = |value: &Value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned)
        };
        let die = [&fields.hit_die, &fields.hit_dice, &fields.hd]
            .into_iter()
            .find(|die| is_given(die));
        Entry {
            key: self
                .index
                .as_str()
                .or(self.pk.as_str().map(without_prefix))
                .map(str::to_owned),
            name: fields
                .name
                .as_str()
                .or(fields.class.as_str())
                .map(str::to_owned),
            die: die.map(|die| match die.get("faces") {
                Some(faces) => format!(
                    "{}d{}",
                    die.get("number").map(plain).unwrap_or_default(),
                    plain(faces)
                ),
                None => plain(die),
            }),
            is_subclass: is_given(&fields.subclass_of),
            place,
        }
    }
}
