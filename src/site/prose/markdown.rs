//! The keeper's Markdown as HTML. Raw HTML stays text, so it can hold no script.
//!
//! Each `{{ figure }}` and `[[link]]` is first replaced by a placeholder that Markdown leaves
//! alone. The placeholders are filled in as the parser's events go by.

use std::collections::BTreeSet;

use minijinja::value::merge_maps;
use minijinja::{Value, context};
use percent_encoding::percent_decode_str;
use pulldown_cmark::{CowStr, Event, HeadingLevel, LinkType, Parser, Tag, TagEnd};
use serde::Serialize;

use super::document::{Document, MARKDOWN_OPTIONS, Token, TokenKind};
use super::html;
use super::links::{Destination, Links};
use crate::game::Embed;
use crate::problem::Problem;
use crate::scope::Scope;
use crate::site::figures::{Content, Figure, Figures};
use crate::site::{search, way_to_root};

/// A placeholder is a token's number between two of these. Unicode sets the character aside for
/// a program's inner use, so no text has it.
const PLACEHOLDER_EDGE: char = '\u{fdd0}';
/// Ids that the frame of a page uses, and so no heading can have.
const RESERVED_IDS: [&str; 5] = ["content", "search", "search-list", "theme", "tip"];

/// Where a text stands, which decides how its headings and mistakes are treated.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Page,
    /// Under the heading "Notes" of an entity's page.
    Note,
    PatchNote,
}

#[derive(Serialize)]
pub struct Heading {
    pub anchor: String,
    pub text: String,
    /// 2 for a section, 3 for a part of one.
    pub level: usize,
}

/// A link to `#anchor` of a page.
pub struct HeadingLink {
    pub page_path: String,
    pub anchor: String,
    pub if_dead: Problem,
}

#[derive(Default)]
pub struct Written {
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

pub fn write(document: &Document, role: Role, links: &Links<'_>, figures: &Figures<'_>) -> Written {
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

    fn add_text(&mut self, text: &str) {
        // Every second piece is the number of a token.
        for (index, piece) in text.split(PLACEHOLDER_EDGE).enumerate() {
            let number = piece.parse::<usize>().ok().filter(|_| index % 2 == 1);
            match number.and_then(|number| self.tokens.get(number)) {
                Some(token) => self.add_token(token),
                None if piece.is_empty() => {}
                None => self.events.push(Event::Text(piece.to_owned().into())),
            }
        }
    }

    fn add_token(&mut self, token: &Token) {
        let added = match token.kind {
            TokenKind::Link => self.add_link(token),
            TokenKind::Figure => self.add_figure(token),
        };
        if let Err(problem) = added {
            // A broken template has its own place, which is the more useful one.
            let is_located = problem.location.is_some();
            self.written.mistakes.push(if is_located {
                problem
            } else {
                self.document.locate(problem, token.range.start)
            });
            self.events
                .push(Event::Text(self.document.text[token.range.clone()].into()));
        }
    }

    fn add_link(&mut self, token: &Token) -> Result<(), Problem> {
        let target = self.links.resolve_name(&token.inner)?;
        self.written.mentions.extend(target.entity_key);
        self.note_heading_link(&format!(
            "{}{}",
            way_to_root(self.links.page_path),
            target.path
        ));
        self.add_inline(&Figure {
            text: target.text,
            path: Some(target.path),
            ..Figure::default()
        });
        Ok(())
    }

    fn add_figure(&mut self, token: &Token) -> Result<(), Problem> {
        let answer = self.figures.answer(&token.inner, self.links.preference)?;
        match &answer.content {
            Content::Figure(figure) => self.add_inline(figure),
            Content::Embed(embed) => self.add_embed(embed)?,
        }
        self.scopes.extend(answer.scopes);
        self.written
            .mentions
            .extend(answer.mentions.iter().map(|entity| entity.key()));
        Ok(())
    }

    fn add_inline(&mut self, figure: &Figure) {
        if self.is_inside(TagEnd::Image) {
            return self.events.push(Event::Text(figure.text.clone().into()));
        }
        let root = way_to_root(self.links.page_path);
        let html = html::figure(figure, &root, self.is_inside(TagEnd::Link));
        self.events.push(Event::InlineHtml(html.into()));
    }

    /// An embed is a block, so a paragraph ends before it and a new one starts after it.
    fn add_embed(&mut self, embed: &Embed) -> Result<(), Problem> {
        let parent = self.open.last().map(|open| open.end);
        if !matches!(parent, Some(TagEnd::Paragraph | TagEnd::Item)) {
            return Err(Problem::new(
                "this is a block; expected it on a line of its own",
            ));
        }
        let root = way_to_root(self.links.page_path);
        let frame = context! {
            site_root => Value::from_safe_string(format!("{root}../")),
            root => Value::from_safe_string(root),
        };
        let variables = merge_maps([frame, embed.view.clone()]);
        let html = self
            .links
            .around
            .engine
            .render(&embed.template, variables)?;
        if parent == Some(TagEnd::Item) {
            self.add_html(html);
            return Ok(());
        }
        self.end();
        self.add_html(html);
        self.start(Tag::Paragraph);
        Ok(())
    }

    fn is_inside(&self, end: TagEnd) -> bool {
        self.open.iter().any(|open| open.end == end)
    }

    fn add_html(&mut self, html: String) {
        self.events.push(Event::Html(html.into()));
    }

    fn link_address(&mut self, typed: &str) -> String {
        match Destination::of(typed) {
            Destination::Remote => self.as_typed(typed),
            Destination::Local => self.local_address("link", typed),
            Destination::Data | Destination::Forbidden => {
                let problem = Problem::new(format!("dead link: `{typed}` is no web address"));
                self.report(problem.help("a link is relative, or starts with https: or mailto:"));
                "#".to_owned()
            }
        }
    }

    /// An address that leads nowhere stays as typed.
    fn local_address(&mut self, kind: &str, typed: &str) -> String {
        let typed = self.as_typed(typed);
        match self.links.resolve(kind, &typed) {
            Ok(address) => {
                self.note_heading_link(&address);
                address
            }
            Err(problem) => {
                self.report(problem);
                typed
            }
        }
    }

    /// An address is never filled in, so its tokens are put back.
    fn as_typed(&self, address: &str) -> String {
        let mut address = address.to_owned();
        for (number, token) in self.tokens.iter().enumerate() {
            address = address.replace(
                &placeholder(number),
                &self.document.text[token.range.clone()],
            );
        }
        address
    }

    fn note_heading_link(&mut self, address: &str) {
        let Some((path, anchor)) = address
            .split_once('#')
            .filter(|(_, anchor)| !anchor.is_empty())
        else {
            return;
        };
        let anchor = percent_decode_str(anchor).decode_utf8_lossy().into_owned();
        let problem = Problem::new(format!("dead link: there is no heading `#{anchor}`"));
        self.written.heading_links.push(HeadingLink {
            page_path: self.links.page_at(path),
            anchor,
            if_dead: self.document.locate(problem, self.offset),
        });
    }

    /// The site asks nothing of other hosts, so the reader gets a link to the picture.
    fn link_to_remote_picture(&mut self, address: CowStr<'a>) -> Tag<'a> {
        let message = format!("the picture {address} is on another host, so it shows as a link");
        let problem = Problem::new(message).help("save it beside this file, and give its name");
        self.written
            .warnings
            .push(self.document.locate(problem, self.offset));
        Tag::Link {
            link_type: LinkType::Inline,
            dest_url: address,
            title: "".into(),
            id: "".into(),
        }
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
