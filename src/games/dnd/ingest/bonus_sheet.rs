//! Bonuses in a spreadsheet or delimited text.

use std::ops::RangeInclusive;

use super::cells::{self, PORTUGUESE_NAME};
use super::class_sheet::CLASS;
use super::glossary::{Glossary, class_id};
use super::layers::Definition;
use crate::formats::sheet::{Row, Sheet};
use crate::games::dnd::ID;
use crate::games::dnd::rulebook::{Bonus, Names};
use crate::games::dnd::rules::LEVELS;
use crate::input::SourceFile;
use crate::lookup;
use crate::problem::{Log, Problem, shorten};

const BONUS: &[&str] = &["bonus", "id"];
const NAME: &[&str] = &["name", "name_en", "nome"];
const PER_LEVEL: &[&str] = &["per_level", "hp_per_level", "por_nivel", "pv_por_nivel"];
const MODIFIER: &[&str] = &["modifier", "modificador"];
const ONCE: &[&str] = &["once", "flat", "uma_vez", "fixo"];
const FROM_LEVEL: &[&str] = &["from_level", "a_partir_do_nivel", "nivel_minimo"];
const VARIANT_OF: &[&str] = &["variant_of", "variante_de"];
const COLUMNS: [&[&str]; 9] = [
    BONUS,
    NAME,
    PORTUGUESE_NAME,
    PER_LEVEL,
    MODIFIER,
    ONCE,
    CLASS,
    FROM_LEVEL,
    VARIANT_OF,
];
const REMARKS: &[&str] = &[
    "note",
    "notes",
    "source",
    "description",
    "nota",
    "notas",
    "fonte",
    "descricao",
];

/// Not negative, so that no total falls below the minimum of each level.
const HIT_POINTS: RangeInclusive<i32> = 0..=1000;
const MODIFIERS: RangeInclusive<i32> = -100..=100;

pub fn read(file: &SourceFile, glossary: &Glossary, log: &mut Log) -> Vec<Definition<Bonus>> {
    let is_header = |keys: &[String]| {
        let has = |names: &[&str]| keys.iter().any(|key| names.contains(&key.as_str()));
        // Many tables have an `id` and a `modifier`.
        has(BONUS) && has(PER_LEVEL)
            || has(&["bonus"])
                && [MODIFIER, ONCE, FROM_LEVEL, VARIANT_OF]
                    .into_iter()
                    .any(has)
    };
    let mut bonuses = Vec::new();
    for sheet in file.sheets(ID, &is_header, log) {
        if !check_header(&sheet, log) {
            continue;
        }
        if sheet.rows.is_empty() {
            log.warn(sheet.problem(&sheet.header, "this bonus table has a header and no rows"));
        }
        for row in sheet.rows.iter().filter(|row| !cells::is_rule(row)) {
            let reader = RowReader {
                sheet: &sheet,
                row,
                problems: Vec::new(),
            };
            match reader.name(BONUS) {
                Some(name) => bonuses.push(reader.bonus(name, glossary)),
                None => log.entity_errors.push(
                    sheet.problem(row, "this row names no bonus; expected an id such as tough"),
                ),
            }
        }
    }
    bonuses
}

/// Every column is optional, so a misspelt one would silently drop its figures. False if the table cannot be used.
fn check_header(sheet: &Sheet, log: &mut Log) -> bool {
    let mut errors: Vec<Problem> = COLUMNS
        .into_iter()
        .filter_map(|names| sheet.column(names).err())
        .collect();
    let known = || COLUMNS.into_iter().chain([REMARKS]).flatten().copied();
    for (column, key) in sheet.keys.iter().enumerate() {
        if key.is_empty() || known().any(|name| name == key) {
            continue;
        }
        let problem = sheet.problem(
            &sheet.header,
            format!("unknown column `{}`", shorten(sheet.header.cell(column))),
        );
        match known()
            .find(|name| strsim::damerau_levenshtein(name, &shorten(key)) <= name.len() / 4)
        {
            Some(meant) => errors.push(problem.help(format!("did you mean `{meant}`?"))),
            None => log.warn(problem.help(format!(
                "it is not read; these are: {}",
                COLUMNS.map(|names| names[0]).join(", ")
            ))),
        }
    }
    let is_sound = errors.is_empty();
    log.errors.extend(errors);
    is_sound
}

struct RowReader<'a> {
    sheet: &'a Sheet,
    row: &'a Row,
    problems: Vec<Problem>,
}

impl RowReader<'_> {
    fn bonus(mut self, name: String, glossary: &Glossary) -> Definition<Bonus> {
        self.problems.extend(self.sheet.check_width(self.row).err());
        let id = name.to_lowercase();
        let bonus = Bonus {
            id: id.clone(),
            names: Names {
                english: self.name(NAME).unwrap_or(name),
                portuguese: self.name(PORTUGUESE_NAME),
                other: None,
            },
            per_level: self.whole(PER_LEVEL, HIT_POINTS).unwrap_or(0),
            modifier: self.whole(MODIFIER, MODIFIERS).unwrap_or(0),
            once: self.whole(ONCE, HIT_POINTS).unwrap_or(0),
            class: self.class(glossary),
            from_level: self.whole(FROM_LEVEL, LEVELS).unwrap_or(1),
            variant_of: self.name(VARIANT_OF).map(|id| id.to_lowercase()),
        };
        if self.problems.is_empty() && [bonus.per_level, bonus.modifier, bonus.once] == [0; 3] {
            self.refuse(format!(
                "`{id}` gives nothing; expected a figure under per_level, modifier or once"
            ));
        }
        if bonus.modifier != 0 && (bonus.class.is_some() || bonus.from_level > 1) {
            self.refuse(
                "a modifier applies to every level; expected no class and no from_level beside it"
                    .to_owned(),
            );
        }
        let value = if self.problems.is_empty() {
            Ok(bonus)
        } else {
            Err(self.problems)
        };
        Definition {
            id,
            place: self.sheet.problem(self.row, ""),
            value,
        }
    }

    fn column(&self, names: &[&str]) -> Option<usize> {
        self.sheet.column(names).ok().flatten()
    }

    fn name(&self, names: &[&str]) -> Option<String> {
        cells::name_in(self.row, self.column(names))
    }

    fn whole(&mut self, names: &[&str], range: RangeInclusive<i32>) -> Option<i32> {
        let column = self.column(names)?;
        let number = self
            .sheet
            .number(self.row, column)
            .map_err(|problem| self.problems.push(problem))
            .ok()??;
        let whole = Some(number as i32)
            .filter(|whole| f64::from(*whole) == number && range.contains(whole));
        if whole.is_none() {
            let (header, found) = (
                self.sheet.header.cell(column),
                shorten(self.row.cell(column)),
            );
            self.refuse(format!(
                "{header} is `{found}`; expected a whole number from {} to {}",
                range.start(),
                range.end()
            ));
        }
        whole
    }

    fn class(&mut self, glossary: &Glossary) -> Option<String> {
        let name = self.name(CLASS)?;
        let id = glossary.get(&name).map(class_id);
        if id.is_none() {
            let unknown =
                lookup::unknown("class", &name, glossary.ids().iter().map(String::as_str));
            self.problems.push(Problem {
                location: self.sheet.problem(self.row, "").location,
                ..unknown
            });
        }
        id
    }

    fn refuse(&mut self, message: String) {
        self.problems.push(self.sheet.problem(self.row, message));
    }
}
