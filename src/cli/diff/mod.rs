//! `statwright diff`.

mod candidates;
mod text;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::shared::ReadArgs;
use super::{Finish, console};
use crate::diff::output::view::{ReportView, no_links};
use crate::diff::output::{Limits, html, json::Json, markdown};
use crate::diff::{Both, Names, Pairing, Report, Translator};
use crate::formats::json::write_json;
use crate::game::Overrides;
use crate::input::settings::language_code;
use crate::output::{self, ReadFiles};
use crate::paths::Shown;
use crate::problem::{Error, ErrorKind, Log, Problem, Result, add_new};
use crate::project::version::{Version, compare_by_key};
use crate::project::{LoadOptions, Project, Registry};
use crate::render::{Language, Templates};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Json,
    Html,
}

/// Say what a patch changes, and which fights it flips
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright diff HEAD:raw_data raw_data
  statwright diff main:out out --format markdown -o patch.md
  statwright diff \"C:/Games/Kingdoms\" --with mymod.ufo
  statwright diff \"C:/Games/Kingdoms\" --between standard,crusades
  statwright diff --set arasword.maxdamage=2500
  statwright diff --candidate mod-a mod-b arasword.hp=2800,arasword.cost=270
  statwright diff old.csv new.csv --key id")]
pub(super) struct Args {
    /// An input, a built folder, one of our CSVs, or a git revision of one, such as
    /// HEAD~1:raw_data [default: ./raw_data, else the sample]
    old: Option<PathBuf>,
    /// The same for the later version [default: OLD]
    #[arg(required_unless_present_any = ["with", "set", "between", "candidate"])]
    new: Option<PathBuf>,
    /// Lay these inputs over the later version
    #[arg(long, value_name = "MOD", num_args = 1..)]
    with: Vec<PathBuf>,
    /// Change a figure in the later version, such as arasword.hp=2500 or zon*.cost*=1.1
    #[arg(long, value_name = "UNIT.KEY=VALUE")]
    set: Vec<String>,
    /// Try this mod on OLD, beside the other candidates. In place of a mod it takes changes as
    /// --set does, with commas between them
    #[arg(long, value_name = "MOD", num_args = 1..)]
    #[arg(conflicts_with_all = ["new", "with", "set", "between", "key", "cells"])]
    candidate: Vec<String>,
    /// Compare one rule set with another
    #[arg(long, value_name = "OLD_RULES,NEW_RULES", value_parser = two_names)]
    between: Option<Both<String>>,
    /// Compare any two tables, whose rows these columns tell apart
    #[arg(long, value_name = "COLUMN", value_delimiter = ',', requires_all = ["old", "new"])]
    #[arg(conflicts_with_all = ["with", "set", "between", "rules", "keep_going"])]
    key: Vec<String>,
    /// List every changed cell instead of explaining the changes
    #[arg(long)]
    cells: bool,
    /// [default: by the extension of FILE, else text]
    #[arg(long)]
    format: Option<Format>,
    /// Write the report to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Exit with 1 if anything changed
    #[arg(long)]
    exit_code: bool,
    /// The report's language: en, pt-br, or one that the project adds
    #[arg(long, default_value = "en")]
    lang: String,
    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    /// `--format`, else the one that the extension of `--output` names, else text.
    fn format(&self) -> Format {
        let extension = self
            .output
            .as_ref()
            .and_then(|path| path.extension()?.to_str());
        let by_extension = extension.and_then(|name| clap::ValueEnum::from_str(name, true).ok());
        self.format.or(by_extension).unwrap_or(Format::Text)
    }

    /// Prints a report, or writes it to `--output`.
    fn deliver(
        &self,
        read: &ReadFiles,
        write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>,
    ) -> Result<()> {
        let Some(path) = &self.output else {
            return console::print_with(write);
        };
        output::write_report_with(path, read, write)?;
        console::status(&format!("Wrote {}", path.shown()));
        Ok(())
    }

    /// Colours are for the terminal alone.
    fn without_styles_in_file(&self, styled: String) -> String {
        match self.output {
            Some(_) => anstream::adapter::strip_str(&styled).to_string(),
            None => styled,
        }
    }

    fn finish(&self, has_changes: bool) -> Finish {
        if self.exit_code && has_changes {
            Finish::FoundDifferences
        } else {
            Finish::Done
        }
    }
}

fn two_names(typed: &str) -> Result<Both<String>, &'static str> {
    match typed.split_once([',', ' ']) {
        Some((old, new)) => Ok(Both { old, new }.map(|name| name.trim().to_owned())),
        None => Err("expected two rule sets, such as standard,crusades"),
    }
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    args.read.on_threads(|| match (&args.old, &args.new) {
        (Some(old), Some(new)) if !args.key.is_empty() => diff_by_key(args, Both { old, new }),
        _ if !args.candidate.is_empty() => candidates::run(args, registry),
        _ => diff(args, registry),
    })
}

fn diff_by_key(args: &Args, paths: Both<&Path>) -> Result<Finish> {
    let mut read = ReadFiles::default();
    let report = console::with_warnings(|log| compare_by_key(paths, &args.key, &mut read, log))?;
    deliver(args, &report, &[], &read)
}

fn diff(args: &Args, registry: &Registry) -> Result<Finish> {
    let versions = open(args, registry)?;
    let projects: Vec<&Project> = versions
        .as_ref()
        .into_iter()
        .filter_map(Version::project)
        .collect();
    say_what_was_left_out(args, &projects);
    let pairing = Pairing {
        between: args
            .between
            .as_ref()
            .map(|names| names.as_ref().map(String::as_str)),
        cells: args.cells,
        ..Pairing::default()
    };
    // A project may bring games of its own, and the later version knows best how to explain them.

    let registry = projects
        .last()
        .map_or(registry, |project| &project.registry);
    let mut report = registry.compare(versions.as_ref().map(Version::side).as_ref(), &pairing)?;
    if let [old, new] = projects[..] {
        let language = Language::load(&language_code(&args.lang), &templates(&projects))?;
        report.moved_figures = crate::site::moved_figures(Both { old, new }, &Arc::new(language));
    }

    let mut read = ReadFiles::default();
    versions.old.add_files_read(&mut read);
    versions.new.add_files_read(&mut read);
    deliver(args, &report, &projects, &read)
}

/// Words the report in the chosen format, and prints or writes it.
fn deliver(
    args: &Args,
    report: &Report,
    projects: &[&Project],
    read: &ReadFiles,
) -> Result<Finish> {
    let Wording {
        translator,
        templates,
    } = &Wording::new(args, projects, std::slice::from_ref(report))?;
    let text = match args.format() {
        Format::Json => {
            args.deliver(read, |out| write_json(&Json::new(report, translator), out))?;
            return Ok(args.finish(report.has_changes));
        }
        Format::Html => html(report, translator, templates)?,
        Format::Markdown => markdown(report, translator, templates)?,
        Format::Text => {
            let view = ReportView::new(report, translator, Limits::NONE, &no_links);
            args.without_styles_in_file(text::write(&view, &translator.language))
        }
    };
    args.deliver(read, |out| out.write_all(text.as_bytes()))?;
    Ok(args.finish(report.has_changes))
}

/// Reads both versions before failing, so that the errors of both show at once.
fn open(args: &Args, registry: &Registry) -> Result<Both<Version>> {
    let old_options = LoadOptions {
        rules_have_other_use: true,
        ..args.read.options()
    };
    let new_options = LoadOptions {
        overrides: Overrides::parse(&args.set)?,
        ..args.read.options()
    };
    let old_path = args.old.as_deref();
    let new_path = args.new.as_deref().or(old_path);
    let mut logs = Both::<Log>::default();
    let old = Version::open(registry, old_path, &[], &old_options, &mut logs.old);
    let new = Version::open(registry, new_path, &args.with, &new_options, &mut logs.new);

    let mut warnings = logs.old.warnings;
    add_new(&mut warnings, logs.new.warnings);
    console::warnings(&warnings);
    for note in &logs.new.override_notes {
        console::status(note);
    }
    Both { old, new }
        .transpose()
        .map_err(|error| suggest_key(args, error))
}

/// Two files that no game reads may still be tables.
fn suggest_key(args: &Args, error: Error) -> Error {
    let mut problems = error.into_problems();
    let are_files = [&args.old, &args.new]
        .iter()
        .all(|path| path.as_ref().is_some_and(|path| path.is_file()));
    if are_files
        && problems
            .iter()
            .all(|problem| problem.kind == ErrorKind::Unrecognised)
    {
        for problem in &mut problems {
            problem.help = None;
        }
        if let Some(last) = problems.last_mut() {
            last.help = Some("to compare any two tables, name their key, as in --key id".into());
        }
    }
    Error::from_iter(problems)
}

/// A file that no game read, or an option that nothing took, could otherwise hide a change.
fn say_what_was_left_out(args: &Args, projects: &[&Project]) {
    let mut said = Vec::new();
    for note in projects.iter().flat_map(|project| &project.notes) {
        if !said.contains(&note) {
            console::status(note);
            said.push(note);
        }
    }
    if projects.is_empty() && args.read.rules.is_some() {
        let problem = Problem::new("--rules has no effect on built tables");
        console::warnings(&[problem.help("to choose rule sets, use --between")]);
    }
}

/// The messages and templates of the latest version that has any of its own.
fn templates(projects: &[&Project]) -> Templates {
    let all = projects.iter().map(|project| project.templates());
    all.max_by_key(Templates::top_layer)
        .unwrap_or_else(Templates::built_in)
}

/// The language and the templates that a report is written with.
struct Wording<'a> {
    translator: Translator<'a>,
    templates: Templates,
}

impl<'a> Wording<'a> {
    fn new(args: &Args, projects: &[&'a Project], reports: &[Report]) -> Result<Self> {
        let names = projects
            .iter()
            .map(|&project| project as &dyn Names)
            .collect();
        let mut templates = templates(projects);
        // A pack that was read from built tables brings its messages with its explanation.
        for section in reports.iter().flat_map(|report| &report.sections) {
            let mut files = section.explanation.templates.clone();
            files.retain(|file| templates.get(&file.relative).is_none());
            let files = files.into_iter().map(|file| (file.relative.clone(), file));
            templates = templates.with(crate::render::Layer::Game, files);
        }
        let language = Arc::new(Language::load(&language_code(&args.lang), &templates)?);
        Ok(Self {
            translator: Translator { language, names },
            templates,
        })
    }
}
