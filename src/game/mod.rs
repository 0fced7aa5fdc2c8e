//! What the pipeline asks of a game, and the values that a game returns.

mod embed;
pub(crate) mod overrides;
mod page;
mod recognition;

pub(crate) use embed::{Embed, EmbedRequest, Squad};
pub(crate) use overrides::Overrides;
pub(crate) use page::{Locale, Page, ReportScope, SearchEntry};
pub(crate) use recognition::Recognition;

use std::collections::BTreeMap;

use crate::diff::{Comparison, Explanation, Extension};
use crate::input::settings::Settings;
use crate::input::{Input, SourceFile};
use crate::output::{ModFile, OutputFile};
use crate::problem::{Log, Result};
use crate::scope::Scope;
use crate::table::{Schema, Table};

/// What a game reads from.
pub(crate) struct Ingest<'a> {
    /// Every input, earliest first, with only the files that this game was surest of.
    pub inputs: &'a [Input],
    pub settings: &'a Settings,
    /// `--rules`, for a game with rule sets.
    pub rules: Option<&'a str>,
    /// Whether the command uses `--rules` beyond this reading, so that it is never idle.
    pub rules_have_other_use: bool,
    /// Each `--set ENTITY.KEY=VALUE`.
    pub overrides: &'a Overrides,
}

pub(crate) trait Game: Send + Sync {
    /// Its folder in every output, its table in the settings, and the prefix of its messages.
    fn id(&self) -> &str;

    /// The files that it recognises, for the message about an input with none.
    fn looks_for(&self) -> &str;

    /// How sure it is that `file`, which lies in `input`, is its own. This must have no effects.
    fn recognise(&self, file: &SourceFile, input: &Input) -> Recognition;

    /// Reads the files that it was surest of; `None` if they hold none of its entities.
    fn ingest(&self, ingest: &Ingest<'_>, log: &mut Log) -> Option<Box<dyn GameData>>;

    /// Every table that it can write.
    fn schemas(&self) -> Vec<Schema>;

    /// The files of its snapshot that are built in where an input lacks them. `import` never
    /// removes these.
    fn rule_files(&self) -> &[&str] {
        &[]
    }

    /// Whether its units fight, so that its data has a `Combat` as its extension.
    fn has_combat(&self) -> bool {
        false
    }

    /// Takes out of a comparison what one version never kept, so that it counts as no change.
    fn narrow(&self, _comparison: &mut Comparison<'_>) -> Result<()> {
        Ok(())
    }

    /// What its changed rows mean. By default, each changed cell is listed.
    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation> {
        Ok(comparison.explain_by_cell())
    }
}

/// A game's figures, read and checked. The methods only describe work: nothing is computed until a
/// file is written.
pub(crate) trait GameData: Send + Sync {
    /// The parts that a later build may not drop unasked: `dnd`, or `kingdoms/standard` and
    /// `kingdoms/crusades`.
    fn scopes(&self) -> Vec<Scope>;

    /// The id of every unit, item, class or row. `import` names those that it removes.
    fn entity_ids(&self) -> Vec<String>;

    /// For the closing summary: "12 classes, 7 bonuses".
    fn summary(&self) -> String;

    fn tables(&self) -> Vec<Table<'_>>;

    /// Tables that `diff` compares and no build writes. [`Game::narrow`] must allow for a version
    /// that lacks them.
    fn unpublished_tables(&self) -> Vec<Table<'_>> {
        Vec::new()
    }

    /// Tables that only let a built folder explain a patch. They go to `csv/` and nowhere else.
    fn explaining_tables(&self) -> Vec<Table<'_>> {
        Vec::new()
    }

    /// What the templates in `GAME/reports/` see.
    fn report_scopes(&self) -> Vec<ReportScope<'_>> {
        Vec::new()
    }

    /// Templates, assets and catalogues that are not built in, as a pack's are. Each file's
    /// `relative` is its path under `templates/`, such as `GAME/locales/en.ftl`.
    fn templates(&self) -> Vec<SourceFile> {
        Vec::new()
    }

    /// Its pages in one language, `GAME/index.html` among them.
    fn pages<'a>(&'a self, locale: &Locale<'a>) -> Vec<Page<'a>>;

    fn search_entries(&self, locale: &Locale<'_>) -> Vec<SearchEntry>;

    /// Its own way to show a card, a comparison or a battle in a keeper's page. With `None`, a card
    /// or a comparison is made from the rows of its tables.
    fn embed(
        &self,
        _request: &EmbedRequest,
        _scope: &Scope,
        _locale: &Locale<'_>,
    ) -> Option<Result<Embed>> {
        None
    }

    /// What the input calls an entity in a language other than English, which the tables do not
    /// hold.
    fn translated_name(&self, _id: &str, _language: &str) -> Option<&str> {
        None
    }

    /// The ids that the site leaves out.
    fn hidden(&self) -> Vec<&str> {
        Vec::new()
    }

    /// Scripts of data that all languages share, with paths under `data/GAME/`.
    fn site_data(&self) -> Vec<OutputFile<'_>> {
        Vec::new()
    }

    /// What it has for a shared engine, such as combat, whose types this module does not know.
    fn extension(&self) -> Option<Extension<'_>> {
        None
    }

    /// The tables of which `edit --from` takes an edited copy. Of equals, the default comes first.
    fn editable_tables(&self) -> Vec<Table<'_>> {
        Vec::new()
    }

    /// What `--set` calls a cell of one of those tables, or `None` if it follows from others.
    fn path_to_set(&self, _table: &str, _key: &[String], _column: &str) -> Option<String> {
        None
    }

    /// For `edit`: the whole files that `--set` has changed. `None` if it cannot write its files.
    fn mod_files(&self, _log: &mut Log) -> Result<Option<Vec<ModFile>>> {
        Ok(None)
    }

    /// For a game that a keeper can write by hand: by each path of its snapshot, the files that
    /// it is made from, as messages name them. `import` makes no copy of the keeper's own files.
    fn snapshot_sources(&self) -> BTreeMap<String, Vec<String>> {
        BTreeMap::new()
    }

    /// For `import`: paths under the game's folder and their text, which read back to the same
    /// tables.
    fn snapshot(&self) -> Vec<(String, String)>;
}
