//! Which languages the site has.

use std::sync::Arc;

use crate::input::settings::language_code;
use crate::problem::{Error, Log, Problem, Result, add_new};
use crate::project::Project;
use crate::render::{Language, Templates};

const DEFAULT_LANGUAGES: [&str; 2] = ["en", "pt-br"];

/// Loads each language of the site. What is wrong with their catalogues goes to `log`.
pub(super) fn languages(
    project: &Project,
    templates: &Templates,
    log: &mut Log,
) -> Result<Vec<Arc<Language>>> {
    let codes = codes(project);
    if codes.is_empty() {
        let problem = Problem::new("languages: expected at least one, such as \"en\"");
        return Err(in_settings(project, problem).into());
    }
    let mut languages = Vec::new();
    for code in &codes {
        let language = Language::load(code, templates).map_err(|error| {
            let problems = error.into_problems().into_iter();
            Error::from_iter(problems.map(|problem| in_settings(project, problem)))
        })?;
        // Each language reads the English catalogues too, and finds the same faults in them.
        add_new(&mut log.warnings, language.warnings.clone());
        if let Some(first) = language.untranslated.first() {
            let missing = language.untranslated.len();
            log.warn(Problem::new(format!(
                "locales/{code}.ftl lacks {missing} of the messages, such as `{first}`; \
                 they show in English"
            )));
        }
        languages.push(Arc::new(language));
    }
    Ok(languages)
}

/// Those that the settings list, or else ours and each one in the project's `locales/`.
fn codes(project: &Project) -> Vec<String> {
    let mut listed = DEFAULT_LANGUAGES.map(str::to_owned).to_vec();
    for (name, _) in project.site_files("locales") {
        listed.extend(name.strip_suffix(".ftl").map(language_code));
    }
    let mut codes = Vec::new();
    for code in project.settings.languages.clone().unwrap_or(listed) {
        if !codes.contains(&code) {
            codes.push(code);
        }
    }
    codes
}

/// A problem that has no place yet is one with the setting `languages`.
fn in_settings(project: &Project, problem: Problem) -> Problem {
    if problem.location.is_some() {
        return problem;
    }
    project.settings.locate(problem, &["languages"])
}
