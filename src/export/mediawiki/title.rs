//! Page titles. All stand under one prefix, so that an import replaces no editor's article.

use std::collections::HashMap;

use serde::Deserialize;

use super::{Form, Page};
use crate::input::settings::Settings;
use crate::problem::{Error, Log, Problem, Result, shorten};

const DEFAULT_PREFIX: &str = "Statwright";
/// A title holds 255 bytes, and a table's path may need the rest.
const MAX_PREFIX_BYTES: usize = 60;

/// `[mediawiki]` in the settings.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Section {
    prefix: Option<String>,
}

#[derive(Debug, Clone)]
pub(crate) struct Prefix(String);

impl Prefix {
    pub(crate) fn read(settings: &Settings, log: &mut Log) -> Self {
        let section: Section = settings.section("mediawiki", log);
        let typed = section.prefix.as_deref().unwrap_or(DEFAULT_PREFIX);
        let words: Vec<String> = typed
            .strip_suffix('/')
            .unwrap_or(typed)
            .split('/')
            .map(single_spaced)
            .collect();
        if typed.len() > MAX_PREFIX_BYTES || !words.iter().all(|word| is_plain(word)) {
            let problem = Problem::new(format!(
                "mediawiki.prefix: `{}` cannot start a page title",
                shorten(typed)
            ));
            let expected = format!(
                "expected 1 to {MAX_PREFIX_BYTES} bytes of letters, digits, spaces and - _ ( ) /"
            );
            log.error(settings.locate(
                problem.help(format!("{expected}, such as \"{DEFAULT_PREFIX}\"")),
                &["mediawiki", "prefix"],
            ));
        }
        Self(words.join("/"))
    }

    /// A title as MediaWiki spells it.
    pub(super) fn title(&self, form: Form, name: &str) -> String {
        let namespace = if form == Form::Module { "Module:" } else { "" };
        // Three tildes are a signature, which no title may hold.
        format!(
            "{namespace}{}/{}",
            self.0,
            single_spaced(name).replace("~~~", "~~")
        )
    }
}

fn is_plain(word: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || " -()".contains(c))
}

/// MediaWiki reads any run of spaces and underscores as one space.
fn single_spaced(text: &str) -> String {
    text.split([' ', '_'])
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Refuses two pages of one title, of which an import would keep only the last.
pub(super) fn check(pages: &[Page<'_>], prefix: &Prefix) -> Result<()> {
    let mut taken = HashMap::new();
    let mut problems = Vec::new();
    for page in pages.iter().filter(|page| page.form == Form::Wikitext) {
        let title = prefix.title(page.form, &page.name);
        if let Some(first) = taken.insert(title.clone(), page) {
            let message = format!(
                "{} and {} would both be the MediaWiki page `{title}`",
                first.source, page.source
            );
            let help = "rename one of them; a title does not tell `_` from `__` or a space";
            problems.push(Problem::new(message).help(help));
        }
    }
    Error::unless_empty(problems)
}
