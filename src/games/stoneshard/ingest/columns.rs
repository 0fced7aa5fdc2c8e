//! What each column of an item table means.
//!
//! Columns move, appear and repeat between patches, so only their names count.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::rows;
use crate::formats::sheet::Sheet;
use crate::game::Recognition;
use crate::games::stoneshard::item::{ENGLISH, PORTUGUESE};
use crate::games::stoneshard::stat;
use crate::input::SourceFile;
use crate::lookup::fold;
use crate::problem::{Log, Problem};
use crate::wording::some_of;

/// What a column holds.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Id,
    /// The name in the language with this code.
    Name(&'static str),
    Category,
    Price,
    FreshHours,
    FreshDays,
    Duration,
    /// A stat, as the game spells it.
    Effect(String),
    /// A column of the game's that bears on nothing that we show.
    NoEffect,
}

impl Role {
    fn effect(stat: &str) -> Self {
        Self::Effect(stat.to_owned())
    }

    /// Whether this column makes an item food.
    pub(super) fn is_meter(&self) -> bool {
        matches!(self, Self::Effect(stat) if stat::OF_METERS.contains(&stat.as_str()))
    }
}

/// The indexes of each role's columns, from left to right.
pub(super) type Columns = BTreeMap<Role, Vec<usize>>;

/// The names of the columns that hold no effect, separated by spaces.
const FACT_NAMES: [(Role, &str); 9] = [
    (Role::Id, "id item_id"),
    (Role::Name(ENGLISH), "name name_en nome_en item"),
    (Role::Name(PORTUGUESE), "name_pt name_pt_br nome nome_pt"),
    (Role::Category, "cat group category categoria grupo"),
    (Role::Price, "price preco"),
    (
        Role::FreshHours,
        "fresh fresh_hours fresh_(hours) validade_horas validade_(horas)",
    ),
    (
        Role::FreshDays,
        "fresh_days days_fresh fresh_(days) validade_dias validade_(dias)",
    ),
    (Role::Duration, "duration turns duracao turnos"),
    (
        Role::NoEffect,
        "tier effprice subcat material weight tags stacks sling_ammo destroy_on_hit is_liquid \
         is_container purse bottle upgrade fodder stack fireproof dropsonce peso",
    ),
];

/// Other names for effects, in English and in Portuguese, separated by spaces.
const EFFECT_ALIASES: [(&str, &str); 13] = [
    (stat::HUNGER, "fome"),
    (stat::THIRST, "thirst sede"),
    (
        stat::HUNGER_CHANGE,
        "hunger_per_turn alteracao_de_fome alteracao_da_fome fome_por_turno",
    ),
    (
        stat::THIRST_CHANGE,
        "thirsty_change thirst_per_turn alteracao_de_sede alteracao_da_sede sede_por_turno",
    ),
    (
        stat::HUNGER_RESISTANCE,
        "resistencia_a_fome resistencia_de_fome",
    ),
    (stat::NAUSEA_CHANCE, "nausea chance_de_nausea"),
    (
        stat::POISON_CHANCE,
        "poison_chance envenenamento chance_de_envenenamento",
    ),
    (
        stat::POISON_DURATION,
        "poison_duration duracao_do_envenenamento duracao_de_envenenamento",
    ),
    ("Intoxication", "intoxicacao"),
    (
        "Toxicity_Change",
        "intoxication_change alteracao_de_intoxicacao",
    ),
    ("Pain", "dor"),
    ("Pain_Change", "alteracao_de_dor"),
    ("Fatigue", "fadiga"),
];

/// Units that a header may add without changing what its column means.
const UNITS: [&str; 7] = [
    "(%)", "%", "(turns)", "(turnos)", "(crowns)", "(coroas)", "(pp)",
];
/// A column with one of these in its name is probably about a meter.
const METER_WORDS: [&str; 4] = ["hunger", "thirst", "fome", "sede"];
/// A name this similar to a known one, on a scale of 0 to 1, is probably a typo of it.
const MIN_TYPO_SIMILARITY: f64 = 0.75;

/// The role of each known column, by its name as [`simplified`] writes it.
static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let mut names_by_role = Vec::from(FACT_NAMES);
    names_by_role.extend(stat::known().map(|stat| (Role::effect(stat), stat)));
    names_by_role.extend(EFFECT_ALIASES.map(|(stat, names)| (Role::effect(stat), names)));
    let mut roles = HashMap::new();
    for (role, names) in names_by_role {
        for name in names.split(' ') {
            roles.insert(simplified(&fold(name)), role.clone());
        }
    }
    roles
});

/// Makes `hunger_change` and `hungerchange_(%)` one name.
fn simplified(key: &str) -> String {
    let without_unit = UNITS.iter().find_map(|unit| key.strip_suffix(unit));
    without_unit.unwrap_or(key).replace('_', "")
}

/// The role of the column with this folded name, if it is a known one.
pub(super) fn role_of(key: &str) -> Option<&'static Role> {
    ROLES.get(&simplified(key))
}

pub(super) fn is_header(keys: &[String]) -> bool {
    // Hunger Resistance alone does not make an item table: the game's armour table has it too.
    let resistance = Role::effect(stat::HUNGER_RESISTANCE);
    let mut roles = keys.iter().filter_map(|key| role_of(key));
    roles.any(|role| role.is_meter() && *role != resistance) && names_its_rows(keys)
}

fn names_its_rows(keys: &[String]) -> bool {
    let mut roles = keys.iter().filter_map(|key| role_of(key));
    roles.any(|role| matches!(role, Role::Id | Role::Name(_)))
}

/// What a text file lacks, if its header speaks of a meter and still is not the item table's.
pub(super) fn near_miss(file: &SourceFile) -> Recognition {
    // A workbook would have to be read whole again, only to word a message.
    let is_near = file.is_delimited() && file.has_header(&mentions_a_meter).unwrap_or(false);
    if !is_near {
        return Recognition::No;
    }
    Recognition::NearMiss(
        "as Stoneshard's item table it needs both the column `id` and `Hunger` or `Thirsty`"
            .to_owned(),
    )
}

fn mentions_a_meter(keys: &[String]) -> bool {
    // Prose has commas too, but longer pieces between them.
    let is_header_like = keys.len() > 1 && keys.iter().all(|key| key.matches('_').count() <= 3);
    let resistance = Role::effect(stat::HUNGER_RESISTANCE);
    is_header_like
        && keys
            .iter()
            .any(|key| has_meter_word(key) && role_of(key) != Some(&resistance))
}

fn has_meter_word(key: &str) -> bool {
    METER_WORDS.iter().any(|word| key.contains(word))
}

/// Finds the role of each column. An unknown column of numbers is an effect under its own name.
pub(super) fn map(sheet: &Sheet, log: &mut Log) -> Result<Columns, Problem> {
    refuse_our_own_table(sheet)?;
    let mut columns = Columns::new();
    let mut unknown: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, key) in sheet.keys.iter().enumerate() {
        match role_of(key) {
            Some(Role::NoEffect) => {}
            Some(role) => columns.entry(role.clone()).or_default().push(index),
            None if key.is_empty() => {}
            None => unknown.entry(key).or_default().push(index),
        }
    }

    // The unknown columns of numbers that are no typo of a known one.
    let mut unexplained = Vec::new();
    for (key, indexes) in unknown {
        let name = sheet.header.cell(indexes[0]);
        let meant = missing_lookalike(key, &columns);
        if let Some(meant) = meant {
            let message = format!("the column `{name}` is not read as `{meant}`");
            let help = format!("if that is what it holds, rename it to `{meant}`");
            log.warn(sheet.problem(&sheet.header, message).help(help));
        }
        if holds_numbers(sheet, &indexes, log) {
            columns.insert(Role::effect(name), indexes);
            if meant.is_none() {
                unexplained.push(name);
            }
        }
    }
    report_unknown_effects(sheet, &columns, &unexplained, log);

    let used: Vec<usize> = columns.values().flatten().copied().collect();
    log.notes.extend(sheet.note_unused_columns(&used));
    Ok(columns)
}

fn refuse_our_own_table(sheet: &Sheet) -> Result<(), Problem> {
    let keys: Vec<&str> = sheet.keys.iter().map(String::as_str).collect();
    if keys.contains(&"net_hunger") && keys.contains(&"net_thirst") && !keys.contains(&"thirsty") {
        let message = "this is a table that statwright built, not the game's item table";
        let help = "it lacks most effects; give the input that it was built from";
        return Err(sheet.problem(&sheet.header, message).help(help));
    }
    Ok(())
}

/// Names the unknown columns: in a warning if one may be a meter's column that a patch renamed.
fn report_unknown_effects(sheet: &Sheet, columns: &Columns, unknown: &[&str], log: &mut Log) {
    if unknown.is_empty() {
        return;
    }
    let names = some_of(unknown.iter().map(|name| format!("`{name}`")));
    let missing = missed_meter_columns(columns, unknown);
    if missing.is_empty() {
        let file = &sheet.file;
        log.note(format!(
            "{file}: unknown columns, shown under their own names: {names}"
        ));
        return;
    }
    let message = format!(
        "a meter's column is missing: no `{}`; these columns are unknown and move no meter: \
         {names}",
        missing.join("`, no `")
    );
    let help = "if one of them holds that figure, rename it; \
                if no item has that figure, add the column and leave it empty";
    log.warn(sheet.problem(&sheet.header, message).help(help));
}

/// The meters' columns that the table lacks although one would expect it to have them.
fn missed_meter_columns(columns: &Columns, unknown: &[&str]) -> Vec<&'static str> {
    let mut missing = Vec::from(stat::OF_METERS);
    missing.retain(|stat| !columns.contains_key(&Role::effect(stat)));
    if missing.contains(&stat::HUNGER) || missing.contains(&stat::THIRST) {
        missing.retain(|stat| [stat::HUNGER, stat::THIRST].contains(stat));
        return missing;
    }
    // A short table made by hand often has no timed effects at all.
    let has_one_change =
        missing.contains(&stat::HUNGER_CHANGE) != missing.contains(&stat::THIRST_CHANGE);
    let hints_at_a_meter = unknown.iter().any(|name| has_meter_word(&fold(name)));
    if missing.len() == 1 || has_one_change || hints_at_a_meter {
        missing
    } else {
        Vec::new()
    }
}

/// A column that results depend on, which the table lacks and whose name is much like `key`.
fn missing_lookalike(key: &str, columns: &Columns) -> Option<&'static str> {
    let key = simplified(key.split('(').next().unwrap_or(key));
    let needed = stat::OF_METERS
        .into_iter()
        .chain(stat::OF_RISKS)
        .chain(["Price", "Duration"]);
    let mut best = None;
    let mut best_similarity = MIN_TYPO_SIMILARITY;
    for name in needed {
        let role = role_of(&fold(name))?;
        let similarity = similarity(&key, role);
        if !columns.contains_key(role) && similarity >= best_similarity {
            best = Some(name);
            best_similarity = similarity;
        }
    }
    best
}

/// How similar `key` is to the nearest name of `role`, from 0 to 1.
fn similarity(key: &str, role: &Role) -> f64 {
    ROLES
        .iter()
        .filter(|(_, found)| *found == role)
        .map(|(name, _)| strsim::normalized_damerau_levenshtein(key, name))
        .fold(0.0, f64::max)
}

/// Whether an unknown column holds numbers and nothing else. Numbers with some text get a warning.
fn holds_numbers(sheet: &Sheet, indexes: &[usize], log: &mut Log) -> bool {
    let mut numbers = 0;
    let mut texts = 0;
    let mut first_text = None;
    for row in &sheet.rows {
        if rows::is_section_mark(row.cell(0)) || sheet.is_short(row) {
            continue;
        }
        for &index in indexes {
            match rows::number(sheet, row, index) {
                Ok(Some(_)) => numbers += 1,
                Ok(None) => {}
                Err(problem) => {
                    texts += 1;
                    first_text.get_or_insert(problem);
                }
            }
        }
    }
    if let Some(problem) = first_text.filter(|_| numbers > texts) {
        let help = "this unknown column is passed over, because not all of it is numbers";
        log.warn(problem.help(help));
    }
    numbers > 0 && texts == 0
}
