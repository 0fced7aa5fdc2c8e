//! The files that start a user's own repository.

use crate::input::settings::{SETTINGS_FILE, language_code};
use crate::input::{DEFAULT_INPUT, sample};
use crate::lookup;
use crate::problem::{Problem, Result};
use crate::render::{FALLBACK_LANGUAGE, Language, Templates};

/// A path in the new repository, and its content.
pub type NewFile = (String, Vec<u8>);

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
pub fn scaffold(source: &str) -> Result<Vec<NewFile>> {
    if source.contains(|c: char| c.is_whitespace() || "'\"${}".contains(c)) {
        return Err(Problem::new(
            "--source: expected an address such as https://github.com/OWNER/statwright",
        )
        .into());
    }
    let fill = |text: &str| {
        text.replace("%SOURCE%", source.trim_end_matches('/'))
            .replace("%VERSION%", env!("CARGO_PKG_VERSION"))
    };
    Ok(SCAFFOLD
        .iter()
        .map(|(path, text)| ((*path).to_owned(), fill(text).into_bytes()))
        .collect())
}

pub fn settings() -> NewFile {
    (format!("{DEFAULT_INPUT}/{SETTINGS_FILE}"), SETTINGS.into())
}

/// The sample project, with its own settings below the commented ones.
pub fn sample() -> Result<Vec<NewFile>> {
    let mut files = Vec::new();
    for file in sample::files()
        .iter()
        .filter(|file| !file.is_within(".statwright"))
    {
        let bytes = if file.relative == SETTINGS_FILE {
            let own: String = file
                .text()?
                .lines()
                .filter(|line| !line.starts_with("format"))
                .flat_map(|line| [line, "\n"])
                .collect();
            format!("{SETTINGS}\n{own}").into_bytes()
        } else {
            file.bytes()?
        };
        files.push((format!("{DEFAULT_INPUT}/{}", file.relative), bytes));
    }
    Ok(files)
}

/// One of our templates, at the path where it overrides ours.
pub fn template(name: &str) -> Result<NewFile> {
    let (templates, name) = (Templates::built_in(), name.replace('\\', "/"));
    let file = templates.get(&name).ok_or_else(|| {
        lookup::unknown("template", &name, templates.under("").map(|(name, _)| name))
    })?;
    Ok((format!("{DEFAULT_INPUT}/templates/{name}"), file.bytes()?))
}

/// Every message in one file: in that language if we ship it, else in English, to translate.
pub fn catalogue(typed: &str) -> Result<NewFile> {
    let code = language_code(typed);
    if code.parse::<unic_langid::LanguageIdentifier>().is_err() {
        return Err(Problem::new(format!(
            "`{typed}` is no language code; expected one such as de or es-mx"
        ))
        .into());
    }
    let own = Language::catalogue(&code)?;
    let text = if own.is_empty() {
        Language::catalogue(FALLBACK_LANGUAGE)?
    } else {
        own
    };
    Ok((
        format!("{DEFAULT_INPUT}/locales/{code}.ftl"),
        text.into_bytes(),
    ))
}
