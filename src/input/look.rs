//! The settings under `[site]`, which give a wiki its own look.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::settings::language_code;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Look {
    /// This and the next three are paths within the project.
    pub logo: Option<String>,
    pub icon: Option<String>,
    /// The picture that a chat or a forum shows with a link to the site.
    pub preview: Option<String>,
    pub stylesheet: Option<String>,
    /// A sentence for the home page and for link previews.
    pub description: Option<Translated>,
    #[serde(alias = "colors")]
    pub colours: Colours,
    pub menu: Vec<Link>,
    pub footer: Vec<Link>,
    /// The address that edits a file of the project, without the file's path.
    pub edit_url: Option<String>,
}

/// Each is written as in CSS: `#8a1c1c`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Colours {
    /// Links and buttons.
    pub accent: Option<String>,
    /// The same in the dark theme.
    pub dark_accent: Option<String>,
    /// The bar at the top of every page.
    pub header: Option<String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Link {
    pub label: Translated,
    /// A web address, or a path under the language's folder.
    pub url: String,
}

/// One text for every language, or a text for each.
#[derive(Debug, Clone, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a text, or one for each language: { en = \"…\" }"
)]
pub(crate) enum Translated {
    Same(String),
    ByLanguage(BTreeMap<String, String>),
}

impl Translated {
    /// The text in a language, or else in English, or else in any. `None` if all are blank.
    pub(crate) fn get(&self, language: &str) -> Option<&str> {
        let by_language = match self {
            Self::Same(text) => return Some(text.as_str()).filter(|text| !text.trim().is_empty()),
            Self::ByLanguage(by_language) => by_language,
        };
        let filled = by_language
            .iter()
            .filter(|(_, text)| !text.trim().is_empty());
        let (_, text) = filled.min_by_key(|(typed, _)| match language_code(typed).as_str() {
            code if code == language => 0,
            "en" => 1,
            _ => 2,
        })?;
        Some(text)
    }

    /// The languages that it names, as they were typed.
    pub(crate) fn languages(&self) -> Vec<&str> {
        match self {
            Self::Same(_) => Vec::new(),
            Self::ByLanguage(by_language) => by_language.keys().map(String::as_str).collect(),
        }
    }
}

impl Look {
    /// The files that it names.
    pub(crate) fn files(&self) -> Vec<&str> {
        let paths = [&self.logo, &self.icon, &self.preview, &self.stylesheet];
        let named = paths.into_iter().flatten().filter(|path| !path.is_empty());
        named.map(String::as_str).collect()
    }
}
