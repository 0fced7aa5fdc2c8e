//! The rulebook as the two tables that `import` writes.

use super::rulebook::{Bonus, Class, Rulebook};
use crate::table::csv::escape_formula;

pub(super) const CLASSES_FILE: &str = "classes.csv";
pub(super) const BONUSES_FILE: &str = "bonuses.csv";

pub(super) fn files(rulebook: &Rulebook) -> Vec<(String, String)> {
    let header = ["class", "hit_die", "name_pt", "also_called"];
    let mut files = vec![(
        CLASSES_FILE.to_owned(),
        to_csv(header, rulebook.classes.iter().map(class_row)),
    )];
    if !rulebook.bonuses_are_built_in {
        let header = [
            "bonus",
            "name",
            "name_pt",
            "per_level",
            "modifier",
            "once",
            "class",
            "from_level",
            "variant_of",
        ];
        files.push((
            BONUSES_FILE.to_owned(),
            to_csv(header, rulebook.bonuses.iter().map(bonus_row)),
        ));
    }
    files
}

fn class_row(class: &Class) -> [String; 4] {
    let names = &class.names;
    [
        text(Some(&names.english)),
        format!("d{}", class.hit_die),
        text(names.portuguese.as_ref()),
        text(names.other.as_ref()),
    ]
}

fn bonus_row(bonus: &Bonus) -> [String; 9] {
    [
        text(Some(&bonus.id)),
        text(Some(&bonus.names.english)),
        text(bonus.names.portuguese.as_ref()),
        blank_if(0, bonus.per_level),
        blank_if(0, bonus.modifier),
        blank_if(0, bonus.once),
        text(bonus.class.as_ref()),
        blank_if(1, bonus.from_level),
        text(bonus.variant_of.as_ref()),
    ]
}

/// A figure at its default is left out, as a person would leave it.
fn blank_if(default: i32, value: i32) -> String {
    if value == default {
        String::new()
    } else {
        value.to_string()
    }
}

fn text(cell: Option<&String>) -> String {
    cell.map(|cell| escape_formula(cell).into_owned())
        .unwrap_or_default()
}

fn to_csv<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(header.map(str::to_owned)).chain(rows) {
        writer
            .write_record(row)
            .expect("memory takes any write, and the rows have one width");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
