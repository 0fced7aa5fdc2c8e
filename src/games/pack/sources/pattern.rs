//! The paths and globs of `game.toml`. They ignore letter case, as Windows and most games do.

use globset::{GlobBuilder, GlobMatcher};

/// A path such as `units.csv`, or a glob such as `units/*.json`.
#[derive(Debug, Clone)]
pub(crate) struct Pattern {
    /// With `/` between folders.
    pub(crate) text: String,
    matcher: GlobMatcher,
}

impl Pattern {
    /// The error says what is wrong with the glob.
    pub(crate) fn new(typed: &str) -> Result<Self, String> {
        let text = typed.replace('\\', "/").trim_start_matches("./").to_owned();
        let mut builder = GlobBuilder::new(&text);
        builder.case_insensitive(true).literal_separator(true);
        match builder.build() {
            Ok(glob) => Ok(Self {
                matcher: glob.compile_matcher(),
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
        // Square brackets are a glob's syntax, but also part of many a file's name.
        self.matcher.is_match(path) || self.text.eq_ignore_ascii_case(path)
    }

    /// The length of the shortest run of folders after which `path` matches.
    pub(super) fn root_length(&self, path: &str) -> Option<usize> {
        let after_slashes = path.match_indices('/').map(|(slash, _)| slash + 1);
        std::iter::once(0)
            .chain(after_slashes)
            .find(|&start| self.matches(&path[start..]))
    }
}
