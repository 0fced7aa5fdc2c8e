//! The one value that every format shows: causes, and then their consequences.

use std::collections::BTreeMap;
use std::fmt::Debug;

use serde::Serialize;

use super::{Change, Figure, Name, Phrase, RowChange};
use crate::output::file_stem;
use crate::scope::Scope;

#[derive(Debug)]
pub(crate) struct Report {
    pub old: String,
    pub new: String,
    /// What a reader must know of the comparison itself.
    pub notes: Vec<Phrase>,
    pub sections: Vec<Section>,
    pub has_changes: bool,
    /// How many games or rule sets both sides have tables of.
    pub compared: usize,
    /// The live figures in the keeper's pages and notes that differ between the two sides.
    pub moved_figures: Vec<MovedFigure>,
}

/// A `{{ figure }}` in the keeper's text that a patch moves.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct MovedFigure {
    /// Within the project: `pages/trolls.md`.
    pub file: String,
    pub line: usize,
    pub expression: String,
    /// As the page shows it. A card, a comparison, a battle or a table has no such text.
    pub old: Option<String>,
    pub new: Option<String>,
    /// The new data cannot give it, as when its unit was removed.
    pub is_lost: bool,
}

impl Report {
    pub(crate) fn new(old: &str, new: &str) -> Self {
        Self {
            old: old.to_owned(),
            new: new.to_owned(),
            notes: Vec::new(),
            sections: Vec::new(),
            has_changes: false,
            compared: 0,
            moved_figures: Vec::new(),
        }
    }

    /// Says that only the old version has a game, a rule set or a table.
    pub(crate) fn note_only_in_old(&mut self, what: &str) {
        self.notes.push(Phrase::message(
            "diff-note-only-old",
            [("what", what.into())],
        ));
        self.has_changes = true;
    }

    /// Says once which tables and columns are newer than the release that built one side.
    pub(crate) fn note_never_written(&mut self, what: Vec<String>) {
        let note = Phrase::message(
            "diff-note-never-written",
            [("what", Phrase::Text(what.join("; ")))],
        );
        if !what.is_empty() && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Says that only the new version has a game, a rule set or a table.
    pub(crate) fn note_only_in_new(&mut self, what: &str) {
        self.notes.push(Phrase::message(
            "diff-note-only-new",
            [("what", what.into())],
        ));
        self.has_changes = true;
    }
}

/// One game, or one rule set of it, in which something changed.
#[derive(Debug)]
pub(crate) struct Section {
    pub game: String,
    pub old_rules: Option<String>,
    pub new_rules: Option<String>,
    pub explanation: Explanation,
    pub tables: Vec<TableCounts>,
}

impl Section {
    /// The new side's: `dnd`, `kingdoms/crusades`.
    pub(crate) fn scope(&self) -> Scope {
        Scope::new(&self.game, self.new_rules.as_deref())
    }

    /// The id of its heading in a page: `kingdoms-crusades`.
    pub(crate) fn anchor(&self) -> String {
        self.scope().to_string().replace('/', "-")
    }

    /// The id of one of its entries in a page: `kingdoms-crusades-unit-arasword`.
    pub(crate) fn anchor_of(&self, entry: &Entry) -> String {
        format!(
            "{}-{}-{}",
            self.anchor(),
            file_stem(&entry.kind),
            file_stem(&entry.id)
        )
    }
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct TableCounts {
    pub name: String,
    pub added: usize,
    pub removed: usize,
    pub changed: usize,
    pub added_columns: Vec<String>,
    pub removed_columns: Vec<String>,
}

/// What a game makes of its changed rows.
#[derive(Debug, Default)]
pub(crate) struct Explanation {
    /// The outcome in a sentence or two, which say so when nothing follows.
    pub summary: Vec<Phrase>,
    pub entries: Vec<Entry>,
    pub consequences: Vec<Consequence>,
    /// The largest moves that change no outcome, the largest first.
    pub moves: Vec<Consequence>,
    /// Each [`Phrase::Mark`] that the text may hold, and the sentence that explains it.
    pub legend: Vec<(&'static str, Phrase)>,
    /// Tables that mean nothing to readers, so the report does not count their rows.
    pub unlisted_tables: &'static [&'static str],
    /// The game's own messages, as `GameData::templates` gives them, for a game read from tables.
    pub templates: Vec<crate::input::SourceFile>,
    /// The counts of the table that the comparison left to the game.
    pub deferred_counts: Option<TableCounts>,
    /// It is there if `consequences` holds only some of the flips.
    pub overflow: Option<Overflow>,
}

/// More flips than a person could read, or than fit in memory as words.
#[derive(Debug)]
pub(crate) struct Overflow {
    /// Every flip of a duel or of a verdict by cost, also those in `consequences`.
    pub all: Box<dyn AllFlips>,
    /// How many flips `consequences` lacks, by their first cause.
    pub unlisted: BTreeMap<Option<Cause>, usize>,
}

/// Flips that are put into words only when they are asked for.
pub(crate) trait AllFlips: Debug + Send + Sync {
    fn count(&self) -> usize;

    fn get(&self, index: usize) -> Consequence;
}

impl Explanation {
    /// How many flips of each kind there are.
    pub(crate) fn flip_counts(&self) -> BTreeMap<String, usize> {
        let mut counts = BTreeMap::new();
        for flip in self
            .consequences
            .iter()
            .filter_map(|found| found.flip.as_ref())
        {
            if self.overflow.is_none() || flip.kind == Flip::BATTLE {
                *counts.entry(flip.kind.clone()).or_default() += 1;
            }
        }
        if let Some(Overflow { all, .. }) = &self.overflow {
            for flip in (0..all.count()).filter_map(|index| all.get(index).flip) {
                *counts.entry(flip.kind).or_default() += 1;
            }
        }
        counts
    }

    /// How many flips with this first cause `consequences` lacks.
    pub(crate) fn unlisted(&self, cause: Option<Cause>) -> usize {
        let overflow = self.overflow.as_ref();
        overflow
            .and_then(|overflow| overflow.unlisted.get(&cause))
            .map_or(0, |&count| count)
    }
}

impl TableCounts {
    pub(crate) fn is_empty(&self) -> bool {
        self.added + self.removed + self.changed == 0
            && self.added_columns.is_empty()
            && self.removed_columns.is_empty()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Added,
    Removed,
    Changed,
}

impl Status {
    pub(crate) fn of(row: &RowChange<'_>) -> Self {
        match (row.old, row.new) {
            (None, _) => Self::Added,
            (_, None) => Self::Removed,
            _ => Self::Changed,
        }
    }
}

/// A unit, item, class or rule that was added, removed or changed.
#[derive(Debug)]
pub(crate) struct Entry {
    /// `unit`, `item`, or the name of its table.
    pub kind: String,
    pub id: String,
    /// A [`Phrase::Name`] where the entity can have a page.
    pub name: Phrase,
    pub status: Status,
    /// The main figures of one that was added or removed.
    pub about: Option<Phrase>,
    pub changes: Vec<Change>,
    /// More fields for its object in JSON.
    pub fields: serde_json::Map<String, serde_json::Value>,
}

impl Entry {
    pub(crate) fn new(kind: &str, name: Name, status: Status) -> Self {
        Self {
            kind: kind.to_owned(),
            id: name.id.clone(),
            name: name.into(),
            status,
            about: None,
            fields: serde_json::Map::new(),
            changes: Vec::new(),
        }
    }

    /// `None` for a rule, or a row of a table with no names.
    pub(crate) fn entity(&self) -> Option<&Name> {
        if let Phrase::Name(name) = &self.name {
            Some(name)
        } else {
            None
        }
    }
}

/// A change, by its place in [`Explanation::entries`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cause {
    pub entry: usize,
    pub change: usize,
}

/// Something that follows from changes. It is shown once, under its first cause.
#[derive(Debug)]
pub(crate) struct Consequence {
    /// Empty where the tables hold none, as when only a table of results was compared.
    pub causes: Vec<Cause>,
    /// Whom it happens to: the entity of the first cause.
    pub subject: Option<Name>,
    /// A predicate: "now loses the duel to Warrior".
    pub text: Phrase,
    /// The other party, and the same event from its side.
    pub counterpart: Option<(Name, Phrase)>,
    pub flip: Option<Flip>,
    pub verdict: Option<VerdictFlip>,
}

impl Consequence {
    pub(crate) fn new(causes: Vec<Cause>, text: Phrase) -> Self {
        Self {
            causes,
            subject: None,
            text,
            counterpart: None,
            flip: None,
            verdict: None,
        }
    }
}

/// A verdict between two entities that changed.
#[derive(Debug, Serialize)]
pub(crate) struct Flip {
    /// `duel`, the game's word for cost, or [`Self::BATTLE`].
    pub kind: String,
    /// The lesser id, from whose side `old` and `new` are.
    pub a: String,
    pub b: String,
    pub old: String,
    pub new: String,
    /// The marks that the pair has on either side.
    pub unconfirmed: bool,
    pub partial: bool,
    /// Whether the verdict rests on a placeholder cost.
    pub placeholder: bool,
}

impl Flip {
    /// The kind of a flipped battle.
    pub(crate) const BATTLE: &str = "battle";
}

/// A cell of a pack's `verdict` column that changed.
#[derive(Debug, Serialize)]
pub(crate) struct VerdictFlip {
    pub table: String,
    /// The row's key, by column.
    pub key: std::collections::BTreeMap<String, Figure>,
    pub column: String,
    pub old: Figure,
    pub new: Figure,
}
