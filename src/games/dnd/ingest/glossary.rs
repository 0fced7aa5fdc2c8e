//! Which class a name means: `Mago`, `MAGO` and `wizard` are one class.

use std::collections::HashMap;

use super::layers::Definition;
use crate::games::dnd::rulebook::{Class, Names};
use crate::lookup::fold;

/// The names of the sample's classes and of those of earlier inputs, by each folded name. It holds no figure.
#[derive(Default)]
pub struct Glossary(HashMap<String, Names>);

impl Glossary {
    pub fn learn(&mut self, definitions: &[Definition<Class>]) {
        let classes = definitions
            .iter()
            .filter_map(|definition| definition.value.as_ref().ok());
        for class in classes {
            self.0.insert(fold(&class.id), class.names.clone());
            for name in class.names.all() {
                self.0
                    .entry(fold(name))
                    .or_insert_with(|| class.names.clone());
            }
        }
    }

    pub fn get(&self, name: &str) -> Option<&Names> {
        self.0.get(&fold(name))
    }

    /// The names of a known class, or of a new one that is called `name`.
    pub fn names(&self, name: &str) -> Names {
        let Some(mut names) = self.get(name).cloned() else {
            return Names {
                english: name.to_owned(),
                ..Names::default()
            };
        };
        // A table that says Guardião keeps that edition's word on its Portuguese pages.
        if names
            .other
            .as_deref()
            .is_some_and(|other| fold(other) == fold(name))
        {
            std::mem::swap(&mut names.portuguese, &mut names.other);
        }
        names
    }

    /// The ids of all known classes, in order.
    pub fn ids(&self) -> Vec<String> {
        let mut ids: Vec<String> = self.0.values().map(class_id).collect();
        ids.sort();
        ids.dedup();
        ids
    }
}

pub fn class_id(names: &Names) -> String {
    names.english.to_lowercase()
}
