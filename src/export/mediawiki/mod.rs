//! The tables as pages of a MediaWiki: Lua data modules, wikitables, and one file that imports them all.

mod lua;
mod parts;
mod title;
mod wikitext;
mod xml;

use std::sync::Arc;

use parts::Split;
use rayon::prelude::*;
pub use title::Prefix;

use crate::output::OutputFile;
use crate::problem::{Problem, Result};
use crate::project::Project;
use crate::render::Language;

/// MediaWiki refuses a longer page, unless its keeper raised the limit.
const MAX_PAGE_BYTES: usize = 2_000_000;
/// Where a table is split. A wiki takes too long to render a table near its limit.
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

/// Computes each table once, to find where it splits. The pages are computed again as they are written.
pub fn files<'a>(project: &'a Project, prefix: &Prefix) -> Result<Vec<OutputFile<'a>>> {
    let prefix = prefix.clone();
    let tables: Vec<_> = project.tables().collect();
    let splits: Vec<_> = tables
        .into_par_iter()
        .map(|table| Arc::new(Split::new(table, PART_BYTES)))
        .collect();

    let index = wikitext::index(project, &Language::built_in("en")?, &splits, &prefix);
    let source = "the list of tables".to_owned();
    let mut pages = vec![Page {
        form: Form::Wikitext,
        name: INDEX.into(),
        source,
        write: Box::new(move || index.clone()),
    }];
    pages.extend(splits.iter().flat_map(|split| table_pages(split, &prefix)));
    title::check(&pages, &prefix)?;

    let pages: Vec<_> = pages.into_iter().map(Arc::new).collect();
    let own_file = |page: Arc<Page<'a>>| {
        OutputFile::whole(page.path(), page.source.clone(), move || page.text())
    };
    let mut files: Vec<_> = pages.iter().cloned().map(own_file).collect();
    files.push(OutputFile::new(
        "import.xml".into(),
        "the import file",
        move |out| xml::write(&pages, &prefix, out),
    ));
    Ok(files)
}

/// A table's module and wikitable, and those of its parts if it has more than one.
fn table_pages<'a>(split: &Arc<Split<'a>>, prefix: &Prefix) -> Vec<Page<'a>> {
    let page = |form, part: Option<usize>| {
        let name = part.map_or_else(|| split.table.path(), |part| split.part_name(part));
        let (source, split, prefix) = (split.table.source(), Arc::clone(split), prefix.clone());
        let write = move || match form {
            Form::Module => lua::module(&split, part, &prefix),
            Form::Wikitext => wikitext::page(&split, part, &prefix),
        };
        Page {
            form,
            name,
            source,
            write: Box::new(write),
        }
    };
    let parts = (0..split.parts.len())
        .map(Some)
        .chain((split.parts.len() > 1).then_some(None));
    parts
        .flat_map(|part| [page(Form::Module, part), page(Form::Wikitext, part)])
        .collect()
}
