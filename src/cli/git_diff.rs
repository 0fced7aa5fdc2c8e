use std::path::{Path, PathBuf};

use super::Finish;
use crate::console;
use crate::diff::cells;
use crate::formats::text;
use crate::problem::{Problem, Result};

/// Show a table by key and cell; `git diff` runs this
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Set it up once in a repository whose .gitattributes marks the tables with diff=statwright:
  git config diff.statwright.command \"statwright git-diff\"")]
pub struct Args {
    /// What git passes: PATH OLD-FILE OLD-HASH OLD-MODE NEW-FILE NEW-HASH NEW-MODE
    #[arg(required = true, allow_hyphen_values = true, value_name = "ARGUMENT")]
    arguments: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<Finish> {
    let text = match &args.arguments[..] {
        [path] => format!("{} is unmerged\n", path.display()),
        // After a rename, the new path and a description follow.
        [path, old, _, old_mode, new, _, new_mode, rename @ ..] => {
            let moved = rename
                .first()
                .map(|_| format!("renamed from {}\n", path.display()))
                .unwrap_or_default();
            moved
                + &cells::describe(
                    &rename.first().unwrap_or(path).to_string_lossy(),
                    &read(old, old_mode)?,
                    &read(new, new_mode)?,
                )
        }
        _ => {
            return Err(Problem::new(
                "expected the seven arguments that git passes to a diff driver",
            )
            .help("to compare two tables yourself, use `statwright diff OLD.csv NEW.csv --cells`")
            .into());
        }
    };
    console::print(&text).map(|()| Finish::Done)
}

fn read(path: &Path, mode: &Path) -> Result<String, Problem> {
    // The mode of a missing side is the same on every system, unlike its file's name.
    if mode == Path::new(".") {
        return Ok(String::new());
    }
    std::fs::read(path)
        .map(|bytes| text::decode_lossy(&bytes))
        .map_err(|cause| Problem::io("read", path, &cause))
}
