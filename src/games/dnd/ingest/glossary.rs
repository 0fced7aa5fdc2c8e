//! Which class a name means: `Mago`, `MAGO` and `wizard` are one class.

use std::collections::HashMap;

use crate::games::dnd::rulebook::Names;
use crate::lookup::fold;

/// The names of the sample's classes and of those read so far. It holds no figure.
#[derive(Default)]
pub(super) struct Glossary {
    by_folded_name: HashMap<String, Names>,
}

impl Glossary {
    pub(super) fn learn(&mut self, names: &Names) {
        self.by_folded_name
            .insert(fold(&names.english), names.clone());
        for name in names.all() {
            self.by_folded_name
                .entry(fold(name))
                .or_insert_with(|| names.clone());
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&Names> {
        self.by_folded_name.get(&fold(name))
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// The names of a known class, or of a new one that is called `name`.
    pub(super) fn names(&self, name: &str) -> Names {
        let Some(mut names) = self.get(name).cloned() else {
            return Names {
                english: name.to_owned(),
                ..Names::default()
            };
        };
        // A table that says Guardião keeps that edition's word on its Portuguese pages.
        if names.other.as_deref().map(fold) == Some(fold(name)) {
            std::mem::swap(&mut names.portuguese, &mut names.other);
        }
        names
    }

    /// The ids of all known classes, in order.
    pub(super) fn ids(&self) -> Vec<String> {
        let mut ids: Vec<String> = self.by_folded_name.values().map(class_id).collect();
        ids.sort();
        ids.dedup();
        ids
    }
}

pub(super) fn class_id(names: &Names) -> String {
    names.english.to_lowercase()
}
