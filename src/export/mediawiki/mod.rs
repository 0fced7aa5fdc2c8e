//! The tables as MediaWiki pages: Lua data modules, wikitables, and a file that imports them all.

mod lua;
mod parts;
mod title;
mod wikitext;
mod xml;

use std::sync::Arc;

use parts::Split;
use rayon::prelude::*;
pub(crate) use title::Prefix;

use crate::output::OutputFile;
use crate::problem::{Problem, Result};
use crate::project::Project;
use crate::render::Language;

/// MediaWiki refuses a longer page, unless its keeper raised the limit.
const MAX_PAGE_BYTES: usize = 2_000_000;
/// A table is split at this size, because a wiki is too slow to render a page near its limit.
const PART_BYTES: usize = 400_000;
const INDEX: &str = "index";
const NOTICE: &str = "Written by statwright. The next import replaces this page.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    Module,
    Wikitext,
}

struct Page<'a> {
    form: Form,
    /// What follows the prefix in its title, and its file's path without folder or extension.
    name: String,
    /// What it comes from, for errors.
    source: String,
    write: Box<dyn Fn() -> String + Send + Sync + 'a>,
}

impl Page<'_> {
    fn text(&self) -> Result<String, Problem> {
        let text = (self.write)();
        if text.len() > MAX_PAGE_BYTES {
            let message = format!(
                "a row of {} is too long for a MediaWiki page, which holds 2 MB",
                self.source
            );
            return Err(Problem::new(message).help("shorten the name or text in it"));
        }
        Ok(text)
    }

    fn path(&self) -> String {
        match self.form {
            Form::Module => format!("modules/{}.lua", self.name),
            Form::Wikitext => format!("pages/{}.wiki", self.name),
        }
    }
}

/// Computes each table once, to find where it splits. A page computes its rows again when written.
pub(crate) fn files<'a>(project: &'a Project, prefix: &Prefix) -> Result<Vec<OutputFile<'a>>> {
    let tables: Vec<_> = project.tables().collect();
    let splits: Vec<_> = tables
        .into_par_iter()
        .map(|table| Arc::new(Split::new(table, PART_BYTES)))
        .collect();

    let index = wikitext::index(project, &Language::built_in("en")?, &splits, prefix);
    let mut pages = vec![Page {
        form: Form::Wikitext,
        name: INDEX.into(),
        source: "the list of tables".to_owned(),
        write: Box::new(move || index.clone()),
    }];
    for split in &splits {
        pages.extend(table_pages(split, prefix));
    }
    title::check(&pages, prefix)?;

    let pages: Vec<_> = pages.into_iter().map(Arc::new).collect();
    let mut files = Vec::new();
    for page in pages.iter().cloned() {
        files.push(OutputFile::whole(
            page.path(),
            page.source.clone(),
            move || page.text(),
        ));
    }
    let prefix = prefix.clone();
    files.push(OutputFile::new(
        "import.xml".into(),
        "the import file",
        move |out| xml::write(&pages, &prefix, out),
    ));
    Ok(files)
}

/// A module and a wikitable for each part of a table, and for the list of parts if it has several.
fn table_pages<'a>(split: &Arc<Split<'a>>, prefix: &Prefix) -> Vec<Page<'a>> {
    let mut parts: Vec<Option<usize>> = (0..split.parts.len()).map(Some).collect();
    if parts.len() > 1 {
        parts.push(None);
    }
    let mut pages = Vec::new();
    for part in parts {
        for form in [Form::Module, Form::Wikitext] {
            pages.push(table_page(form, Arc::clone(split), part, prefix.clone()));
        }
    }
    pages
}

/// The page of one part, or with `None` the page that lists the parts.
fn table_page(form: Form, split: Arc<Split<'_>>, part: Option<usize>, prefix: Prefix) -> Page<'_> {
    let name = match part {
        Some(part) => split.part_name(part),
        None => split.table.path(),
    };
    Page {
        form,
        name,
        source: split.table.source(),
        write: Box::new(move || match form {
            Form::Module => lua::module(&split, part, &prefix),
            Form::Wikitext => wikitext::page(&split, part, &prefix),
        }),
    }
}
