//! Bonuses in a spreadsheet or delimited text.

use std::ops::RangeInclusive;

use super::cells::{self, PORTUGUESE_NAME, has_column};
use super::class_sheet::CLASS;
use super::glossary::{Glossary, class_id};
use crate::formats::sheet::{Row, Sheet};
use crate::games::dnd::rulebook::{Bonus, Names};
use crate::games::dnd::rules::LEVELS;
use crate::input::SourceFile;
use crate::input::layers::{Content, Definition};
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
/// Columns for people. They are not read, and get no warning.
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

/// Hit points are never negative, so that no total falls below the minimum of each level.
const HIT_POINTS: RangeInclusive<i32> = 0..=1000;

/// One figure of a bonus.
pub(super) struct Figure {
    /// The names of its column, the usual one first.
    pub names: &'static [&'static str],
    range: RangeInclusive<i32>,
    pub field: fn(&mut Bonus) -> &mut i32,
}

pub(super) const FIGURES: [Figure; 4] = [
    Figure {
        names: PER_LEVEL,
        range: HIT_POINTS,
        field: |bonus| &mut bonus.per_level,
    },
    Figure {
        names: MODIFIER,
        range: -100..=100,
        field: |bonus| &mut bonus.modifier,
    },
    Figure {
        names: ONCE,
        range: HIT_POINTS,
        field: |bonus| &mut bonus.once,
    },
    Figure {
        names: FROM_LEVEL,
        range: LEVELS,
        field: |bonus| &mut bonus.from_level,
    },
];

impl Figure {
    /// Stores `number`, which was written as `written`, if it is whole and in range.
    pub(super) fn set(&self, bonus: &mut Bonus, number: f64, written: &str) -> Result<(), String> {
        if number.fract() != 0.0 || !self.range.contains(&(number as i32)) {
            return Err(format!(
                "{} is `{}`; expected a whole number from {} to {}",
                self.names[0],
                shorten(written),
                self.range.start(),
                self.range.end()
            ));
        }
        *(self.field)(bonus) = number as i32;
        Ok(())
    }
}

/// Refuses a bonus whose figures make no sense together. The error is a message.
pub(super) fn check_together(bonus: &Bonus) -> Result<(), String> {
    if bonus.modifier != 0 && (bonus.class.is_some() || bonus.from_level > 1) {
        let message =
            "a modifier applies to every level; expected no class and no from_level beside it";
        return Err(message.to_owned());
    }
    Ok(())
}

pub(super) fn is_header(keys: &[String]) -> bool {
    // Many tables have an `id` and a `modifier`, so `id` counts only beside `per_level`.
    let other_columns = [MODIFIER, ONCE, FROM_LEVEL, VARIANT_OF];
    let has_other = other_columns.iter().any(|names| has_column(keys, names));
    has_column(keys, BONUS) && has_column(keys, PER_LEVEL)
        || has_column(keys, &["bonus"]) && has_other
}

pub(super) fn read(
    file: &SourceFile,
    glossary: &Glossary,
    log: &mut Log,
) -> Vec<Definition<Bonus>> {
    let mut bonuses = Vec::new();
    for sheet in log.ok(file.sheets(&is_header)).unwrap_or_default() {
        let errors = check_header(&sheet, log);
        if !errors.is_empty() {
            log.errors.extend(errors);
            continue;
        }
        if sheet.rows.is_empty() {
            log.warn(sheet.problem(&sheet.header, "this bonus table has a header and no rows"));
        }
        for row in sheet.rows.iter().filter(|row| !cells::is_divider(row)) {
            let reader = RowReader { sheet: &sheet, row };
            if let Some(name) = reader.name(BONUS) {
                bonuses.push(reader.define(name, glossary));
            } else {
                let message = "this row names no bonus; expected an id such as tough";
                log.entity_errors.push(sheet.problem(row, message));
            }
        }
    }
    bonuses
}

/// The errors of the header. A misspelt column is one, since its figures would be lost in silence.
fn check_header(sheet: &Sheet, log: &mut Log) -> Vec<Problem> {
    let mut errors: Vec<Problem> = COLUMNS
        .into_iter()
        .filter_map(|names| sheet.column(names).err())
        .collect();
    let known = [&COLUMNS.concat(), REMARKS].concat();
    for (column, key) in sheet.keys.iter().enumerate() {
        if key.is_empty() || known.contains(&key.as_str()) {
            continue;
        }
        let message = format!("unknown column `{}`", shorten(sheet.header.cell(column)));
        let problem = sheet.problem(&sheet.header, message);
        if let Some(meant) = known.iter().find(|name| is_typo_of(key, name)) {
            errors.push(problem.help(format!("did you mean `{meant}`?")));
        } else {
            let names = COLUMNS.map(|names| names[0]).join(", ");
            log.warn(problem.help(format!("it is not read; these are: {names}")));
        }
    }
    errors
}

/// One wrong letter in four makes a typo.
fn is_typo_of(key: &str, name: &str) -> bool {
    strsim::damerau_levenshtein(name, &shorten(key)) <= name.len() / 4
}

struct RowReader<'a> {
    sheet: &'a Sheet,
    row: &'a Row,
}

impl RowReader<'_> {
    fn define(&self, name: String, glossary: &Glossary) -> Definition<Bonus> {
        let id = name.to_lowercase();
        let mut bonus = Bonus {
            id: id.clone(),
            names: Names {
                english: self.name(NAME).unwrap_or(name),
                portuguese: self.name(PORTUGUESE_NAME),
                other: None,
            },
            from_level: 1,
            variant_of: self.name(VARIANT_OF).map(|id| id.to_lowercase()),
            ..Bonus::default()
        };
        let mut errors = Vec::from_iter(self.sheet.check_width(self.row).err());
        for figure in &FIGURES {
            errors.extend(self.read_figure(figure, &mut bonus).err());
        }
        match self.class(glossary) {
            Ok(class) => bonus.class = class,
            Err(problem) => errors.push(problem),
        }
        if errors.is_empty() && [bonus.per_level, bonus.modifier, bonus.once] == [0; 3] {
            errors.push(self.problem(format!(
                "`{id}` gives nothing; expected a figure under per_level, modifier or once"
            )));
        }
        if let Err(message) = check_together(&bonus) {
            errors.push(self.problem(message));
        }
        Definition {
            id,
            place: self.problem(String::new()),
            content: Content::checked(bonus, errors),
            warnings: Vec::new(),
        }
    }

    fn column(&self, names: &[&str]) -> Option<usize> {
        self.sheet.column(names).ok().flatten()
    }

    fn name(&self, names: &[&str]) -> Option<String> {
        cells::name_in(self.row, self.column(names))
    }

    fn read_figure(&self, figure: &Figure, bonus: &mut Bonus) -> Result<(), Problem> {
        if let Some(column) = self.column(figure.names)
            && let Some(number) = self.sheet.number(self.row, column)?
        {
            figure
                .set(bonus, number, self.row.cell(column))
                .map_err(|message| self.problem(message))?;
        }
        Ok(())
    }

    /// The id of the class that the row names, if it names one.
    fn class(&self, glossary: &Glossary) -> Result<Option<String>, Problem> {
        let Some(name) = self.name(CLASS) else {
            return Ok(None);
        };
        if let Some(names) = glossary.get(&name) {
            return Ok(Some(class_id(names)));
        }
        let ids = glossary.ids();
        Err(Problem {
            location: self.problem(String::new()).location,
            ..lookup::unknown("class", &name, ids.iter().map(String::as_str))
        })
    }

    fn problem(&self, message: String) -> Problem {
        self.sheet.problem(self.row, message)
    }
}
