//! What each column of an item table means. Columns move, appear and repeat between patches, so only names count.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use crate::formats::sheet::Sheet;
use crate::games::stoneshard::item::{ENGLISH, PORTUGUESE};
use crate::games::stoneshard::stat;
use crate::lookup::fold;
use crate::problem::{Log, Problem};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Id,
    Name(&'static str),
    Category,
    Price,
    FreshHours,
    FreshDays,
    Duration,
    Effect(String),
    NoEffect,
}

const NO_EFFECTS: &str = "tier effprice subcat material weight tags stacks sling_ammo destroy_on_hit is_liquid \
    is_container purse bottle upgrade fodder stack fireproof dropsonce peso";
/// Other names for effects, in English and in Portuguese.
const ALIASES: [(&str, &str); 13] = [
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

static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let fixed = [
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
        (Role::NoEffect, NO_EFFECTS),
    ];
    let effects = stat::known().map(|stat| (stat, stat)).chain(ALIASES);
    let all = fixed
        .into_iter()
        .chain(effects.map(|(stat, names)| (Role::Effect(stat.to_owned()), names)));
    all.flat_map(|(role, names)| {
        names
            .split(' ')
            .map(move |name| (squeezed(&fold(name)), role.clone()))
    })
    .collect()
});

/// `Hunger Change`, `hunger_change` and `HungerChange (%)` are one column.
fn squeezed(key: &str) -> String {
    UNITS
        .iter()
        .find_map(|unit| key.strip_suffix(unit))
        .unwrap_or(key)
        .replace('_', "")
}

fn role_of(key: &str) -> Option<&'static Role> {
    ROLES.get(&squeezed(key))
}

/// Hunger Resistance alone does not make an item table: the game's armour table has it too.
pub fn is_header(keys: &[String]) -> bool {
    let has = |test: fn(&Role) -> bool| keys.iter().filter_map(|key| role_of(key)).any(test);
    has(|role| matches!(role, Role::Id | Role::Name(_)))
        && has(
            |role| matches!(role, Role::Effect(stat) if stat != stat::HUNGER_RESISTANCE && is_of_meters(stat)),
        )
}

pub fn is_of_meters(stat: &str) -> bool {
    stat::OF_METERS.contains(&stat)
}

/// Where each role's cells are, from left to right.
pub type Columns = BTreeMap<Role, Vec<usize>>;

pub fn map(sheet: &Sheet, log: &mut Log) -> Result<Columns, Problem> {
    let has = |name: &str| sheet.keys.iter().any(|key| key == name);
    if has("net_hunger") && has("net_thirst") && !has("thirsty") {
        let problem = sheet.problem(
            &sheet.header,
            "this is a table that statwright built, not the game's item table",
        );
        return Err(problem.help("it lacks most effects; give the input that it was built from"));
    }
    let mut columns = Columns::new();
    let mut strangers: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, key) in sheet
        .keys
        .iter()
        .enumerate()
        .filter(|(_, key)| !key.is_empty())
    {
        match role_of(key) {
            Some(role) => columns.entry(role.clone()).or_default().push(index),
            None => strangers.entry(key).or_default().push(index),
        }
    }
    for (key, indexes) in strangers {
        let name = sheet.header.cell(indexes[0]);
        if let Some(meant) = missing_lookalike(key, &columns) {
            let problem = sheet.problem(
                &sheet.header,
                format!("the column `{name}` is not read as `{meant}`"),
            );
            log.warn(problem.help(format!("if that is what it holds, rename it to `{meant}`")));
        }
        if holds_numbers(sheet, &indexes, log) {
            columns.insert(Role::Effect(name.to_owned()), indexes);
        }
    }
    columns.remove(&Role::NoEffect);
    Ok(columns)
}

/// A column that results depend on, which the table lacks and whose name is much like `key`.
fn missing_lookalike(key: &str, columns: &Columns) -> Option<&'static str> {
    let effects = stat::OF_METERS
        .into_iter()
        .chain(stat::OF_RISKS)
        .map(|stat| (stat, Role::Effect(stat.to_owned())));
    let vital = effects.chain([("Price", Role::Price), ("Duration", Role::Duration)]);
    let key = squeezed(key.split('(').next().unwrap_or(key));
    let likeness = |role: &Role| {
        let names = ROLES.iter().filter(|(_, found)| *found == role);
        names
            .map(|(name, _)| strsim::normalized_damerau_levenshtein(&key, name))
            .fold(0.0, f64::max)
    };
    let scored = vital
        .filter(|(_, role)| !columns.contains_key(role))
        .map(|(name, role)| (likeness(&role), name));
    scored
        .filter(|(score, _)| *score >= 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// Whether an unknown column is an effect. One of mostly numbers with some text in it is worth a warning.
fn holds_numbers(sheet: &Sheet, indexes: &[usize], log: &mut Log) -> bool {
    let rows = sheet
        .rows
        .iter()
        .filter(|row| !super::rows::is_section_mark(row.cell(0)));
    let cells = rows.flat_map(|row| {
        indexes
            .iter()
            .map(move |&index| super::rows::number(sheet, row, index))
    });
    let (mut numbers, mut texts, mut first_text) = (0, 0, None);
    for cell in cells {
        match cell {
            Ok(number) => numbers += usize::from(number.is_some()),
            Err(problem) => {
                texts += 1;
                first_text.get_or_insert(problem);
            }
        }
    }
    if let Some(problem) = first_text.filter(|_| numbers > texts) {
        log.warn(
            problem.help("this unknown column is passed over, because not all of it is numbers"),
        );
    }
    texts == 0
}
