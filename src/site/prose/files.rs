//! The files under a project's `pages/` and `notes/`, and which of them some page shows.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::input::SourceFile;
use crate::input::settings::{SETTINGS_FILE, language_code};
use crate::output::{OutputFile, file_stem};
use crate::problem::{Log, Problem};
use crate::project::Project;
use crate::render::Language;
use crate::site::directory::Directory;

const PICTURE_EXTENSIONS: [&str; 7] = ["png", "jpg", "jpeg", "webp", "gif", "avif", "svg"];
/// Windows leaves these in any folder of pictures.
const SYSTEM_FILES: [&str; 2] = ["thumbs.db", "desktop.ini"];

pub(crate) struct KeeperFile<'a> {
    /// Within the project, in lower case: `notes/dnd/wizard.md`.
    pub path: String,
    pub file: &'a SourceFile,
    is_shown: Cell<bool>,
}

impl<'a> KeeperFile<'a> {
    pub(crate) fn is_picture(&self) -> bool {
        PICTURE_EXTENSIONS.contains(&self.file.extension().as_str())
    }

    pub(crate) fn is_markdown(&self) -> bool {
        self.file.extension() == "md"
    }

    pub(crate) fn is_patch_note(&self) -> bool {
        self.path.starts_with("notes/patches/")
    }

    /// `zhon/openings` for `pages/zhon/openings.md` and for its translations. `None` for any file
    /// that is no page.
    pub(crate) fn page_name(&self) -> Option<&str> {
        let stem = self.path.strip_prefix("pages/")?.strip_suffix(".md")?;
        match stem.rsplit_once('.') {
            Some((name, suffix)) if looks_like_a_language(suffix) => Some(name),
            _ => Some(stem),
        }
    }

    /// Records that a page shows or links to this file, and returns its path in the site.
    pub(crate) fn publish(&self) -> String {
        self.is_shown.set(true);
        self.site_path()
    }

    fn site_path(&self) -> String {
        let folder = if self.is_picture() {
            "pictures"
        } else {
            "files"
        };
        let path = self.path.strip_prefix("notes/").unwrap_or(&self.path);
        let (stem, extension) = path.rsplit_once('.').unwrap_or((path, "txt"));
        let parts: Vec<String> = stem.split('/').map(file_stem).collect();
        format!("{folder}/{}.{}", parts.join("/"), file_stem(extension))
    }

    fn output(&self) -> OutputFile<'a> {
        let file = self.file;
        OutputFile::whole(self.site_path(), &file.shown, || file.bytes())
    }
}

/// By their paths within the project. A later input's file replaces an earlier one's.
pub(crate) struct KeeperFiles<'a>(BTreeMap<String, KeeperFile<'a>>);

impl<'a> KeeperFiles<'a> {
    pub(crate) fn of(project: &'a Project, log: &mut Log) -> Self {
        warn_of_folders_outside_a_project(project, log);
        let mut files = BTreeMap::new();
        for (_, file) in project
            .site_files("notes")
            .chain(project.site_files("pages"))
        {
            if SYSTEM_FILES.contains(&file.name().to_lowercase().as_str()) {
                continue;
            }
            let path = file.relative.to_lowercase();
            let is_shown = Cell::new(false);
            files.insert(
                path.clone(),
                KeeperFile {
                    path,
                    file,
                    is_shown,
                },
            );
        }
        Self(files)
    }

    pub(crate) fn get(&self, path: &str) -> Option<&KeeperFile<'a>> {
        self.0.get(&path.to_lowercase())
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &KeeperFile<'a>> {
        self.0.values()
    }

    /// The file of a page in a language. Every language has the same pages, so one that exists
    /// only in another of `languages` is shown as it is.
    pub(crate) fn page(
        &self,
        name: &str,
        language: &str,
        languages: &[Arc<Language>],
    ) -> Option<&KeeperFile<'a>> {
        let stem = format!("pages/{name}");
        let mut codes = std::iter::once(language).chain(languages.iter().map(|each| &*each.code));
        codes.find_map(|code| self.markdown(&stem, code))
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// `STEM.LANGUAGE.md`, or else `STEM.md`.
    pub(crate) fn markdown(&self, stem: &str, language: &str) -> Option<&KeeperFile<'a>> {
        let translated = self.get(&format!("{stem}.{language}.md"));
        let general = self.get(&format!("{stem}.md"));
        // The general one is no mistake even if every language has its own.
        for file in [translated, general].into_iter().flatten() {
            file.is_shown.set(true);
        }
        translated.or(general)
    }

    /// The path in the site of `STEM.png`, or of another kind of picture with that stem.
    pub(crate) fn picture(&self, stem: &str) -> Option<String> {
        let mut extensions = PICTURE_EXTENSIONS.iter();
        let file = extensions.find_map(|extension| self.get(&format!("{stem}.{extension}")))?;
        Some(file.publish())
    }

    /// Every picture is published, since a custom template may show one that we do not.
    pub(crate) fn pictures(&self) -> Vec<OutputFile<'a>> {
        let pictures = self.0.values().filter(|each| each.is_picture());
        pictures.map(KeeperFile::output).collect()
    }

    /// The other files that some text links to, such as a PDF. Call this once all text is written.
    pub(crate) fn linked_files(&self) -> Vec<OutputFile<'a>> {
        let files = self.0.values();
        files
            .filter(|each| each.is_shown.get() && !each.is_picture() && !each.is_markdown())
            .map(KeeperFile::output)
            .collect()
    }

    /// Call this once all text is written.
    pub(crate) fn warn_of_unshown(
        &self,
        directory: &Directory<'_>,
        available: &BTreeSet<String>,
        log: &mut Log,
    ) {
        for unshown in self.0.values().filter(|each| !each.is_shown.get()) {
            if self.is_unpublished_translation(unshown, available) {
                continue;
            }
            let kind = match unshown.file.extension().as_str() {
                "md" if unshown.path.starts_with("pages/") => "text",
                "md" => "note",
                _ if unshown.is_picture() => "picture",
                _ => "file",
            };
            let problem = Problem::new(format!("no page shows this {kind}"))
                .in_file(&unshown.file.shown)
                .help(advice(unshown, directory, &directory.languages));
            log.warn(problem);
        }
    }

    /// A keeper who takes a language out of the settings may well keep its translations.
    fn is_unpublished_translation(
        &self,
        file: &KeeperFile<'_>,
        available: &BTreeSet<String>,
    ) -> bool {
        let stem = file.path.strip_suffix(".md").unwrap_or_default();
        let (name, language) = stem.rsplit_once('.').unwrap_or_default();
        let general = self.get(&format!("{name}.md"));
        available.contains(language) && general.is_some_and(|general| general.is_shown.get())
    }
}

/// `de`, `pt-br` or `pt_br`, but not the `2` of `v1.2`.
fn looks_like_a_language(suffix: &str) -> bool {
    let mut parts = suffix.split(['-', '_']);
    let language = parts.next().unwrap_or_default();
    language.len() == 2
        && language.chars().all(|c| c.is_ascii_alphabetic())
        && parts.all(|part| part.len() <= 4)
}

/// How to name a file so that it shows.
fn advice(
    unshown: &KeeperFile<'_>,
    directory: &Directory<'_>,
    languages: &[Arc<Language>],
) -> String {
    if unshown.is_patch_note() {
        return "expected notes/patches/LABEL.md, with the label of a version after the first"
            .to_owned();
    }
    let name = unshown.file.name_as_meant();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, "md"));
    let (typed, language) = match stem.rsplit_once('.') {
        Some((typed, language)) => (typed, Some(language_code(language))),
        None => (stem, None),
    };
    let extension = if unshown.is_picture() {
        extension
    } else {
        "md"
    };
    let codes: Vec<&str> = languages.iter().map(|each| each.code.as_str()).collect();
    let suffix = match language {
        Some(code) if !codes.contains(&code.as_str()) => {
            return format!(
                "`{code}` is no language of this site, which has {}",
                codes.join(", ")
            );
        }
        Some(code) if extension == "md" => format!("{code}.md"),
        _ => extension.to_owned(),
    };
    if unshown.path.starts_with("pages/") {
        if unshown.is_picture() {
            return format!(
                "to show it, write ![what it shows]({}) in a page",
                unshown.file.name()
            );
        }
        return format!("a page's file is called {typed}.{suffix}");
    }
    let general = format!(
        "expected notes/GAME/ID.{suffix} with the id of a unit, class or item that has a page"
    );
    match directory.find("id", typed, |_| true) {
        Ok(pages) => {
            let path = format!("notes/{}/{}.{suffix}", pages[0].scope.game, pages[0].id);
            if path.to_lowercase() == unshown.path {
                return "another picture of the same name shows instead".to_owned();
            }
            format!("did you mean {path}?")
        }
        Err(Problem {
            help: Some(hint), ..
        }) => {
            format!("{general}; {hint}")
        }
        Err(_) => general,
    }
}

/// Folders such as `notes/` are read only in a project. A mod's would be lost unseen.
fn warn_of_folders_outside_a_project(project: &Project, log: &mut Log) {
    let kinds = [
        ("notes", "md"),
        ("pages", "md"),
        ("locales", "ftl"),
        ("templates", "html"),
    ];
    for input in &project.inputs {
        for (folder, extension) in kinds {
            let Some(first) = input.files.iter().find(|file| {
                let own = file.extension();
                let is_note_picture =
                    folder == "notes" && PICTURE_EXTENSIONS.contains(&own.as_str());
                file.is_within(folder) && (own == extension || is_note_picture)
            }) else {
                continue;
            };
            let label = &input.label;
            let message = format!("no page shows {folder}/ of {label}, which is no project");
            let help = format!("an empty {SETTINGS_FILE} in {label} makes it one");
            log.warn(Problem::new(message).in_file(&first.shown).help(help));
        }
    }
}
