//! The inputs, one over another, unit by unit.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::definition::Definition;
use super::layer::Layer;
use super::shadows::Shadows;
use super::some_of;
use crate::input::Input;
use crate::problem::{Log, Problem};

const STANDARD: usize = 0;
const CRUSADES: usize = 1;

/// By id.
pub type Definitions = BTreeMap<String, Arc<Definition>>;

#[derive(Default)]
pub struct Stack<'a> {
    /// What each rule set's own folder holds, masks too.
    sets: [Definitions; 2],
    /// What the inputs after the first gave, to tell at the end which of it had no effect.
    mods: Vec<(&'a Input, Layer)>,
}

impl<'a> Stack<'a> {
    /// The rule sets so far, or else `standard`.
    pub fn present(&self) -> Vec<usize> {
        let present: Vec<usize> = (0..self.sets.len())
            .filter(|&set| !self.sets[set].is_empty())
            .collect();
        if present.is_empty() {
            vec![STANDARD]
        } else {
            present
        }
    }

    pub fn push(&mut self, input: &'a Input, layer: Layer, log: &mut Log) {
        let is_mod = self.sets.iter().any(|set| !set.is_empty());
        let had_standard = !self.sets[STANDARD].is_empty();
        let earlier_ids: BTreeSet<String> = self
            .resolve()
            .into_iter()
            .flat_map(BTreeMap::into_keys)
            .collect();
        let (mut given, mut removed) = (BTreeSet::new(), BTreeSet::new());
        // One mask can go to both rule sets, and is idle only if it masks nothing in either.
        let mut is_mask_idle = BTreeMap::new();
        for (set, definitions) in layer.sets.iter().enumerate() {
            let by_file_name = self.ids_by_file_name(set);
            for definition in definitions {
                // An empty or broken file cannot be trusted to name its unit, but the file that it replaces can.
                let mut ids = match definition.unit() {
                    Some(_) => Vec::new(),
                    None => by_file_name
                        .get(&definition.stem)
                        .cloned()
                        .unwrap_or_default(),
                };
                if definition.is_mask() {
                    removed.extend(ids.iter().filter(|id| earlier_ids.contains(*id)).cloned());
                    *is_mask_idle.entry(&definition.origin.shown).or_insert(true) &= ids.is_empty();
                }
                if ids.is_empty() || definition.is_mask() || earlier_ids.contains(&definition.id) {
                    ids.push(definition.id.clone());
                }
                given.extend(definition.unit().map(|unit| &unit.id));
                self.sets[set].extend(ids.into_iter().map(|id| (id, Arc::clone(definition))));
            }
        }
        for (shown, _) in is_mask_idle
            .into_iter()
            .filter(|(shown, is_idle)| *is_idle && !layer.hiding.contains(*shown))
        {
            let problem =
                Problem::new("this file is empty, but there is no unit of its name for it to mask");
            log.warn(
                problem.in_file(shown).help(
                    "restore the file, or give the game that it modifies as an earlier input",
                ),
            );
        }
        if is_mod {
            let replaced = given.iter().filter(|id| earlier_ids.contains(**id)).count();
            let removed = match removed.iter().filter(|id| !given.contains(id)).count() {
                0 => String::new(),
                number => format!(", {number} removed"),
            };
            log.note(format!(
                "{}: {replaced} replaced, {} added{removed}",
                input.name(),
                given.len() - replaced
            ));
            self.report_standard_only(input, &layer, had_standard, log);
            self.mods.push((input, layer));
        }
    }

    /// The units that a file of each name would replace in `set`.
    fn ids_by_file_name(&self, set: usize) -> HashMap<String, Vec<String>> {
        let mut ids: HashMap<String, Vec<String>> = HashMap::new();
        for (id, definition) in self.sets[..=set].iter().flatten() {
            for name in BTreeSet::from([id, &definition.stem]) {
                ids.entry(name.clone()).or_default().push(id.clone());
            }
        }
        ids
    }

    /// Says which of a mod's `units/` files do not reach Crusades, which has its own.
    fn report_standard_only(
        &self,
        input: &Input,
        layer: &Layer,
        had_standard: bool,
        log: &mut Log,
    ) {
        let also_given: BTreeSet<&String> = layer.sets[CRUSADES]
            .iter()
            .map(|definition| &definition.id)
            .collect();
        let is_shadowed =
            |id: &String| self.sets[CRUSADES].contains_key(id) && !also_given.contains(id);
        let files: Vec<&String> = layer.sets[STANDARD]
            .iter()
            .filter(|own| is_shadowed(&own.id))
            .map(|own| &own.origin.file)
            .collect();
        if files.is_empty() {
            return;
        }
        let message = format!(
            "shadowed by unitscb/, with no effect on the crusades rules: {}",
            some_of(files.into_iter())
        );
        if had_standard {
            log.note(format!("{}: {message}", input.name()));
        } else {
            let help = "the earlier inputs hold only the crusades rules; to change those, put the files in unitscb/";
            log.warn(Problem::new(message).in_file(&input.label).help(help));
        }
    }

    pub fn report_shadowed_mods(&self, log: &mut Log) {
        let mut shadows = Shadows::default();
        for (input, layer) in &self.mods {
            // A file that went to both rule sets is shadowed only if it lost in both.
            let mut outcomes: BTreeMap<&String, Vec<_>> = BTreeMap::new();
            for (set, definitions) in self.sets.iter().zip(&layer.sets) {
                for own in definitions {
                    let winner = set.get(&own.id).filter(|winner| winner.text != own.text);
                    outcomes.entry(&own.origin.file).or_default().push(winner);
                }
            }
            for (file, winners) in outcomes {
                if let Some([winner, ..]) =
                    winners.into_iter().collect::<Option<Vec<_>>>().as_deref()
                {
                    shadows.add(
                        &input.label,
                        file,
                        format!("{}, in a later input", winner.origin.shown),
                    );
                }
            }
        }
        shadows.report(log);
    }

    /// Each rule set as the game sees it: Crusades, if there is one, falls back to standard, and masked units are gone.
    pub fn resolve(&self) -> [Definitions; 2] {
        let [standard, own] = &self.sets;
        let is_masked =
            |definition: &Definition| own.get(&definition.stem).is_some_and(|file| file.is_mask());
        let fallback = standard
            .iter()
            .filter(|(_, definition)| !own.is_empty() && !is_masked(definition));
        let crusades = fallback
            .chain(own)
            .map(|(id, definition)| (id.clone(), Arc::clone(definition)))
            .collect();
        [standard.clone(), crusades].map(|mut set: Definitions| {
            set.retain(|_, definition| !definition.is_mask());
            set
        })
    }
}
