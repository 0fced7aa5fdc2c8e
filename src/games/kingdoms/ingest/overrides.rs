//! `--set` for units. A change is made in the bytes of the unit's file, which is then read again.
//! So it is checked like any other file, and `edit` can write those same bytes as a mod.

use std::collections::{BTreeMap, BTreeSet};

use super::definition;
use super::key_names::{FileKey, KeyNames};
use super::stack::Layered;
use crate::combat::column;
use crate::formats::tdf;
use crate::formats::verbatim::Verbatim;
use crate::game::overrides::{Change, Editable, Entity, Refusal};
use crate::games::kingdoms::GAME;
use crate::games::kingdoms::rule_set::RuleSet;
use crate::games::kingdoms::stats::OLD_SNAPSHOT;
use crate::games::kingdoms::unit_file::UnitFile;
use crate::input::layers::Content;
use crate::problem::{Log, Problem};

/// The units that `--set` may change.
pub(super) struct EditableUnits<'a> {
    layered: &'a mut Layered,
    /// The rule set that `--rules` names, or else both.
    rule_sets: Vec<RuleSet>,
    /// The units that have errors.
    skipped: BTreeSet<String>,
    /// It is gathered when the first change needs it.
    key_names: Option<KeyNames>,
    /// The warnings that the changed files have gained.
    pub warnings: Vec<Problem>,
}

impl<'a> EditableUnits<'a> {
    pub(super) fn new(layered: &'a mut Layered, chosen: Option<RuleSet>, log: &Log) -> Self {
        let rule_sets = match chosen {
            Some(RuleSet::Crusades) if !layered.to_borrow.is_empty() => vec![RuleSet::Crusades],
            Some(rule_set) if !layered.units[rule_set].is_empty() => vec![rule_set],
            _ => RuleSet::ALL.to_vec(),
        };
        let skipped = log.skipped.iter().filter(|each| each.scope.game == GAME);
        Self {
            layered,
            rule_sets,
            skipped: skipped.map(|each| each.id.clone()).collect(),
            key_names: None,
            warnings: Vec::new(),
        }
    }

    /// The file that a change to `id` in `rule_set` starts from.
    ///
    /// A borrowed unit follows the standard one. Only a change to Crusades alone gives it a file
    /// of its own.
    fn file(&self, rule_set: RuleSet, id: &str) -> Option<&UnitFile> {
        let units = &self.layered.units;
        if self.rule_sets == [RuleSet::Crusades] && self.layered.to_borrow.contains(id) {
            return units.standard.get(id);
        }
        units[rule_set].get(id)
    }

    /// `None` where the file has that value already.
    fn changed_file(
        &mut self,
        file: &UnitFile,
        typed_key: &str,
        change: &mut Change,
    ) -> Result<Option<UnitFile>, Refusal> {
        let names = self
            .key_names
            .get_or_insert_with(|| KeyNames::gather(&self.layered.units));
        let keys = names.find(typed_key, file).map_err(Refusal::NoSuchFigure)?;

        let original = Verbatim::decode(&file.bytes);
        let mut text = original.text.clone();
        let mut refusals = Vec::new();
        for key in &keys {
            match with_change(&text, key, change) {
                Ok(changed) => text = changed,
                Err(refusal @ Refusal::NoSuchFigure(_)) => refusals.push(refusal),
                Err(refusal) => return Err(refusal),
            }
        }
        if refusals.len() == keys.len() {
            return Err(refusals.remove(0));
        }
        let changed = self.read_again(file, original.encode_for_game(&text))?;
        // The figures are compared, not the texts, so that 1.50 is not rewritten as 1.5.
        let is_same = changed.unit == file.unit && changed.unkept_keys == file.unkept_keys;
        Ok(Some(changed).filter(|_| !is_same))
    }

    fn read_again(&mut self, file: &UnitFile, bytes: Vec<u8>) -> Result<UnitFile, Refusal> {
        let definition = definition::read(&file.origin, bytes.into());
        let mut changed = match definition.content {
            Content::Sound(changed) => changed,
            Content::Broken(mut errors) => return Err(Refusal::BadValue(errors.remove(0))),
            Content::Removed => unreachable!("a change leaves the file's sections in it"),
        };
        if !definition.warnings.is_empty() {
            let earlier = definition::read(&file.origin, file.bytes.clone()).warnings;
            for warning in definition.warnings {
                if earlier.iter().all(|known| known.message != warning.message) {
                    let place = format!("--set, over {}", file.origin.shown);
                    self.warnings.push(warning.in_file(place));
                }
            }
        }
        changed.is_edited = true;
        changed.is_snapshot = file.is_snapshot;
        if file.is_old_snapshot() {
            changed.set_flag(OLD_SNAPSHOT);
        }
        Ok(changed)
    }
}

impl Editable for EditableUnits<'_> {
    fn kind(&self) -> &str {
        "unit"
    }

    fn entities(&self) -> Vec<Entity> {
        let mut names: BTreeMap<&String, Vec<String>> = BTreeMap::new();
        let units = &self.layered.units;
        for id in units.standard.keys().chain(units.crusades.keys()) {
            for &rule_set in &self.rule_sets {
                if let Some(file) = self.file(rule_set, id) {
                    let name = file.unit.stats.text(column::NAME).unwrap_or(id);
                    names.entry(id).or_default().push(name.to_owned());
                }
            }
        }
        for id in &self.skipped {
            names.entry(id).or_default();
        }
        let entities = names.into_iter().map(|(id, names)| Entity {
            id: id.clone(),
            names,
        });
        entities.collect()
    }

    /// Changes the unit in each rule set where it has the figure.
    fn set(&mut self, id: &str, key: &str, change: &mut Change) -> Result<(), Refusal> {
        let mut refusal = Problem::new(format!("`{id}` cannot be changed, because it has errors"));
        let mut is_applied = false;
        for rule_set in self.rule_sets.clone() {
            let Some(file) = self.file(rule_set, id).cloned() else {
                continue;
            };
            match self.changed_file(&file, key, change) {
                Ok(None) => is_applied = true,
                Ok(Some(changed)) => {
                    is_applied = true;
                    self.layered.units[rule_set].insert(id.to_owned(), changed);
                    if rule_set == RuleSet::Crusades {
                        self.layered.to_borrow.remove(id);
                    }
                }
                Err(Refusal::NoSuchFigure(problem)) => refusal = problem,
                Err(bad_value) => return Err(bad_value),
            }
        }
        if is_applied {
            Ok(())
        } else {
            Err(Refusal::NoSuchFigure(refusal))
        }
    }
}

fn with_change(text: &str, key: &FileKey, change: &mut Change) -> Result<String, Refusal> {
    let value = change.new_value(key.current.as_deref(), key.precision)?;
    let value = key.as_written(value).map_err(Refusal::BadValue)?;
    if !tdf::can_hold(&value) {
        return Err(Refusal::BadValue(Problem::new(
            "a unit file cannot hold this value; expected one line with no `;`, `}` or comment",
        )));
    }
    tdf::with_value(text, |root| root.descend(&key.sections), &key.name, &value).ok_or_else(|| {
        let section = key
            .sections
            .last()
            .map_or("", String::as_str)
            .to_uppercase();
        let problem = Problem::new(format!("this unit has no [{section}] section for this key"));
        Refusal::NoSuchFigure(problem.help("a new section needs a unit file"))
    })
}
