//! The changes of a pack's code: its formulas, its combat rules and its script.

use std::collections::BTreeSet;

use super::{Changes, TableVersions, column_label, table_label};
use crate::diff::{Better, Both, Change, Entry, Figure, Name, Phrase, Status};
use crate::games::pack::lua::Tokens;
use crate::games::pack::stored::Stored;
use crate::problem::shorten;

impl Changes {
    pub(super) fn add_formulas(&mut self, table: &TableVersions<'_>) {
        let (Some(old), Some(new)) = (table.plans.old, table.plans.new) else {
            return;
        };
        let mut entry = Entry::new("formula", Name::new(&new.name, ""), Status::Changed);
        entry.name = Phrase::message("pack-patch-formulas", [("table", table_label(new))]);
        let columns = table.columns();
        for column in columns
            .iter()
            .map(|column| Some(column.as_str()))
            .chain([None])
        {
            let texts = Both { old, new }
                .map(|plan| plan.formula(column).map_or("", |formula| &formula.text));
            if Tokens::new(texts.old).differs_from(&Tokens::new(texts.new)) {
                let label =
                    column.map_or_else(|| "where".into(), |column| column_label(new, column));
                let change = code_change(column.unwrap_or("where"), label, texts);
                let number = self.number(&mut entry, change);
                self.formulas
                    .insert((new.name.clone(), column.map(str::to_owned)), number);
            }
        }
        if !entry.changes.is_empty() {
            self.entries.push(entry);
        }
    }

    pub(super) fn add_combat(&mut self, versions: Both<&Stored>) {
        let mut entry = Entry::new("formula", Name::new("combat", ""), Status::Changed);
        entry.name = Phrase::message("pack-patch-combat", []);
        let texts = versions.map(|version| version.definition.hit_formula().unwrap_or_default());
        if Tokens::new(texts.old).differs_from(&Tokens::new(texts.new)) {
            self.hit = Some(self.number(&mut entry, code_change("hit", "hit".into(), texts)));
        }
        let frames = versions.map(|version| {
            let frames = version
                .definition
                .combat
                .as_ref()
                .and_then(|own| own.frames_per_second);
            frames.map(|frames| frames.to_string()).unwrap_or_default()
        });
        if frames.old != frames.new {
            let stat = "frames_per_second";
            let change = code_change(stat, stat.into(), frames.as_ref().map(String::as_str));
            self.frames = Some(self.number(&mut entry, change));
        }
        if !entry.changes.is_empty() {
            self.entries.push(entry);
        }
    }

    /// The script is one change, shown as the lines that only one version has.
    pub(super) fn add_script(&mut self, versions: Both<&Stored>) {
        let texts = versions.map(|version| version.script.text.as_str());
        if !Tokens::new(texts.old).differs_from(&Tokens::new(texts.new)) {
            return;
        }
        let file = versions.new.definition.script.as_ref().or(versions
            .old
            .definition
            .script
            .as_ref());
        let file = file.map_or("", String::as_str);
        let mut functions = Vec::new();
        let old = own_lines(texts.old, texts.new, &mut functions);
        let new = own_lines(texts.new, texts.old, &mut functions);
        let stat = if functions.is_empty() {
            "script".to_owned()
        } else {
            functions.join(", ")
        };
        let mut entry = Entry::new("script", Name::new(file, ""), Status::Changed);
        entry.name = file.into();
        let change = code_change(
            &stat,
            stat.as_str().into(),
            Both {
                old: &old,
                new: &new,
            },
        );
        self.script = Some(self.number(&mut entry, change));
        self.entries.push(entry);
    }
}

fn code_change(stat: &str, label: Phrase, code: Both<&str>) -> Change {
    let figures = code.map(
        |code| match code.split_whitespace().collect::<Vec<_>>().join(" ") {
            line if line.is_empty() => Figure::Empty,
            line => Figure::Text(shorten(&line)),
        },
    );
    Change::new(stat, label, figures, Better::Unknown)
}

/// The lines of `script` that `other` lacks. The functions that they are in go into `functions`.
fn own_lines<'a>(script: &'a str, other: &str, functions: &mut Vec<&'a str>) -> String {
    let other_lines: BTreeSet<&str> = other.lines().map(str::trim).collect();
    let mut own = Vec::new();
    let mut function = None;
    for line in script.lines() {
        if let Some(rest) = line.trim_start_matches("local ").strip_prefix("function ") {
            function = rest.split('(').next().map(str::trim);
        }
        if !other_lines.contains(line.trim()) && !line.trim().starts_with("--") {
            own.push(line.trim());
            if let Some(name) = function.filter(|name| !functions.contains(name)) {
                functions.push(name);
            }
        }
        if line.starts_with("end") {
            function = None;
        }
    }
    own.join(" ")
}
