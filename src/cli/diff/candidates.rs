//! `diff --candidate`: several changes to one version, side by side.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Args, Format, Wording};
use crate::cli::Finish;
use crate::cli::console::{self, BOLD, CAUTION, columns, styled};
use crate::diff::output::candidates::{Block, CandidatesView};
use crate::diff::output::{fill_template, json::Json};
use crate::diff::{Both, Pairing, Report};
use crate::formats::json::to_json;
use crate::game::Overrides;
use crate::output::ReadFiles;
use crate::problem::{Log, Result, add_new, gather};
use crate::project::version::Version;
use crate::project::{LoadOptions, Project, Registry};
use crate::render::Language;

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let (old, candidates) = console::with_warnings(|log| open_all(args, registry, log))?;
    let mut read = ReadFiles::default();
    let mut projects: Vec<&Project> = Vec::new();
    for version in std::iter::once(&old).chain(&candidates) {
        version.add_files_read(&mut read);
        projects.extend(version.project());
    }
    super::say_what_was_left_out(args, &projects);

    let mut reports = Vec::new();
    for candidate in &candidates {
        let registry = candidate
            .project()
            .map_or(registry, |project| &project.registry);
        let sides = Both {
            old: &old,
            new: candidate,
        }
        .map(Version::side);
        reports.push(registry.compare(sides.as_ref(), &Pairing::default())?);
    }
    let text = write(args, &reports, &Wording::new(args, &projects, &reports)?)?;
    args.deliver(&read, |out| out.write_all(text.as_bytes()))?;
    Ok(args.finish(reports.iter().any(|report| report.has_changes)))
}

/// The old version and each candidate. All are read before failing, so that all errors show.
fn open_all(args: &Args, registry: &Registry, log: &mut Log) -> Result<(Version, Vec<Version>)> {
    let options = LoadOptions {
        rules_have_other_use: true,
        ..args.read.options()
    };
    let old = Version::open(registry, args.old.as_deref(), &[], &options, log)?;
    let mut candidates = Vec::new();
    for typed in &args.candidate {
        let mut own_log = Log::default();
        candidates.push(open_candidate(args, typed, registry, &mut own_log));
        add_new(&mut log.warnings, own_log.warnings);
        for note in &own_log.override_notes {
            console::status(note);
        }
    }
    Ok((old, gather(candidates)?))
}

/// A candidate is a mod, unless it is no path and looks like one or more `--set`s.
fn open_candidate(args: &Args, typed: &str, registry: &Registry, log: &mut Log) -> Result<Version> {
    let mut options: LoadOptions = args.read.options();
    let mut mods = Vec::new();
    if typed.contains('=') && !Path::new(typed).exists() {
        let changes: Vec<String> = typed.split(',').map(str::to_owned).collect();
        options.overrides = Overrides::parse(&changes)?;
    } else {
        mods.push(PathBuf::from(typed));
    }
    Version::open(registry, args.old.as_deref(), &mods, &options, log)
}

fn write(args: &Args, reports: &[Report], wording: &Wording<'_>) -> Result<String> {
    let Wording {
        translator,
        templates,
    } = wording;
    let view = CandidatesView::new(&args.candidate, reports, translator);
    match args.format() {
        Format::Json => {
            let mut candidates = Vec::new();
            for (name, report) in args.candidate.iter().zip(reports) {
                let mut fields = json!(Json::new(report, translator));
                fields["candidate"] = json!(name);
                candidates.push(fields);
            }
            to_json(&json!({"old": view.old, "candidates": Value::from(candidates)}))
        }
        Format::Html => fill_template("diff/candidates/report.html", &view, translator, templates),
        Format::Markdown => {
            fill_template("diff/candidates/report.md", &view, translator, templates)
        }
        Format::Text => Ok(args.without_styles_in_file(text(&view, &translator.language))),
    }
}

/// The columns are headed by numbers, since a candidate's name may be long.
fn text(view: &CandidatesView, language: &Language) -> String {
    let title = language.format(
        "diff-candidates-title",
        &[("old", view.old.as_str().into())],
    );
    let mut text = styled(BOLD, &title) + "\n";
    let numbers: Vec<String> = (1..=view.candidates.len())
        .map(|place| format!("#{place}"))
        .collect();
    for (number, name) in numbers.iter().zip(&view.candidates) {
        text += &format!("  {number}  {}\n", styled(BOLD, name));
    }
    for note in &view.notes {
        text += &(styled(CAUTION, note) + "\n");
    }
    for section in &view.sections {
        text += &format!("\n{}\n", styled(BOLD.underline(), &section.title));
        for block in &section.blocks {
            text += &format!("\n{}", table(block, &numbers, language));
        }
    }
    text
}

fn table(block: &Block, numbers: &[String], language: &Language) -> String {
    let has_old = block.rows.iter().any(|row| !row.old.is_empty());
    let before = if has_old {
        language.text("diff-candidates-before")
    } else {
        String::new()
    };
    let mut rows = vec![[&[block.heading.clone(), before], numbers].concat()];
    for row in &block.rows {
        let mut cells = vec![format!("  {}", row.label), row.old.clone()];
        for cell in &row.cells {
            cells.push(if cell.is_empty() {
                "·".to_owned()
            } else {
                cell.clone()
            });
        }
        rows.push(cells);
    }
    let mut text = columns(&rows);
    if block.more > 0 {
        text += &format!(
            "  {}\n",
            language.format("diff-more", &[("count", block.more.into())])
        );
    }
    text
}
