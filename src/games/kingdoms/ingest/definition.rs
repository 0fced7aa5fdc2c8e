//! What one unit file says, whether or not it is sound.

use super::fields::{Fields, as_word};
use super::keys::{INFO, WEAPONS};
use super::{figures, slips};
use crate::formats::tdf::{self, Section};
use crate::formats::text;
use crate::games::kingdoms::unit::{Origin, Unit};
use crate::problem::{Problem, shorten};

#[derive(Debug)]
pub enum Content {
    Unit(Box<Unit>),
    /// An empty file, which hides the unit of a lower layer.
    Mask,
    Broken(Vec<Problem>),
}

#[derive(Debug)]
pub struct Definition {
    /// The `unitname`, or else the stem.
    pub id: String,
    /// The file's name in lower case, without `.fbi`.
    pub stem: String,
    pub origin: Origin,
    pub content: Content,
    pub warnings: Vec<Problem>,
    /// Kept for `--set`, and for messages that involve two files.
    pub text: String,
}

impl Definition {
    pub fn read(origin: Origin, bytes: &[u8]) -> Self {
        match text::decode(&origin.shown, bytes) {
            Ok(text) if text.is_empty() && bytes.len() <= "\u{feff}".len() => {
                Self::without_text(origin, Content::Mask)
            }
            Ok(text) => Self::parse(origin, text),
            Err(problem) => Self::without_text(origin, Content::Broken(vec![problem])),
        }
    }

    pub fn without_text(origin: Origin, content: Content) -> Self {
        let stem = stem(&origin.file);
        Self {
            id: stem.clone(),
            stem,
            origin,
            content,
            warnings: Vec::new(),
            text: String::new(),
        }
    }

    pub fn parse(origin: Origin, text: String) -> Self {
        let document = tdf::parse(&text);
        let root = &document.root;
        let mut fields = Fields::new(&origin.shown, &text);
        document
            .errors
            .iter()
            .for_each(|fault| fields.error(fault.line, Problem::new(fault.message)));
        document
            .warnings
            .iter()
            .for_each(|fault| fields.warn(fault.line, Problem::new(fault.message)));

        let unit = if document.errors.is_empty() {
            read_unit(root, &origin, &mut fields)
        } else {
            None
        };
        let Fields {
            errors, warnings, ..
        } = fields;
        let content = match unit {
            Some(unit) if errors.is_empty() => Content::Unit(Box::new(unit)),
            _ => Content::Broken(errors),
        };
        let stem = stem(&origin.file);
        let id = match &content {
            Content::Unit(unit) => unit.id.clone(),
            _ => root
                .section(INFO)
                .and_then(unit_name)
                .map_or_else(|| stem.clone(), |id| shorten(&id)),
        };
        Self {
            id,
            stem,
            origin,
            content,
            warnings,
            text,
        }
    }

    pub fn is_mask(&self) -> bool {
        matches!(self.content, Content::Mask)
    }

    pub fn unit(&self) -> Option<&Unit> {
        match &self.content {
            Content::Unit(unit) => Some(unit),
            _ => None,
        }
    }

    pub fn errors(&self) -> &[Problem] {
        match &self.content {
            Content::Broken(problems) => problems,
            _ => &[],
        }
    }

    /// Places a problem on the entry `key` of the section at `path`, or else on the file.
    pub fn place(&self, path: &[&str], key: &str, problem: Problem) -> Problem {
        let root = tdf::parse(&self.text).root;
        match root.descend(path).and_then(|section| section.entry(key)) {
            Some(entry) => problem.at_line(&self.origin.shown, &self.text, entry.line),
            None => problem.in_file(&self.origin.shown),
        }
    }
}

fn stem(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    name.trim_end_matches(".txt")
        .trim_end_matches(".fbi")
        .to_owned()
}

fn unit_name(info: &Section<'_>) -> Option<String> {
    info.entry("unitname")
        .map(|entry| as_word(&entry.value))
        .filter(|id| !id.is_empty())
}

fn read_unit(root: &Section<'_>, origin: &Origin, fields: &mut Fields<'_>) -> Option<Unit> {
    let Some(info) = root.section(INFO) else {
        let problem = Problem::new("this is no unit file; expected a [UNITINFO] section");
        let line = root.sections.first().map_or(1, |section| section.line);
        fields.error(line, problem.help("only a file of zero bytes masks a unit"));
        return None;
    };
    if let Some(line) = classic_line(root, info) {
        let problem = Problem::new(
            "this unit is from classic Total Annihilation; expected one from Kingdoms",
        );
        fields.error(
            line,
            problem
                .help("a Kingdoms unit has a `buildcost`, and its weapons in [WEAPON1] sections"),
        );
        return None;
    }
    let id = unit_name(info);
    let mut infos = root
        .sections
        .iter()
        .filter(|section| section.name.eq_ignore_ascii_case(INFO));
    if infos.any(|other| unit_name(other) != id) {
        fields.error(
            info.line,
            Problem::new("a second [UNITINFO]; expected one unit in a file"),
        );
        return None;
    }
    slips::check(root, fields);
    Some(figures::unit(root, info, origin.clone(), fields))
}

/// The line of a key that only the other game's schema has.
fn classic_line(root: &Section<'_>, info: &Section<'_>) -> Option<usize> {
    let costs = ["buildcostmetal", "buildcostenergy"]
        .into_iter()
        .filter(|_| info.entry("buildcost").is_none());
    let named_weapons = WEAPONS
        .into_iter()
        .filter(|name| root.section(name).is_none());
    let mut entries = costs.chain(named_weapons).filter_map(|key| info.entry(key));
    entries
        .find(|entry| !entry.value.is_empty())
        .map(|entry| entry.line)
}
