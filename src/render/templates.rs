//! Our templates, assets and catalogues, with a project's own laid over them file by file.

use std::collections::BTreeMap;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::input::{Input, SourceFile, site_files};
use crate::lookup;
use crate::problem::{Log, Problem};

static TEMPLATES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Files by their path under `templates/`.
#[derive(Debug, Clone)]
pub struct Templates(Arc<BTreeMap<String, SourceFile>>);

impl Templates {
    pub fn built_in() -> Self {
        let files = SourceFile::built_in("(built in) templates", &TEMPLATES);
        Self(Arc::new(
            files
                .into_iter()
                .map(|file| (file.relative.clone(), file))
                .collect(),
        ))
    }

    pub fn of(inputs: &[Input]) -> Self {
        let mut files = Arc::unwrap_or_clone(Self::built_in().0);
        files.extend(
            site_files(inputs, "templates")
                .into_iter()
                .map(|(name, file)| (name.to_owned(), file.clone())),
        );
        Self(Arc::new(files))
    }

    /// Warns of each of the project's templates that nothing would use, as a slip in its path causes.
    pub fn warn_of_unused(inputs: &[Input], log: &mut Log) {
        let ours = Self::built_in();
        let own = || site_files(inputs, "templates").into_iter();
        let is_named =
            |name: &str| own().any(|(_, other)| other.text().is_ok_and(|text| text.contains(name)));
        let is_addition = |name: &str| {
            name.split('/').take(2).any(|folder| folder == "assets")
                || name.contains("/reports/") && name.ends_with(".csv")
        };
        for (name, file) in own()
            .filter(|(name, _)| ours.get(name).is_none() && !is_addition(name) && !is_named(name))
        {
            let mut problem = Problem::new("this overrides no template, and none includes it")
                .in_file(&file.shown);
            let same_name = ours
                .under("")
                .find(|(_, other)| other.name() == file.name())
                .map(|(path, _)| path);
            let nearest =
                same_name.or_else(|| lookup::nearest(name, ours.under("").map(|(path, _)| path)));
            problem.help = nearest.map(|path| format!("did you mean templates/{path}?"));
            log.warn(problem);
        }
    }

    pub fn get(&self, name: &str) -> Option<&SourceFile> {
        self.0.get(name)
    }

    /// The files whose path starts with `prefix`, with the rest of their path.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a SourceFile)> {
        self.0
            .iter()
            .filter_map(move |(name, file)| Some((name.strip_prefix(prefix)?, file)))
    }
}
