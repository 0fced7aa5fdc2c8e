//! Summary CSV reports: each template in `GAME/reports/`, rendered for each scope of that game.

use std::sync::Arc;

use minijinja::Value;

use super::language::FALLBACK;
use super::{Engine, Language, Templates};
use crate::output::OutputFile;
use crate::problem::Result;
use crate::project::Project;

/// What a game's report templates see, and the folder whose `reports/` they are written to.
pub struct ReportScope<'a> {
    pub folder: String,
    /// A map, whose entries are the template's variables. Called for each report.
    pub view: Box<dyn Fn() -> Value + Send + Sync + 'a>,
}

pub fn files(project: &Project) -> Result<Vec<OutputFile<'_>>> {
    let templates = Templates::of(project);
    let engine = Arc::new(Engine::new(
        &templates,
        &Arc::new(Language::built_in(FALLBACK)?),
    ));
    let mut files = Vec::new();
    for loaded in &project.games {
        let prefix = format!("{}/reports/", loaded.game.id());
        for scope in loaded.data.report_scopes() {
            let view = Arc::new(scope.view);
            for (name, file) in templates
                .under(&prefix)
                .filter(|(name, _)| name.ends_with(".csv"))
            {
                let (engine, view, template) = (
                    Arc::clone(&engine),
                    Arc::clone(&view),
                    format!("{prefix}{name}"),
                );
                let render = move || engine.render(&template, view());
                files.push(OutputFile::whole(
                    format!("{}/reports/{name}", scope.folder),
                    &file.shown,
                    render,
                ));
            }
        }
    }
    Ok(files)
}
