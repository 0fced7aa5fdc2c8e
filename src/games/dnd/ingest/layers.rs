//! Inputs laid over each other, entity by entity.

use std::collections::BTreeMap;

use crate::games::dnd::ID;
use crate::lookup::fold;
use crate::problem::{Log, Problem};
use crate::scope::Scope;

/// The most classes, and the most bonuses.
const MAX_ENTITIES: usize = 5_000;

/// One class or bonus as one file defines it.
pub struct Definition<T> {
    pub id: String,
    /// A problem with no message yet, which says where the definition stands.
    pub place: Problem,
    pub value: Result<T, Vec<Problem>>,
}

impl<T> Definition<T> {
    fn problem(&self, message: String) -> Problem {
        Problem {
            message,
            ..self.place.clone()
        }
    }

    fn address(&self) -> String {
        match (&self.place.location, self.place.line()) {
            (Some(location), Some(line)) => format!("{}:{}", location.file, line.number),
            _ => String::new(),
        }
    }
}

pub struct Layers<T> {
    singular: &'static str,
    plural: &'static str,
    /// By folded id, so that `Blood Hunter` replaces `blood-hunter`. An entity with errors has no value.
    entities: BTreeMap<String, (String, Option<T>)>,
}

impl<T> Layers<T> {
    pub fn new(singular: &'static str, plural: &'static str) -> Self {
        Self {
            singular,
            plural,
            entities: BTreeMap::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entities.is_empty()
    }

    /// Lays one input's definitions over the earlier ones.
    pub fn add(&mut self, input: &str, definitions: Vec<Definition<T>>, log: &mut Log) {
        if let Some(excess) = definitions.get(MAX_ENTITIES) {
            return log.error(excess.problem(format!(
                "too many {}; expected at most {MAX_ENTITIES}",
                self.plural
            )));
        }
        let earlier = self.entities.len();
        let mut addresses: BTreeMap<String, String> = BTreeMap::new();
        for definition in definitions {
            let key = fold(&definition.id);
            let repeat = addresses
                .get(&key)
                .map(|first| self.defined_twice(&definition, first));
            addresses
                .entry(key.clone())
                .or_insert_with(|| definition.address());
            let value = definition
                .value
                .map_err(|problems| log.entity_errors.extend(problems))
                .ok();
            self.entities
                .insert(key, (definition.id, value.filter(|_| repeat.is_none())));
            log.entity_errors.extend(repeat);
        }
        if earlier > 0 && !addresses.is_empty() {
            let added = self.entities.len() - earlier;
            log.note(format!(
                "{input}: {} replaced, {added} added ({})",
                addresses.len() - added,
                self.plural
            ));
        }
    }

    fn defined_twice(&self, second: &Definition<T>, first: &str) -> Problem {
        second
            .problem(format!(
                "the {} `{}` is defined twice in one input; it is also at {first}",
                self.singular, second.id
            ))
            .help("remove one, or give the files as separate inputs, so that the later overrides the earlier")
    }

    /// The sound entities, in the order of their ids.
    pub fn finish(self, log: &mut Log) -> Vec<T> {
        let by_id: BTreeMap<String, Option<T>> = self.entities.into_values().collect();
        by_id
            .iter()
            .filter(|(_, value)| value.is_none())
            .for_each(|(id, _)| log.skip(&Scope::of_game(ID), id, []));
        by_id.into_values().flatten().collect()
    }
}
