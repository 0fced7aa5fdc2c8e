//! Our templates, assets and catalogues, with a project's own laid over them file by file.

use std::collections::BTreeMap;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::input::SourceFile;
use crate::project::Project;

static TEMPLATES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Files by their path under `templates/`.
#[derive(Debug, Clone)]
pub struct Templates(Arc<BTreeMap<String, SourceFile>>);

impl Templates {
    pub fn built_in() -> Self {
        let files = SourceFile::built_in("(built in) templates", &TEMPLATES);
        Self(Arc::new(files.into_iter().map(|file| (file.relative.clone(), file)).collect()))
    }

    pub fn of(project: &Project) -> Self {
        let mut files = Arc::unwrap_or_clone(Self::built_in().0);
        files.extend(project.site_files("templates").map(|(name, file)| (name.to_owned(), file.clone())));
        Self(Arc::new(files))
    }

    pub fn get(&self, name: &str) -> Option<&SourceFile> {
        self.0.get(name)
    }

    /// The files whose path starts with `prefix`, with the rest of their path.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a SourceFile)> {
        self.0.iter().filter_map(move |(name, file)| Some((name.strip_prefix(prefix)?, file)))
    }
}
