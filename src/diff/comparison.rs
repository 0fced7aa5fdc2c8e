//! Two sides, paired game by game and rule set by rule set, and what a game is given to explain.

use std::collections::BTreeSet;

use super::report::{Section, TableCounts};
use super::side::{Extent, Side, TableFile};
use super::tables::{CsvText, TableDiff, gather};
use super::{Better, Change, Entry, Explanation, Phrase, Report, RowChange, Rows, Status};
use crate::games::{GAMES, Game};
use crate::lookup;
use crate::problem::{Problem, Result};
use crate::table::Schema;

#[derive(Debug, Default)]
pub struct Pairing<'a> {
    /// The old side's rule set and the new side's. Otherwise namesakes are paired, or each side's only one.
    pub between: Option<(&'a str, &'a str)>,
    /// Only this game.
    pub game: Option<&'a str>,
    /// Entities to leave out, with every row whose key names one.
    pub hidden: &'a [&'a str],
    /// Every changed cell, in place of each game's explanation.
    pub cells: bool,
}

/// The rule sets of the old side and of the new.
type RulePair<'a> = [Option<&'a str>; 2];

pub fn compare(old: &Side<'_>, new: &Side<'_>, pairing: &Pairing<'_>) -> Result<Report> {
    let (old_label, new_label) = (old.label.to_owned(), new.label.to_owned());
    let mut report = Report {
        old: old_label,
        new: new_label,
        notes: vec![],
        sections: vec![],
        has_changes: false,
        compared: 0,
    };
    if let Some((was, is)) = old.method.zip(new.method).filter(|(was, is)| was != is) {
        let versions = [
            ("old", Phrase::Number(was.into())),
            ("new", Phrase::Number(is.into())),
        ];
        report
            .notes
            .push(Phrase::message("diff-note-method", versions));
    }
    let mut outcomes = Vec::new();
    for &game in GAMES
        .iter()
        .filter(|game| pairing.game.is_none_or(|only| only == game.id()))
    {
        for rules in pair_rule_sets(game.id(), [old, new], pairing, &mut report)? {
            outcomes.push(
                Comparison::new(game, [old, new], rules, &mut report).and_then(|mut comparison| {
                    comparison.drop_rows(pairing.hidden, |_| true);
                    report.compared += usize::from(!comparison.tables.is_empty());
                    comparison.into_section(pairing.cells)
                }),
            );
        }
    }
    report.sections = gather(outcomes)?.into_iter().flatten().collect();
    report.has_changes |= !report.sections.is_empty();
    if report.compared == 0 {
        return Err(Problem::new(format!("{} and {} have no table in common", old.label, new.label))
            .help("expected two versions of one game; to compare rule sets, use --between standard,crusades")
            .into());
    }
    Ok(report)
}

pub fn scope(game: &str, rules: Option<&str>) -> String {
    rules.map_or_else(|| game.to_owned(), |rules| format!("{game}/{rules}"))
}

fn pair_rule_sets<'a>(
    game: &str,
    sides: [&'a Side<'_>; 2],
    pairing: &Pairing<'a>,
    report: &mut Report,
) -> Result<Vec<RulePair<'a>>> {
    let sets = sides.map(|side| side.rule_sets(game));
    if let Some(between) = pairing.between {
        if sets.iter().flatten().all(Option::is_none) {
            return Ok(Vec::new());
        }
        let check = |side: usize, name: &str| {
            let help = format!(
                "{} has: {}",
                sides[side].label,
                sets[side]
                    .iter()
                    .flatten()
                    .copied()
                    .collect::<Vec<_>>()
                    .join(", ")
            );
            let known = sets[side]
                .iter()
                .copied()
                .flatten()
                .find(|known| known.eq_ignore_ascii_case(name));
            Ok(known.ok_or_else(|| lookup::unknown("rule set", name, []).help(help))?)
        };
        let names = gather([check(0, between.0), check(1, between.1)])?;
        return Ok(vec![[Some(names[0]), Some(names[1])]]);
    }
    if let ([old], [new]) = (&Vec::from_iter(&sets[0])[..], &Vec::from_iter(&sets[1])[..]) {
        return Ok(vec![[**old, **new]]);
    }
    for (own, other) in [(0, 1), (1, 0)]
        .into_iter()
        .filter(|&(_, other)| sides[other].extent == Extent::Whole)
    {
        for &rules in sets[own].difference(&sets[other]) {
            report.note_unpaired(own, &scope(game, rules));
        }
    }
    Ok(sets[0]
        .intersection(&sets[1])
        .map(|&rules| [rules; 2])
        .collect())
}

impl Report {
    fn note_unpaired(&mut self, side: usize, what: &str) {
        self.notes.push(Phrase::message(
            ["diff-note-only-old", "diff-note-only-new"][side],
            [("what", what.into())],
        ));
        self.has_changes = true;
    }
}

/// The changed rows of one game, or of one rule set of it.
pub struct Comparison<'a> {
    game: &'static dyn Game,
    sides: [&'a Side<'a>; 2],
    rules: RulePair<'a>,
    tables: Vec<(&'static Schema, TableDiff)>,
}

impl<'a> Comparison<'a> {
    fn new(
        game: &'static dyn Game,
        sides: [&'a Side<'a>; 2],
        rules: RulePair<'a>,
        report: &mut Report,
    ) -> Result<Self> {
        let skipped = [0, 1].map(|side| {
            let own = sides[side]
                .skipped
                .iter()
                .filter(|skipped| skipped.scope == scope(game.id(), rules[side]));
            own.map(|skipped| skipped.id.as_str())
                .collect::<BTreeSet<_>>()
        });
        let unknown = Vec::from_iter(skipped[0].union(&skipped[1]).copied());
        if !unknown.is_empty() {
            let (what, ids) = (scope(game.id(), rules[1]), unknown.join(", "));
            report.notes.push(Phrase::message(
                "diff-note-skipped",
                [("what", (*what).into()), ("ids", (*ids).into())],
            ));
        }

        let mut outcomes = Vec::new();
        for &schema in game.schemas() {
            let files = comparable_files(schema, sides, rules);
            match files.iter().position(Vec::is_empty) {
                None => outcomes.push(
                    TableDiff::new(schema.into(), &files[0], &files[1]).map(|diff| (schema, diff)),
                ),
                Some(lacking)
                    if sides[lacking].extent == Extent::Whole && !files[1 - lacking].is_empty() =>
                {
                    report.note_unpaired(1 - lacking, schema.path);
                }
                Some(_) => {}
            }
        }
        let mut comparison = Self {
            game,
            sides,
            rules,
            tables: gather(outcomes)?,
        };
        comparison.drop_rows(&unknown, |row| row.both().is_none());
        Ok(comparison)
    }

    /// Drops those of the rows whose key names one of `ids` that pass `test`.
    fn drop_rows(&mut self, ids: &[&str], test: fn(&RowChange<'_>) -> bool) {
        for (_, diff) in self.tables.iter_mut().filter(|_| !ids.is_empty()) {
            diff.retain(|row| !(test(&row) && row.latest.key().any(|cell| ids.contains(&cell))));
        }
    }

    /// The rows of a table that were added, removed or changed, in the order of their key.
    pub fn changed(&self, schema: &Schema) -> impl Iterator<Item = RowChange<'_>> {
        self.tables
            .iter()
            .find(|(own, _)| own.path == schema.path)
            .into_iter()
            .flat_map(|(_, diff)| diff.rows())
    }

    /// Whether both sides have the table.
    pub fn covers(&self, schema: &Schema) -> bool {
        self.tables.iter().any(|(own, _)| own.path == schema.path)
    }

    /// Whether both sides have the table, with this column.
    pub fn covers_column(&self, schema: &Schema, column: &str) -> bool {
        self.tables
            .iter()
            .any(|(own, diff)| own.path == schema.path && diff.compares(column))
    }

    /// All of a small table, old and new. A side may lack it.
    pub fn whole(&self, schema: &Schema) -> Result<[Option<Rows>; 2]> {
        let read = |side: usize| -> Result<Option<Rows>> {
            let Some(&file) = self.sides[side].files_of(schema, self.rules[side]).first() else {
                return Ok(None);
            };
            let text = file.text()?;
            let text = CsvText::new(&file.shown, &text, &schema.into())?;
            Rows::parse(&text, &text.lines()).map(Some)
        };
        Ok([read(0)?, read(1)?])
    }

    /// An entry for each changed row of every table, which is all that can be said without knowing the game.
    pub fn explain_by_cell(&self) -> Explanation {
        let entries = self
            .tables
            .iter()
            .flat_map(|(schema, _)| self.entries_by_cell(schema));
        Explanation {
            entries: entries.collect(),
            ..Explanation::default()
        }
    }

    /// A column is called by the message `GAME-patch-COLUMN`, if there is one.
    pub fn entries_by_cell(&self, schema: &'static Schema) -> impl Iterator<Item = Entry> {
        let prefix = format!("{}-patch", self.game.id());
        self.changed(schema).map(move |row| {
            let id = row.latest.key().collect::<Vec<_>>().join(", ");
            let mut entry = Entry::new(
                table_name(schema),
                super::Name::new(&id, row.latest.text("name")),
                Status::of(&row),
            );
            if schema.key_columns > 1 || row.latest.find("name").is_none() {
                entry.name = format!("{}: {id}", entry.kind).as_str().into();
            }
            let change = |column| {
                Change::of_cell(
                    &row,
                    column,
                    Phrase::label(&prefix, column),
                    Better::Unknown,
                )
            };
            entry.changes = row.changed_columns().map(change).collect();
            entry
        })
    }

    /// `None` where nothing changed.
    fn into_section(self, cells: bool) -> Result<Option<Section>> {
        let counts = |(schema, diff): &(&'static Schema, TableDiff)| {
            let count = |status| diff.rows().filter(|row| Status::of(row) == status).count();
            TableCounts {
                name: table_name(schema),
                added: count(Status::Added),
                removed: count(Status::Removed),
                changed: count(Status::Changed),
                added_columns: diff.added_columns.clone(),
                removed_columns: diff.removed_columns.clone(),
            }
        };
        let tables: Vec<_> = self
            .tables
            .iter()
            .filter(|(_, diff)| !diff.is_empty())
            .map(counts)
            .collect();
        if tables.is_empty() {
            return Ok(None);
        }
        let explanation = if cells {
            self.explain_by_cell()
        } else {
            self.game.explain(&self)?
        };
        let [old_rules, new_rules] = self.rules.map(|rules| rules.map(str::to_owned));
        Ok(Some(Section {
            game: self.game.id(),
            old_rules,
            new_rules,
            explanation,
            tables,
        }))
    }
}

/// A table's files on each side. Against a lone file, a split table gives only that file's namesake.
fn comparable_files<'a>(
    schema: &Schema,
    sides: [&'a Side<'a>; 2],
    rules: RulePair<'_>,
) -> [Vec<&'a TableFile<'a>>; 2] {
    let mut files = [0, 1].map(|side| sides[side].files_of(schema, rules[side]));
    for (own, other) in [(0, 1), (1, 0)] {
        if let (Extent::File, &[lone], true) =
            (sides[own].extent, &files[own][..], files[other].len() > 1)
        {
            files[other].retain(|file| file.name == lone.name);
        }
    }
    files
}

/// The last part of its path that does not vary.
fn table_name(schema: &'static Schema) -> &'static str {
    schema
        .path
        .rsplit('/')
        .find(|part| !part.starts_with(|c: char| c.is_ascii_uppercase()))
        .unwrap_or(schema.path)
}
