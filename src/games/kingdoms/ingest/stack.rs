//! Lays the inputs over each other in each rule set, with what only Kingdoms adds to [`Layers`]:
//! masks and broken files go by their file's name, and a mod's lost files get a warning.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::definition::Definition;
use super::layer::Layer;
use super::shadows::Shadows;
use crate::games::kingdoms::rule_set::{PerRuleSet, RuleSet, Units};
use crate::games::kingdoms::unit_file::{UnitFile, stem};
use crate::input::Input;
use crate::input::layers::{Changes, Content, Layers};
use crate::problem::{Log, Problem};
use crate::wording::some_of;

pub(super) struct Stack<'a> {
    /// What each rule set's own folder holds, masks too.
    layers: PerRuleSet<Layers<UnitFile>>,
    /// The inputs that lie over others.
    mods: Vec<Mod<'a>>,
    /// A warning for each mask that masks nothing.
    idle_masks: Vec<Problem>,
}

struct Mod<'a> {
    input: &'a Input,
    layer: Layer,
}

/// The result of layering, before Crusades borrows anything.
pub(super) struct Layered {
    pub units: PerRuleSet<Units>,
    /// The standard units, sound or not, that Crusades neither defines nor masks.
    pub to_borrow: BTreeSet<String>,
}

impl<'a> Stack<'a> {
    pub(super) fn new() -> Self {
        Self {
            layers: PerRuleSet {
                standard: Layers::new("unit", "units"),
                crusades: Layers::new("unit", "units"),
            },
            mods: Vec::new(),
            idle_masks: Vec::new(),
        }
    }

    /// The rule sets that have any file so far.
    pub(super) fn rule_sets(&self) -> Vec<RuleSet> {
        let all = RuleSet::ALL.into_iter();
        all.filter(|&each| !self.layers[each].is_empty()).collect()
    }

    pub(super) fn push(&mut self, input: &'a Input, layer: Layer, log: &mut Log) {
        let earlier_rule_sets = self.rule_sets();
        let earlier_ids = self.ids();
        let borrowed = self.ids_to_borrow();
        let mut changes = Changes::default();
        let mut used_masks = HashSet::new();
        for rule_set in RuleSet::ALL {
            let definitions = self.with_targets(rule_set, &layer, &mut used_masks);
            for mask in definitions.iter().filter(|each| is_mask(each)) {
                if borrowed.contains(&mask.id) {
                    changes.removed.insert(mask.id.clone());
                }
            }
            changes.merge(self.layers[rule_set].lay(definitions));
        }
        self.idle_masks.extend(idle_masks(&layer, &used_masks));

        let is_empty = RuleSet::ALL
            .iter()
            .all(|&each| layer.definitions[each].is_empty());
        if earlier_rule_sets.is_empty() || is_empty {
            return;
        }
        // To a reader, a unit that is new in only one rule set is no new unit.
        let replaced = changes.added.intersection(&earlier_ids).cloned().collect();
        changes.merge(Changes {
            replaced,
            ..Changes::default()
        });
        changes.note::<UnitFile>(input.name(), "", log);
        let had_standard = earlier_rule_sets.contains(&RuleSet::Standard);
        self.report_standard_only(input, &layer, had_standard, log);
        self.mods.push(Mod { input, layer });
    }

    /// The ids of every unit so far, in either rule set.
    fn ids(&self) -> BTreeSet<String> {
        let all = self
            .layers
            .standard
            .iter()
            .chain(self.layers.crusades.iter());
        let units = all.filter(|definition| !is_mask(definition));
        units.map(|definition| definition.id.clone()).collect()
    }

    fn ids_to_borrow(&self) -> BTreeSet<String> {
        let mut ids = BTreeSet::new();
        if self.layers.crusades.is_empty() {
            return ids;
        }
        let own = by_id(&self.layers.crusades);
        for definition in self.layers.standard.iter().filter(|each| !is_mask(each)) {
            let namesake = own.get(stem(file_of(definition)).as_str());
            let is_masked = namesake.is_some_and(|namesake| is_mask(namesake));
            if !is_masked && !own.contains_key(definition.id.as_str()) {
                ids.insert(definition.id.clone());
            }
        }
        ids
    }

    /// The layer's definitions for one rule set, each under the id of the unit that it replaces.
    ///
    /// An empty or broken file cannot be trusted to name its unit, but the earlier file of the
    /// same name can.
    fn with_targets(
        &self,
        rule_set: RuleSet,
        layer: &Layer,
        used_masks: &mut HashSet<String>,
    ) -> Vec<Definition> {
        let given = &layer.definitions[rule_set];
        let defined: HashSet<&String> = given
            .iter()
            .filter(|definition| !is_mask(definition))
            .map(|definition| &definition.id)
            .collect();
        let ids_by_stem = self.ids_by_stem(rule_set);
        let mut definitions = Vec::new();
        for definition in given {
            let replaced = ids_by_stem.get(&stem(file_of(definition)));
            let mut ids = match (&definition.content, replaced) {
                (Content::Sound(_), _) | (_, None) => BTreeSet::new(),
                (_, Some(replaced)) => replaced.clone(),
            };
            if is_mask(definition) {
                if !ids.is_empty() {
                    used_masks.insert(file_of(definition).to_owned());
                }
                ids.insert(definition.id.clone());
                ids.retain(|id| !defined.contains(id));
            } else {
                ids.retain(|id| !defined.contains(id));
                if ids.is_empty() || ids_by_stem.contains_key(&definition.id) {
                    ids.insert(definition.id.clone());
                }
            }
            for id in ids {
                definitions.push(Definition {
                    id,
                    ..definition.clone()
                });
            }
        }
        definitions
    }

    /// The units that a file of each stem would replace in `rule_set`, borrowed ones too.
    fn ids_by_stem(&self, rule_set: RuleSet) -> HashMap<String, BTreeSet<String>> {
        let mut ids: HashMap<String, BTreeSet<String>> = HashMap::new();
        for lower in RuleSet::ALL.into_iter().filter(|&each| each <= rule_set) {
            for definition in self.layers[lower].iter() {
                for name in [definition.id.clone(), stem(file_of(definition))] {
                    ids.entry(name).or_default().insert(definition.id.clone());
                }
            }
        }
        ids
    }

    /// Says which of a mod's standard units do not reach Crusades, which has its own.
    fn report_standard_only(
        &self,
        input: &Input,
        layer: &Layer,
        had_standard: bool,
        log: &mut Log,
    ) {
        let mut crusades_keeps = by_id(&self.layers.crusades);
        for definition in &layer.definitions.crusades {
            crusades_keeps.remove(definition.id.as_str());
        }
        let mut files = Vec::new();
        for definition in &layer.definitions.standard {
            if crusades_keeps.contains_key(definition.id.as_str()) {
                files.push(path_in_game(definition));
            }
        }
        if files.is_empty() {
            return;
        }
        let names = some_of(files);
        let message =
            format!("shadowed by unitscb/, with no effect on the crusades rules: {names}");
        if had_standard {
            log.note(format!("{}: {message}", input.name()));
        } else {
            let help = "the earlier inputs hold only the crusades rules; \
                        to change those, put the files in unitscb/";
            log.warn(Problem::new(message).in_file(&input.label).help(help));
        }
    }

    /// Warns of each file of a mod that a later input replaces with something else.
    fn report_shadowed_mods(&self, log: &mut Log) {
        let mut shadows = Shadows::default();
        for each in &self.mods {
            let mut winners = BTreeMap::new();
            // A file that went to both rule sets is shadowed only if it lost in both.
            let mut in_effect = HashSet::new();
            for rule_set in RuleSet::ALL {
                let top = by_id(&self.layers[rule_set]);
                for own in &each.layer.definitions[rule_set] {
                    match top.get(own.id.as_str()) {
                        Some(&winner) if !is_same_file(own, winner) => {
                            winners.entry(path_in_game(own)).or_insert(winner);
                        }
                        _ => {
                            in_effect.insert(path_in_game(own));
                        }
                    }
                }
            }
            winners.retain(|path, _| !in_effect.contains(path));
            for (path, winner) in winners {
                let cause = format!("{}, in a later input", file_of(winner));
                shadows.add(&each.input.label, path, cause);
            }
        }
        shadows.report(log);
    }

    /// Logs the faults of the files that are still on top, and returns the sound units.
    pub(super) fn finish(self, log: &mut Log) -> Layered {
        // With no unit of this game at all, the masks are another game's.
        if !self.ids().is_empty() {
            log.warnings.extend_from_slice(&self.idle_masks);
        }
        self.report_shadowed_mods(log);
        let to_borrow = self.ids_to_borrow();
        let mut own_log = Log::default();
        let units = PerRuleSet {
            standard: finish(self.layers.standard, RuleSet::Standard, &mut own_log),
            crusades: finish(self.layers.crusades, RuleSet::Crusades, &mut own_log),
        };
        // Both rule sets may use one file, whose faults are then shown once.
        log.warnings.extend(without_repeats(own_log.warnings));
        log.entity_errors
            .extend(without_repeats(own_log.entity_errors));
        log.skipped.extend(own_log.skipped);
        Layered { units, to_borrow }
    }
}

fn finish(layers: Layers<UnitFile>, rule_set: RuleSet, log: &mut Log) -> Units {
    let files = layers.finish(&rule_set.scope(), log).into_iter();
    files.map(|file| (file.unit.id.clone(), file)).collect()
}

fn without_repeats(mut problems: Vec<Problem>) -> Vec<Problem> {
    let mut seen = HashSet::new();
    problems.retain(|problem| seen.insert(problem.to_string()));
    problems
}

/// One mask can go to both rule sets, and is idle only if it masks nothing in either.
fn idle_masks(layer: &Layer, used_masks: &HashSet<String>) -> Vec<Problem> {
    let mut warnings = Vec::new();
    let all = layer
        .definitions
        .standard
        .iter()
        .chain(&layer.definitions.crusades);
    let masks: BTreeSet<&str> = all.filter(|each| is_mask(each)).map(file_of).collect();
    for file in masks {
        if !used_masks.contains(file) && !layer.hiding.contains(file) {
            let message = "this file is empty, but there is no unit of its name for it to mask";
            let help = "restore the file, or give the game that it modifies as an earlier input";
            warnings.push(Problem::new(message).in_file(file).help(help));
        }
    }
    warnings
}

fn by_id(layers: &Layers<UnitFile>) -> HashMap<&str, &Definition> {
    layers.iter().map(|each| (each.id.as_str(), each)).collect()
}

fn is_mask(definition: &Definition) -> bool {
    matches!(definition.content, Content::Removed)
}

/// The path of a definition's file, as the user would type it.
fn file_of(definition: &Definition) -> &str {
    definition.place.file().unwrap_or_default()
}

/// The shorter path that a sound unit has in the game's folder, for a list of several.
fn path_in_game(definition: &Definition) -> &str {
    match definition.content.sound() {
        Some(file) => &file.origin.file,
        None => file_of(definition),
    }
}

fn is_same_file(a: &Definition, b: &Definition) -> bool {
    match (&a.content, &b.content) {
        (Content::Sound(a), Content::Sound(b)) => a.bytes == b.bytes || a.text() == b.text(),
        (Content::Removed, Content::Removed) => true,
        _ => file_of(a) == file_of(b),
    }
}
