//! Summary CSV reports: each template in `GAME/reports/`, rendered for each scope of that game.

use std::sync::Arc;

use crate::output::OutputFile;
use crate::problem::Result;
use crate::project::Project;
use crate::render::{Engine, FALLBACK_LANGUAGE, Language, Layer};

pub fn files(project: &Project) -> Result<Vec<OutputFile<'_>>> {
    let templates = project.templates();
    let engine = Arc::new(Engine::new(
        &templates,
        &Arc::new(Language::load(
            FALLBACK_LANGUAGE,
            &templates.below(Layer::Project),
        )?),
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
