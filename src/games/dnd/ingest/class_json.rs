//! Classes as JSON: 5e-database, Open5e (its fixtures or its API) and 5etools homebrew.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::cells;
use super::glossary::Glossary;
use super::layers::Definition;
use crate::console::count;
use crate::games::dnd::ID;
use crate::games::dnd::rulebook::Class;
use crate::input::SourceFile;
use crate::problem::{Log, Problem, shorten};

/// A file with none of these near its start is not read further.
const HINTS: [&str; 6] = ["\"hit_die\"", "\"hit_dice\"", "\"subclass_of\"", "charclass", "\"class\"", "\"_meta\""];
/// A file with one of these, spaces aside, is meant as classes even if it is broken.
const MARKS: [&str; 6] =
    ["\"hit_die\":", "\"subclass_of\":", "\"hp_at_1st_level\":", ".charclass\"", ".characterclass\"", "\"hd\":{"];

/// What one element of the file says.
struct Entry<'a> {
    /// Its identifier without Open5e's prefix.
    key: Option<&'a str>,
    name: Option<&'a str>,
    die: Option<String>,
    is_subclass: bool,
}

pub fn read(file: &SourceFile, glossary: &Glossary, log: &mut Log) -> Vec<Definition<Class>> {
    let start = file.peek().unwrap_or_default();
    if !HINTS.iter().any(|hint| start.contains(hint)) {
        return Vec::new();
    }
    let classes = match file.text() {
        Ok(text) if is_marked(&text) => read_text(file, &text, glossary, log),
        Err(problem) if is_marked(&start) => Err(problem),
        _ => return Vec::new(),
    };
    log.ok(classes.inspect_err(|_| file.claim(ID))).unwrap_or_default()
}

fn is_marked(text: &str) -> bool {
    let dense: String = text.split_whitespace().collect();
    MARKS.iter().any(|mark| dense.contains(mark)) || dense.contains("\"_meta\":") && dense.contains("\"class\":[{")
}

fn read_text(
    file: &SourceFile,
    text: &str,
    glossary: &Glossary,
    log: &mut Log,
) -> Result<Vec<Definition<Class>>, Problem> {
    let broken = |error: serde_json::Error, lines_above: usize| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or(&message);
        Problem::new(format!("cannot read these classes as JSON: {cause}"))
            .at_line(&file.shown, text, lines_above + error.line())
            .help("look for a missing or extra comma, quote or bracket here or just above")
    };
    let (elements, in_class_list) = elements(text).map_err(|error| broken(error, 0))?;

    let (mut classes, mut subclasses, mut dieless) = (Vec::new(), 0, Vec::new());
    let mut lines = Lines { text, offset: 0, line: 1 };
    let mut values = Vec::new();
    for element in elements {
        let line = lines.of(element.get());
        let value: Value = serde_json::from_str(element.get()).map_err(|error| broken(error, line - 1))?;
        values.push((line, element.get(), value));
    }
    if !in_class_list && !values.iter().any(|(_, _, value)| is_class(value)) {
        return Ok(Vec::new());
    }
    file.claim(ID);
    // A dump of a whole Open5e database mixes models; any other list holds one kind of thing.
    for (line, source, value) in values.iter().filter(|(_, _, value)| value.get("model").is_none() || is_class(value)) {
        let entry = entry(value);
        let excerpt = source.split_whitespace().take(40).collect::<Vec<_>>().join(" ");
        let place = Problem::new("").at(&file.shown, *line, &excerpt);
        // A translated file keeps the English identifier.
        let known = entry.key.filter(|key| glossary.get(key).is_some());
        match (known.or(entry.name).or(entry.key).and_then(cells::name), entry.die) {
            _ if entry.is_subclass => subclasses += 1,
            (Some(name), Some(die)) => classes.push(cells::class(glossary.names(&name), &die, file, place, log)),
            (Some(name), None) => dieless.push(name),
            (None, _) => {
                log.entity_errors
                    .push(Problem { message: "this class has no name; expected a `name`".into(), ..place });
            }
        }
    }
    if subclasses > 0 {
        log.note(format!("{}: passed over {}", file.shown, count(subclasses, "subclass", "subclasses")));
    }
    if !dieless.is_empty() {
        let (how_many, names) = (count(dieless.len(), "class", "classes"), shorten(&dieless.join(", ")));
        log.warn(Problem::new(format!("passed over {how_many} with no hit die: {names}")).in_file(&file.shown));
    }
    Ok(classes)
}

/// The text of each element that may be a class, and whether the file says that they all are.
fn elements(text: &str) -> serde_json::Result<(Vec<&RawValue>, bool)> {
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
fn is_class(value: &Value) -> bool {
    match value["model"].as_str() {
        Some(model) => model.to_lowercase().ends_with("class"),
        None => ["hit_die", "subclass_of", "hp_at_1st_level"].iter().any(|key| value.get(key).is_some()),
    }
}

fn entry(value: &Value) -> Entry<'_> {
    let fields = value.get("fields").unwrap_or(value);
    let is_given = |value: &&Value| !value.is_null() && *value != "";
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let die = ["hit_die", "hit_dice", "hd"].map(|key| &fields[key]).into_iter().find(is_given).map(|die| {
        match (die.get("number"), die.get("faces")) {
            (number, Some(faces)) => format!("{}d{}", number.map(plain).unwrap_or_default(), plain(faces)),
            (_, None) => plain(die),
        }
    });
    let key = ["index", "pk", "key", "slug"].into_iter().find_map(|key| value[key].as_str());
    Entry {
        key: key.map(|key| key.split_once('_').map_or(key, |(_, rest)| rest)),
        name: fields["name"].as_str().or(fields["class"].as_str()),
        die,
        is_subclass: is_given(&&fields["subclass_of"]),
    }
}

/// Finds the lines of slices of one text that are asked for in order, in one pass over it.
struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl Lines<'_> {
    fn of(&mut self, slice: &str) -> usize {
        let offset = slice.as_ptr().addr() - self.text.as_ptr().addr();
        self.line += self.text[self.offset..offset].matches('\n').count();
        self.offset = offset;
        self.line
    }
}
