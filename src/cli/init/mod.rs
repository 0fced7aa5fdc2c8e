//! `statwright init`.

mod files;
mod foreign;
mod repository;

use std::path::PathBuf;

use super::{Finish, console};
use crate::paths::Shown;
use crate::problem::Result;
use crate::project::Registry;

/// Start a wiki's repository: settings, data, git files and GitHub workflows; overwrites nothing
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright init my-wiki --from \"C:/Games/Kingdoms\"
  statwright init my-wiki --from units.xlsx
  statwright init --pack total-annihilation
  statwright init --template kingdoms/unit.html
  statwright init --language de")]
pub(super) struct Args {
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Start with this game folder or file instead of the sample; a table of any game will do
    #[arg(long, value_name = "INPUT")]
    from: Vec<PathBuf>,
    /// Read --from as a game of your own, even if it looks like one that statwright knows
    #[arg(long, requires = "from")]
    new_game: bool,
    /// The git repository that the workflows install statwright from
    #[arg(long, value_name = "URL")]
    source: Option<String>,
    /// Only copy out this template, to edit
    #[arg(long, value_name = "NAME", conflicts_with_all = ["from", "source"])]
    template: Vec<String>,
    /// Only copy out the messages as this language's file, to translate
    #[arg(long, value_name = "CODE", conflicts_with_all = ["from", "source"])]
    language: Vec<String>,
    /// Only copy out this built-in pack, to edit: total-annihilation or age-of-empires-2
    #[arg(long, value_name = "NAME", conflicts_with_all = ["from", "source"])]
    pack: Vec<String>,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let mut parts = Vec::new();
    for name in &args.template {
        parts.push(files::template(name)?);
    }
    for code in &args.language {
        parts.push(files::catalogue(code)?);
    }
    for name in &args.pack {
        parts.extend(files::pack(name)?);
    }
    if parts.is_empty() {
        repository::start(args, registry)?;
    }
    for path in repository::create(&args.folder, &parts)? {
        console::status(&format!("Edit {}", path.shown()));
    }
    Ok(Finish::Done)
}
