//! Every table and report as a file that Excel opens in the reader's language, and their page.

use std::collections::BTreeMap;
use std::io::{self, Write};

use minijinja::context;
use serde::Serialize;

use super::{reports, views};
use crate::game::Page;
use crate::output::OutputFile;
use crate::problem::Result;
use crate::project::Project;
use crate::render::{Language, view};
use crate::scope::Scope;
use crate::table::csv::Dialect;

/// The downloads of one game or rule set.
#[derive(Serialize)]
struct Group {
    title: String,
    anchor: String,
    downloads: Vec<Download>,
}

/// A table or a report. A large table is split into several files.
#[derive(Serialize)]
struct Download {
    title: String,
    about: String,
    files: Vec<FileLink>,
}

#[derive(Serialize)]
struct FileLink {
    name: String,
    /// Under the language's folder.
    path: String,
    /// The name that the browser saves it under, which also says the game and the rule set.
    saved_as: String,
}

/// The downloads page, and the files that it links to.
pub(super) fn list<'a>(
    project: &'a Project,
    language: &Language,
) -> Result<(Page<'a>, Vec<OutputFile<'a>>)> {
    let dialect = language.excel_dialect();
    let folder = format!("{}/downloads", language.code);
    let mut listing = Listing::new(project, language);
    let mut files = Vec::new();
    // Templates written for the first release see only these paths, by game.
    let mut tables: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for loaded in &project.games {
        let paths = tables.entry(loaded.game.id()).or_default();
        for table in loaded.data.tables() {
            let path = format!("{}.csv", table.path());
            let schema = &table.schema;
            listing.add(
                &table.file.scope,
                "table",
                &schema.name,
                &schema.about,
                &path,
            );
            paths.push(table.path());
            files.push(OutputFile::csv(format!("{folder}/{path}"), table, dialect));
        }
    }
    for report in reports::files(project)? {
        if let Some((scope, name)) = report.path.split_once("/reports/") {
            let scope = Scope::from(scope.to_owned());
            let about = language.text("downloads-report");
            let name = name.trim_end_matches(".csv");
            listing.add(&scope, "report", name, &about, &report.path);
        }
        let path = format!("{folder}/{}", report.path);
        files.push(OutputFile::new(path, report.source.clone(), move |out| {
            let mut plain = Vec::new();
            report.write_to(&mut plain)?;
            Ok(convert(&plain, dialect, out)?)
        }));
    }
    let groups: Vec<Group> = listing.groups.into_iter().map(|(_, group)| group).collect();
    let page = Page::new("downloads.html", "downloads.html", move || {
        context! { groups => view(&groups), tables => view(&tables) }
    });
    Ok((page, files))
}

struct Listing<'a> {
    language: &'a Language,
    groups: Vec<(Scope, Group)>,
}

impl<'a> Listing<'a> {
    fn new(project: &Project, language: &'a Language) -> Self {
        let mut groups = Vec::new();
        for scope in project.games.iter().flat_map(|loaded| loaded.data.scopes()) {
            let group = Group {
                title: views::scope_title(&scope, language),
                anchor: scope.to_string().replace('/', "-"),
                downloads: Vec::new(),
            };
            groups.push((scope, group));
        }
        Self { language, groups }
    }

    /// The messages `GAME-KIND-NAME` and `GAME-KIND-NAME-about` describe the download. Without
    /// them, `name` and `about` do.
    fn add(&mut self, scope: &Scope, kind: &str, name: &str, about: &str, path: &str) {
        let key = format!("{}-{kind}-{name}", scope.game);
        let title = views::message_or(self.language, &key, &views::as_title(name));
        let about = views::message_or(self.language, &format!("{key}-about"), about);
        let link = FileLink {
            name: path.rsplit('/').next().unwrap_or(path).to_owned(),
            path: format!("downloads/{path}"),
            saved_as: path.replace('/', "-"),
        };
        // A table that all rule sets share is listed under the first.
        let Some((_, group)) = self.groups.iter_mut().find(|(own, _)| {
            own.game == scope.game && (scope.rules.is_none() || own.rules == scope.rules)
        }) else {
            return;
        };
        match group.downloads.iter_mut().find(|each| each.title == title) {
            Some(download) => download.files.push(link),
            None => group.downloads.push(Download {
                title,
                about,
                files: vec![link],
            }),
        }
    }
}

/// Rewrites a report, which has commas and decimal points, in another dialect.
fn convert(plain: &[u8], dialect: Dialect, out: &mut dyn Write) -> io::Result<()> {
    if dialect.byte_order_mark {
        out.write_all("\u{feff}".as_bytes())?;
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .from_reader(plain);
    let mut writer = csv::WriterBuilder::new()
        .delimiter(dialect.delimiter)
        .flexible(true)
        .from_writer(out);
    let decimal = char::from(dialect.decimal).to_string();
    for record in reader.records() {
        writer.write_record(record?.iter().map(|cell| match cell.parse::<f64>() {
            Ok(_) => cell.replace('.', &decimal),
            Err(_) => cell.to_owned(),
        }))?;
    }
    writer.flush()
}
