//! Which languages the site has.

use std::collections::HashSet;
use std::sync::Arc;

use crate::input::settings::language_code;
use crate::problem::{Error, Log, Problem, Result};
use crate::project::Project;
use crate::render::Language;

const DEFAULT_LANGUAGES: [&str; 2] = ["en", "pt-br"];

pub fn languages(project: &Project, log: &mut Log) -> Result<Vec<Arc<Language>>> {
    let own = project
        .site_files("locales")
        .filter_map(|(name, _)| name.strip_suffix(".ftl"))
        .map(language_code);
    let mut codes = project.settings.languages.clone().unwrap_or_else(|| {
        DEFAULT_LANGUAGES
            .map(str::to_owned)
            .into_iter()
            .chain(own)
            .collect()
    });
    let mut seen = HashSet::new();
    codes.retain(|code| seen.insert(code.clone()));
    if codes.is_empty() {
        return Err(project
            .settings
            .place(
                Problem::new("languages: expected at least one, such as \"en\""),
                "languages",
            )
            .into());
    }
    let mut languages = Vec::new();
    for code in &codes {
        let language = Language::of(&project.inputs, code).map_err(|error| {
            let place = |problem: Problem| {
                if problem.location.is_some() {
                    problem
                } else {
                    project.settings.place(problem, "languages")
                }
            };
            error
                .into_problems()
                .into_iter()
                .map(place)
                .collect::<Error>()
        })?;
        if let Some(first) = language.untranslated.first() {
            let missing = language.untranslated.len();
            log.warn(Problem::new(format!(
                "locales/{code}.ftl lacks {missing} of the messages, such as `{first}`; they show in English"
            )));
        }
        languages.push(Arc::new(language));
    }
    Ok(languages)
}
