//! One Markdown file of the keeper's: its front matter, its title, and the tokens in its text.

use std::ops::Range;

use chrono::NaiveDate;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use serde::Deserialize;

use super::files::KeeperFile;
use crate::formats::toml;
use crate::problem::Problem;
use crate::site::directory::Preference;

pub(super) const MARKDOWN_OPTIONS: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_STRIKETHROUGH);
const FRONT_MATTER_FENCE: &str = "+++";

#[derive(Debug, Clone)]
pub(crate) struct Document {
    /// Within the project, as it is spelt on disk.
    pub path: String,
    pub front_matter: FrontMatter,
    /// The whole file.
    pub text: String,
    /// Where in `text` the Markdown starts.
    pub body_start: usize,
    /// The file's name, for errors.
    shown: String,
}

/// The settings between two lines of `+++` at the top of a page or of a patch's notes.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FrontMatter {
    pub title: Option<String>,
    pub description: Option<String>,
    /// Lower comes first in the list of pages.
    pub order: Option<i64>,
    /// The game that a name means, where several games have it.
    pub game: Option<String>,
    /// The rule set of every figure.
    pub rules: Option<String>,
    /// The page is left out while any of its `[[links]]` leads nowhere.
    pub optional: bool,
    date: Option<::toml::Value>,
}

impl FrontMatter {
    /// A translation takes from the general file each setting that is not a text.
    pub(crate) fn inherit(&mut self, general: &Self) {
        self.order = self.order.or(general.order);
        self.game = self.game.take().or_else(|| general.game.clone());
        self.rules = self.rules.take().or_else(|| general.rules.clone());
        self.date = self.date.take().or_else(|| general.date.clone());
        self.optional |= general.optional;
    }

    pub(crate) fn preference(&self) -> Preference {
        Preference {
            game: self.game.as_deref().map(str::to_lowercase),
            is_only_game: false,
            rules: self.rules.as_deref().map(str::to_lowercase),
            is_only_rules: self.rules.is_some(),
        }
    }

    /// The date, with or without quotes. `None` if there is none, or it is no date.
    pub(crate) fn date(&self) -> Option<NaiveDate> {
        match self.date.as_ref()? {
            ::toml::Value::String(text) => text.parse().ok(),
            other => other.as_datetime()?.to_string().parse().ok(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TokenKind {
    /// `{{ … }}`
    Figure,
    /// `[[ … ]]`
    Link,
}

/// Something in the text that is ours to fill in, and no Markdown.
#[derive(Debug, Clone)]
pub(crate) struct Token {
    pub kind: TokenKind,
    /// In the document's text, with the brackets.
    pub range: Range<usize>,
    /// Without the brackets.
    pub inner: String,
}

impl Document {
    pub(crate) fn read(file: &KeeperFile<'_>) -> Result<Self, Problem> {
        let mut document = Self {
            path: file.file.relative.clone(),
            front_matter: FrontMatter::default(),
            text: file.file.text()?,
            body_start: 0,
            shown: file.file.shown.clone(),
        };
        if file.path.starts_with("pages/") || file.is_patch_note() {
            document.read_front_matter()?;
        }
        Ok(document)
    }

    fn read_front_matter(&mut self) -> Result<(), Problem> {
        if self.text.starts_with("---\n") && self.text.lines().nth(1).is_some_and(is_yaml_setting) {
            let problem = Problem::new("expected a page's settings between two lines of +++")
                .help("write each as in statwright.toml: title = \"Openings\"");
            return Err(self.locate(problem, 0));
        }
        let Some(rest) = self.text.strip_prefix(FRONT_MATTER_FENCE) else {
            return Ok(());
        };
        let Some((settings, body)) = rest.split_once(&format!("\n{FRONT_MATTER_FENCE}")) else {
            return Err(self.locate(Problem::new("no second line of +++ ends these settings"), 0));
        };
        // The rest of the first line stays in, so that errors have the file's own line numbers.
        let settings = toml::Document {
            file: self.shown.clone(),
            text: settings.to_owned(),
        };
        self.body_start = self.text.len() - body.len();
        self.front_matter = settings.parse()?;
        if self.front_matter.date.is_some() && self.front_matter.date().is_none() {
            let problem = Problem::new("date: expected a day such as 2026-03-14");
            return Err(settings.locate(problem, &["date"]));
        }
        Ok(())
    }

    /// The title in the front matter, or else the `# Heading` that the text starts with.
    pub(crate) fn title(&self) -> Option<String> {
        if self.front_matter.title.is_some() {
            return self.front_matter.title.clone();
        }
        let mut events = Parser::new_ext(&self.text[self.body_start..], MARKDOWN_OPTIONS);
        let Event::Start(Tag::Heading {
            level: HeadingLevel::H1,
            ..
        }) = events.next()?
        else {
            return None;
        };
        let mut title = String::new();
        for event in events {
            match event {
                Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => title += &text,
                Event::End(TagEnd::Heading(_)) => break,
                _ => {}
            }
        }
        // A title is plain text wherever it shows, so a `[[link]]` in it is only its words.
        Some(title.replace("[[", "").replace("]]", "")).filter(|title| !title.trim().is_empty())
    }

    /// Every `{{ … }}` and `[[ … ]]` that is not in code and has no backslash before it.
    ///
    /// They are found before Markdown reads the text, which would take a `*` or a `|` in one for
    /// its own.
    pub(crate) fn tokens(&self) -> Vec<Token> {
        let code = self.code_ranges();
        let mut tokens: Vec<Token> = Vec::new();
        for (start, _) in self.text.match_indices(['{', '[']) {
            let is_taken = start < tokens.last().map_or(self.body_start, |last| last.range.end)
                || code.iter().any(|range| range.contains(&start))
                || self.text[..start].ends_with('\\');
            if !is_taken {
                tokens.extend(self.token_at(start));
            }
        }
        tokens
    }

    fn token_at(&self, start: usize) -> Option<Token> {
        let rest = &self.text[start..];
        let (kind, closing) = match rest.get(..2)? {
            "{{" => (TokenKind::Figure, "}}"),
            "[[" => (TokenKind::Link, "]]"),
            _ => return None,
        };
        let (inner, after) = rest[2..].split_once(closing)?;
        // `[[1]](address)` and `[[a](b)]]` are Markdown's own links.
        let is_markdown =
            kind == TokenKind::Link && (after.starts_with('(') || inner.contains(['[', ']']));
        if is_markdown || inner.contains("\n\n") || inner.trim().is_empty() {
            return None;
        }
        Some(Token {
            kind,
            range: start..self.text.len() - after.len(),
            inner: inner.to_owned(),
        })
    }

    fn code_ranges(&self) -> Vec<Range<usize>> {
        let body = &self.text[self.body_start..];
        let mut ranges = Vec::new();
        for (event, range) in Parser::new_ext(body, MARKDOWN_OPTIONS).into_offset_iter() {
            if matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))) {
                ranges.push(self.body_start + range.start..self.body_start + range.end);
            }
        }
        ranges
    }

    /// Puts a problem on the line that holds byte `offset` of the text.
    pub(crate) fn locate(&self, problem: Problem, offset: usize) -> Problem {
        problem.at_offset(&self.shown, &self.text, offset)
    }

    /// The first line is 1.
    pub(crate) fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }
}

/// Other site generators take `title: Openings` between lines of `---`.
fn is_yaml_setting(line: &str) -> bool {
    line.split_once(": ")
        .is_some_and(|(key, _)| key.chars().all(|c| c.is_ascii_lowercase()))
}
