//! Classes in a spreadsheet or delimited text.

use super::cells::{self, PORTUGUESE_NAME, has_column};
use super::classes::ClassRow;
use crate::formats::sheet::{Row, Sheet};
use crate::game::Recognition;
use crate::games::dnd::rulebook::Names;
use crate::input::SourceFile;
use crate::input::layers::Content;
use crate::problem::{Log, Problem};

pub(super) const CLASS: &[&str] = &["class", "classe", "classes", "class_name", "nome_da_classe"];
/// The columns that can name the class. The first that the table has counts.
const NAME_COLUMNS: [&[&str]; 5] = [
    CLASS,
    &["name_en", "english_name", "nome_en", "class_en"],
    &["name", "nome"],
    &["id", "index", "class_id"],
    PORTUGUESE_NAME,
];
pub(super) const HIT_DIE: &[&str] = &[
    "hit_die",
    "hit_dice",
    "hitdie",
    "hitdice",
    "hit_point_die",
    "hit_point_dice",
    "hd",
    "dado_de_vida",
    "dados_de_vida",
    "dado_de_pontos_de_vida",
    "dado_de_ponto_de_vida",
    "dado_vida",
    "dv",
];
const OTHER_NAME: &[&str] = &["also_called", "outro_nome"];

fn is_header(keys: &[String]) -> bool {
    has_column(keys, HIT_DIE) && NAME_COLUMNS.iter().any(|names| has_column(keys, names))
}

pub(super) fn recognise(file: &SourceFile) -> Recognition {
    match file.sheets(&is_header) {
        Ok(sheets) if sheets.iter().any(holds_classes) => Recognition::Yes,
        Ok(sheets) if sheets.is_empty() => near_miss(file),
        Ok(_) => near("most of its rows do not hold one hit die, as a D&D class does"),
        Err(_) => Recognition::Maybe,
    }
}

/// A table of monsters has `name` and `hit_dice` too, and one of films has `name` and `hd`.
fn holds_classes(sheet: &Sheet) -> bool {
    if has_column(&sheet.keys, CLASS) || has_column(&sheet.keys, &["hit_die"]) {
        return true;
    }
    let Ok(Some(column)) = sheet.column(HIT_DIE) else {
        return true;
    };
    let dice = sheet
        .rows
        .iter()
        .map(|row| cells::hit_die(row.cell(column)));
    dice.flatten().count() * 2 >= sheet.rows.len()
}

fn near_miss(file: &SourceFile) -> Recognition {
    if has_header_with(file, HIT_DIE) {
        near("it has a column of hit dice, but a D&D class table also needs the column `class`")
    } else if has_header_with(file, CLASS) {
        near("it has a column of classes, but a D&D class table also needs the column `hit_die`")
    } else {
        Recognition::No
    }
}

fn has_header_with(file: &SourceFile, names: &[&str]) -> bool {
    file.has_header(&|keys| has_column(keys, names))
        .unwrap_or(false)
}

fn near(lack: &str) -> Recognition {
    Recognition::NearMiss(lack.to_owned())
}

pub(super) fn read(file: &SourceFile, log: &mut Log) -> Vec<ClassRow> {
    let sheets = log.ok(file.sheets(&is_header)).unwrap_or_default();
    let mut rows = Vec::new();
    for sheet in sheets.iter().filter(|sheet| holds_classes(sheet)) {
        let Some(columns) = log.ok(Columns::find(sheet)) else {
            continue;
        };
        log.notes.extend(sheet.note_unused_columns(&columns.all()));
        if sheet.rows.is_empty() {
            log.warn(sheet.problem(&sheet.header, "this class table has a header and no rows"));
        }
        for row in sheet.rows.iter().filter(|row| !cells::is_divider(row)) {
            match columns.read(sheet, row, &file.shown) {
                Ok(class) => rows.push(class),
                Err(problem) => log.entity_errors.push(problem),
            }
        }
    }
    rows
}

/// Where a table keeps each part of a class.
struct Columns {
    name: Option<usize>,
    die: Option<usize>,
    portuguese: Option<usize>,
    other: Option<usize>,
}

impl Columns {
    fn find(sheet: &Sheet) -> Result<Self, Problem> {
        let names = NAME_COLUMNS
            .into_iter()
            .find(|names| has_column(&sheet.keys, names));
        Ok(Self {
            name: sheet.column(names.unwrap_or(CLASS))?,
            die: sheet.column(HIT_DIE)?,
            portuguese: sheet.column(PORTUGUESE_NAME)?,
            other: sheet.column(OTHER_NAME)?,
        })
    }

    fn all(&self) -> Vec<usize> {
        let columns = [self.name, self.die, self.portuguese, self.other];
        columns.into_iter().flatten().collect()
    }

    fn read(&self, sheet: &Sheet, row: &Row, source: &str) -> Result<ClassRow, Problem> {
        let Some(name) = cells::name_in(row, self.name) else {
            let message = "this row names no class; expected a name such as Wizard";
            return Err(sheet.problem(row, message));
        };
        let die = self.die.map_or("", |column| row.cell(column));
        let width_errors = Vec::from_iter(sheet.check_width(row).err());
        Ok(ClassRow {
            key: None,
            names: Names {
                english: name,
                portuguese: cells::name_in(row, self.portuguese),
                other: cells::name_in(row, self.other),
            },
            die: Content::checked(die.to_owned(), width_errors),
            source: source.to_owned(),
            place: sheet.problem(row, ""),
        })
    }
}
