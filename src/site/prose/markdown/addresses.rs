//! Checks and rewrites the addresses of Markdown's own links and pictures.

use percent_encoding::percent_decode_str;
use pulldown_cmark::{CowStr, LinkType, Tag};

use super::{HeadingLink, Writer, placeholder};
use crate::problem::Problem;
use crate::site::prose::links::Destination;

impl<'a> Writer<'a> {
    pub(super) fn link_address(&mut self, typed: &str) -> String {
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
    pub(super) fn local_address(&mut self, kind: &str, typed: &str) -> String {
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

    /// An address or a tooltip is never filled in, so its tokens are put back.
    pub(super) fn as_typed(&self, address: &str) -> String {
        let mut address = address.to_owned();
        for (number, token) in self.tokens.iter().enumerate() {
            address = address.replace(
                &placeholder(number),
                &self.document.text[token.range.clone()],
            );
        }
        address
    }

    pub(super) fn note_heading_link(&mut self, address: &str) {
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
    pub(super) fn link_to_remote_picture(&mut self, address: CowStr<'a>) -> Tag<'a> {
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
}
