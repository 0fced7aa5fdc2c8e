//! Summary CSV reports: each template in `GAME/reports/`, rendered for each scope of that game.

use std::sync::Arc;

use crate::output::OutputFile;
use crate::problem::Result;
use crate::project::Project;
use crate::render::{Engine, FALLBACK_LANGUAGE, Language, Layer};

/// Each file's path is `SCOPE/reports/NAME.csv`.
pub(crate) fn files(project: &Project) -> Result<Vec<OutputFile<'_>>> {
    let templates = project.templates();
    // Like the tables, a report is in plain English whatever the project's own messages say.
    let language = Language::load(FALLBACK_LANGUAGE, &templates.below(Layer::Project))?;
    let engine = Arc::new(Engine::new(&templates, &Arc::new(language)));
    let mut files = Vec::new();
    for loaded in &project.games {
        let prefix = format!("{}/reports/", loaded.game.id());
        for scope in loaded.data.report_scopes() {
            let view = Arc::new(scope.view);
            for (name, file) in templates.under(&prefix) {
                if !name.ends_with(".csv") {
                    continue;
                }
                let engine = Arc::clone(&engine);
                let view = Arc::clone(&view);
                let template = format!("{prefix}{name}");
                let path = format!("{}/reports/{name}", scope.folder);
                files.push(OutputFile::whole(path, &file.shown, move || {
                    engine.render(&template, view())
                }));
            }
        }
    }
    Ok(files)
}
