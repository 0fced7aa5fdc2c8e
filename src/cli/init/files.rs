//! The files that start a user's own repository.

use crate::input::settings::{SETTINGS_FILE, language_code};
use crate::input::{DEFAULT_INPUT, sample};
use crate::lookup;
use crate::output::WORKSPACE_FOLDER;
use crate::problem::{Problem, Result};
use crate::render::{FALLBACK_LANGUAGE, Language, Templates};

pub(super) struct NewFile {
    /// From the top of the new repository.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl NewFile {
    /// A file at `path` within the project's folder, `raw_data`.
    pub(super) fn in_project(path: &str, content: impl Into<Vec<u8>>) -> Self {
        Self {
            path: format!("{DEFAULT_INPUT}/{path}"),
            bytes: content.into(),
        }
    }
}

const SETTINGS: &str = include_str!("../../../scaffold/statwright.toml");
const SCAFFOLD: [(&str, &str); 6] = [
    ("README.md", include_str!("../../../scaffold/README.md")),
    (
        ".gitattributes",
        include_str!("../../../scaffold/gitattributes"),
    ),
    (".gitignore", include_str!("../../../scaffold/gitignore")),
    (
        ".github/actions/statwright/action.yml",
        include_str!("../../../scaffold/install.yml"),
    ),
    (
        ".github/workflows/review.yml",
        include_str!("../../../scaffold/review.yml"),
    ),
    (
        ".github/workflows/publish.yml",
        include_str!("../../../scaffold/publish.yml"),
    ),
];

/// All but the data. `source` is the repository that the workflows install statwright from.
pub(super) fn scaffold(source: &str) -> Result<Vec<NewFile>> {
    if source.contains(|c: char| c.is_whitespace() || "'\"${}".contains(c)) {
        return Err(Problem::new(
            "--source: expected an address such as https://github.com/OWNER/statwright",
        )
        .into());
    }
    let mut files = Vec::new();
    for (path, text) in SCAFFOLD {
        let text = text
            .replace("%SOURCE%", source.trim_end_matches('/'))
            .replace("%VERSION%", env!("CARGO_PKG_VERSION"));
        files.push(NewFile {
            path: path.to_owned(),
            bytes: text.into(),
        });
    }
    Ok(files)
}

pub(super) fn settings() -> NewFile {
    NewFile::in_project(SETTINGS_FILE, SETTINGS)
}

/// The sample project, with its own settings below the commented ones.
pub(super) fn sample() -> Result<Vec<NewFile>> {
    let mut files = Vec::new();
    for file in sample::files() {
        if file.relative == SETTINGS_FILE {
            let mut text = format!("{SETTINGS}\n");
            for line in file
                .text()?
                .lines()
                .filter(|line| !line.starts_with("format"))
            {
                text.extend([line, "\n"]);
            }
            files.push(NewFile::in_project(SETTINGS_FILE, text));
        } else if !file.is_within(WORKSPACE_FOLDER) {
            files.push(NewFile::in_project(&file.relative, file.bytes()?));
        }
    }
    Ok(files)
}

/// One of our templates, at the path where it overrides ours.
pub(super) fn template(typed: &str) -> Result<NewFile> {
    let templates = Templates::built_in();
    let name = typed.replace('\\', "/");
    let Some(file) = templates.get(&name) else {
        let known = templates.under("").map(|(name, _)| name);
        return Err(lookup::unknown("template", &name, known).into());
    };
    Ok(NewFile::in_project(
        &format!("templates/{name}"),
        file.bytes()?,
    ))
}

/// A built-in pack, in a folder of the project. There it takes the place of ours.
pub(super) fn pack(typed: &str) -> Result<Vec<NewFile>> {
    let (id, own_files) = crate::games::pack::built_in_files(typed)?;
    let mut files = Vec::new();
    for file in own_files {
        files.push(NewFile::in_project(
            &format!("{id}/{}", file.relative),
            file.bytes()?,
        ));
    }
    Ok(files)
}

/// Every message in one file: in that language if we ship it, else in English, to translate.
pub(super) fn catalogue(typed: &str) -> Result<NewFile> {
    let code = language_code(typed);
    if code.parse::<unic_langid::LanguageIdentifier>().is_err() {
        let message = format!("`{typed}` is no language code; expected one such as de or es-mx");
        return Err(Problem::new(message).into());
    }
    let mut text = Language::catalogue(&code)?;
    if text.is_empty() {
        text = Language::catalogue(FALLBACK_LANGUAGE)?;
    }
    Ok(NewFile::in_project(&format!("locales/{code}.ftl"), text))
}
