//! What one unit file says: a unit, a list of errors, or that a lower unit is masked.

use std::sync::Arc;

use super::faults::Faults;
use super::values::as_word;
use super::{figures, typos};
use crate::combat::Value;
use crate::formats::tdf::{self, Section};
use crate::formats::text;
use crate::games::kingdoms::snapshot;
use crate::games::kingdoms::stats::OLD_SNAPSHOT;
use crate::games::kingdoms::unit_file::{ID_KEY, INFO, Origin, UnitFile, WEAPONS, stem};
use crate::input::layers::{self, Content, Layered};
use crate::problem::{Problem, shorten};

/// Its id is the `unitname`, or else the stem of its file.
pub(super) type Definition = layers::Definition<UnitFile>;

impl Layered for UnitFile {}

/// Reads the bytes of a unit file.
pub(super) fn read(origin: &Origin, bytes: Arc<[u8]>) -> Definition {
    match text::decode(&origin.shown, &bytes) {
        // Notepad writes a byte order mark even to an empty file.
        Ok(text) if text.is_empty() && bytes.len() <= "\u{feff}".len() => {
            without_unit(origin, Content::Removed)
        }
        Ok(text) => parse(origin, &text, bytes),
        Err(problem) => unreadable(origin, problem),
    }
}

pub(super) fn unreadable(origin: &Origin, problem: Problem) -> Definition {
    without_unit(origin, Content::Broken(vec![problem]))
}

fn without_unit(origin: &Origin, content: Content<UnitFile>) -> Definition {
    Definition {
        id: stem(&origin.file),
        place: Problem::new("").in_file(&origin.shown),
        content,
        warnings: Vec::new(),
    }
}

fn parse(origin: &Origin, text: &str, bytes: Arc<[u8]>) -> Definition {
    let document = tdf::parse(text);
    let root = &document.root;
    let mut faults = Faults::new(&origin.shown, text);
    for fault in &document.errors {
        faults.error(fault.line, Problem::new(fault.message));
    }
    for fault in &document.warnings {
        faults.warn(fault.line, Problem::new(fault.message));
    }
    let snapshot_format = read_snapshot_mark(text, &mut faults);

    let mut figures = None;
    if faults.errors.is_empty()
        && let Some(info) = only_unit(root, &mut faults)
    {
        typos::check(root, &mut faults);
        figures = Some(figures::read(root, info, &mut faults));
    }

    let mut definition = without_unit(origin, Content::Removed);
    if let Some(entry) = root.section(INFO).and_then(|info| info.entry(ID_KEY))
        && !entry.value.is_empty()
    {
        definition.id = shorten(&as_word(&entry.value));
        definition.place = faults.locate(entry.line, Problem::new(""));
    }
    definition.content = match figures {
        Some(mut figures) if faults.errors.is_empty() => {
            definition.id.clone_from(&figures.unit.id);
            let is_old = Value::Flag(snapshot_format == Some(1));
            figures.unit.stats.set(OLD_SNAPSHOT, Some(is_old));
            Content::Sound(UnitFile {
                unit: figures.unit,
                unkept_keys: figures.unkept_keys,
                is_snapshot: snapshot_format.is_some(),
                origin: origin.clone(),
                bytes,
                is_edited: false,
            })
        }
        _ => Content::Broken(faults.errors),
    };
    definition.warnings = faults.warnings;
    definition
}

/// The format of a file in which a line says that `import` wrote it.
fn read_snapshot_mark(text: &str, faults: &mut Faults<'_>) -> Option<u32> {
    let (before, after) = text.rsplit_once(snapshot::MARK)?;
    let format: u32 = after.lines().next()?.trim().parse().ok()?;
    if format > snapshot::FORMAT {
        let known = snapshot::FORMAT;
        let message = format!("this snapshot has format {format}; expected at most {known}");
        let help = "a newer statwright imported it, so update this one";
        let line = before.matches('\n').count() + 1;
        faults.error(line, Problem::new(message).help(help));
    }
    Some(format)
}

/// The `[UNITINFO]` of a file that holds exactly one Kingdoms unit.
fn only_unit<'s, 'a>(root: &'s Section<'a>, faults: &mut Faults<'_>) -> Option<&'s Section<'a>> {
    let Some(info) = root.section(INFO) else {
        let problem = Problem::new("this is no unit file; expected a [UNITINFO] section")
            .help("only a file of zero bytes masks a unit");
        let line = root.sections.first().map_or(1, |section| section.line);
        faults.error(line, problem);
        return None;
    };
    if let Some(line) = classic_line(root) {
        let message = "this unit is from classic Total Annihilation; expected one from Kingdoms";
        let help = "a Kingdoms unit has a `buildcost`, and its weapons in [WEAPON1] sections";
        faults.error(line, Problem::new(message).help(help));
        return None;
    }
    for other in &root.sections {
        if other.name.eq_ignore_ascii_case(INFO) && unit_name(other) != unit_name(info) {
            let problem = Problem::new("a second [UNITINFO]; expected one unit in a file");
            faults.error(info.line, problem);
            return None;
        }
    }
    Some(info)
}

fn unit_name(info: &Section<'_>) -> String {
    info.entry(ID_KEY)
        .map(|entry| as_word(&entry.value))
        .unwrap_or_default()
}

/// The line of a key that only a unit of classic Total Annihilation has.
pub(super) fn classic_line(root: &Section<'_>) -> Option<usize> {
    let info = root.section(INFO)?;
    let mut classic_keys = Vec::new();
    if info.entry("buildcost").is_none() {
        classic_keys.extend(["buildcostmetal", "buildcostenergy"]);
    }
    // The classic game names a weapon in an entry, where Kingdoms has a section.
    classic_keys.extend(WEAPONS.iter().filter(|name| root.section(name).is_none()));
    let mut entries = classic_keys.into_iter().filter_map(|key| info.entry(key));
    let entry = entries.find(|entry| !entry.value.is_empty())?;
    Some(entry.line)
}
