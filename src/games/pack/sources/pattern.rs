//! The paths and globs of `game.toml`. They ignore letter case, as Windows and most games do.

use std::sync::OnceLock;

use globset::{Glob, GlobBuilder, GlobMatcher};

/// A path such as `units.csv`, or a glob such as `units/*.json`.
#[derive(Debug, Clone)]
pub(crate) struct Pattern {
    /// With `/` between folders.
    pub(crate) text: String,
    glob: Glob,
    /// Every command knows the built-in packs, and few see a file that could be theirs.
    matcher: OnceLock<GlobMatcher>,
}

impl Pattern {
    /// The error says what is wrong with the glob.
    pub(crate) fn new(typed: &str) -> Result<Self, String> {
        let text = typed.replace('\\', "/").trim_start_matches("./").to_owned();
        let mut builder = GlobBuilder::new(&text);
        builder.case_insensitive(true).literal_separator(true);
        match builder.build() {
            Ok(glob) => Ok(Self {
                glob,
                matcher: OnceLock::new(),
                text,
            }),
            Err(cause) => Err(format!("`{typed}` is no path or glob: {}", cause.kind())),
        }
    }

    /// The patterns of a setting that reading `game.toml` has checked.
    pub(crate) fn all(typed: &[String]) -> Vec<Self> {
        typed.iter().flat_map(|text| Self::new(text)).collect()
    }

    pub(crate) fn matches(&self, path: &str) -> bool {
        let ending = self
            .text
            .rsplit(['*', '?', ']', '}'])
            .next()
            .unwrap_or_default();
        let ending = ending.trim_start_matches('/').as_bytes();
        let start = path.len().saturating_sub(ending.len());
        if !path.as_bytes()[start..].eq_ignore_ascii_case(ending) {
            return false;
        }
        // Square brackets are a glob's syntax, but also part of many a file's name.
        self.text.eq_ignore_ascii_case(path)
            || self
                .matcher
                .get_or_init(|| self.glob.compile_matcher())
                .is_match(path)
    }

    /// The length of the shortest run of folders after which `path` matches.
    pub(super) fn root_length(&self, path: &str) -> Option<usize> {
        let after_slashes = path.match_indices('/').map(|(slash, _)| slash + 1);
        std::iter::once(0)
            .chain(after_slashes)
            .find(|&start| self.matches(&path[start..]))
    }
}
