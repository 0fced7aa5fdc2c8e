//! `statwright edit`.

use std::path::{Path, PathBuf};

use super::shared::ReadArgs;
use super::{Finish, console};
use crate::game::Overrides;
use crate::input::{Input, SourceFile};
use crate::output;
use crate::paths::Shown;
use crate::problem::{Log, Problem, Result};
use crate::project::edit::{Mod, make_mod};
use crate::project::{LoadOptions, Registry};
use crate::wording::{count, some_of};

/// Write changes as a mod: whole files in which only the changed values differ
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright edit \"C:/Games/Kingdoms\" --set arasword.hp=2500 -o mymod
  statwright edit \"C:/Games/Kingdoms\" --from units.csv --rules crusades -o mymod")]
pub(super) struct Args {
    /// The game's files; a later input overrides an earlier one [default: ./raw_data, else the
    /// sample]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// A change, such as arasword.hp=2500, arasword.weapon1.reload-=0.2 or 'zon*.cost*=1.1'
    #[arg(long, value_name = "UNIT.KEY=VALUE", required_unless_present = "from")]
    set: Vec<String>,
    /// An edited copy of a built table, such as units.csv, with some or all rows and columns
    #[arg(long, value_name = "SHEET")]
    from: Vec<PathBuf>,
    /// The folder to write the mod to
    #[arg(long, short, value_name = "MOD")]
    output: PathBuf,
    #[command(flatten)]
    read: ReadArgs,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let made = args
        .read
        .on_threads(|| console::with_warnings(|log| make(args, registry, log)))?;
    for line in made.project.summary() {
        console::status(&line);
    }
    if made.files.is_empty() {
        console::status("Every figure has its new value already, so nothing was written.");
        return Ok(Finish::Done);
    }

    let mut inputs = made.project.files_read();
    let folders = made
        .project
        .inputs
        .iter()
        .filter_map(|input| input.path.as_ref());
    for path in folders.chain(&args.from) {
        inputs.add(path);
    }
    let removed = output::write_mod(&args.output, &made.files, &inputs)?;

    let folder = args.output.shown();
    let number = count(made.files.len(), "file", "files");
    let paths = some_of(made.files.iter().map(|file| &file.path));
    console::status(&format!("Wrote {number} to {folder}: {paths}"));
    if !removed.is_empty() {
        console::status(&format!(
            "Removed what an earlier edit wrote there and this one does not change: {}",
            some_of(removed)
        ));
    }
    Ok(Finish::Done)
}

fn make(args: &Args, registry: &Registry, log: &mut Log) -> Result<Mod> {
    let options = LoadOptions {
        overrides: Overrides::parse(&args.set)?,
        ..args.read.options()
    };
    let mut sheets = Vec::new();
    for path in &args.from {
        sheets.push(open_sheet(path)?);
    }
    let inputs = Input::open_all(&args.inputs, log);
    log.check(options.keep_going, false)?;
    let made = make_mod(registry, &inputs, &sheets, &options, log)?;
    log.notes.append(&mut log.override_notes);
    Ok(made)
}

fn open_sheet(path: &Path) -> Result<SourceFile> {
    let shown = path.shown();
    if path.is_dir() {
        let message = format!("{shown} is a folder; expected an edited table such as units.csv");
        return Err(Problem::new(message).into());
    }
    let mut log = Log::default();
    let input = Input::open(path, &shown, &mut log);
    log.check(false, false)?;
    let file = input.and_then(|input| input.files.into_iter().next());
    Ok(file.ok_or_else(|| Problem::new(format!("{shown} holds no table")))?)
}
