//! Lays inputs over each other, entity by entity. Every game and pack does it through [`Layers`].
//!
//! An entity is a unit, an item, a class or a row of a pack's table. The rules are:
//!
//! - A later input replaces or removes an entity whole.
//! - One input may define an entity only once.
//! - Only the last definition of an entity is judged. So a later input mends a bad row, and a bad
//!   row hides the good one below it, whose figures are out of date.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::problem::{Log, Problem, shorten};
use crate::scope::Scope;
use crate::wording::some_of;

/// What [`Layers`] asks of an entity.
pub(crate) trait Layered: Sized {
    /// How the summary words an entity that a later input took away.
    const REMOVED: &'static str = "removed";

    /// Ids with the same key name the same entity.
    fn key(id: &str) -> String {
        id.to_owned()
    }

    /// Takes in a second definition from the same input. `false` makes the repeat an error.
    fn absorb(&mut self, _repeat: &Self) -> bool {
        false
    }
}

/// What an input says of an entity.
#[derive(Debug, Clone)]
pub(crate) enum Content<T> {
    /// The entity, read and checked.
    Sound(T),
    /// The errors that keep it from being used.
    Broken(Vec<Problem>),
    /// The entity is no part of the game, whatever earlier inputs say.
    Removed,
}

impl<T> Content<T> {
    /// `value`, unless there are errors.
    pub(crate) fn checked(value: T, errors: Vec<Problem>) -> Self {
        if errors.is_empty() {
            Self::Sound(value)
        } else {
            Self::Broken(errors)
        }
    }

    /// The entity, if it can be used.
    pub(crate) fn sound(&self) -> Option<&T> {
        match self {
            Self::Sound(value) => Some(value),
            Self::Broken(_) | Self::Removed => None,
        }
    }
}

/// One entity as one file defines it.
#[derive(Debug, Clone)]
pub(crate) struct Definition<T> {
    /// What messages and `--keep-going` call the entity.
    pub id: String,
    /// A problem with an empty message, which says where the definition stands.
    pub place: Problem,
    /// The entity, or why there is none.
    pub content: Content<T>,
    /// These are shown only if no later input replaces the entity.
    pub warnings: Vec<Problem>,
}

/// What one input did to the entities below it, as sets of ids.
#[derive(Debug, Default)]
pub(crate) struct Changes {
    /// Entities that an earlier input had too.
    pub replaced: BTreeSet<String>,
    /// Entities that no earlier input had.
    pub added: BTreeSet<String>,
    /// Entities that an earlier input had, and that this one took away.
    pub removed: BTreeSet<String>,
    /// The replaced or removed entities that had errors before.
    pub mended: BTreeSet<String>,
}

impl Changes {
    /// Adds what the same input did in another rule set. Each entity still counts once.
    pub(crate) fn merge(&mut self, other: Self) {
        self.replaced.extend(other.replaced);
        self.added.extend(other.added);
        self.removed.extend(other.removed);
        self.mended.extend(other.mended);
        self.added.retain(|id| !self.replaced.contains(id));
        self.removed.retain(|id| !self.replaced.contains(id));
    }

    /// Adds a line such as "mymod: 1 replaced, 0 added (items)" to the closing summary.
    /// An empty `plural` leaves out the last word.
    pub(crate) fn note<T: Layered>(&self, input_name: &str, plural: &str, log: &mut Log) {
        let mut line = format!(
            "{input_name}: {} replaced, {} added",
            self.replaced.len(),
            self.added.len()
        );
        if !self.removed.is_empty() {
            line += &format!(", {} {}", self.removed.len(), T::REMOVED);
        }
        if !plural.is_empty() {
            line += &format!(" ({plural})");
        }
        if !self.mended.is_empty() {
            line += &format!("; it mends the errors in {}", some_of(&self.mended));
        }
        log.note(line);
    }
}

/// The definition of an entity that counts so far.
#[derive(Debug, Clone)]
struct Top<T> {
    definition: Definition<T>,
    /// Where the same input defines the entity again.
    repeats: Vec<Problem>,
}

/// The entities of one kind, as the inputs so far leave them.
#[derive(Debug, Clone)]
pub(crate) struct Layers<T> {
    singular: String,
    plural: String,
    by_key: BTreeMap<String, Top<T>>,
}

impl<T: Layered> Layers<T> {
    /// The two words name the entities in messages: "class" and "classes".
    pub(crate) fn new(singular: &str, plural: &str) -> Self {
        Self {
            singular: singular.to_owned(),
            plural: plural.to_owned(),
            by_key: BTreeMap::new(),
        }
    }

    /// Whether no input has defined anything yet.
    pub(crate) fn is_empty(&self) -> bool {
        self.by_key.is_empty()
    }

    /// The definitions that count so far, in the order of their keys.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Definition<T>> {
        self.by_key.values().map(|top| &top.definition)
    }

    /// Lays one input over the earlier ones, and says in the summary what that changed.
    pub(crate) fn add(&mut self, input_name: &str, definitions: Vec<Definition<T>>, log: &mut Log) {
        let is_override = !self.is_empty() && !definitions.is_empty();
        let changes = self.lay(definitions);
        if is_override {
            changes.note::<T>(input_name, &self.plural, log);
        }
    }

    /// Lays one input over the earlier ones.
    pub(crate) fn lay(&mut self, definitions: Vec<Definition<T>>) -> Changes {
        let mut changes = Changes::default();
        for (key, top) in one_of_each(definitions) {
            let below = self.by_key.get(&key).map(|below| &below.definition.content);
            let id = &top.definition.id;
            let existed = matches!(below, Some(Content::Sound(_) | Content::Broken(_)));
            let was_broken = matches!(below, Some(Content::Broken(_)));
            let is_broken = matches!(top.definition.content, Content::Broken(_));
            match top.definition.content {
                Content::Sound(_) if existed => changes.replaced.insert(id.clone()),
                Content::Sound(_) => changes.added.insert(id.clone()),
                Content::Removed if existed => changes.removed.insert(id.clone()),
                Content::Removed | Content::Broken(_) => false,
            };
            if was_broken && !is_broken {
                changes.mended.insert(id.clone());
            }
            self.by_key.insert(key, top);
        }
        changes
    }

    /// The sound entities in the order of their keys. The others are logged as skipped in `scope`.
    pub(crate) fn finish(self, scope: &Scope, log: &mut Log) -> Vec<T> {
        self.report(scope, log);
        let mut entities = Vec::new();
        for top in self.by_key.into_values() {
            if let Content::Sound(entity) = top.definition.content {
                entities.push(entity);
            }
        }
        entities
    }

    /// Logs the errors and warnings of the definitions that count, in the order of their lines.
    fn report(&self, scope: &Scope, log: &mut Log) {
        let mut tops: Vec<&Top<T>> = self.by_key.values().collect();
        tops.sort_by_key(|top| {
            let place = &top.definition.place;
            (file_of(place), place.line().map(|line| line.number))
        });
        let mut overlapping_files = HashSet::new();
        for Top {
            definition,
            repeats,
        } in tops
        {
            log.warnings.extend_from_slice(&definition.warnings);
            let Content::Broken(errors) = &definition.content else {
                continue;
            };
            let mut errors = errors.clone();
            for repeat in repeats {
                let files = [file_of(&definition.place), file_of(repeat)];
                // Two copies of one table would otherwise give an error for each of their rows.
                if files[0] == files[1] || overlapping_files.insert(files) {
                    errors.push(defined_twice(&self.singular, definition, repeat));
                }
            }
            log.skip(scope, &definition.id, errors);
        }
    }
}

/// Reduces one input's definitions to one for each entity.
fn one_of_each<T: Layered>(definitions: Vec<Definition<T>>) -> BTreeMap<String, Top<T>> {
    let mut by_key: BTreeMap<String, Top<T>> = BTreeMap::new();
    for definition in definitions {
        let key = T::key(&definition.id);
        if let Some(first) = by_key.get_mut(&key) {
            first.add_repeat(definition);
        } else {
            let repeats = Vec::new();
            by_key.insert(
                key,
                Top {
                    definition,
                    repeats,
                },
            );
        }
    }
    by_key
}

impl<T: Layered> Top<T> {
    fn add_repeat(&mut self, repeat: Definition<T>) {
        let first = &mut self.definition;
        let agrees = match (&mut first.content, &repeat.content) {
            (Content::Sound(entity), Content::Sound(other)) => entity.absorb(other),
            (Content::Removed, Content::Removed) => true,
            _ => false,
        };
        if agrees {
            return;
        }
        let mut errors = Vec::new();
        if let Content::Broken(earlier) = &mut first.content {
            errors = std::mem::take(earlier);
        }
        if let Content::Broken(later) = repeat.content {
            errors.extend(later);
        }
        first.content = Content::Broken(errors);
        self.repeats.push(repeat.place);
    }
}

fn defined_twice<T>(singular: &str, first: &Definition<T>, repeat: &Problem) -> Problem {
    let mut first_place = file_of(&first.place).to_owned();
    if let Some(line) = first.place.line() {
        first_place += &format!(":{}", line.number);
    }
    let help = if file_of(&first.place) == file_of(repeat) {
        "remove one of the two, or give it another id"
    } else {
        "remove one file, or give the two as separate inputs so that the later one overrides"
    };
    let id = shorten(&first.id);
    repeat
        .with_message(format!(
            "the {singular} `{id}` is defined twice: first at {first_place}"
        ))
        .help(help)
}

fn file_of(place: &Problem) -> &str {
    place.file().unwrap_or_default()
}
