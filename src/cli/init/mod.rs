mod files;

use std::path::{Path, PathBuf};

use super::Finish;
use super::console;
use crate::input::DEFAULT_INPUT;
use crate::output;
use crate::problem::{Problem, Result};
use crate::project::import::import;
use crate::project::{LoadOptions, Project, Registry};
use crate::wording::count;
use files::NewFile;

/// Start a wiki's own repository: settings, data, git files and GitHub workflows; overwrites nothing
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright init my-wiki --from \"C:/Games/Kingdoms\"
  statwright init --template kingdoms/unit.html
  statwright init --language de")]
pub struct Args {
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Import the data from this game folder or file, instead of starting with the sample
    #[arg(long, value_name = "INPUT")]
    from: Vec<PathBuf>,
    /// The git repository that the workflows install statwright from
    #[arg(long, value_name = "URL")]
    source: Option<String>,
    /// Only copy out this template, to edit
    #[arg(long, value_name = "NAME", conflicts_with_all = ["from", "source"])]
    template: Vec<String>,
    /// Only copy out the messages as this language's file, to translate
    #[arg(long, value_name = "CODE", conflicts_with_all = ["from", "source"])]
    language: Vec<String>,
}

pub fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let parts = args
        .template
        .iter()
        .map(|name| files::template(name))
        .chain(args.language.iter().map(|code| files::catalogue(code)));
    let parts = parts.collect::<Result<Vec<_>>>()?;
    if parts.is_empty() {
        start_repository(args, registry)?;
    }
    for path in create(&args.folder, &parts)? {
        console::status(&format!("Edit {}", path.display()));
    }
    Ok(Finish::Done)
}

fn start_repository(args: &Args, registry: &Registry) -> Result<()> {
    let mut files = files::scaffold(args.source.as_deref().unwrap_or_default())?;
    let data = args.folder.join(DEFAULT_INPUT);
    let has_data = data
        .read_dir()
        .is_ok_and(|mut entries| entries.next().is_some());
    if !args.from.is_empty() {
        if has_data {
            return Err(
                Problem::new(format!("{} already holds files", data.display()))
                    .help("`statwright import` updates it")
                    .into(),
            );
        }
        let project = console::with_warnings(|log| {
            Project::load(registry, &args.from, &LoadOptions::default(), log)
        })?;
        super::summarise(
            &project,
            &import(&project, &data, false, &console::ProgressBar::default())?,
        );
    }
    files.extend(if has_data || !args.from.is_empty() {
        vec![files::settings()]
    } else {
        files::sample()?
    });

    let created = create(&args.folder, &files)?.len();
    console::status(&format!(
        "Created {} in {}",
        count(created, "file", "files"),
        args.folder.display()
    ));
    if args.source.is_none() {
        console::status(
            "For GitHub, set STATWRIGHT_SOURCE in .github/actions/statwright/action.yml.",
        );
    }
    console::status(
        "Next, in that folder: `statwright build`, then commit everything. README.md has the rest.",
    );
    Ok(())
}

/// Returns the paths that were new, and names the others.
fn create(folder: &Path, files: &[NewFile]) -> Result<Vec<PathBuf>> {
    let mut created = Vec::new();
    for (relative, bytes) in files {
        let path = folder.join(relative);
        if path.symlink_metadata().is_ok() {
            console::status(&format!("Kept your {}", path.display()));
        } else {
            output::replace_file(&path, bytes)?;
            created.push(path);
        }
    }
    Ok(created)
}
