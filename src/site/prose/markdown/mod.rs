//! The keeper's Markdown as HTML. Raw HTML stays text, so it can hold no script.
//!
//! Each `{{ figure }}` and `[[link]]` is first replaced by a placeholder that Markdown leaves
//! alone. The placeholders are filled in as the parser's events go by.

mod addresses;
mod tokens;

use std::collections::BTreeSet;

use pulldown_cmark::{Event, HeadingLevel, LinkType, Parser, Tag, TagEnd};
use serde::Serialize;

use super::document::{Document, MARKDOWN_OPTIONS, Token};
use super::html;
use super::links::{Destination, Links};
use crate::problem::Problem;
use crate::scope::Scope;
use crate::site::figures::Figures;
use crate::site::search;

/// A placeholder is a token's number between two of these. Unicode sets the character aside for
/// a program's inner use, so no text has it.
const PLACEHOLDER_EDGE: char = '\u{fdd0}';
/// Ids that the frame of a page uses, and so no heading can have.
const RESERVED_IDS: [&str; 5] = ["content", "search", "search-list", "theme", "tip"];

/// Where a text stands, which decides how its headings and mistakes are treated.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Page,
    /// Under the heading "Notes" of an entity's page.
    Note,
    PatchNote,
}

#[derive(Serialize)]
pub(crate) struct Heading {
    pub anchor: String,
    pub text: String,
    /// 2 for a section, 3 for a part of one.
    pub level: usize,
}

/// A link to `#anchor` of a page.
pub(super) struct HeadingLink {
    pub page_path: String,
    pub anchor: String,
    pub if_dead: Problem,
}

#[derive(Default)]
pub(super) struct Written {
    pub html: String,
    pub headings: Vec<Heading>,
    /// The start of the first paragraph, as plain text.
    pub opening: Option<String>,
    /// The keys of the entities that it speaks of.
    pub mentions: BTreeSet<String>,
    pub heading_links: Vec<HeadingLink>,
    /// Each link, picture and figure that does not work.
    pub mistakes: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

pub(super) fn write(
    document: &Document,
    role: Role,
    links: &Links<'_>,
    figures: &Figures<'_>,
) -> Written {
    let tokens = document.tokens();
    let text = with_placeholders(document, &tokens);
    let mut writer = Writer {
        document,
        tokens: &tokens,
        role,
        links,
        figures,
        offset: 0,
        events: Vec::new(),
        open: Vec::new(),
        scopes: BTreeSet::new(),
        written: Written::default(),
    };
    for (event, range) in Parser::new_ext(&text, MARKDOWN_OPTIONS).into_offset_iter() {
        writer.offset = original_offset(document, &tokens, range.start);
        writer.add(event);
    }
    writer.finish()
}

fn placeholder(number: usize) -> String {
    format!("{PLACEHOLDER_EDGE}{number}{PLACEHOLDER_EDGE}")
}

fn with_placeholders(document: &Document, tokens: &[Token]) -> String {
    let mut text = String::new();
    let mut position = document.body_start;
    for (number, token) in tokens.iter().enumerate() {
        text += &document.text[position..token.range.start];
        text += &placeholder(number);
        position = token.range.end;
    }
    text + &document.text[position..]
}

/// Where an offset in the text with placeholders lies in the file.
fn original_offset(document: &Document, tokens: &[Token], offset: usize) -> usize {
    let mut original = document.body_start + offset;
    for (number, token) in tokens.iter().enumerate() {
        if token.range.start < original {
            original = (original + token.range.len()).saturating_sub(placeholder(number).len());
        }
    }
    original
}

/// An element that has started and not yet ended.
struct Open {
    /// How it must end. A remote picture, for one, has become a link.
    end: TagEnd,
    /// The position of its start among the events.
    start: usize,
}

/// Takes the parser's events one by one, and keeps what is to be written in their place.
struct Writer<'a> {
    document: &'a Document,
    tokens: &'a [Token],
    role: Role,
    links: &'a Links<'a>,
    figures: &'a Figures<'a>,
    /// Where in the file the current event starts.
    offset: usize,
    events: Vec<Event<'a>>,
    /// The outermost first.
    open: Vec<Open>,
    /// Whose data the figures quote.
    scopes: BTreeSet<Scope>,
    written: Written,
}

impl<'a> Writer<'a> {
    fn add(&mut self, event: Event<'a>) {
        match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.add_text(&text),
            Event::Start(tag) => self.start(tag),
            Event::End(_) => self.end(),
            other => self.events.push(other),
        }
    }

    fn start(&mut self, mut tag: Tag<'a>) {
        if let Tag::Link { title, .. } | Tag::Image { title, .. } = &mut tag {
            *title = self.as_typed(title).into();
        }
        match &mut tag {
            Tag::Heading { level, .. } => *level = self.shifted(*level),
            Tag::Link {
                link_type,
                dest_url,
                ..
            } if *link_type != LinkType::Email => {
                *dest_url = self.link_address(dest_url).into();
            }
            Tag::Image { dest_url, .. } => match Destination::of(dest_url) {
                Destination::Remote => tag = self.link_to_remote_picture(dest_url.clone()),
                Destination::Data => {}
                _ => *dest_url = self.local_address("picture", dest_url).into(),
            },
            Tag::Table(_) => self.add_html("<div class=\"table\">".to_owned()),
            // Raw HTML is shown as text, which needs a paragraph around it.
            Tag::HtmlBlock => tag = Tag::Paragraph,
            _ => {}
        }
        self.open.push(Open {
            end: tag.to_end(),
            start: self.events.len(),
        });
        self.events.push(Event::Start(tag));
    }

    fn end(&mut self) {
        let Some(Open { end, start }) = self.open.pop() else {
            return;
        };
        // A link needs words, and a remote picture often has none.
        if let Some(Event::Start(Tag::Link { dest_url, .. })) = self.events.last() {
            self.events.push(Event::Text(dest_url.clone()));
        }
        self.events.push(Event::End(end));
        match end {
            TagEnd::Table => self.add_html("</div>".to_owned()),
            TagEnd::Heading(level) if self.role == Role::Page => self.end_heading(level, start),
            TagEnd::Paragraph => self.end_paragraph(start),
            _ => {}
        }
    }

    /// The page has its own top heading, and a note stands under one more.
    fn shifted(&self, level: HeadingLevel) -> HeadingLevel {
        let shifted = match self.role {
            Role::Page if self.events.is_empty() => level as usize,
            Role::Page | Role::PatchNote => (level as usize).max(2),
            Role::Note => level as usize + 2,
        };
        HeadingLevel::try_from(shifted).unwrap_or(HeadingLevel::H6)
    }

    fn end_heading(&mut self, level: HeadingLevel, start: usize) {
        // The heading that a page starts with is its title, which the template writes.
        if level == HeadingLevel::H1 {
            if self
                .document
                .title()
                .is_some_and(|title| title.contains("{{"))
            {
                self.report(Problem::new("a page's title cannot hold a live figure"));
            }
            self.events.clear();
            return;
        }
        let text = self.text_from(start);
        let anchor = self.free_anchor(&text);
        if let Event::Start(Tag::Heading { id, .. }) = &mut self.events[start] {
            *id = Some(anchor.clone().into());
        }
        let level = level as usize;
        self.written.headings.push(Heading {
            anchor,
            text,
            level,
        });
    }

    /// As GitHub makes them: `early-game`, and `early-game-1` for a second such heading.
    fn free_anchor(&self, text: &str) -> String {
        let mut base = text.to_lowercase().replace(' ', "-");
        base.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
        let mut anchor = base.clone();
        let mut repeats = 0;
        while anchor.is_empty()
            || RESERVED_IDS.contains(&anchor.as_str())
            || self
                .written
                .headings
                .iter()
                .any(|heading| heading.anchor == anchor)
        {
            repeats += 1;
            anchor = format!("{base}-{repeats}");
        }
        anchor
    }

    fn end_paragraph(&mut self, start: usize) {
        let inside = &self.events[start + 1..self.events.len() - 1];
        // An embed leaves the paragraph that it stood in empty.
        if inside.iter().all(|event| *event == Event::SoftBreak) {
            self.events.truncate(start);
        } else if self.written.opening.is_none() {
            let text = self.text_from(start);
            self.written.opening = Some(search::shorten(&text)).filter(|text| !text.is_empty());
        }
    }

    /// The words of the events from `start` on.
    fn text_from(&self, start: usize) -> String {
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, self.events[start..].iter().cloned());
        search::plain_text(&html)
    }

    fn is_inside(&self, end: TagEnd) -> bool {
        self.open.iter().any(|open| open.end == end)
    }

    fn add_html(&mut self, html: String) {
        self.events.push(Event::Html(html.into()));
    }

    fn report(&mut self, problem: Problem) {
        self.written
            .mistakes
            .push(self.document.locate(problem, self.offset));
    }

    fn finish(mut self) -> Written {
        let mut text = String::new();
        pulldown_cmark::html::push_html(&mut text, self.events.into_iter());
        let legend = html::legend(&text, &self.scopes, &self.figures.locale.language);
        self.written.html = text + &legend;
        self.written
    }
}
