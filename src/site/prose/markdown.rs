//! The keeper's Markdown as HTML. Raw HTML stays text, so a note can hold no script.

use pulldown_cmark::{CowStr, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use super::links::{Destination, Links};
use crate::input::SourceFile;
use crate::problem::Problem;

/// A note stands under the heading "Notes", so its own headings go this many levels down.
const NOTE_HEADING_SHIFT: usize = 2;

pub struct Written {
    pub html: String,
    /// Each link or picture that does not work.
    pub problems: Vec<Problem>,
}

pub fn to_html(file: &SourceFile, links: &Links<'_>) -> Result<Written, Problem> {
    let text = file.text()?;
    let mut writer = Writer {
        links,
        file,
        text: &text,
        offset: 0,
        events: Vec::new(),
        picture_ends: Vec::new(),
        problems: Vec::new(),
    };
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    for (event, range) in Parser::new_ext(&text, options).into_offset_iter() {
        writer.offset = range.start;
        writer.add(event);
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, writer.events.into_iter());
    Ok(Written {
        html,
        problems: writer.problems,
    })
}

/// Takes the parser's events one by one, and keeps what is to be written in their place.
struct Writer<'a> {
    links: &'a Links<'a>,
    file: &'a SourceFile,
    text: &'a str,
    /// Where in the text the current event starts.
    offset: usize,
    events: Vec<Event<'a>>,
    /// How each open picture must end, since a remote one becomes a link.
    picture_ends: Vec<TagEnd>,
    problems: Vec<Problem>,
}

impl<'a> Writer<'a> {
    fn add(&mut self, mut event: Event<'a>) {
        match &mut event {
            Event::Html(text) | Event::InlineHtml(text) => event = Event::Text(text.clone()),
            Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) => {
                let lower = HeadingLevel::try_from(*level as usize + NOTE_HEADING_SHIFT);
                *level = lower.unwrap_or(HeadingLevel::H6);
            }
            Event::Start(Tag::Link {
                link_type,
                dest_url,
                ..
            }) if *link_type != LinkType::Email => *dest_url = self.link_address(dest_url),
            Event::Start(Tag::Image { dest_url, .. }) => {
                if Destination::of(dest_url) == Destination::Remote {
                    return self.start_remote_picture(dest_url.clone());
                }
                *dest_url = self.picture_address(dest_url);
                self.picture_ends.push(TagEnd::Image);
            }
            Event::End(TagEnd::Image) => return self.end_picture(),
            Event::Start(Tag::Table(_)) => self.add_html("<div class=\"table\">"),
            Event::End(TagEnd::Table) => {
                self.events.push(event);
                return self.add_html("</div>");
            }
            _ => {}
        }
        self.events.push(event);
    }

    fn add_html(&mut self, html: &'static str) {
        self.events.push(Event::Html(html.into()));
    }

    fn link_address(&mut self, typed: &CowStr<'a>) -> CowStr<'a> {
        match Destination::of(typed) {
            Destination::Remote => typed.clone(),
            Destination::Local => self.local_address("link", typed),
            Destination::Data | Destination::Forbidden => {
                let problem = Problem::new(format!("dead link: `{typed}` is no web address"));
                self.report(problem.help("a link is relative, or starts with https: or mailto:"));
                "#".into()
            }
        }
    }

    fn picture_address(&mut self, typed: &CowStr<'a>) -> CowStr<'a> {
        if Destination::of(typed) == Destination::Data {
            return typed.clone();
        }
        self.local_address("picture", typed)
    }

    /// An address that leads nowhere stays as typed.
    fn local_address(&mut self, kind: &str, typed: &CowStr<'a>) -> CowStr<'a> {
        match self.links.resolve(kind, typed) {
            Ok(address) => address.into(),
            Err(problem) => {
                self.report(problem);
                typed.clone()
            }
        }
    }

    /// The site asks nothing of other hosts, so the reader gets a link to the picture.
    fn start_remote_picture(&mut self, address: CowStr<'a>) {
        let message = format!("the picture {address} is on another host, so it shows as a link");
        self.report(Problem::new(message).help("save it beside this file, and give its name"));
        self.events.push(Event::Start(Tag::Link {
            link_type: LinkType::Inline,
            dest_url: address,
            title: "".into(),
            id: "".into(),
        }));
        self.picture_ends.push(TagEnd::Link);
    }

    fn end_picture(&mut self) {
        let end = self.picture_ends.pop().unwrap_or(TagEnd::Image);
        // A link needs words, and a picture often has none.
        if let Some(Event::Start(Tag::Link { dest_url, .. })) = self.events.last() {
            self.events.push(Event::Text(dest_url.clone()));
        }
        self.events.push(Event::End(end));
    }

    fn report(&mut self, problem: Problem) {
        let located = problem.at_offset(&self.file.shown, self.text, self.offset);
        self.problems.push(located);
    }
}
