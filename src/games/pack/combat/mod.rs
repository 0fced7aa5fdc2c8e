//! A pack's `[combat]` section, on the engine that Kingdoms runs on.
//!
//! The columns of the fighters' and weapons' tables become the engine's stats (`columns`), their
//! rows its units (`units`), and the formula `hit` its rules (`rules`, `hit`). The engine then
//! writes those two tables itself, with the matchups, battles and pages.

mod columns;
mod fighting;
mod hit;
mod messages;
mod patch;
mod rules;
mod section;
mod units;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

pub(super) use hit::hit_code;
pub(super) use patch::explain;
pub(super) use section::Section;
use serde::Deserialize;

use self::fighting::Fighting;
use super::Pack;
use super::sources::Found;
use crate::combat::pages::{Portrait, Source, WikiData};
use crate::combat::tables::{UNITS, WEAPONS};
use crate::combat::{self, Combat, Fighter, Roster};
use crate::diff::Extension;
use crate::formats::pcx;
use crate::game::{Embed, EmbedRequest, GameData, Locale, Page, ReportScope, SearchEntry};
use crate::input::SourceFile;
use crate::input::settings::Settings;
use crate::lookup;
use crate::output::{ModFile, OutputFile};
use crate::problem::{Log, Problem, Result};
use crate::scope::Scope;
use crate::table::Table;
use crate::wording::count;

/// The pack's table in `statwright.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OwnSettings {
    portraits: bool,
    all_battles: bool,
    hide: Vec<String>,
}

/// A pack whose rows fight.
pub(super) struct CombatPack {
    pack: Pack,
    fighting: Fighting,
    combat: Combat,
    /// The fighters' rows, by id.
    rows: HashMap<String, usize>,
    portraits: HashMap<String, Portrait>,
    hidden: Vec<String>,
}

impl CombatPack {
    /// `pictures` are the files that `portraits` matched, the latest input's last.
    pub(super) fn new(
        pack: Pack,
        pictures: &[Arc<Found>],
        settings: &Settings,
        log: &mut Log,
    ) -> Option<Self> {
        let definition = &pack.definition;
        let section = definition.combat.as_ref()?;
        let own: OwnSettings = settings.section(&definition.id, log);
        let fighting = log.ok(Fighting::new(
            definition,
            section,
            &pack.script,
            &pack.tables,
            own.all_battles,
        ))?;
        let units = fighting.units(&pack.sources, log);
        if units.is_empty() {
            if !log.has_errors() {
                let problem =
                    Problem::new(format!("the table `{}` has no fighter", section.fighters));
                log.error(definition.locate(problem, &["combat", "fighters"]));
            }
            return None;
        }
        let roster = log.ok(Roster::new(fighting.rules.clone(), None, units))?;

        let hidden: Vec<String> = own.hide.iter().map(|id| id.to_lowercase()).collect();
        for id in hidden.iter().filter(|id| roster.index_of(id).is_none()) {
            let problem =
                lookup::unknown("unit", id, roster.units.iter().map(|unit| unit.id.as_str()));
            log.warn(settings.locate(problem, &[&definition.id, "hide"]));
        }
        let rows = (0..fighting.fighters.len())
            .map(|row| (units::unit_id(&fighting.fighters.cell(row, 0)), row));
        Some(Self {
            rows: rows.collect(),
            portraits: read_portraits(if own.portraits { pictures } else { &[] }, log),
            combat: Combat {
                rules: fighting.rules.clone(),
                rosters: vec![Arc::new(roster)],
                default_rule_set: 0,
            },
            hidden,
            fighting,
            pack,
        })
    }

    /// Whether the engine makes a page at this path in place of the pack's own.
    fn is_engine_page(&self, path: &str) -> bool {
        let within = path.strip_prefix(&self.pack.definition.id).unwrap_or(path);
        within == "/index.html"
    }
}

fn read_portraits(pictures: &[Arc<Found>], log: &mut Log) -> HashMap<String, Portrait> {
    let mut portraits = HashMap::new();
    for found in pictures {
        let name = found.file.name();
        let id = name
            .rsplit_once('.')
            .map_or(name, |(stem, _)| stem)
            .to_lowercase();
        portraits.remove(&id);
        match read_portrait(&found.file) {
            _ if found.is_blank() => {}
            Ok(portrait) => drop(portraits.insert(id, portrait)),
            Err(problem) => log.warn(problem),
        }
    }
    portraits
}

/// The format goes by the content, so that nothing but a picture gets published.
fn read_portrait(file: &SourceFile) -> Result<Portrait, Problem> {
    let bytes = file.bytes()?;
    let (extension, bytes) = match &bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => ("png", bytes),
        [0xff, 0xd8, 0xff, ..] => ("jpg", bytes),
        _ => {
            let png = pcx::to_png(&bytes).map_err(|why| {
                Problem::new(format!("this portrait is left out: {why}"))
                    .in_file(&file.shown)
                    .help("a portrait is a PNG, JPEG or PCX file")
            })?;
            ("png", png)
        }
    };
    Ok(Portrait {
        extension,
        bytes: bytes.into(),
    })
}

impl GameData for CombatPack {
    fn scopes(&self) -> Vec<Scope> {
        self.pack.scopes()
    }

    fn entity_ids(&self) -> Vec<String> {
        let units = self.combat.default_roster().units.iter();
        units
            .map(|unit| unit.id.clone())
            .chain(self.pack.entity_ids())
            .collect()
    }

    fn summary(&self) -> String {
        let units = count(self.combat.default_roster().units.len(), "unit", "units");
        match self.pack.summary() {
            others if others.is_empty() => units,
            others => format!("{units}, {others}"),
        }
    }

    fn tables(&self) -> Vec<Table<'_>> {
        let mut tables = self.combat.tables();
        tables.extend(self.pack.tables());
        tables
    }

    fn explaining_tables(&self) -> Vec<Table<'_>> {
        self.pack.explaining_tables()
    }

    fn report_scopes(&self) -> Vec<ReportScope<'_>> {
        self.combat.report_scopes()
    }

    fn templates(&self) -> Vec<SourceFile> {
        let own = self.fighting.templates();
        let mut files = self.pack.templates();
        files.retain(|file| own.iter().all(|other| other.relative != file.relative));
        files.extend(own);
        files.push(super::pages::combat_menu(&self.pack));
        files
    }

    fn pages<'a>(&'a self, locale: &Locale<'a>) -> Vec<Page<'a>> {
        let mut pages = self.pack.pages(locale);
        pages.retain(|page| !self.is_engine_page(&page.path));
        pages.extend(combat::pages::pages(self, locale));
        pages
    }

    fn search_entries(&self, locale: &Locale<'_>) -> Vec<SearchEntry> {
        let mut entries = self.pack.search_entries(locale);
        entries.retain(|entry| !self.is_engine_page(&entry.path));
        entries.extend(combat::pages::search_entries(self, locale));
        entries
    }

    fn embed(
        &self,
        request: &EmbedRequest,
        scope: &Scope,
        locale: &Locale<'_>,
    ) -> Option<Result<Embed>> {
        combat::pages::embed(self, request, scope, locale)
    }

    fn translated_name(&self, id: &str, language: &str) -> Option<&str> {
        // The engine has a unit's id in lower case, and the pack as its files spell it.
        match self.rows.get(id) {
            Some(&row) => {
                let key = self.fighting.fighters.cell(row, 0).to_string();
                self.pack.translated_name(&key, language)
            }
            None => self.pack.translated_name(id, language),
        }
    }

    fn hidden(&self) -> Vec<&str> {
        self.hidden.iter().map(String::as_str).collect()
    }

    fn site_data(&self) -> Vec<OutputFile<'_>> {
        let mut files = self.pack.site_data();
        files.extend(combat::pages::site_data(self));
        files
    }

    fn extension(&self) -> Option<Extension<'_>> {
        Some(&self.combat)
    }

    fn snapshot_sources(&self) -> BTreeMap<String, Vec<String>> {
        self.pack.snapshot_sources()
    }

    fn editable_tables(&self) -> Vec<Table<'_>> {
        let mut tables = self.combat.tables();
        tables.retain(|table| [UNITS, WEAPONS].contains(&table.schema.name.as_str()));
        tables.extend(self.pack.editable_tables());
        tables
    }

    fn path_to_set(&self, table: &str, key: &[String], column: &str) -> Option<String> {
        if table != UNITS && table != WEAPONS {
            return self.pack.path_to_set(table, key, column);
        }
        let id = key.first()?;
        let roster = self.combat.default_roster();
        let Some(index) = roster.index_of(id) else {
            // `--set` then says that the unit is unknown, and suggests the nearest.
            return Some(format!("{id}.{column}"));
        };
        let slot = match key.get(1) {
            Some(slot) => Some(slot.parse().ok()?),
            None => None,
        };
        let path = roster
            .rules
            .path_to_set(&roster.units[index], slot, column)?;
        // The table's name keeps the change from a weapon that has the same id as its unit.
        Some(format!("{}.{path}", self.fighting.fighters.name()))
    }

    fn mod_files(&self, log: &mut Log) -> Result<Option<Vec<ModFile>>> {
        self.pack.mod_files(log)
    }

    fn snapshot(&self) -> Vec<(String, String)> {
        self.pack.snapshot()
    }
}

impl WikiData for CombatPack {
    fn combat(&self) -> &Combat {
        &self.combat
    }

    fn source(&self, _roster: &Roster, unit: &Fighter) -> Source {
        let row = self.rows.get(&unit.id);
        let record = row.and_then(|&row| {
            self.fighting
                .record(&self.fighting.fighters, row, &self.pack.sources)
        });
        let Some(found) = record.and_then(|record| record.origin.found.as_ref()) else {
            return Source::default();
        };
        let is_archived = found.holder.shown != found.file.shown;
        Source {
            file: found.path.clone(),
            archive: is_archived.then(|| found.holder.name().to_owned()),
            keys: String::new(),
            shown: found.file.shown.clone(),
        }
    }

    fn portrait(&self, id: &str) -> Option<Portrait> {
        self.portraits.get(id).cloned()
    }
}
