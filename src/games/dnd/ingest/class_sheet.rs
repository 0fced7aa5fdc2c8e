//! Classes in a spreadsheet or delimited text.

use super::cells::{self, PORTUGUESE_NAME};
use super::glossary::Glossary;
use super::layers::Definition;
use crate::formats::sheet::Sheet;
use crate::games::dnd::ID;
use crate::games::dnd::rulebook::Class;
use crate::input::SourceFile;
use crate::problem::{Log, Problem};

pub const CLASS: &[&str] = &["class", "classe", "classes", "class_name", "nome_da_classe"];
/// Stands for the class where no column is called so.
const NAME: &[&str] = &["name", "nome"];
const HIT_DIE: &[&str] = &[
    "hit_die",
    "hit_dice",
    "hitdie",
    "hitdice",
    "hd",
    "dado_de_vida",
    "dados_de_vida",
    "dado_vida",
    "dv",
];
const OTHER_NAME: &[&str] = &["also_called", "outro_nome"];

pub fn read(file: &SourceFile, glossary: &Glossary, log: &mut Log) -> Vec<Definition<Class>> {
    let is_header = |keys: &[String]| {
        let has = |names: &[&str]| keys.iter().any(|key| names.contains(&key.as_str()));
        has(HIT_DIE) && (has(CLASS) || has(NAME))
    };
    let mut classes = Vec::new();
    for sheet in file.sheets(ID, &is_header, log) {
        let found = read_sheet(file, &sheet, glossary, log);
        classes.extend(log.ok(found).unwrap_or_default());
    }
    classes
}

fn read_sheet(
    file: &SourceFile,
    sheet: &Sheet,
    glossary: &Glossary,
    log: &mut Log,
) -> Result<Vec<Definition<Class>>, Problem> {
    let class = sheet
        .column(CLASS)?
        .map_or_else(|| sheet.column(NAME), |column| Ok(Some(column)))?;
    let (die, portuguese, other) = (
        sheet.column(HIT_DIE)?,
        sheet.column(PORTUGUESE_NAME)?,
        sheet.column(OTHER_NAME)?,
    );
    if sheet.rows.is_empty() {
        log.warn(sheet.problem(&sheet.header, "this class table has a header and no rows"));
    }
    let mut classes = Vec::new();
    for row in sheet.rows.iter().filter(|row| !cells::is_rule(row)) {
        let Some(name) = cells::name_in(row, class) else {
            log.entity_errors.push(sheet.problem(
                row,
                "this row names no class; expected a name such as Wizard",
            ));
            continue;
        };
        let mut names = glossary.names(&name);
        names.portuguese = cells::name_in(row, portuguese).or(names.portuguese);
        names.other = cells::name_in(row, other).or(names.other);
        let die = die.map_or("", |column| row.cell(column));
        let mut definition = cells::class(names, die, file, sheet.problem(row, ""), log);
        if let (Ok(_), Err(problem)) = (&definition.value, sheet.check_width(row)) {
            definition.value = Err(vec![problem]);
        }
        classes.push(definition);
    }
    Ok(classes)
}
