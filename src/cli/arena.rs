//! What the questions about fights share: choosing the game and the rule set, finding units by
//! name, and wording an answer in the game's own terms.

use std::sync::Arc;

use super::query::{DataArgs, Loaded};
use crate::combat::{Combat, Fighter, Roster, most_shared};
use crate::diff::{Names, Phrase, Translator};
use crate::game::{GameData, Overrides};
use crate::input::settings::language_code;
use crate::lookup::{self, Candidate};
use crate::output::ReadFiles;
use crate::problem::{ErrorKind, Log, Problem, Result, gather, printable};
use crate::project::{Assignment, LoadOptions, Registry};
use crate::render::{Argument, Language, Layer, Templates};
use crate::table::decimal;

/// The options of every question about fights.
#[derive(Debug, clap::Args)]
pub(super) struct ArenaArgs {
    /// The game to ask about, where the data holds several in which units fight
    #[arg(long, value_name = "ID")]
    pub game: Option<String>,
    /// The rule set, such as standard or crusades [default: the project's default_rules, else the
    /// first]
    #[arg(long)]
    pub rules: Option<String>,
    /// Try a change first: arasword.hp=2500, arasword.weapon1.reloadtime-=0.2, 'zon*.cost*=1.1'
    #[arg(long, value_name = "UNIT.KEY=VALUE")]
    pub set: Vec<String>,
    #[command(flatten)]
    pub data: DataArgs,
}

/// One rule set of one game, read and ready for questions.
pub(super) struct Arena {
    pub roster: Arc<Roster>,
    pub language: Arc<Language>,
    pub loaded: Loaded<Box<dyn GameData>>,
    /// `--rules` in lower case, and each `--set`, for reading the inputs again.
    rules: Option<String>,
    changes: Vec<String>,
}

impl ArenaArgs {
    pub(super) fn load(&self, registry: &Registry) -> Result<Arena> {
        let options = LoadOptions {
            rules_have_other_use: true,
            rules: self.rules.as_deref().map(str::to_lowercase),
            overrides: Overrides::parse(&self.set)?,
            ..LoadOptions::default()
        };
        let loaded = self.data.load_one_of(
            registry,
            self.game.as_deref(),
            |game| game.has_combat(),
            &options,
            |game, ingest, log| game.ingest(ingest, log),
        )?;
        let roster = choose_roster(combat_of(&*loaded.data), options.rules.as_deref())?;
        let language = Language::load(&language_code(&self.data.lang), &templates(&loaded))?;
        Ok(Arena {
            roster,
            language: Arc::new(language),
            loaded,
            rules: options.rules,
            changes: self.set.clone(),
        })
    }
}

fn combat_of(data: &dyn GameData) -> &Combat {
    Combat::of(data).expect("a game that says it has combat gives it")
}

fn templates(loaded: &Loaded<Box<dyn GameData>>) -> Templates {
    let files = loaded.data.templates().into_iter();
    let files = files.map(|file| (file.relative.clone(), file));
    let with_game = Templates::built_in().with(Layer::Game, files);
    with_game.with_project(&loaded.inputs)
}

fn choose_roster(combat: &Combat, name: Option<&str>) -> Result<Arc<Roster>, Problem> {
    let Some(name) = name else {
        return Ok(Arc::clone(combat.default_roster()));
    };
    let mut present = Vec::new();
    for roster in &combat.rosters {
        match roster.rule_set.as_deref() {
            Some(own) if own == name => return Ok(Arc::clone(roster)),
            Some(own) => present.push(own),
            None => {}
        }
    }
    let help = if present.is_empty() {
        "this game has no rule sets; leave --rules out".to_owned()
    } else {
        format!(
            "it has only {}; give a game folder with --data for more",
            present.join(", ")
        )
    };
    Err(Problem::new(format!("the data has no {name} rules")).help(help))
}

impl Arena {
    pub(super) fn game(&self) -> &str {
        &self.roster.definition().game
    }

    /// The templates of the program, the game and the project.
    pub(super) fn templates(&self) -> Templates {
        templates(&self.loaded)
    }

    /// What a command that writes a file must not write over.
    pub(super) fn files_read(&self) -> ReadFiles {
        let mut read = ReadFiles::default();
        self.loaded
            .registry
            .add_files_read(&self.loaded.inputs, &mut read);
        read
    }

    /// Reads the rule set again with one more `--set`. Its warnings were given the first time.
    pub(super) fn roster_with(&self, change: String) -> Result<Arc<Roster>> {
        let mut changes = self.changes.clone();
        changes.push(change);
        let options = LoadOptions {
            rules_have_other_use: true,
            rules: self.rules.clone(),
            overrides: Overrides::parse(&changes)?,
            ..LoadOptions::default()
        };
        let Loaded {
            registry, settings, ..
        } = &self.loaded;
        let inputs = Assignment::new(registry, &self.loaded.inputs).inputs_of(self.game());
        let mut log = Log::default();
        let game = registry.get(self.game());
        let data = game.and_then(|game| game.ingest(&options.ingest(&inputs, settings), &mut log));
        options.check(settings, &mut log)?;
        let data = data.ok_or_else(|| Problem::new("the inputs changed while they were read"))?;
        Ok(choose_roster(
            combat_of(&*data),
            self.roster.rule_set.as_deref(),
        )?)
    }

    /// The lines that open an answer: the rule set, and each `--set`.
    pub(super) fn heading(&self) -> String {
        let mut lines = String::new();
        if let Some(rules) = &self.roster.rule_set {
            lines += &self.text("versus-rules", &[("rules", rules.as_str().into())]);
            lines.push('\n');
        }
        for change in &self.changes {
            lines += &self.text("versus-what-if", &[("change", change.as_str().into())]);
            lines.push('\n');
        }
        lines
    }

    /// A unit's name, with its id where another unit of the rule set has the same name.
    pub(super) fn distinct_name(&self, unit: &Fighter) -> String {
        let namesakes = self
            .roster
            .units
            .iter()
            .filter(|other| other.name == unit.name);
        if namesakes.count() > 1 {
            format!("{} ({})", self.name(unit), printable(&unit.id))
        } else {
            self.name(unit)
        }
    }

    /// The index of the unit with this id or name, in any of the project's languages.
    pub(super) fn find(&self, typed: &str) -> Result<usize> {
        let problem = match lookup::find("unit", typed, self.candidates(&self.roster)) {
            Ok(index) => return Ok(index),
            Err(problem) => problem,
        };
        if problem.kind == ErrorKind::Ambiguous {
            // The wiki gives this same unit the plain name.
            let namesakes = lookup::all_called(typed, self.candidates(&self.roster));
            let commonest = most_shared(&namesakes, |index| &self.roster.units[index]);
            return commonest.ok_or_else(|| problem.into());
        }
        let rosters = &combat_of(&*self.loaded.data).rosters;
        match rosters.iter().find(|roster| self.holds(roster, typed)) {
            Some(other) => {
                let own = self.roster.rule_set.as_deref().unwrap_or_default();
                let other = other.rule_set.as_deref().unwrap_or_default();
                let help = format!("it is not in the {own} rules; try --rules {other}");
                Err(problem.help(help).into())
            }
            None => Err(problem.into()),
        }
    }

    /// Finds each unit, and reports all that are unknown at once.
    pub(super) fn find_all(&self, typed: &[String]) -> Result<Vec<usize>> {
        gather(typed.iter().map(|typed| self.find(typed)))
    }

    fn holds(&self, roster: &Roster, typed: &str) -> bool {
        !lookup::all_called(typed, self.candidates(roster)).is_empty()
    }

    fn candidates<'a>(&'a self, roster: &'a Roster) -> Vec<Candidate<'a, usize>> {
        let languages = Language::available(&self.templates());
        let mut candidates = Vec::new();
        for (index, unit) in roster.units.iter().enumerate() {
            let mut names = vec![unit.name.as_str()];
            names.extend(self.loaded.settings.all_names(self.game(), &unit.id));
            for language in &languages {
                names.extend(self.loaded.data.translated_name(&unit.id, language));
            }
            candidates.push(Candidate {
                id: &unit.id,
                names,
                value: index,
            });
        }
        candidates
    }

    /// A unit's name in the answer's language.
    pub(super) fn name(&self, unit: &Fighter) -> String {
        let code = &self.language.code;
        let chosen = self.chosen_name(self.game(), &unit.id, code);
        let name = chosen.or_else(|| self.translated_name(self.game(), &unit.id, code));
        printable(name.unwrap_or(&unit.name))
    }

    /// A faction's name in the answer's language.
    pub(super) fn faction_name(&self, code: &str) -> String {
        let name = self.roster.rules.faction(code).name;
        let key = format!("{}-side-{}", self.game(), name.to_lowercase());
        self.say(&Phrase::Label(key, name))
    }

    /// The game's message `GAME-KEY`.
    pub(super) fn text(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        let key = format!("{}-{key}", self.game());
        printable(&self.language.format(&key, arguments))
    }

    pub(super) fn say(&self, phrase: &Phrase) -> String {
        printable(&phrase.say(self.game(), &self.translator()))
    }

    pub(super) fn translator(&self) -> Translator<'_> {
        Translator {
            language: Arc::clone(&self.language),
            names: vec![self],
        }
    }

    /// A figure in full, with the language's decimal mark and no mark for thousands.
    pub(super) fn number(&self, value: impl Into<f64>) -> String {
        value
            .into()
            .to_string()
            .replace('.', &self.language.decimal)
    }

    /// A figure with exactly `places` decimal places.
    pub(super) fn fixed(&self, value: f64, places: u32) -> String {
        decimal::fixed(value, places).replace('.', &self.language.decimal)
    }
}

impl Names for Arena {
    fn chosen_name(&self, game: &str, id: &str, language: &str) -> Option<&str> {
        self.loaded.settings.name(language, game, id)
    }

    fn translated_name(&self, _game: &str, id: &str, language: &str) -> Option<&str> {
        self.loaded.data.translated_name(id, language)
    }
}
