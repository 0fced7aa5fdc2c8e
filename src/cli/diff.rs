use std::path::PathBuf;
use std::sync::Arc;

use super::Finish;
use super::shared::ReadArgs;
use crate::diff::{self, Format, Pairing, Report, Source, Voice};
use crate::input::settings::language_code;
use crate::problem::Result;
use crate::project::LoadOptions;
use crate::render::{Language, Templates};
use crate::{console, output};

/// Say what a patch changes, and which fights it flips
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright diff HEAD:raw_data raw_data
  statwright diff main:out out --format markdown -o patch.md
  statwright diff \"C:/Games/Kingdoms\" --with mymod.ufo
  statwright diff \"C:/Games/Kingdoms\" --between standard,crusades
  statwright diff --set arasword.maxdamage=2500")]
pub struct Args {
    /// An input, a built folder, one of our CSVs, or a git revision of one, such as HEAD~1:raw_data [default: ./raw_data, else the sample]
    old: Option<PathBuf>,
    /// The same for the later version [default: OLD]
    #[arg(required_unless_present_any = ["with", "set", "between"])]
    new: Option<PathBuf>,
    /// Lay these inputs over the later version
    #[arg(long, value_name = "MOD", num_args = 1..)]
    with: Vec<PathBuf>,
    /// Change a figure in the later version, such as arasword.weapon1.reloadtime=1.5
    #[arg(long, value_name = "UNIT.KEY=VALUE")]
    set: Vec<String>,
    /// Compare one rule set with another
    #[arg(long, value_name = "OLD_RULES,NEW_RULES", value_parser = two_names)]
    between: Option<(String, String)>,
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

fn two_names(typed: &str) -> Result<(String, String), &'static str> {
    let (old, new) = typed
        .split_once([',', ' '])
        .ok_or("expected two rule sets, such as standard,crusades")?;
    Ok((old.trim().to_owned(), new.trim().to_owned()))
}

pub fn run(args: &Args) -> Result<Finish> {
    args.read.on_threads(|| {
        let (old, new) = open(args)?;
        let between = args
            .between
            .as_ref()
            .map(|(old, new)| (old.as_str(), new.as_str()));
        let report = diff::compare(
            &old.side(),
            &new.side(),
            &Pairing {
                between,
                cells: args.cells,
                ..Pairing::default()
            },
        )?;
        let text = write(args, &report, [&old, &new])?;
        match &args.output {
            Some(path) => {
                output::replace_file(path, text.as_bytes())?;
                console::status(&format!("Wrote {}", path.display()));
            }
            None => console::print(&text)?,
        }
        Ok(if args.exit_code && report.has_changes {
            Finish::FoundDifferences
        } else {
            Finish::Done
        })
    })
}

/// Reads both sides, so that the errors of both show at once.
fn open(args: &Args) -> Result<(Source, Source)> {
    let (options, mut warnings) = (args.read.options(), Vec::new());
    let changed = LoadOptions {
        overrides: args.set.clone(),
        ..options.clone()
    };
    let old = Source::open(args.old.as_deref(), &[], &options, &mut warnings);
    let new = Source::open(
        args.new
            .as_ref()
            .or(args.old.as_ref())
            .map(PathBuf::as_path),
        &args.with,
        &changed,
        &mut warnings,
    );
    console::warnings(&warnings);
    let mut both = diff::gather([old, new])?;
    Ok((both.remove(0), both.remove(0)))
}

/// With the names, messages and templates of the latest side that is a project.
fn write(args: &Args, report: &Report, sources: [&Source; 2]) -> Result<String> {
    let projects: Vec<_> = sources
        .iter()
        .filter_map(|source| source.project())
        .collect();
    let code = language_code(&args.lang);
    let (language, templates) = match projects.iter().rfind(|project| {
        project
            .inputs
            .iter()
            .any(|input| !input.site_files.is_empty())
    }) {
        Some(project) => (Language::of(project, &code)?, Templates::of(project)),
        None => (Language::built_in(&code)?, Templates::built_in()),
    };
    let extension = args
        .output
        .as_ref()
        .and_then(|path| path.extension()?.to_str());
    let format = args
        .format
        .or_else(|| clap::ValueEnum::from_str(extension?, true).ok())
        .unwrap_or(Format::Text);
    let text = diff::render(
        report,
        format,
        &Voice {
            language: Arc::new(language),
            projects,
        },
        &templates,
    )?;
    Ok(if format == Format::Text && args.output.is_some() {
        anstream::adapter::strip_str(&text).to_string()
    } else {
        text
    })
}
