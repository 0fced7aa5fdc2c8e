//! Fills in the `{{ figures }}` and `[[links]]` of a text.

use minijinja::value::merge_maps;
use minijinja::{Value, context};
use pulldown_cmark::{Event, Tag, TagEnd};

use super::{PLACEHOLDER_EDGE, Writer};
use crate::game::Embed;
use crate::problem::Problem;
use crate::site::figures::{Content, Figure};
use crate::site::prose::document::{Token, TokenKind};
use crate::site::prose::html;
use crate::site::way_to_root;

impl Writer<'_> {
    pub(super) fn add_text(&mut self, text: &str) {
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
}
